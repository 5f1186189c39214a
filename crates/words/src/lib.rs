//! What Parlour has to say, as data.
//!
//! A [`Message`] is an id, its arguments and perhaps a way out. A [`Language`] turns it into words. It
//! displays in English, which it knows from the catalogue of the crate that made it.
//!
//! ```
//! use parlour_words::{Language, Message};
//!
//! let message = Message::from(std::io::Error::from(std::io::ErrorKind::InvalidData));
//! assert_eq!(message.code(), "io_damaged");
//! assert_eq!(message.to_string(), "The file is damaged.");
//! // Other languages need the feature `translations`.
//! if let Some(german) = Language::find("de-AT") {
//!     assert_eq!(german.say(&message), "Die Datei ist beschädigt.");
//! }
//! ```

mod catalogue;
mod fluent;
mod io;
mod language;
mod message;
mod selector;
mod setting;
mod text;
mod values;

#[doc(hidden)]
pub use catalogue::{Catalogue, Files};
pub use language::Language;
pub use message::{Joint, Message, Value};
pub use selector::{Choice, Number};
pub use setting::Setting;
#[doc(hidden)]
pub use text::{joined, printable};

#[doc(hidden)]
pub use values::{
    all_of, any_of, at_most, decimal, first_few, in_a_row, quoted, sentences, size_of_bytes,
};

messages!();
