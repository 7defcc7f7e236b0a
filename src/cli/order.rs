//! `decide`, `ban` and `unban`.

use std::io::{self, Write};

use jiff::Timestamp;

use super::failure::Failure;
use super::global::Global;
use super::run::print_mails;
use crate::model::{Address, GameId, Verdict, verdict};
use crate::store::club::players;

#[derive(clap::Subcommand)]
pub enum OperatorCommand {
    /// End a running game, and tell its players
    Decide {
        /// The game's number
        #[arg(value_parser = game_number)]
        game: GameId,
        /// 1-0, 0-1, 1/2-1/2, or void for no result
        #[arg(value_parser = |text: &str| verdict(text).ok_or("a decision is 1-0, 0-1, 1/2-1/2 or void"))]
        result: Verdict,
    },
    /// Ignore an address and send it nothing; its clocks run on
    Ban {
        /// The address; without one, the bans are listed
        address: Option<Address>,
    },
    /// Lift a ban
    Unban {
        /// The banned address
        address: Address,
    },
}

impl OperatorCommand {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let mut office = global.open_office()?;
        let done = match self {
            OperatorCommand::Decide { game, result } => {
                let mails = office.decide(game, result, Timestamp::now())?;
                let missing = || Failure::Failed(format!("there is no running game #{}", game.0));
                print_mails(&mails.ok_or_else(missing)?)?;
                format!("Game #{} is over.", game.0)
            }
            OperatorCommand::Ban { address: Some(address) }
                if office.ban(&address, Timestamp::now())? =>
            {
                format!("{address} is banned.")
            }
            OperatorCommand::Ban { address: Some(address) } => {
                format!("{address} was banned already.")
            }
            OperatorCommand::Ban { address: None } => {
                let banned = players::banned(office.database())?;
                return Ok(banned
                    .iter()
                    .try_for_each(|address| writeln!(io::stdout(), "{address}"))?);
            }
            OperatorCommand::Unban { address } if office.unban(&address, Timestamp::now())? => {
                format!("{address} may write again.")
            }
            OperatorCommand::Unban { address } => {
                return Err(Failure::Failed(format!("{address} is not banned")));
            }
        };
        Ok(writeln!(io::stdout(), "{done}")?)
    }
}

fn game_number(text: &str) -> Result<GameId, std::num::ParseIntError> {
    text.trim_start_matches('#').parse().map(GameId)
}
