//! Every case of a value that names its phrase has one.

use doublepost::internals::command::verbs;
use doublepost::internals::model::{BadFilter, EndReason};
use doublepost::internals::notation::{
    BadFen, Cause, Fact, Misplaced, Mistake, Narration, RuleText, Task,
};
use doublepost::internals::notice::{
    Answer, Bulletin, ClubFault, Effect, EventReport, Found, Happening, Hint, HintReason,
    HouseAnswer, HouseFault, PrizeInWords, Rejection, Ruling, SecretaryReport, Trouble,
    VariantFault, VariantReport, WhyAsked,
};
use doublepost::internals::phrases::{Name, Templates, built_in_files, english, sections};
use doublepost::internals::rules::{BadBetza, BadInvention, BadRules, Illegal, Impossible, Kind};
use strum::VariantNames;

#[test]
fn every_case_has_its_phrase() {
    // These only hold a value that has phrases of its own.
    let wrappers = [
        "causes/illegal",
        "causes/not_of_part",
        "causes/misplaced",
        "games/invention",
        "positions/impossible",
    ];
    let files: &[(&str, &[&[&str]])] = &[
        ("advice", &[HintReason::VARIANTS, PrizeInWords::VARIANTS]),
        ("answers", &[Answer::VARIANTS]),
        ("archive", &[Found::VARIANTS]),
        ("bulletins", &[Bulletin::VARIANTS]),
        ("subjects", &[Bulletin::VARIANTS]),
        ("club_faults", &[ClubFault::VARIANTS]),
        ("events", &[EventReport::VARIANTS]),
        ("rulings", &[Ruling::VARIANTS]),
        ("secretary", &[SecretaryReport::VARIANTS]),
        ("troubles", &[Trouble::VARIANTS]),
        ("causes", &[Cause::VARIANTS, Misplaced::VARIANTS, Illegal::VARIANTS]),
        ("choices", &[Effect::VARIANTS]),
        ("doubts", &[WhyAsked::VARIANTS]),
        ("endings", &[EndReason::VARIANTS]),
        ("facts", &[Fact::VARIANTS]),
        ("filters", &[BadFilter::VARIANTS]),
        ("games", &[RuleText::VARIANTS, BadRules::VARIANTS]),
        ("help", &[&Vec::from_iter(verbs())]),
        ("hints", &[Hint::VARIANTS]),
        ("house", &[HouseAnswer::VARIANTS, HouseFault::VARIANTS]),
        ("inventing", &[BadInvention::VARIANTS, BadBetza::VARIANTS]),
        ("news", &[Happening::VARIANTS, Narration::VARIANTS]),
        ("positions", &[BadFen::VARIANTS, Impossible::VARIANTS]),
        ("refusals", &[Rejection::VARIANTS]),
        ("tasks", &[Task::VARIANTS]),
        ("turns", &[Mistake::VARIANTS]),
        ("variants", &[VariantReport::VARIANTS, VariantFault::VARIANTS]),
    ];
    for (file, types) in files {
        for name in types.concat().into_iter().map(|case| format!("{file}/{case}")) {
            let exists = Templates::built_in().variables(&name).is_some();
            assert!(exists || wrappers.contains(&name.as_str()), "{name} is missing");
        }
    }
}

#[test]
fn every_piece_has_its_name() {
    for &kind in Kind::BUILT_IN {
        assert!(!english(&Name { of: kind }).starts_with("template"), "{kind:?}");
    }
}

#[test]
fn no_two_phrases_share_a_name() {
    let mut names = std::collections::HashSet::new();
    for (name, _) in built_in_files().iter().flat_map(|(path, text)| sections(path, text)) {
        assert!(names.insert(name.clone()), "{name}");
    }
}
