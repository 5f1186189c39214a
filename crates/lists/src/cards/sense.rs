//! Whether what was read can be meant as a deck, and the slips of typing that make no new symbol.

use std::collections::HashSet;

use parlour_words::{Message, first_few, msg, quoted};

use super::labels::key;
use super::list::{CardList, SAMPLE};

/// Fewer rows than this say too little for a file to be turned down.
const FEWEST_JUDGED: usize = 4;

/// Whether what was read is a deck, perhaps with faults, rather than prose, code or a list of
/// something else.
pub(super) fn is_plausible(deck: &CardList) -> bool {
    let badness = deck.badness();
    // The first lines of prose have been taken for titles, and count too.
    let rows = deck
        .lines
        .as_ref()
        .and_then(|lines| lines.last().copied())
        .unwrap_or(0)
        .max(deck.cards.len());
    let is_code = |name: &&String| name.contains(['{', '}', '[', ']', '"']) || name.ends_with(':');
    let is_mostly_code = deck.symbols.iter().filter(is_code).count() * 4 > deck.symbols.len();
    if badness > 0.3 && is_mostly_code || deck.cards.iter().all(|card| card.len() < 2) {
        return false;
    } else if rows < FEWEST_JUDGED || badness <= 0.5 {
        return true;
    }
    let mut lengths: Vec<usize> = deck.cards.iter().take(SAMPLE).map(Vec::len).collect();
    lengths.sort_unstable();
    let commonest = lengths.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).unwrap_or_default();
    commonest.len() * 2 > lengths.len() && commonest[0] > 1
}

/// A note for what has the shape of a deck, though hardly any symbol in it comes twice.
pub(super) fn doubt(deck: &CardList) -> Option<Message> {
    let places: usize = deck.cards.iter().map(Vec::len).sum();
    (deck.cards.len() >= FEWEST_JUDGED && deck.symbols.len() * 10 > places * 9)
        .then(|| msg!(list_hardly_a_deck))
}

/// Takes `cat.` for `cat` where the deck has that too, and says so.
pub(super) fn drop_full_stops(deck: &mut CardList) -> Option<Message> {
    let known: HashSet<String> = deck.symbols.iter().map(|name| key(name)).collect();
    let (mut names, mut changed) = (deck.symbols.clone(), Vec::new());
    for name in &mut names {
        let bare = name.trim_end_matches(['.', '!', '。', ',', ';']).trim_end();
        if bare != name && !bare.is_empty() && known.contains(&key(bare)) {
            changed.push(quoted(name));
            *name = bare.into();
        }
    }
    if changed.is_empty() {
        return None;
    }
    // In a valid deck, `no` and `no!` are two symbols.
    let mut mended = deck.clone();
    mended.rename(&names);
    if mended.badness() > deck.badness() {
        return None;
    }
    *deck = mended;
    Some(msg!(list_full_stops, names = first_few(changed.into_iter(), 5)))
}
