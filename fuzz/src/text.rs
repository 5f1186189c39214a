//! Reading a parser's input as text.

/// The first lines of the input, with empty ones for those that it lacks.
pub(crate) fn lines<const N: usize>(bytes: &[u8]) -> [String; N] {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    std::array::from_fn(|_| lines.next().unwrap_or_default().into())
}

/// What the text says, if anything, once it is seen to display as text that says the same.
pub(crate) fn round_trip<T: std::str::FromStr + ToString + PartialEq>(text: &str) -> Option<T> {
    let value: T = text.parse().ok()?;
    assert!(
        value.to_string().parse().ok().as_ref() == Some(&value),
        "{text:?} changes when it is shown"
    );
    Some(value)
}
