//! The built-in symbols. The first 57 are the easiest to tell apart, in shape and in colour.

use crate::{Face, Fonts, Symbol};

/// One built-in symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// The emoji whose picture it has.
    pub emoji: &'static str,
    /// What a child would call out.
    pub name: &'static str,
}

impl Entry {
    /// Its picture.
    pub fn symbol(&self) -> Symbol {
        Symbol::new(self.name, face(self.emoji, 0))
    }

    /// Its picture and its word, in the ink that `hue` picks.
    pub fn pair(&self, hue: usize) -> Symbol {
        Symbol::pair(self.name, [face(self.emoji, 0), face(self.name, hue)])
    }
}

fn face(text: &str, hue: usize) -> Face {
    Face::words(text, hue, &Fonts::default()).expect("a test makes every built-in symbol")
}

/// All of them, in order.
pub fn all() -> impl Iterator<Item = Entry> {
    let lines = include_str!("builtin.txt").lines().filter_map(|line| line.split_once(' '));
    lines.map(|(emoji, name)| Entry { emoji, name })
}
