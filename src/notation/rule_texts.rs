//! Which texts of `templates/en/rules` describe a rule set. `phrases/games.txt` puts them together.

use std::collections::BTreeMap;

use minijinja::context;
use serde::Serialize;

use super::advice::model_opening;
use super::{Fact, Language, MoveDiagram, play_score, write_score};
use crate::phrases::{Templates, clipped};
use crate::rules::{Army, Color, Condition, Game, Kind, Power, RuleSet, StartNumber, State, Tweak};

/// A title also stands in subjects and lists.
const LONGEST_INVENTION: usize = 60;
/// In this start of Chess960 a king can castle at once.
const SHUFFLED_EXAMPLE: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/games", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RuleText {
    Title(Box<Described>),
    Line(Box<Described>),
    Summary(Box<Explained>),
    Lesson(Box<Explained>),
    Pieces(Box<Explained>),
    OptionLine { option: &'static str },
}

/// A rule set, by the names of its files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Described {
    game: &'static str,
    /// Those in force, but for the armies.
    options: Vec<&'static str>,
    /// Each other army, with its side unless both have it.
    armies: Vec<(&'static str, Option<Color>)>,
    /// With one move a turn, an option gives the game its name.
    named_after: Option<&'static str>,
    is_first_turn_single: bool,
    /// Those on the second move that the game does not have by itself.
    conditions: Vec<&'static str>,
    /// All that is its own, in a few signs.
    invention: String,
}

/// The same, with what a player must be taught about its own pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Explained {
    #[serde(flatten)]
    described: Described,
    /// Each first rank that is no army's.
    first_ranks: Vec<(Color, String)>,
    new_pieces: Vec<NewPiece>,
    /// A score, where the game's own example does not fit.
    opening: Option<String>,
    /// Which start of Chess960 the example has.
    start: Option<Fact>,
    /// The club's name for it, and its description.
    called: Option<[String; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct NewPiece {
    kind: Kind,
    letter: char,
    /// In the club.
    called: Option<String>,
    /// A Doublebarrel has neither.
    betza: Option<String>,
    powers: Vec<Power>,
    diagram: Vec<String>,
    half_pawns: i32,
}

impl Explained {
    /// `worth` is in centipawns.
    fn new(rules: &RuleSet, worth: impl Fn(Kind) -> i32) -> Explained {
        let pieces = rules.pieces();
        let ranks = Color::BOTH.map(|color| Some((color, pieces.own_first_rank(color)?)));
        let is_new = |kind: &Kind| {
            kind.is_own() || kind.is_fairy() && ranks.iter().flatten().any(|it| it.1.contains(kind))
        };
        let explain = |kind: Kind| {
            let betza = pieces.movement(kind).map(|movement| &movement.betza);
            NewPiece {
                kind,
                letter: kind.letter(),
                called: None,
                betza: betza.map(ToString::to_string),
                powers: betza.map(|betza| betza.terms().to_vec()).unwrap_or_default(),
                diagram: MoveDiagram::of(pieces, kind).rows(kind.letter()),
                half_pawns: (worth(kind) + 25) / 50,
            }
        };
        let lettered =
            |(color, rank): (Color, [Kind; 8])| (color, String::from_iter(rank.map(Kind::letter)));
        Explained {
            described: rules.into(),
            first_ranks: ranks.into_iter().flatten().map(lettered).collect(),
            new_pieces: pieces.officers().filter(is_new).map(explain).collect(),
            opening: None,
            start: None,
            called: None,
        }
    }
}

impl RuleText {
    /// With what a club calls the game and its pieces.
    pub fn called(mut self, name: &str, about: &str, pieces: &BTreeMap<char, String>) -> RuleText {
        if let RuleText::Summary(text) | RuleText::Lesson(text) = &mut self {
            text.called = Some([name, about].map(str::to_owned));
            for piece in &mut text.new_pieces {
                piece.called = pieces.get(&piece.letter).cloned();
            }
        }
        self
    }

    /// For a page that has pictures of its own.
    pub fn without_diagrams(mut self) -> RuleText {
        if let RuleText::Summary(text) | RuleText::Lesson(text) | RuleText::Pieces(text) = &mut self
        {
            text.new_pieces.iter_mut().for_each(|piece| piece.diagram.clear());
        }
        self
    }
}

impl From<&RuleSet> for Described {
    fn from(rules: &RuleSet) -> Described {
        let options = rules.switches();
        let mut armies = match Color::BOTH.map(|color| rules.pieces().army(color).name()) {
            [white, black] if white == black => vec![(white, None)],
            [white, black] => vec![(white, Some(Color::White)), (black, Some(Color::Black))],
        };
        armies.retain(|&(army, _)| army != Army::Fide.name());
        let conditions: Vec<_> = rules.conditions().iter().map(Condition::name).collect();
        let own = rules.pieces().own().map(|(kind, betza)| format!("{}:{betza}", kind.letter()));
        let mut ranks = Color::BOTH
            .map(|color| String::from_iter(rules.pieces().first_rank(color).map(Kind::letter)))
            .to_vec();
        ranks.dedup();
        let has_rank =
            Color::BOTH.iter().any(|&color| rules.pieces().own_first_rank(color).is_some());
        let named = conditions.iter().map(|&name| name.to_owned());
        let parts: Vec<_> = named.chain(own).chain(has_rank.then(|| ranks.join("/"))).collect();
        Described {
            invention: clipped(&parts.join(", "), LONGEST_INVENTION),
            conditions,
            game: rules.family(),
            named_after: options
                .first()
                .copied()
                .filter(|_| rules.name() == RuleSet::default().name()),
            options,
            armies,
            is_first_turn_single: rules.allows(Tweak::Unbalanced) && !rules.has(Tweak::Unbalanced),
        }
    }
}

/// Like "Echo Chess (Remarkable Rookies for Black)".
pub fn title(rules: &RuleSet) -> RuleText {
    RuleText::Title(Box::new(rules.into()))
}

/// What a player must keep in mind at every turn.
pub fn one_line(rules: &RuleSet) -> RuleText {
    RuleText::Line(Box::new(rules.into()))
}

/// The rules in about five lines, a line for each option, and each new piece with its `worth` in centipawns.
pub fn summary(rules: &RuleSet, worth: impl Fn(Kind) -> i32) -> RuleText {
    RuleText::Summary(Explained::new(rules, worth).into())
}

/// Of the summary, only the new pieces.
pub fn new_pieces(rules: &RuleSet, worth: impl Fn(Kind) -> i32) -> RuleText {
    RuleText::Pieces(Explained::new(rules, worth).into())
}

/// The whole rules: an example, the game, its pieces and options, and last the rulings and the draws.
pub fn lesson(rules: &RuleSet, worth: impl Fn(Kind) -> i32) -> RuleText {
    let (example, own) = (example_game(rules), games_example(rules));
    let is_the_games = own.is_some() && options_example(rules).is_none();
    let opening = (!is_the_games).then(|| write_score(&example, Language::En));
    let start = example.start_number().map(|number| Fact::Numbered { number });
    RuleText::Lesson(Explained { opening, start, ..Explained::new(rules, worth) }.into())
}

/// The game that the lesson gives as its example.
pub fn example_game(rules: &RuleSet) -> Game {
    options_example(rules).or_else(|| games_example(rules)).unwrap_or_else(|| model_opening(rules))
}

fn games_example(rules: &RuleSet) -> Option<Game> {
    written_example(rules.name(), Game::new(rules))
}

/// An option's example is written for the first game that takes it.
fn options_example(rules: &RuleSet) -> Option<Game> {
    let Described { options, armies, .. } = rules.into();
    let is_its_game = |option: &&str| {
        let tweak = Tweak::ALL.into_iter().find(|tweak| tweak.name() == *option);
        let first = RuleSet::games().find(|game| tweak.is_none_or(|tweak| game.allows(tweak)));
        first.is_some_and(|game| game.name() == rules.name())
    };
    let start = || match rules.pieces().is_shuffled {
        true => State::shuffled(rules, StartNumber::by_lot(SHUFFLED_EXAMPLE)).into(),
        false => Game::new(rules),
    };
    let names = armies.into_iter().map(|(army, _)| army).chain(options);
    names.filter(is_its_game).find_map(|option| written_example(option, start()))
}

/// The example of a game's or an option's texts, if these rules allow it. It would not show an invention.
fn written_example(name: &str, mut game: Game) -> Option<Game> {
    let name = Some(format!("{name}/example")).filter(|_| !game.rules().is_invented())?;
    let score = Templates::built_in().fill(&name, context! {}).ok()?;
    play_score(&mut game, &score, Language::En).ok().map(|()| game)
}

/// The games and the options as they are typed in a challenge, each with a line about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Catalogue {
    pub games: Vec<(String, RuleText)>,
    pub options: Vec<(String, RuleText)>,
}

pub fn catalogue() -> Catalogue {
    let tweaks = Tweak::ALL.map(Tweak::name).map(|name| (name.into(), name));
    let armies = Army::ALL[1..].iter().map(|army| (format!("white={}", army.name()), army.name()));
    let pieces = RuleSet::PIECE_OPTIONS.map(|name| (name.into(), name));
    let options = tweaks.into_iter().chain(armies).chain(pieces);
    Catalogue {
        games: RuleSet::games().map(|game| (game.name().into(), one_line(&game))).collect(),
        options: options.map(|(typed, option)| (typed, RuleText::OptionLine { option })).collect(),
    }
}
