//! The types of the requests and the replies, for `cargo xtask types`.

use parlour_play::dobble::{Misfit, PlaneView, RaceView};
use parlour_play::{Chart, Explored, MatchView, PuzzleSet, ShownQuotient};
use ts_rs::{TS, TypeVisitor};

use crate::answering::{Answer, Refusal};
use crate::{Request, cut, deck, rule};

/// What each `op` but `deck` gives.
#[derive(TS)]
#[allow(dead_code, reason = "only its type is used")]
struct GameReplies {
    r#match: MatchView,
    puzzles: PuzzleSet,
    chart: Chart,
    race: RaceView,
    by_hand: Vec<Misfit>,
    values: Explored,
    quotient: ShownQuotient,
    plane: PlaneView,
    rule: rule::Reply,
    cut: cut::CutMade,
    read_model: (),
}

/// Visits the types from which all others are reached.
pub fn visit_all(visitor: &mut impl TypeVisitor) {
    visitor.visit::<Request>();
    visitor.visit::<Answer<()>>();
    visitor.visit::<Refusal>();
    visitor.visit::<GameReplies>();
    visitor.visit::<deck::DeckReplies>();
}
