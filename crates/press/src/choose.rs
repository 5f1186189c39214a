//! The deck for the symbols at hand.

use std::collections::HashSet;

use parlour_dobble::{Deck, Request, Size};
use parlour_game::Watch;
use parlour_game::words::{counted, listed_briefly};
use parlour_lists::same_word_key;

use crate::limits::check_cards;
use crate::{Error, Style, Symbol, builtin, parallel};

const USUAL_SYMBOLS: usize = 57;

/// What deck is wanted. Whatever is left open is chosen to give the most cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Wish {
    /// The symbols on each card.
    pub per_card: Option<usize>,
    /// The number of cards.
    pub cards: Option<usize>,
    /// Whether to make the symbols up to a full deck from the built-in ones.
    pub fill: bool,
    /// Whether a built-in symbol has its word as a second face.
    pub pairs: bool,
}

/// A deck and its symbols.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The deck.
    pub deck: Deck,
    /// One for each of the deck's: first the given ones, in order, and then any built-in ones.
    pub symbols: Vec<Symbol>,
    /// The names of the given symbols that are left out.
    pub unused: Vec<String>,
    /// What was chosen, and what the next size needs.
    pub notes: Vec<String>,
}

impl Wish {
    /// Chooses the deck for these symbols, on cards of this style. With none, it is built-in.
    pub fn choose(
        &self,
        mut symbols: Vec<Symbol>,
        style: &Style,
        watch: Watch<'_>,
    ) -> Result<Choice, Error> {
        style.check()?;
        let (given, most) = (symbols.len(), style.most_per_card());
        let fill = self.fill || given == 0;
        if self.per_card.unwrap_or(2) > most {
            return Err(Error::Crowded { per_card: self.per_card.unwrap_or(2), most });
        }
        let (mut count, mut spare) = (given, Vec::new());
        if fill {
            count = self.filled_count(given, given + builtin::all().count())?;
            spare.extend(spare_built_ins(&symbols).take(count.saturating_sub(given)));
            if given + spare.len() < count {
                count = self.filled_count(given, given + spare.len())?;
            }
        }
        let best = Size::best_for(count).map_or(2, |size| size.per_card);
        let per_card = self.per_card.unwrap_or(best.min(most));
        let request = Request::default().per_card(per_card).symbols(count).cards(self.cards);
        let design = request.design().map_err(|error| match error {
            parlour_dobble::Error::TooFewSymbols { needed, .. } => Error::TooFewSymbols {
                given: count,
                needed,
                deck: format!("the smallest deck with {per_card} on a card"),
            },
            error => error.into(),
        })?;
        let size = design.size();
        check_cards(size.cards)?;

        let unused = symbols
            .split_off(size.symbols.min(given))
            .iter()
            .map(|symbol| symbol.name().into())
            .collect();
        let added: Vec<_> = spare.into_iter().zip(given..size.symbols).collect();
        let mut notes = Vec::new();
        if given > 0 && !added.is_empty() {
            notes.push(format!(
                "Added {} to your {given}{}: {}.",
                counted(added.len(), "built-in symbol"),
                if self.pairs { ", with English words" } else { "" },
                listed_briefly(added.iter().map(|(entry, _)| entry.name), 30)
            ));
        }
        if self.per_card.is_none() && best > most {
            notes.push(format!(
                "This card has room for {most} symbols; a larger --size would allow {best}."
            ));
        } else if self.per_card.is_some() {
            notes.extend(design.shortfall());
        } else if !fill && self.cards.is_none() {
            notes.push(outlook(given));
        }
        let make = |(entry, hue): (builtin::Entry, usize)| Ok(self.built_in(entry, hue));
        symbols.extend(parallel::map(added, "Reading symbols", watch, make)?);
        Ok(Choice { deck: design.into_deck(), symbols, unused, notes })
    }

    pub(crate) fn built_in(&self, entry: builtin::Entry, hue: usize) -> Symbol {
        if self.pairs { entry.pair(hue) } else { entry.symbol() }
    }

    /// How many symbols a filled deck should have, of those that are `available`.
    fn filled_count(&self, given: usize, available: usize) -> Result<usize, Error> {
        if let Some(per_card) = self.per_card {
            let needed =
                Request::default().per_card(per_card).cards(self.cards).design()?.size().symbols;
            if needed > available {
                return Err(Error::TooFewBuiltIn { given: available, needed, per_card });
            }
            return Ok(Request::default()
                .per_card(per_card)
                .design()?
                .size()
                .symbols
                .min(available));
        }
        let wanted =
            if given == 0 { USUAL_SYMBOLS } else { given.max(7) }.max(self.cards.unwrap_or(0));
        let full = Size::best_for(wanted).and_then(|size| {
            if size.is_full() && size.symbols == wanted { Some(size) } else { size.next_full() }
        });
        Ok(full.map_or(available, |size| size.symbols.min(available)))
    }
}

/// What this many symbols give, and how many more the next sizes need.
///
/// ```
/// assert_eq!(
///     parlour_press::outlook(8),
///     "8 symbols give 7 cards of 3. 4 more would give 9 cards of 4, and 5 more the full 13 cards of 4."
/// );
/// ```
pub fn outlook(symbols: usize) -> String {
    let Some(size) = Size::best_for(symbols) else {
        return format!("The smallest deck needs 3 symbols, which is {} more.", 3 - symbols);
    };
    let more = |size: Size| format!("{} more", size.symbols - symbols);
    let next = match (size.next(), size.next_full()) {
        (Some(next), Some(full)) if next != full => {
            format!(" {} would give {next}, and {} the full {full}.", more(next), more(full))
        }
        (Some(next), _) => format!(" {} would give {next}.", more(next)),
        _ => String::new(),
    };
    format!("{symbols} symbols give {size}.{next}")
}

/// The built-in symbols that have neither the name nor the picture of one of these.
pub(crate) fn spare_built_ins(symbols: &[Symbol]) -> impl Iterator<Item = builtin::Entry> {
    // Each word of a name counts too, as in "the apple" or "apple_2".
    let names = symbols.iter().flat_map(|symbol| symbol.name().split(" / "));
    let taken: HashSet<String> =
        names.flat_map(|name| name.split([' ', '_', '-']).chain([name])).map(name_key).collect();
    let faces = symbols.iter().flat_map(Symbol::faces);
    builtin::all().filter(move |entry| {
        ![entry.name, entry.emoji].iter().any(|name| taken.contains(&name_key(name)))
            && !faces.clone().any(|face| face.looks_like(&entry.picture()))
    })
}

/// Equal for "Ice cream", "ice_cream" and "icecream".
pub(crate) fn name_key(name: &str) -> String {
    same_word_key(name).replace([' ', '_', '-'], "")
}
