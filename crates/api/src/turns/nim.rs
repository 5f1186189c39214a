//! The state of a game of Nim.

use parlour_nim::Position;
use parlour_words::Message;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct NimState {
    /// The heaps' sizes, as text, since JavaScript's numbers are exact only up to 2^53.
    heaps: Vec<String>,
    instruction: Message,
    gesture: Gesture,
    /// The most that may be taken now, where that depends on the last move.
    most: Option<String>,
}

/// How a move is chosen on the screen.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
enum Gesture {
    Take,
    Range,
    Split,
    Several,
}

pub(crate) fn state(position: &Position) -> NimState {
    let rule = position.rule();
    let gesture = if rule.to_string() == "grundy" {
        Gesture::Split
    } else if rule.splits() {
        Gesture::Range
    } else if rule.heaps_per_move() > 1 {
        Gesture::Several
    } else {
        Gesture::Take
    };
    NimState {
        heaps: position.heaps().iter().map(u64::to_string).collect(),
        instruction: rule.instruction(),
        gesture,
        most: position.most_allowed().map(|most| most.to_string()),
    }
}
