//! What a teacher learns from a class game: the symbols that were missed, or slow to be found.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlour_game::matches::Time;
use parlour_lists::{Cell, DecimalMark, Spreadsheet};
use parlour_words::{Language, msg};
use serde::Serialize;

use crate::cards::Cards;
use crate::class::{Attempt, Class};

/// What stands for the name of a pupil whom a room from 0.2.0 had forgotten.
const GONE: &str = "?";

/// How the class did on one symbol.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct SymbolReport {
    name: String,
    drawing: usize,
    /// How many pupils came to a pair of cards with this symbol as their match.
    pupils: usize,
    /// The names of the pupils who called something else while this symbol was the match.
    missed_by: Vec<String>,
    wrong_calls: usize,
    /// The median of the times that the symbol took to find, if anyone found it.
    time: Option<Time>,
}

/// A row for each symbol that a pupil came to. The symbols that most pupils missed come first, and
/// among equals the slowest. `names` are the pupils' names, by seat.
pub(crate) fn report(class: &Class, names: &[Option<&str>], cards: &Cards) -> Vec<SymbolReport> {
    let mut by_symbol: BTreeMap<usize, Vec<(usize, Attempt)>> = BTreeMap::new();
    for (seat, pupil) in class.pupils.iter().enumerate() {
        for &attempt in &pupil.attempts {
            by_symbol.entry(attempt.symbol).or_default().push((seat, attempt));
        }
    }
    let mut rows: Vec<SymbolReport> = by_symbol
        .iter()
        .map(|(&symbol, attempts)| summary(symbol, attempts, names, cards))
        .collect();
    rows.sort_by_key(|row| Reverse((row.missed_by.len(), row.time)));
    rows
}

/// The row for one symbol. Each attempt comes with its pupil's seat, and they are in order of seat.
fn summary(
    symbol: usize,
    attempts: &[(usize, Attempt)],
    names: &[Option<&str>],
    cards: &Cards,
) -> SymbolReport {
    let missed = attempts.iter().filter(|(_, attempt)| attempt.wrong_calls > 0);
    let mut seats: Vec<usize> = missed.map(|&(seat, _)| seat).collect();
    seats.dedup();
    let missed_by = seats.into_iter().map(|seat| names[seat].unwrap_or(GONE).into()).collect();
    let mut times: Vec<Time> = attempts.iter().filter_map(|(_, attempt)| attempt.took).collect();
    times.sort_unstable();
    let median = || (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2;
    SymbolReport {
        name: cards.names[symbol].clone(),
        drawing: cards.drawing_of(symbol),
        pupils: attempts.chunk_by(|one, next| one.0 == next.0).count(),
        missed_by,
        wrong_calls: attempts.iter().map(|(_, attempt)| attempt.wrong_calls).sum(),
        time: (!times.is_empty()).then(median),
    }
}

/// The report as a spreadsheet opens it with a double click.
pub(crate) fn to_csv(rows: &[SymbolReport], language: &Language, mark: DecimalMark) -> Vec<u8> {
    let mut table = Spreadsheet::new(mark);
    let headings = ["symbol", "pupils", "missed", "wrong", "seconds", "names"];
    table.row(headings.map(|choice| Cell::Text(language.say(&msg!(report_column, choice)))));
    for row in rows {
        table.row([
            Cell::Text(row.name.clone()),
            Cell::Count(row.pupils),
            Cell::Count(row.missed_by.len()),
            Cell::Count(row.wrong_calls),
            row.time.map_or(Cell::Text(String::new()), |time| Cell::Tenths(time as f64 / 1000.0)),
            Cell::Text(row.missed_by.join(", ")),
        ]);
    }
    table.into_bytes()
}
