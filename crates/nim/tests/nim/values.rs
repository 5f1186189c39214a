//! Grundy values and periods, against the plain mex and published figures.

use parlour_nim::{UNWATCHED, Values};
use proptest::prelude::*;

fn values_to(rule: &str, to: u64) -> Values {
    let mut values = Values::of(&rule.parse().unwrap()).unwrap();
    assert!(values.extend_to(to, UNWATCHED).unwrap().is_continue());
    values
}

fn plain_mex(rule: &str, count: usize) -> Vec<u64> {
    let digits: Vec<u32> =
        rule.replace("grundy", "4").chars().filter_map(|digit| digit.to_digit(8)).collect();
    let mut values: Vec<u64> = Vec::new();
    for heap in 0..count {
        let mut reached = [false; 4096];
        for (rest, digit) in (0..=heap).rev().zip(&digits) {
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                reached[if rest == 0 { 0 } else { values[rest] as usize }] = true;
            }
            let half = if rule == "grundy" { rest.saturating_sub(1) / 2 } else { rest / 2 };
            (1..if digit & 4 == 0 { 0 } else { half + 1 })
                .for_each(|part| reached[(values[part] ^ values[rest - part]) as usize] = true);
        }
        values.push(reached.iter().take_while(|&&reached| reached).count() as u64);
    }
    values
}

fn assert_agrees(rule: &str, count: usize) {
    let values = values_to(rule, count as u64 - 1);
    let wrong =
        (0..).zip(plain_mex(rule, count)).find(|&(heap, value)| values.get(heap) != Some(value));
    assert_eq!(wrong, None, "{rule}");
}

#[test]
fn games_with_a_sparse_space_agree_with_the_plain_mex() {
    for rule in
        ["grundy", "0.104", "0.106", "0.205", "0.644", "0.165", "0.454", "0.356", "0.055", "4.045"]
    {
        assert_agrees(rule, 40_000);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        failure_persistence: None,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn any_code_agrees_with_the_plain_mex(rule in "(0|0|0|4)\\.[0-7]{0,3}[1-7]") {
        assert_agrees(&rule, 6000);
    }

    #[test]
    fn a_period_is_the_least_and_is_proven_as_early_as_can_be(rule in "(0|4)\\.[0-7]{0,2}[1-7]") {
        let (plain, longest) = (plain_mex(&rule, 1200), rule.len() - 2);
        let proof = |period: usize| {
            let start = (0..1200 - period)
                .rfind(|&heap| plain[heap] != plain[heap + period])
                .map_or(0, |last| last + 1);
            let needed = 2 * start.max(1) + 2 * period + longest;
            (needed <= 1200).then_some((period as u128, start as u128, needed as u64))
        };
        let found = Values::of(&rule.parse().unwrap()).unwrap().period(1200, UNWATCHED).unwrap();
        prop_assert_eq!(
            found.period.zip(found.preperiod).map(|(period, start)| (
                period,
                start,
                found.computed
            )),
            (1..600).find_map(proof)
        );
    }

    #[test]
    fn a_summary_is_that_of_the_list(
        rule in "nim|take:squares|take:[2-4]-[5-9]|take:[1-9](,[1-9]){0,2}|0\\.[1-7]{1,2}",
        to in 0..3000u64,
    ) {
        let values = values_to(&rule, to);
        let list: Vec<u64> = (0..=to).map(|heap| values.get(heap).unwrap()).collect();
        let (summary, max) = (values.summary(to).unwrap(), *list.iter().max().unwrap());
        let max_at = list.iter().position(|&value| value == max).unwrap() as u64;
        prop_assert_eq!(
            (summary.max_value, summary.max_at, summary.sum),
            (max, max_at, list.iter().sum::<u64>().into())
        );
    }
}

fn rows(table: &str) -> impl Iterator<Item = (&str, Vec<u64>)> {
    let rows = table.lines().skip(1).filter_map(|line| line.split_once('\t'));
    rows.map(|(rule, numbers)| {
        (rule, numbers.split('\t').map(|number| number.parse().unwrap()).collect())
    })
}

#[test]
fn published_periods() {
    // The two longest proofs are left to the benchmark.
    for (rule, row) in rows(include_str!("../data/periods.tsv"))
        .filter(|(_, row)| row[1] < 1_000_000)
        .chain([("0.4", vec![34, 54, 9])])
    {
        let found =
            Values::of(&rule.parse().unwrap()).unwrap().period(1_000_000, UNWATCHED).unwrap();
        assert_eq!(
            (found.period, found.preperiod, found.max_value),
            (Some(row[0].into()), Some(row[1].into()), row[2]),
            "{rule}"
        );
        assert_eq!(found.computed, 2 * row[0] + 2 * row[1] + rule.len() as u64 - 2, "{rule}");
    }
}

#[test]
fn published_summaries() {
    for (rule, row) in rows(include_str!("../data/summaries.tsv")) {
        let summary = values_to(rule, row[0]).summary(row[0]).unwrap();
        assert_eq!([summary.max_value, summary.max_at, summary.sum as u64], row[1..], "{rule}");
    }
    let lost = |rule, to| {
        let values = values_to(rule, to);
        (0..=to).filter(|&heap| values.get(heap) == Some(0)).collect::<Vec<_>>()
    };
    assert_eq!(1_000_001 - lost("0.07", 1_000_000).len(), 852_938);
    assert_eq!(lost("take:1,3,4", 10), [0, 2, 7, 9]);
    assert_eq!(lost("take:squares", 39), [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39]);
}

#[test]
fn a_plot_stays_small_and_marks_the_period() {
    let plot = values_to("0.156", 3_000_000)
        .plot(3_000_000, "a<b", parlour_nim::Language::english())
        .unwrap();
    assert!(plot.len() < 100_000 && plot.contains("a&lt;b: period 349 from heap 3479"));
}

#[test]
fn an_endless_series_plays_as_the_list_of_its_first_amounts() {
    let is_prime = |number: &u64| (2..*number).all(|divisor| !number.is_multiple_of(divisor));
    let powers = |base: u64| (0..9).map(|power| base.pow(power)).collect::<Vec<_>>();
    let series = [
        ("fibonacci", vec![1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233]),
        ("primes", (2..256).filter(is_prime).collect()),
        ("powers-of-2", powers(2)),
        ("powers-of-3", powers(3)),
        ("powers-of-6", powers(6)),
    ];
    for (name, amounts) in series {
        let rules =
            [format!("take:{name}").parse().unwrap(), parlour_nim::Rule::taking(amounts).unwrap()];
        for convention in [parlour_nim::Convention::Normal, parlour_nim::Convention::Misere] {
            let solvers = rules.clone().map(|rule| parlour_nim::Solver::new(rule, convention));
            for heap in 0..256 {
                let [endless, listed] = solvers
                    .each_ref()
                    .map(|solver| solver.position([heap, 4, heap / 2]).unwrap().solve(999));
                assert_eq!(endless, listed, "{name} {heap}");
            }
        }
    }
}

#[test]
fn the_nim_product_is_the_least_number_that_no_smaller_rectangle_gives() {
    use parlour_nim::nim_product;
    for (a, b) in (0..40).flat_map(|a| (0..40).map(move |b| (a, b))) {
        let corners = (0..a).flat_map(|x| {
            (0..b).map(move |y| nim_product(x, b) ^ nim_product(a, y) ^ nim_product(x, y))
        });
        let reached: Vec<u64> = corners.collect();
        assert_eq!((0..).find(|value| !reached.contains(value)), Some(nim_product(a, b)));
    }
    // The numbers below 2^64 are a field, so squaring one 64 times gives it back.
    for number in [1 << 32, u64::MAX, 0x1234_5678_9abc_def0] {
        assert_eq!((0..64).fold(number, |power, _| nim_product(power, power)), number);
    }
    assert_eq!([nim_product(1 << 32, 1 << 32), nim_product(1 << 32, 77)], [3 << 31, 77 << 32]);
}
