//! The cells of an xlsx workbook.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};
use parlour_words::{Message, Setting, msg, quoted};
use zip::ZipArchive;

use crate::notes::guess;
use crate::row::{MAX_CELLS, Row};
use crate::{Error, MAX_BYTES, tidy};

/// Whether a zip file is an xlsx workbook.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
        && ZipArchive::new(Cursor::new(bytes))
            .is_ok_and(|zip| zip.index_for_name("xl/workbook.xml").is_some())
}

fn damaged(error: impl ToString) -> Error {
    Error::Workbook(error.to_string())
}

/// The rows of the sheet that is asked for, or of the first that is not just a cover or a note.
pub(crate) fn rows(
    bytes: &[u8],
    wanted: Option<usize>,
    notes: &mut Vec<Message>,
) -> Result<Vec<Row>, Error> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter();
    let shown = sheets.filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    let mut used = Used::default();
    if let Some(number) = wanted {
        let name = names.get(number.wrapping_sub(1)).ok_or(Error::NoSuchSheet(names.len()))?;
        return sheet(&mut workbook, name, &mut used);
    }
    let mut sheets: Vec<Vec<Row>> =
        names.iter().map(|name| sheet(&mut workbook, name, &mut used)).collect::<Result<_, _>>()?;
    let cells = |rows: &Vec<Row>| rows.iter().flat_map(Row::filled).count();
    let most = sheets.iter().map(cells).max().unwrap_or(0);
    let index = sheets.iter().position(|rows| cells(rows) * 2 > most).ok_or(Error::Empty)?;
    if sheets.iter().filter(|rows| !rows.is_empty()).count() > 1 {
        let note = msg!(list_sheet, sheet = index + 1, name = quoted(&names[index]));
        notes.push(guess(note, Setting::Sheet));
    }
    Ok(sheets.swap_remove(index))
}

/// What the sheets so far have taken of the limits.
#[derive(Default)]
struct Used {
    cells: usize,
    letters: usize,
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
fn sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    used: &mut Used,
) -> Result<Vec<Row>, Error> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut rows: Vec<Row> = Vec::new();
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        let text = shown(cell.get_value()).map_err(|text| {
            let way_out = msg!(list_other_sheet, setting = Setting::Sheet);
            Error::line(
                line,
                text,
                msg!(list_cell_error, sheet = quoted(name)).with_way_out(way_out),
            )
        })?;
        if text.is_empty() {
            continue;
        }
        let mut row =
            rows.pop_if(|row| row.line == line).unwrap_or(Row { line, cells: Vec::new() });
        used.cells += (column + 1).saturating_sub(row.cells.len());
        used.letters += text.len();
        if used.cells > MAX_CELLS {
            return Err(Error::TooMany { what: "cells", limit: MAX_CELLS });
        } else if used.letters > MAX_BYTES {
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
        DataRef::DateTime(moment) => date_or_time(moment),
        DataRef::Error(error) => return Err(error.to_string()),
    })
}

/// Excel keeps a time such as 3:30 as a part of day 0.
fn date_or_time(moment: &ExcelDateTime) -> String {
    let clock = |seconds: u64| {
        let rest = if seconds.is_multiple_of(60) {
            String::new()
        } else {
            format!(":{:02}", seconds % 60)
        };
        format!("{}:{:02}{rest}", seconds / 3600, seconds / 60 % 60)
    };
    let seconds = (moment.as_f64() * 86_400.0).round() as u64;
    if moment.is_duration() || seconds < 86_400 {
        return clock(seconds);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    match seconds % 86_400 {
        0 => format!("{year}-{month:02}-{day:02}"),
        time => format!("{year}-{month:02}-{day:02} {}", clock(time)),
    }
}
