//! The mail that a tried line makes. A turn always travels by mail.

use minijinja::{Value, context};

use crate::model::{GameView, ReplyKey};
use crate::notation::{self, Language, TurnSource};
use crate::rules::{Game, State, Turn};
use crate::web::line::Line;
use crate::web::page::Page;

/// A mail program may break a longer line, and the rest of a plan would then look like a turn.
const LONGEST_LINE: usize = 70;

pub struct Sender<'a> {
    pub game: &'a GameView,
    pub language: Language,
    pub key: &'a ReplyKey,
    /// The link's mail showed other games too.
    pub needs_number: bool,
}

impl Sender<'_> {
    /// The turn alone and the turn with its plan, as far as the line has them.
    pub fn mails(&self, page: &Page, line: &Line) -> Vec<Value> {
        let (address, has_key) = (&page.settings.address, page.settings.plus_addressing);
        let to = self.key.behind(address).filter(|_| has_key).unwrap_or_else(|| address.clone());
        let number = if self.needs_number || !has_key {
            format!("{} ", self.game.id)
        } else {
            String::new()
        };
        let mut turns = line.turns();
        let turn = self
            .game
            .your_turn()
            .then(|| turns.next())
            .flatten()
            .map(|(before, turn)| self.turn(before, turn, has_key));
        let plan = self.plan(turns, LONGEST_LINE - number.len());
        let mail = |kind: &str, lines: Vec<&String>| {
            let lines: Vec<String> =
                lines.into_iter().map(|line| format!("{number}{line}")).collect();
            let link = to.mailto(&format!("Re: {}", self.game.id), &lines.join("\r\n"));
            context! { kind, link, to => to.as_str(), text => lines.join("\n") }
        };
        let with_plan = plan.as_ref().map(|plan| {
            mail(if turn.is_some() { "both" } else { "plan" }, turn.iter().chain([plan]).collect())
        });
        turn.as_ref().map(|turn| mail("turn", vec![turn])).into_iter().chain(with_plan).collect()
    }

    fn spelt(&self, before: &State, turn: &Turn) -> String {
        notation::write_each_step(before, turn.steps(), self.language).concat()
    }

    /// With no key, only its number ties the turn to this board.
    fn turn(&self, before: &State, turn: &Turn, has_key: bool) -> String {
        let text = self.spelt(before, turn);
        // `Bxc3` may be asked back, and `accept` is a command too.
        let is_clear = text != "accept"
            && notation::read_turn(
                &Game::from(before.clone()),
                &text,
                self.language,
                TurnSource::Mail,
            )
            .is_ok();
        let number = if has_key { String::new() } else { format!("{}. ", before.move_number()) };
        format!("{}{number}{text}", if is_clear { "" } else { "play " })
    }

    fn plan<'t>(
        &self,
        mut turns: impl Iterator<Item = (&'t State, &'t Turn)>,
        most: usize,
    ) -> Option<String> {
        let (you, mut plan) = (self.game.you.color(), String::new());
        while let (Some(theirs), Some(yours)) = (turns.next(), turns.next())
            && theirs.0.actor() != you
            && yours.0.actor() == you
        {
            let pair = format!(
                " if {} then {}",
                self.spelt(theirs.0, theirs.1),
                self.spelt(yours.0, yours.1)
            );
            if !plan.is_empty() && plan.len() + pair.len() > most {
                break;
            }
            plan += &pair;
        }
        plan.strip_prefix(' ').map(str::to_owned)
    }
}
