//! The languages of a club: the built-in ones, and what its operator has changed or added.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::layout::{assemble, keys_of, sentences};
use super::lexicon::{Courtesies, Lexicon, folded};
use super::sections::{built_in_words, phrases_of};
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
    /// Changes with the words and with the operator's phrases.
    pub digest: u64,
    /// The operator's phrases, by name.
    replacements: BTreeMap<String, String>,
    /// Compiled at their first use: most clubs use one or two languages.
    templates: OnceLock<Templates>,
}

impl LanguageCode {
    pub fn new(text: &str) -> LanguageCode {
        LanguageCode(text.trim().to_lowercase())
    }

    pub fn is_built_in(&self) -> bool {
        built_in_words().iter().any(|(code, _)| *code == self.0)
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
        self.changed(code, text).words.read(text)?;
        self.courtesies.add(&self.all[code].words.courtesies);
        Ok(())
    }

    /// The source must compile.
    pub fn replace(&mut self, code: &LanguageCode, name: &str, source: &str) {
        self.changed(code, (name, source)).replacements.insert(name.to_owned(), source.to_owned());
    }

    fn changed(&mut self, code: &LanguageCode, by: impl Hash) -> &mut Translation {
        let new = || Translation {
            code: code.clone(),
            words: Lexicon::default(),
            digest: 0,
            replacements: BTreeMap::new(),
            templates: OnceLock::new(),
        };
        let translation = self.all.entry(code.clone()).or_insert_with(new);
        translation.templates.take();
        translation.digest = digest((translation.digest, by));
        translation
    }
}

impl Translation {
    /// The operator's over ours, and ours over the English.
    pub fn templates(&self) -> &Templates {
        self.templates.get_or_init(|| {
            let mut templates = Templates::built_in().speaking(self.code.as_str(), &self.words);
            let (english, own) = (phrases_of("en"), phrases_of(self.code.as_str()));
            let layers = [&english, &own, &self.replacements];
            for top in usize::from(self.code == LanguageCode::default()) + 1..layers.len() {
                let assembled = |name: &String| {
                    let texts = layers[..=top].iter().filter_map(|layer| layer.get(name));
                    (name.clone(), assemble(name, texts.map(String::as_str)))
                };
                if !layers[top].is_empty() {
                    templates = templates.with(layers[top].keys().map(assembled));
                }
            }
            templates
        })
    }

    /// The phrases that are sent in English, whole or in part.
    pub fn missing(&self) -> Vec<String> {
        let own = phrases_of(self.code.as_str());
        let is_there = |name: &String| {
            let texts = [own.get(name), self.replacements.get(name)].into_iter().flatten();
            let given: Vec<_> = texts.map(|text| sentences(text)).collect();
            let has = |key| given.iter().flatten().flatten().any(|(other, _)| *other == key);
            given.iter().any(Option::is_none) || !given.is_empty() && keys_of(name).all(has)
        };
        let names = phrases_of("en").into_keys();
        names.filter(|name| !is_for_all_languages(name) && !is_there(name)).collect()
    }
}

/// The same in each run of one program.
pub fn digest(of: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(of)
}

/// A game's example and its usual length have no words, so they stand only in the English files.
pub fn is_for_all_languages(phrase: &str) -> bool {
    phrase.ends_with("/example") || phrase.ends_with("/usual-length")
}
