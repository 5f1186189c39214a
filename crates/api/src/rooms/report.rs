//! What a teacher learns from a class game: the symbols that were missed, or slow to be found.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlour_game::matches::Time;
use parlour_words::{Language, decimal, msg};
use serde::Serialize;

use super::cards::Cards;
use super::class::{Attempt, Class};

/// What stands for the name of a pupil who has left the room. Their calls still count.
const GONE: &str = "?";

/// How the class did on one symbol.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct SymbolReport {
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
pub(super) fn report(class: &Class, names: &[Option<&str>], cards: &Cards) -> Vec<SymbolReport> {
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

/// The report as a spreadsheet in this language opens it with a double click.
pub(super) fn to_csv(rows: &[SymbolReport], language: &Language) -> Vec<u8> {
    let seconds = |time: Time| language.show(&decimal(time as f64 / 1000.0, 1).into());
    let separator = if seconds(500).contains(',') { b';' } else { b',' };
    // Without the byte order mark, Excel would not take the file for UTF-8.
    let start = Vec::from("\u{feff}");
    let mut file = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(start);
    let headings = ["symbol", "pupils", "missed", "wrong", "seconds", "names"]
        .map(|choice| language.say(&msg!(report_column, choice)));
    let cells = rows.iter().map(|row| {
        [
            as_text(&row.name),
            row.pupils.to_string(),
            row.missed_by.len().to_string(),
            row.wrong_calls.to_string(),
            row.time.map(seconds).unwrap_or_default(),
            as_text(&Vec::from_iter(row.missed_by.iter().map(|name| as_text(name))).join(", ")),
        ]
    });
    for line in [headings].into_iter().chain(cells) {
        file.write_record(line).expect("it goes to memory");
    }
    file.into_inner().expect("it goes to memory")
}

/// A text made safe for a cell. An apostrophe keeps a spreadsheet from running it as a formula, or
/// reading 1/2 as a date. A spreadsheet that is set to another separator would start a new cell
/// within the text, so a formula's sign after a comma or a semicolon gets an apostrophe too.
fn as_text(text: &str) -> String {
    let starts_formula = |part: &str| {
        part.trim_start_matches([' ', '"']).starts_with(|first| "=+-@＝＋－＠".contains(first))
    };
    let guarded =
        |part: &str| if starts_formula(part) { format!("'{part}") } else { part.to_owned() };
    let is_figure = |letter: char| letter.is_ascii_digit() || "/-.,:% ".contains(letter);
    if text.starts_with(|first: char| first.is_ascii_digit()) && text.chars().all(is_figure) {
        return format!("'{text}");
    }
    text.split_inclusive([',', ';']).map(guarded).collect()
}
