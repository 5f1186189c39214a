//! What all the steps share: errors, limits, lengths, shapes and options.

pub(crate) mod cache;
pub(crate) mod choice;
pub(crate) mod error;
pub(crate) mod faults;
pub(crate) mod frame;
pub(crate) mod geometry;
pub(crate) mod lanes;
pub(crate) mod length;
pub(crate) mod length_input;
pub mod limits;
pub(crate) mod memory;
pub(crate) mod offset;
pub(crate) mod options;
pub(crate) mod paper;
pub(crate) mod parallel;
pub(crate) mod site;
pub(crate) mod style;
