//! The language that a request asks for, in which its reply is printed or drawn.

use std::sync::Mutex;

use parlour_words::{Language, Message, msg, quoted};

use crate::answering::locked;

/// The languages that were handed in, besides those that are built in.
#[derive(Debug, Default)]
pub(crate) struct Languages(Mutex<Vec<Language>>);

impl Languages {
    pub(crate) fn learn(&self, language: Language) {
        let mut learned = locked(&self.0);
        learned.retain(|known| known.code() != language.code());
        learned.push(language);
    }

    /// The language with this code, or English where a request names none.
    pub(crate) fn find(&self, code: Option<&str>) -> Result<Language, Message> {
        let Some(code) = code else { return Ok(Language::default()) };
        let learned = locked(&self.0).iter().find(|known| known.code() == code).cloned();
        let unknown = || msg!(request_unknown_language, code = quoted(code));
        learned.or_else(|| Language::find(code)).ok_or_else(unknown)
    }
}
