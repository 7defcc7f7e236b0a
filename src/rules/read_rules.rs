//! From the text of a rule set to its value. Only a piece's Betza text is case-sensitive.
//!
//! ```
//! use doublepost::RuleSet;
//!
//! let rules: RuleSet = "Marseillais white=rjbqkbjr piece=j:NN second=same-piece".parse()?;
//! assert_eq!(rules.to_string(), "bennekom piece=J:NN white=RJBQKBJR");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::str::FromStr;

use super::bad_rules::{BadInvention, BadRules};
use super::pieces::FirstRank;
use super::{Army, Color, Condition, File, Kind, Pieces, RuleSet, RuleSetError, Tweak};
use crate::phrases::clipped;

type Result<T = ()> = std::result::Result<T, RuleSetError>;

impl FromStr for RuleSet {
    type Err = RuleSetError;

    fn from_str(text: &str) -> Result<RuleSet> {
        let words = text.split_whitespace().map(|word| word.trim_end_matches(','));
        let words: Vec<&str> = words.collect();
        let (mut rules, options) = named_game(&words)?;
        let mut sides = [None; 2];
        for &option in options {
            let (key, value) = option.split_once('=').unwrap_or(("", option));
            match key.to_lowercase().as_str() {
                key @ ("white" | "black") => {
                    if sides[usize::from(key == "black")].replace((option, value)).is_some() {
                        return Err(BadRules::ArmyGivenTwice { key: key.into() }.into());
                    }
                }
                "piece" => add_piece(&mut rules.pieces, option, value)?,
                "second" => value.split(',').try_for_each(|name| rules.add_condition(name))?,
                _ => rules.add_switch(&option.to_lowercase())?,
            }
        }
        // Last, since a first rank may use a piece that is defined after it.
        for (color, given) in Color::BOTH.into_iter().zip(sides) {
            given.map_or(Ok(()), |(option, value)| {
                set_side(&mut rules.pieces, color, option, value)
            })?;
        }
        check_pieces(&rules.pieces)?;
        Ok(rules.under_its_name())
    }
}

/// The game that the words begin with, and the rest. `two fisted` and `liar's` spell a name too.
fn named_game<'w>(words: &'w [&'w str]) -> Result<(RuleSet, &'w [&'w str])> {
    let letters = |text: &str| text.to_lowercase().replace(['-', '\'', '’'], "");
    let openings: Vec<_> =
        (1..=words.len().min(4)).map(|n| letters(&words[..n].concat())).collect();
    let length = |name| openings.iter().position(|it| *it == letters(name)).map(|at| at + 1);
    let spelt = RuleSet::games().filter_map(|game| Some((length(game.name())?, game)));
    if let Some((count, game)) = spelt.max_by_key(|&(count, _)| count) {
        return Ok((game, &words[count..]));
    }
    let first = words.first().map(|word| word.to_lowercase()).unwrap_or_default();
    let key = first.split_once('=').map(|(key, _)| key);
    if let Some(count) = length("doublebarrel") {
        let mut rules = RuleSet::default();
        rules.pieces.doublebarrel = true;
        Ok((rules, &words[count..]))
    } else if is_960(&first) || key == Some("piece") {
        Ok((RuleSet::default(), words))
    } else {
        let names = RuleSet::games().map(|game| game.name()).chain(["chess960", "doublebarrel"]);
        Err(BadRules::UnknownGame { word: shortened(&first), choices: names.collect() }.into())
    }
}

fn is_960(word: &str) -> bool {
    ["960", "chess960", "fischerandom", "fischerrandom"].contains(&word)
}

impl RuleSet {
    fn add_switch(&mut self, option: &str) -> Result {
        match Tweak::ALL.into_iter().find(|tweak| tweak.name() == option) {
            Some(tweak) if self.allows(tweak) => self.options.tweaks[tweak as usize] = true,
            Some(tweak) => return Err(self.misfit(tweak.name(), |game| game.allows(tweak))),
            None if is_960(option) => self.pieces.is_shuffled = true,
            None if option == "doublebarrel" => self.pieces.doublebarrel = true,
            None if option == "scorpions" => self.pieces.scorpions = true,
            // The title of most games ends in "Chess".
            None if option == "chess" || option.is_empty() => {}
            // A space after a comma has cut it from its `second=`.
            None if option.split(',').all(|name| Condition::named(name).is_some()) => {
                option.split(',').try_for_each(|name| self.add_condition(name))?;
            }
            None => {
                let tweaks = self.turn_rule.tweaks.iter().map(|tweak| tweak.name());
                let second = self.takes_conditions().then_some("second=CONDITION");
                let pieces = ["white=ARMY", "black=ARMY", "piece=LETTER:MOVES"];
                let choices =
                    tweaks.chain(second).chain(pieces).chain(Self::PIECE_OPTIONS).collect();
                let word = shortened(option);
                return Err(BadRules::UnknownOption { word, game: self.name(), choices }.into());
            }
        }
        Ok(())
    }

    fn add_condition(&mut self, name: &str) -> Result {
        if !self.takes_conditions() {
            return Err(self.misfit("second=", RuleSet::takes_conditions));
        }
        let condition = Condition::named(&name.to_lowercase()).ok_or_else(|| {
            let choices = Condition::ALL.iter().map(|condition| condition.name()).collect();
            BadInvention::UnknownCondition { word: shortened(name), choices }
        })?;
        self.options.second = self.options.second.and(condition);
        match self.options.second.contradiction().map(|pair| pair.map(Condition::name)) {
            Some([one, other]) => Err(BadInvention::Contradiction { one, other }.into()),
            None => Ok(()),
        }
    }

    /// A sum of conditions that is a built-in game is that game.
    fn under_its_name(mut self) -> RuleSet {
        let is_it = |game: &RuleSet| game.options.second == self.options.second;
        if let Some(game) = RuleSet::games().filter(|_| !self.conditions().is_empty()).find(is_it) {
            self.turn_rule = game.turn_rule;
            self.options.tweaks[Tweak::CheckEndsTurn as usize] = self.allows(Tweak::CheckEndsTurn);
        }
        self
    }

    fn misfit(&self, option: &'static str, fits: impl Fn(&RuleSet) -> bool) -> RuleSetError {
        let games = RuleSet::games().filter(fits).map(|game| game.name()).collect();
        BadRules::Misfit { option, game: self.name(), games }.into()
    }
}

fn add_piece(pieces: &mut Pieces, option: &str, value: &str) -> Result {
    let option = shortened(option);
    let lettered = |(letter, text)| Some((Kind::own(str::parse(letter).ok()?)?, text));
    let Some((kind, text)) = value.split_once(':').and_then(lettered) else {
        return Err(BadInvention::BadPiece { option }.into());
    };
    if let Some(movement) = pieces.movement(kind) {
        let by = format!("piece={}:{}", kind.letter(), movement.betza);
        return Err(BadInvention::LetterTaken { letter: kind.letter(), by }.into());
    }
    if pieces.own().count() == Pieces::MOST_OWN {
        return Err(BadInvention::TooManyPieces { option, most: Pieces::MOST_OWN }.into());
    }
    pieces.define(kind, text.parse().map_err(|error| BadInvention::BadMoves { option, error })?);
    Ok(())
}

fn set_side(pieces: &mut Pieces, color: Color, option: &str, value: &str) -> Result {
    let army = Army::ALL.into_iter().find(|army| army.name().eq_ignore_ascii_case(value));
    if army.is_none() && value.chars().count() != File::NUM {
        let (word, choices) = (shortened(&value.to_lowercase()), Army::ALL.map(Army::name).into());
        return Err(BadRules::UnknownArmy { word, choices }.into());
    }
    // Nobody has said where another army's bishops start.
    if pieces.is_shuffled && army != Some(Army::Fide) {
        let option = army.map_or_else(|| shortened(option), |army| army.name().into());
        return Err(BadRules::NotWith960 { option }.into());
    }
    match army {
        Some(army) => pieces.armies[color as usize] = army,
        None => pieces.set_first_rank(color, first_rank(pieces, &shortened(option), value)?),
    }
    Ok(())
}

fn first_rank(pieces: &Pieces, option: &str, letters: &str) -> Result<FirstRank> {
    let mut rank = [Kind::King; File::NUM];
    for (file, letter) in File::ALL.into_iter().zip(letters.chars()) {
        let can_stand =
            |&kind: &Kind| kind != Kind::Pawn && (!kind.is_own() || pieces.include(kind));
        rank[file as usize] = pieces.kind_lettered(letter).filter(can_stand).ok_or_else(|| {
            let letter = shortened(&letter.to_uppercase().to_string());
            BadInvention::UnknownPiece { option: option.into(), letter, file: file.into() }
        })?;
    }
    match rank.iter().filter(|&&kind| kind == Kind::King).count() {
        1 => Ok(rank),
        count => Err(BadInvention::NotOneKing { option: option.into(), count }.into()),
    }
}

/// What only all of the options together can show.
fn check_pieces(pieces: &Pieces) -> Result {
    // Nobody has said where a Doublebarrel enters a shuffled rank.
    if pieces.is_shuffled && pieces.doublebarrel {
        return Err(BadRules::NotWith960 { option: "doublebarrel".into() }.into());
    }
    if !pieces.is_invented() {
        return Ok(());
    }
    let is_hidden = |kind: &Kind| pieces.kind_lettered(kind.letter()) != Some(*kind);
    if let Some(kind) = pieces.promotions().find(is_hidden) {
        let army = Army::ALL.into_iter().find(|army| army.officers().contains(&kind));
        let by = army.map_or("doublebarrel", Army::name).into();
        return Err(BadInvention::LetterTaken { letter: kind.letter(), by }.into());
    }
    // No king can start in check: a ride that crosses seven ranks meets a pawn on the second and on the seventh.
    Ok(())
}

fn shortened(word: &str) -> String {
    clipped(word, 42)
}
