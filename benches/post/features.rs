//! Each feature through each way in, in a new club and in one of ten times the usual size.
//! Needs Debian's `time`.

#[path = "../archive/games.rs"]
mod games;
#[path = "../../tests/post/support/mod.rs"]
pub mod support;

use std::cell::Cell;
use std::fs;
use std::net::SocketAddr;
use std::process::Command;

use jiff::Timestamp;
use support::mail::Mail;
use support::site::{MAILDIR_IN, MAILDIR_OUT, Site, take_outbox};
use support::{median, milliseconds, visit};

const RUNS: usize = 5;
const SECTION: usize = 10;

/// Replies to a board. The first four change its game.
const MAILS: [&str; 22] = [
    "e4",
    "Perhaps d4, what do you think?",
    "e4 (if e5 then Nf3)",
    "resign",
    "help",
    "games",
    "boards",
    "rules marseillais",
    "challenge anyone bennekom 3d",
    "challenge house marseillais as black",
    "challenge house chess piece=J:NN white=RJBQKBJR as black",
    "puzzle",
    "leave 3d",
    "events",
    "standings season1",
    "standings rungs",
    "ratings chess",
    "player member1x",
    "search since=1990",
    "explore chess a3",
    "show #i7",
    "pgn result=1-0",
];

/// `N` stands for the number of the run.
const COMMANDS: [&[&str]; 15] = [
    &["--version"],
    &["status"],
    &["trace", "member1x"],
    &["archive", "search", "since=1990"],
    &["archive", "export"],
    &["standings", "season1"],
    &["manage", "members"],
    &["manage", "running"],
    &["manage", "slow"],
    &["manage", "decide N void"],
    &["manage", "event start plainN"],
    &["manage", "event start shuffledN"],
    &["run", "--once"],
    &["backup", "copy.db"],
    &["site", "www"],
];

const PAGES: [&str; 11] = [
    "/",
    "/games",
    "/games?player=player7&result=1-0",
    "/games/i7",
    "/events/season1",
    "/events/rungs",
    "/players/member1x",
    "/ratings",
    "/explore?rules=chess",
    "/rules/marseillais",
    "/invent",
];

struct Club {
    site: Site,
    /// Of games that wait for their first turn.
    boards: Vec<Mail>,
    server: SocketAddr,
}

/// The median time in milliseconds, and the most memory in MB.
struct Cost(f64, Option<f64>);

fn main() {
    println!(
        "A new club has 10 members, 45 finished games and 50 imported ones. The large one has 2,000 members,\n\
         9,000 finished games and 10,000 imported ones. An event has all the members, or 200.\n\
         Whole processes, with all their mails committed; a page is one request. Medians of {RUNS} after a first run.\n"
    );
    let mut clubs = [Club::new(10, 50), Club::new(2_000, 10_000)];
    println!("| Way in | What | New club | Large club |\n|---|---|---|---|");
    let mut row = |way: &str, what: &str, measure: &dyn Fn(&mut Club) -> Cost| {
        let cells = clubs.each_mut().map(|club| match measure(club) {
            Cost(time, Some(memory)) => format!("{time:.0} ms, {memory:.0} MB"),
            Cost(time, None) => format!("{time:.1} ms"),
        });
        println!("| {way} | `{what}` | {} |", cells.join(" | "));
    };
    for path in PAGES {
        row("site", path, &|club| club.page(path));
    }
    for words in MAILS {
        row("mail", words, &|club| club.mail(words));
    }
    for arguments in COMMANDS {
        row("command", &arguments.join(" "), &|club| club.command(arguments));
    }
}

impl Club {
    fn new(members: usize, imported: usize) -> Club {
        let limits = "[limits]\nanswers = 100000\n";
        let site = Site::with(&[MAILDIR_IN, MAILDIR_OUT, limits]);
        games::write(&site.path("games.pgn"), imported);
        site.ok(&["archive", "import", "games.pgn"]);
        let mut office = site.office();
        office.database().execute_batch("PRAGMA synchronous = OFF").unwrap();
        let mut manage = |lines: String| {
            let (answers, _) = office.manage(&lines, Timestamp::now()).unwrap();
            assert!(!answers.iter().any(|answer| answer.is_rejection()), "{lines:.200}");
            take_outbox(&mut office)
        };
        let entrants = members.min(200);
        let games = entrants * (SECTION - 1) / 2;
        let open = |name: &str, rules: &str, first: usize| {
            let handles = each(first, entrants, |number| format!(" member{number}x"));
            format!(
                "event open {name} round-robin {rules} size {SECTION}\nevent add {name}{handles}\n"
            )
        };
        for season in 0..members / entrants {
            let (name, first) = (format!("season{}", season + 1), season * entrants);
            manage(each(first, entrants, |it| format!("invite m{it}@club.test Member{it}x\n")));
            manage(open(&name, "chess", first) + &format!("event start {name}"));
            let result = |game| format!("decide {game} {}\n", ["1-0", "draw", "0-1"][game % 3]);
            manage(each(season * games, games, result));
        }
        let handles = each(0, entrants, |number| format!(" member{number}x"));
        manage(format!("event open rungs ladder\nevent add rungs{handles}"));
        for run in 1..=RUNS + 1 {
            manage(
                open(&format!("plain{run}"), "chess", 0)
                    + &open(&format!("shuffled{run}"), "chess 960", 0),
            );
        }
        let mut boards = manage(open("now", "chess", 0) + "event start now");
        boards.retain(|mail| mail.event() == "your-turn");
        fastrand::Rng::with_seed(1).shuffle(&mut boards);
        Club { server: site.serve(), site, boards }
    }

    fn page(&self, path: &str) -> Cost {
        let head = format!("GET {path}");
        let once = |_| {
            milliseconds(|| {
                assert!(visit(self.server, &head, "").starts_with("HTTP/1.1 200"), "{path}")
            })
        };
        Cost(median((0..10 * RUNS).map(once).collect()), None)
    }

    /// From the inbox to the outbox.
    fn mail(&mut self, words: &str) -> Cost {
        let (site, boards) = (&self.site, &self.boards);
        let cost = self.process(|run| {
            site.deliver(&boards[run].reply(words));
            vec!["run".to_owned(), "--once".to_owned()]
        });
        let sent = site.sent();
        assert!(sent.len() > RUNS, "{words}");
        sent.iter().for_each(|mail| assert_ne!(mail.event(), "rejected", "{}", mail.text()));
        if MAILS[..4].contains(&words) {
            self.boards.drain(..=RUNS + 1);
        }
        cost
    }

    fn command(&self, arguments: &[&str]) -> Cost {
        let numbered =
            |run: usize| arguments.iter().map(move |it| it.replace('N', &run.to_string()));
        let cost = self.process(|run| {
            take_outbox(&mut self.site.office());
            numbered(run).collect()
        });
        take_outbox(&mut self.site.office());
        cost
    }

    /// The first run is under `time`, for its memory.
    fn process(&self, prepare: impl Fn(usize) -> Vec<String>) -> Cost {
        let run = Cell::new(0);
        let once = |command: &mut Command| {
            command.args(prepare(run.replace(run.get() + 1) + 1)).current_dir(self.site.path(""));
            milliseconds(|| {
                let output = command.output().unwrap();
                assert!(output.status.success(), "{command:?}: {output:?}");
            })
        };
        let program = self.site.command(&[]).get_program().to_owned();
        once(Command::new("/usr/bin/time").args(["-f", "%M", "-o", "memory"]).arg(&program));
        let kilobytes: f64 =
            fs::read_to_string(self.site.path("memory")).unwrap().trim().parse().unwrap();
        let times = (0..RUNS).map(|_| once(&mut Command::new(&program)));
        Cost(median(times.collect()), Some(kilobytes / 1e3))
    }
}

/// The texts for `count` numbers after `last`.
fn each(last: usize, count: usize, text: impl Fn(usize) -> String) -> String {
    (last + 1..=last + count).map(text).collect()
}
