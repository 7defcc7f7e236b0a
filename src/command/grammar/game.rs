//! The commands that are about one game or challenge.

use serde::{Deserialize, Serialize};

use super::challenge::level_in;
use super::plan::{self, PlanPart};
use super::properties::{ACT, ANSWER, LOOK, Phase, Properties};
use super::time;
use super::written::{Parsed, Written};
use crate::model::{Days, Level, Offer};
use crate::notation::{self, TurnSource};

pub const PAGES: &[&str] = &[
    "cancel",
    "rematch",
    "accept",
    "decline",
    "move play turn",
    "board",
    "moves",
    "preview",
    "hint solution",
    "say",
    "if plan",
    "plans clear",
    "resign",
    "draw",
    "takeback",
    "abort",
    "nudge",
    "give",
    "claim",
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameCommand {
    /// Also a mistyped one: only the position can say what is wrong with it.
    Turn(String, TurnSource),
    /// A turn that was chosen, in the stored spelling.
    StoredTurn(String),
    /// Asks a question again.
    #[serde(skip)]
    Ask,
    /// `no` to a question.
    Drop,
    Accept(Option<Offer>),
    Decline(Option<Offer>),
    /// `yes` or `ok`. It answers a question or an invitation.
    Agree,
    Cancel,
    Rematch,
    /// Against the house.
    RematchAt(Level),
    Board,
    /// `rules` with no name.
    Rules,
    Hint,
    Moves(String),
    Preview(String),
    Say(String),
    /// A letter's other words, for the opponent.
    Chat(Words),
    /// `set chat on`, as a part of a choice.
    StartChat,
    Note(String),
    ClearNotes,
    /// The opponent's turn and the answer, once or more.
    Plan(Vec<PlanPart>),
    Plans,
    ClearPlans,
    Resign,
    Draw,
    Takeback,
    Abort,
    Nudge,
    Give(Days),
    ClaimWin,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    pub lines: Vec<String>,
    /// Lines were left out, since they may hold a move or an address.
    pub is_partial: bool,
}

pub fn parse(line: &Written) -> Parsed<GameCommand> {
    use GameCommand as Game;
    Some(Ok(match line.words.as_str() {
        "accept" => Game::Accept(None),
        "accept draw" => Game::Accept(Some(Offer::Draw)),
        "accept takeback" => Game::Accept(Some(Offer::Takeback)),
        "decline" => Game::Decline(None),
        "decline draw" => Game::Decline(Some(Offer::Draw)),
        "decline takeback" => Game::Decline(Some(Offer::Takeback)),
        "cancel" => Game::Cancel,
        "rematch" => Game::Rematch,
        "hint" | "solution" => Game::Hint,
        "board" => Game::Board,
        "rules" => Game::Rules,
        "moves" => Game::Moves(String::new()),
        "plans" => Game::Plans,
        "clear plans" => Game::ClearPlans,
        "clear notes" => Game::ClearNotes,
        "resign" => Game::Resign,
        "draw" | "claim draw" | "claim a draw" | "offer draw" => Game::Draw,
        "takeback" => Game::Takeback,
        "abort" => Game::Abort,
        "nudge" => Game::Nudge,
        "claim win" => Game::ClaimWin,
        _ => return with_arguments(line),
    }))
}

fn with_arguments(line: &Written) -> Parsed<GameCommand> {
    let Written { rest, letters, .. } = *line;
    let has_move = || line.is_turn(rest) || notation::mention(rest, letters).is_some();
    Some(Ok(match line.verb_with_rest()? {
        "move" | "play" if line.is_turn(rest) => {
            GameCommand::Turn(rest.to_owned(), TurnSource::Command)
        }
        "moves" if line.is_turn(rest) => GameCommand::Moves(rest.to_owned()),
        "preview" if has_move() => GameCommand::Preview(rest.to_owned()),
        "if" | "plan" | "conditional" => GameCommand::Plan(plan::parse(rest, letters)?),
        "rematch" => {
            let mut words = rest.split_whitespace().skip_while(|it| it.eq_ignore_ascii_case("at"));
            let level = level_in(words.next()?, || words.next())?;
            return words.next().is_none().then_some(level.map(GameCommand::RematchAt));
        }
        "give" if rest.contains(|c: char| c.is_ascii_digit()) && rest.len() < 12 => {
            return Some(time::days(rest).map(GameCommand::Give));
        }
        _ => return None,
    }))
}

/// A line that is all a turn, or a move in words like `knight to f3`.
pub fn turn(line: &Written) -> Option<GameCommand> {
    if line.is_turn(line.text) {
        return Some(GameCommand::Turn(line.text.to_owned(), TurnSource::Mail));
    }
    let names_a_piece =
        ["king", "queen", "rook", "bishop", "knight", "pawn"].contains(&&*line.verb);
    let mention = names_a_piece.then(|| notation::mention(line.text, line.letters))??;
    (mention.is_sure && mention.is_alone)
        .then_some(GameCommand::Turn(mention.turn, TurnSource::Command))
}

impl GameCommand {
    pub fn properties(&self) -> Properties {
        use GameCommand::{
            Abort, Accept, Agree, Ask, Board, Cancel, Chat, ClaimWin, ClearNotes, ClearPlans,
            Decline, Draw, Drop, Give, Hint, Moves, Note, Nudge, Plan, Plans, Preview, Rematch,
            RematchAt, Resign, Rules, Say, StartChat, StoredTurn, Takeback, Turn,
        };
        match self {
            Turn(..) | StoredTurn(_) => Properties {
                phase: Phase::Turn,
                reaches_opponent: true,
                fits_a_link: true,
                stops_clock: true,
                ..ACT
            },
            Ask | Drop => Properties { enrols: false, outlasts_game: true, ..LOOK },
            Accept(offer) => Properties { fits_a_challenge: offer.is_none(), ..ANSWER },
            Decline(offer) => {
                Properties { fits_a_challenge: offer.is_none(), enrols: false, ..ANSWER }
            }
            Agree | Cancel => Properties { fits_a_challenge: true, ..ACT },
            Board | Rules => Properties { outlasts_game: true, ..LOOK },
            Hint | Moves(_) | Preview(_) | Plans => LOOK,
            Say(_) | Chat(_) => Properties {
                hangs_on_turn: true,
                outlasts_game: true,
                reaches_opponent: true,
                ..ACT
            },
            Draw => Properties { hangs_on_turn: true, ..ACT },
            Plan(_) => Properties { hangs_on_turn: true, fits_a_link: true, ..ACT },
            Rematch | RematchAt(_) | Note(_) | ClearNotes => {
                Properties { outlasts_game: true, ..ACT }
            }
            Resign | Abort | ClaimWin | Give(_) => Properties { is_final: true, ..ACT },
            StartChat => Properties { outlasts_game: true, ..ANSWER },
            Takeback | Nudge | ClearPlans => ACT,
        }
    }
}
