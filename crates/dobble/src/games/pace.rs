//! How fast a computer finds a match.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::piles::Chance;

/// Milliseconds since the game began.
pub type Time = u64;

/// The deciles of a log-normal spread with σ = 0.45, in percent of its median, and its two ends.
const SPREAD: [Time; 11] = [40, 56, 68, 79, 89, 100, 112, 127, 146, 178, 290];
/// The time that it takes to speak or point, however quickly the match is seen.
const REFLEX: Time = 350;

/// A computer's level. Its times vary as a person's do: mostly near the usual, and now and then
/// much slower.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Pace {
    /// A small child: about 14 seconds with 8 symbols on a card.
    Child,
    /// Slower than a beginner: about 9 seconds.
    #[default]
    Easy,
    /// About 5 seconds.
    Medium,
    /// About 2.5 seconds.
    Hard,
    /// A little over a second.
    Champion,
}

parlour_game::named!(Pace {
    Child: "child",
    Easy: "easy",
    Medium: "medium",
    Hard: "hard",
    Champion: "champion"
});

impl Pace {
    /// How long a computer of this pace takes, the match that it finds, and whether it names the
    /// wrong symbol.
    pub(super) fn look<'a>(
        self,
        chances: &'a [Chance],
        per_card: usize,
        random: &mut ChaCha8Rng,
    ) -> Option<(Time, &'a Chance, bool)> {
        let (search, slips_in_100) = match self {
            Self::Child => (13_600, 10),
            Self::Easy => (8600, 6),
            Self::Medium => (4600, 4),
            Self::Hard => (2150, 2),
            Self::Champion => (850, 1),
        };
        let decile = random.random_range(0..10u32) as usize;
        let share = random.random_range(SPREAD[decile] * 10..SPREAD[decile + 1] * 10);
        let delay = REFLEX + search * share / 1000 * per_card as Time / 8;
        Some((delay, chances.choose(random)?, random.random_ratio(slips_in_100, 100)))
    }
}
