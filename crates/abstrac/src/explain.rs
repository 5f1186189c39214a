//! The best line of a deal, and how two hands score.

use parlour_game::words::{counted, joined, listed};
use parlour_game::{Explanation, Game, Score};

use crate::{Deal, Hand, Move, Scoring};

const PLAYERS: [&str; 2] = ["Player to move", "Opponent"];
const COLUMN: usize = 32;

pub(crate) fn deal(deal: &Deal) -> Explanation {
    let mut text = Explanation::default();
    let solution = deal.solve();
    let mut end = *deal;
    let mut line = Vec::new();
    while let Some(play) = end.solve().best() {
        line.push(format!(
            "{:>2}. {:14}  {}",
            line.len() + 1,
            PLAYERS[line.len() % 2],
            end.describe(&play)
        ));
        end = end.advanced(play);
    }
    let own = end.hands()[line.len() % 2];
    if !line.is_empty() {
        text.say("The row, with its top card last:");
        text.draw([joined(deal.remaining(), " ")]);
        let options = solution.moves.iter().map(|option| match option.play {
            Move::Take(count) => format!("taking {count} {}", verdict(option.margin)),
            Move::Pass => format!("passing {}", verdict(option.margin)),
        });
        text.say(format!(
            "With perfect play afterwards, {}. The best line:",
            listed(options, "and")
        ));
        text.draw(line);
        text.say("It leaves these hands:");
    }
    deal.scoring().describe(own, PLAYERS, &mut text);
    text.say(format!("The player to move {}.", verdict(solution.margin)));
    text
}

fn verdict(margin: Score) -> String {
    match margin {
        0 => "draws".into(),
        1.. => format!("wins by {margin}"),
        _ => format!("loses by {}", -margin),
    }
}

impl Scoring {
    /// How `hand` and the rest of the pack score, under these two names.
    pub fn explain(self, hand: Hand, names: [&str; 2]) -> Explanation {
        let mut text = Explanation::default();
        self.describe(hand, names, &mut text);
        text
    }

    fn describe(self, hand: Hand, names: [&str; 2], text: &mut Explanation) {
        let tallies = self.tally(hand);
        text.draw(Hand::side_by_side([hand, hand.complement()], names));
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        text.draw([0, 1].map(|player| {
            let (points, cards) = (tallies[player].points, tallies[1 - player].cards);
            let (name, product) = (names[player], points * cards);
            format!(
                "{name:width$}  {} × {} of the other hand = {product}",
                counted(points, "point"),
                counted(cards, "card")
            )
        }));
        if self.reverses(tallies[0].points, tallies[1].points) {
            let scores =
                [0, 1].map(|player| format!("{} {}", names[player], tallies[player].score));
            text.say(format!(
                "One hand has no combination, so the scores are reversed: {}.",
                joined(scores, ", ")
            ));
        }
    }
}

impl Hand {
    /// Two hands under their names, laid out by suit and rank, with their combinations and points.
    #[doc(hidden)]
    pub fn side_by_side(hands: [Self; 2], names: [&str; 2]) -> Vec<String> {
        let [left, right] = [0, 1].map(|player| {
            let hand = hands[player];
            let mut lines = vec![format!("{}: {}", names[player], counted(hand.len(), "card"))];
            lines.extend(hand.grid());
            lines.extend(
                hand.combinations().iter().map(|found| format!("{found:16}{:>3}", found.points())),
            );
            lines.push(format!("{:16}{:>3}", "points", hand.points()));
            lines
        });
        let cell = |lines: &[String], index: usize| lines.get(index).cloned().unwrap_or_default();
        (0..left.len().max(right.len()))
            .map(|index| {
                format!("{:COLUMN$}{}", cell(&left, index), cell(&right, index))
                    .trim_end()
                    .to_owned()
            })
            .collect()
    }
}
