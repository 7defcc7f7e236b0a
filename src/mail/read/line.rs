//! One line of a body, with the typography of phones and word processors undone.

#[derive(Clone, Debug, Default)]
pub struct BodyLine {
    /// Tidy, and without quote marks.
    pub text: String,
    pub is_quoted: bool,
    /// The next line's first word would not have fitted, so a client may have made the break.
    pub is_full: bool,
}

impl BodyLine {
    /// Reads a line that may begin with quote marks.
    pub fn new(raw: &str) -> Self {
        let mut text = tidy(raw);
        let marks = text.len() - text.trim_start_matches(['>', ' ']).len();
        text.drain(..marks);
        BodyLine { text, is_quoted: marks > 0, is_full: false }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && !self.is_quoted
    }

    pub fn is_unquoted_text(&self) -> bool {
        !self.text.is_empty() && !self.is_quoted
    }

    /// What follows `say` is for the opponent, whatever it looks like.
    pub fn is_message(&self) -> bool {
        let mut words = self.text.split(' ').skip_while(|word| word.starts_with('#'));
        words.next().is_some_and(|word| word.trim_end_matches(':').eq_ignore_ascii_case("say"))
    }
}

/// Trims, and leaves single plain spaces, plain quotes and dashes, and nothing invisible but joiners.
pub fn tidy(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    for c in raw.chars() {
        match c {
            '!'..='~' => text.push(c),
            _ if is_joiner(c) && text.ends_with(may_be_joined) => text.push(c),
            _ if is_invisible(c) => {}
            _ if c.is_whitespace() || c.is_control() => {
                if !text.is_empty() && !text.ends_with(' ') {
                    text.push(' ');
                }
            }
            '‘' | '’' | '‚' | '‛' | '′' => text.push('\''),
            '“' | '”' | '„' | '‟' | '«' | '»' => text.push('"'),
            '\u{2010}'..='\u{2015}' | '−' => text.push('-'),
            '…' => text.push_str("..."),
            '×' => text.push('x'),
            // The full-width forms of East Asian keyboards.
            '！'..='～' => text.extend(char::from_u32(u32::from(c) - 0xfee0)),
            _ => text.push(c),
        }
    }
    text.truncate(text.trim_end().len());
    text
}

/// These shape emoji, and words in Persian and Indian scripts.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0e}' | '\u{fe0f}')
}

/// A digit can be the start of a keycap emoji.
fn may_be_joined(c: char) -> bool {
    !c.is_ascii() || c.is_ascii_digit()
}

pub fn without_joiners(text: &str) -> String {
    text.replace(is_joiner, "")
}

/// Soft hyphens, zero-width and direction marks, variation selectors, and the place of an image.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}' | '\u{fffc}')
}

/// Takes off what a client adds when it renders a link as text: `bob@example.org<mailto:...>`.
pub fn without_link_targets(text: &str) -> String {
    without_targets(text, |_, _| true)
}

/// The same, but a web address stays unless the words in front of it spell it already.
pub fn without_repeated_targets(text: &str) -> String {
    without_targets(text, |before, target| match target.split_once("://") {
        Some((_, place)) => before.trim_end_matches('/').ends_with(place.trim_end_matches('/')),
        None => true,
    })
}

fn without_targets(text: &str, is_needless: impl Fn(&str, &str) -> bool) -> String {
    let mut pieces = text.split('<');
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_link =
            ["mailto:", "tel:", "http://", "https://"].iter().any(|s| piece.starts_with(s));
        match piece.split_once('>') {
            Some((target, rest)) if is_link && is_needless(kept.trim_end(), target) => {
                kept.truncate(kept.trim_end().len());
                kept.push_str(rest);
            }
            _ => kept.extend(["<", piece]),
        }
    }
    kept
}

/// Takes off what a client adds when it renders bold, italic or underlined text: `*Nf3*`.
pub fn without_emphasis(text: &str) -> String {
    let is_paired = text.matches('*').count().is_multiple_of(2);
    let text = if is_paired { text.replace('*', "") } else { text.to_owned() };
    let inner = ['/', '_', '`'].into_iter().fold(text.trim(), |text, mark| {
        text.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark)).unwrap_or(text)
    });
    tidy(inner)
}
