//! A match of Abstrac: the deals that are over, and the present one.

use parlour_abstrac::{Card, Deal, Dealer, Goal, Hand, Match, Scoring};
use parlour_game::Seat;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Replayed, Turn, replay};
use crate::{Result, at_most, refuse};

const MAX_DEALS: usize = 200;

#[derive(Deserialize)]
pub(super) struct Start {
    fair: bool,
    reversal: bool,
    deals: Option<u32>,
    target: Option<u32>,
    /// The moves of each earlier deal.
    past: Vec<Vec<String>>,
}

impl Start {
    /// The present deal, whether player 1 has its first turn, and the state of the table.
    pub(super) fn replay(&self, turn: &Turn) -> Result<(Replayed<Deal>, bool, Value)> {
        at_most(self.past.len(), MAX_DEALS, "deals in a match")?;
        let scoring = if self.reversal { Scoring::Reversal } else { Scoring::NoReversal };
        let mut sheet = Match::new(
            self.deals.map(Goal::Deals).or(self.target.map(Goal::Target)).unwrap_or_default(),
        )?;
        let dealer = Dealer::new(turn.seed);
        let mut play = |moves: &[String]| {
            let number = sheet.scores().len();
            if sheet.is_over() {
                return refuse("the match is over");
            }
            let row = if self.fair {
                dealer.fair_row(number as u32, scoring)
            } else {
                dealer.row(number as u64)
            };
            let second = turn.second != (sheet.non_dealer() == Seat::Second);
            let game = replay(Deal::with_choice(row, scoring), moves)?;
            let session = &game.session;
            let own = session.position().hands()[session.to_move().index() ^ usize::from(second)];
            if session.is_over() {
                sheet.record(scoring.tally(own).map(|tally| tally.score));
            }
            Ok((game, second))
        };
        for moves in &self.past {
            if !play(moves)?.0.session.is_over() {
                return refuse("an earlier deal was not played to its end");
            }
        }
        let (game, second) = play(&turn.moves)?;
        let session = &game.session;
        let deal = session.position();
        let hands = [0, 1]
            .map(|player| deal.hands()[player ^ session.to_move().index() ^ usize::from(second)]);
        let state = json!({
            "row": deal.remaining().iter().map(|&card| card_view(card, false)).collect::<Vec<_>>(),
            "hands": hands.map(hand_view),
            "legal": deal.moves().collect::<Vec<_>>(),
            "sheet": sheet.scores(),
            "totals": sheet.totals(),
            "match_over": sheet.is_over(),
            "leader": sheet.leader().map(Seat::index),
        });
        Ok((game, second, state))
    }
}

fn card_view(card: Card, lit: bool) -> Value {
    json!({ "rank": card.rank().to_string(), "suit": format!("{:#}", card.suit()), "column": 5 - card.rank() as u8, "lit": lit })
}

fn hand_view(hand: Hand) -> Value {
    let combinations = hand.combinations();
    let is_lit =
        |card: Card| combinations.iter().any(|combination| combination.cards().contains(card));
    json!({
        "cards": hand.cards().rev().map(|card| card_view(card, is_lit(card))).collect::<Vec<_>>(),
        "combinations": combinations.iter().map(|combination| json!([combination.to_string(), combination.points()])).collect::<Vec<_>>(),
        "points": hand.points(),
    })
}
