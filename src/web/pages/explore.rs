//! The opening explorer.

use minijinja::context;

use crate::archive;
use crate::model::Viewer;
use crate::notation;
use crate::rules::{Game, RuleSet};
use crate::store::archive::games;
use crate::web::board::BoardView;
use crate::web::error::{Error, Result};
use crate::web::page::{Fields, Page, value};
use crate::web::route::Route;

pub fn page(page: &Page, query: &Fields) -> Result<String> {
    let (language, rule_sets) = (page.settings.letters, games::rule_sets(page.db, Viewer::Anyone)?);
    let name = match query.get("rules") {
        "" => games::most_played(page.db)?.unwrap_or_else(|| RuleSet::default().to_string()),
        name => name.to_owned(),
    };
    let (rules, mut fault) = match name.parse::<RuleSet>() {
        Ok(rules) => (rules, None),
        Err(why) => (RuleSet::default(), Some(page.words(why)?)),
    };
    let (mut game, name) = (Game::new(&rules), rules.to_string());
    game.charge_to(&page.budget);
    if let Err(why) = notation::play_score(&mut game, query.get("turns"), language) {
        fault = Some(page.words(why)?);
    }
    if page.budget.is_spent() {
        return Err(Error::TooMuchWork);
    }
    let link = |game: &Game| {
        page.links.with_query(
            Route::Explore,
            &[("rules", &name), ("turns", &notation::write_score(game, language))],
        )
    };
    let played = archive::explore(page.db, &game, language, Viewer::Anyone)?;
    let next = played.next.iter().filter_map(|(text, tally)| {
        let mut after = game.clone();
        after.play(&notation::read_turn(&game, text, language, notation::TurnSource::Score).ok()?);
        Some(context! { turn => text, tally => value(tally), link => link(&after) })
    });
    let position = notation::write_fen(&game);
    page.whole(
        "explore",
        context! {
            fault,
            rule_sets => rule_sets.clone(),
            rules => &name,
            title => page.words(notation::title(&rules))?,
            score => notation::write_score(&game, language),
            board => value(BoardView::of(&game)),
            description => page.words(notation::describe(&game))?,
            tally => value(played.tally),
            next => next.collect::<Vec<_>>(),
            back => game.turns().len().checked_sub(1).map(|turns| link(&game.rewound(turns))),
            games => page.links.with_query(Route::Games(1), &[("variant", &name), ("position", &position)]),
        },
    )
}
