//! The explanation of a game that is decided by its heaps' Grundy values.

use parlour_game::Explanation;
use parlour_words::msg;

use super::instruction::instruction;
use super::{columns, pattern};
use crate::rule::Kind;
use crate::theory::sum::Sum;
use crate::{Convention, Move, Position};

pub(super) fn explain(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    let sum = Sum::of(position);
    if position.is_mixed() {
        text.add_all([msg!(nim_why_mixed), msg!(nim_why_values)]);
    } else if position.has_given_rule() {
        text.add_all([position.rule.instruction(), msg!(nim_why_values)]);
    } else if position.rule.0 != Kind::Nim {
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
        None => text.add(msg!(nim_why_all_even)),
    }
    text.add(match position.convention {
        Convention::Normal => msg!(nim_why_end_is_even),
        Convention::Misere => msg!(nim_why_misere_later, by_size = position.rule.0 == Kind::Nim),
    });
}

fn one_heap(position: &Position, heap: u64, winning: Option<&Move>, text: &mut Explanation) {
    let value = position.values.at(heap);
    text.add(match winning {
        Some(play) => msg!(nim_why_heap_won, heap, value, winning = instruction(position, play)),
        None => msg!(nim_why_heap_lost, heap, value),
    });
}

fn evening_move(position: &Position, nim_sum: u64, play: &Move, text: &mut Explanation) {
    let before = position.value_of(play.heap());
    let after = before ^ nim_sum;
    let all_bits = (0..position.heaps.len()).fold(1, |all, index| all | position.value_of(index));
    let width = all_bits.ilog2() as usize + 1;
    text.add_all([
        msg!(nim_why_odd_columns, columns = nim_sum.count_ones(), nim_sum),
        instruction(position, play),
        msg!(
            nim_why_evening,
            before = format!("{before:0width$b}"),
            after = format!("{after:0width$b}"),
            is_smaller = after < before,
        ),
    ]);
}

fn misere_ending(
    position: &Position,
    sum: &Sum<'_>,
    winning: Option<&Move>,
    text: &mut Explanation,
) {
    let ones = position.heaps.iter().filter(|&&heap| position.values.at(heap) == 1).count();
    let has_large = sum.large_heaps > 0;
    text.add(match position.rule.0 {
        Kind::Nim => msg!(nim_why_ending_by_size, has_large, ones),
        _ => msg!(nim_why_ending_by_value, has_large, ones),
    });
    text.add(match winning {
        Some(play) => msg!(nim_why_ending_won, winning = instruction(position, play)),
        None => msg!(nim_why_ending_lost),
    });
}
