//! The operator's templates and languages, beside ours.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::Error;
use crate::model::decode_text;
use crate::phrases::{
    LanguageCode, Languages, Templates, WORDS, assemble, built_in_files, keys_of, sections,
    sentences,
};

/// What a template may use though ours of its name does not.
const ALWAYS_KNOWN: [&str; 6] = ["club", "bot", "now", "timezone", "languages", "phrase"];

/// Our languages with the folder's files in their places, and a warning for each phrase that is left out.
///
/// A file that no release could use is an error. A phrase that only does not fit this release is
/// left out, so that an upgrade never stops a club.
pub fn read(
    folder: &Path,
    club_language: &LanguageCode,
) -> Result<(Languages, Vec<String>), Error> {
    let (mut languages, mut warnings) = (Languages::clone(&Languages::built_in()), Vec::new());
    let mut files = files_in(folder, "")?
        .into_iter()
        .map(|file| (club_language.clone(), file))
        .collect::<Vec<_>>();
    for (name, path) in
        entries(folder)?.into_iter().filter(|(name, path)| path.is_dir() && is_a_languages(name))
    {
        files.extend(files_in(&path, "")?.into_iter().map(|file| (LanguageCode::new(&name), file)));
    }
    // The HTML comes last, when all languages are there.
    files.sort_by_key(|(_, (file, _))| file.ends_with(".html"));
    for (code, (file, path)) in files {
        let fault = |cause: String| Error::Override { path: path.clone(), cause };
        let text = decode_text(&fs::read(&path).map_err(|error| fault(error.to_string()))?);
        if file == WORDS {
            languages.add_words(&code, &text).map_err(fault)?;
            continue;
        }
        let codes = if file.ends_with(".html") {
            languages.iter().map(|it| it.code.clone()).collect()
        } else {
            vec![code]
        };
        for (name, source) in checked_sections(&file, &text).map_err(fault)? {
            match misfit(&name, &source).map_err(|error| fault(error.to_string()))? {
                Some(why) => warnings.push(format!("{}: {why}", path.display())),
                None => codes.iter().for_each(|code| languages.replace(code, &name, &source)),
            }
        }
    }
    for language in languages.iter() {
        let missing = language.missing();
        let warning = || {
            format!(
                "{} lacks these phrases, which are sent in English: {}",
                language.code.as_str(),
                missing.join(", ")
            )
        };
        warnings.extend((!missing.is_empty()).then(warning));
    }
    Ok((languages, warnings))
}

/// Whether a folder is named like `sv` or `pt-br`.
fn is_a_languages(name: &str) -> bool {
    let mut parts = name.split('-');
    let is_word =
        |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    name != "web"
        && parts.next().is_some_and(|first| (2..=3).contains(&first.len()) && is_word(first))
        && parts.all(is_word)
}

fn checked_sections(file: &str, text: &str) -> Result<Vec<(String, String)>, String> {
    let (names, parts): (Vec<_>, _) =
        (built_in_files().into_iter().map(|(name, _)| name).collect(), sections(file, text));
    let first_words =
        text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("{%"));
    let has_subject = first_words.is_some_and(|line| line.starts_with("Subject:"));
    if !names.contains(&file) {
        Err(format!("no template has this name; they are {}", names.join(", ")))
    } else if parts.is_empty() {
        Err("it holds no phrase; each starts with a line like `## name`".into())
    } else if !file.contains('/')
        && file.ends_with(".txt")
        && !has_subject
        && sentences(text).is_none()
    {
        Err("its first line must start with `Subject:`, or be a sentence like `key = words`".into())
    } else if text.trim().is_empty() {
        Err("it is empty".into())
    } else {
        Ok(parts)
    }
}

fn misfit(name: &str, text: &str) -> Result<Option<String>, minijinja::Error> {
    let used = Templates::built_in().variables_of(name, &assemble(name, [text]))?;
    let Some(ours) = Templates::built_in().variables(name) else {
        return Ok(Some(format!("there is no phrase {name}, so yours is not used")));
    };
    let mut given = sentences(text).into_iter().flatten();
    if let Some((key, _)) = given.find(|(key, _)| keys_of(name).all(|ours| ours != *key)) {
        return Ok(Some(format!("{name} has no sentence `{key}`, so the built-in one is used")));
    }
    let is_known = |variable: &str| ours.contains(variable) || ALWAYS_KNOWN.contains(&variable);
    let unknown = used.into_iter().filter(|variable| !is_known(variable)).min();
    Ok(unknown
        .map(|unknown| format!("{name} has no variable `{unknown}`, so the built-in one is used")))
}

/// The files in a folder and in those of its folders that we have too, by their path in lower case.
fn files_in(folder: &Path, prefix: &str) -> Result<Vec<(String, PathBuf)>, Error> {
    let mut files = Vec::new();
    for (name, path) in entries(folder)? {
        let inner = format!("{prefix}{name}/");
        if path.is_dir() && built_in_files().iter().any(|(ours, _)| ours.starts_with(&inner)) {
            files.extend(files_in(&path, &inner)?);
        } else if path.is_file() {
            files.push((format!("{prefix}{name}"), path));
        }
    }
    Ok(files)
}

/// By their names in lower case. Editors' hidden files and backups are passed over.
fn entries(folder: &Path) -> Result<Vec<(String, PathBuf)>, Error> {
    let fault =
        |error: std::io::Error| Error::Override { path: folder.into(), cause: error.to_string() };
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder).map_err(fault)? {
        let path = entry.map_err(fault)?.path();
        entries.push((path.file_name().unwrap_or_default().to_string_lossy().to_lowercase(), path));
    }
    entries.retain(|(name, _)| !name.starts_with('.') && !name.ends_with('~'));
    entries.sort();
    Ok(entries)
}
