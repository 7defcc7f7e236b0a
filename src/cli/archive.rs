//! Subcommands about the archive.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};

use super::failure::{Failure, unless_cut_off};
use super::global::Global;
use super::import::Import;
use super::progress::{counted, progress_bar};
use crate::archive::{self, SearchError};
use crate::command::spelt_out;
use crate::model::{Filter, GameNumber, SearchPage, Viewer};
use crate::notation::Language;
use crate::rules::Budget;
use crate::store::Connection;
use crate::store::archive::search::Hit;
use crate::store::archive::{Slot, games};
use crate::store::club::variants;

#[derive(clap::Subcommand)]
pub enum ArchiveCommand {
    /// Add the games of PGN files, skipping those that are there already
    Import(Import),
    /// Write games as PGN to standard output
    Export {
        #[command(flatten)]
        filters: Filters,
        /// With the comments, glyphs and variations that were imported
        #[arg(long)]
        annotated: bool,
    },
    /// List games, the newest first, 20 to a page
    Search {
        #[command(flatten)]
        filters: Filters,
        /// Print JSON, with "total" and a page of "games"
        #[arg(long)]
        json: bool,
    },
    /// Take imported games out again. The club's own games stay
    Remove {
        /// The filters of `archive search`, or numbers like i12
        #[arg(required = true, value_name = "FILTER")]
        words: Vec<String>,
        /// Really remove them. Without this, they are only counted
        #[arg(long)]
        yes: bool,
    },
    /// Rebuild the position index from the games
    Reindex,
}

#[derive(clap::Args)]
pub struct Filters {
    /// player=NAME, white=NAME, black=NAME, variant=RULES, event=NAME, result=1-0, since=2027-04, until=2027,
    /// opening=TURNS, position=FEN or page=N [default: every game]
    #[arg(value_name = "FILTER")]
    words: Vec<String>,
}

impl ArchiveCommand {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        match self {
            ArchiveCommand::Import(import) => import.run(&global.create_database()?),
            ArchiveCommand::Export { filters, annotated } => {
                let db = global.open_database()?;
                export(&db, &filters.parse(&db)?, annotated)
            }
            ArchiveCommand::Search { filters, json } => {
                let db = global.open_database()?;
                let filter = filters.parse(&db)?;
                let page = archive::page(&db, find(&db, &filter)?, filter.page)?;
                let text = if json { serde_json::to_string_pretty(&page)? } else { table(&page) };
                unless_cut_off(writeln!(io::stdout(), "{text}"))
            }
            ArchiveCommand::Remove { words, yes } => remove(global, words, yes),
            ArchiveCommand::Reindex => reindex(&global.open_database()?),
        }
    }
}

impl Filters {
    fn parse(&self, db: &Connection) -> Result<Filter, Failure> {
        let (line, variants) = (self.words.join(" "), variants::all(db)?);
        let filter = Filter::parse(line.split_whitespace()).or_else(|why| {
            Filter::parse(spelt_out(&line, &variants).ok_or(why)?.split_whitespace())
        });
        filter.map_err(|why| Failure::WrongCall(why.to_string()))
    }
}

fn find(db: &Connection, filter: &Filter) -> Result<Vec<Hit>, Failure> {
    archive::find(db, filter, Language::default(), Viewer::Operator, Budget::unlimited()).map_err(
        |error| match error {
            SearchError::Filter(why) => Failure::WrongCall(why.to_string()),
            SearchError::Store(error) => error.into(),
        },
    )
}

fn export(db: &Connection, filter: &Filter, annotated: bool) -> Result<(), Failure> {
    if filter.page.is_some() {
        return Err(Failure::WrongCall("page= is for `archive search`: an export is whole".into()));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for hit in find(db, filter)? {
        let game = games::load(db, hit.slot)?;
        let text = if annotated { archive::annotated_pgn(db, &game)? } else { None };
        let text = text.map_or_else(|| archive::pgn(db, &game), Ok)?;
        if let Err(error) = out.write_all(text.as_bytes()) {
            return unless_cut_off(Err(error));
        }
    }
    unless_cut_off(out.flush())
}

fn remove(global: &Global, words: Vec<String>, is_confirmed: bool) -> Result<(), Failure> {
    let db = global.open_database()?;
    let slots = imported(&db, words)?;
    let games = counted(slots.len() as u64, "imported game");
    if !is_confirmed && !slots.is_empty() {
        return Err(Failure::Failed(format!("this would remove {games}: add --yes to do it")));
    }
    archive::remove(&db, &slots)?;
    unless_cut_off(writeln!(io::stdout(), "{games} removed"))
}

/// The imported games that have these numbers or pass these filters, in the order of entry.
fn imported(db: &Connection, words: Vec<String>) -> Result<Vec<Slot>, Failure> {
    let numbers: Option<Vec<_>> = words.iter().map(|word| GameNumber::parse(word)).collect();
    if let Some(numbers) = numbers {
        let slot = |number: GameNumber| {
            let slot = games::find(db, number, Viewer::Operator)?;
            slot.filter(|_| number.in_club().is_none())
                .ok_or_else(|| Failure::Failed(format!("{number} is not an imported game")))
        };
        return Ok(Vec::from_iter(
            numbers.into_iter().map(slot).collect::<Result<BTreeSet<_>, _>>()?,
        ));
    }
    let filter = Filters { words }.parse(db)?;
    // An empty variable in a script must not empty the archive.
    if filter.page.is_some() || filter == Filter::default() {
        return Err(Failure::WrongCall("say which games, by any filter but page=".into()));
    }
    Ok(find(db, &Filter { is_imported: true, ..filter })?.iter().map(|hit| hit.slot).collect())
}

fn table(page: &SearchPage) -> String {
    let header = ["Game", "Date", "White", "Black", "Result", "Turns", "Variant"].map(String::from);
    let rows = page.games.iter().cloned().map(|game| {
        let (number, turns) = (game.number.to_string(), game.turns.to_string());
        [number, game.date, game.white, game.black, game.result, turns, game.variant]
    });
    let rows: Vec<_> = [header].into_iter().chain(rows).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &[String; 7]| {
        let cells = row
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("{cell:0$}  ", width(column).min(40)));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    let lines: String = rows.iter().filter(|_| !page.games.is_empty()).map(line).collect();
    match page.pages {
        0 | 1 if page.page == 1 => format!("{lines}{}", counted(page.total as u64, "game")),
        pages => {
            format!("{lines}{}, page {} of {pages}", counted(page.total as u64, "game"), page.page)
        }
    }
}

fn reindex(db: &Connection) -> Result<(), Failure> {
    let bar = progress_bar(0, "Indexing".to_owned());
    let archive::Reindexed { games, left_out } = archive::reindex(db, |done, all| {
        bar.set_length(all);
        bar.set_position(done);
    })?;
    bar.finish_and_clear();
    left_out.iter().for_each(|why| eprintln!("{why}"));
    unless_cut_off(writeln!(io::stdout(), "{} indexed", counted(games, "game")))?;
    match left_out.len() as u64 {
        0 => Ok(()),
        count => Err(Failure::Failed(format!("{} could not be indexed", counted(count, "game")))),
    }
}
