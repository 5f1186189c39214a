//! The five games, played to their ends.

use parlour_dobble::games::{Call, Game, PAUSE, Pace, Pick, Variant, Verdict};
use parlour_dobble::{Deck, Request};
use parlour_game::matches::Action;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const VARIANTS: [Variant; 5] =
    [Variant::Well, Variant::Tower, Variant::Gift, Variant::Potato, Variant::Catch];

fn deck() -> Deck {
    Request::default().design().unwrap().into_deck()
}

fn right_symbol(game: &Game, player: usize) -> Option<usize> {
    let [a, b] = game.piles().chances(player).last()?.cards;
    Some(game.deck().shared(a, b)?.index())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        failure_persistence: None,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn no_card_is_lost_and_the_right_player_wins(
        variant in prop::sample::select(&VARIANTS[..]),
        players in prop::collection::vec(prop::option::weighted(0.3, Just(Pace::Medium)), 2..=8),
        seed: u64,
    ) {
        let mut game = Game::new(deck(), variant, &players, seed).unwrap();
        let mut replay = game.clone();
        let (mut random, mut now) = (ChaCha8Rng::seed_from_u64(seed), 0);
        while game.winners().is_empty() {
            now += random.random_range(0..900);
            let player = random.random_range(0..players.len());
            let symbol = right_symbol(&game, player)
                .filter(|_| random.random())
                .unwrap_or(random.random_range(0..57));
            game.advance(now);
            if players[player].is_none() {
                game.call(Call::new(now, player, symbol));
            }
            let piles = game.piles();
            let held = piles
                .hands
                .iter()
                .chain(&piles.kept)
                .chain([&piles.middle, &piles.stock])
                .flatten();
            let mut cards: Vec<usize> = held.chain(piles.outer.iter().flatten()).copied().collect();
            cards.sort_unstable();
            prop_assert_eq!(cards, (0..57).collect::<Vec<_>>());
        }

        let seats = 0..players.len();
        let matches = |player| {
            game.log()
                .iter()
                .filter(|(call, verdict)| call.player == player && *verdict == Verdict::Right)
                .count()
        };
        let counts: Vec<usize> = seats.clone().map(|player| game.piles().count(player)).collect();
        for player in seats.clone() {
            let dealt = 56 / players.len();
            let wins = match variant {
                Variant::Well => {
                    prop_assert_eq!(counts[player], dealt - matches(player));
                    matches(player) == dealt
                }
                Variant::Tower | Variant::Catch => {
                    prop_assert_eq!(counts[player], matches(player) + usize::from(variant == Variant::Tower));
                    seats.clone().all(|other| matches(other) <= matches(player))
                }
                // Here cards change hands, so only their total is known. It is checked below.
                _ => counts.iter().all(|&other| other >= counts[player]),
            };
            prop_assert_eq!(game.winners().contains(&player), wins);
        }
        let in_hands =
            [None, Some(57), Some(57), Some(5 * players.len()), Some(56)][variant as usize];
        prop_assert!(in_hands.is_none_or(|total| total == counts.iter().sum::<usize>()));

        for &(call, _) in game.log().iter().filter(|(call, _)| players[call.player].is_none()) {
            replay.call(call);
        }
        replay.advance(now);
        prop_assert_eq!((replay.log(), replay.piles()), (game.log(), game.piles()));
    }
}

#[test]
fn a_wrong_call_costs_a_pause_but_one_just_too_late_does_not() {
    let mut game = Game::new(deck(), Variant::Well, &[None, None], 1).unwrap();
    let [first, second] = [0, 1].map(|player| right_symbol(&game, player).unwrap());
    assert_eq!(game.call(Call::new(1000, 0, first)), Verdict::Right);
    assert_eq!(game.call(Call::new(1200, 1, second)), Verdict::TooLate);
    assert_eq!(game.call(Call::new(3000, 1, second)), Verdict::Wrong);
    let right = right_symbol(&game, 1).unwrap();
    assert_eq!(game.call(Call::new(2999 + PAUSE, 1, right)), Verdict::Ignored);
    assert_eq!(game.call(Call::new(3000 + PAUSE, 1, right)), Verdict::Right);
    assert!(Game::new(deck(), Variant::Well, &[None; 9], 1).is_err());
    assert!(Game::with_rounds(deck(), Variant::Potato, &[None; 8], 8, 1).is_err());
}

#[test]
fn each_pace_beats_the_one_below_in_every_game() {
    let paces = [Pace::Child, Pace::Easy, Pace::Medium, Pace::Hard, Pace::Champion];
    for (variant, pair) in
        VARIANTS.into_iter().flat_map(|variant| paces.windows(2).map(move |pair| (variant, pair)))
    {
        let faster_wins = |seed: &u64| {
            let mut game =
                Game::new(deck(), variant, &[Some(pair[0]), Some(pair[1])], *seed).unwrap();
            game.advance(u64::MAX);
            game.winners() == [1]
        };
        assert!((0..40).filter(faster_wins).count() >= 30, "{variant:?} {pair:?}");
    }
}

/// The call of a player who is looking at the present cards, on either card of their last chance.
fn right_call(game: &Game, player: usize, side: usize) -> Call {
    let mut call = Call::new(0, player, right_symbol(game, player).unwrap());
    call.card = Some(game.piles().chances(player).last().unwrap().cards[side]);
    call.seen = Some(game.matches_found());
    call
}

fn at(time: u64, mut call: Call) -> Call {
    call.at = time;
    call
}

#[test]
fn a_call_belongs_to_the_cards_that_its_player_saw() {
    for (variant, seed, side) in VARIANTS
        .into_iter()
        .flat_map(|variant| (0..40).map(move |seed| (variant, seed, seed as usize % 2)))
    {
        let mut game = Game::new(deck(), variant, &[None, None], seed).unwrap();
        let [first, second] = [0, 1].map(|player| right_call(&game, player, side));
        assert_eq!(game.call(at(5000, first)), Verdict::Right);
        let piles = game.piles().clone();
        assert_eq!(game.call(at(5200, first)), Verdict::Ignored, "a double tap in {variant:?}");
        assert_eq!(game.call(at(5900, second)), Verdict::TooLate, "{variant:?}");
        assert_eq!((game.piles(), game.paused_until(0), game.paused_until(1)), (&piles, 0, 0));
    }
}

#[test]
fn a_late_call_counts_if_its_two_cards_are_still_there() {
    let mut game = Game::new(deck(), Variant::Catch, &[None, None], 1).unwrap();
    let late = right_call(&game, 1, 1);
    let [middle, outer] = game.piles().chances(0)[0].cards;
    let mut first = Call::new(1000, 0, game.deck().shared(middle, outer).unwrap().index());
    first.card = Some(outer);
    assert_eq!([game.call(first), game.call(at(1300, late))], [Verdict::Right; 2]);
}

#[test]
fn the_computer_waits_while_the_match_is_paused() {
    let game = Game::new(deck(), Variant::Well, &[None, Some(Pace::Champion)], 1).unwrap();
    let mut played = game.into_match();
    played.apply(0, Action::Pause, 100).unwrap();
    assert!(played.apply(0, Action::Play(Pick::new(0)), 50_000).is_err());
    played.apply(0, Action::Resume, 60_000).unwrap();
    played.advance(60_100);
    assert_eq!((played.view(0).time, played.view(0).table.seen), (200, 0));
    assert!(played.apply(1, Action::Play(Pick::new(0)), 60_100).is_err());
    assert!(played.apply(0, Action::Undo, 60_100).is_err());
    played.advance(600_000);
    assert_eq!(played.view(0).winners, Some(vec![1]));
}

#[test]
fn alone_every_match_is_between_unlike_faces_and_trouble_is_named() {
    let deck = deck();
    let faces: Vec<Vec<usize>> = (0..57).map(|card| vec![card % 2; 8]).collect();
    let mut game = Game::alone(deck.clone(), &faces, 3).unwrap();
    let (mut now, mut symbols) = (0, Vec::new());
    while let Some(symbol) = right_symbol(&game, 0) {
        let [first, second] = game.piles().chances(0)[0].cards;
        let bearers =
            (0..57).filter(|&card| deck.cards()[card].iter().any(|one| one.index() == symbol));
        let has_one_face = bearers.into_iter().all(|card| card % 2 == first % 2);
        assert!(has_one_face || first % 2 != second % 2);
        now += if symbols.len() == 4 { 9000 } else { 1000 };
        if symbols.len() == 7 {
            let wrong = (0..57).find(|&other| other != symbol).unwrap();
            assert_eq!(game.call(Call::new(now, 0, wrong)), Verdict::Wrong);
            now += PAUSE;
        }
        assert_eq!(game.call(Call::new(now, 0, symbol)), Verdict::Right);
        assert!(!symbols.contains(&symbol));
        symbols.push(symbol);
    }
    let trouble = game.trouble(0).into_iter().map(|one| (one.symbol, one.time, one.wrong_calls));
    assert_eq!(Vec::from_iter(trouble), [(symbols[4], 9000, 0), (symbols[7], 3000, 1)]);
    assert_eq!((symbols.len(), game.winners()), (15, vec![0]));
}
