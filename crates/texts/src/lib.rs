//! All translations, and the English of the sentences that only the page says.
//!
//! No library needs this crate, so a change to it builds none of them again. A program hands
//! [`LANGUAGES`] to `parlour_words::Language::install`.

/// Each language's code, with the name and the text of each of its files, in the order of the codes.
pub static LANGUAGES: &[(&str, &[(&str, &str)])] =
    include!(concat!(env!("OUT_DIR"), "/languages.rs"));
