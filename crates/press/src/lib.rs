//! Turns pictures and words into print-ready Dobble cards. It takes bytes and gives bytes, and
//! opens no file.
//!
//! An [`Intake`] makes [`Symbol`]s from files, a [`Wish`] chooses their deck, a [`Packer`] lays
//! them on cards, and a [`Printing`] puts that [`Layout`] on paper.
//!
//! ```
//! use parlour_press::{Intake, Packer, Printing, Source, Style, UNWATCHED, Wish};
//!
//! let list = Source::bytes("week.txt", &b"sun, moon, star, cloud, rain, snow, wind"[..]);
//! let haul = Intake::default().gather(vec![list], UNWATCHED)?;
//! let symbols = haul.items.into_iter().map(|item| item.symbol).collect();
//!
//! let style = Style::default();
//! let choice = Wish::default().choose(symbols, &style, UNWATCHED)?;
//! let layout = Packer::new(&choice.deck, choice.symbols, style, 1)?.pack(UNWATCHED)?;
//! let pdf = Printing::default().pdf(&layout, UNWATCHED)?;
//! assert_eq!((layout.cards().len(), pdf.pages), (7, 2));
//! # Ok::<(), parlour_press::Error>(())
//! ```
//!
//! The feature `threads` uses all cores, and `heic` reads HEIC pictures.

pub mod builtin;
mod choose;
mod emoji;
mod error;
mod face;
mod frame;
mod geometry;
mod intake;
mod layout;
mod length;
pub mod limits;
mod named;
mod outline;
mod pack;
mod parallel;
mod picture;
mod render;
mod sheet;
mod style;
mod symbol;
mod text;

#[doc(hidden)]
pub use choose::outlook;
pub use choose::{Choice, Wish};
pub use emoji::TWEMOJI_CREDIT;
pub use error::Error;
pub use face::{Face, Photos};
#[doc(hidden)]
pub use intake::natural_order;
pub use intake::{Haul, Intake, Item, Origin, Skipped, Source};
pub use layout::{Clash, Layout, Placement};
pub use length::Millimetres;
pub use pack::Packer;
pub use parlour_dobble::Deck;
pub use parlour_game::{Progress, UNWATCHED, Watch};
pub use parlour_lists::Reading;
pub use picture::Picture;
pub use sheet::{Flip, Image, ImageFormat, Marks, Paper, Pdf, Printing};
pub use style::{Shape, Sizes, Style};
pub use symbol::Symbol;
pub use text::{Font, Fonts, SystemFonts};
