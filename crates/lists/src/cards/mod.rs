//! A deck of cards as people keep it.

mod extras;
mod lines;
mod listed;
mod ticks;

use std::collections::{HashMap, HashSet};

use crate::table::{Content, Row};
use crate::{CardsIn, Error, Reading, same_word_key};

/// Readings are compared on this many cards.
const SAMPLE: usize = 150;

/// The cards of a file, unchecked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CardList {
    /// Each card's symbols, as indexes into `symbols`.
    pub cards: Vec<Vec<u32>>,
    /// Each symbol as it is first spelled. Letter case and stray spaces make no new one.
    pub symbols: Vec<String>,
    /// The line of each card, where cards are on lines.
    pub lines: Option<Vec<usize>>,
    /// How the file was read, and the option that would read it otherwise.
    pub notes: Vec<String>,
}

impl CardList {
    /// Reads one card a line or a column, a table of ticks, or JSON, from text or a workbook.
    ///
    /// ```
    /// use parlour_lists::{CardList, Reading};
    ///
    /// let file = b"Card 1: [cat, Bird(OK)]\nCard 2: [Cat , sun]\nCard 3: [sun, bird(ok)]";
    /// let list = CardList::read(file, &Reading::default())?;
    /// assert_eq!(list.symbols, ["cat", "Bird(OK)", "sun"]);
    /// assert_eq!(list.cards, [[0, 1], [0, 2], [2, 1]]);
    /// # Ok::<(), parlour_lists::Error>(())
    /// ```
    pub fn read(bytes: &[u8], reading: &Reading) -> Result<Self, Error> {
        let mut notes = Vec::new();
        let rows = match Content::read(bytes, reading, &mut notes)? {
            Content::Cells(rows) => rows,
            Content::Text { text, separator } => {
                match lines::json(&text)?.filter(|_| separator.is_none()) {
                    Some(cards) => {
                        notes.push("read the cards from JSON".into());
                        return Ok(Self {
                            notes,
                            ..Self::of(cards.iter().map(|card| card.iter().map(String::as_str)))
                        });
                    }
                    None => lines::rows(&text, separator, &mut notes)?,
                }
            }
        };
        if rows.is_empty() {
            return Err(Error::Empty);
        }
        let read = if reading.ticks.unwrap_or_else(|| ticks::is_likely(&rows)) {
            ticks::read
        } else {
            listed::read
        };
        let list = read(rows, reading, &mut notes)?;
        Ok(Self { notes, ..list })
    }

    fn of<'a>(cards: impl Iterator<Item = impl Iterator<Item = &'a str>>) -> Self {
        let mut list = Self::default();
        let (mut by_spelling, mut by_key) = (HashMap::new(), HashMap::new());
        let mut index_of = |name: &'a str| {
            *by_spelling.entry(name).or_insert_with(|| {
                *by_key.entry(key(name)).or_insert_with(|| {
                    list.symbols.push(name.into());
                    list.symbols.len() as u32 - 1
                })
            })
        };
        list.cards = cards.map(|card| card.map(&mut index_of).collect()).collect();
        list
    }

    /// Among the first cards, the share of pairs that do not have exactly one symbol in common.
    fn badness(&self) -> f64 {
        let cards = &self.cards[..self.cards.len().min(SAMPLE)];
        let mut is_held = vec![false; self.symbols.len()];
        let mut bad = 0;
        for (index, card) in cards.iter().enumerate() {
            card.iter().for_each(|&symbol| is_held[symbol as usize] = true);
            bad += cards[..index]
                .iter()
                .filter(|other| {
                    other.iter().filter(|&&symbol| is_held[symbol as usize]).count() != 1
                })
                .count();
            card.iter().for_each(|&symbol| is_held[symbol as usize] = false);
        }
        if cards.len() < 2 {
            1.0
        } else {
            bad as f64 / (cards.len() * (cards.len() - 1) / 2) as f64
        }
    }
}

/// Whether cards are in columns: as the user says, or if that reading is clearly the better.
fn are_in_columns(reading: &Reading, by_rows: f64, by_columns: impl FnOnce() -> f64) -> bool {
    reading.cards_in.map_or_else(
        || by_rows > 0.0 && by_columns() < by_rows / 3.0,
        |given| given == CardsIn::Columns,
    )
}

/// Equal for two spellings of one symbol. Programs write the number 3 as `3.0` or `3.00E+00` too.
fn key(cell: &str) -> String {
    let key = same_word_key(cell);
    let is_decimal = key.starts_with(|first: char| first.is_ascii_digit()) && key.contains('.');
    let whole = key
        .parse()
        .ok()
        .filter(|number: &f64| is_decimal && number.fract() == 0.0 && *number < 1e9);
    whole.map_or(key, |number| number.to_string())
}

/// The word before the number in a label such as `Card 3`, `#3` or `3.`, and the number.
fn label(cell: &str) -> Option<(String, u64)> {
    let key = key(cell);
    let cell = key.trim_end_matches(['.', ')', ':']);
    let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let number = cell[word.len()..].parse().ok()?;
    Some((word.trim_end_matches([' ', '#', '_', '-', '(']).into(), number))
}

/// The word that labels all these cells, if nearly all have a number of their own.
fn label_word<'a>(cells: impl Iterator<Item = &'a str>) -> Option<String> {
    let labels: Vec<(String, u64)> = cells.map(label).collect::<Option<_>>()?;
    let numbers: HashSet<u64> = labels.iter().map(|&(_, number)| number).collect();
    let word = &labels.first()?.0;
    (labels.iter().all(|(other, _)| other == word) && numbers.len() * 5 >= labels.len() * 4)
        .then(|| word.clone())
}

fn names_a_card(word: &str) -> bool {
    let words =
        ["card", "karte", "carte", "carta", "kaart", "kort", "karta", "tarjeta", "картка", "карта"];
    words.iter().any(|card| word.to_lowercase().starts_with(card))
}

fn passed_over(row: &Row, what: &str) -> String {
    format!("took line {}, {}, for {what}", row.line, parlour_game::words::quoted(&row.text()))
}
