//! Decks as they are stored: in files and in links, of every format.
//!
//! Each reader gives a [`Document`](crate::document::Document) or the edits that make one, so no other
//! module knows which formats there have been.

pub(crate) mod file;
mod format1;
pub(crate) mod link;
mod upgrade;
