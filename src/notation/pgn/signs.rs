//! The signs with which annotators judge a move or a position, and their numbers in the PGN standard (section 10).

const GLYPHS: [(u8, &[&str]); 16] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼"]),
    (4, &["??", "⁇"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□"]),
    (10, &["=", "=="]),
    (13, &["∞", "~"]),
    (14, &["+=", "+/=", "⩲"]),
    (15, &["=+", "=/+", "⩱"]),
    (16, &["+/-", "±"]),
    (17, &["-/+", "∓"]),
    (18, &["+-", "+--"]),
    (19, &["-+", "--+"]),
    (146, &["N", "TN"]),
];

pub fn is_sign(c: char) -> bool {
    matches!(c, '+' | '-' | '=' | '/' | '!' | '?' | '~')
        || !c.is_ascii() && "±∓⩲⩱∞□‼⁇⁉⁈→↑⇆∆⊕⨀".contains(c)
}

pub fn glyph(sign: &str) -> Option<u8> {
    GLYPHS.iter().find(|(_, spellings)| spellings.contains(&sign)).map(|&(number, _)| number)
}

/// `Nf3 $1 $14` as `Nf3! +=`. A glyph that has no sign is left out.
pub fn in_place_of_glyphs(movetext: &str) -> String {
    let mut pieces = movetext.split('$');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = piece[..piece.len() - rest.len()].parse().ok();
        let signs = GLYPHS.iter().find(|glyph| Some(glyph.0) == number).map(|glyph| glyph.1[0]);
        let sign = signs.filter(|sign| sign.starts_with(is_sign)).unwrap_or_default();
        if sign.is_empty() || sign.starts_with(['!', '?']) {
            text.truncate(text.trim_end().len());
        }
        text.extend([sign, rest]);
    }
    text.trim().to_owned()
}

/// Splits `Nf3+!?±` into its move and the glyphs for the move and the position. What is not understood stays with the move.
pub fn split(word: &str) -> (&str, [Option<u8>; 2]) {
    let start = word.trim_end_matches(is_sign).len();
    let from = |at: usize| {
        let signs = &word[at..];
        let of_position = signs.trim_start_matches(['!', '?']);
        let of_move = &signs[..signs.len() - of_position.len()];
        let read = |sign: &str| if sign.is_empty() { Some(None) } else { glyph(sign).map(Some) };
        Some((&word[..at], [read(of_move)?, read(of_position)?]))
    };
    let after_check = || from(start + 1);
    from(start)
        .or_else(|| word[start..].starts_with('+').then(after_check)?)
        .unwrap_or((word, [None; 2]))
}
