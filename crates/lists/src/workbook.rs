//! The cells of an xlsx workbook.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use parlour_game::words::quoted;
use zip::ZipArchive;

use crate::table::{MAX_CELLS, Row};
use crate::{Error, MAX_BYTES, tidy};

/// Whether a zip file is an xlsx workbook.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
        && ZipArchive::new(Cursor::new(bytes))
            .is_ok_and(|zip| zip.index_for_name("xl/workbook.xml").is_some())
}

fn damaged(error: impl ToString) -> Error {
    Error::Workbook(error.to_string())
}

/// The rows of the first sheet that has any.
pub(crate) fn rows(bytes: &[u8], notes: &mut Vec<String>) -> Result<Vec<Row>, Error> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter();
    let shown = sheets.filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    for name in &names {
        let rows = sheet(&mut workbook, name)?;
        if !rows.is_empty() {
            if names.len() > 1 {
                notes.push(format!("read the sheet {}, the first that is not empty", quoted(name)));
            }
            return Ok(rows);
        }
    }
    Err(Error::Empty)
}

/// By unpacking, since the sizes that a zip states can be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Error> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_BYTES as u64;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Error::TooLarge)?;
    }
    Ok(())
}

/// Cell by cell, since one stray cell far away would make a whole range enormous.
fn sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>, Error> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut rows: Vec<Row> = Vec::new();
    let (mut count, mut letters) = (0, 0);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        let text = shown(cell.get_value()).map_err(|text| Error::Line {
            line,
            text,
            reason: "the cell holds an error; mend its formula or type the text".into(),
        })?;
        if text.is_empty() {
            continue;
        }
        let mut row =
            rows.pop_if(|row| row.line == line).unwrap_or(Row { line, cells: Vec::new() });
        count += (column + 1).saturating_sub(row.cells.len());
        letters += text.len();
        if count > MAX_CELLS {
            return Err(Error::TooMany { what: "cells", limit: MAX_CELLS });
        } else if letters > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
        rows.push(row);
    }
    Ok(rows)
}

fn shown(value: &DataRef<'_>) -> Result<String, String> {
    Ok(match value {
        DataRef::Empty => String::new(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            tidy(text)
        }
        DataRef::SharedString(text) => tidy(text),
        DataRef::Int(number) => number.to_string(),
        // Excel shows 15 digits, which hides the 4 at the end of 0.30000000000000004.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::Error(error) => return Err(error.to_string()),
    })
}
