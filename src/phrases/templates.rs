//! Filling templates.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Serde, ValueKind, merge_maps};
use minijinja::{Environment, Error, UndefinedBehavior, Value, context};
use serde::Serialize;

use super::layout::{assemble, layouts};
use super::lexicon::Lexicon;
use super::{built_in_files, filters, sections};

/// A serde tag that begins like this names a file of phrases.
const TAG: &str = "phrases/";

static BUILT_IN: LazyLock<Templates> =
    LazyLock::new(|| Templates::compile().expect("every test compiles the built-in templates"));

/// The English templates, or those with some replaced.
#[derive(Clone)]
pub struct Templates {
    all: Environment<'static>,
    /// Those that were replaced.
    fallback: Option<Arc<Templates>>,
}

impl Templates {
    pub fn built_in() -> &'static Templates {
        &BUILT_IN
    }

    fn compile() -> Result<Templates, Error> {
        let mut all = Environment::new();
        all.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        all.set_undefined_behavior(UndefinedBehavior::Strict);
        filters::add_to(&mut all);
        filters::speak(&mut all, "en", Lexicon::default());
        for (name, layout) in layouts().iter().filter(|(_, layout)| !layout.contains("[[")) {
            all.add_template(name, layout)?;
        }
        for (name, text) in built_in_files().iter().flat_map(|(path, text)| sections(path, text)) {
            let source = assemble(&name, [&*text]);
            all.add_template_owned(name, source)?;
        }
        Ok(Templates { all, fallback: None })
    }

    /// With a language's plurals and commands.
    pub(super) fn speaking(&self, code: &str, words: &Lexicon) -> Templates {
        let mut all = self.all.clone();
        filters::speak(&mut all, code, words.clone());
        Templates { all, fallback: None }
    }

    pub(super) fn with(
        self,
        replacements: impl IntoIterator<Item = (String, String)>,
    ) -> Templates {
        let mut all = self.all.clone();
        for (name, source) in replacements {
            all.add_template_owned(name, source)
                .unwrap_or_else(|error| tracing::warn!("template {error}"));
        }
        Templates { all, fallback: Some(Arc::new(self)) }
    }

    /// The variables that a template uses, if there is one of this name.
    pub fn variables(&self, name: &str) -> Option<HashSet<String>> {
        self.all.get_template(name).ok().map(|template| template.undeclared_variables(false))
    }

    /// The variables that a text would use as a template.
    pub fn variables_of(&self, name: &str, source: &str) -> Result<HashSet<String>, Error> {
        Ok(self.all.template_from_named_str(name, source)?.undeclared_variables(false))
    }

    pub fn render(&self, name: &str, values: Value) -> Result<String, Error> {
        self.fill(name, self.put_into_words(values, &context! {})?)
    }

    /// Replaces each value that names a phrase by its words, the innermost first. A phrase can also
    /// use the variables of the values around it, and those of `outer`.
    pub fn put_into_words(&self, value: Value, outer: &Value) -> Result<Value, Error> {
        match value.kind() {
            ValueKind::Seq => {
                value.try_iter()?.map(|item| self.put_into_words(item, outer)).collect()
            }
            ValueKind::Map => {
                let scope = merge_maps([outer.clone(), value.clone()]);
                let (mut phrase, mut fields) = (None, Vec::new());
                for key in value.try_iter()? {
                    let field = value.get_item(&key)?;
                    match key.as_str().and_then(|key| key.strip_prefix(TAG)) {
                        Some(file) => phrase = Some(format!("{file}/{field}")),
                        None => fields.push((key, self.put_into_words(field, &scope)?)),
                    }
                }
                let fields = Value::from_pairs(fields);
                let Some(phrase) = phrase else { return Ok(fields) };
                Ok(self.fill(&phrase, merge_maps([outer.clone(), fields]))?.into())
            }
            _ => Ok(value),
        }
    }

    /// The words that another file has for the case that a value names.
    pub fn words_in(&self, file: &str, value: &Value, outer: &Value) -> Result<Value, Error> {
        let retagged = |key: Value| {
            let is_tag = key.as_str().is_some_and(|key| key.starts_with(TAG));
            let field = value.get_item(&key)?;
            Ok((if is_tag { format!("{TAG}{file}").into() } else { key }, field))
        };
        let fields = value.try_iter()?.map(retagged).collect::<Result<Vec<_>, Error>>()?;
        self.put_into_words(Value::from_pairs(fields), outer)
    }

    /// Like [`Self::render`], for values that are in words already.
    ///
    /// Some faults of a template show only with certain values. They must not cost a player their mail.
    pub fn fill(&self, name: &str, values: Value) -> Result<String, Error> {
        match (self.all.get_template(name)?.render(values.clone()), &self.fallback) {
            (Ok(text), _) => Ok(text.trim_matches('\n').to_owned()),
            (Err(error), Some(fallback)) => {
                tracing::warn!("template {error}; the built-in {name} was used instead");
                fallback.fill(name, values)
            }
            (Err(error), None) => Err(error),
        }
    }
}

/// The built-in words of a value that names its phrase. Each paragraph is one line.
pub fn english(value: &impl Serialize) -> String {
    match BUILT_IN.put_into_words(Serde(value).into(), &context! {}) {
        Ok(words) => {
            let is_list = |text: &str| text.starts_with("- ");
            let unwrap =
                |text: &str| if is_list(text) { text.into() } else { text.replace('\n', " ") };
            words.to_string().split("\n\n").map(unwrap).collect::<Vec<String>>().join("\n\n")
        }
        Err(error) => format!("template {error}"),
    }
}

/// The phrase in `names.txt` for a value that is one word.
#[derive(Serialize)]
pub struct Name<T> {
    #[serde(rename = "phrases/names")]
    pub of: T,
}
