//! A form whose fields add up to the text of a rule set.

use minijinja::{Value, context};
use serde::Serialize;

use super::{diagrams, rules};
use crate::notation::{self, RuleText};
use crate::notice::teaching;
use crate::rules::{Army, Color, Condition, Game, Kind, Pieces, RuleSet, Tweak};
use crate::web::board::BoardView;
use crate::web::error::Result;
use crate::web::page::{Fields, PageContext, value};
use crate::web::route::Route;

const FIRST_GAME: &str = "marseillais";
/// In place of an army's name. Black may also have none, and then has what White has.
const OWN_RANK: &str = "own";
/// Those that no built-in piece has come first.
const LETTERS: &str = "JMTVXYZACDEFGHILOSUW";
/// More than any field may hold, so that too much is refused and not cut.
const LONGEST_FIELD: usize = 40;

/// What the form holds. It may well be no game yet.
struct Sketch {
    game: RuleSet,
    /// The options and conditions that are ticked.
    ticked: Vec<&'static str>,
    sides: [SideFields; 2],
    /// Letter and moves. A row without moves is no piece.
    pieces: Vec<(char, String)>,
}

#[derive(Serialize)]
struct SideFields {
    color: Color,
    army: String,
    rank: String,
}

fn key(color: Color) -> String {
    color.to_string().to_lowercase()
}

fn switches(game: &RuleSet) -> impl Iterator<Item = &'static str> {
    let tweaks = Tweak::ALL.into_iter().filter(|&tweak| game.allows(tweak));
    tweaks.map(Tweak::name).chain(RuleSet::PIECE_OPTIONS)
}

fn conditions(game: &RuleSet) -> impl Iterator<Item = &'static str> {
    Condition::ALL.iter().filter(|_| game.takes_conditions()).map(|condition| condition.name())
}

fn plain_game(name: &str) -> Option<RuleSet> {
    RuleSet::games().find(|game| game.name() == name)
}

impl Sketch {
    fn of_rules(rules: &RuleSet) -> Sketch {
        let pieces = rules.pieces();
        let mut sides = Color::BOTH.map(|color| SideFields {
            color,
            army: pieces
                .own_first_rank(color)
                .map_or(pieces.army(color).name(), |_| OWN_RANK)
                .into(),
            rank: String::from_iter(pieces.first_rank(color).map(Kind::letter)),
        });
        if (&sides[0].army, &sides[0].rank) == (&sides[1].army, &sides[1].rank) {
            sides[1].army.clear();
        }
        Sketch {
            game: plain_game(rules.name()).unwrap_or_default(),
            ticked: rules
                .conditions()
                .iter()
                .map(Condition::name)
                .chain(rules.switches())
                .collect(),
            sides,
            pieces: pieces.own().map(|(kind, betza)| (kind.letter(), betza.to_string())).collect(),
        }
    }

    fn of_form(game: RuleSet, form: &Fields) -> Sketch {
        // A space would begin another option.
        let word = |name: &str| -> String {
            form.get(name).chars().filter(|c| !c.is_whitespace()).take(LONGEST_FIELD).collect()
        };
        let row = |number| {
            let letter = word(&format!("letter{number}")).parse().ok()?;
            LETTERS.contains(letter).then(|| (letter, word(&format!("moves{number}"))))
        };
        let side = |color| SideFields {
            color,
            army: word(&key(color)),
            rank: word(&format!("{}-rank", key(color))),
        };
        let ticked = switches(&game).chain(conditions(&game)).filter(|it| !form.get(it).is_empty());
        Sketch {
            ticked: ticked.collect(),
            sides: Color::BOTH.map(side),
            pieces: (1..=Pieces::MOST_OWN).map_while(row).collect(),
            game,
        }
    }

    /// One empty row follows the last piece.
    fn make_room(&mut self) {
        while self.pieces.pop_if(|(_, moves)| moves.is_empty()).is_some() {}
        let free = LETTERS.chars().find(|&letter| self.pieces.iter().all(|it| it.0 != letter));
        let has_room = self.pieces.len() < Pieces::MOST_OWN;
        self.pieces.extend(free.filter(|_| has_room).map(|letter| (letter, String::new())));
    }

    fn text(&self) -> String {
        let mut words = vec![self.game.to_string()];
        words.extend(self.ticked.iter().map(|&name| name.to_owned()));
        let pieces = self.pieces.iter().filter(|(_, moves)| !moves.is_empty());
        words.extend(pieces.map(|(letter, moves)| format!("piece={letter}:{moves}")));
        for side in &self.sides {
            let like = if side.army.is_empty() { &self.sides[0] } else { side };
            if !like.army.is_empty() {
                let chosen = if like.army == OWN_RANK { &like.rank } else { &like.army };
                words.push(format!("{}={chosen}", key(side.color)));
            }
        }
        words.join(" ")
    }
}

pub fn page(page: &PageContext, query: &Fields) -> Result<String> {
    let mut sketch = match (plain_game(query.get("game")), query.get("rules")) {
        (Some(game), _) => Sketch::of_form(game, query),
        (None, "") => Sketch::of_rules(&rules::find(page, FIRST_GAME)?),
        (None, name) => Sketch::of_rules(&rules::find(page, name)?),
    };
    sketch.make_room();
    let rules = sketch.text().parse::<RuleSet>();
    let games = RuleSet::games().map(|game| (game.name(), notation::title(&game)));
    let lines = switches(&sketch.game).map(|option| (option, RuleText::OptionLine { option }));
    let pieces = sketch.pieces.iter().map(|row| piece(page, row, rules.as_ref().ok()));
    let values = context! {
        script => page.asset("invent.js"),
        game => sketch.game.name(),
        games => page.words(Vec::from_iter(games))?,
        rule => page.words(notation::one_line(&sketch.game))?,
        conditions => Vec::from_iter(conditions(&sketch.game)),
        switches => page.words(Vec::from_iter(lines))?,
        ticked => &sketch.ticked,
        armies => Army::ALL.map(Army::name).to_vec(),
        sides => value(&sketch.sides),
        letters => LETTERS,
        pieces => pieces.collect::<Result<Vec<_>>>()?,
        invented => rules.as_ref().ok().map(|rules| invented(page, rules)).transpose()?,
        fault => rules.as_ref().err().map(|why| page.words(why)).transpose()?,
    };
    page.whole("invent", values)
}

/// Each piece is read by itself, so that a fault elsewhere does not hide its diagram.
fn piece(page: &PageContext, row: &(char, String), whole: Option<&RuleSet>) -> Result<Value> {
    let (letter, moves) = row;
    let is_placed = |rules: &RuleSet| rules.pieces().promotions().any(|it| it.letter() == *letter);
    let found = match format!("chess piece={letter}:{moves}").parse::<RuleSet>() {
        _ if moves.is_empty() => context! { diagram => (), fault => () },
        Err(why) => context! { diagram => (), fault => page.words(why)? },
        Ok(alone) => context! {
            diagram => value(diagrams::of(&alone).pop()),
            words => page.words(teaching::new_pieces(&alone).without_diagrams())?,
            is_unplaced => whole.is_some_and(|rules| !is_placed(rules)),
            fault => (),
        },
    };
    Ok(context! { letter => letter.to_string(), moves, found })
}

fn invented(page: &PageContext, rules: &RuleSet) -> Result<Value> {
    let start = Game::new(rules);
    let to_house =
        |verb| page.settings.has_house.then(|| page.mail_with(&format!("{verb} {rules}")));
    Ok(context! {
        text => rules.to_string(),
        title => page.words(notation::title(rules))?,
        board => value(BoardView::of(&start)),
        description => page.words(notation::describe(&start))?,
        try_it => page.link(Route::Try(rules.to_string())),
        rules => page.link(Route::Rules(rules.to_string())),
        challenge => page.mail_with(&format!("challenge anyone {rules}")),
        house => to_house("challenge house"),
        balance => to_house("balance"),
    })
}
