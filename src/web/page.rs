//! What every page is made with.

use minijinja::value::{Serde, merge_maps};
use minijinja::{Value, context};
use serde::Serialize;

use super::error::Result;
use super::links::Links;
use super::route::Route;
use super::settings::Settings;
use super::spelling::Spelling;
use crate::notation::Language;
use crate::phrases::{Languages, Translation};
use crate::rules::{Budget, Color};
use crate::store::Connection;

/// A page has it too, for a web space that sends no such header.
pub const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; \
                          connect-src 'self'; form-action 'self'; base-uri 'none'";

#[derive(Clone)]
pub struct PageContext<'a> {
    pub db: &'a Connection,
    pub settings: &'a Settings,
    pub languages: &'a Languages,
    /// The visitor's, and their piece letters.
    pub language: &'a Translation,
    pub letters: Language,
    pub links: &'a Links,
    pub budget: Budget,
}

/// The fields of a query or a form.
#[derive(Default)]
pub struct Fields(Vec<(String, String)>);

pub fn value(of: impl Serialize) -> Value {
    Value::from(Serde(of))
}

impl PageContext<'_> {
    /// The values that name a phrase in `of`, put into words.
    pub fn words(&self, of: impl Serialize) -> Result<Value> {
        Ok(self.language.templates().put_into_words(value(of), &self.symbols())?)
    }

    pub fn spelling(&self) -> Spelling<'_> {
        Spelling { letters: self.letters, words: &self.language.words }
    }

    /// The letters of the turns in a query. A link names them, as it may be passed on to another country.
    pub fn letters_of(&self, query: &Fields) -> Language {
        query.get("letters").parse().unwrap_or(self.letters)
    }

    /// A link that opens a mail to the club with this command.
    pub fn mail_with(&self, command: &str) -> String {
        self.settings.address.mailto(command, command)
    }

    /// For the filter `moves`.
    fn symbols(&self) -> Value {
        context! { symbols => value(self.letters.symbols()) }
    }

    pub fn link(&self, route: Route) -> Value {
        self.links.with_query(route, &[])
    }

    pub fn asset(&self, name: &str) -> Value {
        self.link(Route::Asset(name.to_owned()))
    }

    pub fn fragment(&self, template: &str, values: Value) -> Result<String> {
        let values = merge_maps([self.symbols(), values]);
        Ok(self.language.templates().fill(&format!("web/{template}.html"), values)?)
    }

    pub fn whole(&self, template: &str, values: Value) -> Result<String> {
        let site = context! {
            club => &self.settings.club_name,
            language => self.language.code.as_str(),
            index => self.settings.index,
            policy => Value::from_safe_string(POLICY.to_owned()),
            style => self.asset("site.css"),
            icon => self.asset("bN.svg"),
            home => self.link(Route::Home),
            games => self.link(Route::Games(1)),
            ratings => self.link(Route::Ratings),
            rules => self.link(Route::AllRules),
            invent => self.link(Route::Invent),
            explore => self.link(Route::Explore),
        };
        self.fragment(template, merge_maps([context! { site }, values]))
    }
}

impl Fields {
    pub fn parse(text: &[u8]) -> Fields {
        Fields(form_urlencoded::parse(text).into_owned().collect())
    }

    /// The last of that name, or nothing.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().rfind(|(key, _)| key == name).map_or("", |(_, value)| value.trim())
    }

    pub fn side(&self, name: &str) -> Option<Color> {
        Color::BOTH.into_iter().find(|&side| value(side).as_str() == Some(self.get(name)))
    }
}
