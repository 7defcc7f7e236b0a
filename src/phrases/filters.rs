//! What templates can call. These only count and choose: the words come from templates.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use minijinja::value::{Kwargs, merge_maps};
use minijinja::{Environment, Error, ErrorKind, State, Value, context};
use unic_langid::LanguageIdentifier;

use super::lexicon::Lexicon;

/// Beyond this a date needs its year.
const NEAR: SignedDuration = SignedDuration::from_hours(300 * 24);

pub fn add_to(templates: &mut Environment) {
    templates.add_function("phrase", |state: &State, name: &str, values: Kwargs| {
        fill(state, name, values.into())
    });
    templates.add_filter("name", name);
    templates.add_filter("moves", moves);
    templates.add_filter("listed", listed);
    templates.add_filter("when", when);
    templates.add_filter("span", span);
}

/// Adds the filters that depend on the language.
pub fn speak(templates: &mut Environment, code: &str, words: Lexicon) {
    let rules_of = |code: &str| {
        let language: LanguageIdentifier = code.split('-').next()?.parse().ok()?;
        PluralRules::create(language, PluralRuleType::CARDINAL).ok()
    };
    let rules = rules_of(code).or_else(|| rules_of("en"));
    templates.add_filter("plural", move |number: f64, forms: Kwargs| {
        plural(rules.as_ref(), number, &forms)
    });
    templates.add_filter("command", move |line: &str| words.native(line));
}

fn fill(state: &State, name: &str, values: Value) -> Result<String, Error> {
    let values = merge_maps([context! { symbols => state.lookup("symbols") }, values]);
    Ok(state.env().get_template(name)?.render(values)?.trim_matches('\n').to_owned())
}

/// What a piece, a side, a game or an option is called. A game's own piece has only its letter.
fn name(state: &State, thing: &str) -> Result<String, Error> {
    if let Some(letter) = thing.strip_prefix("own_") {
        return fill(state, "inventing/own_piece", context! { letter => letter.to_uppercase() });
    }
    let listed = format!("names/{thing}");
    let is_listed = state.env().get_template(&listed).is_ok();
    fill(state, &if is_listed { listed } else { format!("{thing}/title") }, context! {})
}

/// `days | plural(one="# day", other="# days")`. The forms are named after CLDR's plural categories.
fn plural(rules: Option<&PluralRules>, number: f64, forms: &Kwargs) -> Result<String, Error> {
    let category = match rules.and_then(|rules| rules.select(number).ok()) {
        Some(PluralCategory::ZERO) => "zero",
        Some(PluralCategory::ONE) => "one",
        Some(PluralCategory::TWO) => "two",
        Some(PluralCategory::FEW) => "few",
        Some(PluralCategory::MANY) => "many",
        Some(PluralCategory::OTHER) | None => "other",
    };
    let form: &str = forms.peek(if forms.has(category) { category } else { "other" })?;
    Ok(form.replace('#', &number.to_string()))
}

/// Moves in English letters, in the reader's. The variable `symbols` has those by the English ones.
fn moves(state: &State, text: &str) -> String {
    let symbols = state.lookup("symbols").unwrap_or_default();
    let symbol = |letter: &str| symbols.get_attr(letter).ok()?.as_str().map(str::to_owned);
    let spell = |piece: &str| {
        piece.chars().map(String::from).map(|letter| symbol(&letter).unwrap_or(letter)).collect()
    };
    text.split("O-O").map(spell).collect::<Vec<String>>().join("O-O")
}

/// `items | listed("or")` gives "a, b or c".
fn listed(items: Vec<String>, conjunction: &str) -> String {
    match items.split_last() {
        Some((last, first @ [_, ..])) => format!("{} {conjunction} {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// A time in the reader's zone. Seconds are dropped, so a deadline never looks later than it is.
fn when(state: &State, time: &str) -> Result<String, Error> {
    let global = |name| state.lookup(name).map(|value| value.to_string()).unwrap_or_default();
    let zone = TimeZone::get(&global("timezone")).unwrap_or(TimeZone::UTC);
    let (time, now): (Timestamp, Timestamp) =
        (time.parse().map_err(not_a_time)?, global("now").parse().map_err(not_a_time)?);
    let local = time.to_zoned_datetime(zone);
    let values = context! {
        weekday => local.weekday().to_monday_one_offset(),
        day => local.day(),
        month => local.month(),
        year => (time.duration_since(now).abs() >= NEAR).then_some(local.year()),
        time => local.strftime("%H:%M").to_string(),
        zone => local.strftime("%Z").to_string(),
    };
    fill(state, "amounts/when", values)
}

/// A length of time in days and hours, rounded down.
fn span(state: &State, duration: &str) -> Result<String, Error> {
    let hours = duration.parse::<SignedDuration>().map_err(not_a_time)?.as_hours();
    fill(state, "amounts/span", context! { days => hours / 24, hours => hours % 24 })
}

fn not_a_time(cause: jiff::Error) -> Error {
    Error::new(ErrorKind::InvalidOperation, "this is not a time").with_source(cause)
}
