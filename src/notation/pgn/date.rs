//! The `Date` tag, as the standard spells it and as browsers and people do.

pub const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// Year, month and day, with zeros for what is unknown or in doubt. Nothing, if there is no year.
pub fn read_date(text: &str) -> Option<[u32; 3]> {
    let parts: Vec<&str> =
        text.split(|c: char| !c.is_ascii_digit() && c != '?').filter(|it| !it.is_empty()).collect();
    let numbers: Vec<u32> = parts.iter().map(|part| part.parse().unwrap_or(0)).collect();
    let is_year = |number: &u32| (1000..=9999).contains(number);
    let [year, month, day] = match (&numbers[..], named_month(text)) {
        (&[all, ..], _) if is_year(&(all / 10_000)) => [all / 10_000, all / 100 % 100, all % 100],
        (_, Some(month)) => {
            let day = numbers.iter().take(2).find(|number| !is_year(number));
            [*numbers.iter().find(|number| is_year(number))?, month, day.copied().unwrap_or(0)]
        }
        (&[year, month, day, ..], _) if is_year(&year) => [year, month, day],
        (&[year, month], _) if is_year(&year) => [year, month, 0],
        (&[month, day, year, ..], _) if is_year(&year) && day > 12 => [year, month, day],
        // `4/5/2019` is April in America and May elsewhere. Only the latter write it with dots.
        (&[day, month, year, ..], _)
            if is_year(&year) && (day > 12 || day == month || text.contains('.')) =>
        {
            [year, month, day]
        }
        _ => [*numbers.iter().find(|number| is_year(number))?, 0, 0],
    };
    Some(match (month, day) {
        (1..=12, 1..=31) => [year, month, day],
        (1..=12, _) => [year, month, 0],
        _ => [year, 0, 0],
    })
}

/// In English, whole or by its first three letters.
fn named_month(text: &str) -> Option<u32> {
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() >= 3);
    words
        .find_map(|word| (1..).zip(MONTHS).find(|(_, month)| month.starts_with(word)))
        .map(|it| it.0)
}
