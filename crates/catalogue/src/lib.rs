//! Reads Parlour's catalogues of messages, which are written in a part of [Fluent](https://projectfluent.org).
//!
//! A crate keeps the English of its messages in its folder `messages`, and its build script calls
//! [`compile_messages`]. So a message that is unknown, or has the wrong arguments, does not compile, and a
//! changed sentence builds only that crate and those that use it.

mod build;
#[cfg(feature = "page")]
pub mod page;
pub mod pattern;

pub use build::{Result, compile_languages, compile_messages};
