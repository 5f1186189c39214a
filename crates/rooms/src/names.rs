//! The ids and the names by which people are known in a room.

use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, ExtendedPictographic};
use parlour_lists::{same_word_key, tidy};
use parlour_words::{Language, Message, msg};

use crate::limits::LONGEST_NAME;

/// A member's id. No two people in a room's life have the same one.
pub type MemberId = u32;

/// Braille's empty cell, which Unicode counts as a letter that shows.
const BLANK: char = '\u{2800}';

/// A name as it is kept, or why it cannot be one.
pub(crate) fn checked(given: &str) -> Result<String, Message> {
    // These would turn the text that follows a name round.
    let is_override = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name = tidy(&given.replace(is_override, "").replace(char::is_control, " "));
    let shown = key(&name);
    if shown.is_empty() || name.chars().count() > LONGEST_NAME {
        return Err(msg!(room_name_length, limit = LONGEST_NAME));
    }
    let pictures = CodePointSetData::new::<ExtendedPictographic>();
    let says_something =
        shown.contains(|letter: char| letter.is_alphanumeric() || pictures.contains(letter));
    // Each screen calls its own player that, in its own language.
    let is_you = |language: &Language| {
        key(&language.say(&msg!(player_name, who = "you", number = 0))) == shown
    };
    if !says_something || Language::all().iter().any(is_you) {
        return Err(msg!(room_name_unclear));
    }
    Ok(name)
}

/// A key that is equal for two names that read the same, whatever invisible letters they have.
pub(crate) fn key(name: &str) -> String {
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    same_word_key(&name.replace(|letter| invisible.contains(letter), "").replace(BLANK, " "))
}
