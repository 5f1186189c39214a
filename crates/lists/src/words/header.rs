//! Telling a header from the words below it, by what it says and by its shape.

use std::collections::HashSet;

use super::vocabulary::Heading;
use crate::row::{Kind, Row};

/// The fewest rows that must be below a row for its shape to count as evidence.
const FEWEST_ROWS: usize = 3;
/// How many rows are looked at, which is enough to know a column by.
const SAMPLE: usize = 200;

/// How strong the evidence is that a row is a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Evidence {
    None,
    /// Too little to leave the row out, but enough for a note.
    Slight,
    Likely,
    Sure,
}

impl Evidence {
    pub(super) fn of(row: &Row, body: &[&Row]) -> Self {
        let body = &body[..body.len().min(SAMPLE)];
        let headings: Vec<Option<Heading>> = row.filled().map(Heading::of).collect();
        let says_so = |row: &Row| row.filled().filter_map(Heading::of).any(holds_words);
        let says_so = stands_out(row, body, says_so);
        // `English, Englisch` is the first pair of a list of languages or of school subjects.
        let is_translation = match headings[..] {
            [Some(first @ Heading::Language(_)), Some(second)] => first == second,
            _ => false,
        };
        let is_bold = stands_out(row, body, |row| row.kind == Kind::Bold);
        match headings[..] {
            _ if row.kind == Kind::Header => Self::Sure,
            _ if body.is_empty() || is_translation => Self::None,
            [Some(Heading::Language(_))] if says_so && !is_bold => Self::Slight,
            [Some(_)] if says_so => Self::Likely,
            [_, _, ..] if !headings.contains(&None) => Self::Sure,
            [_, _, ..] if says_so && row.filled().all(may_head) => Self::Likely,
            _ if is_bold || headings.len() > 1 && is_unlike_body(row, body) => Self::Likely,
            _ => Self::None,
        }
    }

    pub(super) fn is_enough(self) -> bool {
        matches!(self, Self::Likely | Self::Sure)
    }
}

fn holds_words(heading: Heading) -> bool {
    matches!(heading, Heading::Words | Heading::Names | Heading::Language(_))
}

pub(super) fn starts_upper(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

/// Whether a cell beside a known heading is written as one.
fn may_head(cell: &str) -> bool {
    starts_upper(cell) || Heading::of(cell).is_some()
}

/// Whether `row` passes a test that few rows of the body pass.
pub(super) fn stands_out(row: &Row, body: &[&Row], test: impl Fn(&Row) -> bool) -> bool {
    test(row) && body.iter().filter(|other| test(other)).count() * 4 <= body.len()
}

/// Whether a row is clearly unlike the rows below it in one column, or somewhat unlike them in two.
fn is_unlike_body(row: &Row, body: &[&Row]) -> bool {
    let points = |(column, cell): (usize, &String)| {
        let below: Vec<&str> =
            body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
        let is_judged = !cell.is_empty() && below.len() >= FEWEST_ROWS;
        if is_judged { unlikeness(cell, &below) } else { 0 }
    };
    // A header names its columns in words, so a row with a bare number is none.
    row.filled().all(|cell| cell.contains(char::is_alphabetic) || cell == "#")
        && row.cells.iter().enumerate().map(points).sum::<usize>() >= 2
}

/// 2 if the cell is of another kind than all below it, 1 if it is written otherwise, or else 0.
fn unlikeness(cell: &str, below: &[&str]) -> usize {
    let breaks = |habit: fn(&str) -> u8| {
        let usual = habit(below[0]);
        habit(cell) != usual && below.iter().all(|other| habit(other) == usual)
    };
    let distinct: HashSet<&str> = below.iter().copied().collect();
    let is_new = !distinct.contains(cell);
    let has_digits = |cell: &str| u8::from(cell.contains(|letter: char| letter.is_ascii_digit()));
    if breaks(script)
        || breaks(has_digits) && has_digits(cell) == 0
        || is_new && distinct.len() == 1
    {
        return 2;
    }
    let is_written_otherwise = breaks(|cell| u8::from(starts_upper(cell))) && starts_upper(cell)
        || breaks(|cell| u8::from(cell.contains(' '))) && !cell.contains(' ')
        || breaks(|cell| u8::from(cell == cell.to_uppercase())) && cell.len() > 3
        || is_new && distinct.len() * 2 <= below.len();
    usize::from(is_written_otherwise || Heading::of(cell).is_some())
}

/// A number for the writing system of the first letter, as far as lists set them against each other.
fn script(cell: &str) -> u8 {
    match cell.chars().find(|letter| letter.is_alphabetic()).map(u32::from) {
        None => 0,
        Some(..0x370 | 0x1e00..0x1f00) => 1,
        Some(0x370..0x400 | 0x1f00..0x2000) => 2,
        Some(0x400..0x590) => 3,
        Some(0x590..0x900) => 4,
        Some(0x900..0x2e80) => 5,
        Some(_) => 6,
    }
}
