//! The ways in which a deck helps its players to tell its symbols apart.

use serde::{Deserialize, Serialize};

/// What is done for a deck besides what its options ask for. A new deck has all of it. One that was printed
/// without it must go on having the cards that it had, so it has none until its user asks for the new look.
///
/// It is stored as one flag, which says that the deck has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "boolean"))]
pub struct Aids {
    /// Whether phrases get plates, and faces the marks that tell them from others of the deck.
    pub(crate) marks_faces: bool,
    /// Whether each card gives its words inks of its own.
    pub(crate) inks_by_card: bool,
    /// Whether a disc that was cut from a photo's middle moves to the photo's subject.
    pub(crate) moves_discs: bool,
    /// Whether a second shot of one scene is left out as a repeat.
    pub(crate) leaves_out_second_shots: bool,
    /// Whether a built-in symbol stays out if one of the user's words names it in any language.
    pub(crate) avoids_named_fillers: bool,
    /// Whether the packer gives the cards that the deck has, so that a link can leave their places out.
    pub(crate) can_be_packed_again: bool,
}

impl Aids {
    pub(crate) const NONE: Self = Self::each(false);

    const fn each(is_on: bool) -> Self {
        Self {
            marks_faces: is_on,
            inks_by_card: is_on,
            moves_discs: is_on,
            leaves_out_second_shots: is_on,
            avoids_named_fillers: is_on,
            can_be_packed_again: is_on,
        }
    }
}

impl Default for Aids {
    fn default() -> Self {
        Self::each(true)
    }
}

impl From<bool> for Aids {
    fn from(has_none: bool) -> Self {
        Self::each(!has_none)
    }
}

impl From<Aids> for bool {
    fn from(aids: Aids) -> Self {
        aids == Aids::NONE
    }
}
