//! The same year for members who get one mail a day, and have ten games each, under a provider's quota.

use std::collections::{BTreeMap, HashMap};

use cozy_chess::Board;
use cozy_chess::util::display_uci_move;
use doublepost::internals::notation;
use jiff::Timestamp;

use crate::support::{ALICE, Mail, days, hours};
use crate::world::World;

const GAMES_EACH: usize = 10;
/// A free Gmail account has 450 for 200 members.
const MAILS_FOR_FOUR: usize = 9;
/// White resigns at this move.
const LAST_MOVE: u16 = 40;

/// A board that its player has seen, and will answer.
struct Task {
    fen: String,
    mail: std::rc::Rc<Mail>,
    at: Timestamp,
}

struct Members {
    world: World,
    count: usize,
    /// By address and game.
    tasks: BTreeMap<(String, i64), Task>,
    /// When each seat last sent a turn.
    answered: HashMap<(String, i64), Timestamp>,
    /// By key: when a mail was written, and the boards in it that wait for its reader.
    queued: HashMap<String, (Timestamp, Vec<(i64, String)>)>,
    challenged: HashMap<(usize, usize), Timestamp>,
    turns: usize,
}

fn address(member: usize) -> String {
    format!("m{member}@example.org")
}

impl Members {
    fn write(&mut self, member: usize, text: &str) {
        let draft =
            self.world.club.draft(ALICE, text).header("From", &address(member)).dmarc("pass");
        self.world.inbox.push((self.world.club.now, draft.bytes()));
    }

    /// Each member keeps a game going with the five on either side.
    fn challenge(&mut self) {
        let sql = "SELECT w.address || b.address FROM games JOIN players w ON w.id = white JOIN players b ON b.id = black WHERE ending IS NULL";
        let (now, db) = (self.world.club.now, self.world.club.office.database());
        let mut query = db.prepare(sql).unwrap();
        let running: std::collections::HashSet<String> =
            query.query_map([], |row| row.get(0)).unwrap().flatten().collect();
        drop(query);
        for (white, step) in
            (0..self.count).flat_map(|it| (1..=GAMES_EACH / 2).map(move |step| (it, step)))
        {
            let black = (white + step) % self.count;
            if running.contains(&(address(white) + &address(black))) {
                self.challenged.remove(&(white, black));
            } else if self.challenged.get(&(white, black)).is_none_or(|&at| now > at + days(30)) {
                self.challenged.insert((white, black), now);
                self.write(white, &format!("challenge {} as white", address(black)));
            }
        }
    }

    /// With half a day's wait for the digest, a day on average makes a day and a half for a turn.
    fn read(&mut self, mail: Mail) {
        let (id, now) = (mail.header("Message-ID"), self.world.club.now);
        let key =
            id.split(|c: char| !c.is_alphanumeric()).find(|key| self.queued.contains_key(*key));
        let Some((written, boards)) = key.and_then(|key| self.queued.remove(key)) else { return };
        if mail.event == "invitation" {
            self.world.inbox.push((now, self.world.club.reply(&mail, "accept").bytes()));
        }
        let mail = std::rc::Rc::new(mail);
        for (game, fen) in boards {
            let seat = (mail.to.clone(), game);
            if self.answered.get(&seat).is_none_or(|&at| written >= at) {
                let earlier =
                    self.tasks.get(&seat).filter(|task| task.fen == fen).map(|task| task.at);
                let longest = if mail.event == "digest" && !mail.has("could not be delivered") {
                    42
                } else {
                    1
                };
                let at = earlier.unwrap_or(mail.at + hours(self.world.dice.i64(0..longest)));
                self.tasks.insert(seat, Task { fen, mail: mail.clone(), at });
            }
        }
    }

    fn play(&mut self) {
        let now = self.world.club.now;
        let due = Vec::from_iter(self.tasks.extract_if(.., |_, task| task.at <= now));
        for of_one_mail in
            due.chunk_by(|(_, one), (_, other)| std::rc::Rc::ptr_eq(&one.mail, &other.mail))
        {
            let mut text = String::new();
            for (seat, task) in of_one_mail {
                let (board, mut moves) = (task.fen.parse::<Board>().unwrap(), Vec::new());
                board.generate_moves(|more| {
                    moves.extend(more);
                    false
                });
                let turn =
                    display_uci_move(&board, self.world.dice.choice(moves).unwrap()).to_string();
                text += &format!(
                    "#{} {}\n",
                    seat.1,
                    if board.fullmove_number() < LAST_MOVE { &turn } else { "resign" }
                );
                self.answered.insert(seat.clone(), now);
                self.turns += 1;
            }
            let mut reply = self.world.club.reply(&of_one_mail[0].1.mail, &text);
            reply.quote.clear();
            self.world.inbox.push((now, reply.bytes()));
        }
    }

    /// Returns how many mails went out.
    fn live_a_day(&mut self, has_faults: bool) -> usize {
        let mut mails = 0;
        self.challenge();
        for _ in 0..24 / crate::world::STEP {
            if has_faults {
                self.world.let_things_fail();
            }
            self.play();
            let (now, sent) = (self.world.club.now, self.world.step());
            for notice in self.world.club.new_notices() {
                let due = notice.body.games().iter().filter(|it| it.game.your_turn());
                let boards = due.map(|it| (it.game.id.0, notation::write_fen(it.game.board())));
                self.queued.insert(notice.key.expose().to_owned(), (now, boards.collect()));
            }
            mails += sent.len();
            sent.into_iter().filter(|(_, arrives)| *arrives).for_each(|(mail, _)| self.read(mail));
        }
        mails
    }
}

/// Returns the turns and the mails of each day.
fn live(count: usize, length: usize, has_faults: bool) -> Vec<(usize, usize)> {
    let (world, (tasks, answered, queued, challenged)) = (World::new(1), Default::default());
    let mut members = Members { world, count, tasks, answered, queued, challenged, turns: 0 };
    for member in 0..count {
        members.write(member, &format!("set format text\nset mail daily {}", 3 * (member % 8)));
    }
    members.live_a_day(false);
    members.live_a_day(false);
    members.world.mails_a_day = (count * MAILS_FOR_FOUR / 4) as u32;
    let day = |_| {
        members.turns = 0;
        let mails = members.live_a_day(has_faults);
        (members.turns, mails)
    };
    let days: Vec<(usize, usize)> = (0..length).map(day).collect();
    let sql = "SELECT count(*) FROM games WHERE ending ->> 'cause' IN ('time', 'idle')";
    assert_eq!(members.world.club.office.database().query_row(sql, [], |row| row.get(0)), Ok(0));
    days
}

fn median(days: &[(usize, usize)], figure: fn(&(usize, usize)) -> usize) -> usize {
    let mut figures = Vec::from_iter(days.iter().map(figure));
    figures.sort_unstable();
    figures[figures.len() / 2]
}

#[test]
fn a_member_needs_about_one_mail_a_day_for_three_turns() {
    let days = live(11, 5, false);
    assert!(median(&days, |day| day.0) >= 30 && median(&days, |day| day.1) <= 13, "{days:?}");
}

#[test]
#[ignore = "slow; DOUBLEPOST_MEMBERS and DOUBLEPOST_DAYS say how large and how long"]
fn nobody_loses_on_time_within_the_quota_whatever_fails() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let count = setting("DOUBLEPOST_MEMBERS", 12);
    let days = live(count, setting("DOUBLEPOST_DAYS", 120), true);
    let (turns, mails) = days.iter().fold((0, 0), |sum, day| (sum.0 + day.0, sum.1 + day.1));
    let (usual_turns, usual_mails) = (median(&days, |day| day.0), median(&days, |day| day.1));
    println!(
        "{turns} turns and {mails} mails in all; the median day has {usual_turns} and {usual_mails}"
    );
    assert!(turns > 2 * mails && usual_turns > 2 * count);
}
