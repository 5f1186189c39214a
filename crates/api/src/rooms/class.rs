//! The class game: every pupil has the same run of cards, at their own pace.

use parlour_dobble::games::{Game, Verdict};
use parlour_game::matches::Time;

use super::act::Call;
use super::run::Run;
use crate::answering::Result;

#[derive(Debug)]
pub(super) struct Class {
    /// The game that each pupil starts with.
    start: Game,
    /// The pupils, by seat.
    pub(super) pupils: Vec<Pupil>,
}

#[derive(Debug)]
pub(super) struct Pupil {
    pub(super) run: Run,
    /// One attempt for each pair of cards that the pupil has come to.
    pub(super) attempts: Vec<Attempt>,
}

/// A pupil's search for one match.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub(super) symbol: usize,
    pub(super) wrong_calls: usize,
    /// The time that the match took to find, once it is found.
    pub(super) took: Option<Time>,
}

impl Class {
    pub(super) fn new(start: Game) -> Self {
        Self { start, pupils: Vec::new() }
    }

    /// How many matches each pupil is asked for.
    pub(super) fn length(&self) -> usize {
        self.start.piles().count(0)
    }

    pub(super) fn add_pupil(&mut self, now: Time) {
        let mut pupil = Pupil { run: Run::new(self.start.clone(), now), attempts: Vec::new() };
        pupil.begin_attempt();
        self.pupils.push(pupil);
    }
}

impl Pupil {
    pub(super) fn judge(&mut self, call: Call, at: Time) -> Result<()> {
        let verdict = self.run.judge(0, call, at)?;
        match (verdict, self.attempts.last_mut()) {
            (Verdict::Wrong, Some(attempt)) => attempt.wrong_calls += 1,
            (Verdict::Right, Some(attempt)) => {
                attempt.took = Some(call.took);
                self.begin_attempt();
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn found(&self) -> usize {
        self.run.game().matches_found()
    }

    /// The time spent looking at the matches that were found, without the connection's delays.
    pub(super) fn time(&self) -> Time {
        self.attempts.iter().filter_map(|attempt| attempt.took).sum()
    }

    fn begin_attempt(&mut self) {
        let game = self.run.game();
        let chance = game.piles().chances(0).pop();
        let symbol = chance.and_then(|chance| game.deck().shared(chance.cards[0], chance.cards[1]));
        if let Some(symbol) = symbol {
            self.attempts.push(Attempt { symbol: symbol.index(), wrong_calls: 0, took: None });
        }
    }
}
