//! From messages to words.

use std::borrow::Cow;
use std::fmt::{self, Debug, Display};
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::sources::{self, Source};
use crate::{Joint, Message, Number, Value, msg};

const ENGLISH: &str = "en";

/// A catalogue of messages. It is cheap to clone, and the default is English.
#[derive(Clone)]
pub struct Language(Arc<AssertUnwindSafe<Catalogue>>);

struct Catalogue {
    code: String,
    files: Vec<File>,
}

/// One Fluent file, whose messages refer to no other file's.
struct File {
    text: Cow<'static, str>,
    /// The text is parsed when one of its messages is first said. Parsing every file would take longer
    /// than all else that a short command does.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

static BUILT_IN: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let language = |source: &Source| {
        Language::new(source.code, source.files.iter().map(|&(_, text)| text.into()).collect())
    };
    sources::ALL.iter().map(language).collect()
});

impl Language {
    fn new(code: &str, texts: Vec<Cow<'static, str>>) -> Self {
        let files = texts.into_iter().map(|text| File { text, bundle: OnceLock::new() }).collect();
        let catalogue = Catalogue { code: code.into(), files };
        Self(Arc::new(AssertUnwindSafe(catalogue)))
    }

    /// English, which is always built in.
    pub fn english() -> &'static Self {
        BUILT_IN.iter().find(|language| language.code() == ENGLISH).expect("build.rs adds English")
    }

    /// The languages that are built in, in the order of their codes.
    pub fn all() -> &'static [Self] {
        &BUILT_IN
    }

    /// The built-in language that suits a code such as `de`, `de-AT` or `de_DE.UTF-8`.
    pub fn find(code: &str) -> Option<Self> {
        let code = code.trim().split(['.', '@']).next()?.replace('_', "-");
        let with_code =
            |code: &str| BUILT_IN.iter().find(|one| one.code().eq_ignore_ascii_case(code));
        with_code(&code).or_else(|| with_code(code.split('-').next()?)).cloned()
    }

    /// A language from the text of a Fluent file. A message that it lacks is said in English.
    pub fn from_fluent(code: &str, text: String) -> Self {
        Self::new(code, vec![text.into()])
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
        for language in [self, Self::english()] {
            if let Some(bundle) = language.0.bundle_with(message.code())
                && let Some(pattern) =
                    bundle.get_message(message.code()).and_then(|one| one.value())
            {
                return bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned();
            }
        }
        message.code().into()
    }
}

impl Catalogue {
    /// The bundle that has this message. Files that are parsed already are asked first.
    fn bundle_with(&self, id: &str) -> Option<&FluentBundle<FluentResource>> {
        let parsed = self.files.iter().filter_map(|file| file.bundle.get());
        let likely = self.files.iter().filter(|file| file.text.contains(id));
        let likely = likely.map(|file| file.bundle.get_or_init(|| self.parse(&file.text)));
        parsed.chain(likely).find(|bundle| bundle.has_message(id))
    }

    fn parse(&self, text: &str) -> FluentBundle<FluentResource> {
        let locale: LanguageIdentifier = self.code.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Marks that isolate right-to-left text would end up in scripts' input and on paper.
        bundle.set_use_isolating(false);
        // A catalogue breaks its long lines only to be read with ease.
        bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
        bundle
            .add_function("EDGE", |_, _| FluentValue::from("terminal"))
            .expect("a new bundle has no functions");
        let text = text.trim_start_matches('\u{feff}').to_owned();
        let resource = FluentResource::try_new(text).unwrap_or_else(|(sound_part, _)| sound_part);
        bundle.add_resource_overriding(resource);
        bundle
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
    fn a_file_is_parsed_only_when_one_of_its_messages_is_said() {
        let texts =
            ["# Unlike io_damaged.\ndecimal_mark = ,", "cancelled = Halt", "io_damaged = Kaputt"];
        let german = Language::new("de", texts.map(Cow::from).into());
        let parsed =
            || Vec::from_iter(german.0.files.iter().map(|file| file.bundle.get().is_some()));
        assert_eq!(german.say(&msg!(cancelled)), "Halt");
        assert_eq!(parsed(), [false, true, false]);
        assert_eq!(german.say(&msg!(io_damaged)), "Kaputt");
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
