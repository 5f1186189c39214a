//! The heaps as the page draws them.

use parlour_words::Message;
use serde::Serialize;

use super::laid_out::{CounterPlace, LaidOut};

/// The heaps as the page draws them.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NimBoard {
    state: NimState,
    /// The rows of counters, or none where the heaps are too large to draw.
    rows: Vec<Vec<CounterPlace>>,
    /// Whether counters are knocked out of a row, as in Kayles, and not taken from its end.
    has_pins: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct NimState {
    /// The heaps' sizes, as text, since JavaScript's numbers are exact only up to 2^53.
    heaps: Vec<String>,
    instruction: Message,
    gesture: Gesture,
    /// The most that may be taken now, where that depends on the last move.
    most: Option<String>,
}

/// How a move is chosen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
enum Gesture {
    Take,
    Range,
    Split,
    Several,
}

impl NimBoard {
    pub(super) fn of(laid_out: &LaidOut) -> Self {
        let position = laid_out.position();
        let rule = position.rule();
        let gesture = if rule.only_splits() {
            Gesture::Split
        } else if rule.splits() {
            Gesture::Range
        } else if rule.heaps_per_move() > 1 {
            Gesture::Several
        } else {
            Gesture::Take
        };
        let state = NimState {
            heaps: position.heaps().iter().map(u64::to_string).collect(),
            instruction: rule.instruction(),
            gesture,
            most: position.most_allowed().map(|most| most.to_string()),
        };
        Self { state, rows: laid_out.rows(), has_pins: gesture == Gesture::Range }
    }
}
