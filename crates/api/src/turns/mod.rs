//! The turn-based games. A request has a game's start and its moves, and is answered by a replay.

mod abstrac;
mod nim;
mod replay;
mod view;

use std::sync::{Arc, Mutex};

pub(crate) use nim::{Explore, Plotting};
use parlour_game::parts::Part;
use parlour_game::{Computer, Convention, Explanation, Game, Level, Outcome, Review, SharedWatch};
use parlour_tactix::Shelf;
use replay::{Replayed, replay};
use serde::{Deserialize, Serialize};
use view::{AdviceView, ReviewView, View};

use crate::answering::{Question, Result};

/// What a turn is answered with.
pub(crate) struct Context<'a> {
    pub(crate) solvers: &'a Solvers,
    pub(crate) watch: &'a SharedWatch,
}

#[derive(Debug)]
pub(crate) struct Solvers {
    nim: Mutex<Option<nim::Kept>>,
    /// For normal and for misère play.
    tactix: [parlour_tactix::Solver; 2],
}

impl Default for Solvers {
    fn default() -> Self {
        Self {
            nim: Mutex::default(),
            tactix: [Convention::Normal, Convention::Misere].map(parlour_tactix::Solver::new),
        }
    }
}

impl Solvers {
    pub(crate) fn use_shelf(&mut self, shelf: &Arc<dyn Shelf>) {
        self.tactix = self.tactix.clone().map(|solver| solver.with_shelf(shelf.clone()));
    }
}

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
    Nim(nim::Start),
    Tactix { board: String, normal: bool },
    Abstrac(abstrac::Start),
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

    fn answer(self, Context { solvers, watch }: &Context<'_>) -> Result<Self::Reply> {
        match &self.game {
            Start::Nim(start) => {
                let game = replay(start.position(&solvers.nim, watch)?, &self.moves)?;
                let state = nim::state(game.session.position());
                self.view(game, self.second, GameState::Nim(state))
            }
            Start::Tactix { board, normal } => {
                let solver =
                    solvers.tactix[usize::from(!normal)].clone().watched_by((*watch).clone());
                let game = replay(solver.position(board.parse()?), &self.moves)?;
                let board = game.session.position().board().to_string();
                self.view(game, self.second, GameState::Tactix(TactixState { board }))
            }
            Start::Abstrac(start) => {
                let (game, second, state) = start.replay(self.seed, self.second, &self.moves)?;
                self.view(game, second, GameState::Abstrac(state))
            }
        }
    }
}

impl Turn {
    fn view<G: Game>(
        &self,
        game: Replayed<G>,
        second: bool,
        state: GameState,
    ) -> Result<View<GameState>> {
        let Replayed { session, last } = game;
        let (position, player) = (session.position(), |seat: usize| seat ^ usize::from(second));
        let mut view = View {
            state,
            to_move: player(session.to_move().index()),
            over: session.is_over(),
            winner: session.winner().map(|seat| player(seat.index())),
            moves: session.moves().map(ToString::to_string).collect(),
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
                let seed = self.seed.wrapping_add(self.moves.len() as u64);
                let advice = Computer::new(level, seed).choose(position);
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
                let names = [0, 1].map(|seat| self.names[player(seat)].as_str());
                view.review = Some(ReviewView::of(&Review::of(&session), names));
            }
        }
        Ok(view)
    }
}
