//! A match of Abstrac: the deals that are over, and the present one.

use parlour_abstrac::{Card, Deal, Dealer, Goal, Hand, Match, Scoring};
use parlour_game::Seat;
use parlour_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::replay::{Replayed, replay};
use crate::answering::{Result, at_most, refuse};

const MAX_DEALS: usize = 200;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "AbstracStart"))]
pub(super) struct Start {
    fair: bool,
    reversal: bool,
    deals: Option<u32>,
    target: Option<u32>,
    /// The moves of each earlier deal.
    past: Vec<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct AbstracState {
    /// With its top card last.
    row: Vec<PlayingCard>,
    hands: [HandView; 2],
    legal: Vec<String>,
    /// The scores of each deal that is over.
    sheet: Vec<[u32; 2]>,
    totals: [u64; 2],
    match_over: bool,
    leader: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct HandView {
    cards: Vec<PlayingCard>,
    /// Each in English, with its points.
    combinations: Vec<(String, u32)>,
    /// The same, for any language.
    combination_messages: Vec<(Message, u32)>,
    points: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PlayingCard {
    rank: String,
    #[cfg_attr(feature = "typescript", ts(type = r#""S" | "H" | "D" | "C""#))]
    suit: String,
    /// Its place among the ranks, from the ace.
    column: u8,
    /// Whether it is in a combination.
    lit: bool,
}

impl Start {
    /// The present deal, whether player 1 has its first turn, and the state of the table.
    pub(super) fn replay(
        &self,
        seed: u64,
        second: bool,
        moves: &[String],
    ) -> Result<(Replayed<Deal>, bool, AbstracState)> {
        at_most(self.past.len(), MAX_DEALS, "deals")?;
        let scoring = if self.reversal { Scoring::Reversal } else { Scoring::NoReversal };
        let mut sheet = Match::new(
            self.deals.map(Goal::Deals).or(self.target.map(Goal::Target)).unwrap_or_default(),
        )?;
        let dealer = Dealer::new(seed);
        let mut play = |moves: &[String]| {
            let number = sheet.scores().len();
            if sheet.is_over() {
                return refuse(msg!(abstrac_match_over));
            }
            let row = if self.fair {
                dealer.fair_row(number as u32, scoring)
            } else {
                dealer.row(number as u64)
            };
            let second = second != (sheet.non_dealer() == Seat::Second);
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
                return refuse(msg!(abstrac_unfinished_deal));
            }
        }
        let (game, second) = play(moves)?;
        let session = &game.session;
        let deal = session.position();
        let hands = [0, 1]
            .map(|player| deal.hands()[player ^ session.to_move().index() ^ usize::from(second)]);
        let state = AbstracState {
            row: deal.remaining().iter().map(|&card| card_view(card, false)).collect(),
            hands: hands.map(hand_view),
            legal: deal.moves().map(|play| play.to_string()).collect(),
            sheet: sheet.scores().to_vec(),
            totals: sheet.totals(),
            match_over: sheet.is_over(),
            leader: sheet.leader().map(Seat::index),
        };
        Ok((game, second, state))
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
        combinations: combinations.iter().map(|one| (one.to_string(), one.points())).collect(),
        combination_messages: combinations
            .iter()
            .map(|one| (one.message(), one.points()))
            .collect(),
        points: hand.points(),
    }
}
