//! The symbols for a deck that someone arranged, found by their names.

use parlour_dobble::Deck;
use parlour_game::words::{counted, quoted};

use crate::choose::{name_key, spare_built_ins};
use crate::limits::check_cards;
use crate::{Choice, Error, Face, Fonts, Symbol, Wish, builtin};

impl Wish {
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
        check_cards(deck.cards().len())?;
        let may_invent = self.fill || given.is_empty();
        let keys: Vec<Vec<String>> = given
            .iter()
            .map(|symbol| {
                [symbol.name()]
                    .into_iter()
                    .chain(symbol.name().split(" / "))
                    .map(name_key)
                    .collect()
            })
            .collect();
        let find = |name: &str| {
            let stem = name
                .rsplit_once('.')
                .filter(|_| crate::Source::is_named_like_a_picture(name))
                .map_or(name, |(stem, _)| stem);
            let wanted = name_key(stem);
            let exact = given.iter().position(|symbol| symbol.name() == stem);
            exact.or_else(|| keys.iter().position(|keys| keys.contains(&wanted)))
        };
        let mut places: Vec<Option<usize>> = names.iter().map(|name| find(name)).collect();
        let numbers: Option<Vec<u64>> = names.iter().map(|name| name.parse().ok()).collect();
        let by_number = numbers.filter(|_| places.contains(&None));
        let mut notes = Vec::new();
        if let Some(numbers) = &by_number {
            places = numbers
                .iter()
                .map(|number| Some(numbers.iter().filter(|other| *other < number).count()))
                .collect();
            notes.push("The deck's symbols are numbers, so symbols were taken in order.".into());
        }
        let mut pool = given.clone();
        if by_number.is_some() && may_invent {
            pool.extend(
                (given.len()..names.len())
                    .zip(spare_built_ins(&given))
                    .map(|(hue, entry)| self.built_in(entry, hue)),
            );
        }

        let (mut symbols, mut is_taken, mut words) = (Vec::new(), vec![false; pool.len()], 0);
        for (hue, (name, place)) in names.iter().zip(places).enumerate() {
            let unmatched = |reason| Error::Unmatched { name: name.clone(), reason };
            let built_in = builtin::all().find(|entry| name_key(entry.name) == name_key(name));
            symbols.push(match (place.filter(|&place| place < pool.len()), built_in) {
                (Some(place), _) if std::mem::replace(&mut is_taken[place], true) => {
                    return Err(unmatched(format!("it would look the same as another, {}; rename one", quoted(pool[place].name()))));
                }
                (Some(place), _) => pool[place].clone(),
                _ if by_number.is_some() => return Err(Error::TooFewSymbols { given: pool.len(), needed: names.len(), deck: "this deck".into() }),
                _ if !may_invent => return Err(unmatched("nothing has that name; rename its picture, or give --fill to print it as a word".into())),
                (None, Some(entry)) => self.built_in(entry, hue),
                (None, None) => {
                    words += 1;
                    Symbol::new(name, Face::words(name, hue, fonts)?)
                }
            });
        }
        if words > 0 {
            notes.push(format!(
                "Set as words, for want of a picture: {}.",
                counted(words, "symbol")
            ));
        }
        let unused = given
            .iter()
            .zip(is_taken)
            .filter(|(_, taken)| !taken)
            .map(|(symbol, _)| symbol.name().into())
            .collect();
        Ok(Choice { deck, symbols, unused, notes })
    }
}
