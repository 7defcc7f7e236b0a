//! The files of `templates/`, and the phrases in them.

use std::collections::BTreeMap;

use include_dir::{Dir, File, include_dir};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// In each language's folder. It is no template.
pub const WORDS: &str = "words.txt";

/// The text of each built-in file to whose path inside `templates/` `name` gives a name.
fn files(name: impl Fn(&'static str) -> Option<&'static str>) -> Vec<(&'static str, &'static str)> {
    let (mut files, mut folders) = (Vec::new(), vec![&FOLDER]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let named =
            |file: &'static File| Some((name(file.path().to_str()?)?, file.contents_utf8()?));
        files.extend(folder.files().filter_map(named));
    }
    files.sort_unstable();
    files
}

/// The code of each built-in language, and its words.
pub fn built_in_words() -> Vec<(&'static str, &'static str)> {
    files(|path| path.strip_suffix(WORDS)?.strip_suffix('/'))
}

/// The files of a language, or of `layouts`, by their paths inside that folder.
pub fn files_of(code: &str) -> Vec<(&'static str, &'static str)> {
    files(|path| {
        let inside = path.strip_prefix(code)?.strip_prefix('/')?;
        (inside.ends_with(".txt") && inside != WORDS).then_some(inside)
    })
}

/// The text of each phrase in those files.
pub fn phrases_of(code: &str) -> BTreeMap<String, String> {
    files_of(code).into_iter().flat_map(|(path, text)| sections(path, text)).collect()
}

/// The English files, and the HTML, which has no words of its own.
pub fn built_in_files() -> Vec<(&'static str, &'static str)> {
    [files_of("en"), files(|path| path.ends_with(".html").then_some(path))].concat()
}

/// The templates in a file, by name. A page, or a file at the top like `game.txt`, is one template. Any other file in
/// a folder holds phrases: `## played` in `phrases/news.txt` begins the phrase `news/played`.
pub fn sections(path: &str, text: &str) -> Vec<(String, String)> {
    let Some((_, file)) = path.rsplit_once('/').filter(|_| path.ends_with(".txt")) else {
        return vec![(path.into(), text.into())];
    };
    parts(text)
        .into_iter()
        .map(|(name, source)| (format!("{}/{name}", file.trim_end_matches(".txt")), source))
        .collect()
}

/// What stands under each line `## name`.
pub fn parts(text: &str) -> Vec<(String, String)> {
    let part = |section: &str| {
        let (name, source) = section.split_once('\n').unwrap_or((section, ""));
        (name.trim().to_lowercase(), source.into())
    };
    format!("\n{text}").split("\n## ").skip(1).map(part).collect()
}
