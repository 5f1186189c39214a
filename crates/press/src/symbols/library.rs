//! The library's names and themes, as the press gets at them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use parlour_symbols::{Names, Theme, language_code};
use parlour_words::msg;

use crate::Error;
use crate::document::LibraryOptions;
use parlour_art::fetched;

/// The library's names in a language. They are read once, since every edit of a deck asks for them.
pub fn names_in(language: &str) -> Result<Arc<Names>, Error> {
    static READ: Mutex<BTreeMap<&str, Arc<Names>>> = Mutex::new(BTreeMap::new());
    let code = language_code(language).map_err(Error::Library)?;
    let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(names) = read.get(code) {
        return Ok(names.clone());
    }
    let names = if fetched::IS_FETCHED {
        let table = fetched::names_table(code).ok_or_else(|| msg!(library_not_fetched));
        table.and_then(|table| Names::with_table(code, &table))
    } else {
        Names::of(code)
    };
    Ok(read.entry(code).or_insert(names.map_err(Error::Library)?.into()).clone())
}

impl LibraryOptions {
    pub(crate) fn is_used(&self) -> bool {
        !self.words_in.is_empty()
    }

    /// The library's names in each of the deck's languages.
    pub(crate) fn names(&self) -> Result<Vec<Arc<Names>>, Error> {
        self.words_in.iter().take(2).map(|language| names_in(language)).collect()
    }

    pub(crate) fn theme(&self) -> Result<Option<Theme>, Error> {
        self.theme.as_deref().map(str::parse).transpose().map_err(Error::Library)
    }
}
