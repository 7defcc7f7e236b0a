//! The tags that say how a game is played, and from where.

use super::{BadPgn, Mend, Tags};
use crate::notation::{BadFen, FenError, read_fen, read_stale_fen, write_fen};
use crate::rules::{Game, Impossible, RuleSet, RuleSetError, State};

/// What servers and programs call the two games that they know, without spaces or signs. FICS gives its speeds.
const ORTHODOX: [&str; 9] = [
    "",
    "standard",
    "normal",
    "orthodox",
    "fromposition",
    "classical",
    "blitz",
    "lightning",
    "untimed",
];
const CHESS960: [&str; 7] =
    ["chess960", "fischerandom", "fischerrandom", "wildfr", "wild22", "w22", "frc"];

pub fn variant(tags: &Tags) -> Result<RuleSet, RuleSetError> {
    let name = tags.get("Variant").unwrap_or_default();
    let letters = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    if ORTHODOX.contains(&letters.as_str()) {
        return Ok(RuleSet::default());
    }
    let is_shuffled = CHESS960.contains(&letters.trim_end_matches("chess"));
    if is_shuffled { "chess960" } else { name }.parse()
}

/// The game before its first turn, and what had to be mended in its FEN.
pub fn opening(tags: &Tags) -> Result<(Game, Vec<Mend>), BadPgn> {
    let rules = variant(tags)?;
    let Some(fen) = tags.get("FEN").filter(|fen| !fen.is_empty()) else {
        return Ok((Game::new(&rules), Vec::new()));
    };
    let mut mends = Vec::new();
    let (game, missing) = match read_stale_fen(&rules, fen) {
        Err(FenError(BadFen::Impossible { cause: Impossible::EnPassant { square }, .. })) => {
            mends.push(Mend::StaleEnPassant);
            read_stale_fen(&rules, &fen.replace(&format!(" {square}"), " -"))?
        }
        other => other?,
    };
    if missing.is_some() {
        let shuffled =
            read_fen(&"chess960".parse()?, fen).ok().filter(|_| rules == RuleSet::default());
        if let Some(game) = shuffled.filter(|game| game.start_number().is_some()) {
            return Ok((game, vec![Mend::Untagged960]));
        }
        mends.push(Mend::StaleCastling);
    }
    Ok((game, mends))
}

fn is_chess960(rules: &RuleSet) -> bool {
    rules.to_string() == "chess 960"
}

/// Whether other programs know the game, so that its moves are standard PGN.
pub fn is_standard(rules: &RuleSet) -> bool {
    *rules == RuleSet::default() || is_chess960(rules)
}

/// Sets the tags that say how the game is played and from where.
pub fn describe_start(tags: &mut Tags, game: &Game) {
    ["Variant", "SetUp", "FEN"].into_iter().for_each(|name| tags.remove(name));
    let rules = game.rules();
    if is_chess960(rules) {
        tags.set("Variant", "Chess960");
    } else if rules.clone().newest() != RuleSet::default() {
        tags.set("Variant", &rules.to_string());
    }
    if rules.pieces().is_shuffled || *game.start() != State::start(rules) {
        tags.set("SetUp", "1");
        tags.set("FEN", &write_fen(&game.rewound(0)));
    }
}
