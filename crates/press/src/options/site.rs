//! The address of a hosted Parlour.

use parlour_words::{msg, quoted};

use crate::Error;

const MOST_LETTERS: usize = 300;

/// Checks a site's address, and gives it as the start of a link. Any `#` fragment, which names the screen
/// that it was copied from, is left off.
pub(crate) fn checked(given: &str) -> Result<String, Error> {
    let address = given.trim().split('#').next().unwrap_or_default();
    let (scheme, rest) = address.split_once("://").unwrap_or_default();
    let is_sound = ["http", "https"].contains(&scheme.to_ascii_lowercase().as_str())
        && rest.starts_with(|first: char| first.is_alphanumeric() || first == '[')
        && !rest.contains(|letter: char| {
            letter.is_whitespace() || letter.is_control() || "<>\"\\".contains(letter)
        })
        && address.len() <= MOST_LETTERS;
    if !is_sound {
        return Err(Error::Link(msg!(deck_link_bad_site, text = quoted(given))));
    }
    Ok(if rest.contains(['/', '?']) { address.into() } else { format!("{address}/") })
}
