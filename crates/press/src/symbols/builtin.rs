//! The built-in symbols. The first 57 are the easiest to tell apart, in shape and in colour.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use parlour_symbols::Theme;
use parlour_words::Message;

use crate::{Face, Fonts};

/// One built-in symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct BuiltIn {
    /// The emoji whose picture it has.
    pub emoji: &'static str,
    /// What a child would call out in English. Saved decks may know it by this name, so it never changes.
    pub name: &'static str,
}

impl BuiltIn {
    /// Its name.
    pub fn message(&self) -> Message {
        static IDS: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
            let id = |name: &str| {
                format!("symbol_{}", name.to_ascii_lowercase().replace([' ', '-'], "_"))
            };
            all().map(|entry| (entry.emoji, id(entry.name))).collect()
        });
        Message::new(&crate::messages::ENGLISH, &IDS[self.emoji], [])
    }

    /// Its picture.
    pub fn picture(&self) -> Face {
        picture_of(self.emoji).expect("a built-in symbol can fill a deck up")
    }
}

/// The emoji that can fill a deck up: the built-in symbols, and those of the themes.
#[doc(hidden)]
pub fn for_filling() -> impl Iterator<Item = &'static str> {
    all().map(|entry| entry.emoji).chain(Theme::all().flat_map(Theme::symbols))
}

/// The picture of an emoji that can fill a deck up. It is traced once, since every edit of a deck asks for
/// it.
pub(crate) fn picture_of(emoji: &str) -> Option<Face> {
    static TRACED: LazyLock<HashMap<&str, OnceLock<Face>>> =
        LazyLock::new(|| for_filling().map(|emoji| (emoji, OnceLock::new())).collect());
    let trace =
        || Face::words(emoji, 0, None, &Fonts::default()).expect("a test makes each of them");
    Some(TRACED.get(emoji)?.get_or_init(trace).clone())
}

/// The built-in symbol with this emoji's picture.
pub(crate) fn showing(emoji: &str) -> Option<BuiltIn> {
    all().find(|entry| entry.emoji == emoji)
}

/// All the built-in symbols, in order.
pub fn all() -> impl Iterator<Item = BuiltIn> {
    let lines = include_str!("builtin.txt").lines().filter_map(|line| line.split_once(' '));
    lines.map(|(emoji, name)| BuiltIn { emoji, name })
}
