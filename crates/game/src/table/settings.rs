//! A match's settings as links and requests have them.

use std::collections::BTreeMap;
use std::str::FromStr;

use parlour_words::{Message, msg, quoted};
use serde::{Deserialize, Serialize};

use crate::Convention;

/// Settings as texts, by their names. They are read once, into a type of their game's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Record<string, string>"))]
pub struct SettingTexts(pub BTreeMap<String, String>);

impl SettingTexts {
    /// A setting's text, which is empty if it is missing.
    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    /// Whether a switch is on, which it is unless its text is empty.
    pub fn is_on(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    /// Who wins when no move is left, by the switch `misere`.
    pub fn convention(&self) -> Convention {
        if self.is_on("misere") { Convention::Misere } else { Convention::Normal }
    }

    /// Reads a whole number, which is part or all of a setting's text.
    pub fn number<N: FromStr>(text: &str) -> Result<N, Message> {
        text.parse().map_err(|_| msg!(number_not_whole, word = quoted(text)))
    }

    /// Gives a setting a text.
    pub fn set(&mut self, name: &str, text: impl Into<String>) {
        self.0.insert(name.into(), text.into());
    }

    /// These settings, with the texts that `changes` has for any of them. Its other settings are passed over.
    #[must_use]
    pub fn changed_by(mut self, changes: &Self) -> Self {
        for (name, text) in &mut self.0 {
            if let Some(changed) = changes.0.get(name) {
                text.clone_from(changed);
            }
        }
        self
    }
}

impl<N: Into<String>, T: Into<String>> FromIterator<(N, T)> for SettingTexts {
    fn from_iter<I: IntoIterator<Item = (N, T)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(name, text)| (name.into(), text.into())).collect())
    }
}
