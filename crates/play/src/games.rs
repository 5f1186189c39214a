//! The listed games, by their names.

use std::fmt::{self, Debug};

use parlour_game::table::TableGame;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::any_game::AnyGame;
use crate::list::{EachGame, for_each_game};

/// The name of a game with turns, such as `nim`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameName(&'static str);

impl GameName {
    /// The name of each listed game.
    pub fn all() -> Vec<Self> {
        struct Names(Vec<GameName>);

        impl EachGame for Names {
            fn visit<G: TableGame>(&mut self) {
                self.0.push(GameName(G::NAME));
            }
        }

        let mut names = Names(Vec::new());
        for_each_game(&mut names);
        names.0
    }

    /// The name as a text.
    pub fn as_str(self) -> &'static str {
        self.0
    }
}

impl<'de> Deserialize<'de> for GameName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let listed = Self::all().into_iter().find(|listed| listed.0 == name);
        listed.ok_or_else(|| D::Error::custom(format!("there is no game `{name}`")))
    }
}

/// Each listed game, with whatever it keeps from one match to the next.
pub struct Games(Vec<Box<dyn AnyGame>>);

impl Default for Games {
    fn default() -> Self {
        let mut games = Self(Vec::new());
        for_each_game(&mut games);
        games
    }
}

impl EachGame for Games {
    fn visit<G: TableGame>(&mut self) {
        self.replace(G::default());
    }
}

impl Games {
    /// Puts a game in the place of the one that has its name.
    pub fn replace<G: TableGame>(&mut self, game: G) {
        self.0.retain(|listed| listed.name() != G::NAME);
        self.0.push(Box::new(game));
    }

    pub(crate) fn get(&self, name: GameName) -> &dyn AnyGame {
        let game = self.0.iter().find(|listed| listed.name() == name.0);
        &**game.expect("only a listed game has a name")
    }
}

impl Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.iter().map(|game| game.name())).finish()
    }
}
