//! How the club treats a command. Each family gives its own beside their words.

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

pub const GENERAL: Properties = Properties {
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
pub const PUBLIC: Properties = Properties { need: Need::Nothing, ..GENERAL };
pub const PUBLIC_LIST: Properties = Properties { phase: Phase::AfterGames, ..PUBLIC };
pub const ANY_KEY: Properties = Properties { need: Need::AnyKey, ..GENERAL };
pub const AFTER_GAMES: Properties = Properties { phase: Phase::AfterGames, ..ANY_KEY };
pub const ACT: Properties =
    Properties { need: Need::KeyOfItsGame, phase: Phase::AfterTurn, ..GENERAL };
pub const ANSWER: Properties = Properties { phase: Phase::BeforeTurn, ..ACT };
pub const LOOK: Properties = Properties { need: Need::AnyKey, only_looks: true, ..ACT };
