//! The games, and the rules of one.

use minijinja::{Value, context};

use super::diagrams;
use crate::model::ClubVariant;
use crate::notation;
use crate::notation::pgn::Annotations;
use crate::notice::teaching;
use crate::rules::RuleSet;
use crate::store::club::variants;
use crate::web::error::{Error, Result};
use crate::web::page::{PageContext, value};
use crate::web::replay;
use crate::web::route::Route;

/// A rule set, or an option with the first game that it fits: `rookies`, `scorpions`.
pub fn named(name: &str) -> Option<RuleSet> {
    let in_a_game = || {
        let options = [name.to_owned(), format!("white={name}")];
        RuleSet::games().find_map(|game| {
            options.iter().find_map(|option| format!("{game} {option}").parse().ok())
        })
    };
    name.parse().ok().or_else(in_a_game)
}

/// The same, or by the club's name for it.
pub fn find(page: &PageContext, name: &str) -> Result<RuleSet> {
    if let Some(rules) = named(name) {
        return Ok(rules);
    }
    let own = variants::all(page.db)?;
    ClubVariant::find(&own, name).and_then(|it| it.rules.parse().ok()).ok_or(Error::Missing)
}

/// The page on which its options can be changed.
pub fn link_to_change(page: &PageContext, rules: &RuleSet) -> Value {
    page.links.with_query(Route::Invent, &[("rules", &rules.to_string())])
}

pub fn all(page: &PageContext) -> Result<String> {
    let entries = |list: Vec<(String, notation::RuleText)>| {
        let entry = |(typed, line): (String, _)| {
            let rules = named(&typed).ok_or(Error::Missing)?;
            let (title, link) =
                (page.words(notation::title(&rules))?, page.link(Route::Rules(rules.to_string())));
            Ok(context! { typed, title, link, line => page.words(line)? })
        };
        list.into_iter().map(entry).collect::<Result<Vec<_>>>()
    };
    let notation::Catalogue { games, options } = notation::catalogue();
    let own = variants::all(page.db)?.into_iter().map(|it| {
        context! { link => page.link(Route::Rules(it.rules.clone())), variant => value(it) }
    });
    let own = Vec::from_iter(own);
    page.whole(
        "all-rules",
        context! { own, games => entries(games)?, options => entries(options)? },
    )
}

pub fn one(page: &PageContext, name: &str) -> Result<String> {
    let rules = find(page, name)?;
    let (example, variant) = (notation::example_game(&rules), variants::of(page.db, &rules)?);
    let lesson = teaching::in_club(teaching::lesson(&rules), variant.as_ref());
    let diagrams = diagrams::of(&rules).into_iter().map(|(kind, board)| {
        (kind, variant.as_ref().and_then(|it| it.piece_names.get(&kind.letter())), board)
    });
    page.whole(
        "rules",
        context! {
                    title => page.words(notation::title(&rules))?,
                    lesson => page.words(lesson.without_diagrams())?,
                    rule => page.words(notation::one_line(&rules))?,
            replay => replay::of(page, &example, &Annotations::default())?,
                    diagrams => value(Vec::from_iter(diagrams)),
        called => variant.as_ref().map(|it| &it.name),
        change => link_to_change(page, &rules),
                    try_it => page.link(Route::Try(rules.to_string())),
                    puzzle => page.link(Route::Puzzle(rules.to_string())),
                    mailto => page.mail_with(&format!("challenge anyone {rules}")),
                },
    )
}
