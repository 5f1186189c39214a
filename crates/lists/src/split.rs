//! From text to rows of cells.

use crate::row::{MAX_CELLS, Row};
use crate::{Error, Separator};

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

/// Each line as one cell, with no regard to quotes.
pub(crate) fn whole_lines(text: &str) -> Vec<Row> {
    (1..).zip(text.lines()).filter_map(|(number, line)| Row::new(number, [line])).collect()
}

/// The lines between empty ones, each with its number.
pub(crate) fn blocks(text: &str) -> Vec<Vec<(usize, &str)>> {
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).collect();
    let blocks = lines.split(|(_, line)| line.trim().is_empty());
    blocks.filter(|block| !block.is_empty()).map(Vec::from).collect()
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
    let text = with_regular_quotes(text, separator.into());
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

/// Rewrites the quotes in a text as CSV needs them. People type `a, "b, c"`, but CSV knows a quote
/// only straight after the separator. And a quote that does not close at the end of a cell would
/// swallow the rows below, so it is made plain text.
fn with_regular_quotes(text: &str, separator: char) -> String {
    let ends_cell = |letter: char| letter == separator || letter == '\n';
    let is_padding = |letter: char| letter.is_whitespace() && !ends_cell(letter);
    let mut regular = String::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_empty() {
        let cell = rest.trim_start_matches(is_padding);
        let is_whole_cell = |length: &usize| {
            cell[*length..].trim_start_matches(is_padding).chars().next().is_none_or(ends_cell)
        };
        let quoted = quoted_length(cell).filter(is_whole_cell);
        let skipped = quoted.unwrap_or(0);
        let end = cell[skipped..].find(ends_cell).map_or(cell.len(), |at| skipped + at);
        if quoted.is_none() && cell.starts_with('"') {
            regular.push_str(&format!("\"{}\"", cell[..end].replace('"', "\"\"")));
        } else {
            regular.push_str(&cell[..end]);
        }
        let mut after = cell[end..].chars();
        regular.extend(after.next());
        rest = after.as_str();
    }
    regular
}

/// The length of the quotation that `text` starts with, in which two quotes stand for one.
fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        let (_, after) = rest.split_once('"')?;
        match after.strip_prefix('"') {
            Some(after) => rest = after,
            None => return Some(text.len() - after.len()),
        }
    }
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
