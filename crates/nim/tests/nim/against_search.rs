//! The closed forms and tables, held against a plain search of the game tree.

use std::collections::HashMap;

use parlour_game::Game;
use parlour_nim::{Convention, Error, Outcome, Position, Solver};
use proptest::prelude::*;

/// Knows only the rules: the amounts that may be taken, and who wins when none can be.
struct Search {
    amounts: Vec<u64>,
    convention: Convention,
    known: HashMap<Vec<u64>, bool>,
}

impl Search {
    fn new(amounts: impl IntoIterator<Item = u64>, convention: Convention) -> Self {
        Self { amounts: amounts.into_iter().collect(), convention, known: HashMap::new() }
    }

    fn moves(&self, heaps: &[u64]) -> Vec<(String, Vec<u64>)> {
        let mut moves = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            for &amount in self.amounts.iter().filter(|&&amount| amount <= heap) {
                let mut next = heaps.to_vec();
                next[index] -= amount;
                moves.push((format!("{} {amount}", index + 1), next));
            }
        }
        moves
    }

    fn is_won(&mut self, heaps: &[u64]) -> bool {
        if let Some(&won) = self.known.get(heaps) {
            return won;
        }
        let moves = self.moves(heaps);
        let stuck = moves.is_empty() && self.convention == Convention::Misere;
        let won = stuck || moves.iter().any(|(_, next)| !self.is_won(next));
        self.known.insert(heaps.to_vec(), won);
        won
    }

    fn check(&mut self, position: &Position) {
        let heaps = position.heaps();
        let solution = position.solve(usize::MAX).unwrap();
        assert_eq!(solution.outcome == Outcome::Win, self.is_won(heaps), "{position:?}");
        let expected: Vec<_> =
            self.moves(heaps).into_iter().filter(|(_, next)| !self.is_won(next)).collect();
        let found = solution.winning.iter().map(|winning| {
            let next = position.after(&winning.play).unwrap();
            assert_eq!(
                winning.changes[0].leaves,
                [u128::from(next.heaps()[winning.changes[0].heap - 1])]
            );
            (winning.play.to_string(), next.heaps().to_vec())
        });
        assert_eq!(found.collect::<Vec<_>>(), expected, "{position:?}");
    }
}

const CONVENTIONS: [Convention; 2] = [Convention::Normal, Convention::Misere];

fn solver(rule: &str, convention: Convention) -> Solver {
    Solver::new(rule.parse().unwrap(), convention)
}

fn take(amounts: impl IntoIterator<Item = u64>) -> String {
    format!("take:{}", parlour_words::joined(amounts, ","))
}

fn winning(rule: &str, heaps: &[u64]) -> Vec<String> {
    let solution = solver(rule, Convention::Normal).position(heaps).unwrap().solve(3).unwrap();
    solution.winning.iter().map(|winning| winning.play.to_string()).collect()
}

#[test]
fn every_small_nim_position() {
    for convention in CONVENTIONS {
        let (solver, mut search) = (solver("nim", convention), Search::new(1..8, convention));
        for digits in 0..8u64.pow(4) {
            search.check(&solver.position([0, 3, 6, 9].map(|shift| digits >> shift & 7)).unwrap());
        }
    }
}

#[test]
fn every_rule_with_amounts_up_to_seven() {
    for (set, convention) in
        (1..128).flat_map(|set| CONVENTIONS.map(|convention| (set, convention)))
    {
        let amounts = || (1..=7).filter(move |amount| set >> (amount - 1) & 1 == 1);
        let (solver, mut search) =
            (solver(&take(amounts()), convention), Search::new(amounts(), convention));
        for (a, b) in (0..24).flat_map(|a| (0..=a).map(move |b| (a, b))) {
            search.check(&solver.position([a, b, (a + b) % 4]).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        failure_persistence: None,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    })]

    /// These heaps lie past the table, so they are answered from the period.
    #[test]
    fn heaps_past_the_table(
        amounts in prop::collection::btree_set(1..30u64, 1..6),
        unit in 1..4u64,
        misere: bool,
    ) {
        let convention = CONVENTIONS[usize::from(misere)];
        let amounts = || amounts.iter().map(|amount| amount * unit);
        let (solver, mut search) =
            (solver(&take(amounts()), convention), Search::new(amounts(), convention));
        for heap in 0..5000 {
            search.check(&solver.position([heap, 3 * unit]).unwrap());
        }
    }
}

#[test]
fn the_largest_heaps() {
    const MAX: u64 = u64::MAX;
    assert_eq!(winning("nim", &[MAX, 1]), [format!("1 {}", MAX - 1)]);
    assert_eq!(winning("take:1-3", &[MAX]), ["1 3"]);
    assert_eq!(winning("take:1-1000000000000", &[MAX]), [format!("1 {}", MAX % 1_000_000_000_001)]);
    assert_eq!(winning(&format!("take:1-{MAX}"), &[MAX]), [format!("1 {MAX}")]);
    assert_eq!(
        winning(&format!("take:{}-{MAX}", MAX - 1), &[MAX]),
        [format!("1 {}", MAX - 1), format!("1 {MAX}")]
    );
    // The period is 7 with heaps 0 and 2 lost, and MAX leaves 1.
    assert_eq!(winning("take:1,3,4", &[MAX]), ["1 1"]);
    assert_eq!(
        winning("take:1000000000000,3000000000000,4000000000000", &[5_000_000_000_001]),
        ["1 3000000000000"]
    );
}

#[test]
fn a_heap_past_every_period_in_reach_is_refused() {
    let solver = solver("take:1,2000-2100,1000000000000", Convention::Normal);
    assert_eq!(solver.position([101]).unwrap().solve(0).unwrap().outcome, Outcome::Win);
    let Err(Error::HeapTooLarge { largest, .. }) = solver.position([u64::MAX]) else {
        panic!("not refused")
    };
    assert!(solver.position([largest]).is_ok() && solver.position([largest + 1]).is_err());
}

#[test]
fn rules_are_read_in_one_form_or_refused() {
    for (text, read) in
        [("NIM", "nim"), ("take:3, 1,2", "take:1-3"), ("take:4-9,1,5-6,2", "take:1,2,4-9")]
    {
        assert_eq!(text.parse::<parlour_nim::Rule>().unwrap().to_string(), read);
    }
    for (text, cause) in [
        ("take:", "not a whole"),
        ("take:0-3", "at least 1"),
        ("take:3-1", "Write 1-3"),
        ("take:-1", "negative"),
        ("mim", "Use nim"),
    ] {
        let error = text.parse::<parlour_nim::Rule>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
