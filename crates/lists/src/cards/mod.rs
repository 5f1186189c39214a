//! A deck of cards as people keep it.

mod extras;
mod labels;
mod lines;
mod list;
mod listed;
mod nested;
mod sense;
mod several;
mod ticks;
mod turned;

use parlour_words::{Message, all_of, msg};

use crate::content::{Content, Record};
use crate::data::literal::{self, Broken};
use crate::data::yaml;
use crate::row::{Row, damage, has_open_quote};
use crate::{Error, Reading, Separator, split};
pub use list::CardList;

impl CardList {
    /// Reads one card a line or a column, or a table of ticks, from text, a workbook or a document.
    /// It also finds a deck in JSON, YAML or a source file. What is like no deck at all is refused.
    /// Of several decks it gives the first, with the [`others`](Self::others).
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
        let mut record = Record::default();
        let list = Self::read_one(bytes, reading, &mut record)?;
        match reading.sheet {
            None if record.sheets.len() > 1 => {
                Ok(several::with_other_sheets(list, bytes, reading, &record))
            }
            Some(number) if record.sheets.is_empty() => several::chosen(list, number),
            _ => Ok(list),
        }
    }

    fn read_one(bytes: &[u8], reading: &Reading, record: &mut Record) -> Result<Self, Error> {
        let content = Content::read(bytes, reading, record)?;
        let mut list = match content {
            Content::Cells(rows) => of_rows(rows, reading, Vec::new())?,
            Content::Text { text, separator: None } => of_any_text(&text, reading)?,
            Content::Text { text, separator } => of_lines(&text, separator, reading)?,
        };
        let mut notes = std::mem::take(&mut record.notes);
        notes.append(&mut list.notes);
        notes.extend(sense::drop_full_stops(&mut list));
        notes.extend(sense::doubt(&list));
        let is_vouched_for =
            reading.separator.is_some() || reading.mark.is_some() || reading.ticks.is_some();
        if !is_vouched_for && !sense::is_plausible(&list) {
            return Err(Error::NoDeck);
        }
        Ok(list.with_notes(notes))
    }
}

/// Reads text in several ways, and gives the best deck. Of equally good ones it gives the first.
fn of_any_text(text: &str, reading: &Reading) -> Result<CardList, Error> {
    split::check_cells(text, b',')?;
    let is_json = starts_as_json(text);
    let brackets = match literal::parse(text) {
        Err(Broken::Unclosed(line)) if is_json => {
            let start = text.lines().nth(line - 1).unwrap_or_default().trim().into();
            return Err(Error::line(line, start, msg!(list_open_bracket)));
        }
        parsed => parsed.ok(),
    };
    let noted = |deck: Option<CardList>, format: &'static str| {
        deck.map(|mut deck| {
            deck.notes.insert(0, msg!(list_nested, format));
            deck
        })
    };
    let format = if is_json { "json" } else { "brackets" };
    let in_brackets = noted(brackets.as_ref().and_then(nested::deck_within), format);
    let is_valid = |deck: &CardList| unlikeliness(deck) == 0.0;
    let is_whole_json = || is_json && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    match in_brackets {
        Some(deck)
            if is_valid(&deck) && deck.cards.len() > 2
                || !deck.others.is_empty()
                || is_whole_json() =>
        {
            return Ok(deck);
        }
        None if is_whole_json() => return Err(Error::NoDeck),
        _ => {}
    }
    let on_lines = of_lines(text, None, reading);
    if on_lines.as_ref().is_ok_and(is_valid) {
        return on_lines;
    }
    let in_yaml = noted(yaml::parse(text).as_ref().and_then(nested::deck_within), "yaml");
    let side_by_side = noted(brackets.as_ref().and_then(nested::deck_of), "brackets");
    let decks = [in_brackets, on_lines.as_ref().ok().cloned(), in_yaml, side_by_side];
    let best = decks
        .into_iter()
        .flatten()
        .filter(sense::is_plausible)
        .min_by(|a, b| unlikeliness(a).total_cmp(&unlikeliness(b)));
    best.map_or(on_lines, Ok)
}

/// How unlikely it is that a reading is the right one, from 0 to 1. A key or a label that is taken for a
/// symbol is on every card, which makes a valid deck of sorts, so such a deck counts as unlikely.
fn unlikeliness(deck: &CardList) -> f64 {
    let is_everywhere = |symbol: &u32| deck.cards.iter().all(|card| card.contains(symbol));
    let mut first_symbols = deck.cards.first().into_iter().flatten().take(3);
    if deck.cards.len() > 3 && first_symbols.any(is_everywhere) {
        deck.badness().max(0.9)
    } else {
        deck.badness()
    }
}

/// Whether the text starts with a list of lists or of objects, or with an object.
fn starts_as_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|letter| !letter.is_whitespace());
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    match (signs.next(), signs.next()) {
        (Some('['), Some('[' | '{')) => true,
        (Some('{'), Some('"')) => first_line.contains(':') || first_line.trim() == "{",
        _ => false,
    }
}

fn of_lines(
    text: &str,
    separator: Option<Separator>,
    reading: &Reading,
) -> Result<CardList, Error> {
    let mut notes = Vec::new();
    let rows = lines::rows(text, separator, &mut notes)?;
    if reading.mark.is_some() {
        notes.retain(|note| note.code() != "list_separator");
    }
    if let Some(row) = rows.iter().find(|row| row.filled().any(has_open_quote)) {
        return Err(row.refusal(msg!(list_open_quote)));
    }
    of_rows(rows, reading, notes)
}

fn of_rows(
    mut rows: Vec<Row>,
    reading: &Reading,
    mut notes: Vec<Message>,
) -> Result<CardList, Error> {
    let mut reading = *reading;
    if let Some(columns) = reading.columns.map(|columns| columns.indexes()) {
        let used = all_of(columns.iter().map(|column| column + 1));
        notes.push(msg!(list_only_columns, used));
        let only = |row: &Row| Row::new(row.line, columns.iter().map(|&column| row.cell(column)));
        rows = rows.iter().filter_map(only).collect();
        reading.column = Some(1);
    }
    if rows.is_empty() {
        return Err(Error::Empty);
    }
    let damaged = rows.iter().flat_map(|row| {
        row.filled().filter_map(|cell| Some((cell.to_owned(), row.refusal(damage(cell)?))))
    });
    let damaged: Vec<(String, Error)> = damaged.take(100).collect();
    let is_ticks = reading.ticks.unwrap_or_else(|| ticks::is_likely(&rows));
    let read = if is_ticks { ticks::read } else { listed::read };
    let list = read(rows, &reading, &mut notes)?;
    // An error in a cell that holds no symbol does no harm.
    match damaged.into_iter().find(|(cell, _)| list.symbols.contains(cell)) {
        Some((_, refusal)) => Err(refusal),
        None => Ok(CardList { notes, ..list }),
    }
}
