//! Mending a card by changing one symbol, or by putting in a comma.

use std::collections::HashMap;
use std::fmt::{self, Display};

use parlour_words::{Message, all_of, msg, quoted};
use serde::Serialize;

use super::blame::Culprit;
use crate::incidence::{as_set, cards_by_symbol};

/// With more cards at fault than this, a deck is not mended one slip at a time.
const MOST_CULPRITS: usize = 200;

/// Only this many letters of a name are compared.
const LONGEST_NAME: usize = 40;

/// A change after which a card matches every card that is sound or has been mended. A missing
/// comma is plain to see, so it is named even if the card then still misses a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Repair {
    /// The card to change, counted from 1.
    pub card: usize,
    /// The symbol to take off, or `None` if the card is short.
    pub replace: Option<String>,
    /// The symbol to put on, or `None` if the card is long.
    pub with: Option<String>,
    /// If all that is missing is commas, the symbols that `replace` has run together. `with` then
    /// has them all, with the commas.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<Vec<String>>,
}

impl Repair {
    /// The change as an instruction.
    pub fn message(&self) -> Message {
        if let Some(names) = &self.split {
            return msg!(check_split, names = all_of(names.iter().map(|name| quoted(name))));
        }
        match (self.replace.as_deref().map(quoted), self.with.as_deref()) {
            (Some(old), Some(new)) => msg!(check_replace, old, new = quoted(new)),
            (Some(old), None) => msg!(check_take_off, old),
            (None, new) => msg!(check_add, new = quoted(new.unwrap_or_default())),
        }
    }
}

impl Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message())
    }
}

pub(super) fn find(
    cards: &[Vec<u32>],
    sets: &[Vec<u32>],
    per_card: usize,
    culprits: &[Culprit],
    names: &[&str],
) -> Vec<Repair> {
    if culprits.is_empty() || culprits.len() > MOST_CULPRITS {
        return Vec::new();
    }
    let mut sound = sets.to_vec();
    culprits.iter().for_each(|culprit| sound[culprit.card - 1].clear());
    let mut bearers = cards_by_symbol(&sound);
    bearers.resize(names.len(), Vec::new());
    let by_name = (0..).zip(names).map(|(symbol, name)| (name.to_lowercase(), symbol)).collect();
    let mut repairs = Vec::new();
    for card in culprits.iter().map(|culprit| culprit.card - 1) {
        let Some((mended, repair)) = by_comma(card, &cards[card], &sound, &by_name, names)
            .or_else(|| by_one_change(card, &cards[card], per_card, &sound, &bearers, names))
        else {
            continue;
        };
        sound[card] = as_set(&mended);
        sound[card].iter().for_each(|&symbol| bearers[symbol as usize].push(card as u32));
        repairs.push(repair);
    }
    // Where most culprits are past mending, the few that are not fit the rest only by chance.
    if repairs.len() * 2 < culprits.len() && culprits.len() * 4 > cards.len() && culprits.len() > 3
    {
        repairs.retain(|repair| repair.split.is_some());
    }
    repairs.sort_by_key(|repair| repair.card);
    repairs
}

/// The card with a name split into the symbols that it spells, if it is then as long as a sound
/// card and shares no two symbols with one.
fn by_comma(
    index: usize,
    card: &[u32],
    sound: &[Vec<u32>],
    by_name: &HashMap<String, u32>,
    names: &[&str],
) -> Option<(Vec<u32>, Repair)> {
    let clashes = |mended: &[u32]| {
        let shared = |other: &&Vec<u32>| {
            mended.iter().filter(|symbol| other.binary_search(symbol).is_ok()).count()
        };
        sound.iter().any(|other| shared(&other) > 1)
    };
    card.iter().find_map(|&old| {
        let name = names[old as usize];
        let parts = spelled_by(name, by_name)?;
        let mended = [changed(card, Some(old), None), parts.clone()].concat();
        let split =
            parts.iter().map(|&symbol| String::from(names[symbol as usize])).collect::<Vec<_>>();
        let with = Some(split.join(", "));
        let repair =
            Repair { card: index + 1, replace: Some(name.into()), with, split: Some(split) };
        let fits = sound.iter().any(|other| other.len() == mended.len()) && !clashes(&mended);
        fits.then_some((mended, repair))
    })
}

/// The other symbols that a name consists of, each time taking the longest that fits.
fn spelled_by(name: &str, by_name: &HashMap<String, u32>) -> Option<Vec<u32>> {
    let is_gap = |letter: char| letter.is_whitespace() || ".,;:/|，、".contains(letter);
    let whole = name.to_lowercase();
    let (mut rest, mut parts) = (whole.as_str(), Vec::new());
    while !rest.is_empty() {
        let ends =
            rest.char_indices().take(LONGEST_NAME).map(|(start, letter)| start + letter.len_utf8());
        let known = ends
            .filter(|&end| end < whole.len())
            .filter_map(|end| Some((end, *by_name.get(&rest[..end])?)));
        let (end, symbol) = known.last()?;
        parts.push(symbol);
        rest = rest[end..].trim_start_matches(is_gap);
    }
    (parts.len() > 1).then_some(parts)
}

fn by_one_change(
    index: usize,
    card: &[u32],
    per_card: usize,
    sound: &[Vec<u32>],
    bearers: &[Vec<u32>],
    names: &[&str],
) -> Option<(Vec<u32>, Repair)> {
    let name = |symbol: Option<u32>| symbol.map(|symbol| names[symbol as usize]);
    // A slip of the pen is likelier than a wrong symbol.
    let distance = |&(old, new): &(Option<u32>, Option<u32>)| {
        let [old, new] = [old, new].map(|symbol| {
            name(symbol).unwrap_or_default().chars().take(LONGEST_NAME).collect::<String>()
        });
        strsim::osa_distance(&old, &new)
    };
    let (old, new) = changes(card, per_card, sound, bearers).into_iter().min_by_key(distance)?;
    let [replace, with] = [old, new].map(|symbol| name(symbol).map(String::from));
    Some((changed(card, old, new), Repair { card: index + 1, replace, with, split: None }))
}

fn changed(card: &[u32], old: Option<u32>, new: Option<u32>) -> Vec<u32> {
    let place = card.iter().position(|&symbol| Some(symbol) == old);
    card.iter()
        .enumerate()
        .filter(|&(index, _)| Some(index) != place)
        .map(|(_, &symbol)| symbol)
        .chain(new)
        .collect()
}

/// Each way to take one symbol off and put one on, so that every sound card is met exactly once.
/// The new symbol must be on just those cards that the rest of the card leaves unmet.
fn changes(
    card: &[u32],
    per_card: usize,
    sound: &[Vec<u32>],
    bearers: &[Vec<u32>],
) -> Vec<(Option<u32>, Option<u32>)> {
    let olds: Vec<Option<u32>> = match card.len() {
        length if length + 1 == per_card => vec![None],
        length if length == per_card || length == per_card + 1 => {
            as_set(card).into_iter().map(Some).collect()
        }
        _ => Vec::new(),
    };
    let mut met = vec![0u32; sound.len()];
    let tally = |met: &mut [u32], symbol: u32, by: i32| {
        bearers[symbol as usize]
            .iter()
            .for_each(|&other| met[other as usize] = met[other as usize].wrapping_add_signed(by));
    };
    card.iter().for_each(|&symbol| tally(&mut met, symbol, 1));
    let mut changes = Vec::new();
    for old in olds {
        old.iter().for_each(|&symbol| tally(&mut met, symbol, -1));
        let rest = changed(card, old, None);
        if met.iter().all(|&count| count <= 1) && as_set(&rest).len() == rest.len() {
            let unmet: Vec<usize> = (0..sound.len())
                .filter(|&other| met[other] == 0 && !sound[other].is_empty())
                .collect();
            let fits = |symbol: &&u32| {
                let bearers = &bearers[**symbol as usize];
                bearers.len() == unmet.len()
                    && bearers.iter().all(|&other| met[other as usize] == 0)
            };
            match unmet.first() {
                None if rest.len() == per_card => changes.push((old, None)),
                Some(&other) if rest.len() < per_card => {
                    changes.extend(sound[other].iter().filter(fits).map(|&new| (old, Some(new))))
                }
                _ => {}
            }
        }
        old.iter().for_each(|&symbol| tally(&mut met, symbol, 1));
    }
    changes
}
