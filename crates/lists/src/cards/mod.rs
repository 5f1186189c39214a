//! A deck of cards as people keep it.

mod extras;
mod labels;
mod lines;
mod list;
mod listed;
mod ticks;
mod turned;

use parlour_words::msg;

use crate::table::Content;
use crate::{Error, Reading};
pub use list::CardList;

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
                        let cards = cards.iter().map(|card| card.iter().map(String::as_str));
                        notes.push(msg!(list_json));
                        return Ok(Self::of(cards).with_notes(notes));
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
        Ok(list.with_notes(notes))
    }
}
