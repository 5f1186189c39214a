//! What each parser must do with any input: refuse it or make sense of it, and never panic.
//!
//! `seeds/NAME` has examples for each. The tests change them at random from a fixed seed, and the
//! program `parsers` lets libFuzzer do so for as long as you like.

mod decks;
mod games;

/// Panics if the parser misbehaves on these bytes.
pub type Check = fn(&[u8]);

/// Each parser's name and its check.
pub const PARSERS: [(&str, Check); 10] = [
    ("rule", games::rule),
    ("board", games::board),
    ("row", games::row),
    ("link", games::link),
    ("table", games::table),
    ("words", decks::words),
    ("deck", decks::deck),
    ("paper", decks::paper),
    ("picture", decks::picture),
    ("saved", decks::saved),
];

/// The first lines of the input, with empty ones for those that it lacks.
fn lines<const N: usize>(bytes: &[u8]) -> [String; N] {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    std::array::from_fn(|_| lines.next().unwrap_or_default().into())
}

/// What the text says, if anything, once it is seen to display as text that says the same.
fn round_trip<T: std::str::FromStr + ToString + PartialEq>(text: &str) -> Option<T> {
    let value: T = text.parse().ok()?;
    assert!(
        value.to_string().parse().ok().as_ref() == Some(&value),
        "{text:?} changes when it is shown"
    );
    Some(value)
}
