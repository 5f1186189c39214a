//! What symbols are made of: pictures, words and emoji, each with the outline that is packed.

pub(crate) mod black;
pub mod builtin;
mod diagram;
pub(crate) mod emoji;
pub(crate) mod face;
pub(crate) mod fetched;
pub(crate) mod figure;
pub(crate) mod outline;
pub(crate) mod picture;
pub(crate) mod subject;
pub(crate) mod symbol;
pub(crate) mod text;
mod words;
