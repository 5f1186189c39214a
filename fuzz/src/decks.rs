//! The parsers of all that decks are made from.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use parlour_api::SavedDeck;
use parlour_dobble::{Deck, Report};
use parlour_lists::{CardList, CardsIn, Reading, Separator, WordList, tidy};
use parlour_press::document::{Document, Files};
use parlour_press::{
    DeckLink, Error, Fonts, Intake, Layout, Millimetres, Paper, Printing, Source, Style, UNWATCHED,
    Workshop,
};

use crate::text::lines;

/// With nothing given, and with options that follow from the input's length.
fn readings(bytes: &[u8]) -> [Reading; 2] {
    let digit = |place: u32| bytes.len() / 3usize.pow(place) % 3;
    let mut given = Reading::default();
    given.header = [None, Some(true), Some(false)][digit(0)];
    given.column = [None, Some(1), Some(3)][digit(1)];
    given.ticks = [None, Some(true), Some(false)][digit(2)];
    given.cards_in = CardsIn::ALL.get(digit(3)).copied();
    given.separator = Separator::ALL.get(bytes.len() % 11).copied();
    [Reading::default(), given]
}

pub(crate) fn words(bytes: &[u8]) {
    for (reading, name) in readings(bytes).iter().zip(["list.txt", "list.csv"]) {
        for (count, list) in
            [(1, WordList::words(name, bytes, reading)), (2, WordList::pairs(name, bytes, reading))]
        {
            for entry in list.iter().flat_map(|list| &list.entries) {
                assert_eq!(entry.words.len(), count);
                assert!(
                    entry.words.iter().all(|word| !word.is_empty() && *word == tidy(word)),
                    "{entry:?}"
                );
            }
        }
    }
}

pub(crate) fn deck(bytes: &[u8]) {
    for list in readings(bytes).iter().flat_map(|reading| CardList::read(bytes, reading)) {
        assert!(list.lines.as_ref().is_none_or(|lines| lines.len() == list.cards.len()));
        let report = Report::of(&list.cards, &list.symbols);
        assert_eq!(report.as_ref().is_ok_and(|report| report.valid), Deck::new(list.cards).is_ok());
        assert!(
            report.iter().all(|report| !report.explain(list.lines.as_deref()).blocks().is_empty())
        );
    }
}

/// Lines: a paper, and a card's size, bleed and margin.
pub(crate) fn paper(bytes: &[u8]) {
    let [paper, lengths @ ..] = lines::<4>(bytes);
    let [size, bleed, margin] = lengths.map(|length| length.parse::<Millimetres>().ok());
    let (mut printing, mut style) = (Printing::default(), Style::default());
    printing.paper = paper.parse().unwrap_or_default();
    printing.bleed = bleed.unwrap_or_default();
    (style.size, style.margin) = (size, margin.unwrap_or_default());
    if let Ok(count) = printing.cards_per_page(&style) {
        assert!(count > 0);
        assert_eq!(printing.paper.to_string().parse::<Paper>(), Ok(printing.paper));
    }
}

/// Any file: a picture, a zip, a workbook or a list.
pub(crate) fn picture(bytes: &[u8]) {
    let haul = Intake::default().gather(vec![Source::bytes("file.png", bytes)], UNWATCHED);
    for item in haul.iter().flat_map(|haul| &haul.items) {
        assert!(item.symbol.faces()[0].to_svg(Millimetres(10.0)).is_ok());
    }
}

pub(crate) fn saved(bytes: &[u8]) {
    let opened = SavedDeck::read(bytes).and_then(|deck| deck.open(Fonts::default(), UNWATCHED));
    if let Ok((layout, printing)) = opened {
        assert_prints(&layout, &printing);
    }
}

/// A deck that opens must print, unless its paper is too small or its legend has a letter that no font has.
/// Those two are for the user to change.
fn assert_prints(layout: &Layout, printing: &Printing) {
    match printing.pdf(layout, UNWATCHED) {
        Ok(pdf) => assert!(pdf.bytes.starts_with(b"%PDF") && pdf.pages > 0),
        Err(Error::NoFont { .. }) if printing.legend => {}
        Err(error) => assert_eq!(printing.cards_per_page(layout.style()), Err(error)),
    }
}

/// The JSON inside a deck's link. It is packed here, since next to no changed link would pass its checksum.
pub(crate) fn deck_link(bytes: &[u8]) {
    let packed =
        BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1));
    for data in [packed.as_str(), &String::from_utf8_lossy(bytes)] {
        let Ok(edits) = DeckLink::edits(&format!("#/deck?d=1.{data}")) else { continue };
        let (workshop, files, mut document) =
            (Workshop::default(), Files::default(), Document::default());
        let is_made = workshop.edit(&mut document, &files, edits, UNWATCHED).is_ok();
        // What a link made can be passed on again.
        if is_made && !document.cards().is_empty() {
            let link = DeckLink::of(&document, None, workshop.language()).unwrap();
            assert!(DeckLink::edits(&link.text).is_ok());
        }
    }
}
