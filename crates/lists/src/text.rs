//! From bytes to text, and from text to tidy words.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::error::{BINARY, OLD_OFFICE, OTHER_ARCHIVE, PDF, RICH_TEXT, SHORTCUT};
use crate::{Encoding, Error};

const OTHER_FORMATS: [(&[u8], &str); 7] = [
    (b"%PDF", PDF),
    (b"{\\rtf", RICH_TEXT),
    (b"\xd0\xcf\x11\xe0", OLD_OFFICE),
    (b"PK\x03\x04", OTHER_ARCHIVE),
    (b"L\0\0\0\x01\x14\x02\0", SHORTCUT),
    (b"bplist00", SHORTCUT),
    (b"book\0\0\0\0mark", SHORTCUT),
];

/// The text of a file, with `\n` for every line end, and the encoding's name if that was a guess.
pub fn decode(
    bytes: &[u8],
    given: Option<Encoding>,
) -> Result<(String, Option<&'static str>), Error> {
    let Decoded { text, guessed, damage } = decode_with_damage(bytes, given)?;
    damage.map_or(Ok((text, guessed)), Err)
}

/// Text in which a replacement character stands for each letter that could not be read.
pub(crate) struct Decoded {
    pub(crate) text: String,
    pub(crate) guessed: Option<&'static str>,
    /// The refusal that names the first such letter's line.
    pub(crate) damage: Option<Error>,
}

pub(crate) fn decode_with_damage(bytes: &[u8], given: Option<Encoding>) -> Result<Decoded, Error> {
    if let Some(&(_, format)) = OTHER_FORMATS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Error::NotText(format));
    }
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let known = marked.or(given.map(|given| given.0)).or_else(|| evident_encoding(bytes));
    let encoding = known.unwrap_or_else(|| likely_encoding(bytes));
    let (text, damaged) = encoding.decode_with_bom_removal(bytes);
    // DOS ends a file with Ctrl-Z, and Word breaks a line with a vertical tab.
    let text = text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{b}', '\u{c}', '\u{2028}', '\u{2029}'], "\n");
    if text.contains(|letter: char| letter.is_ascii_control() && !letter.is_whitespace()) {
        return Err(Error::NotText(BINARY));
    }
    let is_wrong =
        |letter: char| letter == '\u{fffd}' && damaged || ('\u{80}'..'\u{a0}').contains(&letter);
    let damaged_line = text.lines().position(|line| line.contains(is_wrong));
    Ok(Decoded {
        text: if damaged_line.is_some() { text.replace(is_wrong, "\u{fffd}") } else { text },
        guessed: known.is_none().then(|| encoding.name()),
        damage: damaged_line
            .map(|line| Error::BadText { line: line + 1, encoding: encoding.name() }),
    })
}

fn evident_encoding(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    // In UTF-16, every space and line end has a zero byte, always on the same side.
    let zeros = |side: usize| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 4 * even + 1 => Some(UTF_16LE),
        (even, odd) if even > 4 * odd + 1 => Some(UTF_16BE),
        _ => is_mostly_utf8(bytes).then_some(UTF_8),
    }
}

/// Whether the bytes are UTF-8, with few faults at most. One line that was added in another
/// encoding must not turn the accents of all others to rubbish.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut accents, mut faults) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        accents += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        faults += usize::from(!chunk.invalid().is_empty());
    }
    accents >= 3 * faults
}

fn likely_encoding(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    // Excel's "CSV (Macintosh)" ends lines with a lone return, and no detector knows its encoding.
    let small_letters = |encoding: &'static encoding_rs::Encoding| {
        encoding
            .decode_without_bom_handling(bytes)
            .0
            .chars()
            .filter(|letter| letter.is_lowercase())
            .count()
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = &bytes[..bytes.len().min(1 << 20)];
    let is_whole_file = sample.len() == bytes.len();
    detector.feed(sample, is_whole_file);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let is_mac = bytes.contains(&b'\r')
        && !bytes.contains(&b'\n')
        && small_letters(MACINTOSH) >= small_letters(WINDOWS_1252).max(small_letters(WINDOWS_1251));
    if is_mac { MACINTOSH } else { guess }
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
