//! What a child calls the commonest symbols, where CLDR says "red apple" or "dog face".
//!
//! The table is model-translated. A cell has the name that is printed, and then other words for the
//! same thing. Where two rows have one name, the first is the better picture of it.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::spelling::Spelling;

const TABLE: &str = include_str!("../data/everyday.tsv");

/// Each emoji with its names in a language. A language that the table lacks has none.
pub(crate) fn rows(code: &str) -> Vec<(&'static str, Vec<&'static str>)> {
    let mut lines = TABLE.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let header = lines.next().unwrap_or_default();
    let Some(column) = header.iter().position(|&own| own == code) else { return Vec::new() };
    lines.map(|cells| (cells[0], cells[column].split(';').collect())).collect()
}

/// The emoji that have everyday names, in the order of the table.
pub fn everyday_symbols() -> impl Iterator<Item = &'static str> {
    TABLE.lines().skip(1).filter_map(|line| line.split('\t').next())
}

/// The everyday emoji that some words could name, in any language of the table.
///
/// ```
/// assert!(parlour_symbols::everyday_symbols_named(["les pommes"]).contains("🍎"));
/// ```
pub fn everyday_symbols_named<'a>(
    words: impl IntoIterator<Item = &'a str>,
) -> HashSet<&'static str> {
    static EMOJI_BY_NAME: LazyLock<Vec<(Spelling, EmojiByName)>> = LazyLock::new(|| {
        let codes = TABLE.lines().next().unwrap_or_default().split('\t').skip(1);
        codes.map(|code| (Spelling::of(code), emoji_by_name(code))).collect()
    });
    let mut named = HashSet::new();
    for word in words {
        for (spelling, by_name) in &*EMOJI_BY_NAME {
            let forms = spelling.forms(word);
            named.extend(forms.iter().filter_map(|form| by_name.get(form)).flatten().copied());
        }
    }
    named
}

type EmojiByName = HashMap<String, Vec<&'static str>>;

fn emoji_by_name(code: &str) -> EmojiByName {
    let mut by_name = EmojiByName::new();
    for (emoji, names) in rows(code) {
        for name in names {
            by_name.entry(crate::spelling::folded(name)).or_default().push(emoji);
        }
    }
    by_name
}

/// Whether two texts are the same emoji, which may be written with or without the mark that asks for
/// its picture.
pub fn is_same_emoji(a: &str, b: &str) -> bool {
    let is_kept = |letter: &char| *letter != '\u{fe0f}';
    a.chars().filter(is_kept).eq(b.chars().filter(is_kept))
}
