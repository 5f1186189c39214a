//! Every rule, normal and misère, against a search that knows only how to move.

use std::collections::{BTreeSet, HashMap};

use parlour_game::Game;
use parlour_nim::{Convention, Error, Outcome, Position, Solver};
use proptest::prelude::*;

const CONVENTIONS: [Convention; 2] = [Convention::Normal, Convention::Misere];

/// The heaps, and the last take.
type State = (Vec<u64>, u64);

struct Search {
    rule: String,
    solver: Solver,
    convention: Convention,
    known: HashMap<State, bool>,
}

impl Search {
    fn new(rule: &str, convention: Convention) -> Self {
        Self {
            rule: rule.into(),
            solver: Solver::new(rule.parse().unwrap(), convention),
            convention,
            known: HashMap::new(),
        }
    }

    /// Each move as it is written, and what follows it.
    fn moves(&self, (heaps, last): &State) -> Vec<(String, State)> {
        let rule = self.rule.as_str();
        let mut moves = Vec::new();
        if let Some(most) = rule.strip_prefix("moore:").or((rule == "wythoff").then_some("2")) {
            let mut all = vec![Vec::new()];
            for &heap in heaps {
                all = all
                    .into_iter()
                    .flat_map(|start: Vec<u64>| {
                        (0..=heap).map(move |take| [&start[..], &[take]].concat())
                    })
                    .collect();
            }
            for takes in all {
                let named: Vec<String> = (1..)
                    .zip(&takes)
                    .filter(|(_, take)| **take > 0)
                    .map(|(heap, take)| format!("{heap} {take}"))
                    .collect();
                if (1..=most.parse().unwrap()).contains(&named.len())
                    && (rule != "wythoff" || named.len() == 1 || takes[0] == takes[1])
                {
                    moves.push((
                        named.join(" "),
                        (heaps.iter().zip(takes).map(|(heap, take)| heap - take).collect(), 0),
                    ));
                }
            }
            return moves;
        }
        for (index, &heap) in heaps.iter().enumerate() {
            for take in 0..=heap {
                let digit = match rule {
                    "grundy" => 4 * u32::from(take == 0),
                    _ if rule.contains('.') => rule
                        .replace('.', "")
                        .chars()
                        .nth(take as usize)
                        .map_or(0, |digit| digit.to_digit(8).unwrap()),
                    "take:squares" => 3 * u32::from((1..=take).any(|root| root * root == take)),
                    "fibonacci" => {
                        3 * u32::from(
                            take > 0 && if *last == 0 { take < heap } else { take <= 2 * last },
                        )
                    }
                    _ => 3 * u32::from(take > 0),
                };
                let (rest, mut next) = (heap - take, heaps.clone());
                next[index] = rest;
                if rule == "staircase" && index > 0 {
                    next[index - 1] += take;
                }
                if digit & if rest == 0 { 1 } else { 2 } != 0 {
                    moves.push((
                        format!("{} {take}", index + 1),
                        (next.clone(), if rule == "fibonacci" { take } else { 0 }),
                    ));
                }
                for part in (1..=rest / 2)
                    .filter(|part| digit & 4 != 0 && (rule != "grundy" || 2 * part != rest))
                {
                    next[index] = part;
                    moves.push((
                        format!("{} {take} {part}+{}", index + 1, rest - part),
                        ([&next[..], &[rest - part]].concat(), 0),
                    ));
                }
            }
        }
        moves
    }

    fn is_won(&mut self, state: &State) -> bool {
        let mut state = state.clone();
        if self.rule.contains('.') || self.rule == "grundy" {
            state.0.retain(|&heap| heap > 0);
            state.0.sort_unstable();
        }
        if let Some(&won) = self.known.get(&state) {
            return won;
        }
        let moves = self.moves(&state);
        let won = moves.is_empty() && self.convention == Convention::Misere
            || moves.iter().any(|(_, next)| !self.is_won(next));
        self.known.insert(state, won);
        won
    }

    fn check(&mut self, heaps: &[u64], last: u64) {
        let (state, position) = ((heaps.to_vec(), last), self.solver.position(heaps).unwrap());
        let position = if last > 0 { position.after_taking(last).unwrap() } else { position };
        let context = format!("{} {:?} {state:?}", self.rule, self.convention);
        let (solution, moves) = (position.solve(usize::MAX).unwrap(), self.moves(&state));
        assert_eq!(solution.outcome == Outcome::Win, self.is_won(&state), "{context}");
        let expected: BTreeSet<&String> =
            moves.iter().filter(|(_, next)| !self.is_won(next)).map(|(text, _)| text).collect();
        let found: Vec<String> =
            solution.winning.iter().map(|winning| winning.play.to_string()).collect();
        assert_eq!((found.len(), found.iter().collect()), (expected.len(), expected), "{context}");
        for (text, next) in &moves {
            assert_eq!(
                position.after(&position.parse_move(text).unwrap()).unwrap().heaps(),
                next.0,
                "{context}"
            );
        }
        let natural = position.natural_moves();
        assert!(
            natural.iter().all(|play| moves.iter().any(|(text, _)| *text == play.to_string())),
            "{context}"
        );
        assert_eq!(
            [natural.is_empty(), position.final_score().is_some()],
            [moves.is_empty(); 2],
            "{context}"
        );
        let reason = position.explain().to_string();
        assert!(
            reason.contains(if solution.outcome == Outcome::Win { "won" } else { "lost" }),
            "{context}: {reason}"
        );
    }
}

fn position(rule: &str, convention: Convention, heaps: &[u64]) -> Position {
    Solver::new(rule.parse().unwrap(), convention).position(heaps).unwrap()
}

#[test]
fn the_closed_forms() {
    for convention in CONVENTIONS {
        let [mut wythoff, mut fibonacci, mut squares] =
            ["wythoff", "fibonacci", "take:squares"].map(|rule| Search::new(rule, convention));
        for (a, b) in (0..28).flat_map(|a| (0..28).map(move |b| (a, b))) {
            wythoff.check(&[a, b], 0);
            fibonacci.check(&[a * 3 + b % 3], b / 3);
            squares.check(&[a * 2, b], 0);
        }
        for rule in ["moore:2", "moore:3", "moore:9", "staircase"] {
            let mut search = Search::new(rule, convention);
            (0..5u64.pow(4)).for_each(|digits| {
                search.check(&[1, 5, 25, 125].map(|place| digits / place % 5), 0)
            });
            (0..3u64.pow(6)).step_by(7).for_each(|digits| {
                search.check(&[1, 3, 9, 27, 81, 243].map(|place| digits / place % 3), 0)
            });
        }
    }
}

#[test]
fn misere_kayles_by_its_theorem() {
    let mut search = Search::new("0.77", Convention::Misere);
    let sizes = [0, 1, 2, 4, 5, 9, 12, 17, 20, 25];
    for digits in 0..10_000 {
        let heaps = [1, 10, 100, 1000].map(|place| sizes[digits / place % 10]);
        if heaps.is_sorted() && heaps.iter().sum::<u64>() <= 44 {
            search.check(&heaps, 0);
        }
    }
    (0..45).for_each(|heap| search.check(&[heap], 0));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        failure_persistence: None,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn any_octal_code(
        rule in "(0|0|0|4)\\.[0-7]{0,3}[1-7]|grundy",
        misere: bool,
        positions in prop::collection::vec(prop::collection::vec(0..11u64, 1..4), 6),
    ) {
        let mut search = Search::new(&rule, CONVENTIONS[usize::from(misere)]);
        positions.iter().for_each(|heaps| search.check(heaps, 0));
        search.check(&[22], 0);
    }

    #[test]
    fn a_listed_move_wins_among_the_largest_heaps(
        rule in prop::sample::select(vec!["wythoff", "fibonacci", "moore:2", "staircase", "kayles", "dawson", "0.156"]),
        heaps in prop::collection::vec(any::<u64>(), 4),
        misere: bool,
    ) {
        let count = rule.parse::<parlour_nim::Rule>().unwrap().heap_count().unwrap_or(4);
        let misere = misere && !["staircase", "dawson", "0.156"].contains(&rule);
        let start = position(rule, CONVENTIONS[usize::from(misere)], &heaps[..count]);
        for winning in start.solve(20).unwrap().winning {
            let fits = winning.changes.iter().all(|change| change.leaves[0] <= u64::MAX.into());
            prop_assert!(
                !fits
                    || start.after(&winning.play).unwrap().solve(0).unwrap().outcome
                        == Outcome::Loss
            );
        }
    }

    #[test]
    fn wythoffs_pairs_are_the_multiples_of_the_golden_ratio(n in 1..7_046_029_254_386_353_000u64) {
        let smaller = ((u128::from(n) + (5 * u128::from(n).pow(2)).isqrt()) / 2) as u64;
        let outcome = |heap: u64| {
            position("wythoff", Convention::Normal, &[heap + n, heap]).solve(0).unwrap().outcome
        };
        prop_assert_eq!(
            [smaller - 1, smaller, smaller + 1].map(outcome),
            [Outcome::Win, Outcome::Loss, Outcome::Win]
        );
    }

    #[test]
    fn any_text_is_a_rule_and_a_move_or_is_refused(
        rule in "(take:|moore:|[04]\\.|)[0-9,.-]{0,6}",
        play in "[0-9 +,]{0,9}",
    ) {
        if let Ok(rule) = rule.parse::<parlour_nim::Rule>() {
            prop_assert_eq!(rule.to_string().parse(), Ok(rule.clone()));
            let start = Solver::new(rule, Convention::Normal).position([9, 4]).unwrap();
            if let Ok(next) = start.parse_move(&play).and_then(|play| start.after(&play)) {
                prop_assert!(next.heaps().iter().sum::<u64>() < 13 || next.heaps().len() == 3);
            }
        }
    }
}

#[test]
fn published_answers() {
    let outcomes = |rule, convention, all: &[&[u64]]| {
        all.iter()
            .map(|heaps| position(rule, convention, heaps).solve(0).unwrap().outcome.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(outcomes("grundy", Convention::Normal, &[&[6], &[7], &[8]]), "win loss win");
    assert_eq!(outcomes("staircase", Convention::Normal, &[&[0, 2, 1], &[1, 1, 1, 1]]), "win loss");
    assert_eq!(outcomes("nim", Convention::Misere, &[&[1, 2, 3, 4]]), "win");
}

#[test]
fn a_search_past_its_bound_is_refused_and_play_goes_on_unproven() {
    for (rule, heap) in [("dawson", 100_000), ("staircase", u64::MAX / 2)] {
        let start = position(rule, Convention::Misere, &[heap, heap]);
        assert_eq!(start.solve(1), Err(Error::SearchTooLarge));
    }
    assert_eq!(position("grundy", Convention::Misere, &[u64::MAX]).advise().unwrap().score, None);
}
