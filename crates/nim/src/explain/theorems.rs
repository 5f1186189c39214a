//! The explanations of the games that are not decided by adding up their heaps' values.

use parlour_game::parts::{Cell, Table};
use parlour_game::{Explanation, Game};
use parlour_words::{in_a_row, joined, msg};

use super::columns::{self, Row};
use super::instruction::instruction;
use crate::theory::sum::Sum;
use crate::theory::{golden, kayles, moore};
use crate::{Convention, Move, Position};

const MOST_ELEMENTS_SHOWN: usize = 100;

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

pub(super) fn quotient(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    let Some(quotient) = position.quotient.with_heap(position.largest_heap()) else {
        return searched(position, winning, text);
    };
    let name = quotient.namer();
    let element =
        |heaps: &[u64]| name(quotient.element_of(heaps).expect("it has the largest heap"));
    text.add_all([
        msg!(nim_why_quotient),
        match quotient.period() {
            Some(_) => {
                msg!(nim_why_quotient_whole, order = quotient.order(), lost = quotient.lost_count())
            }
            None => msg!(
                nim_why_quotient_part,
                heap = quotient.to(),
                order = quotient.order(),
                lost = quotient.lost_count()
            ),
        },
    ]);
    let row = |(heap, &size): (usize, &u64)| {
        vec![
            Cell::label(msg!(nim_label_heap, heap)),
            Cell::figure(size),
            Cell::figure(element(&[size])),
        ]
    };
    text.add(Table::of((1..).zip(&position.heaps).take(MOST_ELEMENTS_SHOWN).map(row)));
    text.add(msg!(
        nim_why_quotient_product,
        element = element(&position.heaps),
        is_lost = winning.is_none()
    ));
    verdict(position, winning, text);
    if let Some(next) = winning.and_then(|play| position.after(play).ok()) {
        text.add(msg!(nim_why_quotient_after, element = element(&next.heaps)));
    }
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
