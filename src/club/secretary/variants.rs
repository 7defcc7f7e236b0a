//! `game add` and `game remove`.

use super::authority::Deed;
use crate::club::context::Context;
use crate::club::error::CommandResult;
use crate::command::VariantChange;
use crate::model::ClubVariant;
use crate::notice::{SecretaryReport, VariantFault, VariantReport};
use crate::store::club::changes::Change;
use crate::store::club::variants;

pub fn change(deed: &mut Deed, change: VariantChange) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    let known = variants::all(cx.db)?;
    let (verb, name, report) = match change {
        VariantChange::Add(variant) => {
            check(cx, &known, &variant)?;
            variants::save(cx.db, &variant)?;
            ("game add", variant.name.clone(), VariantReport::VariantAdded { variant })
        }
        VariantChange::Remove(sent) => {
            let variant = ClubVariant::find(&known, &sent).cloned();
            let variant = variant.ok_or(VariantFault::NoSuchVariant { sent })?;
            variants::remove(cx.db, &variant)?;
            ("game remove", variant.name.clone(), VariantReport::VariantRemoved { variant })
        }
    };
    deed.record(Change { verb, detail: Some(name), ..Change::default() })?;
    Ok(SecretaryReport::Variant { report })
}

/// A name with the rules that it has may come again, with a new description.
fn check(cx: Context, known: &[ClubVariant], new: &ClubVariant) -> Result<(), VariantFault> {
    let is_translated =
        cx.settings.languages.iter().any(|it| it.words.inside.get(&new.name).is_some());
    let same_rules = known.iter().find(|it| it.rules == new.rules);
    Err(match (ClubVariant::find(known, &new.name), same_rules) {
        (Some(old), _) if old.rules == new.rules => return Ok(()),
        (Some(old), _) => {
            VariantFault::NameIsInUse { name: old.name.clone(), rules: old.rules.clone() }
        }
        (_, Some(old)) => VariantFault::HasAName { name: old.name.clone() },
        _ if is_translated => VariantFault::NameHasAMeaning { name: new.name.clone() },
        _ if known.len() >= ClubVariant::MOST => {
            VariantFault::TooManyVariants { most: ClubVariant::MOST }
        }
        _ => return Ok(()),
    })
}
