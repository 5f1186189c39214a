//! From bytes to text, and from text to tidy words.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;
use unicode_normalization::UnicodeNormalization;

use crate::error::OtherFormat;
use crate::{Encoding, Error};

const OTHER_FORMATS: [(&[u8], OtherFormat); 7] = [
    (b"%PDF", OtherFormat::Pdf),
    (b"{\\rtf", OtherFormat::RichText),
    (b"\xd0\xcf\x11\xe0", OtherFormat::OldOffice),
    (b"PK\x03\x04", OtherFormat::Archive),
    (b"L\0\0\0\x01\x14\x02\0", OtherFormat::Shortcut),
    (b"bplist00", OtherFormat::Shortcut),
    (b"book\0\0\0\0mark", OtherFormat::Shortcut),
];

/// The text of a file, with `\n` for every line end, and the encoding's name if that was a guess.
pub fn decode(
    bytes: &[u8],
    given: Option<Encoding>,
) -> Result<(String, Option<&'static str>), Error> {
    if let Some(&(_, format)) = OTHER_FORMATS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Error::NotText(format));
    }
    let tried = given.map_or_else(|| detected(bytes), |given| given.0);
    // A byte order mark overrules the encoding that is tried.
    let (text, encoding, has_errors) = tried.decode(bytes);
    // DOS ends a file with Ctrl-Z, and Word breaks a line with a vertical tab.
    let text = text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{b}', '\u{c}', '\u{2028}', '\u{2029}'], "\n");
    if text.contains(|letter: char| letter.is_ascii_control() && !letter.is_whitespace()) {
        return Err(Error::NotText(OtherFormat::Binary));
    }
    // A byte that a Windows encoding does not define is read as one of these control characters.
    let is_undefined = |letter: char| ('\u{80}'..'\u{a0}').contains(&letter);
    let is_wrong = |letter: char| has_errors && letter == '\u{fffd}' || is_undefined(letter);
    if let Some(index) = text.lines().position(|line| line.contains(is_wrong)) {
        return Err(Error::BadText { line: index + 1, encoding: encoding.name() });
    }
    let is_guess = given.is_none() && encoding == tried && encoding != UTF_8;
    Ok((text, is_guess.then(|| encoding.name())))
}

fn detected(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// In Thai, Lao, Burmese and Khmer, this space of no width is all that says where a line may break.
const WORD_BREAK: char = '\u{200b}';

fn has_no_spaces(letter: char) -> bool {
    matches!(letter, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
}

/// A word without stray or invisible spaces, and with its accents composed.
pub fn tidy(word: &str) -> String {
    if word.bytes().all(|byte| byte.is_ascii_graphic()) {
        return word.into();
    }
    let is_shown = |&(at, letter): &(usize, char)| match letter {
        WORD_BREAK => {
            word[..at].ends_with(has_no_spaces)
                && word[at..][letter.len_utf8()..].starts_with(has_no_spaces)
        }
        _ => !matches!(letter, '\u{feff}' | '\u{2060}' | '\u{ad}'),
    };
    let letters = word.char_indices().filter(is_shown).map(|(_, letter)| letter);
    let visible: String = letters.nfc().collect();
    let parts = visible.split(|letter: char| letter.is_whitespace() || letter.is_control());
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A key that is equal for two spellings of one word: those that differ in case, width, spacing or
/// kind of apostrophe.
///
/// ```
/// use parlour_lists::same_word_key;
/// assert_eq!(same_word_key(" It’s  Cafe\u{301}"), same_word_key("it's café"));
/// ```
pub fn same_word_key(word: &str) -> String {
    let mut key = tidy(word);
    if key.is_ascii() {
        key.make_ascii_lowercase();
        return key;
    }
    let marks = [WORD_BREAK, '\u{fe0f}', '\u{200e}', '\u{200f}'];
    // East Asian keyboards type letters and digits at full width.
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => letter,
    };
    key.chars()
        .map(narrow)
        .collect::<String>()
        .to_lowercase()
        .replace(['’', 'ʼ'], "'")
        .replace('ς', "σ")
        .replace(marks, "")
}
