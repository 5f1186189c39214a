//! The library's symbols, with their names in one language.

use std::collections::HashMap;

use parlour_words::Message;
use serde::{Deserialize, Serialize};

use crate::everyday::{self, is_same_emoji};
use crate::languages;
use crate::spelling::{Spelling, folded, plain};

/// A symbol of the library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LibrarySymbol"))]
#[non_exhaustive]
pub struct Named {
    /// The emoji whose picture the symbol has.
    pub emoji: String,
    /// What the symbol is called.
    pub name: String,
}

/// A word of the library, in the two forms that it is compared in.
#[derive(Debug)]
pub(crate) struct Word {
    pub(crate) plain: String,
    pub(crate) folded: String,
}

impl Word {
    fn new(text: &str) -> Self {
        // A name such as "woman, red hair" must not pass for its first word.
        let text = text.replace([',', '(', ')'], " ");
        Self { plain: plain(&text), folded: folded(&text) }
    }
}

#[derive(Debug)]
pub(crate) struct Record {
    pub(crate) symbol: Named,
    pub(crate) everyday: Vec<Word>,
    pub(crate) formal: Word,
    pub(crate) keywords: Vec<Word>,
}

/// The library in one language.
#[derive(Debug)]
pub struct Names {
    code: &'static str,
    pub(crate) spelling: Spelling,
    /// A record for each symbol. The everyday symbols come first.
    pub(crate) records: Vec<Record>,
}

impl Names {
    /// The names in a language, such as `de` or `pt-BR`.
    pub fn of(language: &str) -> Result<Self, Message> {
        Self::with_table(
            language,
            languages::table_of(languages::language_code(language)?).unwrap_or_default(),
        )
    }

    /// The names in a language, for a program that fetches CLDR's `table` itself. Each line of that
    /// has an emoji, its name and its keywords, with tabs between the three and semicolons between
    /// the keywords.
    pub fn with_table(language: &str, table: &str) -> Result<Self, Message> {
        let code = languages::language_code(language)?;
        let everyday: HashMap<&str, Vec<&str>> = everyday::rows(code).into_iter().collect();
        let record = |line: &str| {
            let mut cells = line.split('\t');
            let (emoji, formal) = (cells.next()?, cells.next()?);
            let own = everyday.get(emoji).map_or(&[][..], Vec::as_slice);
            Some(Record {
                symbol: Named {
                    emoji: emoji.into(),
                    name: (*own.first().unwrap_or(&formal)).into(),
                },
                everyday: own.iter().copied().map(Word::new).collect(),
                formal: Word::new(formal),
                keywords: cells.next()?.split_terminator(';').map(Word::new).collect(),
            })
        };
        let mut records: Vec<Record> = table.lines().filter_map(record).collect();
        let places: HashMap<&str, usize> = everyday::everyday_symbols().zip(0..).collect();
        records.sort_by_cached_key(|record| {
            places.get(&*record.symbol.emoji).copied().unwrap_or(usize::MAX)
        });
        Ok(Self { code, spelling: Spelling::of(code), records })
    }

    /// The code of the language, without a region.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Every symbol, with the everyday ones first.
    pub fn all(&self) -> impl Iterator<Item = &Named> {
        self.records.iter().map(|record| &record.symbol)
    }

    /// The symbol with this emoji's picture.
    pub fn symbol(&self, emoji: &str) -> Option<&Named> {
        self.all().find(|symbol| is_same_emoji(&symbol.emoji, emoji))
    }

    /// What an emoji is called.
    pub fn name_of(&self, emoji: &str) -> Option<&str> {
        self.symbol(emoji).map(|symbol| symbol.name.as_str())
    }
}
