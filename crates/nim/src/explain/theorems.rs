//! The reasons of the games that are not decided by adding up their heaps' values.

use parlour_game::Explanation;
use parlour_game::words::joined;

use super::columns::{self, Row};
use super::instruction::instruction;
use crate::theory::sum::Sum;
use crate::theory::{golden, kayles, moore};
use crate::{Convention, Move, Position};

pub(super) fn wythoff(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    let pair = |difference: u64| {
        let smaller = golden::smaller_of_pair(difference, position.convention);
        format!("({smaller}, {})", smaller + u128::from(difference))
    };
    text.say(format!(
        "The lost positions are the golden pairs {}… In the pair with the difference n, the smaller \
         heap is n times the golden ratio 1.618…, rounded down{}. Each number and each difference \
         is in just one pair, so no move leads from one pair to another.",
        joined((0..7).map(pair), ", "),
        if position.convention == Convention::Misere { " (misère play changes only the first two pairs)" } else { "" }
    ));
    let difference = position.heaps[0].abs_diff(position.heaps[1]);
    let here = format!(
        "These heaps differ by {difference}, and the pair with that difference is {}",
        pair(difference)
    );
    text.say(match winning {
        Some(play) => format!(
            "{here}. So the position is won. {}, which makes a golden pair.",
            instruction(position, play)
        ),
        None => format!("{here}. That is this position, so it is lost."),
    });
}

pub(super) fn fibonacci(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    let (stake, most) = (golden::at_stake(position), position.most_allowed().unwrap_or(0));
    if position.convention == Convention::Misere {
        text.say(
            "In misère play the aim is to leave just the last counter, so set that one aside.",
        );
    }
    let terms = golden::terms(stake);
    let Some(smallest) = terms.first() else {
        return text.say("Only that one is left and it must be taken, so the position is lost.");
    };
    text.say("Write the heap as a sum of Fibonacci numbers (1, 2, 3, 5, 8, 13…), always taking the largest that fits. These are its Zeckendorf terms.");
    text.draw([format!("{stake} = {}", joined(terms.iter().rev(), " + "))]);
    text.say(match winning {
        Some(play) => format!(
            "The smallest term is {smallest} and up to {most} may be taken, so the position is won. {}. \
             Each term is more than twice the one below it, so the opponent cannot take the next.",
            instruction(position, play)
        ),
        None => format!(
            "The smallest term is {smallest}, but at most {most} may be taken, so the position is lost. \
             After any smaller take, the opponent can take the new smallest term."
        ),
    });
}

pub(super) fn moore(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    let most = position.rule.heaps_per_move();
    let modulus = u128::from(most) + 1;
    text.say(format!("Write the heaps in binary, count the ones in each column, and divide by {modulus}. The last line has the remainders."));
    let rows =
        position.heaps.iter().enumerate().map(|(index, &size)| Row { index, size, value: size });
    text.draw(columns::figure(
        rows,
        winning,
        (&format!("mod {modulus}"), &|ones| (ones as u128 % modulus).to_string()),
    ));
    let (goal, reason) = if moore::is_misere_ending(position) {
        (
            format!("only heaps of 1, and one more of them than a multiple of {modulus}"),
            "This is the ending, where misère play differs. ",
        )
    } else {
        ("every remainder 0".into(), "")
    };
    text.say(format!(
        "{reason}The lost positions have {goal}. A move changes at most {most} rows, which is too few to lead from one such position to another."
    ));
    text.say(match winning {
        Some(play) => format!(
            "This one is won. {}, which makes such a position.",
            instruction(position, play)
        ),
        None => "This is one of them, so it is lost.".into(),
    });
}

pub(super) fn staircase(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    text.say(
        "Only heaps 1, 3, 5… count, and they play as Nim: whatever is moved onto one of them can be \
         moved on at once. Write those in binary. A ^ marks a column with an odd count of ones.",
    );
    let rows = position.heaps.iter().enumerate().step_by(2).map(|(index, &size)| Row {
        index,
        size,
        value: size,
    });
    text.draw(columns::figure(rows, winning, columns::ODD));
    text.say(match winning {
        Some(play) => format!("Some column is odd, so the position is won. {}, which makes every column even.", instruction(position, play)),
        None => "Every column is even, so the position is lost: each move changes exactly one of these rows.".into(),
    });
}

pub(super) fn misere_kayles(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    let is_exception = kayles::Census::of(&position.heaps).is_exception();
    text.say(format!(
        "Misère Kayles has the outcome of normal play, except in a few families of positions whose \
         heaps are all among 1, 4, 5, 9, 12, 17, 20 and 25 (Sibert and Conway). The heaps' values \
         have the nim-sum {}, which is {} in normal play, and this position is {}.",
        Sum::of(position).nim_sum,
        if winning.is_some() != is_exception { "won" } else { "lost" },
        if is_exception { "one of the exceptions" } else { "no exception" },
    ));
    verdict(position, winning, text);
}

pub(super) fn searched(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    text.say("No theorem is used for misère play of this rule, since the shortcut that serves for Nim fails here. The answer comes from a search of the game to its end.");
    verdict(position, winning, text);
}

fn verdict(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    text.say(match winning {
        Some(play) => format!(
            "The position is won. {}: after that, every reply loses.",
            instruction(position, play)
        ),
        None => "The position is lost: the opponent has a winning answer to every move.".into(),
    });
}
