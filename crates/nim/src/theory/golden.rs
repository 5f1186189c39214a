//! The two games of the golden ratio, in whole numbers only.
//!
//! Every number is a sum of Fibonacci numbers of which no two are neighbours, in exactly one way
//! (Zeckendorf). Moving each term up one place multiplies by φ, to within rounding.

use crate::{Convention, Move, Position};

/// 1, 2, 3, 5, 8…, to well past 2^64.
const FIBONACCI: [u128; 96] = {
    let mut numbers = [1; 96];
    let mut place = 1;
    while place < numbers.len() {
        numbers[place] = numbers[place - 1] + numbers[place.saturating_sub(2)];
        place += 1;
    }
    numbers
};

/// The places of a number's terms, the smallest first.
fn places(number: u64) -> Vec<usize> {
    let mut rest = u128::from(number);
    let mut places = Vec::new();
    for (place, &term) in FIBONACCI.iter().enumerate().rev() {
        if term <= rest {
            rest -= term;
            places.push(place);
        }
    }
    places.reverse();
    places
}

/// A number's Zeckendorf terms, the smallest first.
pub(crate) fn terms(number: u64) -> Vec<u64> {
    places(number).into_iter().map(|place| FIBONACCI[place] as u64).collect()
}

/// The smaller heap of Wythoff's lost pair with this difference: ⌊difference × φ⌋ in normal play.
///
/// Misère play has the same pairs, but for (2, 2) and (0, 1) in the place of (0, 0) and (1, 2).
pub(crate) fn smaller_of_pair(difference: u64, convention: Convention) -> u128 {
    match (difference, convention) {
        (0, Convention::Misere) => 2,
        (1, Convention::Misere) | (0, _) => 0,
        _ => places(difference - 1).into_iter().map(|place| FIBONACCI[place + 1]).sum::<u128>() + 1,
    }
}

/// The one heap that makes a lost pair with this one. The smaller of a pair has its least term in
/// an even place, and the larger is the same with each term one place up.
pub(crate) fn partner(heap: u64, convention: Convention) -> u128 {
    if convention == Convention::Misere && heap <= 2 {
        return [1, 0, 2][heap as usize];
    }
    let places = places(heap);
    let is_smaller = places.first().is_some_and(|place| place % 2 == 0);
    places.into_iter().map(|place| FIBONACCI[if is_smaller { place + 1 } else { place - 1 }]).sum()
}

pub(super) fn wythoff(position: &Position) -> Vec<Move> {
    let [a, b] = [position.heaps[0], position.heaps[1]];
    let down_to = |from: u64, to: u128| (to < from.into()).then(|| from - to as u64);
    let from_first =
        down_to(a, partner(b, position.convention)).map(|amount| Move::taking([(0, amount)]));
    let from_second =
        down_to(b, partner(a, position.convention)).map(|amount| Move::taking([(1, amount)]));
    let both = down_to(a.min(b), smaller_of_pair(a.abs_diff(b), position.convention));
    let mut moves: Vec<Move> =
        [from_first, both.map(|amount| Move::taking([(0, amount), (1, amount)])), from_second]
            .into_iter()
            .flatten()
            .collect();
    moves.sort();
    moves
}

/// The counters that are played for in Fibonacci Nim. In misère play, the aim is to leave the last.
pub(crate) fn at_stake(position: &Position) -> u64 {
    position.heaps[0].saturating_sub((position.convention == Convention::Misere).into())
}

/// The winning moves of Fibonacci Nim. A take wins where the least term of what is left is more than
/// twice it. So it is the sum of the heap's smallest terms.
pub(super) fn fibonacci(position: &Position) -> impl Iterator<Item = Move> {
    let (terms, most) = (terms(at_stake(position)), position.most_allowed().unwrap_or(0));
    (1..=terms.len()).filter_map(move |count| {
        let amount: u64 = terms[..count].iter().sum();
        let is_safe = terms.get(count).is_none_or(|&next| next > amount.saturating_mul(2));
        (amount <= most && is_safe).then(|| Move::taking([(0, amount)]))
    })
}
