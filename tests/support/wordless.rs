//! Mail in a language whose every sentence is only its key and its values. It shows what was said, and pins no wording.

use std::fs;
use std::sync::LazyLock;

use doublepost::internals::mail::write::{Settings, Writer};
use doublepost::internals::notice::Notice;
use doublepost::internals::phrases::{LanguageCode, files_of, parts, sentences};
use jiff::Timestamp;

/// They hold names, dates and lessons, which stand as values in other sentences.
const KEPT: [&str; 5] =
    ["phrases/names", "phrases/amounts", "phrases/web", "phrases/games", "rules/"];

static WRITER: LazyLock<Writer> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("phrases")).unwrap();
    for (path, text) in files_of("en") {
        let phrase =
            |(name, text): (String, String)| format!("## {name}\n{}\n", wordless(&name, &text));
        let text = match path.contains('/') {
            _ if KEPT.iter().any(|kept| path.starts_with(kept)) => continue,
            true => parts(text).into_iter().map(phrase).collect(),
            false => wordless("", text),
        };
        fs::write(folder.path().join(path), text).unwrap();
    }
    let settings = Settings { templates: Some(folder.path().into()), ..super::write_settings() };
    let writer = Writer::new(settings, &LanguageCode::default()).unwrap();
    assert_eq!(writer.warnings, [""; 0]);
    writer
});

/// The subject is the first line.
pub fn text_of(notice: &Notice, written: Timestamp) -> String {
    let mut notice = notice.clone();
    notice.to.preferences.language = LanguageCode::default();
    let mail = WRITER.write(&notice, written).unwrap();
    format!("{}\n{}", mail.subject, mail.text.replace("\r\n", "\n"))
}

fn wordless(phrase: &str, text: &str) -> String {
    let Some(sentences) = sentences(text) else { return only_tags(phrase, text) };
    let line = |(key, text): (&str, String)| {
        format!("{key} = {}\n", only_tags(format!("{phrase}.{key}").trim_start_matches('.'), &text))
    };
    sentences.into_iter().map(line).collect()
}

fn only_tags(name: &str, text: &str) -> String {
    let is_all_logic = text.starts_with("{% set") && text.trim_end().ends_with("%}");
    if is_all_logic || text.trim().is_empty() {
        return text.to_owned();
    }
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(at) = ["{{", "{%"].iter().filter_map(|open| rest.find(open)).min() {
        let is_value = rest[at..].starts_with("{{");
        let length = rest[at..].find(if is_value { "}}" } else { "%}" }).unwrap() + 2;
        let tag = &rest[at..at + length];
        kept += &match tag {
            "{{ board }}" => format!("\n{tag}\n"),
            _ if is_value => format!(" {tag}"),
            _ => tag.to_owned(),
        };
        rest = &rest[at + length..];
    }
    format!("<{name}{kept}>")
}
