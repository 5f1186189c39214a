//! The limits of one room.

use parlour_game::matches::Time;

/// The most people in a room: a full class, its teacher and a few onlookers.
pub const MOST_MEMBERS: usize = 64;
/// The most pupils in a class game, a tournament or a puzzle race.
pub const MOST_PUPILS: usize = 60;
/// The most players in one of the five games of Dobble.
pub const MOST_RACERS: usize = 8;
/// The most matches that a class is asked for.
pub const MOST_MATCHES: usize = 200;
/// The most puzzles in a race, and their highest grade. Harder ones take seconds to set.
pub const MOST_PUZZLES: usize = 20;
/// See [`MOST_PUZZLES`].
pub const HIGHEST_GRADE: usize = 3;
/// The most letters in a member's name.
pub const LONGEST_NAME: usize = 24;
/// The most moves or calls from one seat in one game.
pub const MOST_PLAYS: usize = 1000;
/// The most bytes that a deck may have, once it is drawn for the screen.
pub const LARGEST_DECK: usize = 32 << 20;
/// The most cards in a deck that the server lays out itself.
pub const MOST_LINKED_CARDS: usize = 133;
/// The most milliseconds of a connection's delay that a call is forgiven, and so the most that a
/// device can gain by lying, or make the others wait.
pub const MOST_ALLOWANCE: Time = 400;
