//! Small cuts of a line's text.

use crate::phrases::clipped;

const SMILEYS: [&str; 10] = [":)", ":-)", ";)", ";-)", ":(", ":-(", ":D", ":-D", ":P", ":-P"];
/// Question marks, and the faces and signs that joke, wonder or say no.
const DOUBTS: &str = "?¿？❓❔⁉😂🤣😜😝😛🤪😉🙃😏🤔😆😅🤷🙄👎❌🚫🙅";

/// Not the figurines of the pieces, which are part of a move. The black pawn is an emoji too.
fn is_emoji(c: char) -> bool {
    matches!(c, '\u{1f000}'..='\u{1faff}' | '\u{2600}'..='\u{2653}' | '\u{265f}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '‼' | '⁉' | '\u{200d}' | '\u{fe0f}')
}

/// The text without the emoji and smileys around it.
pub(super) fn without_emoji(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || is_emoji(c));
    text.rsplit_once(' ').filter(|(_, last)| SMILEYS.contains(last)).map_or(text, |(head, _)| head)
}

/// Whether a line asks or jokes, and so may not mean what it says.
pub(super) fn shows_doubt(text: &str) -> bool {
    text.contains(|c| DOUBTS.contains(c))
        || [";)", ";-)", ":P", ":-P"].iter().any(|wink| text.contains(wink))
}

/// `Nf3 ❌`.
pub(super) fn is_crossed_out(text: &str) -> bool {
    text.contains(['❌', '🚫', '🙅'])
}

/// `I resign...`.
pub(super) fn trails_off(text: &str) -> bool {
    text.ends_with("..") || text.ends_with('…')
}

/// `!?` praises a move.
pub(super) fn ends_in_question_mark(text: &str) -> bool {
    let text = without_emoji(text).trim_end_matches(['"', '\'']);
    text.ends_with('?') && !text.ends_with("!?")
}

/// The first word in lower case without a colon after it, and the rest.
pub(super) fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.trim_end_matches(':').to_lowercase(), rest.trim())
}

/// Our mails put commands in quotation marks, and people copy those too.
pub(super) fn without_closing_marks(text: &str) -> &str {
    let closing =
        |c: char| c.is_whitespace() || is_emoji(c) || matches!(c, '.' | '!' | '?' | ',' | ';');
    let text = without_emoji(text).trim_end_matches(closing);
    let unquoted =
        ['"', '\''].into_iter().find_map(|mark| text.strip_prefix(mark)?.strip_suffix(mark));
    unquoted.map_or(text, |inner| inner.trim_end_matches(closing))
}

/// The start of a line of the sender's, short enough to quote back.
pub fn excerpt(text: &str) -> String {
    clipped(text, 100)
}

/// The verb that a word is a slip of the finger for. The first letter must be right.
pub(super) fn nearest<'a>(word: &str, verbs: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let slips_allowed = match word.len() {
        4..=7 => 1,
        8..=12 => 2,
        _ => return None,
    };
    let verbs = verbs.into_iter().filter(|verb| verb.starts_with(|c| word.starts_with(c)));
    let (slips, verb) = verbs.map(|verb| (strsim::damerau_levenshtein(word, verb), verb)).min()?;
    (slips <= slips_allowed).then_some(verb)
}
