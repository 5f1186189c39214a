//! The steps without a document: symbols straight from files, and a deck straight from symbols.
//!
//! These were released first. They hold no rule of their own, but call those of the steps.

mod choice;
mod intake;

pub use choice::Choice;
pub use intake::{Haul, Intake, Item, Origin};
