//! Sets of symbols that belong together.

use std::fmt;
use std::str::FromStr;

use parlour_words::{Message, joined, msg, quoted};

/// A theme. Its symbols are in an order in which the first 13, 21, 31 or 57 are easy to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    name: &'static str,
    symbols: &'static str,
}

impl Theme {
    /// Every theme.
    pub fn all() -> impl Iterator<Item = Self> {
        let lines = include_str!("../data/themes.txt").lines();
        lines.filter_map(|line| line.split_once(' ')).map(|(name, symbols)| Self { name, symbols })
    }

    /// What flags and requests call the theme.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What people call the theme.
    pub fn title(self) -> Message {
        msg!(theme_title, theme = self.name)
    }

    /// The theme's emoji.
    pub fn symbols(self) -> Vec<&'static str> {
        self.symbols.split(' ').collect()
    }

    /// The number of symbols on each card of the largest full deck that the theme has enough for.
    pub fn per_card(self) -> usize {
        let count = self.symbols().len();
        [8, 6, 5].into_iter().find(|size| size * size - size < count).unwrap_or(4)
    }
}

impl FromStr for Theme {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let wanted = text.trim().to_lowercase().replace([' ', '_', '-'], "");
        let is_wanted =
            |theme: &Self| theme.name.trim_end_matches('s') == wanted.trim_end_matches('s');
        let unknown =
            || msg!(library_no_theme, name = quoted(text), names = joined(Self::all(), ", "));
        Self::all().find(is_wanted).ok_or_else(unknown)
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}
