//! The reason of a game that is decided by its heaps' Grundy values.

use parlour_game::Explanation;

use super::instruction::instruction;
use super::{columns, pattern};
use crate::rule::Kind;
use crate::theory::sum::Sum;
use crate::{Convention, Move, Position};

pub(super) fn explain(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    let sum = Sum::of(position);
    if position.rule.0 != Kind::Nim {
        pattern::show(position, text);
        if let [heap] = position.heaps[..] {
            one_heap(position, heap, winning, text);
            return;
        }
    }
    columns::show(position, winning, text);
    if position.convention == Convention::Misere && sum.large_heaps <= 1 {
        misere_ending(position, &sum, winning, text);
        return;
    }
    match winning {
        Some(play) => evening_move(position, sum.nim_sum, play, text),
        None => text.say(
            "Every column is even (the nim-sum is 0), so the position is lost. A move changes just one row, which \
             makes some column odd, and the opponent can always make them all even again.",
        ),
    }
    text.say(match position.convention {
        Convention::Normal => "The final position is even too, so whoever keeps leaving even columns makes the last move.".into(),
        Convention::Misere => format!(
            "Misère play differs only in the ending. When just one {} is left, the winner stops \
             evening the columns and leaves an odd number of {} instead.",
            Heaps::of(position).large,
            Heaps::of(position).ones,
        ),
    });
}

/// What to call heaps: by size in Nim, and by value under other rules.
struct Heaps {
    large: &'static str,
    ones: &'static str,
}

impl Heaps {
    fn of(position: &Position) -> Self {
        match position.rule.0 {
            Kind::Nim => Self { large: "heap of 2 or more", ones: "heaps of 1" },
            _ => Self { large: "heap with a value of 2 or more", ones: "heaps with the value 1" },
        }
    }
}

fn one_heap(position: &Position, heap: u64, winning: Option<&Move>, text: &mut Explanation) {
    let value = position.values.at(heap);
    text.say(match winning {
        Some(play) => format!(
            "A heap of {heap} has the value {value}, so it is won. {}, which is lost. Whatever \
             the opponent takes, move to the value of a lost heap again.",
            instruction(position, play)
        ),
        None => format!(
            "A heap of {heap} has the value {value}, so it is lost: every move leaves a \
             position that is won for the opponent."
        ),
    });
}

fn evening_move(position: &Position, nim_sum: u64, play: &Move, text: &mut Explanation) {
    let before = position.values.at(position.heaps[play.heap()]);
    let after = before ^ nim_sum;
    let width = position.heaps.iter().fold(1, |all, &heap| all | position.values.at(heap)).ilog2()
        as usize
        + 1;
    let odd = match nim_sum.count_ones() {
        1 => "One column is".into(),
        count => format!("{count} columns are"),
    };
    let possible = if after < before {
        "The row has a 1 in the highest odd column, so the flip makes it smaller, and a move can always do that."
    } else {
        "This rule happens to let that heap move up to the larger value."
    };
    text.say(format!(
        "{odd} odd (the nim-sum is {nim_sum}), so the position is won. {}. Its row goes from {before:0width$b} to \
         {after:0width$b}: that flips just the odd columns, so all are even. {possible} Any reply \
         changes one row and makes some column odd again.",
        instruction(position, play)
    ));
}

fn misere_ending(
    position: &Position,
    sum: &Sum<'_>,
    winning: Option<&Move>,
    text: &mut Explanation,
) {
    let Heaps { large, ones } = Heaps::of(position);
    let count = position.heaps.iter().filter(|&&heap| position.values.at(heap) == 1).count();
    let left = if sum.large_heaps == 0 { "No" } else { "Just one" };
    text.say(format!(
        "This is the ending, where misère play differs from normal play. {left} {large} is left, \
         and the number of {ones} is {count}. Even columns no longer help. Now the lost positions \
         are those with an odd number of {ones} and nothing larger: after any move from one, the \
         opponent can make the number odd again, or has no move and so has won."
    ));
    text.say(match winning {
        Some(play) => format!(
            "So the position is won. {}, which makes that number odd.",
            instruction(position, play)
        ),
        None => "That number is odd, so the position is lost.".into(),
    });
}
