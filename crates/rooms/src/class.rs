//! The class game: every pupil has the same run of cards, at their own pace.

use parlour_dobble::games::{Game, Verdict};
use parlour_game::matches::Time;

use crate::act::Call;
use crate::refusal::Result;
use crate::run::Run;

#[derive(Debug)]
pub(crate) struct Class {
    /// The game that each pupil starts with.
    start: Game,
    /// The pupils, by seat.
    pub(crate) pupils: Vec<Pupil>,
}

#[derive(Debug)]
pub(crate) struct Pupil {
    pub(crate) run: Run,
    /// One attempt for each pair of cards that the pupil has come to.
    pub(crate) attempts: Vec<Attempt>,
}

/// A pupil's search for one match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attempt {
    pub(crate) symbol: usize,
    pub(crate) wrong_calls: usize,
    /// The time that the match took to find, once it is found.
    pub(crate) took: Option<Time>,
}

impl Class {
    pub(crate) fn new(start: Game) -> Self {
        Self { start, pupils: Vec::new() }
    }

    /// How many matches each pupil is asked for.
    pub(crate) fn length(&self) -> usize {
        self.start.piles().count(0)
    }

    pub(crate) fn add_pupil(&mut self, now: Time) {
        let mut pupil = Pupil { run: Run::new(self.start.clone(), now), attempts: Vec::new() };
        pupil.begin_attempt();
        self.pupils.push(pupil);
    }
}

impl Pupil {
    pub(crate) fn judge(&mut self, call: Call, at: Time) -> Result<()> {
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

    pub(crate) fn found(&self) -> usize {
        self.run.game().matches_found()
    }

    /// The time spent looking at the matches that were found, without the connection's delays.
    pub(crate) fn time(&self) -> Time {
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
