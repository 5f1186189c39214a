//! Where a game was won and lost.

use serde::Serialize;

use crate::{Advice, Explanation, Game, Outcome, Score, Session};

/// Going back from the end, the review stops asking after this many positions in a row that the
/// solver cannot prove. Earlier ones are only harder, and each may take seconds.
const PATIENCE: usize = 3;

/// Leaves room for an indent on a terminal of 80 columns.
const LINE_WIDTH: usize = 76;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Verdict {
    /// No move was better.
    Best,
    /// It cost points, but kept the outcome.
    Inaccuracy,
    /// It gave away a win or a draw.
    Mistake,
    /// The solver cannot tell.
    Unproven,
}

/// One move of a game. Outcomes and scores are for the player who made it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reviewed {
    /// 1 for the player who moved first, and 2 for the other.
    pub player: usize,
    /// The move, as it is typed.
    #[serde(rename = "move")]
    pub play: String,
    /// The move, in words.
    pub described: String,
    /// How good it was.
    pub verdict: Verdict,
    /// The outcome with perfect play, before the move.
    pub before: Option<Outcome>,
    /// The same, after it.
    pub after: Option<Outcome>,
    /// A better move, as it is typed.
    pub better: Option<String>,
    /// That move, in words.
    pub better_described: Option<String>,
    /// The points that it cost, in a game that counts them.
    pub cost: Option<Score>,
}

/// Each move of a game, judged against perfect play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The moves in order.
    pub moves: Vec<Reviewed>,
    /// The number, from 1, of the first move that is proven to have given away a win or a draw.
    pub first_mistake: Option<usize>,
    /// Whether the game was played to its end.
    pub finished: bool,
    /// 1 or 2, if a player has won.
    pub winner: Option<usize>,
    /// The position before the last mistake, explained. It is empty if there was no mistake.
    #[serde(skip)]
    pub lesson: Explanation,
}

impl Review {
    /// Reviews the moves so far.
    pub fn of<G: Game>(session: &Session<G>) -> Self {
        let mut unproven = 0;
        let mut advise = |position: &G| {
            let advice = (unproven < PATIENCE)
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
            let judged =
                judge(&position, play, index % 2 + 1, advice.as_ref(), reply.map(|score| -score));
            if judged.verdict == Verdict::Mistake && lesson.blocks().is_empty() {
                lesson.say(format!(
                    "This is how things stood for the player who made move {}.",
                    index + 1
                ));
                lesson.append(position.explain());
            }
            moves.push(judged);
            reply = advice.and_then(|advice| advice.score);
        }
        moves.reverse();
        let first_mistake =
            moves.iter().position(|play| play.verdict == Verdict::Mistake).map(|index| index + 1);
        Self {
            moves,
            first_mistake,
            finished: session.is_over(),
            winner: session.winner().map(|seat| seat.index() + 1),
            lesson,
        }
    }

    /// The review as a table, a conclusion and the lesson, with the players' names in the order that they moved.
    pub fn explain(&self, names: [&str; 2]) -> Explanation {
        let width =
            |length: fn(&Reviewed) -> usize| self.moves.iter().map(length).max().unwrap_or(0);
        let (name_width, move_width) = (
            names[0].chars().count().max(names[1].chars().count()),
            width(|play| play.described.chars().count()),
        );
        let mut text = Explanation::default();
        text.draw((1..).zip(&self.moves).flat_map(|(number, play): (usize, _)| {
            let made = format!(
                "{number:3}  {:name_width$}  {:move_width$}",
                names[play.player - 1],
                play.described
            );
            let remark = play.remark();
            if made.chars().count() + remark.chars().count() <= LINE_WIDTH {
                return vec![format!("{made}  {remark}")];
            }
            [made]
                .into_iter()
                .chain(remark.split("; ").map(|part| format!("{:9}{part}", "")))
                .collect()
        }));
        text.say(self.conclusion(names));
        text.append(self.lesson.clone());
        text
    }

    /// In a sentence or two, where the game was decided.
    pub fn conclusion(&self, names: [&str; 2]) -> String {
        let mistakes = (1..).zip(&self.moves).filter(|(_, play)| play.verdict == Verdict::Mistake);
        let told = |(number, play): (usize, &Reviewed)| {
            let (name, better) =
                (names[play.player - 1], play.better_described.as_deref().unwrap_or_default());
            format!("move {number} ({name}), where the right move was to {better}")
        };
        let is_proven = self.moves.iter().all(|play| play.verdict != Verdict::Unproven);
        let decided = match (mistakes.clone().next(), mistakes.last()) {
            (Some(first), Some(last)) if first.0 != last.0 => {
                format!("The first mistake was {}. The last was {}.", told(first), told(last))
            }
            (Some(only), _) => format!(
                "The {} mistake was {}.",
                if is_proven { "only" } else { "one proven" },
                told(only)
            ),
            _ if is_proven => "No move changed the outcome: it was settled from the start.".into(),
            _ => "None of the moves that could be proven changed the outcome.".into(),
        };
        let slips = (1..).zip(&self.moves).filter(|(_, play)| play.verdict == Verdict::Inaccuracy);
        match slips
            .filter_map(|(number, play): (usize, _)| Some((play.cost?, number, play.player)))
            .max()
        {
            Some((cost, number, player)) => format!(
                "{decided} A mistake is a move that changes who wins. Of the others, move {number} ({}) cost the most: {}.",
                names[player - 1],
                crate::words::counted(cost, "point")
            ),
            None => decided,
        }
    }
}

impl Reviewed {
    /// The verdict in a few words.
    pub fn remark(&self) -> String {
        let cost = self.cost.map_or_else(String::new, |cost| format!(", and costs {cost}"));
        let better = self.better_described.as_deref().unwrap_or_default();
        match (self.verdict, self.before, self.after) {
            (Verdict::Mistake, Some(before), Some(after)) => {
                format!("mistake: turns a {before} into a {after}{cost}; better: {better}")
            }
            (Verdict::Inaccuracy, Some(before), _) => {
                format!("still a {before}{}; better: {better}", cost.replace("and", "but"))
            }
            (Verdict::Best, _, Some(Outcome::Win)) => "best, and wins".into(),
            (Verdict::Best, _, Some(Outcome::Draw)) => "best, and holds the draw".into(),
            (Verdict::Best, ..) => "best, but loses to perfect play".into(),
            _ => "not proven".into(),
        }
    }
}

fn judge<G: Game>(
    position: &G,
    play: &G::Move,
    player: usize,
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
        player,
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
