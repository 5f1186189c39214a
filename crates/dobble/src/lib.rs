//! Decks for Dobble (Spot It!), in which any two cards share exactly one symbol.
//!
//! ```
//! use parlour_dobble::Request;
//!
//! let design = Request::default().per_card(3).design()?;
//! let deck = design.deck();
//! assert_eq!((deck.cards().len(), deck.symbols()), (7, 7));
//! assert_eq!(deck.shared(3, 6).map(|symbol| symbol.number()), Some(6));
//!
//! // The best deck for someone who has 56 pictures.
//! let design = Request::default().symbols(56).design()?;
//! assert_eq!((design.deck().cards().len(), design.deck().per_card()), (49, 8));
//! # Ok::<(), parlour_dobble::Error>(())
//! ```

mod check;
mod deck;
mod design;
mod error;
mod even;
mod explain;
mod field;
pub mod games;
mod incidence;
mod limits;
mod plane;
mod size;
mod symbol_limit;

pub use check::{CardFault, Completion, Culprit, Fault, Flaw, Repair, Report};
pub use deck::{Deck, Symbol};
pub use design::{Design, Request};
pub use error::Error;
pub use limits::{MAX_CARDS, MAX_PER_CARD};
pub use parlour_game::Explanation;
pub use parlour_words::{Language, Message};
pub use size::Size;

parlour_words::messages!(parlour_game);
