//! The site of a very large archive: its pages, its boards, and what a flood of requests does to the mail.

#[path = "../archive/games.rs"]
mod games;
#[path = "../../tests/post/support/mod.rs"]
pub mod support;

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;
use support::mail::Mail;
use support::site::{MAILDIR_IN, MAILDIR_OUT, Site, take_outbox};
use support::{median, milliseconds, report, visit};

const SAMPLES: usize = 51;
const FLOODERS: usize = 8;

fn main() {
    println!(
        "100,000 made-up games of 84 turns. Each request has a connection of its own; medians of {SAMPLES}:"
    );
    let club = club_of(100_000);
    let server = club.serve();
    let boards = club.start_games(0..2 * SAMPLES);
    pages(server, &boards[0]);
    flood(&club, server, &boards);
}

fn club_of(count: usize) -> Site {
    let club = Site::with(&[MAILDIR_IN, MAILDIR_OUT, "[web]\nurl = \"http://club.test\"\n"]);
    games::write(&club.path("games.pgn"), count);
    club.ok(&["archive", "import", "games.pgn"]);
    club
}

fn pages(server: SocketAddr, board: &Mail) {
    let get = |path: &str| visit(server, &format!("GET {path}"), "");
    let pieces =
        "KQRBNP".chars().flat_map(|letter| ["w", "b"].map(|side| format!("{side}{letter}.svg")));
    let assets =
        pieces.chain(["site.css".into(), "replay.js".into()]).map(|name| format!("/assets/{name}"));
    let weight: usize = assets.chain(["/games/i500".into()]).map(|path| get(&path).len()).sum();
    report("a game page with all that it loads", weight as f64 / 1e3, "kB", "under 100");

    let text = board.text();
    let (path, key) = text
        .lines()
        .find_map(|line| line.strip_prefix("http://club.test")?.split_once('#'))
        .unwrap();
    let (tap, step) = (format!("POST {path}"), format!("key={key}&step=e2e4"));
    for (what, head, body, goal) in [
        ("a game page", "GET /games/i500", "", "under 20"),
        ("a tap on one's own board", &tap, &step, "under 20"),
        (
            "a tap that the house answers at level 3",
            "POST /try/marseillais",
            "house=black&level=3&step=e2e4",
            "under 20",
        ),
        ("the first page", "GET /", "", "under 50"),
        ("the list of all games", "GET /games", "", "under 50"),
        ("its last page", "GET /games?page=2000", "", "under 50"),
        ("a list by player and result", "GET /games?player=player7&result=1-0", "", "under 50"),
        ("the explorer", "GET /explore?rules=chess", "", ""),
    ] {
        let once = |_| {
            milliseconds(|| {
                assert!(visit(server, head, body).starts_with("HTTP/1.1 200"), "{head}")
            })
        };
        report(what, median((0..SAMPLES).map(once).collect()), "ms", goal);
    }
}

fn flood(club: &Site, server: SocketAddr, boards: &[Mail]) {
    let mut office = club.office();
    let mut turns = |boards: &[Mail]| {
        let turn = |board: &Mail| {
            milliseconds(|| {
                office.receive(&board.reply("e4").0, Timestamp::now(), Timestamp::now()).unwrap();
                assert_eq!(take_outbox(&mut office).len(), 2);
            })
        };
        median(boards.iter().map(turn).collect())
    };
    let (calm, has_ended) = (turns(&boards[..SAMPLES]), AtomicBool::new(false));
    let flooded = std::thread::scope(|scope| {
        for head in ["GET /games", "GET /games/i500"].into_iter().cycle().take(FLOODERS) {
            let has_ended = &has_ended;
            scope.spawn(move || {
                while !has_ended.load(Ordering::Relaxed) {
                    visit(server, head, "");
                }
            });
        }
        let time = turns(&boards[SAMPLES..]);
        has_ended.store(true, Ordering::Relaxed);
        time
    });
    report("a turn by mail", calm, "ms", "");
    report(&format!("the same while {FLOODERS} visitors ask without pause"), flooded, "ms", "");
    report("ratio", flooded / calm, "", "at most 2");
}
