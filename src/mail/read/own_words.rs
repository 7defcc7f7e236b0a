//! Keeps, of a body's lines, those that the sender typed.

use super::body::BodyLines;
use super::line::{self, BodyLine};
use super::{attribution, boilerplate, machine};
use crate::mail::MARKER;
use crate::model::GameId;
use crate::rules::RuleSet;

/// Each unquoted line is held against many lists, and a MiB can have 300,000 of them.
pub const MOST_LINES: usize = 5_000;

#[derive(Default)]
pub struct OwnWords {
    pub lines: Vec<String>,
    /// The places in `lines` above which something else stood.
    pub paragraphs: Vec<usize>,
    /// The places of the lines that stand right under the quoted prompt of a game.
    pub prompted: Vec<(usize, GameId)>,
    pub is_typed_in_quote: bool,
    pub cut_short: bool,
    /// Some lines were joined on the guess that a client had broken them.
    pub rejoined: bool,
}

/// What the lines from some point on begin with.
enum Passage {
    /// So many lines that are not the sender's.
    Other(usize),
    /// One line of the sender's, broken into so many.
    Own(usize),
    /// Somebody else's text, with nothing to show where it ends.
    End,
}

pub fn find(body: &BodyLines) -> OwnWords {
    let (mut lines, has_marker) = before_marker(after_banner(&body.lines));
    let mut unquoted = (0..lines.len()).filter(|&at| lines[at].is_unquoted_text());
    let excess = unquoted.nth(MOST_LINES);
    lines.truncate(excess.unwrap_or(usize::MAX));
    mend_quotes(&mut lines);
    // The last line of a cut text may be half a line: `Nf3` of `Nf3,Ne5`.
    let is_cut = body.text_is_cut && !has_marker || excess.is_some();
    let mut rest = &lines[..lines.len().saturating_sub(usize::from(is_cut))];
    let mut words =
        OwnWords { is_typed_in_quote: is_typed_in_quote(&body.lines), ..OwnWords::default() };
    let mut prompt = None;
    while !rest.is_empty() {
        let length = match passage(rest) {
            Passage::Other(length) => {
                let quoted = rest[..length].iter().rfind(|it| it.is_quoted && !it.text.is_empty());
                prompt = quoted.map_or(prompt, |line| prompt_in(&line.text).map(|(game, _)| game));
                let next = words.lines.len();
                words.paragraphs.extend((words.paragraphs.last() != Some(&next)).then_some(next));
                length
            }
            Passage::Own(length) => {
                let place = words.lines.len();
                words.add(&rest[..length]);
                words
                    .prompted
                    .extend(prompt.filter(|_| place < words.lines.len()).map(|game| (place, game)));
                length
            }
            Passage::End => return words,
        };
        rest = &rest[length..];
    }
    words.cut_short = is_cut || body.parts_are_missing && !has_marker && words.lines.is_empty();
    words
}

/// Each board of a digest ends with a line that ends like `[#12]`. Returns the game, and what stands behind it.
fn prompt_in(line: &str) -> Option<(GameId, &str)> {
    let (number, behind) = line[line.find("[#")? + 1..].split_once(']')?;
    Some((GameId::parse(number)?, behind.trim()))
}

/// Behind a prompt, or under one in a quote that has no marks. We cannot tell such words from the quote's own.
fn is_typed_in_quote(lines: &[BodyLine]) -> bool {
    let written =
        Vec::from_iter(lines.iter().filter(|line| !line.text.is_empty()).take(MOST_LINES));
    written.windows(2).any(|pair| match prompt_in(&pair[0].text) {
        Some((_, "")) => !pair[0].is_quoted && machine::is_a_move(&pair[1].text),
        other => other.is_some(),
    })
}

impl OwnWords {
    fn add(&mut self, pieces: &[BodyLine]) {
        self.rejoined |= pieces.len() > 1;
        let text: Vec<&str> = pieces.iter().map(|piece| piece.text.as_str()).collect();
        let text = text.join(" ");
        let text = boilerplate::without_tags(&text);
        let text = match pieces[0].is_message() {
            true => line::tidy(&line::without_repeated_targets(text)),
            false => {
                line::without_emphasis(&line::without_link_targets(&line::without_joiners(text)))
            }
        };
        if !text.is_empty() {
            self.lines.push(text);
        }
    }
}

/// Proofpoint puts its banner between two marks, and above them a copy of the mail's start, all on one line.
fn after_banner(lines: &[BodyLine]) -> &[BodyLine] {
    // A client may break the copy.
    const MOST_LINES_ABOVE: usize = 6;
    let is_mark = |line: &BodyLine, end| {
        !line.is_quoted && line.text.strip_prefix("ZjQcmQRYFpfptBanner") == Some(end)
    };
    let mut written = lines.iter().filter(|line| !line.is_blank()).take(MOST_LINES_ABOVE + 1);
    let end = lines.iter().position(|line| is_mark(line, "End"));
    match end.filter(|_| written.any(|line| is_mark(line, "Start"))) {
        Some(end) => &lines[end + 1..],
        None => lines,
    }
}

fn marker_in(line: &BodyLine) -> Option<usize> {
    let mut windows = line.text.as_bytes().windows(MARKER.len());
    windows.position(|window| window.eq_ignore_ascii_case(MARKER.as_bytes()))
}

/// Cuts off our own mail where it was pasted back without quote marks.
fn before_marker(lines: &[BodyLine]) -> (Vec<BodyLine>, bool) {
    let mut kept = Vec::with_capacity(lines.len());
    for line in lines {
        if let Some(at) = marker_in(line).filter(|_| !line.is_quoted) {
            let start = line.text[..at].trim_end_matches([' ', '*', '|', '"']);
            kept.push(BodyLine::new(start));
            return (kept, true);
        }
        kept.push(line.clone());
    }
    (kept, false)
}

fn passage(lines: &[BodyLine]) -> Passage {
    let first = &lines[0];
    if !first.is_unquoted_text() {
        Passage::Other(1)
    } else if first.is_message() {
        Passage::Own(wrapped_length(lines))
    } else if first.text == "--" {
        signature(lines)
    } else if attribution::opens_unmarked_mail(lines) {
        Passage::End
    } else if let Some(length) = attribution::length(lines) {
        if quote_follows(&lines[length..]) { Passage::Other(length) } else { Passage::End }
    } else if boilerplate::is_rule(&first.text) {
        Passage::Other(1)
    } else if boilerplate::is_boilerplate(&first.text) {
        Passage::Other(wrapped_length(lines))
    } else {
        Passage::Own(wrapped_length(lines))
    }
}

/// Some clients wrap after quoting, which leaves the end of a quoted line without its mark. At the
/// usual width one such line gives itself away; at a narrower one, only a whole comb of them does.
fn mend_quotes(lines: &mut [BodyLine]) {
    const TEETH: usize = 3;
    const SHORTEST_QUOTED: usize = 24;
    let follows_long_quote = |at: &usize| {
        let quoted = &lines[at - 1];
        quoted.is_quoted && quoted.text.len() >= SHORTEST_QUOTED && lines[*at].is_unquoted_text()
    };
    let is_enclosed = |at: &usize| lines.get(at + 1).is_some_and(|next| next.is_quoted);
    let ends: Vec<usize> =
        (1..lines.len()).filter(follows_long_quote).filter(is_enclosed).collect();
    let is_mid_sentence = |at: &&usize| !lines[*at - 1].text.ends_with(['.', '!', '?']);
    let is_comb = ends.iter().filter(is_mid_sentence).count() >= TEETH;
    for at in ends {
        lines[at].is_quoted = is_comb || lines[at - 1].is_full;
    }
}

/// A signature ends at a quote, under which the sender may go on.
fn signature(lines: &[BodyLine]) -> Passage {
    let length = lines.iter().take_while(|line| !line.is_quoted).count();
    let hides_a_mail = (0..length).any(|at| attribution::opens_unmarked_mail(&lines[at..]));
    if hides_a_mail { Passage::End } else { Passage::Other(length) }
}

/// A marked quote comes next, or ours comes after a few lines typed under the attribution.
fn quote_follows(lines: &[BodyLine]) -> bool {
    let mut written = lines.iter().filter(|line| !line.is_blank());
    written.next().is_some_and(|line| line.is_quoted)
        || written.take(4).any(|line| line.is_quoted && marker_in(line).is_some())
}

/// Gmail and Outlook break long lines with no sign of it. Left apart, the end of "... and I will
/// never resign" could stand on a line of its own, and act.
fn wrapped_length(lines: &[BodyLine]) -> usize {
    let runs_on = |at: usize| {
        let (line, next) = (&lines[at - 1], &lines[at]);
        // A plan must not become the end of a message to the opponent.
        let is_plan =
            next.text.to_ascii_lowercase().starts_with("if ") && next.text.contains(" then ");
        // A game's options are no command, so they go on from however short a line.
        (line.is_full || RuleSet::opens_with_option(&next.text) && lines[0].text.contains(' '))
            && !line.text.ends_with(['.', '!', '?', ']', '>'])
            // "Here is my move:" announces a line, but what a message announces belongs to it.
            && (!line.text.ends_with(':') || lines[0].is_message())
            && next.is_unquoted_text()
            && !(next.is_message() || is_plan || next.text.starts_with('#'))
            && !boilerplate::is_rule(&next.text)
            && !attribution::opens_unmarked_mail(&lines[at..])
            && attribution::length(&lines[at..]).is_none()
    };
    1 + (1..lines.len()).take_while(|&at| runs_on(at)).count()
}
