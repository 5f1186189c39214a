//! Reading the sizes of heaps.

use crate::Error;

/// Reads one heap from each word.
///
/// ```
/// assert_eq!(parlour_nim::parse_heaps("3 4 5".split(' '))?, [3, 4, 5]);
/// assert!(parlour_nim::parse_heaps(["-1"]).is_err());
/// # Ok::<(), parlour_nim::Error>(())
/// ```
pub fn parse_heaps<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Vec<u64>, Error> {
    let read = |(index, word): (usize, &str)| {
        parse_count(word).map_err(|reason| Error::Heap {
            place: index + 1,
            word: word.into(),
            reason,
        })
    };
    words.into_iter().enumerate().map(read).collect()
}

/// Reads a whole number, or says what is wrong with it.
pub(crate) fn parse_count(word: &str) -> Result<u64, &'static str> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    word.parse().map_err(|_| match word.strip_prefix(['-', '−']) {
        Some(rest) if is_digits(rest) => "is negative",
        None if is_digits(word) => "is too large",
        _ => "is not a whole number",
    })
}
