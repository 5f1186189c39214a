//! `turn`: a game's start and its moves, answered by a replay. The page itself asks for `match`.

use parlour_abstrac::{Deals, Goal};
use parlour_game::matches::{Match, Occupant, Series, Single, Turns};
use parlour_game::parts::Part;
use parlour_game::{Explanation, Game, Level, Outcome, Review, Seat};
use serde::{Deserialize, Serialize};

use super::replay::{computer_for, move_texts, replay};
use super::solvers::Context;
use super::view::{AdviceView, ReviewView, View};
use super::{abstrac, nim};
use crate::answering::{Question, Result};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Turn {
    game: Start,
    #[serde(default)]
    moves: Vec<String>,
    /// Whether player 1 has the first turn, rather than player 0.
    #[serde(default)]
    second: bool,
    want: Option<Want>,
    level: Option<String>,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    names: [String; 2],
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GameStart"))]
enum Start {
    Nim {
        heaps: String,
        rule: Option<String>,
        #[serde(default)]
        misere: bool,
    },
    Tactix {
        board: String,
        normal: bool,
    },
    Abstrac {
        fair: bool,
        reversal: bool,
        deals: Option<u32>,
        target: Option<u32>,
        /// The moves of each earlier deal.
        past: Vec<Vec<String>>,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
enum Want {
    Computer,
    Hint,
    Why,
    /// What the last move led to, for a player who is only pointing at it.
    Coach,
    Review,
}

#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) enum GameState {
    Nim(nim::NimState),
    Tactix(TactixState),
    Abstrac(abstrac::AbstracState),
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct TactixState {
    board: String,
}

impl Question<Context<'_>> for Turn {
    type Reply = View<GameState>;

    fn answer(self, context: &Context<'_>) -> Result<Self::Reply> {
        match &self.game {
            Start::Nim { heaps, rule, misere } => {
                let start = context.nim(heaps, rule.as_deref().unwrap_or("nim"), *misere)?;
                let state = |turns: &Turns<Single<_>>| GameState::Nim(nim::state(turns.position()));
                self.view(Single::new(start, self.second), &[], state)
            }
            Start::Tactix { board, normal } => {
                let state = |turns: &Turns<Single<parlour_tactix::Position>>| {
                    GameState::Tactix(TactixState { board: turns.position().board().to_string() })
                };
                self.view(Single::new(context.tactix(board, !normal)?, self.second), &[], state)
            }
            Start::Abstrac { fair, reversal, deals, target, past } => {
                let goal = deals.map(Goal::Deals).or(target.map(Goal::Target)).unwrap_or_default();
                let deals = Deals::new(goal, abstrac::scoring(*reversal), self.seed)?;
                let state = |turns: &Turns<Deals>| GameState::Abstrac(abstrac::state(turns));
                self.view(deals.fair(*fair).swapped(self.second), past, state)
            }
        }
    }
}

impl Turn {
    fn view<S: Series>(
        &self,
        series: S,
        past: &[Vec<String>],
        state: impl Fn(&Turns<S>) -> GameState,
    ) -> Result<View<GameState>> {
        let mut played = Match::against(Occupant::Person, series);
        replay(&mut played, past, &self.moves)?;
        let round = played.referee().round();
        let (session, position) = (round.session(), round.session().position());
        let last = session.backwards().next().map(|(before, play)| before.move_message(play));
        let mut view = View {
            state: state(played.referee()),
            to_move: round.to_move(),
            over: session.is_over(),
            winner: round.winner(),
            moves: move_texts(round),
            last: last.as_ref().map(ToString::to_string),
            last_message: last,
            advice: None,
            blocks: Vec::new(),
            parts: Vec::new(),
            outcome: None,
            review: None,
        };
        match self.want {
            None => {}
            Some(Want::Computer) => {
                let level: Level = self.level.as_deref().unwrap_or("perfect").parse()?;
                let advice = computer_for(round, level, self.seed).choose(position);
                view.advice =
                    advice.map(|advice| AdviceView::of(&advice, position, level == Level::Perfect));
            }
            Some(Want::Hint) => {
                view.advice =
                    position.advise().map(|advice| AdviceView::of(&advice, position, true))
            }
            Some(Want::Why) => view.explain(&position.explain()),
            Some(Want::Coach) => {
                let score = position.final_score().or_else(|| position.advise()?.score);
                view.outcome = score.map(Outcome::of);
                let explanation = position.explain();
                let is_figure = |part: &&Part| !matches!(part, Part::Paragraph { .. });
                if let Some(figure) = explanation.parts().iter().rfind(is_figure) {
                    let mut alone = Explanation::default();
                    alone.add(figure.clone());
                    view.explain(&alone);
                }
            }
            Some(Want::Review) => {
                let seats = [Seat::First, Seat::Second].map(|order| round.seat_of(order));
                let names = seats.map(|seat| self.names[seat].as_str());
                view.review = Some(ReviewView::of(&Review::of(session), names));
            }
        }
        Ok(view)
    }
}
