//! Making a deck's symbols from a school topic.

use parlour_symbols::{School, SchoolFace, SchoolSymbol};

use super::add;
use crate::document::{Document, Look};
use crate::limits::MAX_PER_CARD;
use crate::symbols::library::names_in;
use crate::{Error, Found, Sizes};

fn topic_of(document: &Document) -> Result<Option<School>, Error> {
    let read = |text: &str| {
        document.options.age.map_or_else(|| text.parse(), |years| School::for_age(text, years))
    };
    document.options.library.school.as_deref().map(read).transpose().map_err(Error::Library)
}

/// The sizes that suit the players' age and any topic, and whether the symbols are to stand upright.
fn suitable_style(document: &Document) -> Result<(Sizes, bool), Error> {
    let topic = topic_of(document)?;
    let age = document.options.age.unwrap_or(u8::MAX);
    let sizes = if age <= 7 || topic.is_some() { Sizes::Even } else { Sizes::Varied };
    Ok((sizes, age <= 5 || topic.as_ref().is_some_and(School::is_upright)))
}

/// Counts as chosen whatever the present age and topic do not account for. That keeps the choices in a
/// deck that has none marked, and the upright dials of clocks that are no longer a topic.
pub(super) fn mark_own_style(document: &mut Document) -> Result<(), Error> {
    let (sizes, upright) = suitable_style(document)?;
    let options = &mut document.options;
    options.chosen.sizes |= options.style.sizes != sizes;
    options.chosen.upright |= options.style.upright != upright;
    Ok(())
}

/// Gives the cards' symbols the sizes and the turns that suit, unless the user has chosen them.
pub(super) fn adapt_style(document: &mut Document) -> Result<(), Error> {
    let (sizes, upright) = suitable_style(document)?;
    let options = &mut document.options;
    if !options.chosen.sizes {
        options.style.sizes = sizes;
    }
    if !options.chosen.upright {
        options.style.upright = upright;
    }
    Ok(())
}

/// If the deck has a topic, puts its symbols in the place of all that are on the list.
/// They depend on the deck's size, since each has a face for each of its cards.
pub(super) fn make_symbols(document: &mut Document) -> Result<(), Error> {
    let Some(topic) = topic_of(document)? else { return Ok(()) };
    let options = &document.options;
    let language = options.library.words_in.first().map_or("en", String::as_str).to_owned();
    let symbols_for = |per_card| topic.symbols(&language, per_card).map_err(Error::Library);
    let mut symbols = symbols_for(options.wish.per_card.map(|wished| wished.min(MAX_PER_CARD)))?;
    if let Some(most) = options.most_for_age().filter(|most| symbols.len() > most * (most - 1) + 1)
    {
        symbols = symbols_for(Some(most))?;
    }
    let entries = symbols
        .into_iter()
        .enumerate()
        .map(|(hue, symbol)| add::entry_of(document, &found(symbol), hue));
    document.symbols = entries.collect();
    // The legend says which word each picture of a letter stands for.
    for face in document.symbols.iter_mut().flat_map(|entry| &mut entry.faces) {
        if let Some(emoji) = face.look.emoji() {
            face.name = names_in(&language)?.name_of(emoji).map(String::from);
        }
    }
    document.is_arranged = false;
    document.earlier = None;
    Ok(())
}

fn found(SchoolSymbol { name, faces, .. }: SchoolSymbol) -> Found {
    let look = |face| match face {
        SchoolFace::Text(text) => Look::of_text(&text, 0),
        SchoolFace::Drawn(drawing) => Look::Drawing { drawing },
    };
    Found::named(name, faces.into_iter().map(look).collect())
}
