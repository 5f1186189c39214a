//! What there is to say about a document: its size, its problems, and the state of each part.

use std::collections::{BTreeMap, HashSet};

use parlour_dobble::Size;
use parlour_game::{Stage, Watch};
use parlour_symbols::{Colour, is_flag};
use parlour_words::{Message, Value, first_few, msg, quoted};
use serde::Serialize;

use super::Workshop;
use super::alike::{self, Alike};
use super::job::{printed_symbols, printing, unnumbered_warning};
use crate::cards::clearance::clashes;
use crate::cards::layout::unlike_share;
use crate::cards::of_document::{self, placements_on, symbols_on};
use crate::document::{Document, Entry, FaceOf, Files, Look, SymbolId};
use crate::edit::{parts, pictures, school};
use crate::stored::link::DeckLink;
use crate::symbols::census::Census;
use crate::symbols::choose::added_note;
use crate::symbols::faces::Faces;
use crate::symbols::values;
use crate::work::parallel;
use crate::{Clash, Error, Ink, Millimetres, NumberPlace, PageKind};

/// What there is to say about a document.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Overview {
    /// Why the document cannot be printed at all, and the way out.
    pub problem: Option<Message>,
    /// Why the deck cannot go on its paper, though it could as one file for each card.
    pub paper_problem: Option<Message>,
    /// Which built-in symbols were added, and what the next size needs.
    pub notes: Vec<Message>,
    /// What will not print well on the cards that are laid out, besides their clashes.
    pub warnings: Vec<Message>,
    /// The state of each of the user's symbols.
    pub symbols: Vec<SymbolState>,
    /// The labels of the symbols, or the values of a topic, that the deck has no room for.
    pub unused: Vec<String>,
    /// How many decks of this size it takes to play all the user's symbols.
    pub decks: usize,
    /// How many cards the deck would have if it were filled up, where that would play all the user's symbols.
    pub cards_if_filled: Option<usize>,
    /// The words that were to get a picture from the library, and have none.
    pub without_picture: Vec<String>,
    /// The photos that are discs until they are cut out.
    pub uncut: Vec<FaceOf>,
    /// The groups of symbols that a player could take for one another.
    pub alike: Vec<Alike>,
    /// The [`built_in_name`](Entry::built_in_name) of each symbol that has one.
    pub built_in_names: BTreeMap<SymbolId, Message>,
    /// For each symbol on the cards, the [`description`](crate::document::Look::description) of each face.
    pub face_descriptions: BTreeMap<SymbolId, Vec<Option<Message>>>,
    /// The state of each card.
    pub cards: Vec<CardState>,
    /// What each page of the PDF shows.
    pub pages: Vec<PageKind>,
    /// A card's width.
    pub width: Millimetres,
    /// A card's height.
    pub height: Millimetres,
    /// If a symbol has several faces, the share of matches that are between two different ones.
    pub unlike_share: Option<f64>,
}

/// The state of one of the user's symbols.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SymbolState {
    /// The symbol.
    pub id: SymbolId,
    /// Whether it is on the cards.
    pub is_printed: bool,
    /// Why it cannot be printed, or is left out as a repeat.
    pub problem: Option<Message>,
}

/// The state of one card, which is empty until it is laid out.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CardState {
    /// Where its symbols are too near each other or the edge.
    pub clashes: Vec<Clash>,
    /// Where its number stands, if it has one.
    pub number: Option<NumberPlace>,
}

impl Workshop {
    /// What there is to say about a document. It packs no card.
    pub fn overview(
        &self,
        document: &Document,
        files: &Files,
        watch: Watch<'_>,
    ) -> Result<Overview, Error> {
        document.check()?;
        let faces = self.faces_for(document, files);
        let census = Census::of(document, &faces, watch)?;
        let printed = document.printed();
        faces.prepare(printed.iter().flat_map(|entry| entry.looks()), watch)?;
        let by_id = document.by_id();
        let on_cards = document.printed.iter().collect::<HashSet<_>>();
        let unused =
            census.usable.iter().filter(|id| !on_cards.is_empty() && !on_cards.contains(id));
        let left_out = school::left_out(document)?.into_iter().map(|value| value.name);
        let shown = document.cards.iter().flat_map(|card| &card.symbols);
        let has_pairs = printed.iter().any(|entry| entry.shown_faces().len() > 1);
        let state = |entry: &Entry| {
            let is_printed = on_cards.contains(&entry.id);
            let repeat = census.repeats.get(&entry.id).filter(|_| !is_printed);
            let repeat = repeat.map(|repeat| repeat.reason(quoted(&by_id[&repeat.of].name)));
            SymbolState {
                id: entry.id.clone(),
                is_printed,
                problem: fault(entry, is_printed, &faces).or(repeat),
            }
        };
        let decks = parts::count(document, &census)?;
        let mut overview = Overview {
            problem: None,
            paper_problem: None,
            notes: Vec::new(),
            warnings: Vec::new(),
            symbols: document.symbols.iter().map(state).collect(),
            unused: unused.map(|id| by_id[id].label()).chain(left_out).collect(),
            decks,
            cards_if_filled: match document.options.library.school {
                Some(_) => school::cards_if_filled(document)?,
                None => cards_if_filled(document, &census).filter(|_| decks > 1),
            },
            without_picture: pictures::lacking(document),
            uncut: document.uncut(),
            alike: alike::groups(document, &census, &faces, watch)?,
            built_in_names: document
                .fillers
                .iter()
                .filter_map(|filler| Some((filler.id.clone(), filler.built_in_name()?)))
                .collect(),
            face_descriptions: (document.printed().iter())
                .map(|entry| {
                    (entry.id.clone(), entry.looks().map(|look| look.description()).collect())
                })
                .collect(),
            cards: card_states(document, &faces, watch)?,
            pages: Vec::new(),
            width: document.options.style.width(),
            height: document.options.style.height(),
            unlike_share: has_pairs.then(|| {
                unlike_share(shown.map(|one| (&one.symbol, one.face)), document.cards.len())
            }),
        };
        match overview.describe_printing(document, &census, &faces, watch) {
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            described => overview.problem = described.err().map(|error| error.message()),
        }
        Ok(overview)
    }
}

impl Overview {
    /// Adds the notes, the warnings and the pages, as far as the document can be printed.
    fn describe_printing(
        &mut self,
        document: &Document,
        census: &Census,
        faces: &Faces<'_>,
        watch: Watch<'_>,
    ) -> Result<(), Error> {
        let name =
            |filler: &Entry| filler.built_in_name().map_or((&filler.name).into(), Value::from);
        let given = census.usable.iter().filter(|id| !id.is_of_library()).count();
        self.notes.extend(added_note(given, document.fillers.iter().map(name)));
        self.notes.extend(theme_note(document)?);
        self.notes.extend(pictures::lacking_note(&self.without_picture, document.symbols.len()));
        self.notes.extend(values::disagreement(document));
        self.notes.extend(wordless_note(document));
        self.notes.extend(colourless_note(document));
        self.notes.extend(unsure_note(document));
        for font in document.fonts.iter().filter(|font| faces.forbids_embedding(font.file)) {
            self.notes.push(msg!(note_font_not_embedded, name = quoted(&font.name)));
        }
        if !document.is_arranged {
            let remark = census.deck(document)?.1;
            // Nobody can add a symbol to a topic, so its full deck needs no word on what more would give.
            let is_full_topic = document.options.library.school.is_some()
                && document.options.wish.per_card.is_none()
                && document.cards.len() == document.symbols.len();
            self.notes.extend(remark.filter(|_| !is_full_topic));
        }
        let symbols = printed_symbols(document, faces, watch)?;
        let printing = printing(document, faces)?;
        let style = &document.options.style;
        let count = document.cards.len();
        match printing.page_kinds(&symbols, style, count) {
            Ok(pages) => self.pages = pages,
            Err(
                error @ (Error::PaperTooSmall { .. } | Error::OutOfRange { .. } | Error::Sheets(_)),
            ) => self.paper_problem = Some(error.message()),
            Err(error) => return Err(error),
        }
        let indexes: Vec<usize> = (0..count).collect();
        let layout = of_document::layout(document, symbols, &indexes);
        let lacks_number =
            |number: &usize| printing.numbers && self.cards[number - 1].number.is_none();
        let unnumbered: Vec<usize> = layout.numbers.iter().copied().filter(lacks_number).collect();
        self.warnings = layout.warnings();
        self.warnings.extend(unnumbered_warning(&unnumbered));
        self.warnings.extend(printing.small_rules_warning(style));
        self.notes.extend(printing.other_paper_note());
        if printing.legend
            && printing.qr_code.is_none()
            && let Some(site) = &document.sheets.site
        {
            let link = DeckLink::of(document, Some(site), &faces.language);
            self.warnings
                .extend(link.map_or_else(|error| vec![error.message()], |link| link.notes));
        }
        Ok(())
    }
}

/// The note on the photos that are discs, since the model was unsure of their subjects.
fn unsure_note(document: &Document) -> Option<Message> {
    let is_unsure =
        |entry: &&Entry| entry.looks().filter_map(Look::cut).any(|cut| cut.mask.is_none());
    let unsure = document.printed().into_iter().filter(is_unsure);
    let names: Vec<Value> = unsure.map(|entry| quoted(&entry.label())).collect();
    (!names.is_empty()).then(|| msg!(note_unsure, names = first_few(names.into_iter(), 10)))
}

fn cards_if_filled(document: &Document, census: &Census) -> Option<usize> {
    let (options, given) = (&document.options, census.usable.len());
    let is_open =
        options.wish.per_card.is_none() && options.wish.cards.is_none() && !options.wish.fill;
    let full = Size::best_for(given)?.next_full()?;
    let most = options.most_unless_asked().unwrap_or(usize::MAX).min(options.style.most_per_card());
    (is_open && full.per_card <= most && full.symbols - given <= given).then_some(full.cards)
}

/// The note on the pictures that say nothing without their colours, in a deck that is printed in black.
fn colourless_note(document: &Document) -> Option<Message> {
    let is_colour = |code: &str| Colour::ALL.iter().any(|colour| colour.picture() == code);
    let needs_colour = |entry: &&Entry| {
        entry.looks().filter_map(Look::emoji).any(|picture| is_flag(picture) || is_colour(picture))
    };
    let entries = document.printed().into_iter().filter(needs_colour);
    let names: Vec<Value> = entries.map(|entry| quoted(&entry.name)).collect();
    (document.sheets.ink == Ink::Black && !names.is_empty())
        .then(|| msg!(note_needs_colour, names = first_few(names.into_iter(), 5)))
}

/// The note on the pictures in a deck of pairs whose files' names are no words.
fn wordless_note(document: &Document) -> Option<Message> {
    let wordless = document.printed().into_iter().filter(|entry| entry.lacks_a_word());
    let names: Vec<Value> = wordless.map(|entry| quoted(&entry.label())).collect();
    (document.options.shows_names() && !names.is_empty())
        .then(|| msg!(note_no_words_in_names, names = first_few(names.into_iter(), 3)))
}

/// The note that the theme has too few symbols for the deck, if that is so.
fn theme_note(document: &Document) -> Result<Option<Message>, Error> {
    let Some(theme) = document.options.library.theme()? else { return Ok(None) };
    let themed: Vec<SymbolId> = theme.symbols().into_iter().map(SymbolId::of_library).collect();
    let count = document.fillers.iter().filter(|filler| !themed.contains(&filler.id)).count();
    Ok((count > 0).then(|| msg!(note_past_theme, theme = theme.title(), count)))
}

/// Why a symbol cannot be printed. Words that are not used are not set, since a list may be long.
fn fault(entry: &Entry, is_printed: bool, faces: &Faces<'_>) -> Option<Message> {
    let is_examined =
        is_printed || entry.is_left_out || entry.looks().any(|look| faces.lacks(look));
    match is_examined.then(|| faces.symbol(entry))? {
        Err(error) => Some(error.message()),
        Ok(_) if entry.is_left_out => Some(msg!(press_had_no_font)),
        Ok(_) => None,
    }
}

fn card_states(
    document: &Document,
    faces: &Faces<'_>,
    watch: Watch<'_>,
) -> Result<Vec<CardState>, Error> {
    let by_id = document.by_id();
    let style = &document.options.style;
    parallel::map(
        (1..).zip(&document.cards).collect(),
        Stage::CheckingCards,
        watch,
        |(number, card)| {
            let (Some(places), Ok(symbols)) = (&card.places, symbols_on(card, &by_id, faces))
            else {
                return Ok(CardState::default());
            };
            let card = placements_on(places);
            let number =
                document.sheets.numbers.then(|| NumberPlace::find(number, &card, &symbols, style));
            Ok(CardState { clashes: clashes(&card, &symbols, style), number: number.flatten() })
        },
    )
}
