//! The doubts that only the board can raise, and the choices of a question about a game.

use super::action::{Action, act};
use super::update::{GameUpdate, Seat};
use crate::club::context::Context;
use crate::club::error::CommandResult;
use crate::command::{Choice, Command, Doubt, GameCommand, GameOrder, Order, excerpt};
use crate::model::{EndReason, Match, Offer};
use crate::notation::{self, TurnError, TurnErrorKind, TurnSource};
use crate::notice::{Effect, Happening, Rejection, WhyAsked};
use crate::rules::Turn;

/// More readings than this are better written again.
const MOST_CHOICES: usize = 4;

pub enum JudgedTurn {
    Clear(Turn),
    Doubtful(WhyAsked, Vec<Turn>),
    /// It may still be a turn in other letters.
    Faulty(Rejection, Option<(WhyAsked, Vec<Turn>)>),
}

/// Reads one player's turns for the present board.
pub struct TurnJudge<'a> {
    pub game: &'a Match,
    /// The line, with its letters and its doubts.
    pub order: &'a GameOrder,
}

impl TurnJudge<'_> {
    pub fn written(&self, text: &str, source: TurnSource) -> JudgedTurn {
        let (board, sent) = (&self.game.board, excerpt(&self.order.text));
        let read = |text| notation::read_turn(board, text, self.order.letters, source);
        let own_part = notation::after_repeated_turns(board, text, self.order.letters);
        let (text, turn) = match (read(text), own_part.map(|own| (own, read(own)))) {
            (Ok(whole), Some((_, Ok(own)))) => {
                return JudgedTurn::Doubtful(WhyAsked::SeveralReadings { sent }, vec![own, whole]);
            }
            (Ok(turn), _) => (text, turn),
            (Err(_), Some((own, Ok(turn)))) => (own, turn),
            (Err(_), Some((own, Err(why)))) => return self.faulty(own, source, why),
            (Err(why), None) => return self.faulty(text, source, why),
        };
        if notation::capital_may_be_a_piece(board, text, &turn) {
            let others = notation::in_other_letters(board, text, self.order.letters)
                .into_iter()
                .map(|(turn, _)| turn);
            return JudgedTurn::Doubtful(
                WhyAsked::Capital { sent },
                [turn].into_iter().chain(others).collect(),
            );
        }
        self.beside_other_moves(turn)
    }

    /// A sentence that speaks of another move may take the turn back.
    fn beside_other_moves(&self, turn: Turn) -> JudgedTurn {
        let moves = self.order.doubts.iter().flat_map(|doubt| match doubt {
            Doubt::OtherMoves(moves) => &moves[..],
            _ => &[],
        });
        let moves = moves.filter(|(game, _)| game.is_none_or(|game| game == self.game.id));
        let others: Vec<&String> = moves
            .map(|(_, text)| text)
            .filter(|text| {
                notation::begins_another_turn(&self.game.board, text, self.order.letters, &turn)
            })
            .collect();
        let Some(other) = others.first() else { return JudgedTurn::Clear(turn) };
        let doubt = WhyAsked::OtherMove { sent: excerpt(&self.order.text), other: excerpt(other) };
        let whole_turns = others.iter().flat_map(|text| self.guessed(text).0);
        JudgedTurn::Doubtful(
            doubt,
            [turn].into_iter().chain(whole_turns).take(MOST_CHOICES).collect(),
        )
    }

    /// The legal readings of a move in a sentence, and the doubt about their letters if those are not the player's.
    pub fn guessed(&self, text: &str) -> (Vec<Turn>, Option<WhyAsked>) {
        let board = &self.game.board;
        let mut turns =
            notation::all_readings(board, text, self.order.letters, TurnSource::Command);
        match &turns[..] {
            [] => {
                return self
                    .in_other_letters(text)
                    .map_or((turns, None), |(doubt, turns)| (turns, Some(doubt)));
            }
            [turn] if notation::capital_may_be_a_piece(board, text, turn) => {
                turns.extend(self.in_other_letters(text).into_iter().flat_map(|(_, turns)| turns))
            }
            _ => turns.truncate(MOST_CHOICES),
        }
        (turns, None)
    }

    fn faulty(&self, text: &str, source: TurnSource, why: TurnError) -> JudgedTurn {
        let (turns, sent) = (
            notation::all_readings(&self.game.board, text, self.order.letters, source),
            excerpt(text),
        );
        match turns.len() {
            2..=MOST_CHOICES => JudgedTurn::Doubtful(WhyAsked::SeveralReadings { sent }, turns),
            0 => match self.in_other_letters(text) {
                Some((doubt, turns)) if why.kind() == TurnErrorKind::Unreadable => {
                    JudgedTurn::Doubtful(doubt, turns)
                }
                other => JudgedTurn::Faulty(Rejection::BadTurn { sent, why }, other),
            },
            _ => JudgedTurn::Faulty(Rejection::BadTurn { sent, why }, None),
        }
    }

    fn in_other_letters(&self, text: &str) -> Option<(WhyAsked, Vec<Turn>)> {
        let found = notation::in_other_letters(&self.game.board, text, self.order.letters);
        let doubt =
            WhyAsked::OtherLetters { sent: excerpt(text), language: found.first()?.1.to_string() };
        (found.len() <= MOST_CHOICES)
            .then(|| (doubt, found.into_iter().map(|(turn, _)| turn).collect()))
    }

    pub fn choices(&self, turns: &[Turn], doubt: &WhyAsked) -> Vec<Choice> {
        let board = &self.game.board;
        let movers: Vec<_> = turns.iter().map(notation::first_mover).collect();
        let names_piece = match doubt {
            WhyAsked::SeveralReadings { .. } => movers.iter().any(|mover| *mover != movers[0]),
            _ => matches!(doubt, WhyAsked::Capital { .. } | WhyAsked::OtherLetters { .. }),
        };
        let choice = |turn: &Turn| {
            let piece = notation::first_mover(turn).filter(|_| names_piece);
            let piece =
                piece.and_then(|kind| serde_json::to_value(kind).ok()?.as_str().map(str::to_owned));
            let spelt =
                notation::write_own_turn(board, turn, self.game.letters(board.actor().into()));
            let stored = GameCommand::StoredTurn(notation::encode_turn(board, turn));
            let order = Order { text: spelt.clone(), ..self.order.with(Command::Game(stored)) };
            Choice::new(Effect::Play { turn: spelt, piece }, order)
        };
        turns.iter().map(choice).collect()
    }
}

/// What an ending or an answer to an offer would do, found by trying it on a copy. None of them writes to the store.
pub fn effect_of(
    cx: Context,
    update: &GameUpdate,
    seat: &Seat,
    action: Action,
) -> CommandResult<Option<Choice>> {
    let mut trial = update.clone();
    act(cx, &mut trial, seat, action)?;
    let news = trial.news.get(update.news.len()).map(|news| &news.what);
    let (effect, command, line) = match (trial.game.ending.map(|ending| ending.cause), news) {
        (Some(EndReason::Resignation), _) => (Effect::Resign, GameCommand::Resign, "resign"),
        (Some(EndReason::Abort), _) => (Effect::Abort, GameCommand::Abort, "abort"),
        (Some(EndReason::Time), _) => (Effect::ClaimWin, GameCommand::ClaimWin, "claim win"),
        (Some(EndReason::Claim), _) => (Effect::ClaimDraw, GameCommand::Draw, "draw"),
        (Some(EndReason::Agreement), _) => {
            (Effect::AgreeDraw, GameCommand::Accept(Some(Offer::Draw)), "accept draw")
        }
        (None, Some(Happening::Offered { .. })) => (Effect::OfferDraw, GameCommand::Draw, "draw"),
        (None, Some(Happening::TookBack { .. })) => {
            (Effect::AcceptTakeback, GameCommand::Accept(Some(Offer::Takeback)), "accept takeback")
        }
        (None, Some(&Happening::Declined { offer })) => {
            (Effect::Decline { offer }, GameCommand::Decline(Some(offer)), "decline")
        }
        _ => return Ok(None),
    };
    Ok(Some(Choice::new(effect, Order::new(Command::Game(command), line))))
}
