//! Turns pictures and words into print-ready Dobble cards. It takes bytes and gives bytes, and
//! opens no file.
//!
//! A deck is a [`Document`](document::Document), which a [`Workshop`] takes through a fixed series of steps:
//! files are imported, [`Edit`]s put them in the document, its symbols are packed on cards, and those go on
//! sheets and into a file.
//!
//! ```
//! use parlour_press::document::{Document, Files};
//! use parlour_press::{Edit, Reading, Setting, Source, UNWATCHED, Workshop};
//!
//! let (workshop, mut deck, mut files) = (Workshop::default(), Document::default(), Files::default());
//! let list = Source::bytes("week.txt", &b"sun, moon, star, cloud, rain, snow, wind"[..]);
//! let found = workshop.import(&deck, &files, vec![list], Reading::default(), UNWATCHED)?;
//! files.extend(found.files);
//! let edits = vec![Edit::Add { symbols: found.symbols }, Edit::Set { setting: Setting::Numbers(true) }];
//! workshop.edit(&mut deck, &files, edits, UNWATCHED)?;
//!
//! let rename = Edit::Rename { symbol: deck.symbols()[0].id.clone(), name: "hail".into() };
//! assert_eq!(workshop.edit(&mut deck, &files, vec![rename], UNWATCHED)?.changed, [0, 4, 5]);
//!
//! let pdf = workshop.job(&deck, &files, None, UNWATCHED)?.pdf(UNWATCHED)?;
//! assert_eq!((deck.cards().len(), pdf.pages), (7, 2));
//! # Ok::<(), parlour_press::Error>(())
//! ```
//!
//! The feature `threads` uses all cores, and `heic` reads HEIC pictures.

// What all the steps share.
mod error;
mod faults;
pub mod limits;
mod options;
mod work;

// The steps, in order: import, document, symbols, cards, sheets, file.
mod import;

pub mod document;

mod symbols;

mod cards;

mod sheets;

mod file;

// The public ways to take those steps.
mod edit;
mod stored;
mod workshop;

// Puzzles on paper, which share only the pages and the PDF with a deck.
mod worksheet;

pub use cards::layout::Layout;
pub use cards::number::NumberPlace;
pub use cards::placement::{Clash, Placement};
pub use cards::selection::Selection;
pub use edit::{Added, CollectedPicture, DealtCard, Edit, LeftOut, Outcome, Setting};
pub use error::Error;
pub use file::{Image, ImageFormat, Pdf};
#[doc(hidden)]
pub use import::natural_order;
pub use import::{Collection, Found, Imported, Location, Skipped, Source, fault_of_word};
pub use options::choices::{DeckOptions, Flip, Ink, Marks, Pattern, Show, Smallest, Typeface};
pub use options::colour::Colour;
pub use options::frame::Shape;
pub use options::offset::Offset;
pub use options::paper::Paper;
pub use options::style::{Sizes, Style};
pub use parlour_art::{
    Crop, CropOrigin, CropShape, DrawnText, Face, Font, Fonts, Millimetres, Photos, Picture,
    SystemFonts, TWEMOJI_CREDIT, WordMarks,
};
pub use parlour_cutout::{Model, Tap};
pub use parlour_dobble::Deck;
pub use parlour_game::{Progress, UNWATCHED, Watch};
pub use parlour_lists::Reading;
pub use parlour_words::{Language, Message};
#[doc(hidden)]
pub use sheets::qr_code::qr_code;
pub use sheets::{PageKind, Printing};
pub use stored::link::DeckLink;
pub use symbols::builtin;
#[doc(hidden)]
pub use symbols::choose::outlook;
pub use symbols::library::names_in;
pub use symbols::symbol::Symbol;
pub use worksheet::{ChartSheet, Lesson, MAX_WORKSHEET_PUZZLES, Worksheet};
pub use workshop::for_room::{DeckArt, RoomDeck, Spot};
pub use workshop::{
    Alike, CardState, Collected, Cutter, Framing, Holds, Job, Overview, SavedFile, SymbolState,
    Workshop,
};

parlour_words::messages!(parlour_art, parlour_cutout, parlour_dobble);
