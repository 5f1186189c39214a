//! The symbols for a deck that someone arranged, found by their names.

use parlour_dobble::Deck;
use parlour_words::{Message, Setting, msg, quoted};

use super::fill::{Taken, name_key};
use crate::error::check_cards;
use crate::{Error, Source, builtin};

/// What one of the deck's names stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Named {
    /// The user's symbol with this index.
    Given(usize),
    BuiltIn(builtin::BuiltIn),
    /// The name itself, set as a word.
    Word,
}

/// A match for each of the deck's `names` among the `labels` of the user's symbols, and notes.
///
/// With none given, or with `fill`, a name that is left gets the built-in picture of that name, or
/// else is set as a word. Where the names are mere numbers, the symbols are taken in order.
pub(crate) fn match_names(
    deck: &Deck,
    names: &[String],
    labels: &[String],
    fill: bool,
    taken: &Taken,
) -> Result<(Vec<Named>, Vec<Message>), Error> {
    check_cards(deck.cards().len())?;
    let may_invent = fill || labels.is_empty();
    let keys_of =
        |label: &String| label.split(" / ").chain([label.as_str()]).map(name_key).collect();
    let keys: Vec<Vec<String>> = labels.iter().map(keys_of).collect();
    let find = |name: &String| {
        let stem = match name.rsplit_once('.') {
            Some((stem, _)) if Source::is_named_like_a_picture(name) => stem,
            _ => name,
        };
        let wanted = name_key(stem);
        let exact = labels.iter().position(|label| label == stem);
        exact.or_else(|| keys.iter().position(|keys| keys.contains(&wanted)))
    };
    let mut places: Vec<Option<usize>> = names.iter().map(find).collect();
    let numbers: Option<Vec<u64>> = names.iter().map(|name| name.parse().ok()).collect();
    let mut pool: Vec<Named> = (0..labels.len()).map(Named::Given).collect();
    let mut notes = Vec::new();
    if let Some(numbers) = numbers.filter(|_| places.contains(&None)) {
        if may_invent {
            pool.extend(
                taken
                    .available_built_ins()
                    .take(names.len().saturating_sub(labels.len()))
                    .map(Named::BuiltIn),
            );
        }
        if pool.len() < names.len() {
            return Err(Error::too_few_symbols(pool.len(), names.len(), None));
        }
        let rank = |number: &u64| Some(numbers.iter().filter(|other| *other < number).count());
        places = numbers.iter().map(rank).collect();
        notes.push(msg!(note_taken_in_order));
    }

    let mut matches = Vec::new();
    let mut first_names: Vec<Option<&String>> = vec![None; pool.len()];
    for (name, place) in names.iter().zip(places) {
        let unmatched = |fault| Error::Unmatched { name: name.clone(), fault };
        matches.push(match place {
            Some(place) => {
                if let Some(first) = first_names[place].replace(name) {
                    let other = quoted(labels.get(place).unwrap_or(first));
                    return Err(unmatched(msg!(press_same_as_other, other)));
                }
                pool[place]
            }
            None if may_invent => {
                let called = |name_of: &dyn Fn(&builtin::BuiltIn) -> String| {
                    builtin::all().find(|entry| name_key(&name_of(entry)) == name_key(name))
                };
                let built_in = called(&|entry| taken.language.say(&entry.message()))
                    .or_else(|| called(&|entry| entry.name.into()));
                built_in.map_or(Named::Word, Named::BuiltIn)
            }
            None => {
                let way_out = msg!(way_rename_or_fill, setting = Setting::Fill);
                return Err(unmatched(msg!(press_no_such_name).with_way_out(way_out)));
            }
        });
    }
    let words = matches.iter().filter(|found| **found == Named::Word).count();
    if words > 0 {
        notes.push(msg!(note_set_as_words, words));
    }
    Ok((matches, notes))
}
