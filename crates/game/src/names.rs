//! Options that are one of a few words.

use parlour_words::{Message, any_of, msg, quoted};

/// A word that is none of an option's names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct UnknownName {
    word: String,
    names: &'static [&'static str],
}

impl UnknownName {
    /// The refusal as a message.
    pub fn message(&self) -> Message {
        msg!(unknown_name, word = quoted(&self.word), names = any_of(self.names.iter().copied()))
    }
}

parlour_words::into_message!(UnknownName);

/// The place of a word among some names, in any letter case.
#[doc(hidden)]
pub fn place_among(names: &'static [&'static str], word: &str) -> Result<usize, UnknownName> {
    let place = names.iter().position(|name| name.eq_ignore_ascii_case(word));
    place.ok_or_else(|| UnknownName { word: word.into(), names })
}

/// Gives an enum `ALL`, `name`, `Display` and `FromStr`. A derive from another crate would put that crate's
/// error type, and so its version, into our public interface.
#[doc(hidden)]
#[macro_export]
macro_rules! named {
    ($type:ident { $($variant:ident: $name:literal),+ $(,)? }) => {
        impl $type {
            /// Every variant, in order. Each displays as, and is read from, its name in lower case.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The variant's name in lower case.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                $crate::place_among(&[$($name),+], word).map(|place| Self::ALL[place])
            }
        }
    };
}

/// Defines an option that is one of a few words, the first being its default.
#[doc(hidden)]
#[macro_export]
macro_rules! choice {
    ($(#[$about:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident: $name:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[non_exhaustive]
        pub enum $type { #[default] $($(#[$doc])* #[serde(rename = $name)] $variant,)+ }

        $crate::named!($type { $($variant: $name),+ });
    };
}
