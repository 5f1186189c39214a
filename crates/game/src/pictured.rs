//! How a position is shown to the people who play it.

use parlour_words::{Message, Value};

use crate::figure::Figure;
use crate::{BySeat, Explanation, Game, Seat};

/// A game whose positions can be drawn.
pub trait Pictured: Game {
    /// The position as something to draw.
    fn figure(&self) -> Figure;

    /// What players need to know besides the figure, such as what their hands are worth.
    fn below_figure(&self, _to_move: Seat, _names: &BySeat<Value>) -> Explanation {
        Explanation::default()
    }

    /// How a move is typed, in a few words.
    fn move_format(&self) -> Message;
}
