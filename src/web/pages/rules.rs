//! The games, and the rules of one.

use minijinja::context;

use super::diagrams;
use crate::notation;
use crate::notation::pgn::Annotations;
use crate::notice::teaching;
use crate::rules::RuleSet;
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
    page.whole("all-rules", context! { games => entries(games)?, options => entries(options)? })
}

pub fn one(page: &PageContext, name: &str) -> Result<String> {
    let rules = named(name).ok_or(Error::Missing)?;
    let example = notation::example_game(&rules);
    page.whole(
        "rules",
        context! {
            title => page.words(notation::title(&rules))?,
            lesson => page.words(teaching::lesson(&rules).without_diagrams())?,
            replay => replay::of(page, &example, &Annotations::default())?,
            diagrams => value(diagrams::of(&rules)),
            try_it => page.link(Route::Try(rules.to_string())),
            mailto => page.mail_with(&format!("challenge anyone {rules}")),
        },
    )
}
