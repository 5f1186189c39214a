//! Counts, mixed positions and rules of one's own, against going through every position.

use parlour_nim::{
    Convention, Counting, Error, Game, Outcome, OwnRule, Rule, Solver, UNWATCHED, Values,
};
use proptest::prelude::*;
use proptest::sample::select;

const RULES: [&str; 11] = [
    "nim",
    "lasker",
    "kayles",
    "0.07",
    "0.3F",
    "grundy",
    "take:squares",
    "take:3-7",
    "take:6,9,12",
    "take:2,8,10",
    "take:1,2,3000000",
];

fn values(rule: &str, to: u64) -> Values {
    let mut values = Values::of(&rule.parse().unwrap()).unwrap();
    let _ = values.extend_to(to, UNWATCHED).unwrap();
    values
}

/// The nim-sum of each position.
fn nim_sums(values: &[u64], heaps: u64, is_unordered: bool) -> Vec<u64> {
    if heaps == 0 {
        return vec![0];
    }
    let with = |(place, &value): (usize, &u64)| {
        let others = if is_unordered { &values[place..] } else { values };
        nim_sums(others, heaps - 1, is_unordered).into_iter().map(move |sum| sum ^ value)
    };
    values.iter().enumerate().flat_map(with).collect()
}

/// Every position of so many heaps, in every order.
fn all_positions(sizes: &std::ops::RangeInclusive<u64>, heaps: u64) -> Vec<Vec<u64>> {
    let longer = |shorter: Vec<Vec<u64>>| {
        shorter
            .iter()
            .flat_map(|start| sizes.clone().map(move |last| [&start[..], &[last]].concat()))
            .collect()
    };
    (0..heaps).fold(vec![Vec::new()], |positions, _| longer(positions))
}

#[test]
fn distinct_heaps_give_the_published_counts() {
    // Project Euler 409 counts the won positions of n distinct heaps below 2^n.
    for (heaps, won) in [(1, "1"), (2, "6"), (3, "168"), (5, "19764360")] {
        let mut counting = Counting::new(heaps, 1..=(1 << heaps) - 1);
        counting.is_distinct = true;
        assert_eq!(values("nim", 0).count(&counting).unwrap().won, won);
    }
}

#[test]
fn theorems_count_the_largest_heaps() {
    let lost = |rule: &str, convention, heaps| {
        let solver = Solver::new(rule.parse().unwrap(), convention);
        solver.count(&Counting::new(heaps, 0..=u64::MAX), None).unwrap().lost
    };
    // Twice ⌊2^64 / φ²⌋ pairs, and the empty one.
    assert_eq!(lost("wythoff", Convention::Normal, 2), "14092058508772706261");
    // Each column of three heaps has no one, or three.
    assert_eq!(lost("moore:2", Convention::Normal, 3), (1u128 << 64).to_string());
    assert_eq!(lost("staircase", Convention::Normal, 2), (1u128 << 64).to_string());
    assert_eq!(lost("nim", Convention::Misere, 1), "1");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn a_solver_counts_the_positions_that_it_finds_lost(
        rule in select(&["nim", "take:2,5", "take:primes", "take:powers-of-4", "kayles", "0.75", "0.07", "wythoff", "fibonacci", "moore:2", "moore:3", "staircase"][..]),
        (from, more) in (prop_oneof![0..3u64, 0..20u64], 0..9u64),
        heaps in 0..5u64,
        (is_misere, is_unordered, is_distinct) in any::<(bool, bool, bool)>(),
        modulus in prop::option::of(1..50u64),
    ) {
        let rule: Rule = rule.parse().unwrap();
        let is_searched = rule.is_staircase() && is_misere;
        let (from, more) = if is_searched { (from % 2, more % 3) } else if is_misere && rule.splits() { (from % 9, more) } else { (from, more) };
        let mut counting = Counting::new(rule.heap_count().map_or(heaps, |fixed| fixed as u64), from..=from + more);
        (counting.is_unordered, counting.is_distinct) = (is_unordered && !rule.is_staircase(), is_distinct);
        counting.modulus = modulus.and_then(|one| one.try_into().ok());
        let solver = Solver::new(rule, if is_misere { Convention::Misere } else { Convention::Normal });
        let mut expected = [0, 0];
        for heaps in all_positions(&counting.sizes, counting.heaps) {
            let has_twins = (0..heaps.len()).any(|place| heaps[..place].contains(&heaps[place]));
            if (heaps.is_sorted() || !counting.is_unordered) && !(has_twins && is_distinct) {
                expected[usize::from(solver.position(heaps).unwrap().outcome().unwrap() == Outcome::Win)] += 1;
            }
        }
        let count = solver.count(&counting, None).unwrap();
        prop_assert_eq!([count.lost, count.won], expected.map(|count| (count % modulus.unwrap_or(u64::MAX)).to_string()));
    }
}

proptest! {
    #[test]
    fn a_count_is_that_of_all_positions(
        rule in select(&RULES[..]),
        (from, more, is_far) in (0..200u64, 0..14u64, any::<bool>()),
        heaps in 0..5u64,
        is_unordered: bool,
        modulus in prop::option::of(1..50u64),
    ) {
        let is_far = is_far && !["0.3F", "grundy", "take:squares"].contains(&rule);
        let from = if is_far { u64::MAX - 14 - from } else { from };
        let values = values(rule, from + more);
        let listed: Vec<u64> = (from..=from + more).map(|heap| values.get(heap).unwrap()).collect();
        let sums = nim_sums(&listed, heaps, is_unordered);
        let lost = sums.iter().filter(|&&sum| sum == 0).count() as u64;
        let mut counting = Counting::new(heaps, from..=from + more);
        (counting.is_unordered, counting.modulus) =
            (is_unordered, modulus.and_then(|one| one.try_into().ok()));
        let count = values.count(&counting).unwrap();
        let expected = [lost, sums.len() as u64 - lost]
            .map(|count| (count % modulus.unwrap_or(u64::MAX)).to_string());
        prop_assert_eq!([count.lost, count.won], expected);
    }

    #[test]
    fn a_summary_is_that_of_the_listed_values(rule in select(&RULES[..]), to in 0..300u64) {
        let values = values(rule, to);
        let listed: Vec<u64> = (0..=to).map(|heap| values.get(heap).unwrap()).collect();
        let (summary, largest) = (values.summary(to).unwrap(), *listed.iter().max().unwrap());
        prop_assert_eq!(
            summary.zeros as usize,
            listed[1..].iter().filter(|&&value| value == 0).count()
        );
        prop_assert_eq!(
            (summary.sum, summary.max_value),
            (listed.iter().sum::<u64>().into(), largest)
        );
        prop_assert_eq!(
            Some(summary.max_at as usize),
            listed.iter().position(|&value| value == largest)
        );
    }

    #[test]
    fn each_heap_of_a_mixed_position_keeps_its_rule(
        heaps in prop::collection::vec((0..6u64, select(&RULES[..])), 1..4),
    ) {
        fn is_won(position: &parlour_nim::Position) -> bool {
            position.all_moves().unwrap().iter().any(|play| !is_won(&position.after(play).unwrap()))
        }
        prop_assume!(heaps.iter().map(|heap| heap.0).sum::<u64>() < 10);
        let own: Vec<(u64, Option<Rule>)> =
            heaps.iter().map(|&(size, rule)| (size, Some(rule.parse().unwrap()))).collect();
        let start = Solver::new(Rule::default(), Convention::Normal).mixed_position(&own).unwrap();
        let solution = start.solve(usize::MAX).unwrap();
        prop_assert_eq!(
            solution.grundy,
            Some(
                heaps
                    .iter()
                    .fold(0, |sum, &(size, rule)| sum ^ values(rule, size).get(size).unwrap())
            )
        );
        let mut winning = start.all_moves().unwrap();
        winning.retain(|play| !is_won(&start.after(play).unwrap()));
        winning.sort();
        prop_assert_eq!(Vec::from_iter(solution.winning.into_iter().map(|one| one.play)), winning);
        prop_assert!(!start.explain().to_string().is_empty());
    }
}

#[test]
fn counts_past_all_listing() {
    let mut squares = Counting::new(3, 0..=100_000);
    squares.is_unordered = true;
    assert_eq!(values("take:squares", 100_000).count(&squares).unwrap().lost, "2586528661783");
    // Any two heaps have just one third beside which they are lost.
    let all = Values::default().count(&Counting::new(3, 0..=u64::MAX)).unwrap();
    assert_eq!(all.lost, "340282366920938463463374607431768211456");
    assert_eq!(Values::default().count(&Counting::new(u64::MAX, 0..=9)), Err(Error::CountTooLarge));
}

#[test]
fn a_rule_of_ones_own_plays_as_the_built_in_one() {
    let mut kayles = OwnRule::new(|heap| {
        let rests = [1, 2].into_iter().filter_map(move |take| heap.checked_sub(take));
        rests.flat_map(|rest| (0..=rest / 2).map(move |part| [part, rest - part]))
    });
    let built_in = values("kayles", 100);
    assert!((0..=100).all(|heap| kayles.value(heap).unwrap() == built_in.get(heap).unwrap()));
    let counting = Counting::new(4, 3..=90);
    assert_eq!(kayles.count(&counting).unwrap(), built_in.count(&counting).unwrap());
    let start =
        Solver::new("kayles".parse().unwrap(), Convention::Normal).position([11, 30]).unwrap();
    assert_eq!(
        kayles.winning_moves(&[11, 30]).unwrap().len(),
        start.solve(100).unwrap().winning.len()
    );
    assert_eq!(kayles.outcome(&[7, 7]), Ok(Outcome::Loss));
    assert!(matches!(
        OwnRule::new(|heap| [[heap]]).value(3),
        Err(Error::OptionNotSmaller { heap: 0, .. })
    ));
}

#[test]
fn a_sparse_rule_is_answered_as_far_as_its_proof_reaches() {
    let period = |rule: &str| {
        let found =
            Values::of(&rule.parse().unwrap()).unwrap().period(1_000_000, UNWATCHED).unwrap();
        (found.period, found.preperiod)
    };
    assert_eq!(period("take:1,2,1000000000"), (Some(3), Some(0)));
    assert_eq!(period("take:1,2,999999999"), (Some(1_000_000_000), Some(0)));
    assert_eq!(period("take:1,1000000000000000000"), (Some(10u128.pow(18) + 1), Some(0)));

    let amounts = [2, 5, 1_048_583, 1_500_000];
    let (mut plain, values) = (Vec::<u8>::new(), values("take:2,5,1048583,1500000", 9_000_000));
    for heap in 0..=9_000_000usize {
        let reached = amounts
            .iter()
            .filter_map(|&amount| heap.checked_sub(amount))
            .fold(0u8, |set, rest| set | 1 << plain[rest]);
        plain.push(reached.trailing_ones() as u8);
        assert_eq!(values.get(heap as u64), Some(plain[heap].into()));
    }
}
