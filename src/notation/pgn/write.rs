//! The export format.

use super::Tags;

const WIDTH: usize = 79;
const LONGEST_MOVE: usize = "e7xd8=Q+".len();

/// One game in the export format, with the blank line after it.
pub fn write(tags: &Tags, score: &str) -> String {
    let mut text = format!("{tags}\n");
    let mut column = 0;
    // `(undo O-O)` would read as a variation if it were broken, and a line that starts with `[` or `%` as no moves.
    let is_break =
        |at: usize| !score[..at].ends_with("(undo") && !score[at + 1..].starts_with(['[', '%']);
    let ends = score.match_indices(' ').map(|(at, _)| at).filter(|&at| is_break(at));
    let words = ends
        .chain([score.len()])
        .scan(0, |start, end| Some(&score[std::mem::replace(start, end + 1)..end]));
    for word in words.filter(|word| !word.is_empty()).chain([tags.or_unknown("Result")]) {
        // A turn that no line holds goes on after a comma.
        let is_series = word.len() > WIDTH && word.split(',').all(|mv| mv.len() <= LONGEST_MOVE);
        for (index, part) in word.split_inclusive(|c| is_series && c == ',').enumerate() {
            let gap = if column > 0 && index == 0 { " " } else { "" };
            let fits = column == 0 || column + gap.len() + part.len() <= WIDTH;
            text.extend([if fits { gap } else { "\n" }, part]);
            column = if fits { column + gap.len() } else { 0 } + part.len();
        }
    }
    text + "\n\n"
}
