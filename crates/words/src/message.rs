//! One thing that there is to say, and its arguments, which may be messages again.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use crate::{Catalogue, Choice, Number, Setting};

/// One or more whole sentences, or a label, before they have words. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Message(#[cfg_attr(feature = "typescript", ts(inline))] pub(crate) Box<Contents>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Contents {
    pub(crate) id: &'static str,
    /// The catalogue that has its English.
    #[serde(skip)]
    pub(crate) home: &'static Catalogue,
    pub(crate) args: BTreeMap<&'static str, Value>,
    /// What the user can do about the message, by the settings that would help.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(crate) way_out: Option<Message>,
    /// What the message is about, such as a file and then a line of that.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) places: Vec<Value>,
    /// A line of the user's text with a mark under the cause, to show after the words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(crate) excerpt: Option<String>,
}

/// One argument of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Value {
    /// A number.
    Number(Number),
    /// A name, a move as it is typed, or the key of a choice. It is never translated.
    Text(String),
    /// A label, or sentences of their own.
    Message(Message),
    /// Several values, which each language joins in its own way.
    #[non_exhaustive]
    List {
        /// The values.
        items: Vec<Value>,
        /// What stands between them.
        joint: Joint,
    },
    /// A setting, which the terminal shows as its flag and the page as its control.
    #[non_exhaustive]
    Setting {
        /// Which setting it is.
        setting: Setting,
        /// The setting's [`flag`](Setting::flag).
        flag: &'static str,
    },
}

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Joint {
    /// As in "a, b and c".
    And,
    /// As in "a, b or c".
    Or,
    /// As in "a, b, c".
    Comma,
    /// Each item is one or more sentences.
    Sentences,
}

/// A [`Message`] by its id in the English of this crate or one upstream, with each of its arguments as `name = value`,
/// or as `name` where a variable is called so.
#[doc(hidden)]
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has its own messages")]
macro_rules! msg {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let arguments = crate::messages::$id { $($name: $crate::msg!(@value $name $($value)?)),* };
        arguments.check();
        $crate::Message::new(crate::messages::$id::HOME, stringify!($id), [$((stringify!($name), arguments.$name.into())),*])
    }};
    (@value $name:ident) => { ::core::convert::Into::into($name) };
    (@value $name:ident $value:expr) => { ::core::convert::Into::into($value) };
}

/// Lets an error that has a method `message` become a [`Message`], so that `?` passes it on.
#[doc(hidden)]
#[macro_export]
macro_rules! into_message {
    ($error:ty) => {
        impl From<$error> for $crate::Message {
            fn from(error: $error) -> Self {
                error.message()
            }
        }
    };
}

impl Message {
    /// Makes a message without any check. It is for [`msg!`], which checks the id and the arguments.
    #[doc(hidden)]
    pub fn new<const N: usize>(
        home: &'static Catalogue,
        id: &'static str,
        args: [(&'static str, Value); N],
    ) -> Self {
        Self(Box::new(Contents {
            id,
            home,
            args: args.into(),
            way_out: None,
            places: Vec::new(),
            excerpt: None,
        }))
    }

    /// A message that says just this value. A text is the same in every language.
    pub fn plain(value: impl Into<Value>) -> Self {
        msg!(plain, value)
    }

    /// The message's id, which is the same in every language.
    pub fn code(&self) -> &'static str {
        self.0.id
    }

    /// The argument of this name.
    pub fn argument(&self, name: &str) -> Option<&Value> {
        self.0.args.get(name)
    }

    /// The way out: a message that says what the user can do about this one. Its arguments name the
    /// [`Setting`]s to change.
    pub fn way_out(&self) -> Option<&Self> {
        self.0.way_out.as_ref()
    }

    /// This message with a way out, which says what the user can do about it.
    #[must_use]
    pub fn with_way_out(mut self, way_out: Self) -> Self {
        self.0.way_out = Some(way_out);
        self
    }

    /// The lines that show the cause in the user's text, for a font of fixed width.
    pub fn excerpt(&self) -> Option<&str> {
        self.0.excerpt.as_deref()
    }

    /// This message with an [`excerpt`](Self::excerpt).
    #[must_use]
    pub fn with_excerpt(mut self, excerpt: String) -> Self {
        self.0.excerpt = Some(excerpt);
        self
    }

    /// This message, said of a place such as a file, a line or an option. The new place comes before
    /// any that the message has.
    #[must_use]
    pub fn at(mut self, place: impl Into<Value>) -> Self {
        self.0.places.insert(0, place.into());
        self
    }
}

impl<T: Into<Number>> From<T> for Value {
    fn from(number: T) -> Self {
        Self::Number(number.into())
    }
}

impl From<Choice> for Value {
    fn from(choice: Choice) -> Self {
        choice.0.into()
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&Path> for Value {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Setting> for Value {
    fn from(setting: Setting) -> Self {
        Self::Setting { setting, flag: setting.flag() }
    }
}
