//! `manage` and `standings`.

use std::io::{self, Read, Write};

use jiff::Timestamp;
use serde::Serialize;

use super::failure::{Failure, printable, unless_cut_off};
use super::global::Global;
use crate::archive::standings;
use crate::model::{self, BoardResult, Section, Table, TableRow, TeamScore, Tiebreak, Viewer};
use crate::notice::{Answer, EventReport};
use crate::office::Office;

/// More than any mail's text.
const MOST_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Manage {
    /// A secretary's line, such as "members" or "decide 12 1-0"; "help" lists them.
    /// With - the lines are read from standard input
    #[arg(required = true, value_name = "LINE")]
    words: Vec<String>,
}

impl Manage {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let mut text = self.words.join(" ");
        if text == "-" {
            let mut bytes = Vec::new();
            // A line that is cut short may mean something else.
            if io::stdin().take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
                return Err(Failure::WrongCall("the lines must be less than 1 MiB".into()));
            }
            text = model::decode_text(&bytes);
        }
        if text.trim().is_empty() {
            return Err(Failure::WrongCall("there is no line: `manage help` lists them".into()));
        }
        let config = global.config()?;
        global.ensure_club(&config)?;
        let (mut office, now) = (Office::open(&config.database, config.office)?, Timestamp::now());
        let (answers, mails) = office.manage(&text, now)?;
        let has_failed = answers.iter().any(Answer::is_rejection);
        unless_cut_off(write!(io::stdout(), "{}", printable(&office.in_words(answers, now)?)))?;
        if !mails.is_empty() {
            eprintln!("doublepost: mails queued: {}", mails.len());
        }
        if has_failed { Err(Failure::Failed("a line was not done".into())) } else { Ok(()) }
    }
}

#[derive(clap::Args)]
pub struct StandingsCommand {
    /// An event of the club, or the Event tag of imported games
    #[arg(required = true)]
    event: Vec<String>,
    /// What decides between equal points: some of wins, sb and mutual [default: the event's own]
    #[arg(long, value_name = "LIST", value_parser = tiebreaks)]
    tiebreaks: Option<Box<[Tiebreak]>>,
    /// Print JSON, with the "players" in order
    #[arg(long)]
    json: bool,
}

fn tiebreaks(text: &str) -> Result<Box<[Tiebreak]>, &'static str> {
    Tiebreak::parse_list(text)
        .map(Box::from)
        .ok_or("write some of wins, sb and mutual, like sb,wins")
}

/// Programs read these names.
#[derive(Serialize)]
struct Json<'a> {
    event: &'a str,
    tiebreaks: &'a [Tiebreak],
    unfinished: usize,
    players: Vec<JsonPlayer<'a>>,
    waiting: &'a [String],
    teams: &'a [TeamScore],
    boards: &'a [BoardResult],
}

#[derive(Serialize)]
struct JsonPlayer<'a> {
    #[serde(flatten)]
    row: &'a TableRow,
    edition: Option<&'a str>,
    section: Option<Section>,
}

impl StandingsCommand {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let (office, name) = (global.open_office()?, self.event.join(" "));
        let tiebreaks = self.tiebreaks.as_deref();
        let standings =
            standings::named(office.database(), name.trim(), tiebreaks, Viewer::Operator)?;
        let standings = standings.ok_or_else(|| {
            Failure::Failed(format!(
                "no event is called {name:?}, in the club or in an imported game"
            ))
        })?;
        let text = if self.json {
            serde_json::to_string_pretty(&json(&standings))? + "\n"
        } else {
            let report = EventReport::Standings { standings, more_sections: 0, more_rows: 0 };
            printable(&office.in_words(vec![report.into()], Timestamp::now())?)
        };
        unless_cut_off(write!(io::stdout(), "{text}"))
    }
}

fn json(standings: &model::Standings) -> Json<'_> {
    fn players(table: &Table) -> impl Iterator<Item = JsonPlayer<'_>> {
        table.rows.iter().map(|row| JsonPlayer {
            row,
            edition: table.edition.as_deref(),
            section: table.section,
        })
    }
    Json {
        event: &standings.event,
        tiebreaks: &standings.tiebreaks,
        unfinished: standings.tables.iter().map(|table| table.unfinished).sum(),
        players: standings.tables.iter().flat_map(players).collect(),
        waiting: &standings.waiting,
        teams: standings.sheet.as_ref().map_or(&[], |sheet| &sheet.teams),
        boards: standings.sheet.as_ref().map_or(&[], |sheet| &sheet.boards),
    }
}
