//! Text that is the same in every language.

use std::fmt::Display;

/// Notation, such as heaps or cards, with `separator` between the items.
///
/// ```
/// assert_eq!(parlour_words::joined([3, 4, 5], " "), "3 4 5");
/// ```
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A user's text with its control characters spelled out, so that it cannot drive a terminal.
///
/// ```
/// assert_eq!(parlour_words::printable("é\tb"), r"é\tb");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}
