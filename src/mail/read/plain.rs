//! Plain text to lines.

use mailparse::ParsedContentType;

use super::line::BodyLine;

/// Clients that break lines for good do so somewhere between these columns.
const NARROWEST_WRAP: usize = 72;
const WIDEST_WRAP: usize = 78;
/// `challenge bob chess fen` may be full, but `e4` above a long link is not.
const SHORTEST_FULL: usize = 16;

pub fn lines(text: &str, content_type: &ParsedContentType) -> Vec<BodyLine> {
    let has = |name: &str, value: &str| {
        content_type.params.get(name).is_some_and(|given| given.eq_ignore_ascii_case(value))
    };
    let text = text.replace("\r\n", "\n");
    let rows: Vec<&str> = text.split(['\n', '\r', '\u{2028}', '\u{2029}']).collect();
    match (has("format", "flowed"), has("delsp", "yes")) {
        (false, _) => fixed(&rows),
        (true, false) => flowed(&rows, " "),
        (true, true) => flowed(&rows, ""),
    }
}

fn fixed(rows: &[&str]) -> Vec<BodyLine> {
    let line = |(index, row): (usize, &&str)| {
        let width = row.trim_end().chars().count();
        let next_word = rows.get(index + 1).and_then(|next| next.split_whitespace().next());
        let overflows = |word: &str| width + 1 + word.chars().count() > NARROWEST_WRAP;
        BodyLine {
            is_full: (SHORTEST_FULL..=WIDEST_WRAP).contains(&width)
                && next_word.is_some_and(overflows),
            ..BodyLine::new(row)
        }
    };
    rows.iter().enumerate().map(line).collect()
}

/// RFC 3676: a row that ends in a space goes on in the next, if that is quoted as deeply.
fn flowed(rows: &[&str], joint: &str) -> Vec<BodyLine> {
    let depth = |row: &str| row.bytes().take_while(|&byte| byte == b'>').count();
    let mut lines = Vec::new();
    let mut paragraph = String::new();
    for (index, row) in rows.iter().enumerate() {
        let content = &row[depth(row)..];
        let content = content.strip_prefix(' ').unwrap_or(content);
        if paragraph.is_empty() && depth(row) > 0 {
            paragraph.push('>');
        }
        let goes_on = |next: &&str| depth(next) == depth(row) && *next != "-- ";
        match content.strip_suffix(' ') {
            Some(start) if content != "-- " && rows.get(index + 1).is_some_and(goes_on) => {
                paragraph.extend([start, joint]);
            }
            _ => lines.push(BodyLine::new(&(std::mem::take(&mut paragraph) + content))),
        }
    }
    lines
}
