//! The best line of a deal, and how two hands score.

use parlour_game::figure::{self, Figure};
use parlour_game::parts::{self, Cell, Part, Step, Table};
use parlour_game::{Explanation, Game, Outcome};
use parlour_words::{Value, msg};

use crate::{Card, Deal, Hand, Move, Rank, Scoring, Suit};

pub(crate) fn deal(deal: &Deal) -> Explanation {
    let players = [msg!(abstrac_player_to_move), msg!(abstrac_opponent)].map(Value::from);
    let mut text = Explanation::default();
    let solution = deal.solve();
    let mut end = *deal;
    let mut steps = Vec::new();
    while let Some(play) = end.solve().best() {
        steps.push(Step::new(players[steps.len() % 2].clone(), end.describe(&play)));
        end = end.advanced(play);
    }
    let own = end.hands()[steps.len() % 2];
    if !steps.is_empty() {
        text.add(msg!(abstrac_why_row));
        text.add(Figure::Cards { cards: shown(deal.remaining().iter().copied()), hands: None });
        let options = solution.moves.iter().map(|option| {
            let (outcome, points) = (Outcome::of(option.margin.into()), option.margin.abs());
            match option.play {
                Move::Take(count) => msg!(abstrac_why_taking, count, outcome, points),
                Move::Pass => msg!(abstrac_why_passing, outcome, points),
            }
        });
        let said = [msg!(abstrac_why_options)].into_iter().chain(options);
        text.add_all(said.chain([msg!(abstrac_why_line)]));
        text.add(Part::Play { steps });
        text.add(msg!(abstrac_why_hands));
    }
    text.append(deal.scoring().explain(own, &players));
    text.add(msg!(abstrac_why_result, outcome = solution.outcome, points = solution.margin.abs()));
    text
}

/// Cards as a figure has them.
pub(crate) fn shown(cards: impl Iterator<Item = Card>) -> Vec<figure::Card> {
    let shown =
        |card: Card| figure::Card { rank: card.rank().to_string(), suit: card.suit().to_string() };
    cards.map(shown).collect()
}

impl Scoring {
    /// How `hand` and the rest of the pack score, under these two names.
    pub fn explain(self, hand: Hand, names: &[Value; 2]) -> Explanation {
        let mut text = Explanation::default();
        text.add(Hand::side_by_side([hand, hand.complement()], names));
        text.append(self.explain_sums(hand, names));
        text
    }

    /// Just the sums behind the two scores, and the reversal if there is one.
    pub fn explain_sums(self, hand: Hand, names: &[Value; 2]) -> Explanation {
        let tallies = self.tally(hand);
        let mut text = Explanation::default();
        text.add(Table::of([0, 1].map(|player| {
            let (points, cards) = (tallies[player].points, tallies[1 - player].cards);
            let product = msg!(abstrac_product, points, cards, product = points * cards);
            vec![Cell::label(names[player].clone()), Cell::label(product)]
        })));
        if self.reverses(tallies[0].points, tallies[1].points) {
            text.add(msg!(
                abstrac_why_reversed,
                first = names[0].clone(),
                first_score = tallies[0].score,
                second = names[1].clone(),
                second_score = tallies[1].score,
            ));
        }
        text
    }
}

impl Hand {
    /// Two hands under their names, laid out by suit and rank, with their combinations and points.
    pub fn side_by_side(hands: [Self; 2], names: &[Value; 2]) -> Part {
        let shown = hands.iter().zip(names).map(|(hand, name)| hand.shown(name.clone()));
        Part::Hands { hands: shown.collect() }
    }

    fn shown(self, name: Value) -> parts::Hand {
        let ranks_of = |suit: Suit| {
            let held =
                |rank: &Rank| self.contains(Card::new(*rank, suit)).then(|| rank.to_string());
            (suit.to_string(), Rank::ALL.iter().rev().map(held).collect())
        };
        let combinations = self.combinations().into_iter();
        let mut points = Table::of(
            combinations.map(|one| vec![Cell::label(one.message()), Cell::figure(one.points())]),
        );
        points.foot = vec![Cell::label(msg!(abstrac_label_points)), Cell::figure(self.points())];
        let title = msg!(abstrac_hand_title, name, cards = self.len());
        parts::Hand::new(title, Suit::ALL.map(ranks_of).into(), points)
    }
}
