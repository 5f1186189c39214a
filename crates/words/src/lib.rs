//! What Parlour has to say, as data.
//!
//! A [`Message`] is an id, its arguments and perhaps a way out. A [`Language`] turns it into words,
//! from the Fluent catalogues in this crate's folder `languages`. It displays in English.
//!
//! ```
//! use parlour_words::{Language, msg};
//!
//! let message = msg!(abstrac_too_few_left, cards = 1);
//! assert_eq!(message.code(), "abstrac_too_few_left");
//! assert_eq!(message.to_string(), "The row has only 1 card left.");
//! // Other languages need the feature `translations`.
//! if let Some(german) = Language::find("de-AT") {
//!     assert_eq!(german.say(&message), "In der Reihe liegt nur noch 1 Karte.");
//! }
//! ```

#[cfg(feature = "translations")]
#[doc(hidden)]
pub mod for_page;
mod io;
mod language;
mod message;
#[cfg(feature = "translations")]
#[doc(hidden)]
pub mod pattern;
mod selector;
mod setting;
#[doc(hidden)]
pub mod sources;
mod text;
mod values;

/// One struct for each message, by which [`msg!`] has the compiler check its arguments.
#[doc(hidden)]
#[allow(non_camel_case_types, missing_debug_implementations, reason = "build.rs writes them")]
pub mod ids {
    include!(concat!(env!("OUT_DIR"), "/ids.rs"));
}

pub use language::Language;
pub use message::{Joint, Message, Value};
pub use selector::{Choice, Number};
pub use setting::Setting;
#[doc(hidden)]
pub use text::{joined, printable};

#[doc(hidden)]
pub use values::{all_of, any_of, decimal, first_few, in_a_row, quoted, sentences, size_of_bytes};
