//! The row and the hands as the page draws them.

use parlour_game::matches::Turns;
use parlour_game::parts::Part;
use parlour_game::{BySeat, Seat};
use parlour_words::{Message, Value};
use serde::Serialize;

use crate::{Card, Deals, Hand};

/// The row and the hands as the page draws them.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AbstracBoard {
    state: AbstracState,
    /// The row as it was dealt.
    dealt: Vec<PlayingCard>,
    /// Once a deal is over, how its scores come about.
    sums: Vec<Part>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct AbstracState {
    /// The cards that are left in the row, with the top card last.
    row: Vec<PlayingCard>,
    hands: BySeat<HandView>,
    /// The scores of each deal that is over.
    sheet: Vec<BySeat<u32>>,
    totals: BySeat<u64>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct HandView {
    cards: Vec<PlayingCard>,
    /// The hand's combinations, each with its points.
    combinations: Vec<(Message, u32)>,
    points: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PlayingCard {
    rank: String,
    #[cfg_attr(feature = "typescript", ts(type = r#""S" | "H" | "D" | "C""#))]
    suit: String,
    /// The place of the card's rank, from 0 for the ace to 5 for the nine.
    column: u8,
    /// Whether the card is in a combination.
    lit: bool,
}

impl AbstracBoard {
    pub(super) fn of(turns: &Turns<Deals>, names: &BySeat<Value>) -> Self {
        let deal = turns.position();
        let hands = BySeat::starting_at(turns.round().to_move(), deal.hands());
        let unlit = |cards: &[Card]| cards.iter().map(|&card| card_view(card, false)).collect();
        let mut sums = Vec::new();
        if deal.remaining().is_empty() {
            sums = deal.scoring().explain_sums(hands[Seat::First], &names.0).parts().to_vec();
        }
        let state = AbstracState {
            row: unlit(deal.remaining()),
            hands: hands.map(hand_view),
            sheet: turns.sheet().rounds.clone(),
            totals: turns.sheet().totals(),
        };
        Self { state, dealt: unlit(deal.row().cards()), sums }
    }
}

fn card_view(card: Card, lit: bool) -> PlayingCard {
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
