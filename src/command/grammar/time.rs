//! Days and dates in commands.

use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};

use crate::command::words::{excerpt, first_word};
use crate::model::Days;
use crate::notation::pgn::MONTHS;
use crate::notice::Rejection;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeaveEnd {
    After(Days),
    On(CalendarDay),
    /// The next such day of the week, counted from 1 for Monday.
    Next(i8),
}

/// A date, perhaps without its year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CalendarDay {
    year: Option<i16>,
    month: i8,
    day: i8,
}

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// Stands in for a missing year, so that 29 February is a date.
const LEAP_YEAR: i16 = 2000;
/// A day of the last month, written without its year, is a slip and not next year's.
const JUST_PASSED: Days = Days(30);

impl LeaveEnd {
    pub fn days_from(self, today: Date) -> Result<Days, Rejection> {
        let end = match self {
            LeaveEnd::After(days) => return Ok(days),
            LeaveEnd::On(day) => day.upcoming(today),
            LeaveEnd::Next(weekday) => Weekday::from_monday_one_offset(weekday)
                .and_then(|day| today.nth_weekday(1, day))
                .ok(),
        };
        end.filter(|&end| end > today)
            .map(|end| Days::covering(end.duration_since(today)))
            .ok_or(Rejection::DateIsPast)
    }
}

impl CalendarDay {
    /// Today or the next such day, unless it has just passed.
    pub fn upcoming(self, today: Date) -> Option<Date> {
        let is_near = |own: &Date| today.duration_since(*own) <= JUST_PASSED.duration();
        self.dates_near(today).find(is_near).filter(|&own| own >= today)
    }

    pub fn on_or_before(self, date: Date) -> Option<Date> {
        self.dates_near(date).rfind(|&own| own <= date)
    }

    /// Leap years are up to eight years apart.
    fn dates_near(self, date: Date) -> impl DoubleEndedIterator<Item = Date> {
        let years = self.year.map_or(date.year() - 8..=date.year() + 8, |year| year..=year);
        years.filter_map(move |year| Date::new(year, self.month, self.day).ok())
    }
}

/// Reads `3d`, `3 days`, `2 weeks` or `1 month`, which is 30 days.
pub fn days(text: &str) -> Result<Days, Rejection> {
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number: Option<u16> = text[..text.len() - unit.len()].parse().ok();
    let days = match unit.trim().to_lowercase().as_str() {
        "d" | "day" | "days" => number,
        "w" | "week" | "weeks" => number.and_then(|weeks| weeks.checked_mul(7)),
        "month" | "months" => number.and_then(|months| months.checked_mul(30)),
        _ => None,
    };
    days.filter(|days| (1..=365).contains(days))
        .map(Days)
        .ok_or_else(|| Rejection::BadDays { sent: excerpt(text) })
}

/// The arguments of `leave`, or nothing if they are prose.
pub fn leave(text: &str) -> Option<Result<LeaveEnd, Rejection>> {
    let text = text.strip_suffix(" please").map_or(text, |head| head.trim_end_matches(','));
    let (word, rest) = first_word(text);
    let in_figures = |number| Some(Ok(LeaveEnd::After(days(&format!("{number} {rest}")).ok()?)));
    match word.as_str() {
        _ if text.split_whitespace().count() > 4 => None,
        "until" | "till" if let Some(day) = weekday(rest) => Some(Ok(LeaveEnd::Next(day))),
        "until" | "till" => Some(checked_date(rest).map(LeaveEnd::On)),
        "for" => leave(rest),
        "a" | "one" => in_figures(1),
        "two" => in_figures(2),
        "three" => in_figures(3),
        _ => text.contains(|c: char| c.is_ascii_digit()).then(|| days(text).map(LeaveEnd::After)),
    }
}

/// Reads `from 1 Jul to 21 Jul`, `1 to 21 July` or `1-21 July`, or nothing if the text is not of that form.
pub fn span(text: &str) -> Option<Result<(CalendarDay, CalendarDay), Rejection>> {
    let lower = text.to_lowercase();
    let days = lower.strip_prefix("from ").unwrap_or(&lower);
    let Some((first, last)) =
        [" to ", " until ", " till ", " - "].iter().find_map(|word| days.split_once(word))
    else {
        return span_without_words(days).map(Ok);
    };
    let is_date =
        |text: &str| text.contains(|c: char| c.is_ascii_digit()) && text.split(' ').count() <= 3;
    (is_date(first) && is_date(last)).then(|| both_days(first, last))
}

/// Reads `3-10 jan`, `jan 3-10` or `3.1.-10.1.`. A dash can be part of a date too, so both sides must be days.
fn span_without_words(text: &str) -> Option<(CalendarDay, CalendarDay)> {
    // Where the day comes first, `3.-10.1.` and `3-10 jan` arrive with a dot for the dash.
    let dotted = text.split_once("..").or_else(|| {
        text.split_once('.').filter(|(_, last)| last.split(' ').any(|word| month(word).is_some()))
    });
    let dashed = text
        .match_indices(['-', '–'])
        .take(3)
        .map(|(at, dash)| (&text[..at], &text[at + dash.len()..]));
    let mut cuts = dashed.map(|(first, last)| (first.trim(), last.trim())).chain(dotted);
    cuts.find_map(|(first, last)| {
        // `10. jan 27` is one day.
        let is_one_day =
            day_number(first).is_some() && !last.starts_with(|c: char| c.is_ascii_digit());
        both_days(first, last).ok().filter(|_| !is_one_day)
    })
}

/// One of them may be only a number, in the month of the other.
fn both_days(first: &str, last: &str) -> Result<(CalendarDay, CalendarDay), Rejection> {
    let beside = |other: &str, number: &str| {
        let (other, day) = (date(other)?, day_number(number)?);
        Date::new(other.year.unwrap_or(LEAP_YEAR), other.month, day).ok()?;
        Some((other, CalendarDay { day, ..other }))
    };
    let in_one_month =
        beside(first, last).or_else(|| beside(last, first).map(|(last, first)| (first, last)));
    match in_one_month.filter(|(first, last)| first.day <= last.day) {
        Some(days) => Ok(days),
        None => checked_date(last).and_then(|last| Ok((checked_date(first)?, last))),
    }
}

/// Whether a text has a number, a weekday, a month or "next" in it.
pub fn is_named_in(text: &str) -> bool {
    let is_a_time = |word: &str| word == "next" || weekday(word).is_some() || month(word).is_some();
    text.contains(|c: char| c.is_ascii_digit())
        || text.to_lowercase().split(|c: char| !c.is_alphabetic()).any(is_a_time)
}

/// Our mails write `Mon 11 Jan 10:36 UTC`, and people copy that. Leave is counted in days.
pub fn without_time_of_day(text: &str) -> &str {
    let Some((head, zone)) = text.rsplit_once(':') else { return text };
    let day = head.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_time = day.len() < head.len()
        && zone.starts_with(|c: char| c.is_ascii_digit())
        && zone.split(' ').count() <= 2;
    let day = day.trim_end_matches([' ', '(', ',']);
    let day = [" at", " to"].iter().find_map(|word| day.strip_suffix(word)).unwrap_or(day);
    if is_time { day } else { text }
}

/// Whether a text begins `25 Dec`, `25.12.` or `25/12`.
pub fn opens_with_a_day(text: &str) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    let in_figures = words[0].split(['.', '/', '-']).filter(|part| part.parse::<u16>().is_ok());
    in_figures.count() > 1 || words.get(..2).is_some_and(|day| date(&day.join(" ")).is_some())
}

fn checked_date(text: &str) -> Result<CalendarDay, Rejection> {
    // Our mails write `Mon 11 Jan`, `ma 11 jan` and `lun. 11 janv.`, and people copy that.
    let (first, rest) = first_word(text);
    let name = first.trim_end_matches([',', '.']);
    let is_shortened =
        name.chars().all(char::is_alphabetic) && (name.len() == 2 || first.contains('.'));
    let after_weekday = || date(rest).filter(|_| is_shortened || weekday(name).is_some());
    date(text).or_else(after_weekday).ok_or_else(|| Rejection::BadDate { sent: excerpt(text) })
}

/// Reads `3 Apr`, `April 3rd 2027`, `2027-04-03`, `03.04.2027` or `3.4.27`. Not `3/4`, which is two dates.
pub fn date(text: &str) -> Option<CalendarDay> {
    if let Ok(date) = text.parse::<Date>() {
        return Some(CalendarDay { year: Some(date.year()), month: date.month(), day: date.day() });
    }
    let lower = text.to_lowercase();
    let words: Vec<&str> = lower.split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
    let (first, second, year) = match words[..] {
        [first, second] => (first, second, None),
        [first, second, year] => {
            let year = if year.len() == 2 { format!("20{year}") } else { year.to_owned() };
            (first, second, Some(year.parse().ok().filter(|&year| year >= 1000)?))
        }
        _ => return None,
    };
    // Wherever dates are written with dots, the day comes first.
    let in_figures = second.parse().ok().filter(|_| lower.starts_with(&format!("{first}.")));
    let day_first =
        month(second).or(in_figures).and_then(|month| Some((month, day_number(first)?)));
    let (month, day) = day_first.or_else(|| Some((month(first)?, day_number(second)?)))?;
    Date::new(year.unwrap_or(LEAP_YEAR), month, day).is_ok().then_some(CalendarDay {
        year,
        month,
        day,
    })
}

fn day_number(word: &str) -> Option<i8> {
    ["st", "nd", "rd", "th", "."]
        .iter()
        .find_map(|suffix| word.strip_suffix(suffix))
        .unwrap_or(word)
        .parse()
        .ok()
}

fn weekday(word: &str) -> Option<i8> {
    number_among(&WEEKDAYS, &word.to_lowercase())
}

fn month(word: &str) -> Option<i8> {
    number_among(&MONTHS, word)
}

/// Counts from 1. Three letters of a name are enough.
fn number_among(names: &[&str], word: &str) -> Option<i8> {
    (1..)
        .zip(names)
        .find(|(_, name)| word.len() >= 3 && name.starts_with(word))
        .map(|(number, _)| number)
}
