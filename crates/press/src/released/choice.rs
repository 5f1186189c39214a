//! From symbols to a deck.

use parlour_dobble::Deck;
use parlour_game::{Stage, Watch};
use parlour_words::{Language, in_english};

use crate::ground::parallel;
use crate::symbols::choose::added_note;
use crate::symbols::fill::Taken;
use crate::symbols::named::{Match, match_names};
use crate::{Error, Face, Fonts, Style, Symbol, Wish, builtin};

/// A deck and its symbols.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The deck.
    pub deck: Deck,
    /// A symbol for each one that the deck has: first the given ones, in order, and then any built-in ones.
    pub symbols: Vec<Symbol>,
    /// The names of the given symbols that are left out.
    pub unused: Vec<String>,
    /// What was chosen, and what the next size needs.
    pub notes: Vec<String>,
}

impl Wish {
    /// Chooses the deck for these symbols, on cards of this style. With no symbols, the deck has only
    /// built-in ones.
    pub fn choose(
        &self,
        mut symbols: Vec<Symbol>,
        style: &Style,
        watch: Watch<'_>,
    ) -> Result<Choice, Error> {
        let given = symbols.len();
        let taken = taken_by(&symbols);
        let (deck, remarks) = self.deck_for(given, style, &taken)?;
        let unused = symbols.split_off(deck.symbols().min(given));
        let added: Vec<_> = (given..deck.symbols()).zip(taken.available_built_ins()).collect();
        let names = added.iter().map(|(_, entry)| entry.name);
        let notes = in_english(added_note(given, names).iter().chain(&remarks));
        let make = |(hue, entry)| Ok(self.built_in(entry, hue));
        symbols.extend(parallel::map(added, Stage::ReadingSymbols, watch, make)?);
        let unused = unused.iter().map(|symbol| symbol.name().into()).collect();
        Ok(Choice { deck, symbols, unused, notes })
    }

    /// Takes for each of the deck's `names` the given symbol of that name.
    ///
    /// With none given, or with `fill`, a name that is left gets the built-in picture of that name,
    /// or else is set as a word. Where the names are mere numbers, the symbols are taken in order.
    pub fn for_deck(
        &self,
        deck: Deck,
        names: &[String],
        given: Vec<Symbol>,
        fonts: &Fonts,
    ) -> Result<Choice, Error> {
        let labels: Vec<String> = given.iter().map(|symbol| symbol.name().into()).collect();
        let (matches, notes) = match_names(&deck, names, &labels, self.fill, &taken_by(&given))?;
        let symbol = |(hue, (name, found)): (usize, (&String, &Match))| match *found {
            Match::Given(index) => Ok(given[index].clone()),
            Match::BuiltIn(entry) => Ok(self.built_in(entry, hue)),
            Match::Word => Ok(Symbol::new(name, Face::words(name, hue, fonts)?)),
        };
        let symbols =
            names.iter().zip(&matches).enumerate().map(symbol).collect::<Result<_, Error>>()?;
        let unused = labels
            .into_iter()
            .enumerate()
            .filter(|(index, _)| !matches.contains(&Match::Given(*index)));
        Ok(Choice {
            deck,
            symbols,
            unused: unused.map(|(_, label)| label).collect(),
            notes: in_english(&notes),
        })
    }

    fn built_in(&self, entry: builtin::Entry, hue: usize) -> Symbol {
        if self.pairs { entry.pair(hue) } else { entry.symbol() }
    }
}

fn taken_by(symbols: &[Symbol]) -> Taken {
    let faces = symbols.iter().flat_map(Symbol::faces).cloned();
    Taken::new(
        symbols.iter().map(|symbol| symbol.name().into()),
        faces.collect(),
        Language::default(),
    )
}
