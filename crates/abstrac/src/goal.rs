//! When a match ends.

use parlour_game::matches::ScoreSheet;

use crate::Error;

/// When a match ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// When a player has this score and is ahead. A tie plays on.
    Target(u32),
    /// After this many deals: an even number, or a single deal.
    Deals(u32),
}

impl Default for Goal {
    fn default() -> Self {
        Self::Target(500)
    }
}

impl Goal {
    /// The goal, unless it would give one player more first choices than the other.
    pub fn checked(self) -> Result<Self, Error> {
        match self {
            Self::Deals(deals) if deals == 0 || deals > 1 && deals % 2 == 1 => {
                Err(Error::OddDeals(deals))
            }
            _ => Ok(self),
        }
    }

    /// Whether a match with these scores is over.
    pub fn is_reached(self, sheet: &ScoreSheet) -> bool {
        match self {
            Self::Target(target) => {
                sheet.leader().is_some_and(|seat| sheet.totals()[seat] >= target.into())
            }
            Self::Deals(deals) => sheet.rounds.len() >= deals as usize,
        }
    }
}
