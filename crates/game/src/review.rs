//! Where a game was won and lost.

use parlour_words::{Message, Value, msg, sentences};
use serde::Serialize;

use crate::parts::{Part, Step};
use crate::{Advice, BySeat, Explanation, Game, Outcome, Score, Seat, Session};

/// Going back from the end, the review stops asking after this many positions in a row that the
/// solver cannot prove. Earlier ones are only harder, and each may take seconds.
const MOST_UNPROVEN: usize = 3;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Verdict {
    /// No move was better.
    Best,
    /// The move cost points, but kept the outcome.
    Inaccuracy,
    /// The move gave away a win or a draw.
    Mistake,
    /// The solver cannot tell.
    Unproven,
}

/// One move of a game. Outcomes and scores are for the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reviewed {
    /// Who made the move.
    pub seat: Seat,
    /// The move, as it is typed.
    pub play: String,
    /// The move, in words.
    pub described: Message,
    /// How good the move was.
    pub verdict: Verdict,
    /// The outcome with perfect play, before the move.
    pub before: Option<Outcome>,
    /// The outcome with perfect play, after the move.
    pub after: Option<Outcome>,
    /// A better move, as it is typed.
    pub better: Option<String>,
    /// The better move, in words.
    pub better_described: Option<Message>,
    /// The points that the move cost, in a game that counts them.
    pub cost: Option<Score>,
}

/// Each move of a game, judged against perfect play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The moves in order.
    pub moves: Vec<Reviewed>,
    /// The number, from 1, of the first move that is proven to have given away a win or a draw.
    pub first_mistake: Option<usize>,
    /// Whether the game was played to its end.
    pub finished: bool,
    /// Who won, if either has.
    pub winner: Option<Seat>,
    /// The position before the last mistake, explained. It is empty if there was no mistake.
    pub lesson: Explanation,
}

impl Review {
    /// Reviews the moves so far.
    pub fn of<G: Game>(session: &Session<G>) -> Self {
        let mut unproven = 0;
        let mut advise = |position: &G| {
            let advice = (unproven < MOST_UNPROVEN)
                .then(|| position.advise())
                .flatten()
                .filter(|advice| advice.score.is_some());
            unproven = if advice.is_some() { 0 } else { unproven + 1 };
            advice
        };
        let end = session.position();
        let mut reply = end.final_score().or_else(|| advise(end)?.score);
        let (mut moves, mut lesson) = (Vec::new(), Explanation::default());
        for (index, (position, play)) in (0..session.moves().len()).rev().zip(session.backwards()) {
            let advice = advise(&position);
            let judged = judge(
                &position,
                play,
                session.first().after_turns(index),
                advice.as_ref(),
                reply.map(|score| -score),
            );
            if judged.verdict == Verdict::Mistake && lesson.parts().is_empty() {
                lesson.add(msg!(review_lesson, number = index + 1));
                lesson.append(position.explain());
            }
            moves.push(judged);
            reply = advice.and_then(|advice| advice.score);
        }
        moves.reverse();
        let first_mistake =
            moves.iter().position(|play| play.verdict == Verdict::Mistake).map(|index| index + 1);
        Self { moves, first_mistake, finished: session.is_over(), winner: session.winner(), lesson }
    }

    /// The review as a table, a conclusion and the lesson, with these names for the players.
    pub fn explain(&self, names: &BySeat<Value>) -> Explanation {
        let step = |play: &Reviewed| Step {
            remarks: play.remarks(),
            ..Step::new(names[play.seat].clone(), play.described.clone())
        };
        let mut text = Explanation::default();
        text.add(Part::Play { steps: self.moves.iter().map(step).collect() });
        text.add(self.conclusion(names));
        text.append(self.lesson.clone());
        text
    }

    /// Where the game was decided, in a sentence or two.
    pub fn conclusion(&self, names: &BySeat<Value>) -> Message {
        let with_verdict = |verdict: Verdict| {
            let numbered = (1usize..).zip(&self.moves);
            numbered.filter(move |(_, play)| play.verdict == verdict)
        };
        let mistake = |which: &'static str, (number, play): (usize, &Reviewed)| {
            let better = play.better_described.clone().unwrap_or_else(|| play.described.clone());
            msg!(review_mistake, which, number, player = names[play.seat].clone(), better)
        };
        let is_proven = with_verdict(Verdict::Unproven).next().is_none();
        let mistakes: Vec<_> = with_verdict(Verdict::Mistake).collect();
        let mut said = match mistakes[..] {
            [] => vec![msg!(review_no_mistake, is_proven)],
            [only] => vec![mistake(if is_proven { "only" } else { "only_proven" }, only)],
            [first, .., last] => vec![mistake("first", first), mistake("last", last)],
        };
        let costs = with_verdict(Verdict::Inaccuracy)
            .filter_map(|(number, play)| Some((play.cost?, number, play.seat)));
        if let Some((points, number, seat)) =
            costs.max_by_key(|&(points, number, _)| (points, number))
        {
            said.push(msg!(review_costliest, number, player = names[seat].clone(), points));
        }
        sentences(said)
    }
}

impl Reviewed {
    /// The verdict and any better move.
    pub fn remarks(&self) -> Vec<Message> {
        let mut remarks = vec![match (self.verdict, self.before, self.after) {
            (Verdict::Mistake, Some(Outcome::Win), Some(Outcome::Draw)) => msg!(remark_win_to_draw),
            (Verdict::Mistake, Some(Outcome::Win), _) => msg!(remark_win_to_loss),
            (Verdict::Mistake, ..) => msg!(remark_draw_to_loss),
            (Verdict::Inaccuracy, before, _) => {
                msg!(remark_same_outcome, wins = before == Some(Outcome::Win))
            }
            (Verdict::Best, _, Some(outcome)) => msg!(remark_best, outcome),
            _ => msg!(remark_unproven),
        }];
        if let Some(better) = self.better_described.clone() {
            remarks.extend(self.cost.map(|points| msg!(remark_cost, points)));
            remarks.push(msg!(remark_better, better));
        }
        remarks
    }
}

fn judge<G: Game>(
    position: &G,
    play: &G::Move,
    seat: Seat,
    advice: Option<&Advice<G::Move>>,
    after: Option<Score>,
) -> Reviewed {
    let before = advice.and_then(|advice| advice.score);
    let verdict = match before.zip(after) {
        None => Verdict::Unproven,
        Some((before, after)) if after >= before => Verdict::Best,
        Some((before, after)) if Outcome::of(after) == Outcome::of(before) => Verdict::Inaccuracy,
        Some(_) => Verdict::Mistake,
    };
    let better = advice
        .map(|advice| &advice.play)
        .filter(|_| matches!(verdict, Verdict::Inaccuracy | Verdict::Mistake));
    Reviewed {
        seat,
        play: play.to_string(),
        described: position.describe(play),
        verdict,
        before: before.map(Outcome::of),
        after: after.map(Outcome::of),
        better: better.map(ToString::to_string),
        better_described: better.map(|play| position.describe(play)),
        cost: before.zip(after).filter(|_| G::COUNTS_POINTS).map(|(before, after)| before - after),
    }
}
