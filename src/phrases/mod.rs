//! Values to sentences, through `templates/`. It knows nothing of chess or mail.
//!
//! A value names its phrase with its serde tag. The case `Occupied` of an enum with
//! `#[serde(tag = "phrases/causes")]` is told by `## occupied` in `templates/en/phrases/causes.txt`,
//! whose variables are the case's fields. Such a value can stand anywhere among the values of a
//! template, which then gets its words.
//!
//! ```
//! use doublepost::internals::phrases::english;
//! use doublepost::internals::rules::{Illegal, Square};
//!
//! let cause = Illegal::Occupied { square: Square::E4 };
//! assert_eq!(english(&cause), "The square e4 is not empty.");
//! ```

mod filters;
mod languages;
mod layout;
mod lexicon;
mod plain_text;
mod sections;
mod templates;

#[cfg(feature = "internals")]
pub use languages::is_for_all_languages;
pub use languages::{LanguageCode, Languages, Translation, digest};
pub use layout::{assemble, keys_of, sentences};
pub use lexicon::{Courtesies, Glossary, Lexicon, folded};
pub use plain_text::{clipped, is_unprintable, printable};
pub use sections::{WORDS, built_in_files, phrases_of, sections};
#[cfg(feature = "internals")]
pub use sections::{built_in_words, files_of, parts};
pub use templates::{Name, Templates, english};
