//! A file as rows of cells.

use parlour_words::{Message, Setting, msg};

use crate::notes::guess;
use crate::row::{MAX_CELLS, Row};
use crate::{Error, MAX_BYTES, Reading, Separator, decode, workbook};

const MAX_LINES: usize = 1_100_000;

/// A file before its separator is known.
pub(crate) enum Content {
    Text {
        text: String,
        /// From the user, or from Excel's first line `sep=;`.
        separator: Option<Separator>,
    },
    Cells(Vec<Row>),
}

impl Content {
    pub(crate) fn read(
        bytes: &[u8],
        reading: &Reading,
        notes: &mut Vec<Message>,
    ) -> Result<Self, Error> {
        if bytes.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        if workbook::is_workbook(bytes) {
            return workbook::rows(bytes, reading.sheet, notes).map(Self::Cells);
        }
        let (mut text, guessed) = decode(bytes, reading.encoding)?;
        if let Some(encoding) = guessed {
            notes.push(guess(msg!(list_encoding, encoding), Setting::Encoding));
        }
        if text.lines().count() > MAX_LINES {
            return Err(Error::TooMany { what: "lines", limit: MAX_LINES });
        }
        // Text that is copied from a chat or a web page comes between fences.
        if text.contains("```") {
            text = text
                .lines()
                .map(|line| if line.starts_with("```") { "" } else { line })
                .collect::<Vec<_>>()
                .join("\n");
        }
        let first = text.lines().next().unwrap_or_default();
        let named =
            first.trim_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next());
        let stated = Separator::MARKS.into_iter().find(|separator| separator.byte() == named);
        if stated.is_some() {
            text.drain(..first.len());
        }
        Ok(Self::Text { text, separator: reading.separator.or(stated) })
    }
}

/// The share of the lines, among the first thousand, that have this mark outside quotes.
pub(crate) fn share_with(text: &str, mark: &str) -> f64 {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).take(1000).collect();
    let has_mark = |line: &&&str| line.split('"').step_by(2).any(|outside| outside.contains(mark));
    lines.iter().filter(has_mark).count() as f64 / lines.len().max(1) as f64
}

/// The separator that most lines have.
pub(crate) fn usual_separator(text: &str) -> Option<Separator> {
    let share = |separator: &Separator| {
        separator.byte().map_or(0.0, |byte| share_with(text, &char::from(byte).to_string()))
    };
    let most = Separator::MARKS.iter().map(share).fold(0.0, f64::max);
    Separator::MARKS
        .into_iter()
        .find(|separator| share(separator) > 0.5 && share(separator) >= 0.8 * most)
}

/// Each line split at `mark`, with no regard to quotes.
pub(crate) fn split_plainly(text: &str, mark: Option<&str>) -> Vec<Row> {
    let row = |(index, line): (usize, &str)| match mark.and_then(|mark| line.split_once(mark)) {
        Some((left, right)) => Row::new(index + 1, [left, right]),
        None => Row::new(index + 1, [line]),
    };
    text.lines().enumerate().filter_map(row).collect()
}

/// Refuses too many cells before any memory is spent on them.
pub(crate) fn check_cells(text: &str, separator: u8) -> Result<(), Error> {
    let fits = text.bytes().filter(|&byte| byte == separator).count() < MAX_CELLS;
    fits.then_some(()).ok_or(Error::TooMany { what: "cells", limit: MAX_CELLS })
}

/// The rows by the rules of CSV. Without a separator, that only takes quotes off whole lines.
pub(crate) fn split(text: &str, separator: Option<u8>) -> Result<Vec<Row>, Error> {
    let separator = separator.unwrap_or(0);
    check_cells(text, separator)?;
    let text = without_space_before_quotes(text, separator.into())?;
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    // The text is UTF-8 in memory and rows may differ in length, so no record can fail.
    for record in reader.records().flatten() {
        // A record's position is that of any empty lines before it.
        let (line, byte) =
            record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let line = line + text[byte..].bytes().take_while(|&byte| byte == b'\n').count();
        rows.extend(Row::new(line, &record));
    }
    Ok(rows)
}

/// People type `a, "b, c"`, but CSV knows a quote only straight after the separator. This also
/// finds a quote that never closes, which would swallow the rest of the file.
fn without_space_before_quotes(text: &str, separator: char) -> Result<String, Error> {
    let mut clean = String::with_capacity(text.len());
    let (mut cell_start, mut open_quote) = (Some(0), None);
    let mut letters = text.char_indices().peekable();
    while let Some((index, letter)) = letters.next() {
        match (letter, open_quote) {
            ('"', Some(_)) if letters.next_if(|&(_, next)| next == '"').is_some() => {
                clean.push('"')
            }
            ('"', Some(_)) => open_quote = None,
            (_, Some(_)) => {}
            _ if letter == separator || letter == '\n' => cell_start = Some(clean.len() + 1),
            ('"', None) => {
                if let Some(start) = cell_start.take() {
                    clean.truncate(start);
                    open_quote = Some(index);
                }
            }
            _ if letter.is_whitespace() => {}
            _ => cell_start = None,
        }
        clean.push(letter);
    }
    open_quote.map_or(Ok(clean), |index| {
        let line = text[..=index].lines().count();
        let text = text[index..].lines().next().unwrap_or_default().into();
        Err(Error::line(line, text, msg!(list_open_quote)))
    })
}

/// Removes the columns that have nothing in them.
pub(crate) fn drop_empty_columns(rows: &mut [Row]) {
    let mut used = vec![false; rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for (column, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
        used[column] |= !cell.is_empty();
    }
    for row in rows {
        let mut used = used.iter();
        row.cells.retain(|_| used.next() == Some(&true));
    }
}

/// The number in a cell such as `3`, `3.`, `3)` or `#3`.
pub(crate) fn ordinal(cell: &str) -> Option<u64> {
    cell.trim_start_matches(['#', '(']).trim_end_matches(['.', ')', ':']).parse().ok()
}

/// Whether the numbers go up by one from 0 or 1.
pub(crate) fn counts_up(mut numbers: impl Iterator<Item = Option<u64>>) -> bool {
    let Some(Some(first @ 0..=1)) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected))
}
