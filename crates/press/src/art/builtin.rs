//! The built-in symbols. The first 57 are the easiest to tell apart, in shape and in colour.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use parlour_symbols::Theme;
use parlour_words::Message;

use crate::{Face, Fonts, Symbol};

/// One built-in symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// The emoji whose picture it has.
    pub emoji: &'static str,
    /// What a child would call out in English. Decks of format 1 know it by this name.
    pub name: &'static str,
}

impl Entry {
    /// Its name, for any language.
    pub fn message(&self) -> Message {
        static IDS: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
            let id = |name: &str| {
                format!("symbol_{}", name.to_ascii_lowercase().replace([' ', '-'], "_"))
            };
            all().map(|entry| (entry.emoji, id(entry.name))).collect()
        });
        Message::new(&IDS[self.emoji], [])
    }

    /// Its picture.
    pub fn symbol(&self) -> Symbol {
        Symbol::new(self.name, self.picture())
    }

    /// Its picture and its word, in the ink that `hue` picks.
    pub fn pair(&self, hue: usize) -> Symbol {
        Symbol::pair(self.name, [self.picture(), face(self.name, hue)])
    }

    fn picture(&self) -> Face {
        picture_of(self.emoji).unwrap_or_else(|| face(self.emoji, 0))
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
    Some(TRACED.get(emoji)?.get_or_init(|| face(emoji, 0)).clone())
}

fn face(text: &str, hue: usize) -> Face {
    Face::words(text, hue, &Fonts::default()).expect("a test makes every built-in symbol")
}

/// The built-in symbol with this emoji's picture.
pub(crate) fn showing(emoji: &str) -> Option<Entry> {
    all().find(|entry| entry.emoji == emoji)
}

/// All the built-in symbols, in order.
pub fn all() -> impl Iterator<Item = Entry> {
    let lines = include_str!("builtin.txt").lines().filter_map(|line| line.split_once(' '));
    lines.map(|(emoji, name)| Entry { emoji, name })
}
