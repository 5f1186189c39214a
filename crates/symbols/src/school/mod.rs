//! Decks for school, in which each symbol is one value with many faces.

mod arithmetic;
mod clock;
mod faces;
mod fractions;
mod letters;
mod order;

use std::ops::RangeInclusive;
use std::str::FromStr;

pub use faces::{Drawing, SchoolFace, SchoolSymbol};
use parlour_words::{Message, msg, quoted};

use crate::languages;

/// A topic, with its choice. It is read from text such as `times:6-9`, `sums:20` or `clock`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct School(Topic);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Topic {
    /// The products of these times tables.
    Times(Vec<u32>),
    /// Sums and differences of the numbers up to this one.
    Sums(u32),
    /// Fractions with denominators up to this one.
    Fractions(u32),
    /// Times of day, in steps of this many minutes.
    Clock(u32),
    /// These letters, or else those of the language.
    Letters(Option<String>),
}

impl School {
    /// Reads a topic. One without a choice gets the choice that suits players who are `years` old.
    pub fn for_age(text: &str, years: u8) -> Result<Self, Message> {
        let choice = match (text.trim().to_lowercase().as_str(), years) {
            ("times", ..=7) => ":2,5,10",
            ("sums", ..=5) => ":12",
            ("sums", 8..) => ":100",
            ("fractions", ..=7) => ":5",
            ("clock", ..=5) => ":60",
            ("clock", 8..) => ":5",
            _ => "",
        };
        format!("{text}{choice}").parse()
    }

    /// The topic's symbols in a language, for a deck with `per_card` on each card, or else for the
    /// topic's usual deck. They are too few where the topic has no more values.
    pub fn symbols(
        &self,
        language: &str,
        per_card: Option<usize>,
    ) -> Result<Vec<SchoolSymbol>, Message> {
        let code = languages::language_code(language)?;
        let (mut symbols, usual) = match &self.0 {
            Topic::Times(tables) => (arithmetic::products(tables), 5),
            Topic::Sums(bound) => (arithmetic::sums(*bound), 6),
            Topic::Fractions(bound) => {
                (fractions::up_to(*bound, languages::has_decimal_comma(code)), 5)
            }
            Topic::Clock(step) => (clock::times(*step), 4),
            Topic::Letters(chosen) => (letters::of(code, chosen.as_deref())?, 5),
        };
        let full =
            |per_card: usize| per_card.saturating_mul(per_card.saturating_sub(1)).saturating_add(1);
        let largest = (4..=usual).rev().find(|&size| full(size) <= symbols.len());
        // Short of 13 values, all are handed on, and the deck is the best that they make.
        let per_card = per_card.or(largest).unwrap_or(4).max(2);
        symbols.truncate(full(per_card));
        for symbol in &mut symbols {
            // A symbol is on as many cards as a card has symbols.
            symbol.faces.truncate(per_card);
        }
        Ok(symbols)
    }

    /// Whether the topic's symbols should all stand the same way up, since a turn changes what they say.
    pub fn is_upright(&self) -> bool {
        matches!(self.0, Topic::Fractions(_) | Topic::Clock(_) | Topic::Letters(_))
    }
}

impl FromStr for School {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let lowered = text.trim().to_lowercase();
        let (kind, choice) = match lowered.split_once(':') {
            Some((kind, choice)) => (kind.trim(), Some(choice.trim())),
            None => (lowered.as_str(), None),
        };
        let number = |usual: u32, range: RangeInclusive<u32>| {
            choice
                .map_or(Some(usual), |choice| choice.parse().ok())
                .filter(|number| range.contains(number))
        };
        let (kind, topic) = match kind {
            "times" => {
                ("times", arithmetic::read_tables(choice.unwrap_or("2-10")).map(Topic::Times))
            }
            "sums" => ("sums", number(20, 6..=1000).map(Topic::Sums)),
            "fractions" => ("fractions", number(8, 5..=12).map(Topic::Fractions)),
            "clock" => (
                "clock",
                number(30, 5..=60)
                    .filter(|step| [5, 10, 15, 30, 60].contains(step))
                    .map(Topic::Clock),
            ),
            "letters" => ("letters", Some(Topic::Letters(choice.map(String::from)))),
            _ => return Err(msg!(school_no_kind, kind = quoted(kind))),
        };
        topic.map(Self).ok_or_else(|| {
            msg!(school_bad_choice, kind, choice = quoted(choice.unwrap_or_default()))
        })
    }
}
