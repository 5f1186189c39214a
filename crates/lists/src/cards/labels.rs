//! Telling symbols apart, and telling them from the labels around them.

use std::collections::HashSet;

use crate::same_word_key;

/// A key that is equal for two spellings of one symbol. Programs write the number 3 as `3.0` or
/// `3.00E+00` too.
pub(super) fn key(cell: &str) -> String {
    let key = same_word_key(cell);
    let is_decimal = key.starts_with(|first: char| first.is_ascii_digit()) && key.contains('.');
    let whole = key
        .parse()
        .ok()
        .filter(|number: &f64| is_decimal && number.fract() == 0.0 && *number < 1e9);
    whole.map_or(key, |number| number.to_string())
}

/// The word before the number in a label such as `Card 3`, `#3` or `3.`, and the number.
pub(super) fn label(cell: &str) -> Option<(String, u64)> {
    let key = key(cell);
    let cell = key.trim_end_matches(['.', ')', ':']);
    let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let number = cell[word.len()..].parse().ok()?;
    Some((word.trim_end_matches([' ', '#', '_', '-', '(']).into(), number))
}

/// The word that labels all these cells, if nearly all have a number of their own.
pub(super) fn label_word<'a>(cells: impl Iterator<Item = &'a str>) -> Option<String> {
    let labels: Vec<(String, u64)> = cells.map(label).collect::<Option<_>>()?;
    let numbers: HashSet<u64> = labels.iter().map(|&(_, number)| number).collect();
    let word = &labels.first()?.0;
    (labels.iter().all(|(other, _)| other == word) && numbers.len() * 5 >= labels.len() * 4)
        .then(|| word.clone())
}

pub(super) fn names_a_card(word: &str) -> bool {
    let words =
        ["card", "karte", "carte", "carta", "kaart", "kort", "karta", "tarjeta", "картка", "карта"];
    words.iter().any(|card| word.to_lowercase().starts_with(card))
}
