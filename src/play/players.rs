//! Who plays, and who has won.

use clap::{Args, ValueEnum};
use parlour_game::{Level, Seat};

use crate::options::choice;

#[derive(Args)]
pub(crate) struct PlayOptions {
    /// Who moves first
    #[arg(long, value_enum, default_value_t = First::You)]
    first: First,
    /// How well the computer plays
    #[arg(long, default_value = "perfect", ignore_case = true, value_parser = choice(Level::ALL))]
    pub(super) level: Level,
    /// Two people play, and the computer only keeps the board
    #[arg(long, conflicts_with_all = ["first", "level"])]
    two_players: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum First {
    You,
    Computer,
}

impl PlayOptions {
    /// The players, in the order of their first turns.
    pub(crate) fn players(&self) -> [Player; 2] {
        match self.first {
            _ if self.two_players => [Player::One, Player::Two],
            First::You => [Player::You, Player::Computer],
            First::Computer => [Player::Computer, Player::You],
        }
    }
}

/// In the order in which a board lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Player {
    You,
    Computer,
    One,
    Two,
}

impl Player {
    pub(crate) fn name(self) -> &'static str {
        ["You", "Computer", "Player 1", "Player 2"][self as usize]
    }

    /// The name with a verb that agrees: "You win", "Computer wins".
    fn does(self, verb: &str) -> String {
        format!("{} {verb}{}", self.name(), if self == Self::You { "" } else { "s" })
    }

    pub(super) fn possessive(self) -> String {
        if self == Self::You { "Your".into() } else { format!("{}'s", self.name()) }
    }
}

/// How a sitting ended.
#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Won(Player),
    Draw,
    Unfinished,
}

impl Ending {
    pub(crate) fn of(winner: Option<Seat>, players: [Player; 2]) -> Self {
        winner.map_or(Self::Draw, |seat| Self::Won(players[seat.index()]))
    }
}

impl std::fmt::Display for Ending {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Won(player) => f.write_str(&player.does("win")),
            Self::Draw => f.write_str("Draw"),
            Self::Unfinished => f.write_str("Game left unfinished"),
        }
    }
}
