//! The mails that a board makes. A turn always travels by mail.

use minijinja::{Value, context};

use crate::model::{Address, GameView, Offer, ReplyKey};
use crate::notation::{self, TurnSource};
use crate::rules::{Game, State, Turn};
use crate::web::line::TriedLine;
use crate::web::page::PageContext;
use crate::web::spelling::Spelling;

/// A mail program may break a longer line, and the rest of a plan would then look like a turn.
const LONGEST_LINE: usize = 70;

pub struct Envelope<'a> {
    game: &'a GameView,
    spelling: Spelling<'a>,
    to: Address,
    has_key: bool,
    /// Stands before each line.
    number: String,
}

impl<'a> Envelope<'a> {
    /// `is_one_of_several` if the link's mail showed other games too. A mail without a key is asked to be confirmed.
    pub fn new(
        page: &'a PageContext,
        game: &'a GameView,
        key: Option<&ReplyKey>,
        is_one_of_several: bool,
    ) -> Self {
        let address = &page.settings.address;
        let keyed =
            key.filter(|_| page.settings.plus_addressing).and_then(|key| key.behind(address));
        let has_key = keyed.is_some();
        Envelope {
            game,
            spelling: page.spelling(),
            to: keyed.unwrap_or_else(|| address.clone()),
            has_key,
            number: if has_key && !is_one_of_several {
                String::new()
            } else {
                format!("{} ", game.id)
            },
        }
    }

    /// The links that accept and decline an offer.
    pub fn answers(&self, offer: Offer) -> Vec<Value> {
        offer.answers().map(|line| self.mail(&[line])).into()
    }

    /// The mail with the turn alone and that with its plan, as far as the line has them.
    pub fn sending(&self, line: &TriedLine) -> Value {
        let mut tried = line.turns().peekable();
        let turn = tried.next_if(|_| self.game.your_turn());
        let goes_on = tried.peek().is_some() || !line.steps.is_empty();
        let text = turn.map(|(before, turn)| self.turn(before, turn));
        let answers = self.answers_in(tried);
        let fitting = self.fitting(&answers);
        let plan = answers[..fitting].join(" ");
        let lines = Vec::from_iter(text.as_deref().into_iter().chain([plan.as_str()]));
        context! {
            to => self.to.as_str(),
            turn => text.as_ref().map(|text| self.mail(&[text])),
            shown => turn.map(|(before, turn)| self.spelling.native(&self.spelt(before, turn))),
            plan => (fitting > 0).then(|| self.mail(&lines)),
            goes_on,
            fitting,
            answers => answers.len(),
        }
    }

    fn mail(&self, lines: &[&str]) -> Value {
        let lines: Vec<String> =
            lines.iter().map(|line| format!("{}{line}", self.number)).collect();
        let link = self.to.mailto(&format!("Re: {}", self.game.id), &lines.join("\r\n"));
        context! { link, text => lines.join("\n") }
    }

    fn spelt(&self, before: &State, turn: &Turn) -> String {
        notation::write_own_turn(&Game::from(before.clone()), turn, self.spelling.letters)
    }

    /// With no key, only its number ties the turn to this board.
    fn turn(&self, before: &State, turn: &Turn) -> String {
        let (text, board) = (self.spelt(before, turn), Game::from(before.clone()));
        // `Bxc3` may be asked back, and `accept` is a command too.
        let is_clear = text != "accept"
            && notation::read_turn(&board, &text, self.spelling.letters, TurnSource::Mail).is_ok();
        let number =
            if self.has_key { String::new() } else { format!("{}. ", before.move_number()) };
        format!("{}{number}{text}", if is_clear { "" } else { "play " })
    }

    /// Each turn of the opponent with its answer, as a plan has them.
    fn answers_in<'t>(
        &self,
        mut turns: impl Iterator<Item = (&'t State, &'t Turn)>,
    ) -> Vec<String> {
        let mut answers = Vec::new();
        while let (Some(theirs), Some(yours)) = (turns.next(), turns.next()) {
            let public = Turn::new(theirs.1.steps());
            let (theirs, yours) = (self.spelt(theirs.0, &public), self.spelt(yours.0, yours.1));
            answers.push(format!("if {theirs} then {yours}"));
        }
        answers
    }

    /// How many of them fit on one line. The first always goes.
    fn fitting(&self, answers: &[String]) -> usize {
        let mut length = self.number.len();
        let fits = |answer: &&String| {
            length += answer.len() + 1;
            length <= LONGEST_LINE + 1
        };
        answers.iter().take_while(fits).count().max(answers.len().min(1))
    }
}
