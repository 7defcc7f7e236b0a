//! The archive, through the command line and by mail.

mod annotations;
mod by_mail;
mod copies;
mod corpus;
mod editions;
mod export;
mod import;
mod mending;
mod ratings;
mod remove;
mod search;
#[path = "../support/mod.rs"]
pub mod support;

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const GAMES: &str = include_str!("games.pgn");

/// A folder in which the program keeps its default club.
struct Archive(TempDir);

impl Archive {
    fn empty() -> Archive {
        Archive(TempDir::new().unwrap())
    }

    fn of(pgn: impl AsRef<[u8]>) -> Archive {
        let archive = Archive::empty();
        succeeded(archive.import(pgn));
        archive
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_doublepost"));
        command.current_dir(&self.0).arg("archive").args(arguments);
        command
    }

    fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    fn import(&self, pgn: impl AsRef<[u8]>) -> Output {
        fs::write(self.0.path().join("in.pgn"), pgn).unwrap();
        self.run(&["import", "in.pgn"])
    }

    fn export(&self) -> String {
        succeeded(self.run(&["export"]))
    }

    fn search(&self, filters: &[&str]) -> Value {
        let json = succeeded(self.run(&[&["search", "--json"], filters].concat()));
        serde_json::from_str(&json).unwrap()
    }

    /// The events of the games found, which in these tests name them.
    fn events(&self, filters: &[&str]) -> String {
        let page = self.search(filters);
        let games = page["games"].as_array().unwrap().iter();
        games.map(|game| game["event"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }

    fn database(&self) -> rusqlite::Connection {
        let files = fs::read_dir(self.0.path().join("doublepost-data")).unwrap();
        let mut paths = files.map(|file| file.unwrap().path());
        rusqlite::Connection::open(
            paths.find(|path| path.extension() == Some("db".as_ref())).unwrap(),
        )
        .unwrap()
    }
}

#[track_caller]
fn succeeded(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn failed(output: Output, status: i32) -> String {
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// So many different games, of which the first is numbered 1.
fn rounds(count: usize) -> String {
    (1..=count).map(|round| format!("[Event \"{round}\"]\n\n1. e4 e5 1-0\n\n")).collect()
}
