//! The rows of a deck's file that are not cards.

use std::collections::HashSet;

use parlour_words::Setting;

use super::labels::{key, label, label_word, names_a_card};
use super::list::SAMPLE;
use super::turned::Notes;
use crate::row::Row;
use crate::split::counts_up;

const MOST_EXTRA_ROWS: usize = 5;

/// Drops titles, a header and remarks at the end. They are told from cards by sharing few symbols
/// with the other rows. It gives the header, if there was one.
pub(super) fn drop_other_rows(
    rows: &mut Vec<Row>,
    mut header_is_due: bool,
    notes: &mut Notes,
) -> Option<Row> {
    let mut header = None;
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.filled().count()).collect();
    lengths.sort_unstable();
    let usual = lengths.get(lengths.len() / 2).copied().unwrap_or(0);
    let is_card_length = |row: &Row| row.filled().count().abs_diff(usual) * 4 <= usual;
    for _ in 0..MOST_EXTRA_ROWS {
        let [first, body @ ..] = &rows[..] else { break };
        let is_full = first.filled().count() > 1 && is_card_length(first);
        if counts_the_cards(first, body, usual) {
            notes.took(&rows.remove(0), "title", Some(Setting::HeaderNo));
            continue;
        } else if is_header(first, body) || header_is_due && is_full {
            notes.took(header.insert(rows.remove(0)), "header", Some(Setting::HeaderNo));
            break;
        } else if body.len() < 2
            || !shares_little(first, body)
            || is_mistyped_card(first, body, usual)
        {
            if header_is_due && !body.is_empty() {
                notes.took(&rows.remove(0), "header", None);
            }
            break;
        } else if is_full && !differs_in_kind(first, body) {
            notes.took(first, "odd_card", Some(Setting::HeaderYes));
            break;
        }
        notes.took(&rows.remove(0), "title", Some(Setting::HeaderNo));
        header_is_due &= !is_full;
    }
    for _ in 0..MOST_EXTRA_ROWS {
        match &rows[..] {
            [body @ .., last]
                if body.len() > 2
                    && (!is_card_length(last) || differs_in_kind(last, body))
                    && shares_little(last, body)
                    && !is_mistyped_card(last, body, usual)
                    && (last.cells.len() > 1 || label(last.cell(0)).is_none()) =>
            {
                notes.took(last, "remark", Some(Setting::HeaderNo));
                rows.pop();
            }
            _ => break,
        }
    }
    header
}

/// Whether a row is a line such as `7 3`, with which a program says how many cards follow.
fn counts_the_cards(row: &Row, body: &[Row], per_card: usize) -> bool {
    let length = row.filled().count();
    length <= 3
        && length < per_card
        && row.filled().all(is_number)
        && row.filled().any(|cell| cell.parse() == Ok(body.len()))
        && (length == 1 || row.filled().any(|cell| cell.parse() == Ok(per_card)))
}

fn is_number(cell: &str) -> bool {
    key(cell).bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a row has mostly words, where most rows of the body have only numbers.
fn differs_in_kind(row: &Row, body: &[Row]) -> bool {
    let numeric = body.iter().take(SAMPLE).filter(|row| row.filled().all(is_number)).count();
    row.filled().filter(|cell| !is_number(cell)).count() * 2 > row.filled().count()
        && numeric * 2 > body.len().min(SAMPLE)
}

/// Whether most of a row's cells are nowhere in the body, and it shares a cell with few rows there.
fn shares_little(row: &Row, body: &[Row]) -> bool {
    let own: HashSet<String> = row.filled().map(key).collect();
    let (mut seen, mut met) = (HashSet::new(), 0);
    for other in body.iter().take(SAMPLE) {
        let shared: Vec<String> = other.filled().map(key).filter(|key| own.contains(key)).collect();
        met += usize::from(!shared.is_empty());
        seen.extend(shared);
    }
    seen.len() * 2 < own.len() && met * 2 < body.len().min(SAMPLE)
}

/// Whether a row names nearly a card's worth of the deck's symbols, with other signs between them.
fn is_mistyped_card(row: &Row, body: &[Row], per_card: usize) -> bool {
    let spaced = |text: &str| {
        let key = key(text);
        let words: Vec<&str> = key
            .split([' ', '.', ',', ';', ':', '/', '|'])
            .filter(|word| !word.is_empty())
            .collect();
        format!(" {} ", words.join(" "))
    };
    let text: String = spaced(&row.text()).chars().take(2000).collect();
    let symbols: HashSet<String> =
        body.iter().take(SAMPLE).flat_map(Row::filled).map(spaced).collect();
    let named = symbols
        .iter()
        .filter(|symbol| text.contains(symbol.as_str()))
        .map(|symbol| symbol.len() - 1);
    let (count, length) = named.fold((0, 0), |(count, length), own| (count + 1, length + own));
    // A title such as "57 cards of 8" names two numbers, but most of it is other words.
    count + 1 >= per_card.max(3) && 2 * length > text.len()
}

/// Whether a row is the header of the body. Headings count up, as in `Card, Symbol 1, Symbol 2` or
/// `A, B, C`, or say what they are.
fn is_header(row: &Row, body: &[Row]) -> bool {
    let cells: Vec<&str> = row.filled().collect();
    let [first, rest @ ..] = &cells[..] else { return false };
    let is_series = |cells: &[&str]| {
        let letter = |cell: &&str| {
            Some(u64::from(cell.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?))
                .filter(|_| cell.len() == 1)
        };
        cells.len() > 1
            && (counts_up(cells.iter().map(|cell| Some(label(cell)?.1)))
                || counts_up(cells.iter().map(letter)))
    };
    let is_heading = |cell: &str| {
        ["symbol", "picture", "image", "item", "bild"]
            .iter()
            .any(|word| cell.to_lowercase().starts_with(word))
    };
    let labels_below =
        label_word(body.iter().filter(|row| row.cells.len() > 1).map(|row| row.cell(0)));
    let heads_labels = labels_below.is_some()
        && label(row.cell(0)).is_none()
        && (is_series(rest) || is_series(&cells) || names_a_card(first));
    let says_so = cells.iter().filter(|cell| is_heading(cell)).count() * 2 > cells.len()
        && shares_little(row, body);
    let looks_so = is_series(&cells) || is_series(rest);
    !body.is_empty()
        && !rest.is_empty()
        && (says_so
            || heads_labels && cells.len() + 1 >= body[0].filled().count()
            || looks_so && shares_little(row, body))
}
