//! The language that the terminal speaks. It is English unless the user names another, since
//! scripts read the output too.

use std::ffi::OsString;
use std::sync::OnceLock;

use parlour_words::{Language, Message, any_of, msg, quoted};

/// The environment variable that stands in for `--lang`.
const VARIABLE: &str = "PARLOUR_LANG";

/// The language, and the code that it was named by.
static CHOSEN: OnceLock<(Language, String)> = OnceLock::new();

pub(crate) fn current() -> &'static Language {
    CHOSEN.get().map_or_else(|| Language::english(), |(language, _)| language)
}

/// The language's code as it was given, which may name a region too.
pub(crate) fn code() -> &'static str {
    CHOSEN.get().map_or_else(|| Language::english().code(), |(_, code)| code)
}

pub(crate) fn parse(code: &str) -> Result<Language, Message> {
    Language::find(code).ok_or_else(|| {
        let codes = any_of(Language::all().iter().map(Language::code));
        msg!(unknown_language, code = quoted(code), codes)
    })
}

/// Takes the language from the arguments, or else from the environment. It does so before the
/// arguments are checked, so that a fault among them is told in that language too.
pub(crate) fn choose(arguments: &[OsString]) -> Result<(), Message> {
    let arguments = arguments.iter().map(|argument| argument.to_string_lossy().into_owned());
    let mut arguments = arguments.take_while(|argument| argument != "--");
    let mut given = None;
    while let Some(argument) = arguments.next() {
        if argument == "--lang" {
            given = arguments.next();
        } else if let Some(code) = argument.strip_prefix("--lang=") {
            given = Some(code.into());
        }
    }
    let (code, place) = match (given, std::env::var(VARIABLE)) {
        (Some(code), _) => (code, "--lang"),
        (None, Ok(code)) if !code.is_empty() => (code, VARIABLE),
        _ => return Ok(()),
    };
    let language = parse(&code).map_err(|fault| fault.at(place))?;
    CHOSEN.get_or_init(|| (language, code));
    Ok(())
}

pub(crate) fn words(message: &Message) -> String {
    current().say(message)
}

/// The words of the message with this id and these arguments.
macro_rules! say {
    ($($message:tt)+) => {
        crate::language::words(&parlour_words::msg!($($message)+))
    };
}

pub(crate) use say;
