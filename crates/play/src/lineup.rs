//! The settings that every game has: who plays, who begins, and the seed.

use parlour_game::matches::Occupant;
use parlour_game::table::SettingTexts;
use parlour_game::{BySeat, Level, Seat};
use parlour_words::{Message, Value, msg};

/// The opponent's level, or [`FRIEND`].
pub(crate) const LEVEL: &str = "level";
/// The switch that gives the first turn to the second seat.
pub(crate) const SECOND: &str = "second";
pub(crate) const SEED: &str = "seed";
const FRIEND: &str = "two";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lineup {
    /// The level of the computer in the second seat, unless a person has that.
    pub(crate) computer: Option<Level>,
    pub(crate) first: Seat,
    pub(crate) seed: u64,
}

impl Lineup {
    /// These settings as a new match has them.
    pub(crate) fn usual(seed: u64) -> SettingTexts {
        SettingTexts::from_iter([
            (LEVEL, Level::Easy.name()),
            (SECOND, ""),
            (SEED, &seed.to_string()),
        ])
    }

    pub(crate) fn read(texts: &SettingTexts) -> Result<Self, Message> {
        let computer = match texts.text(LEVEL) {
            FRIEND => None,
            name => Some(name.parse()?),
        };
        Ok(Self { computer, ..Self::for_two(texts, SettingTexts::number(texts.text(SEED))?) })
    }

    /// The lineup of two people, whatever level and seed the settings have.
    pub(crate) fn for_two(texts: &SettingTexts, seed: u64) -> Self {
        let first = if texts.is_on(SECOND) { Seat::Second } else { Seat::First };
        Self { computer: None, first, seed }
    }

    pub(crate) fn opponent(self) -> Occupant {
        if self.computer.is_some() { Occupant::Computer } else { Occupant::Person }
    }

    /// The players' names, where they are at one screen.
    pub(crate) fn names(self) -> BySeat<Value> {
        let kinds =
            BySeat(if self.computer.is_some() { ["you", "computer"] } else { ["player"; 2] });
        BySeat::from_fn(|seat| msg!(player_name, who = kinds[seat], number = seat.number()).into())
    }
}
