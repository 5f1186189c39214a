//! The checker, against decks whose faults are known.

use parlour_dobble::{Completion, Deck, Flaw, Report, Request};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

type Cards = Vec<Vec<u32>>;

fn full(per_card: usize) -> Cards {
    let deck = Request::default().per_card(per_card).design().unwrap().into_deck();
    deck.cards()
        .iter()
        .map(|card| card.iter().map(|symbol| symbol.index() as u32).collect())
        .collect()
}

fn shuffled(per_card: usize, seed: u64) -> Cards {
    let (mut cards, mut random) = (full(per_card), ChaCha8Rng::seed_from_u64(seed));
    let mut renamed: Vec<u32> = (0..cards.len() as u32).collect();
    renamed.shuffle(&mut random);
    cards.shuffle(&mut random);
    for card in &mut cards {
        card.iter_mut().for_each(|symbol| *symbol = renamed[*symbol as usize]);
        card.shuffle(&mut random);
    }
    cards
}

fn check(cards: &[Vec<u32>]) -> Report {
    let names: Vec<String> = (0..=cards.iter().flatten().copied().max().unwrap())
        .map(|symbol| symbol.to_string())
        .collect();
    Report::of(cards, &names).unwrap()
}

fn completed(cards: &[Vec<u32>], report: &Report) -> Deck {
    let number = |name: &String| {
        name.strip_prefix("new symbol ")
            .map_or_else(|| name.parse().unwrap(), |new| 100_000 + new.parse::<u32>().unwrap())
    };
    Deck::new(
        cards
            .iter()
            .cloned()
            .chain(report.missing.iter().map(|card| card.iter().map(number).collect()))
            .collect(),
    )
    .unwrap()
}

#[test]
fn arithmetic_mod_a_prime_power_gives_the_known_bad_pairs() {
    for (q, bad) in [(4, 32), (8, 768), (9, 729), (7, 0)] {
        let mut cards: Cards = vec![(0..=q).collect()];
        cards.extend(
            (0..q)
                .map(|row| [0].into_iter().chain((0..q).map(|at| q + 1 + q * row + at)).collect()),
        );
        let line = |slope, start| {
            [slope + 1]
                .into_iter()
                .chain((0..q).map(|at| q + 1 + q * at + (start + slope * at) % q))
                .collect()
        };
        cards.extend((0..q * q).map(|card| line(card / q, card % q)));
        let report = check(&cards);
        assert_eq!((report.faults.len(), report.valid, report.repairs.len()), (bad, bad == 0, 0));
        assert_eq!(report.culprits.iter().map(|culprit| culprit.faults.len()).sum::<usize>(), bad);
        assert_eq!(report.explain(None).to_string().contains("arithmetic mod"), bad > 0);
    }
}

#[test]
fn each_flaw_of_a_single_card_is_named_and_mended() {
    let mut cards = full(8);
    cards[2].pop();
    cards[9][1] = cards[9][0];
    cards[20].push(0);
    cards.push(cards[30].clone());
    let report = check(&cards);
    let flaws: Vec<_> =
        report.card_faults.iter().map(|fault| (fault.card, fault.flaw.clone())).collect();
    let twice = Flaw::SymbolTwice { symbol: "1".into() };
    assert_eq!(
        flaws,
        [
            (3, Flaw::Short { symbols: 7 }),
            (10, twice),
            (21, Flaw::Long { symbols: 9 }),
            (58, Flaw::CardTwice { of: 31 })
        ]
    );
    assert_eq!(report.culprits.len(), 4);
    let repairs: Vec<String> = report.repairs.iter().map(ToString::to_string).collect();
    assert_eq!(repairs, [r#"add "21""#, r#"replace "1" with "9""#, r#"take off "0""#]);
}

#[test]
fn a_deck_that_cannot_be_full_or_is_too_open_says_so() {
    assert_eq!(check(&full(8)).completion, Some(Completion::Full));
    assert_eq!(check(&full(7)).completion, Some(Completion::Impossible));
    let sunflower: Cards = (0..4).map(|card| vec![0, 2 * card + 1, 2 * card + 2]).collect();
    assert_eq!(check(&sunflower).completion, Some(Completion::Impossible));
    let few = check(&shuffled(18, 1)[..12]);
    assert_eq!((few.valid, few.completion, few.missing.len()), (true, Some(Completion::GaveUp), 0));
}

#[test]
fn cards_with_a_symbol_that_was_dropped_get_a_new_one() {
    let cards: Cards = shuffled(8, 3)
        .into_iter()
        .filter(|card| !card.contains(&5) && !card.contains(&9))
        .collect();
    let deck = completed(&cards, &check(&cards));
    assert_eq!((cards.len(), deck.cards().len(), deck.symbols()), (42, 57, 57));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        failure_persistence: None,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn lost_cards_are_found(
        per_card in prop::sample::select(vec![2, 3, 4, 5, 6, 8, 9, 10, 12]),
        share in 0.0..0.5,
        seed: u64,
    ) {
        let cards = shuffled(per_card, seed);
        let kept = &cards
            [..cards.len() - 1 - (cards.len() as f64 * share) as usize * usize::from(per_card > 2)];
        let deck = completed(kept, &check(kept));
        prop_assert_eq!((deck.cards().len(), deck.symbols()), (cards.len(), cards.len()));
    }

    #[test]
    fn slips_are_traced_and_undone(
        slips in prop::collection::btree_map(0..55usize, (0..8usize, 0..70u32), 1..4),
        seed: u64,
    ) {
        let right = &shuffled(8, seed)[..55];
        let mut cards = right.to_vec();
        let mut expected = Vec::new();
        for (card, (place, wrong)) in
            slips.into_iter().filter(|&(card, (place, wrong))| right[card][place] != wrong)
        {
            cards[card][place] = wrong;
            expected.push((
                card + 1,
                Some(wrong.to_string()),
                Some(right[card][place].to_string()),
            ));
        }
        let report = check(&cards);
        let shared = |a: usize, b: usize| {
            (0..70).filter(|symbol| cards[a].contains(symbol) && cards[b].contains(symbol)).count()
        };
        let plainly: Vec<_> = (0..55)
            .flat_map(|a| (a + 1..55).map(move |b| (a, b)))
            .filter(|&(a, b)| shared(a, b) != 1)
            .map(|(a, b)| ([a + 1, b + 1], shared(a, b)))
            .collect();
        prop_assert_eq!(
            report.faults.iter().map(|fault| (fault.cards, fault.shared.len())).collect::<Vec<_>>(),
            plainly
        );
        prop_assert_eq!(
            report
                .repairs
                .into_iter()
                .map(|repair| (repair.card, repair.replace, repair.with))
                .collect::<Vec<_>>(),
            expected
        );
    }
}
