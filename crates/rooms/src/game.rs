//! The game that a room is playing, of whichever kind, with its log and its clock.

use parlour_dobble::games::Game as Dobble;
use parlour_game::SharedWatch;
use parlour_game::matches::Time;
use parlour_play::SharedMatch;
use parlour_words::at_most;
use parlour_words::msg;

use crate::cards::Cards;
use crate::class::Class;
use crate::limits::MOST_PLAYS;
use crate::lobby::Seating;
use crate::pairs::Pairs;
use crate::puzzle_race::PuzzleRace;
use crate::race::Race;
use crate::record::{Logged, Play};
use crate::refusal::Result;
use crate::run::Run;
use crate::setup::{self, Setup};
use crate::turns;

pub(crate) enum GameKind {
    Turns(SharedMatch),
    Race(Box<Race>),
    Class(Box<Class>),
    Pairs(Pairs),
    Puzzles(PuzzleRace),
}

pub(crate) struct Game {
    pub(crate) kind: GameKind,
    pub(crate) log: Vec<Logged>,
    /// The server's time when the game was dealt, or was restored after a restart.
    resumed_at: Time,
    /// The game's own time at `resumed_at`. It stands still while the server is down.
    time_before: Time,
}

impl Game {
    pub(crate) fn deal(
        setup: &Setup,
        cards: Option<&Cards>,
        seating: &Seating,
        seed: u64,
        now: Time,
    ) -> Result<Self> {
        let cards = || cards.ok_or_else(|| msg!(room_no_deck));
        let seats = seating.seats.len();
        let kind = match setup {
            Setup::Pairs { game, settings } => {
                let mut pairs = Pairs::new(*game, settings, seed);
                for first in (0..seating.paired.min(seats)).step_by(2) {
                    pairs.add_board(first, Some(first + 1).filter(|&second| second < seats))?;
                }
                (seating.paired..seats).try_for_each(|seat| pairs.add_board(seat, None))?;
                GameKind::Pairs(pairs)
            }
            Setup::Puzzles { game, settings, grade, count } => {
                let puzzles = setup::puzzles(*game, settings, *grade, *count, seed)?;
                let mut race = PuzzleRace { puzzles, pupils: Vec::new() };
                (0..seats).for_each(|_| race.add_pupil(0));
                GameKind::Puzzles(race)
            }
            Setup::Turns { game, settings } => {
                GameKind::Turns(SharedMatch::new(*game, settings, seed, &SharedWatch::default())?)
            }
            Setup::Race { variant } => {
                let game = Dobble::new(cards()?.deck.clone(), *variant, &vec![None; seats], seed)?;
                GameKind::Race(Race::new(Run::new(game, 0)).into())
            }
            Setup::Class { matches } => {
                let (deck, faces) = (cards()?.deck.clone(), cards()?.faces());
                let mut class = Class::new(Dobble::alone_for(deck, &faces, *matches, seed)?);
                (0..seats).for_each(|_| class.add_pupil(0));
                GameKind::Class(class.into())
            }
        };
        Ok(Self { kind, log: Vec::new(), resumed_at: now, time_before: 0 })
    }

    /// Plays a stored log again, and goes on from the time of its last call.
    pub(crate) fn replay(&mut self, log: Vec<Logged>) -> Result<()> {
        for entry in log {
            if let Play::Call { at, .. } | Play::Answer { times: [_, at], .. } = entry.play {
                self.time_before = self.time_before.max(at);
            }
            self.apply(entry)?;
        }
        Ok(())
    }

    /// The game's own time at a time of the server's.
    pub(crate) fn time(&self, now: Time) -> Time {
        now.saturating_sub(self.resumed_at) + self.time_before
    }

    /// Gives a seat to a pupil who comes late, and says whether this is a game that has one.
    pub(crate) fn add_pupil(&mut self, seat: usize, now: Time) -> bool {
        let time = self.time(now);
        match &mut self.kind {
            GameKind::Turns(_) | GameKind::Race(_) => return false,
            GameKind::Class(class) => class.add_pupil(time),
            GameKind::Pairs(pairs) => return pairs.add_board(seat, None).is_ok(),
            GameKind::Puzzles(race) => race.add_pupil(time),
        }
        true
    }

    /// A number that rises whenever the position before a seat changes.
    pub(crate) fn step(&self, seat: usize) -> Result<usize> {
        Ok(match &self.kind {
            GameKind::Pairs(pairs) => pairs.board_of(seat)?.log.len(),
            GameKind::Puzzles(race) => race.pupils[seat].answers.len(),
            _ => self.log.len(),
        })
    }

    /// Refuses a seat that has played too often, which bounds the log.
    pub(crate) fn check_length(&self, seat: usize) -> Result<()> {
        let plays = self.log.iter().filter(|entry| entry.seat == seat).count();
        at_most(plays + 1, MOST_PLAYS, "moves")
    }

    /// Plays an entry and adds it to the log. An entry that is refused changes nothing.
    pub(crate) fn apply(&mut self, entry: Logged) -> Result<()> {
        match (&mut self.kind, &entry.play) {
            (GameKind::Turns(played), _) => turns::apply(played, &entry)?,
            (GameKind::Race(race), &Play::Call { call, at }) => {
                race.run.judge(entry.seat, call, at)?;
            }
            (GameKind::Pairs(pairs), _) => pairs.apply(&entry)?,
            (GameKind::Puzzles(race), Play::Answer { text, times }) => {
                race.answer(entry.seat, text, *times)?
            }
            (GameKind::Race(race), Play::Leave) => race.withdraw(entry.seat)?,
            (GameKind::Class(class), &Play::Call { call, at }) => {
                let pupil = class.pupils.get_mut(entry.seat);
                pupil.ok_or_else(|| msg!(match_not_your_seat))?.judge(call, at)?;
            }
            _ => return Err(msg!(request_unreadable)),
        }
        self.log.push(entry);
        Ok(())
    }

    /// When something next happens by itself, in the server's time.
    pub(crate) fn next_change(&self) -> Option<Time> {
        let time = match &self.kind {
            GameKind::Turns(_) | GameKind::Puzzles(_) => None,
            GameKind::Pairs(pairs) => pairs.due(),
            GameKind::Race(race) => race.run.begins().or(race.due()),
            GameKind::Class(class) => class.pupils.iter().filter_map(|one| one.run.begins()).min(),
        };
        Some((time? + self.resumed_at).saturating_sub(self.time_before))
    }
}
