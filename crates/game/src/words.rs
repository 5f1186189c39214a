//! Small pieces of English for explanations and errors.

use std::fmt::Display;

/// A number with a noun whose plural ends in "s".
///
/// ```
/// use parlour_game::words::counted;
/// assert_eq!([counted(1, "card"), counted(3, "card")], ["1 card", "3 cards"]);
/// ```
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// Items in a sentence, the last joined by `conjunction`.
///
/// ```
/// assert_eq!(parlour_game::words::listed([1, 2, 3], "or"), "1, 2 or 3");
/// ```
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// The first `most` items in a sentence, and how many more there are.
///
/// ```
/// use parlour_game::words::listed_briefly;
/// assert_eq!([2, 4].map(|most| listed_briefly(1..5, most)), ["1, 2 and 2 more", "1, 2, 3 and 4"]);
/// ```
pub fn listed_briefly(items: impl ExactSizeIterator<Item = impl Display>, most: usize) -> String {
    let rest = (items.len() > most).then(|| format!("{} more", items.len() - most));
    listed(items.take(most).map(|item| item.to_string()).chain(rest), "and")
}

/// Items with `separator` between them.
///
/// ```
/// assert_eq!(parlour_game::words::joined([3, 4, 5], " "), "3 4 5");
/// ```
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A user's text in quotes, cut if it is long, with control characters made harmless.
///
/// ```
/// use parlour_game::words::quoted;
/// assert_eq!(quoted("a\u{1b}b"), r#""a\u{1b}b""#);
/// assert!(quoted(&"9".repeat(1000)).ends_with("99…\""));
/// ```
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = text.chars().take(LONGEST).collect();
    let cut = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{cut}\"", printable(&shown))
}

/// A user's text with its control characters spelled out, so that it cannot drive a terminal.
///
/// ```
/// assert_eq!(parlour_game::words::printable("é\tb"), r"é\tb");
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
