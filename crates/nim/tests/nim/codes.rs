//! Codes of every kind, against moves that are read off their digits in the plainest way.

use std::collections::{BTreeSet, HashMap};

use parlour_nim::{
    Convention, Game, Outcome, Position, Quotient, Reach, Rule, Solver, UNWATCHED, Values,
};
use proptest::prelude::*;

/// Each digit with whether its heaps must differ. The first is for taking nothing.
#[derive(Clone, Debug)]
struct Plain {
    digits: Vec<(u8, bool)>,
    tail: Vec<(u8, bool)>,
}

fn codes(bound: u8, is_fancy: bool) -> impl Strategy<Value = Plain> {
    let digit = move || (0..bound, prop::bool::weighted(0.2).prop_map(move |is| is && is_fancy));
    let tail = prop_oneof![
        Just(Vec::new()),
        prop::collection::vec(digit(), 0..=2 * usize::from(is_fancy))
    ];
    let code =
        (digit(), prop::collection::vec(digit(), 0..4), tail).prop_map(|(first, more, tail)| {
            Plain { digits: [vec![(first.0 & 12, first.1)], more].concat(), tail }
        });
    code.prop_filter("it has a move", |code| {
        code.digits.iter().chain(&code.tail).any(|digit| digit.0 > 0)
    })
}

impl Plain {
    fn rule(&self) -> Rule {
        let written = |digits: &[(u8, bool)]| -> String {
            digits
                .iter()
                .map(|&(digit, unequal)| format!("{digit:X}{}", if unequal { "!" } else { "" }))
                .collect()
        };
        let tail =
            if self.tail.is_empty() { String::new() } else { format!("[{}]", written(&self.tail)) };
        format!("{}.{}{tail}", written(&self.digits[..1]), written(&self.digits[1..]))
            .parse()
            .unwrap()
    }

    /// Each amount, with the heaps that it leaves.
    fn options(&self, heap: u64) -> Vec<(u64, Vec<u64>)> {
        let mut options = Vec::new();
        for (amount, &(digit, unequal)) in
            (0..=heap).zip(self.digits.iter().chain(self.tail.iter().cycle()))
        {
            let rest = heap - amount;
            for a in 0..=if digit & 8 == 0 { 0 } else { rest / 3 } {
                for b in a..=if digit & 12 == 0 { 0 } else { (rest - a) / 2 } {
                    let heaps: Vec<u64> =
                        [a, b, rest - a - b].into_iter().filter(|&part| part > 0).collect();
                    if digit >> heaps.len() & 1 == 1
                        && (!unequal || heaps.is_sorted_by(|a, b| a < b))
                    {
                        options.push((amount, heaps));
                    }
                }
            }
        }
        options
    }

    fn values(&self, to: u64) -> Vec<u64> {
        let mut values = Vec::new();
        for heap in 0..=to {
            let value = |(_, heaps): (u64, Vec<u64>)| {
                heaps.iter().fold(0, |sum, &part| sum ^ values[part as usize])
            };
            let reached: BTreeSet<u64> = self.options(heap).into_iter().map(value).collect();
            values.push((0..).find(|value| !reached.contains(value)).unwrap());
        }
        values
    }

    /// Each move as it is written, and the heaps after it.
    fn moves(&self, heaps: &[u64]) -> Vec<(String, Vec<u64>)> {
        let mut moves = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            for (amount, parts) in self.options(heap) {
                let split = if parts.len() > 1 {
                    format!(" {}", parlour_words::joined(&parts, "+"))
                } else {
                    String::new()
                };
                let mut next = [&heaps[..index], &heaps[index + 1..], &parts].concat();
                next.sort_unstable();
                moves.push((format!("{} {amount}{split}", index + 1), next));
            }
        }
        moves
    }

    fn is_won_in_misere(&self, heaps: &[u64], known: &mut HashMap<Vec<u64>, bool>) -> bool {
        if let Some(&is_won) = known.get(heaps) {
            return is_won;
        }
        let moves = self.moves(heaps);
        let is_won =
            moves.is_empty() || moves.iter().any(|(_, next)| !self.is_won_in_misere(next, known));
        known.insert(heaps.into(), is_won);
        is_won
    }
}

fn position(rule: &str, convention: Convention, heaps: &[u64]) -> Position {
    Solver::new(rule.parse().unwrap(), convention).position(heaps).unwrap()
}

/// It also holds the list to the order of moves.
fn winning(position: &Position) -> BTreeSet<String> {
    let all = position.solve(usize::MAX).unwrap().winning;
    assert_eq!(position.solve(3).unwrap().winning, all[..all.len().min(3)]);
    all.iter().map(|winning| winning.play.to_string()).collect()
}

fn assert_normal_play(code: &Plain, values: &[u64], heaps: &[u64]) {
    let start = Solver::new(code.rule(), Convention::Normal).position(heaps).unwrap();
    let is_lost =
        |heaps: &[u64]| heaps.iter().fold(0, |sum, &heap| sum ^ values[heap as usize]) == 0;
    let expected =
        code.moves(heaps).into_iter().filter(|(_, next)| is_lost(next)).map(|(play, _)| play);
    assert_eq!(winning(&start), expected.collect(), "{} {heaps:?}", code.rule());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn values_and_moves_follow_the_digits(
        code in codes(16, true),
        heaps in prop::collection::vec(0..25u64, 1..4),
    ) {
        prop_assert_eq!(code.rule().to_string().parse(), Ok(code.rule()));
        let (expected, mut values) = (code.values(45), Values::of(&code.rule()).unwrap());
        let _ = values.extend_to(45, UNWATCHED).unwrap();
        prop_assert_eq!(&Vec::from_iter((0..=45).map(|heap| values.get(heap).unwrap())), &expected);
        assert_normal_play(&code, &expected, &heaps);

        let start = Solver::new(code.rule(), Convention::Normal).position(heaps.clone()).unwrap();
        let mut listed: Vec<String> =
            start.all_moves().unwrap_or_default().iter().map(ToString::to_string).collect();
        let mut plain = code.moves(&heaps);
        listed.sort();
        plain.sort();
        prop_assert_eq!(listed, Vec::from_iter(plain.iter().map(|(play, _)| play.clone())));
        for (play, expected) in plain {
            let mut next = start.after(&start.parse_move(&play).unwrap()).unwrap().heaps().to_vec();
            next.sort_unstable();
            prop_assert!(
                next.iter().filter(|&&heap| heap > 0).eq(expected.iter().filter(|&&heap| heap > 0))
            );
        }
    }

    #[test]
    fn a_proven_period_gives_the_values_and_the_moves_past_it(
        code in codes(16, false),
        heap in 130..150u64,
    ) {
        let mut values = Values::of(&code.rule()).unwrap();
        if values.period(100, UNWATCHED).unwrap().proven {
            let expected = code.values(150);
            prop_assert!(
                (0..).zip(&expected).all(|(heap, &value)| values.get(heap) == Some(value))
            );
            assert_normal_play(&code, &expected, &[heap, 3]);
            let huge = Solver::new(code.rule(), Convention::Normal)
                .position([u64::MAX - heap, 3])
                .unwrap();
            for winning in huge.solve(20).unwrap().winning {
                prop_assert_eq!(huge.after(&winning.play).unwrap().outcome(), Ok(Outcome::Loss));
            }
        }
    }

    #[test]
    fn a_quotient_agrees_with_a_plain_search(
        code in prop_oneof![3 => codes(8, false), 1 => codes(16, true)],
        positions in prop::collection::vec(prop::collection::vec(1..14u64, 1..6), 30),
    ) {
        let (mut quotient, mut known) = (Quotient::of(&code.rule()).unwrap(), HashMap::new());
        quotient.extend_to(13, 20_000_000, UNWATCHED);
        let solver = Solver::new(code.rule(), Convention::Misere);
        for heaps in positions.into_iter().filter(|heaps| heaps.iter().sum::<u64>() <= 22) {
            let is_won = code.is_won_in_misere(&heaps, &mut known);
            let outcome = quotient.outcome(&heaps);
            let is_covered = heaps.iter().all(|&heap| heap <= quotient.to());
            prop_assert!(outcome.is_some() || !is_covered, "{heaps:?}");
            prop_assert!(
                outcome.is_none_or(|outcome| (outcome == Outcome::Win) == is_won),
                "{heaps:?}"
            );
            let moves = code
                .moves(&heaps)
                .into_iter()
                .filter(|(_, next)| !code.is_won_in_misere(next, &mut known));
            prop_assert_eq!(
                winning(&solver.position(heaps.clone()).unwrap()),
                moves.map(|(play, _)| play).collect()
            );
        }
    }

    #[test]
    fn laskers_formula_gives_every_winning_move(
        heaps in prop::collection::vec(0..70u64, 1..4),
        huge in 1u64 << 60..u64::MAX,
    ) {
        let code = Plain { digits: vec![(4, false)], tail: vec![(3, false)] };
        assert_normal_play(&code, &code.values(70), &heaps);
        let start = position("lasker", Convention::Normal, &[huge, huge / 3, heaps[0]]);
        let winning_moves = start.solve(20).unwrap().winning;
        // The first heap's value has a higher bit than the others', so the position is won.
        prop_assert!(!winning_moves.is_empty());
        for winning in winning_moves {
            prop_assert_eq!(start.after(&winning.play).unwrap().outcome(), Ok(Outcome::Loss));
        }
    }
}

#[test]
fn a_rising_period_is_proven_only_by_a_theorem() {
    let period =
        |rule: &str| Values::of(&rule.parse().unwrap()).unwrap().period(600, UNWATCHED).unwrap();
    let (lasker, nim) = (period("4.[3]"), period("0.33[3]"));
    assert_eq!((lasker.period, lasker.preperiod, lasker.saltus), (Some(4), Some(1), Some(4)));
    assert_eq!((nim.period, nim.saltus, period("kayles").saltus), (Some(1), Some(1), Some(0)));
    let seen = period("0.3F");
    assert_eq!(
        (seen.proven, seen.period, seen.observed.map(|seen| (seen.period, seen.saltus))),
        (false, None, Some((6, 3)))
    );
    assert_eq!(period("0.6").observed, None);
    let solver = Solver::new("0.3003330[3]".parse().unwrap(), Convention::Normal);
    assert!(solver.position([u64::MAX / 2]).is_err(), "what is only observed answers no position");
}

#[test]
fn each_game_has_one_spelling() {
    for (text, spelling) in [
        ("4!.0", "grundy"),
        ("4", "4."),
        ("LASKER", "4.[3]"),
        (".3f0", "0.3F"),
        ("0.373[7373]", "0.[37]"),
        ("0.3![0]", "0.3"),
        ("0,77", "0.77"),
        ("·137", "0.137"),
        ("4.(3)", "4.[3]"),
    ] {
        assert_eq!(text.parse::<Rule>().unwrap().to_string(), spelling);
    }
    for text in ["1.3", "0.[", "0.[]", "0.[3]3", "0.!", "0.G", "0.[0]", "44", "4,7", "0,1,2"] {
        assert!(text.parse::<Rule>().is_err(), "{text}");
    }
}

#[test]
fn a_refusal_names_its_true_cause() {
    let solver = |rule: &str| Solver::new(rule.parse().unwrap(), Convention::Normal);
    let refusal = solver("lasker").position([u64::MAX]).unwrap_err();
    assert_eq!(refusal.message().code(), "nim_value_past_64_bits");
    for (game, own) in [("nim", "wythoff"), ("wythoff", "nim")] {
        let heaps = [(5, Some(own.parse().unwrap())), (3, None)];
        let refusal = solver(game).mixed_position(&heaps).unwrap_err();
        assert_eq!(refusal, parlour_nim::Error::CannotMix("wythoff".into()));
    }
}

/// The rows of a table under tests/data, without its heading.
fn rows(table: &str) -> impl Iterator<Item = (Quotient, Vec<u64>)> {
    table.lines().skip(1).map(|row| {
        let (code, numbers) = row.split_once('\t').unwrap();
        (
            Quotient::of(&code.parse().unwrap()).unwrap(),
            numbers.split('\t').map(|number| number.parse().unwrap()).collect(),
        )
    })
}

/// The figures are those of Aaron Siegel's MisereSolver.
#[test]
fn quotients_have_their_published_sizes_and_periods() {
    for (mut quotient, expected) in rows(include_str!("../data/quotients.tsv")) {
        assert_eq!(quotient.extend_to(u64::MAX, u64::MAX, UNWATCHED), Reach::Covered);
        let sizes = [quotient.order(), quotient.lost_count()].map(|size| size as u64);
        assert_eq!(
            [[quotient.period().unwrap(), quotient.preperiod().unwrap()], sizes].concat(),
            expected
        );
    }
    for (mut quotient, expected) in rows(include_str!("../data/partial-quotients.tsv")) {
        assert_eq!(quotient.extend_to(expected[0], u64::MAX, UNWATCHED), Reach::Covered);
        assert_eq!(
            [quotient.to(), quotient.order() as u64, quotient.lost_count() as u64],
            expected[..]
        );
        assert!(!quotient.is_complete() && quotient.outcome(&[expected[0] + 1]).is_none());
    }
}

#[test]
fn the_quotient_of_kayles_agrees_with_the_theorem_of_sibert_and_conway() {
    let mut quotient = Quotient::of(&"kayles".parse().unwrap()).unwrap();
    quotient.extend_to(u64::MAX, u64::MAX, UNWATCHED);
    let solver = Solver::new("kayles".parse().unwrap(), Convention::Misere);
    let sizes = [0, 1, 4, 5, 9, 12, 17, 20, 25, 27, u64::MAX];
    for number in 0..sizes.len().pow(4) {
        let heaps = [0, 1, 2, 3].map(|place| sizes[number / sizes.len().pow(place) % sizes.len()]);
        let by_theorem = solver.position(heaps).unwrap().outcome().unwrap();
        assert_eq!(quotient.outcome(&heaps), Some(by_theorem));
    }
}

#[test]
fn the_relations_bring_every_position_to_an_element_with_its_outcome() {
    let mut quotient = Quotient::of(&"0.123".parse().unwrap()).unwrap();
    quotient.extend_to(u64::MAX, u64::MAX, UNWATCHED);
    let written = quotient.presentation();
    let powers = |word: &str| {
        let mut powers = [0u32; 26];
        for (place, letter) in word.match_indices(char::is_alphabetic) {
            let digits: String =
                word[place + 1..].chars().take_while(char::is_ascii_digit).collect();
            powers[usize::from(letter.as_bytes()[0] - b'a')] = digits.parse().unwrap_or(1);
        }
        powers
    };
    let mut elements = BTreeSet::new();
    for number in 0..10usize.pow(4) {
        let heaps = [0, 1, 2, 3].map(|place| number / 10usize.pow(place) % 10);
        let mut product: [u32; 26] = std::array::from_fn(|letter| {
            heaps.iter().map(|&heap| powers(&written.heaps[heap])[letter]).sum()
        });
        let applies = |product: [u32; 26]| {
            written.relations.iter().find(|[left, _]| {
                product.iter().zip(powers(left)).all(|(has, needs)| *has >= needs)
            })
        };
        while let Some([left, right]) = applies(product) {
            product = std::array::from_fn(|letter| {
                product[letter] - powers(left)[letter] + powers(right)[letter]
            });
        }
        let is_lost = written.lost.iter().any(|lost| powers(lost) == product);
        assert_eq!(
            is_lost,
            quotient.outcome(&heaps.map(|heap| heap as u64)) == Some(Outcome::Loss)
        );
        elements.insert(product);
    }
    assert_eq!(elements.len(), quotient.order());
}

#[test]
fn a_complete_quotient_plays_heaps_of_any_size() {
    for rule in ["0.75", "0.644", "4.74"] {
        let mut now = position(rule, Convention::Misere, &[u64::MAX, 70, 10u64.pow(18), 9]);
        for _ in 0..12 {
            let advice = now.advise().unwrap();
            now = now.after(&advice.play).unwrap();
            assert_eq!(now.outcome() == Ok(Outcome::Loss), advice.score == Some(1), "{rule}");
        }
        assert!(now.explain().to_string().contains("For heaps of any size"));
    }
}
