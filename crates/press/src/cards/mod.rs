//! The fourth step: symbols in their places on cards.

pub(crate) mod clearance;
mod inks;
pub(crate) mod layout;
mod legibility;
pub(crate) mod number;
pub(crate) mod of_document;
pub(crate) mod pack;
pub(crate) mod placement;
pub(crate) mod selection;
