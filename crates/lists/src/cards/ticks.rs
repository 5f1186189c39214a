//! A deck as a table of cards by symbols, with a tick where a card has a symbol.

use parlour_words::{Message, Setting, msg};

use super::labels::{label_word, names_a_card};
use super::list::{CardList, are_in_columns};
use crate::notes::{guess, guess_of_column, took_line};
use crate::row::Row;
use crate::{Error, Reading};

const TICKS: [&str; 17] = [
    "1", "x", "×", "✓", "✔", "✅", "☑", "√", "•", "●", "*", "+", "y", "yes", "true", "wahr", "vrai",
];
const BLANKS: [&str; 12] = ["", "0", "-", "–", ".", "·", "☐", "n", "no", "false", "falsch", "faux"];

fn tick(cell: &str) -> Option<bool> {
    let cell = cell.trim_end_matches('\u{fe0f}');
    let cell = cell.strip_suffix(".0").unwrap_or(cell);
    let among = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(cell));
    among(&BLANKS).then_some(false).or_else(|| among(&TICKS).then_some(true))
}

/// Whether the cells past the first are ticks in most rows. No list of symbols repeats itself in
/// that way.
pub(super) fn is_likely(rows: &[Row]) -> bool {
    let is_ticks = |row: &&Row| {
        let others = row.cells.iter().skip(1).filter(|cell| tick(cell).is_none()).count();
        row.cells.iter().filter(|cell| tick(cell) == Some(true)).count() > 1
            && others <= usize::from(row.cells.len() > 4)
    };
    rows.iter().take(200).filter(is_ticks).count() * 2 > rows.len().min(200)
}

pub(super) fn read(
    mut rows: Vec<Row>,
    reading: &Reading,
    notes: &mut Vec<Message>,
) -> Result<CardList, Error> {
    let is_total = |cell: &str| {
        ["total", "totals", "sum", "count", "summe"]
            .contains(&cell.trim_end_matches(':').to_lowercase().as_str())
    };
    let is_words = |row: &Row| {
        row.filled().skip(1).filter(|cell| tick(cell).is_none()).count() * 2
            >= row.filled().count().max(2) - 1
    };
    while rows.len() > 2 && rows[0].filled().count() == 1 && tick(&rows[0].text()).is_none() {
        notes.push(took_line(&rows.remove(0), "title"));
    }
    let header = reading.header.unwrap_or_else(|| is_words(&rows[0])).then(|| rows.remove(0));
    if let Some(total) = rows.pop_if(|row| row.filled().next().is_some_and(is_total)) {
        notes.push(took_line(&total, "totals"));
    }
    let width = rows.iter().map(|row| row.cells.len()).max().ok_or(Error::Empty)?;
    let width = header
        .as_ref()
        .and_then(|header| header.cells.iter().rposition(|cell| is_total(cell)))
        .unwrap_or(width);
    let left = rows
        .iter()
        .filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()))
        .min()
        .unwrap_or(0);
    let is_labels = |column: usize| {
        rows.iter().filter(|row| tick(row.cell(column)).is_none()).count() * 4 > rows.len()
    };
    let first = reading.column.map_or_else(
        || if is_labels(left) { left + 1 } else { 0 },
        |column| column.saturating_sub(1),
    );

    let mut ticked: Vec<Vec<usize>> = Vec::new();
    for row in &rows {
        let mut columns = Vec::new();
        for (column, cell) in row.cells.iter().enumerate().take(width).skip(first) {
            let refusal = || {
                let way_out = msg!(list_not_ticks, setting = Setting::TicksNo);
                row.refusal(msg!(list_not_a_tick, column = column + 1).with_way_out(way_out))
            };
            columns.extend(tick(cell).ok_or_else(refusal)?.then_some(column - first));
        }
        ticked.push(columns);
    }
    let name = |cell: Option<&str>, index: usize| {
        cell.filter(|cell| !cell.is_empty()).map_or_else(|| (index + 1).to_string(), String::from)
    };
    // A header that is split at spaces has no cell above the labels.
    let shift = header.as_ref().map_or(0, |header| {
        usize::from(
            first > 0
                && header.cells.len() + 1 == width
                && !header.cell(first - 1).is_empty()
                && rows.iter().all(|row| row.cells.len() == width),
        )
    });
    let tops: Vec<String> = (first..width)
        .map(|column| {
            name(header.as_ref().map(|header| header.cell(column - shift)), column - first)
        })
        .collect();
    let sides: Vec<String> = rows
        .iter()
        .enumerate()
        .map(|(index, row)| name(first.checked_sub(1).map(|column| row.cell(column)), index))
        .collect();

    let mut crosswise = vec![Vec::new(); tops.len()];
    for (row, columns) in ticked.iter().enumerate() {
        for &column in columns {
            crosswise[column].push(row);
        }
    }
    let list = |cards: &[Vec<usize>], names: &[String]| {
        CardList::of(
            cards
                .iter()
                .filter(|card| !card.is_empty())
                .map(|card| card.iter().map(|&index| names[index].as_str())),
        )
    };
    let (by_rows, by_columns) = (list(&ticked, &tops), list(&crosswise, &sides));
    let [top_word, side_word] =
        [&tops, &sides].map(|names| label_word(names.iter().map(String::as_str)));
    let says_columns = match (top_word, side_word) {
        (Some(top), side) => {
            names_a_card(&top) || header.is_some() && top.is_empty() && side.is_none()
        }
        _ => false,
    };
    let in_columns = match reading.cards_in {
        None if says_columns => by_columns.badness() <= 3.0 * by_rows.badness(),
        _ => are_in_columns(reading, by_rows.badness(), || by_columns.badness()),
    };
    let other_way = if in_columns { Setting::CardsInRows } else { Setting::CardsInColumns };
    notes.push(guess(msg!(list_ticks, in_columns), other_way));
    if first > 0 {
        notes.push(guess_of_column(msg!(list_labels, column = first), first));
    }
    let lines =
        rows.iter().zip(&ticked).filter(|(_, card)| !card.is_empty()).map(|(row, _)| row.line);
    Ok(if in_columns { by_columns } else { CardList { lines: Some(lines.collect()), ..by_rows } })
}
