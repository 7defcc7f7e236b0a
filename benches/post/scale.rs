//! What a tick and a turn cost in a club of 100,000 games.

#[path = "../../tests/post/support/mod.rs"]
pub mod support;

use std::time::Instant;

use doublepost::internals::club;
use doublepost::internals::model::{GameId, Letter, Provenance, Side, Verdict};
use doublepost::internals::office::Office;
use jiff::Timestamp;
use support::mail::Mail;
use support::site::{Site, events, take_outbox};
use support::{median, report};

const GAMES: usize = 100_000;
const PAIRS: usize = 10_000;
const SAMPLES: usize = 101;

fn main() {
    println!(
        "{GAMES} games among {} players, made by their commands. A turn is timed from the raw mail\n\
         to the commit and both answers' records, in turn with one in an empty club.\n\
         Medians of {SAMPLES}.\n\nAll games running:",
        2 * PAIRS
    );
    let site = Site::on_maildirs();
    start_all(&site);
    report("a tick with nothing due", median(idle_ticks(&site)), "ms", "under 5");
    compare_turns(&site, 0);

    println!("\nAll games finished, rated and archived:");
    finish_all(&site);
    compare_turns(&site, SAMPLES);
}

/// Straight at the club, since writing their 300,000 mails would take minutes.
fn start_all(site: &Site) {
    let office = site.office();
    let db = office.database().unchecked_transaction().unwrap();
    let now = Timestamp::now();
    for game in 0..GAMES {
        let [white, black] = ["w", "b"].map(|side| format!("{side}{}@club.test", game % PAIRS));
        let challenge = letter(&white, format!("challenge {black} bennekom as white"), now);
        for letter in [challenge, letter(&black, "accept".into(), now)] {
            for notice in club::receive(office.context(now), &letter).unwrap() {
                club::mail_taken(&db, &notice.key, now).unwrap();
            }
        }
    }
    let running = "SELECT count(*) FROM games WHERE alarm IS NOT NULL";
    assert_eq!(db.query_row(running, [], |row| row.get::<_, u32>(0)).unwrap() as usize, GAMES);
    db.commit().unwrap();
}

fn finish_all(site: &Site) {
    let office = site.office();
    let db = office.database().unchecked_transaction().unwrap();
    for game in (1..=GAMES as i64).map(GameId) {
        club::decide(office.context(Timestamp::now()), game, Verdict::Win(Side::White))
            .unwrap()
            .unwrap();
    }
    db.commit().unwrap();
}

fn letter(from: &str, line: String, now: Timestamp) -> Letter {
    Letter {
        paragraphs: Vec::new(),
        prompted: Vec::new(),
        is_typed_in_quote: false,
        wrapping: None,
        from: from.parse().unwrap(),
        display_name: from.split('@').next().map(str::to_owned),
        subject: String::new(),
        message_id: None,
        dated: Some(now),
        arrived: now,
        is_reply: false,
        keys: Vec::new(),
        provenance: Provenance::Operator,
        lines: vec![line],
        cut_short: false,
    }
}

fn idle_ticks(site: &Site) -> Vec<f64> {
    let mut office = site.office();
    let mut tick = || assert_eq!(office.tick(Timestamp::now()).unwrap(), 0);
    (0..SAMPLES).map(|_| milliseconds(&mut tick)).collect()
}

fn compare_turns(full: &Site, first_pair: usize) {
    let empty = Site::on_maildirs();
    let [in_full, in_empty] =
        [full, &empty].map(|site| site.start_games(first_pair..first_pair + SAMPLES));
    let (mut full, mut empty) = (full.office(), empty.office());
    let time_both = |(a, b)| (time_turn(&mut full, a), time_turn(&mut empty, b));
    let (full, empty): (Vec<_>, Vec<_>) = in_full.iter().zip(&in_empty).map(time_both).unzip();
    let (full, empty) = (median(full), median(empty));
    report("a turn in this club", full, "ms", "");
    report("a turn in an empty club", empty, "ms", "");
    report("ratio", full / empty, "", "at most 1.5");
}

fn time_turn(office: &mut Office, your_turn: &Mail) -> f64 {
    let (turn, mut answers) = (your_turn.reply("e4"), Vec::new());
    let time = milliseconds(|| {
        office.receive(&turn.0, Timestamp::now(), Timestamp::now()).unwrap();
        answers = take_outbox(office);
    });
    assert_eq!(events(&answers), ["receipt", "your-turn"]);
    time
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1e3
}
