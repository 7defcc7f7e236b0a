//! Why a game in a file is refused. Only the operator reads this.

use std::io;

use crate::notation::{Cause, FenError, Language, Mistake};
use crate::phrases::english;
use crate::rules::{Color, Illegal, Kind, RuleSetError};

#[derive(Debug)]
pub struct PgnFault {
    pub line: u64,
    pub cause: BadPgn,
    /// That line, or the part of it that matters. It may be empty.
    pub quote: String,
}

#[derive(Debug, thiserror::Error)]
pub enum BadPgn {
    #[error("the game has more than {0} tags")]
    TooManyTags(usize),
    #[error("the comment that opens here is never closed")]
    OpenComment,
    #[error("the variation that opens here is never closed")]
    OpenVariation,
    #[error(
        "this brace \"}}\" closes no comment, so it is not clear which words are moves. \
         A comment ends at its first \"}}\": take out the braces inside it"
    )]
    StrayBrace,
    #[error("the main line has a null move, and only games of legal moves can be kept")]
    NullMove,
    #[error("variations are nested more than {0} deep")]
    TooDeep(usize),
    #[error("the game, comment or variation that begins here runs on for more than {0} MiB")]
    TooLong(usize),
    #[error("no game begins in {0} MiB, so the rest of the file is not read")]
    NoGame(usize),
    #[error("Variant: {0}")]
    Variant(#[from] RuleSetError),
    #[error("FEN: {0}")]
    Fen(#[from] FenError),
    #[error("at {}'s move {}, {}{}", .0.actor, .0.number, told(.0), advice(&.0.readable_in))]
    Turn(Box<BadTurn>),
    #[error("{0}")]
    Io(io::Error),
}

#[derive(Debug)]
pub struct BadTurn {
    pub actor: Color,
    pub number: u32,
    pub mistake: Mistake,
    /// The position before it.
    pub fen: String,
    /// The languages with whose piece letters the whole game can be played.
    pub readable_in: Vec<Language>,
}

/// A player is told what to send instead; the owner of a file, what is wrong with it.
fn told(BadTurn { mistake, fen, .. }: &BadTurn) -> String {
    match mistake {
        Mistake::Unreadable { word, .. } | Mistake::ForeignLetters { word, .. } => {
            format!("\"{word}\" cannot be read as a move.")
        }
        Mistake::Illegal(step) => {
            let why = why(step.cause, step.game).map(|why| format!(" {why}")).unwrap_or_default();
            format!("\"{}\" is not legal in the position {fen}.{why}", step.word)
        }
        Mistake::Ambiguous { first, second, .. } => {
            format!("the move can be {first} or {second}.")
        }
        Mistake::Unfinished { so_far, .. } => format!("{so_far} is not a whole turn."),
        Mistake::Unpromoted { word, .. } => {
            format!("\"{word}\" does not say what the pawn becomes.")
        }
        Mistake::WrongNumber { written, .. } | Mistake::StrayNumber { number: written } => {
            format!("the move number {written} is out of place.")
        }
        Mistake::TooVague => "too many moves of the turn fit more than one piece.".into(),
        Mistake::GameOver { .. } | Mistake::AfterResult => {
            "the moves go on after the end of the game.".into()
        }
        _ => format!("the game cannot go on. {}", english(mistake)),
    }
}

/// The cause, unless its words speak to a player.
fn why(cause: Cause, game: &str) -> Option<String> {
    use Illegal::*;
    match cause {
        Cause::Illegal(StaysInCheck | ExposesKing) => Some("It leaves the king in check.".into()),
        Cause::Illegal(PieceWasCaptured | LeavesNoMove | AcceptByMoving | OfferedTwice)
        | Cause::CannotReach { piece: Kind::King, .. } => None,
        Cause::Illegal(_) | Cause::CannotReach { .. } | Cause::NoEnPassant { .. }
            if game == "chess" =>
        {
            Some(english(&cause))
        }
        _ => None,
    }
}

fn advice(languages: &[Language]) -> String {
    let flags: Vec<_> = languages.iter().map(|language| format!("--language {language}")).collect();
    match flags.join(" or ") {
        none if none.is_empty() => none,
        flags => format!(" The game can be read with other piece letters: try {flags}."),
    }
}
