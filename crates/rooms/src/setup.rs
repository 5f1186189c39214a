//! Which game a room plays.

use parlour_dobble::games::Variant;
use parlour_game::SharedWatch;
use parlour_game::table::SettingTexts;
use parlour_play::{GameName, SharedMatch};
use parlour_words::at_most;
use parlour_words::msg;
use serde::{Deserialize, Serialize};

use crate::limits::{MOST_MATCHES, MOST_PUPILS, MOST_RACERS};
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
}

impl Setup {
    /// This set-up with every setting filled in, or a refusal if it cannot be played.
    pub(crate) fn checked(self, has_deck: bool) -> Result<Self> {
        match self {
            Self::Turns { game, settings } => {
                let settings = SharedMatch::settings(game, &settings)?;
                SharedMatch::new(game, &settings, 0, &SharedWatch::default())?;
                Ok(Self::Turns { game, settings })
            }
            _ if !has_deck => Err(msg!(room_no_deck)),
            Self::Race { variant: Variant::Solo } | Self::Class { matches: 0 } => {
                Err(msg!(request_unreadable))
            }
            Self::Class { matches } => at_most(matches, MOST_MATCHES, "matches").map(|()| self),
            Self::Race { .. } => Ok(self),
        }
    }

    pub(crate) fn is_class(&self) -> bool {
        matches!(self, Self::Class { .. })
    }

    pub(crate) fn fewest_players(&self) -> usize {
        if self.is_class() { 1 } else { 2 }
    }

    pub(crate) fn most_players(&self) -> usize {
        match self {
            Self::Turns { .. } => 2,
            Self::Race { .. } => MOST_RACERS,
            Self::Class { .. } => MOST_PUPILS,
        }
    }

    /// Gives the first move to the other player.
    pub(crate) fn swap_first(&mut self) {
        if let Self::Turns { settings, .. } = self {
            SharedMatch::swap_first(settings);
        }
    }
}
