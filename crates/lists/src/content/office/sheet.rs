//! The sheets of a workbook as a person sees them, and the one to read.

use std::collections::BTreeSet;

use parlour_words::{Setting, first_few, msg, quoted};

use crate::content::found::Record;
use crate::notes::guess;
use crate::row::{Kind, MAX_CELLS, Row};
use crate::{Error, MAX_BYTES, tidy};

/// A sheet that is not hidden. Lines are counted from 1, and columns from 0.
#[derive(Default)]
pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) rows: Vec<Row>,
    /// The hidden rows and columns that have something in them.
    pub(super) hidden_rows: BTreeSet<usize>,
    pub(super) hidden_columns: BTreeSet<usize>,
    /// The cells, as in `A2`, that have a formula and no stored value.
    pub(super) uncached: Vec<String>,
    /// Whether a date is shown in a way that depends on the reader's language.
    pub(super) has_local_dates: bool,
}

/// A workbook's sheets.
#[derive(Default)]
pub(super) struct Sheets {
    pub(super) shown: Vec<Sheet>,
    pub(super) has_hidden: bool,
}

/// What the sheets so far have taken of the limits.
#[derive(Default)]
pub(super) struct Used {
    cells: usize,
    letters: usize,
}

impl Sheet {
    /// Adds a cell after those so far. One stray cell far away costs only its own row.
    pub(super) fn put(
        &mut self,
        (line, column): (usize, usize),
        text: &str,
        kind: Kind,
        used: &mut Used,
    ) -> Result<(), Error> {
        let text = tidy(text);
        if text.is_empty() {
            return Ok(());
        }
        let same_line = self.rows.pop_if(|row| row.line == line);
        let mut row = same_line.unwrap_or(Row { line, cells: Vec::new(), kind });
        let new_cells = column.saturating_add(1).saturating_sub(row.cells.len());
        used.cells = used.cells.saturating_add(new_cells.max(1));
        used.letters += text.len();
        if used.cells > MAX_CELLS {
            return Err(Error::TooMany { what: "cells", limit: MAX_CELLS });
        } else if used.letters > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
        if row.kind != kind {
            row.kind = Kind::Plain;
        }
        self.rows.push(row);
        Ok(())
    }

    fn cells(&self) -> usize {
        self.rows.iter().flat_map(Row::filled).count() + self.uncached.len()
    }
}

/// The rows of the sheet that is `wanted`, or of the first that is not just a cover or a note.
pub(super) fn choose(
    Sheets { shown: mut sheets, has_hidden }: Sheets,
    wanted: Option<usize>,
    record: &mut Record,
) -> Result<Vec<Row>, Error> {
    if has_hidden {
        record.notes.push(msg!(list_hidden_sheets));
    }
    let most = sheets.iter().map(Sheet::cells).max().unwrap_or(0);
    let index = match wanted {
        Some(number) if (1..=sheets.len()).contains(&number) => number - 1,
        Some(_) => return Err(Error::NoSuchSheet(sheets.len())),
        None => sheets.iter().position(|sheet| sheet.cells() * 2 > most).ok_or(Error::Empty)?,
    };
    if wanted.is_none() && sheets.iter().filter(|sheet| sheet.cells() > 0).count() > 1 {
        let note = msg!(list_sheet, sheet = index + 1, name = quoted(&sheets[index].name));
        record.doubt(guess(note, Setting::Sheet));
    }
    record.sheets = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    record.sheet = index;

    let sheet = sheets.swap_remove(index);
    if !sheet.hidden_rows.is_empty() {
        record.notes.push(msg!(list_hidden_rows, count = sheet.hidden_rows.len()));
    }
    if !sheet.hidden_columns.is_empty() {
        record.notes.push(msg!(list_hidden_columns, count = sheet.hidden_columns.len()));
    }
    if sheet.has_local_dates {
        record.doubt(msg!(list_local_dates));
    }
    if let Some(first) = sheet.uncached.first() {
        let cells = first_few(sheet.uncached.iter(), 12);
        let note = msg!(list_uncached, count = sheet.uncached.len(), cells);
        if sheet.rows.is_empty() {
            let line = first.trim_start_matches(char::is_alphabetic).parse().unwrap_or(1);
            return Err(Error::line(line, first.clone(), note));
        }
        record.doubt(note);
    }
    Ok(sheet.rows)
}

/// What a spreadsheet calls a cell, as in `AB12`.
pub(super) fn cell_name(line: usize, column: usize) -> String {
    let (mut letters, mut rest) = (String::new(), column.saturating_add(1));
    while rest > 0 {
        letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    format!("{letters}{line}")
}
