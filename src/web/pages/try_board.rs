//! A board for any game at once: for both sides, or against the house.

use minijinja::context;
use minijinja::value::merge_maps;

use super::rules;
use super::tapping::Tried;
use crate::engine::{self, Effort};
use crate::model::Level;
use crate::notation;
use crate::rules::{Color, Game, StartNumber, State};
use crate::web::error::Result;
use crate::web::page::{Fields, PageContext, value};
use crate::web::route::Route;

/// It answers within a few milliseconds up to here.
const HIGHEST_LEVEL: u8 = 3;

pub fn shell(page: &PageContext, name: &str) -> Result<String> {
    let rules = rules::find(page, name)?;
    let values = context! {
        title => page.words(notation::title(&rules))?,
        levels => Vec::from_iter(1..=HIGHEST_LEVEL),
        script => page.asset("play.js"),
    };
    page.whole("try", values)
}

pub fn panel(page: &PageContext, name: &str, form: &Fields) -> Result<String> {
    let (rules, seed) = (rules::find(page, name)?, form.get("seed").parse().unwrap_or(0));
    let start = match rules.pieces().is_shuffled {
        true => State::shuffled(&rules, StartNumber::by_lot(seed)).into(),
        false => Game::new(&rules),
    };
    let house = form.side("house");
    let level = form.get("level").parse().unwrap_or(1).clamp(1, HIGHEST_LEVEL);
    let effort = Effort::level(Level::try_from(level).unwrap_or(Level::USUAL)).seeded(seed);
    let mut tried = Tried::new(page, start, form, house.map(|side| !side))?;
    if Some(tried.line.game.actor()) == house
        && let Some(thought) = engine::think(&tried.line.game, &effort)
    {
        tried.line.play(&thought.turn);
    }
    let challenge = match house {
        _ if !page.settings.has_house => format!("challenge anyone {rules}"),
        Some(Color::White) => format!("challenge house {rules} level {level} as black"),
        _ => format!("challenge house {rules} level {level} as white"),
    };
    let values = context! {
        kept => value([("seed", seed)]),
        rule => page.words(notation::one_line(&rules))?,
        rules => page.link(Route::Rules(rules.to_string())),
        other_options => rules::link_to_change(page, &rules),
        challenge => page.mail_with(&challenge),
    };
    let viewer = house.map_or(Color::White, |side| !side);
    page.fragment("try-panel", merge_maps([tried.values(page, viewer)?, values]))
}
