//! Mails that are costly to obey.

use doublepost::internals::rules::Square;

use crate::support::{ALICE, BOB, CAROL, Club, Draft};

/// A name; words in one of the answers, if there is to be one; and what sets up the club and writes the mails.
pub type Case = (&'static str, Option<&'static str>, fn(&mut Club) -> Vec<Draft>);

const REFUSED: Option<&str> = Some("more work than we do");
const QUEENS: &str = "move-and-a-half fen kb5r/ppp5/8/8/8/8/QQQQQQQQ/1Q5K w - - 0 5 banks=900,900";
/// Only its last moves say which queens made the first ones, and it leaves the board as it was.
const VAGUE: &str = "Qd4,Qc4,Qa5,Qb5,Qh4,Qg5,Qb3,b3c2,g5d2,h4h2,b5b1,a5a2,c4e2,d4b2";

pub const CASES: [Case; 15] = [
    ("ten mails of 20 explores of 996 moves of Liars'", Some("498. Ng1 Ng8"), |club| {
        unproven(club, 10, &format!("explore liars {}\n", knights(996)).repeat(20))
    }),
    ("20 explores of 4,000 moves of Liars'", Some("too long"), |club| {
        unproven(club, 1, &format!("explore liars {}\n", knights(4_000)).repeat(20))
    }),
    ("20 explores that change the first move at every turn", REFUSED, |club| {
        let lies = "change 1 a4, Nf3 Nf6 change 1 a3, Ng1 Ng8 ".repeat(380);
        unproven(club, 1, &format!("explore liars a3 a6 {lies}\n").repeat(20))
    }),
    ("20 explores with mates that only an old lie escapes", REFUSED, |club| {
        let mates = knights(3_000) + "Qh5 Nc6 Qxf7";
        unproven(club, 1, &format!("explore liars e3 e5 Bc4 a6 h3 b6 b3 h6 {mates}\n").repeat(20))
    }),
    ("the same from an address that is over its limit", None, |club| {
        (0..10)
            .for_each(|day| drop(club.writes_unproven(CAROL, &format!("search since=200{day}"))));
        unproven(club, 1, &format!("explore liars {}\n", knights(4_000)).repeat(20))
    }),
    ("previews of 4,000 moves in 20 games of Liars'", REFUSED, |club| {
        let previews = in_games(club, 20, "liars", &format!("preview {}", knights(4_000)));
        proven(club, &previews)
    }),
    ("75 kB of plans whose moves fit many queens", REFUSED, |club| {
        club.begin(ALICE, BOB, QUEENS);
        proven(club, &format!("#1\nKg1\n{}", vague_plans()))
    }),
    ("the same from a player who is over their limit", None, |club| {
        club.begin(ALICE, BOB, QUEENS);
        club.play(&["Kg1"]);
        (0..100).for_each(|page| drop(club.writes(ALICE, &format!("search page={}", page + 1))));
        proven(club, &vague_plans())
    }),
    ("a turn, and 2,000 sentences with such moves", REFUSED, |club| {
        club.begin(ALICE, BOB, QUEENS);
        let remarks = (0..2_000).map(|line| format!("I thought of {VAGUE},{}\n", kings_move(line)));
        proven(club, &format!("#1 Kg1\n{}", remarks.collect::<String>()))
    }),
    ("such a turn in each of 50 games", REFUSED, |club| {
        let turns = in_games(club, 50, QUEENS, &format!("{VAGUE},Ka1"));
        proven(club, &turns)
    }),
    ("a turn in each of 100 games", Some("#100"), |club| {
        let turns = in_games(club, 100, "bennekom", "e4");
        proven(club, &turns)
    }),
    ("200 lists of moves", REFUSED, |club| {
        club.begin(ALICE, BOB, QUEENS);
        proven(club, &format!("#1 moves {VAGUE}\n").repeat(200))
    }),
    ("100 challenges with a picture", Some("invites you"), |club| {
        club.begin(ALICE, BOB, "chess");
        proven(club, &"challenge bob chess960\n".repeat(100))
    }),
    ("100 lessons, each with eight of the longest pieces", REFUSED, |club| {
        let lesson = |number: usize| {
            let (rook, bishop) = (1 + number % 7, 1 + number / 7 % 7);
            let piece =
                |letter| format!(" piece={letter}:NNCCZZDDAAHHGGpQgQnNnAnDR{rook}B{bishop}");
            format!("rules chess{}\n", "JMTVXYZA".chars().map(piece).collect::<String>())
        };
        unproven(club, 1, &(0..100).map(lesson).collect::<String>())
    }),
    ("20 searches of 8,000 words", Some("No game in the archive"), |club| {
        unproven(club, 1, &format!("search player={}\n", "a ".repeat(8_000)).repeat(20))
    }),
];

fn knights(moves: usize) -> String {
    "Nf3 Nf6 Ng1 Ng8 ".repeat(moves / 4)
}

fn kings_move(number: usize) -> String {
    format!("K{}", Square::index(number % 64))
}

fn vague_plans() -> String {
    format!("if Rg8 then {VAGUE} if Rh8 then {VAGUE}\n").repeat(199).replace(
        "\n",
        &format!(" if Rg8,Rh8 then {VAGUE} if Rf8,Rh8 then {VAGUE} if Re8,Rh8 then {VAGUE}\n"),
    )
}

/// Starts games in which Alice is to play, and gives the line for each.
fn in_games(club: &mut Club, games: usize, terms: &str, line: &str) -> String {
    (0..games).for_each(|_| drop(club.begin(ALICE, BOB, terms)));
    (1..=games).map(|game| format!("#{game} {line}\n")).collect()
}

fn proven(club: &mut Club, text: &str) -> Vec<Draft> {
    vec![club.draft(ALICE, text).dmarc("pass")]
}

fn unproven(club: &mut Club, mails: usize, text: &str) -> Vec<Draft> {
    (0..mails).map(|_| club.draft(CAROL, text)).collect()
}
