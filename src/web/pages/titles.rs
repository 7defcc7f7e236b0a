//! Rule sets by the titles under which the site shows them.

use super::rules;
use crate::model::{ClubVariant, Viewer};
use crate::notation;
use crate::phrases::{Translation, folded};
use crate::rules::RuleSet;
use crate::store::archive::games as archived;
use crate::store::club::{games, variants};
use crate::web::error::Result;
use crate::web::page::PageContext;

/// Each costs a title in every language.
const MOST_RULE_SETS: u32 = 200;

/// What a field for a game suggests.
pub fn of_finished_games(page: &PageContext) -> Result<Vec<String>> {
    let names = archived::rule_sets(page.db, Viewer::Anyone)?;
    let rule_sets = names.iter().take(MOST_RULE_SETS as usize).filter_map(|name| name.parse().ok());
    // The title of an invention is cut short, and may be another's too.
    let suggest = |rules: RuleSet| match rules.is_invented() {
        true => Ok(rules.to_string()),
        false => title(page, page.language, &rules),
    };
    rule_sets.map(suggest).collect()
}

/// The name of the rule set that has this title in any language, or this name in the club. Other text stays as it is.
pub fn to_name(page: &PageContext, text: &str) -> Result<String> {
    if text.is_empty() || text.parse::<RuleSet>().is_ok() {
        return Ok(text.to_owned());
    }
    if let Some(variant) = ClubVariant::find(&variants::all(page.db)?, text) {
        return Ok(variant.rules.clone());
    }
    let (wanted, shown) = (folded(text), shown(page)?);
    for language in [page.language].into_iter().chain(page.languages.iter()) {
        for rules in &shown {
            if folded(&title(page, language, rules)?) == wanted {
                return Ok(rules.to_string());
            }
        }
    }
    Ok(text.to_owned())
}

fn shown(page: &PageContext) -> Result<Vec<RuleSet>> {
    let notation::Catalogue { games, options } = notation::catalogue();
    let mut names: Vec<String> = games.into_iter().chain(options).map(|(name, _)| name).collect();
    let running = games::public_running(page.db, None, MOST_RULE_SETS)?;
    names.extend(running.into_iter().map(|game| game.variant));
    names.extend(
        archived::rule_sets(page.db, Viewer::Anyone)?.into_iter().take(MOST_RULE_SETS as usize),
    );
    names.sort_unstable();
    names.dedup();
    Ok(names.iter().filter_map(|name| rules::named(name)).collect())
}

fn title(page: &PageContext, language: &Translation, rules: &RuleSet) -> Result<String> {
    Ok(PageContext { language, ..page.clone() }.words(notation::title(rules))?.to_string())
}
