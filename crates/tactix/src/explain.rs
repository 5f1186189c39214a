//! Why a position is won or lost, in terms that a player can use.

use parlour_game::words::{counted, listed};
use parlour_game::{Explanation, Game};

use crate::moves::cell_name;
use crate::pieces::{Pieces, is_line};
use crate::{Board, Convention, Position};

const MIRROR: &str = "A half turn leaves the coins as they are, and no move meets its own image. \
    So each move can be answered by its image on the other side of the centre";
const REPLIES_PER_LINE: usize = 4;

pub(crate) fn position(position: &Position) -> Explanation {
    let (board, is_misere) = (position.board, position.convention() == Convention::Misere);
    let mut text = Explanation::default();
    let Some(advice) = position.advise() else {
        return Explanation::from(if is_misere {
            "No coin is left. Whoever took the last one has lost, so the player to move has won."
        } else {
            "No coin is left. Whoever took the last one has won, so the player to move has lost."
        });
    };
    pieces(&board, is_misere, &mut text);
    let lost = match advice.score {
        None => {
            let reason = position.solve().err().map(|error| error.to_string()).unwrap_or_default();
            text.say(format!(
                "Who wins is not proven: {reason}. A good try is to {}.",
                position.describe(&advice.play)
            ));
            return text;
        }
        Some(1..) => {
            let lost = board.without(advice.play);
            text.say(format!(
                "The position is won: {}. That leaves this, which is lost for the opponent.",
                position.describe(&advice.play)
            ));
            text.draw(lost.picture());
            lost
        }
        Some(_) => {
            text.say("The position is lost.");
            board
        }
    };
    match (lost.coins(), lost.is_mirrored(), is_misere) {
        (0, ..) => {}
        (1, ..) => text.say("The last coin has to be taken."),
        (_, true, false) => text.say(format!("{MIRROR}, and whoever answers takes the last coin.")),
        (_, is_mirrored, _) => {
            if is_mirrored {
                text.say(format!("{MIRROR}. That would take the last coin, so in misère play the winner has to break the mirror in time."));
            }
            replies(position, &lost, &mut text);
        }
    }
    text
}

fn pieces(board: &Board, is_misere: bool, text: &mut Explanation) {
    let pieces: Vec<Board> = board.pieces().collect();
    let are_lines = pieces.iter().all(is_line);
    if pieces.len() < 2 && !are_lines {
        return;
    }
    let mut values = Pieces::new(Convention::Normal);
    let has_values = !is_misere && Pieces::are_small(board);
    let values: Option<Vec<u32>> =
        pieces.iter().map(|piece| has_values.then(|| values.value(piece))?).collect();
    let named = pieces.iter().enumerate().map(|(index, piece)| {
        let value = values
            .as_ref()
            .map_or_else(String::new, |values| format!(" (value {})", values[index]));
        format!(
            "{} at {}{value}",
            counted(piece.coins(), "coin"),
            piece.cells().map(cell_name).next().unwrap_or_default()
        )
    });
    text.say(format!(
        "The board is in {}, and a move lies within one: {}.",
        counted(pieces.len(), "piece"),
        listed(named, "and")
    ));
    if let Some(values) = values {
        let sum = values.iter().fold(0, |sum, value| sum ^ value);
        text.say(format!("Each piece plays as a Nim heap of its value. A board is lost where their nim-sum (XOR) is 0, and here it is {sum}."));
    } else if are_lines {
        text.say(
            "Straight lines play as misère Nim on their lengths: leave a nim-sum (XOR) of 0, but \
             once only single coins would be left, leave an odd number of them.",
        );
    }
}

/// For each move from a lost board, a winning answer: the longest, since that ends the game soonest.
fn replies(position: &Position, lost: &Board, text: &mut Explanation) {
    let solver = &position.solver;
    let reply = |play| {
        Some((
            play,
            solver
                .winning_moves(&lost.without(play))
                .ok()?
                .into_iter()
                .max_by_key(|reply| reply.cells().count()),
        ))
    };
    // One table for the lost board serves all its moves.
    let Some(replies) = solver
        .winning_moves(lost)
        .ok()
        .and_then(|_| lost.moves().map(reply).collect::<Option<Vec<_>>>())
    else {
        return;
    };
    let cell = |(play, reply): &(_, Option<_>)| match reply {
        Some(reply) => format!("{play:>5} → {reply:<8}"),
        None => format!("{play:>5} → {:<8}", "(ends)"),
    };
    text.say("Every move has a winning reply:");
    text.draw(
        replies
            .chunks(REPLIES_PER_LINE)
            .map(|line| line.iter().map(cell).collect::<Vec<_>>().join(" ")),
    );
}
