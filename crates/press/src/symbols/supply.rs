//! What fills up a deck that uses the library: its theme, and then the built-in symbols.

use std::collections::HashSet;

use parlour_lists::same_word_key;
use parlour_symbols::{Theme, is_same_emoji};

use crate::document::{Document, Entry, EntryFace, Look, SymbolId};
use crate::{Error, builtin};

/// Each symbol that may fill the deck up, in order, with its names in the deck's languages.
pub(super) fn of(document: &Document) -> Result<Vec<Entry>, Error> {
    let library = &document.options.library;
    let names = document.options.library.names()?;
    let shows_words = document.options.wish.pairs || library.pictures;
    let themed = library.theme()?.into_iter().flat_map(Theme::symbols);
    let (mut entries, mut seen) = (Vec::new(), HashSet::new());
    for (hue, emoji) in themed.chain(builtin::all().map(|entry| entry.emoji)).enumerate() {
        let mut words: Vec<&str> = names.iter().filter_map(|names| names.name_of(emoji)).collect();
        words.dedup_by_key(|word| same_word_key(word));
        let Some(&name) = words.first() else { continue };
        // Of two pictures with one name, only the first is of use.
        let keys = || words.iter().map(|word| same_word_key(word));
        if keys().any(|key| seen.contains(&key)) {
            continue;
        }
        seen.extend(keys());
        let id = SymbolId::of_library(emoji);
        let is_declined = library.declined.iter().any(|declined| is_same_emoji(declined, emoji));
        if is_declined || document.symbols.iter().any(|own| own.id == id) {
            continue;
        }
        let mut entry = Entry::new(id, name.into(), vec![Look::of_text(emoji, 0).into()]);
        let faces = words.iter().map(|word| EntryFace::from(Look::of_text(word, hue)));
        if shows_words {
            entry.faces.extend(faces);
        } else {
            entry.set_aside.extend(faces);
        }
        entries.push(entry);
    }
    Ok(entries)
}
