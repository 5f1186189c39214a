//! The reasons of the games that are not decided by adding up their heaps' values.

use parlour_game::Explanation;
use parlour_game::parts::Cell;
use parlour_words::{in_a_row, joined, msg};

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
    let mut said = vec![msg!(nim_why_golden_pairs, pairs = in_a_row((0..7).map(pair)))];
    if position.convention == Convention::Misere {
        said.push(msg!(nim_why_golden_misere));
    }
    text.add_all(said);
    let difference = position.heaps[0].abs_diff(position.heaps[1]);
    text.add_all([
        msg!(nim_why_golden_here, difference, pair = pair(difference)),
        match winning {
            Some(play) => msg!(nim_why_golden_won, winning = instruction(position, play)),
            None => msg!(nim_why_golden_lost),
        },
    ]);
}

pub(super) fn fibonacci(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    let (stake, most) = (golden::at_stake(position), position.most_allowed().unwrap_or(0));
    if position.convention == Convention::Misere {
        text.add(msg!(nim_why_fibonacci_misere));
    }
    let terms = golden::terms(stake);
    let Some(&smallest) = terms.first() else {
        return text.add(msg!(nim_why_fibonacci_last));
    };
    text.add(msg!(nim_why_fibonacci_terms));
    text.draw([format!("{stake} = {}", joined(terms.iter().rev(), " + "))]);
    text.add(match winning {
        Some(play) => {
            msg!(nim_why_fibonacci_won, smallest, most, winning = instruction(position, play))
        }
        None => msg!(nim_why_fibonacci_lost, smallest, most),
    });
}

pub(super) fn moore(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    let most = position.rule.heaps_per_move();
    let modulus = u128::from(most) + 1;
    text.add(msg!(nim_why_moore_binary, modulus));
    let rows =
        position.heaps.iter().enumerate().map(|(index, &size)| Row { index, size, value: size });
    let remainder = |ones: usize| Cell::figure(ones as u128 % modulus);
    text.add(columns::table(rows, winning, msg!(nim_label_remainder), remainder));
    text.add(msg!(
        nim_why_moore_goal,
        is_ending = moore::is_misere_ending(position),
        modulus,
        most
    ));
    text.add(match winning {
        Some(play) => msg!(nim_why_moore_won, winning = instruction(position, play)),
        None => msg!(nim_why_moore_lost),
    });
}

pub(super) fn staircase(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    text.add(msg!(nim_why_staircase));
    let rows = position.heaps.iter().enumerate().step_by(2).map(|(index, &size)| Row {
        index,
        size,
        value: size,
    });
    text.add(columns::with_odd_columns(rows, winning));
    text.add(match winning {
        Some(play) => msg!(nim_why_staircase_won, winning = instruction(position, play)),
        None => msg!(nim_why_staircase_lost),
    });
}

pub(super) fn misere_kayles(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    let is_exception = kayles::Census::of(&position.heaps).is_exception();
    text.add(msg!(
        nim_why_kayles,
        nim_sum = Sum::of(position).nim_sum,
        wins_normally = winning.is_some() != is_exception,
        is_exception,
    ));
    verdict(position, winning, text);
}

pub(super) fn searched(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    text.add(msg!(nim_why_searched));
    verdict(position, winning, text);
}

fn verdict(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    text.add(match winning {
        Some(play) => msg!(nim_why_won, winning = instruction(position, play)),
        None => msg!(nim_why_lost),
    });
}
