//! A layout decides which sentences a phrase has, and in what order. It has no words, and serves every language.
//!
//! In `templates/layouts/`, `[[your_turn]]` stands for the sentence that a language gives as `your_turn = Your turn.`

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::sections::phrases_of;

static LAYOUTS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| phrases_of("layouts"));

pub fn layouts() -> &'static BTreeMap<String, String> {
    &LAYOUTS
}

/// The keys of the sentences that a phrase's layout asks for.
pub fn keys_of(phrase: &str) -> impl Iterator<Item = &'static str> + use<> {
    let places = LAYOUTS.get(phrase).into_iter().flat_map(|layout| layout.split("[[").skip(1));
    places.filter_map(|place| Some(place.split_once("]]")?.0))
}

/// A text's sentences by key, if it is made of those. A line without a key goes on with the sentence above it.
pub fn sentences(text: &str) -> Option<Vec<(&str, String)>> {
    let is_key = |word: &str| word.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    let mut sentences: Vec<(&str, String)> = Vec::new();
    for line in text.trim().lines() {
        match line.split_once(" = ").filter(|(key, _)| is_key(key)) {
            Some((key, sentence)) => sentences.push((key, sentence.to_owned())),
            None => sentences.last_mut()?.1.extend(["\n", line]),
        }
    }
    Some(sentences).filter(|sentences| !sentences.is_empty())
}

/// The template of a phrase, from its texts. A later text's sentence counts over an earlier one's.
///
/// If the last text is not made of sentences, it is a whole template and needs no layout.
pub fn assemble<'a>(phrase: &str, texts: impl IntoIterator<Item = &'a str>) -> String {
    let texts: Vec<&str> = texts.into_iter().collect();
    let whole = texts.last().filter(|text| sentences(text).is_none());
    let Some(layout) = LAYOUTS.get(phrase).filter(|_| whole.is_none()) else {
        return texts.last().copied().unwrap_or_default().to_owned();
    };
    let by_key: BTreeMap<&str, String> =
        texts.into_iter().filter_map(sentences).flatten().collect();
    let fill = |place: &str| match place.split_once("]]") {
        Some((key, rest)) => format!("{}{rest}", by_key.get(key).map_or("", |it| it.trim_end())),
        None => place.to_owned(),
    };
    layout.split("[[").map(fill).collect()
}
