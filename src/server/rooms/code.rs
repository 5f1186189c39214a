//! A room's code.

use parlour_words::msg;

use crate::refusal::Result;

/// The letters of a code. Without vowels a code spells no word, and none of these is taken for a digit.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 8;

/// A random code with this first letter. A proxy sends a request to one of several hosts by a
/// code's first letter. So that letter is chosen by the page, which then knows that the room opens
/// on the host that its requests will reach.
pub(super) fn new_code(first_letter: &str) -> Result<String> {
    let mut code = String::from(first_letter);
    let mut random = secret()?;
    while code.len() < LENGTH {
        code.push(LETTERS[(random % LETTERS.len() as u64) as usize].into());
        random /= LETTERS.len() as u64;
    }
    Ok(code)
}

pub(super) fn is_first_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [letter] if LETTERS.contains(letter))
}

/// A number that nobody can guess.
pub(super) fn secret() -> Result<u64> {
    getrandom::u64().map_err(|_| msg!(request_failed))
}
