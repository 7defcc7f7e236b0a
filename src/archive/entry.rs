//! A game to the form in which it is archived, and back.

use std::borrow::Cow;
use std::error::Error;

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use crate::model::{self, Day, EndReason, GameNumber, Handle, Match, Verdict, Viewer};
use crate::notation::pgn::{self, Annotations, FileOptions, PgnReader, ROSTER, Tags};
use crate::notation::{self, Language};
use crate::rules::{Budget, Game, RuleSet};
use crate::store::archive::annotations as stored;
use crate::store::archive::copies::{CLUB_EVENT, SITE};
use crate::store::archive::games::{self, Archived, Identity, Row};
use crate::store::club::players;
use crate::store::{self, Connection};

/// The tag that keeps a private game private through an export and an import.
const PRIVATE: (&str, &str) = ("Private", "yes");

/// The tags must have been through [`pgn::describe_start`].
pub fn row(mut tags: Tags, game: &Game) -> Row {
    let score = notation::write_score(game, Language::default());
    let identity = identity(&tags, &score);
    tags.remove("White");
    tags.remove("Black");
    Row {
        identity,
        rules: game.rules().to_string(),
        revision: game.rules().revision(),
        verdict: model::verdict(tags.or_unknown("Result")).unwrap_or(Verdict::NoResult),
        played: Day::of_tag(tags.date()),
        is_set_up: tags.get("FEN").is_some(),
        is_private: tags.get(PRIVATE.0) == Some(PRIVATE.1),
        tags: tags.to_string(),
        score,
        turns: game.turns().len() as u32,
    }
}

/// It is stored, so a change here would let old games be imported again.
fn identity(tags: &Tags, score: &str) -> Identity {
    let mut hash = Sha256::new();
    for name in ROSTER.iter().map(|tag| tag.0).chain(["Variant", "FEN"]) {
        hash.update(tags.or_unknown(name));
        hash.update("\n");
    }
    let digest = hash.chain_update(score).finalize();
    std::array::from_fn(|index| digest[index])
}

pub fn tags_of(game: &Match) -> Tags {
    let date = |at: Timestamp| at.strftime("%Y.%m.%d").to_string();
    let mut tags = Tags::default();
    tags.set("Event", &format!("{CLUB_EVENT}{}", game.id));
    tags.set("Site", SITE);
    tags.set("Date", &date(game.started));
    tags.set("Round", "-");
    if let Some(event) = &game.event {
        tags.set("Event", event.name.as_str());
        event.round.inspect(|round| tags.set("Round", &round.to_string()));
        event.section.inspect(|section| tags.set("Section", &section.0.to_string()));
    }
    tags.set("White", game.players.white.handle.as_str());
    tags.set("Black", game.players.black.handle.as_str());
    // PGN's own `TimeControl` has no way to say "days for each turn".
    tags.set("Clock", &game.terms.control.to_string());
    if game.terms.private {
        tags.set(PRIVATE.0, PRIVATE.1);
    }
    if let Some(ending) = game.ending {
        tags.set("Result", ending.verdict.score());
        tags.set("EndDate", &date(ending.at));
        tags.set("Termination", termination(ending.cause));
    }
    pgn::describe_start(&mut tags, &game.board);
    tags
}

/// The words of the PGN standard, section 9.8.1.
fn termination(cause: EndReason) -> &'static str {
    match cause {
        EndReason::Board
        | EndReason::Length
        | EndReason::Resignation
        | EndReason::Agreement
        | EndReason::Claim => "normal",
        EndReason::Time => "time forfeit",
        EndReason::Abort | EndReason::Idle | EndReason::Withdrawal => "abandoned",
        EndReason::Decision => "adjudication",
    }
}

/// A game of the club as the archive would hold it, though it may still be running.
pub fn as_archived(game: &Match) -> Archived {
    Archived {
        number: GameNumber::Club(game.id),
        rules: game.terms.rules.to_string(),
        revision: game.terms.rules.revision(),
        tags: tags_of(game),
        score: notation::write_score(&game.board, Language::default()),
        turns: game.board.turns().len() as u32,
    }
}

pub fn pgn(db: &Connection, game: &Archived) -> store::Result<String> {
    pgn_with(db, game, &game.score)
}

/// The game with its comments, glyphs and variations, if it has any.
pub fn annotated_pgn(db: &Connection, game: &Archived) -> store::Result<Option<String>> {
    let mut movetext = stored::of(db, game.number)?;
    if let Some(old) = movetext.as_ref().filter(|_| game.is_running()) {
        let board = replay(game)?;
        movetext = Annotations::fitted(old, &board).movetext(&board);
    }
    movetext.map(|score| pgn_with(db, game, &score)).transpose()
}

/// Those in what [`annotated_pgn`] wrote.
pub fn annotations_in(pgn: &str) -> Option<Annotations> {
    let record = PgnReader::new(pgn.as_bytes(), FileOptions::default()).next()?.ok()?;
    Some(record.play().ok()?.annotations)
}

/// A finished or running game, if the viewer may see it.
pub fn game(
    db: &Connection,
    number: GameNumber,
    viewer: Viewer,
    budget: &Budget,
) -> store::Result<Option<Archived>> {
    if let Some(slot) = games::find(db, number, viewer)? {
        return games::load(db, slot).map(Some);
    }
    let may_see = |game: &Match| match viewer {
        Viewer::Player(player) if game.side_of(player).is_some() => true,
        _ => !game.terms.private || viewer == Viewer::Operator,
    };
    let unarchived = number.in_club().map_or(Ok(None), |id| store::club::games::get(db, id))?;
    budget.spend(unarchived.as_ref().map_or(0, |game| game.board.work()));
    Ok(unarchived.filter(may_see).as_ref().map(as_archived))
}

/// The game with another spelling of its score. Members who have given a real name are called by it.
pub fn pgn_with(db: &Connection, game: &Archived, score: &str) -> store::Result<String> {
    let mut tags = Cow::Borrowed(&game.tags);
    for side in ["White", "Black"].into_iter().filter(|_| game.number.in_club().is_some()) {
        let handle = Handle::stored(game.tags.or_unknown(side).to_owned());
        if let Some(name) = players::real_name(db, &handle)? {
            tags.to_mut().set(side, name.as_str());
        }
    }
    Ok(pgn::write(&tags, score))
}

pub fn replay(archived: &Archived) -> store::Result<Game> {
    let play = || -> Result<Game, Box<dyn Error>> {
        let rules = archived.rules.parse::<RuleSet>()?.at_revision(archived.revision)?;
        let mut game = match archived.tags.get("FEN") {
            Some(fen) => notation::read_fen(&rules, fen)?,
            None => Game::new(&rules),
        };
        notation::play_score(&mut game, &archived.score, Language::default())?;
        Ok(game)
    };
    play().map_err(|why| store::Error::Damaged(format!("game {}: {why}", archived.number)))
}
