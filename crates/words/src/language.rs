//! From messages to words.

use std::fmt::{self, Debug, Display};
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::FluentArgs;

use crate::fluent::FluentFiles;
use crate::{Files, Joint, Message, Number, Value, msg};

/// What turns messages into words. It is cheap to clone, and the default is English.
#[derive(Clone)]
pub struct Language(Arc<FluentFiles>);

/// English has no files here, since each message knows its own.
static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::built_in(&("en", &[])));
static INSTALLED: OnceLock<Vec<Language>> = OnceLock::new();

impl Language {
    fn built_in(&(code, files): &(&str, Files)) -> Self {
        Self(FluentFiles::built_in(code, files).into())
    }

    /// English, which is always built in.
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// Makes these the languages that [`all`](Self::all) and [`find`](Self::find) know, unless some have been
    /// installed before. The feature `translations` installs those of `parlour-texts` by itself.
    pub fn install(languages: &[(&str, Files)]) {
        let language = |one: &(&str, Files)| {
            if one.0 == ENGLISH.code() { ENGLISH.clone() } else { Self::built_in(one) }
        };
        INSTALLED.get_or_init(|| languages.iter().map(language).collect());
    }

    /// The languages that are installed, or else just English.
    pub fn all() -> &'static [Self] {
        #[cfg(feature = "translations")]
        Self::install(parlour_texts::LANGUAGES);
        INSTALLED.get().map_or(std::slice::from_ref(Self::english()), Vec::as_slice)
    }

    /// The language that suits a code such as `de`, `de-AT` or `de_DE.UTF-8`.
    pub fn find(code: &str) -> Option<Self> {
        let code = code.trim().split(['.', '@']).next()?.replace('_', "-");
        let with_code =
            |code: &str| Self::all().iter().find(|one| one.code().eq_ignore_ascii_case(code));
        with_code(&code).or_else(|| with_code(code.split('-').next()?)).cloned()
    }

    /// A language from the text of a Fluent file. A message that it lacks is said in English.
    pub fn from_fluent(code: &str, text: String) -> Self {
        Self(FluentFiles::new(code, [text.into()]).into())
    }

    /// The language's code, such as `de`.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// A message in words, after its places and before its way out.
    pub fn say(&self, message: &Message) -> String {
        let mut text = self.format(message);
        if let Some(way_out) = message.way_out() {
            text = text + &self.say(&msg!(between_sentences)) + &self.say(way_out);
        }
        for place in message.0.places.iter().rev() {
            text = self.say(&msg!(at_place, place = place.clone(), message = text));
        }
        text
    }

    /// A value in words. A setting is shown as its flag.
    pub fn show(&self, value: &Value) -> String {
        match value {
            Value::Number(Number::Whole(number)) => number.to_string(),
            Value::Number(Number::Digits { digits }) => {
                digits.replace('.', &self.say(&msg!(decimal_mark)))
            }
            Value::Text(text) => text.clone(),
            Value::Message(message) => self.say(message),
            Value::List { items, joint } => self.list(items, *joint),
            Value::Setting { flag, .. } => (*flag).into(),
        }
    }

    fn list(&self, items: &[Value], joint: Joint) -> String {
        let mut shown: Vec<String> = items.iter().map(|item| self.show(item)).collect();
        if shown.len() < 2 {
            return shown.concat();
        }
        let comma = self.say(&msg!(between_items));
        match joint {
            Joint::Sentences => shown.join(&self.say(&msg!(between_sentences))),
            Joint::Comma => shown.join(&comma),
            Joint::And | Joint::Or => {
                let last = shown.pop().unwrap_or_default();
                let others = shown.join(&comma);
                self.say(&match joint {
                    Joint::And => msg!(list_and, others, last),
                    _ => msg!(list_or, others, last),
                })
            }
        }
    }

    fn format(&self, message: &Message) -> String {
        let mut args = FluentArgs::with_capacity(message.0.args.len());
        for (&name, value) in &message.0.args {
            match value {
                Value::Number(Number::Whole(number)) => args.set(name, *number),
                Value::Text(text) => args.set(name, text.as_str()),
                _ => args.set(name, self.show(value)),
            }
        }
        let id = message.code();
        let in_english = || message.0.home.parsed().format(id, &args);
        self.0.format(id, &args).or_else(in_english).unwrap_or_else(|| id.into())
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::english().clone()
    }
}

impl Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.code()).finish()
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::english().say(self))
    }
}

impl std::error::Error for Message {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Setting, decimal};

    #[test]
    fn a_language_has_its_own_plural_forms_and_falls_back_on_english() {
        let text = "decimal_mark = ,\n\
            bytes = { $count ->\n [one] { $count } байт\n [few] { $count } байти\n *[many] { $count } байтів\n}";
        let ukrainian = Language::from_fluent("uk", text.into());
        let said = [21, 3, 11].map(|count| ukrainian.say(&msg!(bytes, count)));
        assert_eq!(said, ["21 байт", "3 байти", "11 байтів"]);
        assert_eq!(ukrainian.say(&msg!(gibibytes, count = decimal(1.5, 1))), "1,5 GiB");
    }

    #[test]
    fn places_come_first_and_the_way_out_last() {
        let message = msg!(io_damaged).with_way_out(Message::plain(Setting::PaperCard));
        let message = message.at("inner").at("outer");
        assert_eq!(message.to_string(), "outer: inner: The file is damaged. --paper card");
        assert_eq!(message.code(), "io_damaged");
    }

    #[test]
    fn a_code_is_found_as_systems_write_it() {
        for code in ["en", "EN", "en-GB", "en_US.UTF-8"] {
            assert_eq!(Language::find(code).unwrap().code(), "en");
        }
        assert!(Language::find("").is_none() && Language::find("english").is_none());
    }
}
