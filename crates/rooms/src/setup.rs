//! Which game a room plays.

use parlour_dobble::games::Variant;
use parlour_game::SharedWatch;
use parlour_game::puzzles::Grade;
use parlour_game::table::SettingTexts;
use parlour_play::{GameName, SharedMatch, SharedPuzzle};
use parlour_words::at_most;
use parlour_words::msg;
use serde::{Deserialize, Serialize};

use crate::limits::{HIGHEST_GRADE, MOST_MATCHES, MOST_PUPILS, MOST_PUZZLES, MOST_RACERS};
use crate::refusal::Result;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RoomSetup"))]
pub(crate) enum Setup {
    /// A game with turns. The settings are those of a game's link. Any that are left out are as usual.
    Turns { game: GameName, settings: SettingTexts },
    /// One of the five games of Dobble.
    Race { variant: Variant },
    /// The class game, in which everyone looks for the same matches, at their own pace.
    Class { matches: usize },
    /// A tournament, in which a whole class plays a game with turns in pairs, round after round.
    Pairs { game: GameName, settings: SettingTexts },
    /// The puzzle race, in which everyone has the same puzzles. Of the settings, only the rules count.
    Puzzles { game: GameName, settings: SettingTexts, grade: u8, count: usize },
}

impl Setup {
    /// This set-up with every setting filled in, or a refusal if it cannot be played.
    pub(crate) fn checked(self, has_deck: bool) -> Result<Self> {
        match self {
            Self::Turns { game, settings } => {
                Ok(Self::Turns { game, settings: playable(game, &settings)? })
            }
            Self::Pairs { game, settings } => {
                let mut settings = playable(game, &settings)?;
                // The pairing says who begins.
                SharedMatch::let_first_begin(&mut settings);
                Ok(Self::Pairs { game, settings })
            }
            Self::Puzzles { count: 0, .. } => Err(msg!(request_unreadable)),
            Self::Puzzles { game, settings, grade, count } => {
                at_most(count, MOST_PUZZLES, "puzzles")?;
                let settings = SharedMatch::settings(game, &settings)?;
                puzzles(game, &settings, grade, 1, 0)?;
                Ok(Self::Puzzles { game, settings, grade, count })
            }
            _ if !has_deck => Err(msg!(room_no_deck)),
            Self::Race { variant: Variant::Solo } | Self::Class { matches: 0 } => {
                Err(msg!(request_unreadable))
            }
            Self::Class { matches } => at_most(matches, MOST_MATCHES, "matches").map(|()| self),
            Self::Race { .. } => Ok(self),
        }
    }

    /// Whether it is for a class, whose teacher does not play, and in which a latecomer gets a seat.
    pub(crate) fn is_class(&self) -> bool {
        matches!(self, Self::Class { .. } | Self::Pairs { .. } | Self::Puzzles { .. })
    }

    pub(crate) fn is_dobble(&self) -> bool {
        matches!(self, Self::Race { .. } | Self::Class { .. })
    }

    pub(crate) fn fewest_players(&self) -> usize {
        if self.is_class() { 1 } else { 2 }
    }

    pub(crate) fn most_players(&self) -> usize {
        match self {
            Self::Turns { .. } => 2,
            Self::Race { .. } => MOST_RACERS,
            Self::Class { .. } | Self::Pairs { .. } | Self::Puzzles { .. } => MOST_PUPILS,
        }
    }

    /// Gives the first move to the other player.
    pub(crate) fn swap_first(&mut self) {
        if let Self::Turns { settings, .. } = self {
            SharedMatch::swap_first(settings);
        }
    }
}

/// All the settings of a game with turns, unless it cannot be played with them.
fn playable(game: GameName, given: &SettingTexts) -> Result<SettingTexts> {
    let settings = SharedMatch::settings(game, given)?;
    let played = SharedMatch::new(game, &settings, 0, &SharedWatch::default())?;
    if played.to_move().is_some() { Ok(settings) } else { Err(msg!(match_no_move)) }
}

pub(crate) fn puzzles(
    game: GameName,
    settings: &SettingTexts,
    grade: u8,
    count: usize,
    seed: u64,
) -> Result<Vec<SharedPuzzle>> {
    let grade = Grade::new(grade).filter(|_| usize::from(grade) <= HIGHEST_GRADE);
    SharedPuzzle::set(game, settings, grade.ok_or_else(|| msg!(request_unreadable))?, count, seed)
}
