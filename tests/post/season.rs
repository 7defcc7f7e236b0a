//! A whole season through the program itself, and its `manage` and `standings`.

use std::collections::{BTreeMap, HashSet};

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::support::eventually;
use crate::support::mail::Mail;
use crate::support::site::{MAILDIR_IN, MAILDIR_OUT, Site, the};

const SUE: &str = "sue@club.test";
const CLUB: &str = "[club]\nsecretaries = [\"sue@club.test\"]\nmembers = []\n";
/// Whoever stands earlier wins.
const NAMES: [&str; 10] = ["ann", "ben", "cat", "dan", "eva", "fay", "gus", "hal", "ida", "joe"];

struct Season {
    site: Site,
    now: Timestamp,
    /// Each mail once, though a crash may send it twice.
    seen: HashSet<String>,
}

impl Season {
    fn exchange(&mut self, mails: impl IntoIterator<Item = Mail>) -> Vec<Mail> {
        mails.into_iter().for_each(|mail| self.site.deliver_at(&mail, self.now));
        self.site.ok(&["run", "--once", "--now", &self.now.to_string()]);
        let mut sent = self.site.sent();
        sent.retain(|mail| self.seen.insert(mail.id()));
        sent
    }

    /// Returns the `confirm`, unsent.
    fn asks(&mut self, lines: &str) -> Mail {
        the("confirm", self.exchange([Mail::fresh(SUE, lines)])).reply("confirm")
    }

    fn orders(&mut self, lines: &str) -> Vec<Mail> {
        let confirm = self.asks(lines);
        self.exchange([confirm])
    }

    fn players(&self) -> Vec<Value> {
        let json: Value =
            serde_json::from_str(&self.site.ok(&["standings", "champ", "--json"])).unwrap();
        json["players"].as_array().unwrap().clone()
    }
}

fn having(words: &str, mails: &[Mail]) -> Vec<Mail> {
    let has =
        |mail: &&Mail| mail.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(words);
    mails.iter().filter(has).cloned().collect()
}

/// The stronger player moves, and the weaker resigns.
fn answer(board: &Mail) -> Mail {
    let opponent =
        NAMES.into_iter().find(|name| board.header("Subject").contains(&format!("against {name}")));
    let turn = if board.header("X-Doublepost-FEN").contains(" w ") { "e4" } else { "e5" };
    board.reply(if board.to().as_str() < opponent.unwrap() { turn } else { "resign" })
}

#[test]
fn ten_members_play_a_championship_through_a_crash_a_withdrawal_and_a_time_out() {
    let site = Site::with(&[CLUB, MAILDIR_IN, MAILDIR_OUT, "per_day = 450\n"]);
    let mut season = Season { site, now: Timestamp::now(), seen: HashSet::new() };
    let invitations = NAMES.map(|name| format!("invite {name}@club.test {name}\n")).concat();
    let mut welcomes =
        having("Welcome", &season.orders(&(invitations + "event open champ round-robin 3d")));
    // The order of joining decides the colours.
    welcomes.sort_by_key(Mail::to);
    season.exchange(welcomes.iter().map(|mail| mail.reply("set format text\njoin champ")));

    let confirm = season.asks("event start champ");
    season.site.deliver(&confirm);
    drop(season.site.start());
    for sent_before_the_kill in [5, 25] {
        let _daemon = season.site.start();
        eventually("mail", || (season.site.count("out/new") >= sent_before_the_kill).then_some(()));
    }
    season.now = Timestamp::now();
    let start = season.exchange([]);
    let (pairings, mut boards) =
        (having("These are your games", &start), having("Your turn", &start));
    assert_eq!([pairings.len(), boards.len(), start.len()], [10, 45, 56]);

    // Joe withdraws before his first move, and Ann is in hospital when her game against Ben is due.
    let joes = pairings.iter().find(|mail| mail.to() == "joe@club.test").unwrap();
    assert_eq!(
        having("joe has withdrawn", &season.exchange([joes.reply("withdraw champ")])).len(),
        9
    );
    let is_left = |mail: &Mail| {
        let both = mail.to() + &mail.header("Subject");
        both.contains("joe") || both.contains("ann@") && both.contains("ben")
    };
    boards.retain(|mail| !is_left(mail));
    while !boards.is_empty() {
        boards = season.exchange(boards.iter().map(answer));
        boards.retain(|mail| mail.event() == "your-turn" && !is_left(mail));
    }
    let mut later = Vec::new();
    for _ in 0..4 {
        season.now += SignedDuration::from_hours(25);
        later.extend(season.exchange([]));
    }
    assert_eq!(having("ben has won", &later).len(), 11);

    let lost = having("You ran out of time", &later).remove(0);
    let report = having("reports", &season.exchange([lost.reply("report I was in hospital")]));
    let number = lost.header("X-Doublepost-Game");
    let confirm = the("confirm", season.exchange([report[0].reply(&format!("reopen #{number}"))]));
    let board = the("your-turn", season.exchange([confirm.reply("confirm")]));
    let board = the("your-turn", season.exchange([answer(&board)]));
    let tables = having("corrected final table. ann has won", &season.exchange([answer(&board)]));
    assert_eq!(tables.len(), 11);
    insta::assert_snapshot!(tables[0].text().replace('\r', ""));

    for ((place, name), player) in (0..).zip(NAMES).zip(season.players()) {
        let wins = 9 - place;
        let expected = json!({
            "name": name, "rank": place + 1, "points": f64::from(wins), "played": 9, "wins": wins,
            "sonneborn_berger": f64::from(wins * (wins - 1) / 2), "withdrawn": name == "joe", "section": null,
            "edition": null, "display_name": name,
        });
        assert_eq!(player, expected);
    }
    let pgn = season.site.ok(&["archive", "export", "event=champ"]);
    let mut rounds = BTreeMap::new();
    pgn.lines()
        .filter(|line| line.starts_with("[Round "))
        .for_each(|line| *rounds.entry(line).or_insert(0) += 1);
    assert_eq!(Vec::from_iter(rounds.into_values()), [5; 9]);
    assert!(!season.site.ok(&["submit", "--from", SUE, "ratings chess"]).contains("joe"));

    // The same games, imported elsewhere, give the same table.
    let elsewhere = Site::on_maildirs();
    elsewhere.write("old.pgn", pgn);
    elsewhere.ok(&["archive", "import", "old.pgn"]);
    let ours = season.site.ok(&["standings", "champ"]).replace("Withdrawn: joe.\n\n", "");
    assert_eq!(elsewhere.ok(&["standings", "CHAMP"]), ours);
}

#[test]
fn manage_prints_the_answer_queues_the_mail_and_fails_on_a_wrong_line() {
    let site = Site::on_maildirs();
    assert!(
        site.ok(&["manage", "invite", "ann@club.test", "Ann", "Berg"]).contains("the handle ann")
    );
    site.ok(&["manage", "announce\nHello"]);
    assert_eq!(site.status()["queued"], 2);
    assert!(site.ok(&["manage", "log"]).contains("the operator: invite ann"));
    assert!(site.fails(&["manage", "mute bob"]).contains("For example: \"mute anna\""));
    assert!(site.fails(&["manage", "resign"]).contains("was not done"));
    assert!(site.ok(&["manage", "help"]).contains("event open"));
}

#[test]
fn an_imported_event_gets_its_table_by_its_tag() {
    let site = Site::on_maildirs();
    let game = |(white, black, result)| {
        format!(
            "[Event \"Club \\\"A\\\" 1998\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"{result}\"]\n\n1. e4 {result}\n\n"
        )
    };
    let games = [
        ("Berg, A", "Öz, B", "0-1"),
        ("Berg, A", "Cole", "1-0"),
        ("Dunn", "Berg, A", "0-1"),
        ("Öz, B", "Cole", "1/2-1/2"),
        ("Öz, B", "Dunn", "1/2-1/2"),
        ("Cole", "Dunn", "*"),
    ];
    site.write("old.pgn", games.map(game).concat() + "[Event \"Other\"]\n\n1. d4 1-0\n");
    site.ok(&["archive", "import", "old.pgn"]);
    let name = "club \"a\" 1998";
    insta::assert_snapshot!(site.ok(&["standings", name]));
    let json: Value =
        serde_json::from_str(&site.ok(&["standings", name, "--tiebreaks", "sb,wins", "--json"]))
            .unwrap();
    assert_eq!(
        [&json["players"][0]["name"], &json["players"][3]["rank"]],
        [&json!("Öz, B"), &json!(3)]
    );
    assert!(site.ok(&["archive", "search", &format!("event={name}")]).contains("6 games"));
    assert!(site.fails(&["standings", "Club"]).contains("no event is called"));
    assert_eq!(site.call(&["standings", name, "--tiebreaks", "luck"]).status, Some(2));
}

#[test]
fn the_secretary_hears_once_that_the_inbox_cannot_be_read() {
    let site = Site::with(&[CLUB, MAILDIR_IN, MAILDIR_OUT]);
    site.write("in", "not a folder");
    for _ in 0..2 {
        site.fails(&["run", "--once"]);
    }
    assert!(the("news", site.sent()).text().contains("cannot read its mailbox"));
}
