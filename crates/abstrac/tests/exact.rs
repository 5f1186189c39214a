//! Scoring and search, held against plain versions and known margins.

use parlour_abstrac::{Card, Deal, Dealer, Deals, Goal, Hand, Move, Rank, Row, Scoring, Suit};
use parlour_game::BySeat;
use parlour_game::matches::{ScoreSheet, Series};
use parlour_game::{Game, Seat};

const SCORINGS: [Scoring; 2] = [Scoring::Reversal, Scoring::NoReversal];

#[test]
fn known_margins() {
    let lines: Vec<_> = include_str!("data/margins.tsv").lines().skip(1).collect();
    assert_eq!(lines.len(), 300);
    for line in lines {
        let (row, expected) = line.split_once('\t').unwrap();
        let moves =
            SCORINGS.map(|scoring| Deal::new(row.parse().unwrap(), scoring).solve().moves).concat();
        let margins: Vec<_> = moves.iter().map(|option| option.margin.to_string()).collect();
        assert_eq!(margins.join("\t"), expected, "{row}");
    }
}

fn minimax(deal: &Deal) -> i32 {
    let best = deal.moves().map(|play| -minimax(&deal.after(&play).unwrap())).max();
    best.unwrap_or_else(|| {
        deal.tally().map(|[own, other]| own.score as i32 - other.score as i32).unwrap()
    })
}

#[test]
fn every_move_agrees_with_the_whole_game_tree() {
    for number in 0..200 {
        let mut deal = Deal::new(Dealer::new(1).row(number), SCORINGS[number as usize % 2]);
        for turn in 0.. {
            if deal.remaining().len() <= 16 {
                let solution = deal.solve();
                assert_eq!(solution.margin, minimax(&deal));
                for option in solution.moves {
                    assert_eq!(option.margin, -minimax(&deal.after(&option.play).unwrap()));
                }
            }
            let moves: Vec<_> = deal.moves().collect();
            let Some(play) = moves.iter().cycle().nth((number as usize >> turn) % 3) else { break };
            deal = deal.after(play).unwrap();
        }
    }
}

#[test]
fn the_non_dealer_passes_just_where_starting_loses() {
    let mut passes = 0;
    for number in 0..400 {
        let row = Dealer::new(2).row(number);
        let starting = Deal::new(row, Scoring::Reversal).solve().margin;
        let deal = Deal::with_choice(row, Scoring::Reversal);
        let advice = deal.advise().unwrap();
        assert_eq!(
            (advice.play == Move::Pass, advice.score),
            (starting < 0, Some(starting.abs().into()))
        );
        assert!(deal.after(&advice.play).unwrap().after(&Move::Pass).is_err());
        passes += usize::from(advice.play == Move::Pass);
    }
    assert!(passes > 0);
}

#[test]
fn points_are_those_of_the_combinations() {
    let pack: Vec<Card> =
        Suit::ALL.iter().flat_map(|&suit| Rank::ALL.map(|rank| Card::new(rank, suit))).collect();
    for bits in (0..1u32 << 24).step_by(97) {
        let hand: Hand = (0..24).filter(|bit| bits >> bit & 1 == 1).map(|bit| pack[bit]).collect();
        assert_eq!(
            hand.points(),
            hand.combinations().iter().map(|found| found.points()).sum::<u32>()
        );
    }
    for (cards, points) in [
        ("AS AH AD", 2),
        ("9S 9H 9D 9C", 8),
        ("KS AS 9S", 0),
        ("9S TS JS KS AS", 3),
        ("9H TH JH QH", 4),
        ("TC JC QC KC AC", 6),
        ("9D TD JD QD KD AD", 12),
    ] {
        assert_eq!(cards.parse::<Hand>().unwrap().points(), points, "{cards}");
    }
}

#[test]
fn a_hand_with_no_combination_takes_the_other_score() {
    let hand: Hand = "AS 9H".parse().unwrap();
    let theirs = hand.complement().points() * 2;
    assert_eq!(Scoring::Reversal.tally(hand).map(|tally| tally.score), [theirs, 0]);
    assert_eq!(Scoring::NoReversal.tally(hand).map(|tally| tally.score), [0, theirs]);
}

#[test]
fn cards_are_read_in_every_spelling() {
    let expected: Hand = "10S 10H 10D 10C QH".parse().unwrap();
    assert_eq!("t♠, dh DD\t10♣\u{fe0f} q♡".parse(), Ok(expected));
    let row = Dealer::new(3).row(0);
    assert_eq!(row.to_string().parse::<Row>(), Ok(row));
}

#[test]
fn a_seed_always_deals_the_same_row() {
    assert_eq!(
        Dealer::new(7).row(1).to_string(),
        "QH QD 10H 10S 10C KD QS 9D 9H KC JC JS 10D JD AH AD JH QC AC KS KH AS 9S 9C"
    );
}

#[test]
fn a_match_to_a_target_plays_on_through_a_tie() {
    let deals = Deals::new(Goal::Target(500), Scoring::Reversal, 1).unwrap();
    let mut sheet = ScoreSheet::default();
    for (scores, non_dealer) in
        [([499, 0], Seat::First), ([11, 510], Seat::Second), ([10, 20], Seat::First)]
    {
        assert_eq!((deals.is_over(&sheet), deals.start(&sheet).1), (false, non_dealer));
        sheet.rounds.push(BySeat(scores));
    }
    assert_eq!(
        (deals.is_over(&sheet), sheet.leader(), sheet.totals().0),
        (true, Some(Seat::Second), [520, 530])
    );
}

#[test]
fn a_match_of_deals_is_even_and_may_be_drawn() {
    assert!(Goal::Deals(0).checked().is_err() && Goal::Deals(3).checked().is_err());
    let mut sheet = ScoreSheet::default();
    sheet.rounds.push(BySeat([900, 0]));
    assert!(!Goal::Deals(2).is_reached(&sheet));
    sheet.rounds.push(BySeat([0, 900]));
    assert_eq!((Goal::Deals(2).is_reached(&sheet), sheet.leader()), (true, None));
}

#[test]
fn a_fair_row_is_worth_little_to_the_starter() {
    for (number, scoring) in (0..20).zip(SCORINGS.into_iter().cycle()) {
        assert!(
            Deal::new(Dealer::new(3).fair_row(number, scoring), scoring).solve().margin.abs() <= 5
        );
    }
}
