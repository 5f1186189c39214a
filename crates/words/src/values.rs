//! Lists, quotes and amounts, as the arguments of messages.

use crate::{Joint, Message, Number, Value, msg, printable};

/// A user's text is cut after this many letters.
const LONGEST_QUOTE: usize = 60;

fn list(items: impl IntoIterator<Item = impl Into<Value>>, joint: Joint) -> Value {
    Value::List { items: items.into_iter().map(Into::into).collect(), joint }
}

/// A list that is joined as in "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    list(items, Joint::And)
}

/// A list that is joined as in "a, b or c".
pub fn any_of(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    list(items, Joint::Or)
}

/// A list that is joined as in "a, b, c".
pub fn in_a_row(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    list(items, Joint::Comma)
}

/// Whole sentences, one after another.
pub fn sentences(items: impl IntoIterator<Item = Message>) -> Message {
    Message::plain(list(items, Joint::Sentences))
}

/// The first `most` items, and how many more there are.
pub fn first_few(items: impl ExactSizeIterator<Item = impl Into<Value>>, most: usize) -> Value {
    let rest = (items.len() > most).then(|| msg!(list_more, count = items.len() - most).into());
    all_of(items.take(most).map(Into::into).chain(rest))
}

/// A user's text in quotes, cut if it is long, with control characters made harmless.
pub fn quoted(text: &str) -> Value {
    let shown: String = text.chars().take(LONGEST_QUOTE).collect();
    let cut = if shown.len() < text.len() { "…" } else { "" };
    msg!(quoted, text = printable(&shown) + cut).into()
}

/// A number with exactly `places` decimals.
pub fn decimal(number: f64, places: usize) -> Number {
    Number::Digits { digits: format!("{number:.places$}") }
}

/// An amount of memory or disk, in the largest unit of which it makes at least one.
pub fn size_of_bytes(bytes: u64) -> Value {
    let in_units = |shift: u32| match bytes >> shift {
        whole if whole << shift == bytes => Number::from(whole),
        _ => decimal(bytes as f64 / (1u64 << shift) as f64, 1),
    };
    match bytes {
        ..0x400 => msg!(bytes, count = bytes),
        0x400..0x10_0000 => msg!(kibibytes, count = in_units(10)),
        0x10_0000..0x4000_0000 => msg!(mebibytes, count = in_units(20)),
        _ => msg!(gibibytes, count = in_units(30)),
    }
    .into()
}

/// Refuses a `count` that is past the `limit`. `what` names the thing counted, as a key of the
/// message `request_past_limit`.
pub fn at_most(count: usize, limit: usize, what: &'static str) -> Result<(), Message> {
    if count > limit { Err(msg!(request_past_limit, what, limit)) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(value: impl Into<Value>) -> String {
        Message::plain(value).to_string()
    }

    #[test]
    fn a_number_past_what_a_float_holds_keeps_every_digit() {
        assert_eq!(said(u64::MAX), "18446744073709551615");
        assert_eq!(said((1u64 << 53) + 1), "9007199254740993");
        assert_eq!(said(1u64 << 53), "9007199254740992");
    }

    #[test]
    fn a_small_size_is_never_nothing() {
        let sizes = [1, 1536, 64 << 20, 3 << 29].map(|bytes| said(size_of_bytes(bytes)));
        assert_eq!(sizes, ["1 byte", "1.5 KiB", "64 MiB", "1.5 GiB"]);
    }

    #[test]
    fn lists_are_joined_and_cut() {
        assert_eq!(said(any_of([1, 2, 3])), "1, 2 or 3");
        assert_eq!(said(all_of([1])), "1");
        assert_eq!(said(first_few(1..5, 2)), "1, 2 and 2 more");
        assert_eq!(said(first_few(1..5, 4)), "1, 2, 3 and 4");
    }

    #[test]
    fn a_quoted_text_is_short_and_harmless() {
        assert_eq!(said(quoted("a\u{1b}{ $b }")), r#""a\u{1b}{ $b }""#);
        assert_eq!(said(quoted(&"9".repeat(1000))), format!("\"{}…\"", "9".repeat(60)));
    }
}
