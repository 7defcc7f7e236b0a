//! Other programs as players: Debian's `stockfish`, npm's Fairy-Stockfish, and other builds of ours.

use std::io::{BufRead, BufReader, Lines, Write};
use std::num::ParseIntError;
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use doublepost::internals::engine::{Effort, Experience, think};
use doublepost::internals::notation::{Language, TurnSource, read_turn, write_score};
use doublepost::internals::rules::{Game, Move, Step, Turn};

use crate::arena::{Player, most_nodes, think_for};

/// What a player has for each turn.
#[derive(Clone, Copy)]
pub enum Allowance {
    Nodes(u64),
    Time(Duration),
}

impl FromStr for Allowance {
    type Err = ParseIntError;

    /// `45000`, or `100ms`.
    fn from_str(text: &str) -> Result<Allowance, ParseIntError> {
        match text.strip_suffix("ms") {
            Some(time) => time.parse().map(Duration::from_millis).map(Allowance::Time),
            None => text.parse().map(Allowance::Nodes),
        }
    }
}

pub struct Program {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Program {
    pub fn stockfish() -> Program {
        Program::start(&mut Command::new("/usr/games/stockfish"))
    }

    fn start(command: &mut Command) -> Program {
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.unwrap_or_else(|error| panic!("{command:?}: {error}"));
        Program { lines: BufReader::new(child.stdout.take().expect("a pipe")).lines(), child }
    }

    pub fn send(&mut self, text: &str) {
        writeln!(self.child.stdin.as_mut().expect("a pipe"), "{text}").expect("it listens");
    }

    /// Sends commands, and reads up to a line that starts with `last`.
    pub fn ask(&mut self, text: &str, last: &str) -> Vec<String> {
        self.send(text);
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            lines.push(self.lines.next().expect("an answer").expect("text"));
        }
        lines
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn in_coordinates(mv: Move) -> String {
    let letter = mv.promotion.map(|kind| kind.letter().to_ascii_lowercase());
    format!("{}{}{}", mv.from, mv.to, String::from_iter(letter))
}

/// The moves so far, as `e2e4`.
pub fn coordinates(game: &Game) -> String {
    let written = |turn: &Turn| {
        let [Step::Move(mv)] = turn.steps() else { panic!("a turn of one move") };
        in_coordinates(*mv)
    };
    Vec::from_iter(game.turns().iter().map(written)).join(" ")
}

/// How long a player has really thought.
#[derive(Default)]
pub struct Stopwatch {
    total: Duration,
    turns: u32,
}

impl Stopwatch {
    fn time<T>(&mut self, think: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = think();
        self.total += start.elapsed();
        self.turns += 1;
        result
    }

    pub fn mean(&self) -> Duration {
        self.total / self.turns.max(1)
    }
}

/// The house at full strength.
pub struct House {
    allowance: Allowance,
    /// What it keeps from turn to turn, if it does.
    experience: Option<Experience>,
    pub watch: Stopwatch,
}

impl House {
    pub fn new(allowance: Allowance, is_afresh: bool) -> House {
        let experience = (!is_afresh).then(|| Experience::for_nodes(0));
        House { allowance, experience, watch: Stopwatch::default() }
    }
}

impl Player for House {
    fn new_game(&mut self) {
        let nodes = match self.allowance {
            Allowance::Nodes(nodes) => 4 * nodes,
            Allowance::Time(time) => most_nodes(time),
        };
        self.experience.iter_mut().for_each(|it| *it = Experience::for_nodes(nodes));
    }

    fn turn(&mut self, game: &Game, seed: u64) -> Option<Turn> {
        let effort = |nodes| Effort::nodes(nodes).seeded(seed);
        let thought = self.watch.time(|| match (self.allowance, &mut self.experience) {
            (Allowance::Time(time), kept) => Some(think_for(game, time, seed, kept.as_mut())),
            (Allowance::Nodes(nodes), Some(kept)) => kept.think(game, &effort(nodes)),
            (Allowance::Nodes(nodes), None) => think(game, &effort(nodes)),
        });
        thought.map(|thought| thought.turn)
    }
}

/// Stockfish, or Fairy-Stockfish.
pub struct Stockfish {
    program: Program,
    allowance: Allowance,
    /// The pairing of armies that it is set to.
    variant: Option<&'static str>,
    pub watch: Stopwatch,
}

impl Stockfish {
    pub fn limited_to(elo: u32, allowance: Allowance) -> Stockfish {
        let mut program = Program::stockfish();
        program.send("uci\nsetoption name UCI_LimitStrength value true");
        program.send(&format!("setoption name UCI_Elo value {elo}"));
        Stockfish { program, allowance, variant: None, watch: Stopwatch::default() }
    }

    pub fn fairy(allowance: Allowance) -> Stockfish {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/house/fairy.js");
        let mut program = Program::start(Command::new("node").arg(script));
        program.ask("uci", "uciok");
        Stockfish { program, allowance, variant: None, watch: Stopwatch::default() }
    }
}

impl Player for Stockfish {
    fn new_game(&mut self) {
        self.program.ask("ucinewgame\nisready", "readyok");
    }

    fn turn(&mut self, game: &Game, _: u64) -> Option<Turn> {
        let pairing = ARMIES.iter().find(|(rules, _)| *rules == game.rules().to_string());
        if let Some(&(_, name)) = pairing.filter(|it| self.variant.replace(it.1) != Some(it.1)) {
            self.program.send(&format!("setoption name UCI_Variant value {name}"));
        }
        let limit = match self.allowance {
            Allowance::Nodes(nodes) => format!("nodes {nodes}"),
            Allowance::Time(time) => format!("movetime {}", time.as_millis()),
        };
        let go = format!("position startpos moves {}\ngo {limit}", coordinates(game));
        let answer = self.watch.time(|| self.program.ask(&go, "bestmove")).pop()?;
        let is_meant = |&mv: &Move| answer.split(' ').nth(1) == Some(&in_coordinates(mv));
        let found = game.state().position().moves().into_iter().find(is_meant);
        if found.is_none() {
            eprintln!("not counted: {} {}: {answer}", game.rules(), coordinates(game));
        }
        found.map(|mv| Turn::new(&[Step::Move(mv)]))
    }
}

/// The pairings of `armies.ini`, as we and as it call them.
pub const ARMIES: [(&str, &str); 2] = [
    ("chess white=rookies", "rookies-fide"),
    ("chess white=knights black=rookies", "knights-rookies"),
];

/// Another build of doublepost, through its `think`.
pub struct Rival {
    pub program: PathBuf,
    pub allowance: Allowance,
}

impl Player for Rival {
    fn turn(&mut self, game: &Game, seed: u64) -> Option<Turn> {
        let (flag, amount) = match self.allowance {
            Allowance::Nodes(nodes) => ("--nodes", nodes),
            Allowance::Time(time) => ("--ms", time.as_millis() as u64),
        };
        let (rules, score) = (game.rules().to_string(), write_score(game, Language::En));
        let mut command = Command::new(&self.program);
        command.args(["think", &rules, "--json", "--after", &score]);
        command.args([flag, &amount.to_string(), "--seed", &seed.to_string()]);
        let output = command.output().expect("a build of doublepost");
        let answer: serde_json::Value = serde_json::from_slice(&output.stdout).expect("its answer");
        read_turn(game, answer["turn"].as_str()?, Language::En, TurnSource::Command).ok()
    }
}
