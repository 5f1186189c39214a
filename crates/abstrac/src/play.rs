//! A deal as a [`Game`].

use parlour_game::figure::Figure;
use parlour_game::{Advice, BySeat, Explanation, Game, IllegalMove, Level, Pictured, Score, Seat};
use parlour_words::{Message, Value, any_of, joined, msg};

use crate::{Deal, Hand, Move, explain};

impl Game for Deal {
    type Move = Move;

    const COUNTS_POINTS: bool = true;

    fn parse_move(&self, text: &str) -> Result<Move, IllegalMove> {
        text.parse()
    }

    fn after(&self, &play: &Move) -> Result<Self, IllegalMove> {
        self.check(play).map(|()| self.advanced(play))
    }

    fn final_score(&self) -> Option<Score> {
        self.remaining().is_empty().then(|| self.scoring().margin(self.hands()[0]).into())
    }

    fn advise(&self) -> Option<Advice<Move>> {
        let solution = self.solve();
        solution.best().map(|play| Advice::proven(play, solution.margin.into()))
    }

    /// People who cannot see to the end prefer to start, so they do not think of passing.
    fn natural_moves(&self) -> Vec<Move> {
        self.moves().filter(|&play| play != Move::Pass).collect()
    }

    fn all_moves(&self) -> Option<Vec<Move>> {
        Some(self.moves().collect())
    }

    /// A guess at the margin. It counts the combinations in hand, a little for those still open, and
    /// half the row to each player.
    fn impression(&self) -> Score {
        let [own, other] = self.hands();
        let worth = |hand: Hand, against: Hand| {
            let quarter_points = 3 * hand.points() + against.complement().points();
            let half_cards = 24 + against.len() - hand.len();
            (quarter_points * half_cards) as Score
        };
        (worth(own, other) - worth(other, own)) / 8
    }

    fn plain_to(&self) -> Level {
        match self.remaining().len() {
            0..=4 => Level::Easy,
            5..=7 => Level::Medium,
            8..=10 => Level::Hard,
            _ => Level::Perfect,
        }
    }

    fn describe(&self, &play: &Move) -> Message {
        match play {
            Move::Take(count) => {
                msg!(abstrac_move_take, count, cards = joined(self.cards_taken_by(play), " "))
            }
            Move::Pass => msg!(abstrac_move_pass),
        }
    }

    fn explain(&self) -> Explanation {
        explain::deal(self)
    }
}

impl Pictured for Deal {
    fn figure(&self) -> Figure {
        Figure::Cards {
            cards: explain::shown(self.remaining().iter().copied()),
            hands: Some(self.hands().map(|hand| explain::shown(hand.cards()))),
        }
    }

    /// Each player keeps their side of the table, whoever is to move.
    fn below_figure(&self, to_move: Seat, names: &BySeat<Value>) -> Explanation {
        let hands = BySeat::starting_at(to_move, self.hands());
        if self.remaining().is_empty() {
            return self.scoring().explain(hands[Seat::First], &names.0);
        }
        let mut text = Explanation::default();
        if hands.0.iter().any(|hand| !hand.is_empty()) {
            text.add(Hand::side_by_side(hands.0, &names.0));
        }
        text
    }

    fn move_format(&self) -> Message {
        Message::plain(any_of(self.moves().map(|play| play.to_string())))
    }
}
