//! Pairing the user's words with the library's pictures.

use std::collections::HashSet;
use std::sync::Arc;

use parlour_symbols::Names;
use parlour_words::{Message, Setting, first_few, msg, quoted};

use super::symbols::index_of;
use crate::Error;
use crate::document::{ChosenPicture, Document, Entry, EntryFace, Look, Options, SymbolId};
use crate::symbols::repeats::Content;

/// The user's words of a symbol, unless it has a picture of the user's.
fn words_of(entry: &Entry) -> Option<Vec<&str>> {
    let own = entry.faces.iter().filter(|face| !face.is_from_library);
    own.map(|face| face.look.text().filter(|_| face.look.emoji().is_none())).collect()
}

/// The languages that pictures are found in, which are none while the deck is to have none.
fn languages(options: &Options) -> &[String] {
    if options.library.pictures { &options.library.words_in } else { &[] }
}

/// The emoji of the library's picture for a symbol's words. Each word is looked up in its own language, and a
/// word alone in either of the two. A translation that the library knows as something else rules a picture
/// out, as "fishing" does for "la pêche".
fn picture_for<'a>(words: &[&str], names: &'a [Arc<Names>]) -> Option<&'a str> {
    let is_confirmed = |emoji: &&str| {
        names.iter().zip(words).all(|(names, word)| {
            let related = names.search(word);
            related.is_empty()
                || related.iter().any(|symbol| Some(&*symbol.name) == names.name_of(emoji))
        })
    };
    let mut found =
        names.iter().zip(words.iter().cycle()).filter_map(|(names, word)| names.picture_for(word));
    found.find(|emoji| words.len() == 1 || is_confirmed(emoji))
}

/// Marks the pictures that were chosen by hand in a deck that has none marked. They are those that the
/// library does not account for.
pub(super) fn mark_chosen(document: &mut Document) -> Result<(), Error> {
    let were_marked = std::mem::replace(&mut document.options.chosen.pictures_are_marked, true);
    if were_marked || languages(&document.options).is_empty() {
        return Ok(());
    }
    let (names, used) = (document.options.library.names()?, contents(document));
    for entry in &mut document.symbols {
        let Some(words) = words_of(entry) else { continue };
        let (found, shown) = (picture_for(&words, &names), entry.looks().find_map(Look::emoji));
        let is_taken = |emoji| used.contains(&Content::of(&Look::of_text(emoji, 0)));
        let is_accounted_for = shown == found || shown.is_none() && found.is_some_and(is_taken);
        if !is_accounted_for {
            entry.chosen_picture = Some(ChosenPicture { emoji: shown.map(String::from) });
        }
    }
    Ok(())
}

/// Brings the pictures in line with the words. What the user chose for a word stays, and any other
/// picture stays for as long as the library would find the same as it did.
pub(super) fn find(document: &mut Document, before: &Document) -> Result<(), Error> {
    let (old_languages, new_languages) = (languages(&before.options), languages(&document.options));
    if old_languages.is_empty() && new_languages.is_empty() {
        return Ok(());
    }
    let has_same_languages = old_languages == new_languages;
    let is_on = !new_languages.is_empty();
    let names = if is_on { document.options.library.names()? } else { Vec::new() };
    let by_id = before.by_id();
    let mut wanted = Vec::new();
    for (index, entry) in document.symbols.iter().enumerate() {
        let Some(words) = words_of(entry) else { continue };
        let old_words =
            by_id.get(&entry.id).and_then(|old| words_of(old)).filter(|_| has_same_languages);
        let is_settled = old_words.is_some_and(|old| {
            old == words
                || entry.chosen_picture.is_some()
                || picture_for(&old, &names) == picture_for(&words, &names)
        });
        if !is_settled {
            let emoji = match &entry.chosen_picture {
                Some(chosen) => chosen.emoji.clone().filter(|_| is_on),
                None => picture_for(&words, &names).map(String::from),
            };
            wanted.push((index, emoji));
        }
    }
    // A picture goes to only one word, and one that was chosen for it comes first.
    wanted.sort_by_key(|&(index, _)| document.symbols[index].chosen_picture.is_none());
    for &(index, _) in &wanted {
        document.symbols[index].faces.retain(|face| !face.is_from_library);
    }
    let mut used = contents(document);
    for (index, emoji) in wanted {
        if let Some(emoji) = emoji {
            add(&mut document.symbols[index], &emoji, &names, &mut used);
        }
    }
    Ok(())
}

pub(super) fn choose(
    document: &mut Document,
    symbol: &SymbolId,
    emoji: Option<&str>,
) -> Result<(), Error> {
    let index = index_of(document, symbol)?;
    if words_of(&document.symbols[index]).is_none() {
        return Err(Error::NoSuchSymbol);
    }
    document.symbols[index].faces.retain(|face| !face.is_from_library);
    document.symbols[index].chosen_picture = Some(ChosenPicture { emoji: emoji.map(String::from) });
    let Some(emoji) = emoji else { return Ok(()) };
    let names = document.options.library.names()?;
    let mut used = contents(document);
    if add(&mut document.symbols[index], emoji, &names, &mut used) {
        Ok(())
    } else {
        Err(Error::AlreadyThere(emoji.into()))
    }
}

fn contents(document: &Document) -> HashSet<Content> {
    document.symbols.iter().flat_map(Entry::looks).map(Content::of).collect()
}

/// Adds the emoji's picture unless it is `used`, and says whether it did. A word alone also gets the
/// picture's name in the other language.
fn add(entry: &mut Entry, emoji: &str, names: &[Arc<Names>], used: &mut HashSet<Content>) -> bool {
    let is_in = |names: &Names| names.picture_for(&entry.name) == Some(emoji);
    let other = match names {
        [first, second] if entry.faces.len() == 1 => {
            Some(if is_in(second) && !is_in(first) { first } else { second })
        }
        _ => None,
    };
    let mut add_face = |text: &str| {
        let look = Look::of_text(text, 0);
        let is_new = used.insert(Content::of(&look));
        entry.faces.extend(is_new.then(|| EntryFace { is_from_library: true, ..look.into() }));
        is_new
    };
    let is_added = add_face(emoji);
    if let Some(name) = other.and_then(|names| names.name_of(emoji)).filter(|_| is_added) {
        add_face(name);
    }
    is_added
}

/// The names of the words that were to get a picture, and have none.
pub(crate) fn lacking(document: &Document) -> Vec<String> {
    if !document.options.library.pictures {
        return Vec::new();
    }
    let is_bare = |entry: &&Entry| entry.looks().all(|look| matches!(look, Look::Words { .. }));
    document.symbols.iter().filter(is_bare).map(|entry| entry.name.clone()).collect()
}

/// The note that these words, out of `of`, have no picture. Where most have none, it suggests that they are
/// in another language.
pub(crate) fn lacking_note(names: &[String], of: usize) -> Option<Message> {
    let note = msg!(
        note_no_picture,
        count = names.len(),
        names = first_few(names.iter().map(|name| quoted(name)), 30)
    );
    match names.len() {
        0 => None,
        count if 2 * count > of => {
            Some(note.with_way_out(msg!(way_words_in, setting = Setting::WordsIn)))
        }
        _ => Some(note),
    }
}
