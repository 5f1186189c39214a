//! The state of a match of Abstrac.

use parlour_abstrac::{Card, Deals, Hand, Scoring};
use parlour_game::matches::Turns;
use parlour_words::Message;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct AbstracState {
    /// The cards that are left in the row, with the top card last.
    row: Vec<PlayingCard>,
    hands: [HandView; 2],
    /// The scores of each deal that is over.
    sheet: Vec<[u32; 2]>,
    totals: [u64; 2],
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct HandView {
    cards: Vec<PlayingCard>,
    /// The hand's combinations, each with its points.
    combinations: Vec<(Message, u32)>,
    points: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PlayingCard {
    rank: String,
    #[cfg_attr(feature = "typescript", ts(type = r#""S" | "H" | "D" | "C""#))]
    suit: String,
    /// The place of the card's rank, from 0 for the ace to 5 for the nine.
    column: u8,
    /// Whether the card is in a combination.
    lit: bool,
}

pub(crate) fn scoring(has_reversal: bool) -> Scoring {
    if has_reversal { Scoring::Reversal } else { Scoring::NoReversal }
}

/// The hands of the present deal, by seat.
pub(crate) fn hands(turns: &Turns<Deals>) -> [Hand; 2] {
    // A deal lists the hand of the player to move first.
    let place_of = |seat: usize| usize::from(seat != turns.round().to_move());
    [0, 1].map(|seat| turns.position().hands()[place_of(seat)])
}

pub(crate) fn state(turns: &Turns<Deals>) -> AbstracState {
    let deal = turns.position();
    AbstracState {
        row: deal.remaining().iter().map(|&card| card_view(card, false)).collect(),
        hands: hands(turns).map(hand_view),
        sheet: turns.sheet().to_vec(),
        totals: turns.totals(),
    }
}

pub(crate) fn card_view(card: Card, lit: bool) -> PlayingCard {
    PlayingCard {
        rank: card.rank().to_string(),
        suit: format!("{:#}", card.suit()),
        column: 5 - card.rank() as u8,
        lit,
    }
}

fn hand_view(hand: Hand) -> HandView {
    let combinations = hand.combinations();
    let is_lit =
        |card: Card| combinations.iter().any(|combination| combination.cards().contains(card));
    HandView {
        cards: hand.cards().rev().map(|card| card_view(card, is_lit(card))).collect(),
        combinations: combinations.iter().map(|one| (one.message(), one.points())).collect(),
        points: hand.points(),
    }
}
