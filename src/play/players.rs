//! Who plays, and who has won.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use parlour_game::matches::Occupant;
use parlour_game::{BySeat, Level, Seat};
use parlour_words::{Choice, Value, msg};

use crate::console::{Console, STRONG};
use crate::language::say;
use crate::options::choice;

#[derive(Args, Clone, Copy)]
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
    /// The players, by seat.
    pub(super) fn players(&self) -> BySeat<Player> {
        BySeat(if self.two_players {
            [Player::One, Player::Two]
        } else {
            [Player::You, Player::Computer]
        })
    }

    pub(super) fn opponent(&self) -> Occupant {
        if self.two_players { Occupant::Person } else { Occupant::Computer }
    }

    /// The seat that has the first turn.
    pub(crate) fn first(&self) -> Seat {
        if self.first == First::Computer { Seat::Second } else { Seat::First }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    You,
    Computer,
    One,
    Two,
}

impl Player {
    /// How messages tell players apart: by a key, and by a number where two people play.
    pub(crate) fn who(self) -> (Choice, u8) {
        match self {
            Self::You => ("you".into(), 0),
            Self::Computer => ("computer".into(), 0),
            Self::One => ("player".into(), 1),
            Self::Two => ("player".into(), 2),
        }
    }

    pub(crate) fn name(self) -> Value {
        let (who, number) = self.who();
        msg!(player_name, who, number).into()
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
    pub(crate) fn of(winners: Option<Vec<Seat>>, players: BySeat<Player>) -> Self {
        match winners.as_deref() {
            None => Self::Unfinished,
            Some(&[seat]) => Self::Won(players[seat]),
            Some(_) => Self::Draw,
        }
    }

    /// Writes the ending in the user's language, if that differs, and then in English as the last line.
    pub(crate) fn announce(self, out: &mut Console) -> io::Result<()> {
        let (ending, number) = match self {
            Self::Won(player) => player.who(),
            Self::Draw => ("draw".into(), 0),
            Self::Unfinished => ("unfinished".into(), 0),
        };
        let mut lines = vec![say!(play_ending, ending, number), self.to_string()];
        lines.dedup();
        for line in lines {
            writeln!(out, "{}", out.paint(STRONG, line))?;
        }
        out.flush()
    }
}

/// The last line of `play`. Scripts read it, so it is the same in every language.
impl std::fmt::Display for Ending {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Won(Player::You) => "You win",
            Self::Won(Player::Computer) => "Computer wins",
            Self::Won(Player::One) => "Player 1 wins",
            Self::Won(Player::Two) => "Player 2 wins",
            Self::Draw => "Draw",
            Self::Unfinished => "Game left unfinished",
        })
    }
}
