//! How the club treats each command, in one table.

use super::club::ClubCommand;
use super::commands::{Account, Command, GameCommand, Lookup};

#[derive(Clone, Copy, Debug)]
pub struct Properties {
    pub need: Need,
    pub phase: Phase,
    /// It cannot be undone, whatever its game says. A turn, a draw or a takeback is weighed on the board.
    pub is_final: bool,
    /// A stranger who sends it becomes a member.
    pub enrols: bool,
    /// It is obeyed in a closed club too, whoever sends it.
    pub is_open_to_all: bool,
    /// It is asked about even at an address that said `stop`, as it may be their own way back, or out.
    pub passes_stop: bool,
    /// It changes nothing in its game.
    pub only_looks: bool,
    /// It is dropped when the turn in the same mail is rejected.
    pub hangs_on_turn: bool,
    pub outlasts_game: bool,
    pub fits_a_challenge: bool,
    /// Its writer may think that the rest of the mail goes to the opponent too.
    pub reaches_opponent: bool,
    /// The key of a link to a board proves it.
    pub fits_a_link: bool,
    /// Its writer counts on it to stop their clock.
    pub stops_clock: bool,
}

/// How much proof a command needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// Any key will do: it shows something only to the player's own address, or must be easy to say.
    AnyKey,
    KeyOfItsGame,
    FullProof,
    Confirmation,
}

/// The order in which a mail's commands are obeyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    BeforeGames,
    /// An offer is answered before the turn lets it lapse.
    BeforeTurn,
    Turn,
    AfterTurn,
    /// A list shows what the mail's turns did, and a turn does not end the leave that is asked beside it.
    AfterGames,
}

const GENERAL: Properties = Properties {
    need: Need::FullProof,
    phase: Phase::BeforeGames,
    is_final: false,
    enrols: true,
    is_open_to_all: false,
    passes_stop: false,
    only_looks: false,
    hangs_on_turn: false,
    outlasts_game: false,
    fits_a_challenge: false,
    reaches_opponent: false,
    fits_a_link: false,
    stops_clock: false,
};
const PUBLIC: Properties = Properties { need: Need::Nothing, ..GENERAL };
const ANY_KEY: Properties = Properties { need: Need::AnyKey, ..GENERAL };
const AFTER_GAMES: Properties = Properties { phase: Phase::AfterGames, ..ANY_KEY };
const ACT: Properties = Properties { need: Need::KeyOfItsGame, phase: Phase::AfterTurn, ..GENERAL };
const ANSWER: Properties = Properties { phase: Phase::BeforeTurn, ..ACT };
const LOOK: Properties = Properties { need: Need::AnyKey, only_looks: true, ..ACT };

impl Command {
    pub fn properties(&self) -> Properties {
        match self {
            Command::Learn(_) | Command::Faulty(_) => PUBLIC,
            // It brings its own proof.
            Command::Confirm => Properties { is_open_to_all: true, ..PUBLIC },
            Command::No | Command::Choose(_) | Command::Ask(_) => {
                Properties { enrols: false, is_open_to_all: true, ..ANY_KEY }
            }
            Command::Lookup(Lookup::Search(filter) | Lookup::PgnOfSearch(filter))
                if filter.names_me() =>
            {
                AFTER_GAMES
            }
            Command::Lookup(_) => Properties { phase: Phase::AfterGames, ..PUBLIC },
            Command::Games | Command::Challenges | Command::Notes | Command::Review(_) => {
                AFTER_GAMES
            }
            Command::Challenge(_) => GENERAL,
            Command::Club(command) => match command {
                ClubCommand::Events | ClubCommand::Standings(_) => {
                    Properties { phase: Phase::AfterGames, ..PUBLIC }
                }
                ClubCommand::Join(_) => GENERAL,
                ClubCommand::Withdraw(_) | ClubCommand::Challenge(..) => {
                    Properties { is_final: true, ..GENERAL }
                }
                ClubCommand::Report(_) => AFTER_GAMES,
            },
            Command::ForgetMe => Properties {
                need: Need::Confirmation,
                is_open_to_all: true,
                passes_stop: true,
                ..GENERAL
            },
            Command::Account(command) => match command {
                Account::Set(_) | Account::Unblock(_) => GENERAL,
                Account::Block(_) => Properties { enrols: false, ..GENERAL },
                Account::Move(_) => Properties { need: Need::Confirmation, ..GENERAL },
                Account::Settings => ANY_KEY,
                Account::Leave(_) | Account::BookLeave { .. } => {
                    Properties { is_final: true, stops_clock: true, ..AFTER_GAMES }
                }
                Account::Back => AFTER_GAMES,
                Account::Stop => {
                    Properties { is_final: true, enrols: false, is_open_to_all: true, ..ANY_KEY }
                }
                Account::Start => Properties { passes_stop: true, ..GENERAL },
            },
            Command::Game(command) => command.properties(),
        }
    }
}

impl GameCommand {
    pub fn properties(&self) -> Properties {
        use GameCommand::{
            Abort, Accept, Agree, Ask, Board, Cancel, Chat, ClaimWin, ClearNotes, ClearPlans,
            Decline, Draw, Drop, Give, Hint, Moves, Note, Nudge, Plan, Plans, Preview, Rematch,
            Resign, Rules, Say, StartChat, StoredTurn, Takeback, Turn,
        };
        match self {
            Turn(..) | StoredTurn(_) => Properties {
                phase: Phase::Turn,
                reaches_opponent: true,
                fits_a_link: true,
                stops_clock: true,
                ..ACT
            },
            Ask(_) | Drop => Properties { enrols: false, outlasts_game: true, ..LOOK },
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
            Rematch | Note(_) | ClearNotes => Properties { outlasts_game: true, ..ACT },
            Resign | Abort | ClaimWin | Give(_) => Properties { is_final: true, ..ACT },
            StartChat => Properties { outlasts_game: true, ..ANSWER },
            Takeback | Nudge | ClearPlans => ACT,
        }
    }
}
