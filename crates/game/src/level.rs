//! The levels of play.

/// How well the computer plays.
///
/// The levels below perfect err as people do. They look a few moves ahead, judge what they see by
/// [`Game::impression`](crate::Game::impression), and get right the endings that are
/// [plain to them](crate::Game::plain_to).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Sees its own move and the reply.
    Easy,
    /// Sees two moves of each player.
    Medium,
    /// Sees three moves of each player.
    Hard,
    /// Plays the solver's move.
    Perfect,
}

crate::named!(Level { Easy: "easy", Medium: "medium", Hard: "hard", Perfect: "perfect" });

impl Level {
    pub(crate) fn moves_ahead(self) -> u32 {
        match self {
            Self::Easy => 2,
            Self::Medium => 4,
            Self::Hard | Self::Perfect => 6,
        }
    }
}
