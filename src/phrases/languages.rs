//! The languages of a club: the built-in ones, and what its operator has changed or added.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::lexicon::{Courtesies, Lexicon, folded};
use super::sections::{built_in_words, files_of, sections};
use super::templates::Templates;

static BUILT_IN: LazyLock<Arc<Languages>> = LazyLock::new(|| {
    let mut languages = Languages::default();
    for (code, words) in built_in_words() {
        languages
            .add_words(&LanguageCode::new(code), words)
            .expect("every test reads the built-in words");
    }
    Arc::new(languages)
});

/// The name of a language's folder, such as `de`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LanguageCode(String);

#[derive(Clone, Default)]
pub struct Languages {
    all: BTreeMap<LanguageCode, Translation>,
    /// Of all languages, since people greet in any.
    pub courtesies: Courtesies,
}

#[derive(Clone)]
pub struct Translation {
    pub code: LanguageCode,
    pub words: Lexicon,
    /// The operator's phrases, by name.
    replacements: BTreeMap<String, String>,
    /// Compiled at their first use: most clubs use one or two languages.
    templates: OnceLock<Templates>,
}

impl LanguageCode {
    pub fn new(text: &str) -> LanguageCode {
        LanguageCode(text.trim().to_lowercase())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for LanguageCode {
    fn default() -> LanguageCode {
        LanguageCode::new("en")
    }
}

impl fmt::Debug for Languages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.all.keys()).finish()
    }
}

impl Languages {
    pub fn built_in() -> Arc<Languages> {
        Arc::clone(&BUILT_IN)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Translation> {
        self.all.values()
    }

    /// English, for a language that the operator has taken away again.
    pub fn get(&self, code: &LanguageCode) -> &Translation {
        self.all.get(code).unwrap_or_else(|| &self.all[&LanguageCode::default()])
    }

    /// By its code, or one of its names.
    pub fn find(&self, name: &str) -> Option<&Translation> {
        let name = folded(name);
        self.iter().find(|it| {
            folded(it.code.as_str()) == name || it.words.names.iter().any(|own| folded(own) == name)
        })
    }

    /// Such as `de (Deutsch)`.
    pub fn choices(&self) -> Vec<String> {
        let choice = |it: &Translation| {
            it.words
                .names
                .first()
                .map_or(it.code.0.clone(), |name| format!("{} ({name})", it.code.0))
        };
        self.iter().map(choice).collect()
    }

    pub fn add_words(&mut self, code: &LanguageCode, text: &str) -> Result<(), String> {
        self.entry(code).words.read(text)?;
        self.courtesies.add(&self.all[code].words.courtesies);
        Ok(())
    }

    /// The source must compile.
    pub fn replace(&mut self, code: &LanguageCode, name: &str, source: &str) {
        self.entry(code).replacements.insert(name.to_owned(), source.to_owned());
    }

    fn entry(&mut self, code: &LanguageCode) -> &mut Translation {
        let new = || Translation {
            code: code.clone(),
            words: Lexicon::default(),
            replacements: BTreeMap::new(),
            templates: OnceLock::new(),
        };
        let translation = self.all.entry(code.clone()).or_insert_with(new);
        translation.templates.take();
        translation
    }
}

impl Translation {
    /// The operator's over ours, and ours over the English.
    pub fn templates(&self) -> &Templates {
        self.templates.get_or_init(|| {
            let english = Templates::built_in().speaking(self.code.as_str(), &self.words);
            let ours = if self.code == LanguageCode::default() {
                english
            } else {
                english.with(self.built_in_phrases())
            };
            if self.replacements.is_empty() { ours } else { ours.with(self.replacements.clone()) }
        })
    }

    /// The phrases that are sent in English.
    pub fn missing(&self) -> Vec<String> {
        let own = self.built_in_phrases();
        let names = files_of("en")
            .into_iter()
            .flat_map(|(path, text)| sections(path, text))
            .map(|(name, _)| name);
        names
            .filter(|name| {
                !is_for_all_languages(name)
                    && !own.contains_key(name)
                    && !self.replacements.contains_key(name)
            })
            .collect()
    }

    fn built_in_phrases(&self) -> BTreeMap<String, String> {
        files_of(self.code.as_str())
            .into_iter()
            .flat_map(|(path, text)| sections(path, text))
            .collect()
    }
}

/// A game's example, its usual length and the layout of a lesson have no words, so they stand only in the English files.
pub fn is_for_all_languages(phrase: &str) -> bool {
    phrase.ends_with("/example")
        || phrase.ends_with("/usual-length")
        || phrase.starts_with("layout/")
}
