//! The values of the numbers, sums and fractions on a deck's cards.

use std::collections::BTreeMap;

use parlour_symbols::Ratio;
use parlour_words::{Message, first_few, msg, quoted};

use crate::document::{Document, Entry, Look, SymbolId};

/// The index and the value of each of a symbol's faces that has a value.
fn values_of(entry: &Entry) -> impl Iterator<Item = (usize, Ratio)> {
    let value = |(index, look): (usize, &Look)| Some((index, Ratio::of_text(&look.spelled()?)?));
    entry.looks().enumerate().filter_map(value)
}

/// For each value that several symbols have, the first face of each that shows it.
pub(super) fn shared(document: &Document) -> Vec<Vec<(SymbolId, usize)>> {
    let mut by_value: BTreeMap<Ratio, Vec<(SymbolId, usize)>> = BTreeMap::new();
    for entry in document.printed() {
        for (index, value) in values_of(entry) {
            let faces = by_value.entry(value).or_default();
            if faces.last().is_none_or(|(symbol, _)| *symbol != entry.id) {
                faces.push((entry.id.clone(), index));
            }
        }
    }
    by_value.into_values().filter(|faces| faces.len() > 1).collect()
}

/// A warning that names the symbols whose faces differ in value, as 7 × 8 and 54 do. There is none where most
/// differ, since that is taken to be on purpose.
pub(crate) fn disagreement(document: &Document) -> Option<Message> {
    let (mut agreeing, mut differing) = (0, Vec::new());
    for entry in document.printed() {
        match &values_of(entry).map(|(_, value)| value).collect::<Vec<_>>()[..] {
            [] | [_] => {}
            [first, others @ ..] if others.iter().all(|other| other == first) => agreeing += 1,
            _ => differing.push(quoted(&entry.label())),
        }
    }
    let is_slip = !differing.is_empty() && differing.len() <= agreeing;
    is_slip.then(|| msg!(warning_values_differ, names = first_few(differing.into_iter(), 12)))
}
