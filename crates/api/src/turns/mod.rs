//! The turn-based games. A request has a game's start and its moves, and is answered by a replay.

mod abstrac;
mod nim;

use std::sync::{Arc, Mutex};

pub(crate) use nim::Explore;
use parlour_game::{Block, Computer, Convention, Game, Level, Outcome, Review, Session};
use parlour_tactix::Shelf;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Result, at_most};

const MAX_MOVES: usize = 2000;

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
enum Start {
    Nim(nim::Start),
    Tactix { board: String, normal: bool },
    Abstrac(abstrac::Start),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Want {
    Computer,
    Hint,
    Why,
    /// What the last move led to, for a player who is only pointing at it.
    Coach,
    Review,
}

impl Turn {
    pub(crate) fn answer(&self, solvers: &Solvers) -> Result<Value> {
        match &self.game {
            Start::Nim(start) => {
                let game = replay(start.position(&solvers.nim)?, &self.moves)?;
                self.view(&game, self.second, nim::state(game.session.position()))
            }
            Start::Tactix { board, normal } => {
                let game = replay(
                    solvers.tactix[usize::from(!normal)].position(board.parse()?),
                    &self.moves,
                )?;
                self.view(&game, self.second, json!({ "board": game.session.position().board() }))
            }
            Start::Abstrac(start) => {
                let (game, second, state) = start.replay(self)?;
                self.view(&game, second, state)
            }
        }
    }

    fn view<G: Game>(&self, game: &Replayed<G>, second: bool, state: Value) -> Result<Value> {
        let Replayed { session, last } = game;
        let (position, player) = (session.position(), |seat: usize| seat ^ usize::from(second));
        let mut view = json!({
            "state": state,
            "to_move": player(session.to_move().index()),
            "over": session.is_over(),
            "winner": session.winner().map(|seat| player(seat.index())),
            "moves": session.moves().map(ToString::to_string).collect::<Vec<_>>(),
            "last": last,
        });
        match self.want {
            None => {}
            Some(Want::Computer) => {
                let level: Level = self.level.as_deref().unwrap_or("perfect").parse()?;
                let advice = Computer::new(level, self.seed.wrapping_add(self.moves.len() as u64))
                    .choose(position);
                view["advice"] = advice.map_or(Value::Null, |advice| {
                    json!({ "move": advice.play.to_string(), "unproven": level == Level::Perfect && advice.score.is_none() })
                });
            }
            Some(Want::Hint) => {
                view["advice"] = position.advise().map_or(Value::Null, |advice| {
                    json!({ "move": advice.play.to_string(), "described": position.describe(&advice.play), "prospect": advice.prospect::<G>() })
                });
            }
            Some(Want::Why) => view["blocks"] = json!(position.explain()),
            Some(Want::Coach) => {
                let score = position.final_score().or_else(|| position.advise()?.score);
                view["outcome"] = json!(score.map(Outcome::of));
                view["blocks"] = json!(Vec::from_iter(
                    position
                        .explain()
                        .blocks()
                        .iter()
                        .rfind(|block| matches!(block, Block::Figure(_)))
                ));
            }
            Some(Want::Review) => {
                let (review, names) =
                    (Review::of(session), [0, 1].map(|seat| self.names[player(seat)].as_str()));
                let row = |play: &parlour_game::Reviewed| json!({ "name": names[play.player - 1], "described": play.described, "verdict": play.verdict, "remark": play.remark() });
                view["review"] = json!({ "moves": review.moves.iter().map(row).collect::<Vec<_>>(), "conclusion": review.conclusion(names), "lesson": review.lesson });
            }
        }
        Ok(view)
    }
}

struct Replayed<G: Game> {
    session: Session<G>,
    /// The last move in words, which the session could only give by playing all moves again.
    last: Option<String>,
}

fn replay<G: Game>(start: G, moves: &[String]) -> Result<Replayed<G>> {
    at_most(moves.len(), MAX_MOVES, "moves in a game")?;
    let mut session = Session::new(start);
    let Some((last, earlier)) = moves.split_last() else {
        return Ok(Replayed { session, last: None });
    };
    earlier.iter().try_for_each(|text| session.play_text(text))?;
    let before = session.position().clone();
    session.play_text(last)?;
    let last = session.moves().last().map(|play| before.describe(play));
    Ok(Replayed { session, last })
}
