//! One letter's commands for one game, read into actions.

use super::action::{Action, act};
use super::doubts::{self, JudgedTurn, TurnJudge};
use super::update::{GameUpdate, Seat};
use super::{lines, look, notes, plans, turn};
use crate::club::challenge::rematch::rematch;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if, unless_rejected};
use crate::club::letter::decide::{Stake, doubt_at};
use crate::club::letter::questions::{self, Asking};
use crate::club::letter::work;
use crate::club::post::drafts::Draft;
use crate::club::{help, house};
use crate::command::{Doubt, GameCommand, GameOrder, Guess, Order, Words, excerpt};
use crate::model::{GameView, Offer, ReplyContext, Side};
use crate::notation::{self, TurnSource};
use crate::notice::{Answer, Chat, Effect, Hint, MailKind, Rejection, WhyAsked};
use crate::rules::Turn;
use crate::store::Result;

/// What one player's commands have done so far.
struct Run<'a> {
    cx: Context<'a>,
    reply: &'a ReplyContext,
    update: GameUpdate,
    seat: Seat,
    turn: TurnFate,
    /// The opponent's, as the letter found them.
    offers: Vec<Offer>,
    has_written_turn: bool,
    /// The letter both accepts a draw and plays on, so it is asked which.
    accepts_draw: Option<WhyAsked>,
    asking: Asking,
    /// The turn is asked back for the letter's other words, which could go to the opponent from now on.
    offers_chat: bool,
    words: Option<Order>,
    /// Plans are listed once, when all has been played.
    lists_plans: bool,
    rematch: Vec<Draft>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TurnFate {
    NotSent,
    Played,
    AskedBack,
    Rejected,
}

pub fn run_commands(
    cx: Context,
    mut update: GameUpdate,
    side: Side,
    reply: &ReplyContext,
    mut orders: Vec<GameOrder>,
) -> Result<Vec<Draft>> {
    update.game.board.charge_to(cx.budget);
    let game = &update.game;
    let seat = Seat {
        side,
        revision: reply.revision_seen(game),
        offers_seen: reply.offers_seen(game, side),
        arrived: reply.arrived,
        asked: reply.asked,
    };
    let unclear_turn = lines::arrange(&mut orders, &game.board);
    let mut run = Run {
        offers: game.pending[!side].offers(),
        turn: if unclear_turn.is_some() { TurnFate::Rejected } else { TurnFate::NotSent },
        has_written_turn: orders.iter().any(GameOrder::is_written_turn),
        accepts_draw: None,
        asking: Asking::default(),
        offers_chat: false,
        words: None,
        cx,
        reply,
        update,
        seat,
        lists_plans: false,
        rematch: Vec::new(),
    };
    run.answers().extend(unclear_turn.map(Answer::from));
    for order in &orders {
        if let Err(error) = run.take(order) {
            if order.is_turn() {
                run.turn = TurnFate::Rejected;
            }
            let (rejection, sent) = (error.into_rejection()?, Some(excerpt(&order.text)));
            run.answer(Answer::Rejected { rejection, sent });
        }
    }
    run.finish()
}

impl Run<'_> {
    fn answers(&mut self) -> &mut Vec<Answer> {
        &mut self.update.answers[self.seat.side]
    }

    fn answer(&mut self, answer: impl Into<Answer>) {
        self.answers().push(answer.into());
    }

    fn act(&mut self, action: Action) -> CommandResult<()> {
        act(self.cx, &mut self.update, &self.seat, action)
    }

    fn judge<'a>(&'a self, order: &'a GameOrder) -> TurnJudge<'a> {
        TurnJudge { game: &self.update.game, order }
    }

    /// Whether the player's other words are expected beside a turn.
    fn is_chatty(&self) -> bool {
        let game = &self.update.game;
        game.players[self.seat.side].preferences.chat || game.house().is_some()
    }

    /// Obeys an order, unless it is only a guess, or must share the fate of the turn.
    fn take(&mut self, order: &GameOrder) -> CommandResult<()> {
        let properties = order.command.properties();
        let is_about_board = match &order.command {
            GameCommand::Chat(words) => return self.chat(order, words),
            GameCommand::Ask => !questions::is_an_offer(&order.choices),
            GameCommand::StartChat => false,
            _ => order.is_chosen,
        };
        reject_if(
            is_about_board && !self.update.is_current(&self.seat),
            Rejection::QuestionIsStale,
        )?;
        if self.take_mention_of_offer(order)? {
            return Ok(());
        }
        if self.turn == TurnFate::AskedBack && properties.hangs_on_turn {
            self.asking.add_to_turns(&order.into());
            return Ok(());
        }
        if let Some(guess) = order.doubts.guess() {
            return self.guess(order, guess);
        }
        reject_if(
            self.turn == TurnFate::Rejected && properties.hangs_on_turn,
            Rejection::HangsOnTurn,
        )?;
        reject_if(
            self.update.game.ending.is_some() && !properties.outlasts_game,
            Rejection::GameIsOver,
        )?;
        self.obey(order)
    }

    /// "Draw? No way." and "Takeback" above `decline` are about the opponent's offer, and make none of one's own.
    /// Returns whether the order was such a mention.
    fn take_mention_of_offer(&mut self, order: &GameOrder) -> CommandResult<bool> {
        let offer = match order.command {
            GameCommand::Draw => Offer::Draw,
            GameCommand::Takeback => Offer::Takeback,
            _ => return Ok(false),
        };
        if !self.offers.contains(&offer) {
            return Ok(false);
        }
        let is_open = self.update.game.pending[!self.seat.side].offered(offer).is_some();
        let has_turn = matches!(self.turn, TurnFate::Played | TurnFate::AskedBack);
        match (offer, doubt_at(Stake::Final, &order.doubts)) {
            (Offer::Draw, Some(_)) if has_turn => self.answer(Answer::TurnDeclinesDraw),
            (Offer::Draw, Some(_)) | (Offer::Takeback, _) if !is_open && !has_turn => {}
            (Offer::Takeback, Some(doubt)) if is_open && self.seat.offers_seen.contains(&offer) => {
                let accept = Action::Accept(Some(offer));
                let choice = doubts::effect_of(self.cx, &self.update, &self.seat, accept)?;
                self.asking.add(Some(doubt.why(&order.text)), Vec::from_iter(choice));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn obey(&mut self, order: &GameOrder) -> CommandResult<()> {
        let (game, side) = (&self.update.game, self.seat.side);
        let (view, language) = (|| GameView::of(game, side), order.letters);
        if let GameCommand::Plan(_) | GameCommand::Moves(_) | GameCommand::Preview(_) =
            order.command
        {
            work::begin(self.cx, work::OF_A_BOARD + game.board.work())?;
        }
        match &order.command {
            GameCommand::Turn(text, source) => {
                turn::check_due(&self.update, &self.seat)?;
                self.play(order, self.judge(order).written(text, *source))?
            }
            GameCommand::StoredTurn(text) => {
                let turn = notation::decode_turn(&game.board, text)
                    .map_err(|_| Rejection::QuestionIsStale)?;
                self.play(order, JudgedTurn::Clear(turn))?
            }
            GameCommand::Accept(None) if let Some(turn) = self.answer_to_a_move("accept") => {
                let mut after = game.board.clone();
                after.play(&turn);
                let doubt =
                    doubt_at(Stake::Final, &order.doubts).filter(|_| after.outcome().is_some());
                self.play(
                    order,
                    match doubt {
                        Some(doubt) => JudgedTurn::Doubtful(doubt.why(&order.text), vec![turn]),
                        None => JudgedTurn::Clear(turn),
                    },
                )?
            }
            GameCommand::Decline(None)
                if !self.has_written_turn
                    && let Some(turn) = self.answer_to_a_move("refuse") =>
            {
                let why = WhyAsked::NearMiss { sent: excerpt(&order.text), is_sentence: false };
                self.ask_for_turn(order, why, &[turn])
            }
            GameCommand::Accept(offer) => self.end_or_ask(order, Action::Accept(*offer))?,
            GameCommand::Draw => self.end_or_ask(order, Action::Draw)?,
            GameCommand::Resign => self.end_or_ask(order, Action::Resign)?,
            GameCommand::Abort => self.end_or_ask(order, Action::Abort)?,
            GameCommand::ClaimWin => self.end_or_ask(order, Action::ClaimWin)?,
            GameCommand::Decline(offer) => self.act(Action::Decline(*offer))?,
            GameCommand::Takeback => self.act(Action::AskTakeback)?,
            GameCommand::Say(text) => self.act(Action::Say(text.clone()))?,
            GameCommand::Nudge => self.act(Action::Nudge)?,
            GameCommand::Give(_) if let Some(doubt) = doubt_at(Stake::Final, &order.doubts) => {
                self.asking.add_order(order.into(), &doubt)
            }
            GameCommand::Give(days) => self.act(Action::Give(*days))?,
            GameCommand::Plan(parts) => {
                self.act(Action::Plan(plans::read(
                    self.cx,
                    &self.update,
                    &self.seat,
                    parts,
                    language,
                )?))?;
                self.lists_plans = true;
            }
            GameCommand::Plans => self.lists_plans = true,
            GameCommand::ClearPlans => {
                self.act(Action::ClearPlans)?;
                self.answer(Answer::PlansCleared);
            }
            GameCommand::Note(text) => self.answer(notes::add(self.cx, game, side, text)?),
            GameCommand::ClearNotes => self.answer(notes::clear(self.cx, game, side)?),
            GameCommand::Moves(first) => self.answer(look::moves(&view(), first, language)?),
            GameCommand::Preview(turns) => self.answer(look::preview(&view(), turns, language)?),
            GameCommand::Hint => self.answer(house::requests::hint(self.cx, game, side)?),
            GameCommand::Rules => self.answer(help::lesson(self.cx, &game.terms.rules)?),
            GameCommand::Rematch | GameCommand::RematchAt(_) if game.puzzle.is_some() => {
                let (player, rules) = (game.players[side].id, game.terms.rules.clone());
                self.answer(house::requests::puzzle(self.cx, player, Some(rules), None)?)
            }
            GameCommand::Rematch if self.rematch.is_empty() => {
                self.rematch = rematch(self.cx, game, side, None)?
            }
            GameCommand::RematchAt(level) if self.rematch.is_empty() => {
                self.rematch = rematch(self.cx, game, side, Some(*level))?
            }
            GameCommand::Ask => self.asking.add_choices(&order.choices),
            GameCommand::StartChat => self.answer(Answer::ChatIsOn),
            GameCommand::Drop => self.answer(Answer::Dropped),
            GameCommand::Cancel => return Err(Rejection::AlreadyStarted.into()),
            GameCommand::Board
            | GameCommand::Agree
            | GameCommand::Rematch
            | GameCommand::RematchAt(_)
            | GameCommand::Chat(_) => {}
        }
        Ok(())
    }

    /// In Refusal Chess, `accept` and `refuse` are turns.
    fn answer_to_a_move(&self, word: &str) -> Option<Turn> {
        let (game, language) = (&self.update.game, self.update.game.letters(self.seat.side));
        let is_due = turn::check_due(&self.update, &self.seat).is_ok();
        (is_due && self.seat.offers_seen.is_empty())
            .then(|| notation::read_turn(&game.board, word, language, TurnSource::Mail).ok())?
    }

    fn play(&mut self, order: &GameOrder, reading: JudgedTurn) -> CommandResult<()> {
        // A doubt about the turn may have gone unseen.
        reject_if(self.cx.budget.is_spent(), Rejection::TooMuchWork)?;
        let stake = if self.is_chatty() { Stake::TurnAmidChat } else { Stake::Turn };
        // The board has been asked about the other moves.
        let doubts = order.doubts.unless(|doubt| matches!(doubt, Doubt::OtherMoves(_)));
        self.offers_chat = !self.is_chatty() && doubts.other_words().is_some();
        match reading {
            JudgedTurn::Clear(turn) if let Some(why) = self.accepts_draw.take() => {
                self.ask_for_turn(order, why, &[turn])
            }
            JudgedTurn::Clear(turn) if let Some(doubt) = doubt_at(stake, &doubts) => {
                self.ask_for_turn(order, doubt.why(&order.text), &[turn])
            }
            JudgedTurn::Clear(turn) => {
                self.act(Action::Play(turn))?;
                self.turn = TurnFate::Played;
            }
            JudgedTurn::Doubtful(why, turns) => self.ask_for_turn(order, why, &turns),
            JudgedTurn::Faulty(rejection, None) => return Err(rejection.into()),
            JudgedTurn::Faulty(rejection, Some((why, turns))) => {
                self.answer(rejection);
                self.ask_for_turn(order, why, &turns);
            }
        }
        Ok(())
    }

    fn ask_for_turn(&mut self, order: &GameOrder, why: WhyAsked, turns: &[Turn]) {
        let choices = self.judge(order).choices(turns, &why);
        self.asking.add(Some(why), choices);
        self.turn = TurnFate::AskedBack;
    }

    /// An action that would end the game, or grant a takeback, waits for a `yes` if there is any doubt about it.
    fn end_or_ask(&mut self, order: &GameOrder, action: Action) -> CommandResult<()> {
        let is_beside_turn = match action {
            Action::Accept(_) => !order.is_chosen && self.has_written_turn,
            Action::Resign => self.turn != TurnFate::NotSent,
            _ => false,
        };
        let own_doubt = doubt_at(Stake::Final, &order.doubts);
        if let Some(doubt) = own_doubt.clone().or(is_beside_turn.then_some(Doubt::BesideTurn))
            && let Some(choice) =
                doubts::effect_of(self.cx, &self.update, &self.seat, action.clone())?
            && (choice.effect.is_final()
                || choice.effect == Effect::AcceptTakeback && own_doubt.is_some())
        {
            let why = doubt.why(&order.text);
            self.accepts_draw =
                Some(why.clone()).filter(|_| is_beside_turn && choice.effect == Effect::AgreeDraw);
            self.asking.add(Some(why), vec![choice]);
            return Ok(());
        }
        self.act(action)
    }

    /// Asks whether a near miss was meant as this order. Where the order could do nothing, the hint is enough.
    fn guess(&mut self, order: &GameOrder, guess: &Guess) -> CommandResult<()> {
        let doubt = Doubt::NearMiss(guess.clone());
        let action = match order.command {
            GameCommand::Turn(ref text, _) => return self.guess_turn(order, text, guess),
            GameCommand::Accept(offer) => Some(Action::Accept(offer)),
            GameCommand::Decline(offer) => Some(Action::Decline(offer)),
            GameCommand::Draw => Some(Action::Draw),
            GameCommand::Resign => Some(Action::Resign),
            GameCommand::Abort => Some(Action::Abort),
            GameCommand::ClaimWin => Some(Action::ClaimWin),
            _ => None,
        };
        let Some(action) = action else {
            self.asking.add_order(order.into(), &doubt);
            return Ok(());
        };
        match unless_rejected(doubts::effect_of(self.cx, &self.update, &self.seat, action))?
            .flatten()
        {
            Some(choice) => self.asking.add(Some(doubt.why(&order.text)), vec![choice]),
            None => self.answer(guess.hint()),
        }
        Ok(())
    }

    fn guess_turn(&mut self, order: &GameOrder, text: &str, guess: &Guess) -> CommandResult<()> {
        let game = &self.update.game;
        if game.actor() == Some(!self.seat.side) {
            self.answer(Hint::NotYourTurn {
                meant: excerpt(text),
                has_played: game.has_played(self.seat.side),
            });
            return Ok(());
        }
        let (turns, why) = self.judge(order).guessed(text);
        if turns.is_empty() || turn::check_due(&self.update, &self.seat).is_err() {
            self.answer(guess.hint());
        } else {
            let why = why.unwrap_or_else(|| Doubt::NearMiss(guess.clone()).why(text));
            self.ask_for_turn(order, why, &turns);
        }
        Ok(())
    }

    /// Words go alone, or with a turn that was played, unless anything in the mail was in doubt.
    fn chat(&mut self, order: &GameOrder, words: &Words) -> CommandResult<()> {
        let is_wanted = (order.is_chosen || self.is_chatty()) && self.update.game.house().is_none();
        let is_clear = self.turn != TurnFate::Rejected && self.asking.choices.is_empty();
        if self.turn == TurnFate::AskedBack {
            self.words = Some(order.into());
        } else if is_wanted && is_clear && !words.lines.is_empty() {
            if let Some(doubt) = doubt_at(Stake::Words, &order.doubts) {
                self.asking.add_order(order.into(), &doubt);
                return Ok(());
            }
            let chat = Chat { text: words.lines.join(" "), is_partial: words.is_partial };
            self.act(Action::Say(chat.text.clone()))?;
            self.answer(Answer::PassedOn { chat });
        }
        Ok(())
    }

    fn finish(self) -> Result<Vec<Draft>> {
        let Run {
            cx, reply, mut update, seat: Seat { side, .. }, turn, mut asking, rematch, ..
        } = self;
        update.play_prepared_turns(cx.now);
        let plans = self.lists_plans.then(|| plans::list(&update, side)).flatten();
        let has_played = update.has_played(side);
        let (game, answers) = (&mut update.game, &mut update.answers[side]);
        answers.extend(plans);
        if self.offers_chat && turn == TurnFate::AskedBack {
            asking.offer_chat(self.words);
        }
        if game.ending.is_some() && turn != TurnFate::NotSent {
            asking.choices.retain(|choice| choice.effect == Effect::PassToOpponent);
        }
        let asked = asking.finish(
            cx,
            (&game.players[side].address, reply),
            Some(game.id),
            game.clock.is_timed(),
        );
        let asks = asked.map(|(answer, asks)| {
            answers.push(questions::with_board(answer, &asks.question, game));
            asks
        });
        if answers.is_empty() && rematch.is_empty() && !has_played {
            answers.push(Answer::Board);
        }
        let revision = game.revision;
        let is_first_rejection = turn == TurnFate::Rejected
            && game.pending[side].rejected_at.replace(revision) != Some(revision);
        let mut drafts = update.commit_asking(cx, side, asks)?;
        for draft in &mut drafts {
            draft.is_exempt |= is_first_rejection && draft.body.kind() == MailKind::Rejected;
        }
        drafts.extend(rematch);
        Ok(drafts)
    }
}
