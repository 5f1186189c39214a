//! A deck in which each row, or each column, lists a card's symbols.

use parlour_words::{Message, Setting, Value, all_of, msg, quoted};

use super::extras::drop_other_rows;
use super::labels::{label, label_word, names_a_card};
use super::list::{CardList, SAMPLE, are_in_columns};
use super::turned::Notes;
use crate::notes::guess;
use crate::row::{MAX_CELLS, Row};
use crate::split::{self, counts_up};
use crate::{Error, Reading};

pub(super) fn read(
    mut rows: Vec<Row>,
    reading: &Reading,
    notes: &mut Vec<Message>,
) -> Result<CardList, Error> {
    // One very long row would make the columns cost far more than the file.
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let may_be_turned = rows.len() <= 250 && width <= 50_000 && width > rows.len();
    let columns = (may_be_turned || reading.cards_in.is_some()).then(|| transposed(&rows, width));
    let mut other_notes = Notes::new(true);
    let by_columns = columns
        .transpose()?
        .map(|mut columns| cards(&mut columns, &Reading::default(), &mut other_notes));
    let mut own_notes = Notes::new(false);
    let by_rows = cards(&mut rows, reading, &mut own_notes);
    let badness = |list: &Result<CardList, Error>| list.as_ref().map_or(1.0, CardList::badness);
    match by_columns {
        Some(list) if are_in_columns(reading, badness(&by_rows), || badness(&list)) => {
            notes.push(guess(msg!(list_cards_in_columns), Setting::CardsInRows));
            notes.extend(other_notes.messages);
            list.map(|list| CardList { lines: None, ..list })
        }
        _ => {
            notes.extend(own_notes.messages);
            by_rows
        }
    }
}

fn transposed(rows: &[Row], width: usize) -> Result<Vec<Row>, Error> {
    if rows.len().saturating_mul(width) > MAX_CELLS {
        return Err(Error::TooMany { what: "cells", limit: MAX_CELLS });
    }
    Ok((0..width)
        .filter_map(|column| Row::new(column + 1, rows.iter().map(|row| row.cell(column))))
        .collect())
}

fn cards(rows: &mut Vec<Row>, reading: &Reading, notes: &mut Notes) -> Result<CardList, Error> {
    let header = (reading.header != Some(false))
        .then(|| drop_other_rows(rows, reading.header == Some(true), notes))
        .flatten();
    let first = match reading.column {
        Some(column) => column.saturating_sub(1),
        None if header.is_some_and(|header| keep_headed_columns(rows, &header, notes)) => 0,
        None => {
            split::drop_empty_columns(rows);
            usize::from(has_card_numbers(rows, notes)?)
        }
    };
    // A number with nothing after it is a row that was never filled in.
    rows.retain(|row| row.cells.len() > first);
    if rows.is_empty() {
        return Err(Error::Empty);
    }
    Ok(CardList {
        lines: Some(rows.iter().map(|row| row.line).collect()),
        ..from_column(rows, first)
    })
}

fn from_column(rows: &[Row], first: usize) -> CardList {
    CardList::of(rows.iter().map(|row| {
        row.cells.iter().skip(first).map(String::as_str).filter(|cell| !cell.is_empty())
    }))
}

/// Where most headings are a series such as `Symbol 1`, only their columns hold symbols. This drops
/// the other columns, and says whether it did.
fn keep_headed_columns(rows: &mut [Row], header: &Row, notes: &mut Notes) -> bool {
    let words: Vec<Option<String>> =
        header.cells.iter().map(|cell| label(cell).map(|(word, _)| word)).collect();
    let Some(series) = words.iter().flatten().next().filter(|word| !names_a_card(word)) else {
        return false;
    };
    let is_kept: Vec<bool> = words.iter().map(|word| word.as_ref() == Some(series)).collect();
    let others: Vec<Value> = header
        .cells
        .iter()
        .zip(&is_kept)
        .filter(|(cell, kept)| !**kept && !cell.is_empty())
        .map(|(cell, _)| quoted(cell))
        .collect();
    let fits =
        rows.iter().filter(|row| row.cells.len() <= header.cells.len()).count() * 2 > rows.len();
    if others.is_empty() || others.len() * 2 >= header.filled().count() || !fits {
        return false;
    }
    for row in rows {
        // A symbol past the last heading makes its card too long, which must not be hidden.
        let mut is_kept = is_kept.iter();
        row.cells.retain(|_| is_kept.next() != Some(&false));
        row.cells.truncate(
            row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1),
        );
    }
    notes.guessed(msg!(list_other_headings, headings = all_of(others)), 1);
    true
}

/// Whether the first column numbers the cards. Where the symbols are numbers too, the reading
/// that makes the better deck decides.
fn has_card_numbers(rows: &[Row], notes: &mut Notes) -> Result<bool, Error> {
    let Some(word) = label_word(rows.iter().map(|row| row.cell(0))).filter(|_| rows.len() > 1)
    else {
        return Ok(false);
    };
    let sample = &rows[..rows.len().min(SAMPLE)];
    let others = || sample.iter().flat_map(|row| row.filled().skip(1));
    let with_same_word =
        others().filter(|cell| label(cell).is_some_and(|(other, _)| other == word)).count();
    let alike = with_same_word * 2 > others().count();
    let counts = counts_up(rows.iter().map(|row| label(row.cell(0)).map(|(_, number)| number)));
    let [as_symbols, as_numbers] = [0, 1].map(|first| from_column(sample, first).badness());
    let verdict = match () {
        () if !alike => word.is_empty() || names_a_card(&word) || counts || as_numbers < as_symbols,
        () if rows.len() < 4 && sample.iter().all(|row| row.cells.len() < 3) => false,
        () if rows.len() > 2 && as_numbers < 0.8 * as_symbols => true,
        () if rows.len() < 4 || as_symbols < 0.8 * as_numbers || !counts => false,
        () if as_numbers == 0.0 => true,
        () => {
            let way_out = msg!(list_say_which_column, setting = Setting::Column);
            return Err(rows[0].refusal(msg!(list_numbers_or_symbols).with_way_out(way_out)));
        }
    };
    if verdict {
        notes.guessed(msg!(list_card_numbers, is_turned = notes.is_turned), 1);
    } else if counts {
        notes.guessed(msg!(list_counting_symbols, is_turned = notes.is_turned), 2);
    }
    Ok(verdict)
}
