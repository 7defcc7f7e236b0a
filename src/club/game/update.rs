//! A game taken out of the store, what happens to it, and the mail that each player then gets.

use jiff::Timestamp;

use crate::club::context::Context;
use crate::club::error::CommandResult;
use crate::club::house::requests;
use crate::club::letter::work;
use crate::club::post::drafts::{Asks, Draft};
use crate::model::{
    Awaited, BySide, DAY, EndReason, GameId, GameView, Match, Offer, Revision, Side,
};
use crate::notice::{Answer, Body, GameReport, Happening, MailKind, News};
use crate::rules::{Budget, Turn};
use crate::store::club::{damage, games, pairings, questions};
use crate::store::{Error, Result};
use crate::{archive, notation};

const TURNS_WITH_ADVICE: u32 = 10;

#[derive(Clone)]
pub struct GameUpdate {
    pub game: Match,
    pub news: Vec<News>,
    pub answers: BySide<Vec<Answer>>,
    opened_at: Revision,
    was_over: bool,
    is_new: bool,
}

/// A player who acts, and what they had seen by then.
pub struct Seat {
    pub side: Side,
    /// `None` for a board of which we know only that it is not the present one.
    pub revision: Option<Revision>,
    /// The opponent's offers.
    pub offers_seen: Vec<Offer>,
    /// When the action reached us, which is what the clock charges.
    pub arrived: Timestamp,
    /// If it answers a question: when the letter arrived that raised it.
    pub asked: Option<Timestamp>,
}

pub(super) enum Played {
    SentAt(Timestamp),
    Prepared,
}

impl GameUpdate {
    /// A damaged game is rejected, and the time until it can be read again is charged to nobody.
    pub fn open(cx: Context, id: GameId) -> CommandResult<Option<GameUpdate>> {
        let found = games::get(cx.db, id);
        if let Err(error @ Error::DamagedGame { .. }) = &found {
            tracing::error!("{error}");
            damage::note(cx.db, id, cx.now, cx.now + DAY)?;
        }
        let Some(mut game) = found? else { return Ok(None) };
        if let Some(since) = damage::clear(cx.db, id)? {
            game.clock.excuse(since, cx.now);
            games::save(cx.db, &game)?;
        }
        Ok(Some(GameUpdate { is_new: false, ..GameUpdate::of_new_game(game) }))
    }

    pub(super) fn of_new_game(game: Match) -> GameUpdate {
        let (opened_at, was_over) = (game.revision, game.ending.is_some());
        GameUpdate {
            game,
            news: Vec::new(),
            answers: BySide::default(),
            opened_at,
            was_over,
            is_new: true,
        }
    }

    /// Whether the player acts on the board as it was opened. Their own turn since then changes nothing in that.
    pub fn is_current(&self, seat: &Seat) -> bool {
        self.is_new || seat.revision == Some(self.opened_at)
    }

    pub fn tell(&mut self, by: Side, what: Happening) {
        self.news.push(News { by, what });
    }

    pub fn has_played(&self, side: Side) -> bool {
        self.news
            .iter()
            .any(|news| news.by == side && matches!(news.what, Happening::Played { .. }))
    }

    /// Plays a turn of the actor's, and tells of it in each player's piece letters.
    pub(super) fn play(&mut self, turn: &Turn, how: Played, now: Timestamp) {
        let game = &mut self.game;
        let by = game.board.actor().into();
        let spelt =
            BySide::from_fn(|side| notation::narrate_turn(&game.board, turn, game.letters(side)));
        let (arrived, prepared) = match how {
            Played::SentAt(arrived) => (arrived, false),
            Played::Prepared => (now, true),
        };
        game.play(turn, arrived, now);
        self.tell(by, Happening::Played { told: spelt, prepared });
    }

    /// Plays what either player prepared, for as long as there is something. It costs no time, and lets no offer lapse
    /// that the player has not seen.
    pub(super) fn play_prepared_turns(&mut self, now: Timestamp) {
        let (letters, own) =
            (self.game.board.budget().clone(), Budget::new(work::FOR_PREPARED_TURNS));
        self.game.board.charge_to(&own);
        while let Some(turn) = self.game.prepared_turn() {
            self.play(&turn, Played::Prepared, now);
        }
        letters.spend(own.spent());
        self.game.board.charge_to(&letters);
    }

    /// Stores the game, and writes to each player who has something to learn: one mail each, whatever happened.
    pub fn commit(mut self, cx: Context) -> Result<Vec<Draft>> {
        self.play_prepared_turns(cx.now);
        self.point_to_report(cx);
        // Charged last, so that a turn can be played however long its game is.
        cx.budget.spend(2 * work::OF_A_BOARD + self.game.board.work());
        self.game.board.charge_to(Budget::unlimited());
        let game = &self.game;
        games::save(cx.db, game)?;
        if game.revision != self.opened_at || self.has_just_ended() {
            questions::settle_game(cx.db, game.id)?;
        }
        requests::note_game(cx, game)?;
        if game.event.is_some() && game.ending.is_some() != self.was_over {
            pairings::note_result(cx.db, game.id, game.ending.is_some())?;
        }
        let ratings = if self.has_just_ended() { archive::record(cx.db, game)? } else { None };
        for news in self.news.iter().filter(|news| matches!(news.what, Happening::Played { .. })) {
            games::count_turn(cx.db, game.players[news.by].id, &game.terms.rules)?;
        }
        let practised = |side: Side| {
            let made = games::turns_made(cx.db, game.players[side].id, &game.terms.rules);
            made.map(|made| made >= TURNS_WITH_ADVICE)
        };
        let practised = BySide { white: practised(Side::White)?, black: practised(Side::Black)? };
        let draft = |reader| {
            let kind = self.kind_for(reader)?;
            let (news, answers) = (self.news.clone(), self.answers[reader].clone());
            let report = GameReport {
                kind,
                game: GameView::of(game, reader),
                news,
                answers,
                ratings,
                is_practised: practised[reader],
            };
            let mut draft =
                Draft::new((&game.players[reader]).into(), Body::Game(Box::new(report)));
            draft.is_exempt =
                matches!(kind, MailKind::YourTurn | MailKind::Receipt | MailKind::GameOver);
            let awaited = match kind {
                MailKind::YourTurn => Some(Awaited::YourTurn),
                _ => self.did(reader, Happening::Warned).then_some(Awaited::FinalWarning),
            };
            draft.holds_clocks.extend(awaited.map(|mail| (game.id, game.revision, mail)));
            Some(draft)
        };
        Ok(Side::BOTH.into_iter().filter_map(draft).collect())
    }

    /// The same, where the mail to one side asks a question.
    pub fn commit_asking(
        self,
        cx: Context,
        side: Side,
        mut asks: Option<Asks>,
    ) -> Result<Vec<Draft>> {
        let reader = self.game.players[side].address.clone();
        let mut drafts = self.commit(cx)?;
        drafts.iter_mut().filter(|it| it.to.address == reader).for_each(|it| it.asks = asks.take());
        Ok(drafts)
    }

    /// A secretary can give back a game that ended on time.
    fn point_to_report(&mut self, cx: Context) {
        let answers = &mut self.answers[self.game.clock.waits_for()];
        if self.game.ending.is_some_and(|ending| ending.cause == EndReason::Time)
            && !cx.settings.secretaries.is_empty()
            && answers.iter().any(|it| it.says_nothing_was_done() || matches!(it, Answer::Board))
        {
            answers.push(Answer::MayReport);
        }
    }

    fn has_just_ended(&self) -> bool {
        self.game.ending.is_some() && !self.was_over
    }

    fn did(&self, by: Side, what: Happening) -> bool {
        self.news.contains(&News { by, what })
    }

    fn kind_for(&self, reader: Side) -> Option<MailKind> {
        let answers = &self.answers[reader];
        let has_new_board = self.is_new || self.opened_at != self.game.revision;
        let is_sent_again =
            self.news.iter().any(|news| news.by == reader && news.what.is_board_again());
        let is_reminded = self.did(!reader, Happening::Nudged)
            || self.did(reader, Happening::Reminded)
            || self.did(reader, Happening::Warned);
        let is_for_other = |news: &News| {
            news.by != reader
                && !matches!(
                    news.what,
                    Happening::Reminded | Happening::Warned | Happening::SentAgain
                )
        };
        let is_ruled = self.news.iter().any(|news| matches!(news.what, Happening::Ruled { .. }));
        Some(if self.has_just_ended() || is_ruled && self.game.ending.is_some() {
            MailKind::GameOver
        } else if has_new_board && self.game.actor() == Some(reader) || is_sent_again {
            MailKind::YourTurn
        } else if self.has_played(reader) || self.is_new {
            MailKind::Receipt
        } else if is_reminded {
            MailKind::Reminder
        } else if !answers.is_empty() {
            MailKind::of_answers(answers)
        } else if is_ruled
            || self.news.iter().any(is_for_other)
            || self.did(reader, Happening::RanOutOfTime)
        {
            MailKind::News
        } else {
            return None;
        })
    }
}
