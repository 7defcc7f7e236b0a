//! A puzzle to solve on a board. The page keeps its position, and sends it with each request.

use std::sync::LazyLock;

use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::tapping::Tried;
use super::{listing, rules};
use crate::engine::{self, Puzzle, PuzzleReply};
use crate::notation;
use crate::rules::{Game, RuleSet, Turn};
use crate::web::board::BoardView;
use crate::web::error::Result;
use crate::web::page::{Fields, PageContext, value};
use crate::web::route::Route;

/// Other visitors wait meanwhile, so this is a fraction of a second.
const NODES_TO_FIND_ONE: u64 = 500_000;
const GAME_ON_THE_FIRST_PAGE: &str = "bennekom";

fn find(rules: &RuleSet, seed: u64) -> Option<Puzzle> {
    engine::find_puzzle(rules, seed, NODES_TO_FIND_ONE, &|| false)
}

/// The values for the first page, if the house finds a puzzle.
pub fn sample(page: &PageContext) -> Result<Option<Value>> {
    static SAMPLE: LazyLock<Option<Puzzle>> =
        LazyLock::new(|| find(&GAME_ON_THE_FIRST_PAGE.parse().ok()?, 0));
    let Some(Puzzle { game, turns, solution }) = &*SAMPLE else { return Ok(None) };
    let fen = notation::write_fen(game);
    let state = [("fen", &fen), ("turns", &turns.to_string())];
    Ok(Some(context! {
        board => value(BoardView::of(game)),
        description => page.words(notation::describe(game))?,
        rules => listing::rules(page, GAME_ON_THE_FIRST_PAGE)?,
        side => value(game.actor()),
        turns,
        solution => spelt(page, game, solution),
        link => page.link(Route::Puzzle(GAME_ON_THE_FIRST_PAGE.to_owned())),
        state => form_urlencoded::Serializer::new(String::new()).extend_pairs(state).finish(),
    }))
}

pub fn shell(page: &PageContext, name: &str) -> Result<String> {
    let title = page.words(notation::title(&rules::find(page, name)?))?;
    page.whole("puzzle", context! { title, script => page.asset("play.js") })
}

pub fn panel(page: &PageContext, name: &str, form: &Fields) -> Result<String> {
    let rules = rules::find(page, name)?;
    let wants_another = !form.get("another").is_empty();
    let seed = form.get("seed").parse().unwrap_or(0_u64).wrapping_add(wants_another.into());
    let in_hand = notation::read_fen(&rules, form.get("fen")).ok().filter(|_| !wants_another);
    let turns = form.get("turns").parse().ok().filter(|turns| (1..=2).contains(turns));
    let (start, turns, form) = match in_hand.zip(turns) {
        Some((start, turns)) => (start, turns, form),
        None => match find(&rules, seed) {
            Some(Puzzle { game, turns, .. }) => (game, turns, &Fields::default()),
            None => return page.fragment("no-puzzle", context! { seed }),
        },
    };
    let (side, fen) = (start.actor(), notation::write_fen(&start));
    let mut tried = Tried::new(page, start, form, Some(side))?;
    let is_refuted = answer(&mut tried, turns);
    let game = &tried.line.game;
    let left = turns.saturating_sub(own_turns(game));
    let wants_hint = !form.get("hint").is_empty() && !is_refuted && game.actor() == side;
    let tip = wants_hint.then(|| engine::solve_puzzle(game, left, &|| false)).flatten();
    let values = context! {
        kept => value([("seed", seed.to_string()), ("fen", fen), ("turns", turns.to_string())]),
        side => value(side),
        turns,
        is_solved => !is_refuted && game.outcome().is_some_and(|it| it.winner == Some(side)),
        is_refuted,
        tip => tip.map(|tip| spelt(page, game, &tip.turn)),
        rule => page.words(notation::one_line(&rules))?,
        rules => page.link(Route::Rules(rules.to_string())),
        by_mail => page.settings.has_house.then(|| page.mail_with(&format!("puzzle {rules}"))),
    };
    page.fragment("puzzle-panel", merge_maps([tried.values(page, side)?, values]))
}

fn own_turns(game: &Game) -> u16 {
    game.played().filter(|(state, _)| state.actor() == game.start().actor()).count() as u16
}

/// Lets the house answer the visitor's last turn, and says whether that turn was wrong.
fn answer(tried: &mut Tried, turns: u16) -> bool {
    let game = tried.line.game.clone();
    let side = game.start().actor();
    let last = game.played().enumerate().filter(|(_, (state, _))| state.actor() == side).last();
    let Some((index, (_, turn))) = last else { return false };
    let left = (turns + 1).saturating_sub(own_turns(&game));
    let Some(reply) = engine::answer_attempt(&game.rewound(index), turn, left, &|| false) else {
        return left == 0;
    };
    let (PuzzleReply::Defence(answer) | PuzzleReply::Refutation(answer)) = &reply;
    if game.actor() != side {
        tried.line.play(answer);
    }
    let is_refuted = matches!(reply, PuzzleReply::Refutation(_));
    if is_refuted {
        tried.close();
    }
    is_refuted
}

fn spelt(page: &PageContext, game: &Game, turn: &Turn) -> String {
    page.spelling().native(&notation::write_turn(game, turn, page.letters))
}
