//! One deal, at any point in its play.

use std::fmt::{self, Display};
use std::str::FromStr;

use parlour_game::{IllegalMove, Outcome};
use parlour_words::{msg, quoted};
use serde::{Serialize, Serializer};

use crate::score::Margin;
use crate::{Card, Hand, Row, Scoring, Tally, search};

/// A move, written `1`, `2`, `3` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Take this many cards from the top.
    Take(u8),
    /// The non-dealer's choice to let the dealer start.
    Pass,
}

impl FromStr for Move {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Self, IllegalMove> {
        match text.trim().to_ascii_lowercase().as_str() {
            "1" => Ok(Self::Take(1)),
            "2" => Ok(Self::Take(2)),
            "3" => Ok(Self::Take(3)),
            "pass" => Ok(Self::Pass),
            _ => Err(msg!(abstrac_not_a_move, text = quoted(text)).into()),
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(count) => Display::fmt(count, f),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A row and the cards taken from it so far, with a player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    row: Row,
    scoring: Scoring,
    /// The hands of the player to move and of the other.
    hands: [Hand; 2],
    may_pass: bool,
}

/// The result of a deal with perfect play, for the player to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins.
    pub outcome: Outcome,
    /// The player's final score less the opponent's.
    pub margin: Margin,
    /// Every legal move.
    pub moves: Vec<MoveMargin>,
}

/// A move and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MoveMargin {
    /// The move.
    #[serde(rename = "move")]
    pub play: Move,
    /// The final margin for the player who makes it, with perfect play afterwards.
    pub margin: Margin,
}

impl Solution {
    /// The first move that secures the margin, or `None` once the deal is over.
    pub fn best(&self) -> Option<Move> {
        self.moves.iter().find(|option| option.margin == self.margin).map(|option| option.play)
    }
}

impl Deal {
    /// A deal in which the player to move starts.
    pub fn new(row: Row, scoring: Scoring) -> Self {
        Self { row, scoring, hands: [Hand::default(); 2], may_pass: false }
    }

    /// A deal in which the player to move is the non-dealer, who may start or [pass](Move::Pass).
    pub fn with_choice(row: Row, scoring: Scoring) -> Self {
        Self { may_pass: true, ..Self::new(row, scoring) }
    }

    /// The row as it was dealt.
    pub fn row(&self) -> &Row {
        &self.row
    }

    /// How the deal is scored.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The cards still in the row, the top one last.
    pub fn remaining(&self) -> &[Card] {
        &self.row.cards()[..24 - self.taken()]
    }

    /// The hands of the player to move and of the other.
    pub fn hands(&self) -> [Hand; 2] {
        self.hands
    }

    /// The results of the player to move and of the other, once the deal is over.
    pub fn tally(&self) -> Option<[Tally; 2]> {
        self.remaining().is_empty().then(|| self.scoring.tally(self.hands[0]))
    }

    /// The legal moves.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        (1..=self.remaining().len().min(3) as u8)
            .map(Move::Take)
            .chain(self.may_pass.then_some(Move::Pass))
    }

    /// The exact margin of every move.
    pub fn solve(&self) -> Solution {
        let margins = search::margins(&self.row, self.scoring, self.hands);
        // After a pass, the opponent has the very moves that were just solved.
        let passing = margins.iter().max().map(|best| -best);
        let moves: Vec<_> = self
            .moves()
            .zip(margins.into_iter().chain(passing))
            .map(|(play, margin)| MoveMargin { play, margin })
            .collect();
        let margin = moves
            .iter()
            .map(|option| option.margin)
            .max()
            .unwrap_or_else(|| self.scoring.margin(self.hands[0]));
        Solution { outcome: Outcome::of(margin.into()), margin, moves }
    }

    fn taken(&self) -> usize {
        (self.hands[0].len() + self.hands[1].len()) as usize
    }

    /// The cards that a move takes, from the top down.
    pub(crate) fn cards_taken_by(&self, play: Move) -> impl Iterator<Item = Card> + '_ {
        let count = if let Move::Take(count) = play { count.into() } else { 0 };
        self.remaining().iter().rev().take(count).copied()
    }

    pub(crate) fn check(&self, play: Move) -> Result<(), IllegalMove> {
        Err(IllegalMove::from(match (play, self.remaining().len()) {
            _ if self.moves().any(|legal| legal == play) => return Ok(()),
            (_, 0) => msg!(abstrac_no_card_left),
            (Move::Pass, _) => msg!(abstrac_may_not_pass),
            (Move::Take(1..=3), cards) => msg!(abstrac_too_few_left, cards),
            (Move::Take(_), _) => msg!(abstrac_bad_count),
        }))
    }

    /// The deal after a move that is known to be legal.
    pub(crate) fn advanced(&self, play: Move) -> Self {
        let own = self.hands[0].cards().chain(self.cards_taken_by(play)).collect();
        Self { hands: [self.hands[1], own], may_pass: false, ..*self }
    }
}
