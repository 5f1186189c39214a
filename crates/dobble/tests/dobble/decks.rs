//! Every kind of deck, checked pair by pair in the plainest way.

use parlour_dobble::{Deck, Error, MAX_PER_CARD, Request, Size};

fn deck(request: Request) -> Deck {
    request.design().unwrap().into_deck()
}

fn numbers(deck: &Deck) -> Vec<Vec<usize>> {
    deck.cards().iter().map(|card| card.iter().map(|symbol| symbol.number()).collect()).collect()
}

fn per_card(k: usize) -> Request {
    Request::default().per_card(k)
}

/// Compares every `stride`th card with all the others.
fn check_pairs(deck: &Deck, stride: usize) {
    let cards = numbers(deck);
    for (index, card) in cards.iter().enumerate().step_by(stride) {
        let mut held = vec![false; deck.symbols() + 1];
        card.iter().for_each(|&symbol| held[symbol] = true);
        for (other, symbols) in cards.iter().enumerate() {
            let shared = symbols.iter().filter(|&&symbol| held[symbol]).count();
            assert_eq!(
                shared,
                if other == index { deck.per_card() } else { 1 },
                "cards {index} and {other}"
            );
        }
    }
}

#[test]
fn every_prime_power_up_to_128_gives_a_full_deck() {
    let primes = (2..=128usize).filter(|&n| (2..n).all(|d| n % d != 0));
    let orders: Vec<_> =
        primes.flat_map(|p| (1..8).map(move |n| p.pow(n))).filter(|&q| q <= 128).collect();
    assert_eq!(orders.len(), 44);
    for q in orders {
        // The deck has passed its own check of every pair, which `new_refuses_just_the_broken_decks` tests.
        let deck = deck(per_card(q + 1));
        assert_eq!([deck.cards().len(), deck.symbols()], [q * q + q + 1; 2]);
        check_pairs(&deck, if q <= 32 { 1 } else { 997 });
    }
}

#[test]
fn prime_orders_follow_the_formula() {
    for q in [2, 3, 5, 7, 11, 13] {
        let k = q + 1;
        let symbol = |x: usize, y: usize| match (x, y, x.div_ceil(q)) {
            (0, ..) => y,
            (_, 1, m) => m,
            _ if x < k => k + 1 + q * (x - 1) + (y - 2),
            (.., m) => k + 1 + q * (y - 2) + (x - 1 + (m - 2) * (y - 2)) % q,
        };
        let expected: Vec<Vec<_>> =
            (0..=k * k - k).map(|x| (1..=k).map(|y| symbol(x, y)).collect()).collect();
        assert_eq!(numbers(&deck(per_card(k))), expected);
    }
    assert_eq!(numbers(&deck(Request::default()))[56], [8, 15, 21, 27, 33, 39, 45, 51]);
}

#[test]
fn new_refuses_just_the_broken_decks() {
    let good: Vec<Vec<u32>> = numbers(&deck(per_card(4)))
        .iter()
        .map(|card| card.iter().map(|&n| n as u32).collect())
        .collect();
    for (card, place, symbol) in
        (0..13).flat_map(|c| (0..4).flat_map(move |p| (1..=14).map(move |s| (c, p, s))))
    {
        let mut cards = good.clone();
        cards[card][place] = symbol;
        assert_eq!(Deck::new(cards).is_ok(), good[card][place] == symbol);
    }
    assert!(matches!(
        Deck::new(vec![vec![1, 2], vec![1, 3, 4]]),
        Err(Error::BadCard { card: 2, .. })
    ));
    assert_eq!(
        Deck::new(vec![vec![9, u32::MAX], vec![9, 4]]).map(|deck| numbers(&deck)),
        Ok(vec![vec![2, 3], vec![2, 1]])
    );
}

#[test]
fn each_count_of_symbols_gets_the_known_size() {
    let known = [
        (3, 3, 2),
        (6, 4, 3),
        (7, 7, 3),
        (12, 9, 4),
        (13, 13, 4),
        (20, 16, 5),
        (21, 21, 5),
        (30, 25, 6),
        (31, 31, 6),
        (54, 36, 8),
        (55, 42, 8),
        (56, 49, 8),
        (57, 57, 8),
        (72, 64, 9),
        (73, 73, 9),
        (90, 81, 10),
        (91, 91, 10),
        (130, 100, 12),
        (131, 110, 12),
        (132, 121, 12),
        (133, 133, 12),
    ];
    for symbols in 3..=400 {
        let design = Request::default().symbols(symbols).design().unwrap();
        let size = design.size();
        assert_eq!(Size::best_for(symbols), Some(size), "{symbols} symbols");
        check_pairs(design.deck(), 7);
        assert!(design.deck().uses().iter().all(|&uses| uses < size.cards));
        if symbols <= 133 {
            assert_eq!(
                known.iter().rfind(|row| row.0 <= symbols),
                Some(&(size.symbols, size.cards, size.per_card))
            );
        }
    }
    assert!(matches!(
        Request::default().symbols(2).design(),
        Err(Error::TooFewSymbols { needed: 3, .. })
    ));
}

#[test]
fn every_number_on_a_card_gives_a_deck() {
    for k in 2..=24 {
        check_pairs(&deck(per_card(k)), 1);
    }
    for (k, cards, symbols) in [(7, 31, 62), (11, 91, 182)] {
        let design = per_card(k).design().unwrap();
        assert_eq!((design.size().cards, design.size().symbols), (cards, symbols));
        assert_eq!(design.deck().never_matching().len(), cards);
        let reason = design.shortfall().unwrap().to_string();
        assert!(
            reason.contains("No full deck")
                && reason.contains(&format!("{} to {symbols}", cards + 1)),
            "{reason}"
        );
    }
    for k in [0, 1, MAX_PER_CARD + 1] {
        assert_eq!(per_card(k).design().unwrap_err(), Error::PerCard(k));
    }
}

#[test]
fn more_symbols_never_give_fewer_cards() {
    for k in 2..=12 {
        let mut most = 3;
        for symbols in 3 * k - 3..=2 * k * k {
            let deck = deck(per_card(k).symbols(symbols));
            check_pairs(&deck, 5);
            assert!(
                deck.symbols() <= symbols && deck.cards().len() >= most,
                "{k} on a card, {symbols} symbols"
            );
            most = deck.cards().len();
        }
    }
}

/// From the rarest of the full deck's symbols to the commonest.
fn spread(deck: &Deck, all_symbols: usize) -> usize {
    let uses = deck.uses();
    uses.iter().max().unwrap()
        - if uses.len() < all_symbols { 0 } else { *uses.iter().min().unwrap() }
}

#[test]
fn fewer_cards_are_as_even_as_any_choice() {
    for k in [3, 4, 5] {
        let full = deck(per_card(k));
        let count = full.cards().len();
        let bearers: Vec<u32> = (1..=count)
            .map(|symbol| {
                numbers(&full)
                    .iter()
                    .rev()
                    .fold(0, |bits, card| bits * 2 + u32::from(card.contains(&symbol)))
            })
            .collect();
        let mut least = vec![usize::MAX; count + 1];
        for choice in 0..1u32 << count {
            let uses = || bearers.iter().map(|cards| (cards & choice).count_ones() as usize);
            let slot = &mut least[choice.count_ones() as usize];
            *slot = (uses().max().unwrap() - uses().min().unwrap()).min(*slot);
        }
        for (cards, &least) in least.iter().enumerate().skip(2) {
            assert_eq!(
                spread(&deck(per_card(k).cards(cards)), count),
                least,
                "{cards} cards of {k}"
            );
        }
    }
}

#[test]
fn any_number_of_cards_can_be_kept() {
    for cards in 2..=57 {
        let deck = deck(Request::default().cards(cards));
        assert_eq!(deck.cards().len(), cards);
        check_pairs(&deck, 1);
        assert!(spread(&deck, 57) <= 4, "{cards} cards");
    }
    assert!(matches!(
        Request::default().cards(58).design(),
        Err(Error::TooManyCards { most: 57, .. })
    ));
    assert!(matches!(Request::default().cards(1).design(), Err(Error::TooFewCards(1))));
}

#[test]
fn the_explanation_draws_two_cards_through_the_grid() {
    let text = per_card(4).design().unwrap().explain().to_string();
    for part in [
        "  5   *6*   7\n  8   (9) [10]\n[11] (12)  13",
        "card 9: 3 6 10 11",
        "no more than 13 cards",
    ] {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
