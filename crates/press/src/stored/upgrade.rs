//! From format 1 to a document with the same cards and the same look.

use std::collections::BTreeMap;

use parlour_game::Watch;
use parlour_words::msg;

use super::format1::{self, Art, Design, Project};
use crate::cards::clearance::clashes;
use crate::cards::of_document::{placements_on, symbols_on};
use crate::document::{
    Aids, Card, Document, Entry, EntryFace, FileId, Look, Options, Place, Seed, SheetOptions, Shown,
};
use crate::edit::{settings, settle};
use crate::faults::{CardFault, Limit};
use crate::limits::MAX_SYMBOLS;
use crate::symbols::faces::Faces;
use crate::symbols::fill::built_in_filler;
use crate::symbols::repeats;
use crate::{Error, Face, Photos, Placement, Smallest, Symbol, builtin};

/// The file that each of a deck's names for its pictures stands for.
pub(super) type PictureNames = BTreeMap<String, FileId>;

/// The document of a project of format 1. `printed` has the names of the symbols on the cards, where format 1
/// kept them.
pub(super) fn upgrade(
    project: &Project,
    printed: &[String],
    pictures: &PictureNames,
    faces: &Faces<'_>,
    watch: Watch<'_>,
) -> Result<Document, Error> {
    let Project { design, sheets, cards } = project;
    if design.symbols.len() > MAX_SYMBOLS {
        return Err(Limit::Symbols.exceeded());
    }
    let &Design { wish, style, photos, keep_alike, seed, .. } = design;
    let &format1::Sheets { paper, bleed, marks, flip, legend, .. } = sheets;
    let back =
        sheets.back.as_ref().map(|art| settings::for_the_back(&look_of(art, 0, photos, pictures)));
    let mut document = Document {
        options: Options {
            wish,
            style,
            photos,
            keep_alike,
            seed: Seed(seed),
            smallest: Smallest::ANY,
            aids: Aids::NONE,
            ..Options::default()
        },
        sheets: SheetOptions { paper, bleed, marks, back, flip, legend, ..SheetOptions::default() },
        ..Document::default()
    };
    for (index, old) in design.symbols.iter().enumerate() {
        let entry = entry_of(&mut document, design, old, index, pictures);
        document.symbols.push(entry);
    }
    faces.prepare(document.symbols.iter().flat_map(Entry::looks), watch)?;
    tell_photos_from_drawings(&mut document, faces);
    if printed.is_empty() {
        // Version 0.1.0 left out what it could not print.
        for entry in &mut document.symbols {
            entry.is_left_out =
                faces.symbol(entry).is_err_and(|error| error != Error::MissingPicture);
        }
    } else {
        find_printed(&mut document, printed, faces, watch)?;
    }
    let before = document.clone();
    settle(&mut document, &before, [faces; 2], watch)?;
    if !printed.is_empty() && document.printed != before.printed {
        return Err(Error::Damaged(msg!(saved_other_cards)));
    }
    for (index, placements) in cards.iter().enumerate() {
        if let Some(placements) = placements {
            let card = card_of(placements, &document).filter(|_| index < document.cards.len());
            document.cards[index] = card.ok_or_else(|| CardFault::UnknownSymbol.of(index + 1))?;
        }
    }
    document.check()?;
    mark_changes_by_hand(&mut document, faces);
    Ok(document)
}

/// The look of a face of format 1. A picture that is not there gets an id that no file has, and so stays
/// missing.
fn look_of(art: &Art, hue: usize, photos: Photos, pictures: &PictureNames) -> Look {
    match art {
        Art::Text(text) => Look::of_text(text, hue).set_plainly(),
        Art::Picture(name) => {
            let file = pictures.get(name).copied().unwrap_or_else(|| FileId::of(name.as_bytes()));
            Look::of_picture(file, Some(photos), None)
        }
    }
}

/// The entry for a symbol of format 1, in which a symbol's inks followed from its place in the list.
fn entry_of(
    document: &mut Document,
    design: &Design,
    old: &format1::Entry,
    index: usize,
    pictures: &PictureNames,
) -> Entry {
    let look = |art: &Art, hue: usize| look_of(art, hue, design.photos, pictures);
    let mut entry =
        Entry::new(document.new_id(), old.name.clone(), vec![look(&old.face, index).into()]);
    match &old.second {
        Some(art) => {
            let hue = if old.face.picture().is_some() { index } else { Face::second_hue(index) };
            let faces = if design.wish.pairs { &mut entry.faces } else { &mut entry.set_aside };
            faces.push(look(art, hue).into());
        }
        None if design.wish.pairs => {
            entry.faces.push(EntryFace {
                is_caption: true,
                ..Look::of_text(&old.name, index).set_plainly().into()
            });
        }
        None => {}
    }
    entry.list_as(design.name_of(old));
    entry
}

/// Takes the frame off each drawing. Format 1 gave all pictures a frame, though only a photo has a use for
/// one.
fn tell_photos_from_drawings(document: &mut Document, faces: &Faces<'_>) {
    let all = document.symbols.iter_mut().flat_map(Entry::all_looks_mut);
    for look in all.chain(&mut document.sheets.back) {
        if let Some(file) = look.file()
            && let Some(drawing) = faces.face(look).ok().filter(|face| !face.is_photo())
        {
            *look = Look::of_picture(file, None, None);
            faces.keep(look, drawing);
        }
    }
}

/// Takes the printed symbols from their names, since other fonts would leave out other words.
fn find_printed(
    document: &mut Document,
    names: &[String],
    faces: &Faces<'_>,
    watch: Watch<'_>,
) -> Result<(), Error> {
    let repeats = repeats::find(document, faces, usize::MAX, watch)?;
    let mut names = names.iter().peekable();
    for entry in document.symbols.iter_mut().filter(|entry| !repeats.contains_key(&entry.id)) {
        if names.next_if(|name| **name == entry.label()).is_some() {
            document.printed.push(entry.id.clone());
        } else {
            entry.is_left_out = names.peek().is_some() || faces.symbol(entry).is_err();
        }
    }
    for name in names {
        let built_in = builtin::all().find(|entry| entry.name == name);
        let filler =
            built_in_filler(built_in.ok_or_else(|| Error::Damaged(msg!(saved_unknown_symbol)))?);
        document.printed.push(filler.id.clone());
        document.fillers.push(filler);
    }
    Ok(())
}

fn card_of(placements: &[Placement], document: &Document) -> Option<Card> {
    let shown = |placement: &Placement| {
        Some(Shown {
            symbol: document.printed.get(placement.symbol)?.clone(),
            face: placement.face,
        })
    };
    Some(Card {
        symbols: placements.iter().map(shown).collect::<Option<_>>()?,
        places: Some(placements.iter().map(Place::of).collect()),
        ..Card::default()
    })
}

/// Marks the cards that were changed by hand, which format 1 did not record. The editor's sliders gave whole
/// degrees and half millimetres, while the packer leaves no such number and no clash.
fn mark_changes_by_hand(document: &mut Document, faces: &Faces<'_>) {
    let by_id = document.by_id();
    let style = document.options.style;
    let is_from_a_slider = |place: &Place| {
        (2.0 * place.width.0).fract() == 0.0 || place.turn != 0.0 && place.turn.fract() == 0.0
    };
    let was_changed = |card: &Card| {
        let Some(places) = &card.places else { return false };
        let has_clash =
            |symbols: Vec<Symbol>| !clashes(&placements_on(places), &symbols, &style).is_empty();
        places.iter().any(is_from_a_slider) || symbols_on(card, &by_id, faces).is_ok_and(has_clash)
    };
    let changed: Vec<bool> = document.cards.iter().map(was_changed).collect();
    for (card, by_hand) in document.cards.iter_mut().zip(changed) {
        card.by_hand = by_hand;
    }
}
