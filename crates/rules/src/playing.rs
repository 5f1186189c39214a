//! A rule file's game as a [`Game`].

use std::sync::{Arc, OnceLock};

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use parlour_game::figure::Figure;
use parlour_game::parts::{Cell, Table};
use parlour_game::{
    Advice, BySeat, Convention, Explanation, Game, IllegalMove, Outcome, Pictured, Score, Seat,
};
use parlour_words::{Message, Value, msg, quoted};

use crate::{Choice, Fault, Position, Rules, Verdict};

/// How many moves a person compares.
const IN_VIEW: usize = 8;
/// The most moves that are listed for a player, or in an explanation.
const MOST_LISTED: usize = 40;

/// A position that is being played. `SCORED` says whether it is played for points.
#[derive(Clone, Debug)]
pub struct Playing<const SCORED: bool> {
    rules: Rules,
    convention: Convention,
    position: Position,
    /// The points so far of the player to move, and of the other.
    points: [Score; 2],
    has_move: bool,
    choices: Arc<OnceLock<Vec<Choice>>>,
}

fn as_score(points: &BigInt) -> Result<Score, Message> {
    // A quarter of the range leaves room for a difference of two sums.
    let score = points.to_i64().filter(|score| score.unsigned_abs() <= Score::MAX as u64 / 4);
    score.ok_or_else(|| msg!(rule_integer_too_large, limit = Score::BITS - 3))
}

fn score_of(outcome: Outcome) -> Score {
    outcome as Score - Outcome::Draw as Score
}

impl<const SCORED: bool> Playing<SCORED> {
    /// The start of a game. All that can follow is solved now, so that no fault of the file comes up in play.
    pub fn new(rules: &Rules, position: Position, convention: Convention) -> Result<Self, Fault> {
        let mut loaded = rules.begin();
        match loaded.verdict(&position, convention)?.margin {
            Some(margin) => _ = as_score(&margin)?,
            _ if !position.has_cycles() => _ = loaded.value(&position)?,
            _ => {}
        }
        let has_move = loaded.has_move(&position)?;
        Ok(Self {
            rules: rules.clone(),
            convention,
            position,
            points: [0; 2],
            has_move,
            choices: Arc::default(),
        })
    }

    /// The position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The points so far of the player to move, and of the other.
    pub fn points(&self) -> [Score; 2] {
        self.points
    }

    /// Every move. A player may type one by its number in this list, from 1.
    pub fn choices(&self) -> &[Choice] {
        self.choices.get_or_init(|| self.rules.choices(&self.position).unwrap_or_default())
    }

    /// The move to a position whose parts may be in any order. Parts that have no move may be left out.
    fn move_to(&self, typed: &Position) -> Option<&Choice> {
        let rests = || {
            self.choices()
                .iter()
                .filter_map(|choice| Some((choice, beside(&choice.position, typed)?)))
        };
        let is_over = |rest: &Position| !SCORED && self.rules.begin().has_move(rest) == Ok(false);
        let exact = rests().find(|(_, rest)| rest.parts.is_empty());
        exact.or_else(|| rests().find(|(_, rest)| is_over(rest))).map(|(choice, _)| choice)
    }

    fn lead(&self) -> Score {
        self.points[0] - self.points[1]
    }

    /// The final score that a move leads to, and a number that is higher for the better of two such moves.
    fn worth(&self, choice: &Choice) -> Result<(Score, i64), Fault> {
        let mut loaded = self.rules.begin();
        if SCORED {
            return Ok((self.lead() + as_score(&loaded.margin_by(choice)?)?, 0));
        } else if !self.position.has_cycles() {
            return Ok((-score_of(loaded.outcome(&choice.position, self.convention)?), 0));
        }
        // Where play can go round, a winner has to get nearer to the end, and a loser keeps it far away.
        let fate = loaded.run(|machine| machine.fate_of(&choice.position))?;
        Ok((-score_of(fate.outcome), score_of(fate.outcome) * i64::from(fate.moves)))
    }

    fn best(&self) -> Result<Option<(&Choice, Score)>, Fault> {
        let mut best: Option<(&Choice, (Score, i64))> = None;
        for choice in self.choices() {
            let worth = self.worth(choice)?;
            if best.is_none_or(|(_, highest)| worth > highest) {
                best = Some((choice, worth));
            }
            if !SCORED && worth == (1, 0) {
                break;
            }
        }
        Ok(best.map(|(choice, (score, _))| (choice, score)))
    }

    /// What a move leaves the other player, for a table.
    fn verdict_after(&self, choice: &Choice) -> Result<Message, Fault> {
        let Verdict { outcome, grundy, margin } =
            self.rules.begin().verdict(&choice.position, self.convention)?;
        Ok(match (grundy, margin) {
            (_, margin) if SCORED => {
                let margin = choice.points.clone().unwrap_or_default() - margin.unwrap_or_default();
                msg!(rule_label_margin, margin = margin.to_string())
            }
            (Some(value), _) => msg!(rule_label_value, value),
            _ => msg!(rule_label_outcome, outcome),
        })
    }

    fn reason(&self) -> Result<Explanation, Fault> {
        let mut text = Explanation::default();
        let grundy = self.rules.begin().verdict(&self.position, self.convention)?.grundy;
        text.add(match grundy {
            _ if SCORED => msg!(rule_why_points),
            Some(value) => msg!(rule_why_value, value, is_sum = self.position.parts.len() > 1),
            None => msg!(rule_why_outcomes, has_cycles = self.position.has_cycles()),
        });
        let mut rows = Vec::new();
        for choice in self.choices().iter().take(MOST_LISTED) {
            rows.push(vec![
                Cell::label(self.describe(choice)),
                Cell::label(self.verdict_after(choice)?),
            ]);
        }
        text.add(Table::of(rows));
        self.note_unlisted(&mut text);
        if let Some((choice, score)) = self.best()? {
            let advice = Advice::proven(choice.clone(), score);
            text.add_all([
                msg!(rule_why_best, described = self.describe(choice)),
                advice.prospect::<Self>(),
            ]);
        }
        Ok(text)
    }

    fn note_unlisted(&self, text: &mut Explanation) {
        if self.choices().len() > MOST_LISTED {
            text.add(msg!(rule_more_moves, count = self.choices().len() - MOST_LISTED));
        }
    }
}

/// The parts that a sum has beside some others, if it has all of those.
fn beside(sum: &Position, others: &Position) -> Option<Position> {
    let mut parts = sum.parts.clone();
    for other in &others.parts {
        parts.remove(parts.iter().position(|part| part == other)?);
    }
    Some(Position { parts })
}

impl<const SCORED: bool> Game for Playing<SCORED> {
    type Move = Choice;

    const COUNTS_POINTS: bool = SCORED;

    /// A move is its number in the list, or the position that it leaves.
    fn parse_move(&self, text: &str) -> Result<Choice, IllegalMove> {
        let choices = self.choices();
        let written = || choices.iter().find(|choice| choice.to_string() == text.trim());
        let choice = match text.trim().parse::<usize>() {
            Ok(number) => number.checked_sub(1).and_then(|index| choices.get(index)),
            Err(_) => written().or_else(|| self.move_to(&self.rules.position(text).ok()?)),
        };
        choice.cloned().ok_or_else(|| match choices.first() {
            Some(first) => msg!(
                rule_not_a_move,
                text = quoted(text),
                count = choices.len(),
                example = first.to_string()
            )
            .into(),
            None => msg!(game_over).into(),
        })
    }

    fn after(&self, choice: &Choice) -> Result<Self, IllegalMove> {
        if !self.choices().contains(choice) {
            self.parse_move(&choice.to_string())?;
        }
        let gained = as_score(&(choice.points.clone().unwrap_or_default() + self.points[0]))?;
        Ok(Self {
            rules: self.rules.clone(),
            convention: self.convention,
            position: choice.position.clone(),
            points: [self.points[1], gained],
            has_move: self.rules.begin().has_move(&choice.position).map_err(Message::from)?,
            choices: Arc::default(),
        })
    }

    fn final_score(&self) -> Option<Score> {
        (!self.has_move).then(|| match self.convention {
            _ if SCORED => self.lead(),
            Convention::Normal => -1,
            Convention::Misere => 1,
        })
    }

    fn advise(&self) -> Option<Advice<Choice>> {
        match self.best() {
            Ok(best) => best.map(|(choice, score)| Advice::proven(choice.clone(), score)),
            Err(_) => self.choices().first().cloned().map(Advice::unproven),
        }
    }

    fn natural_moves(&self) -> Vec<Choice> {
        let choices = self.choices();
        choices.iter().step_by(choices.len().div_ceil(IN_VIEW).max(1)).cloned().collect()
    }

    fn all_moves(&self) -> Option<Vec<Choice>> {
        Some(self.choices().to_vec())
    }

    fn impression(&self) -> Score {
        self.lead()
    }

    fn describe(&self, choice: &Choice) -> Message {
        choice.described()
    }

    fn explain(&self) -> Explanation {
        if !self.has_move {
            return msg!(rule_why_over).into();
        }
        self.reason().unwrap_or_else(|fault| fault.message().into())
    }
}

impl<const SCORED: bool> Pictured for Playing<SCORED> {
    fn figure(&self) -> Figure {
        Figure::Formula { text: self.position.to_string() }
    }

    fn below_figure(&self, to_move: Seat, names: &BySeat<Value>) -> Explanation {
        let mut text = Explanation::default();
        if SCORED {
            text.add_all([Seat::First, Seat::Second].map(|seat| {
                msg!(
                    rule_points_of,
                    player = names[seat].clone(),
                    points = self.points[usize::from(seat != to_move)]
                )
            }));
        }
        if self.has_move {
            let listed = (1usize..).zip(self.choices()).take(MOST_LISTED);
            let row =
                |(number, choice)| vec![Cell::figure(number), Cell::label(self.describe(choice))];
            text.add(Table::of(listed.map(row)));
            self.note_unlisted(&mut text);
        }
        text
    }

    fn move_format(&self) -> Message {
        msg!(rule_move_format)
    }
}
