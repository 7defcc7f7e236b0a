//! The opening explorer.

use minijinja::context;

use super::titles;
use crate::archive;
use crate::model::Viewer;
use crate::notation::{self, TurnSource};
use crate::rules::{Game, RuleSet};
use crate::store::archive::games;
use crate::web::arrows;
use crate::web::board::BoardView;
use crate::web::error::{Error, Result};
use crate::web::page::{Fields, PageContext, value};
use crate::web::route::Route;

pub fn page(page: &PageContext, query: &Fields) -> Result<String> {
    let name = match query.get("rules") {
        "" => games::most_played(page.db)?.unwrap_or_else(|| RuleSet::default().to_string()),
        text => titles::to_name(page, text)?,
    };
    let (rules, mut fault) = match name.parse::<RuleSet>() {
        Ok(rules) => (rules, None),
        Err(why) => (RuleSet::default(), Some(page.words(why)?)),
    };
    let (mut game, name, letters) = (Game::new(&rules), rules.to_string(), page.letters);
    game.charge_to(&page.budget);
    if let Err(why) = notation::play_score(&mut game, query.get("turns"), page.letters_of(query)) {
        fault = Some(page.words(why)?);
    }
    if page.budget.is_spent() {
        return Err(Error::TooMuchWork);
    }
    let link = |game: &Game| {
        let (turns, letters) = (notation::write_score(game, letters), letters.to_string());
        let query = [("rules", &*name), ("turns", &turns), ("letters", &letters)];
        page.links.with_query(Route::Explore, &query)
    };
    let played = archive::explore(page.db, &game, letters, Viewer::Anyone)?;
    let next = played.next.iter().filter_map(|(text, tally)| {
        let mut after = game.clone();
        after.play(&notation::read_turn(&game, text, letters, TurnSource::Score).ok()?);
        Some(context! { turn => page.spelling().native(text), tally => value(tally), link => link(&after) })
    });
    let position = notation::write_fen(&game);
    page.whole(
        "explore",
        context! {
            rule_sets => titles::of_finished_games(page)?,
            rules => query.get("rules"),
            title => page.words(notation::title(&rules))?,
            score => match fault {
                Some(_) => query.get("turns").to_owned(),
                None => notation::write_score(&game, letters),
            },
            fault,
            board => value(BoardView::of(&game)),
            arrows => value(arrows::of_last_turn(&game)),
            description => page.words(notation::describe(&game))?,
            tally => value(played.tally),
            next => next.collect::<Vec<_>>(),
            back => game.turns().len().checked_sub(1).map(|turns| link(&game.rewound(turns))),
            games => page.links.with_query(Route::Games(1), &[("variant", &name), ("position", &position)]),
        },
    )
}
