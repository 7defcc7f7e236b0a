//! Commands that speak against ending a game, where they stand in one letter with a command that would.

use super::doubt::Doubt;
use super::surroundings::has_second_thoughts;
use crate::command::grammar::account::AccountCommand;
use crate::command::grammar::club::ClubCommand;
use crate::command::grammar::command::Command;
use crate::command::grammar::game::GameCommand;
use crate::command::grammar::learn::Learn;
use crate::command::order::Order;
use crate::command::speech::Speech;

#[derive(Clone, Copy, PartialEq, Eq)]
enum WayOut {
    Resignation,
    Abort,
    Claim,
    Draw,
    /// `stop` and `withdraw` go well with any of the others.
    Leaving,
}

impl Order {
    /// `no`, `decline` or `takeback` beside an ending, or another ending of the same game.
    pub fn contradicts(&self, other: &Order) -> bool {
        let Some(ending) = other.ending().filter(|_| self.may_share_game(other)) else {
            return false;
        };
        match (&self.command, self.ending()) {
            (Command::No | Command::Learn(Learn::HelpOn(_)), _) => true,
            (Command::Game(GameCommand::Decline(_) | GameCommand::Cancel), _) => true,
            // "Takeback", and under it "accept".
            (Command::Game(GameCommand::Takeback), _) => {
                !matches!(other.command, Command::Game(GameCommand::Accept(_)))
            }
            (_, Some(own)) => own != ending && ![own, ending].contains(&WayOut::Leaving),
            (_, None) => false,
        }
    }

    fn message(&self) -> Option<&str> {
        match &self.command {
            Command::Game(GameCommand::Say(words)) => Some(words),
            _ => None,
        }
    }

    pub fn ends_like(&self, other: &Order) -> bool {
        self.ending().is_some() && self.ending() == other.ending() && self.may_share_game(other)
    }

    fn may_share_game(&self, other: &Order) -> bool {
        self.game.zip(other.game).is_none_or(|(own, other)| own == other)
    }

    /// How it may end a game. Whether it would, only the game can say.
    fn ending(&self) -> Option<WayOut> {
        Some(match self.command {
            Command::Game(GameCommand::Resign) => WayOut::Resignation,
            Command::Game(GameCommand::Abort) => WayOut::Abort,
            Command::Game(GameCommand::ClaimWin) => WayOut::Claim,
            Command::Game(GameCommand::Draw | GameCommand::Accept(_)) => WayOut::Draw,
            Command::Account(AccountCommand::Stop) | Command::Club(ClubCommand::Withdraw(_)) => {
                WayOut::Leaving
            }
            _ => return None,
        })
    }
}

/// Doubts the endings that another order speaks against.
pub fn cast_doubts(orders: &mut [Order], speech: Speech) {
    let messages = || orders.iter().filter_map(Order::message);
    // "say just kidding".
    let takes_it_back = messages().any(|words| has_second_thoughts(words, speech));
    // Above "say no way", `draw` only names the offer.
    let refuses = messages().any(|words| words.split(' ').take(1).any(|word| speech.objects(word)));
    let is_contradicted = |ending: &Order| {
        takes_it_back && ending.ending().is_some()
            || refuses && ending.command == Command::Game(GameCommand::Draw)
            || orders.iter().any(|order| order.contradicts(ending))
    };
    let places: Vec<usize> = (0..orders.len()).filter(|&at| is_contradicted(&orders[at])).collect();
    places.into_iter().for_each(|at| orders[at].doubts.add(Doubt::Contradicted));
}
