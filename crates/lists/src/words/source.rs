//! From the file of a word list to its rows.

use parlour_words::{Setting, msg};

use super::cells::Cells;
use super::{flashcards, json, markdown, separate};
use crate::content::{Content, Record};
use crate::row::Row;
use crate::{Error, Reading, Separator, split};

const MAX_WORDS: usize = 50_000;
/// The most cells that a word list may have. Empty cells count too, since one word far to the right
/// makes a long row.
const MAX_CELLS: usize = 20 * MAX_WORDS;

/// Reads a file into rows of cells. `pairs` says whether pairs are wanted, if that is known.
pub(super) fn read(
    name: &str,
    bytes: &[u8],
    reading: &Reading,
    pairs: Option<bool>,
    record: &mut Record,
) -> Result<Cells, Error> {
    let cells = match Content::read(bytes, reading, record)? {
        Content::Cells(rows) => rows.into(),
        Content::Text { text, separator } => {
            let name = name.to_lowercase();
            Cells { is_text: true, ..of_text(&name, &text, separator, pairs, record)? }
        }
    };
    if reading.sheet.is_some() && record.sheets.is_empty() {
        record.notes.push(msg!(list_idle_without_sheets, setting = Setting::Sheet));
    }
    if cells.rows.iter().flat_map(Row::filled).count() > MAX_WORDS {
        return Err(Error::TooMany { what: "words", limit: MAX_WORDS });
    }
    let width = cells.rows.iter().map(|row| row.cells.len()).max().ok_or(Error::Empty)?;
    if cells.rows.len().saturating_mul(width) > MAX_CELLS {
        return Err(Error::TooMany { what: "cells", limit: MAX_CELLS });
    }
    Ok(cells)
}

fn of_text(
    name: &str,
    text: &str,
    separator: Option<Separator>,
    pairs: Option<bool>,
    record: &mut Record,
) -> Result<Cells, Error> {
    if separator == Some(Separator::None) {
        return Ok(split::whole_lines(text).into());
    } else if separator == Some(Separator::Line) {
        return Ok(separate::two_lines_a_row(text).into());
    } else if let Some(cells) = flashcards::anki(text, separator, record)? {
        return Ok(cells);
    } else if let Some(separator) = separator {
        return Ok(split::split(text, separator.byte())?.into());
    } else if let Some(rows) = json::rows(text, pairs, record)? {
        return Ok(rows.into());
    } else if let Some(rows) = markdown::table_rows(text) {
        return Ok(rows.into());
    } else if let Some(rows) = flashcards::on_one_line(text) {
        return Ok(Cells { has_no_header: true, ..rows.into() });
    }
    let is_csv = name.ends_with(".csv") || name.ends_with(".tsv");
    let plain = markdown::without_emphasis(name, text);
    separate::split_by_guessing(plain.as_deref().unwrap_or(text), is_csv, pairs, record)
}
