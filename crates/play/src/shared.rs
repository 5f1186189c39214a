//! A match between two people on devices of their own.

use std::fmt::{self, Debug};

use parlour_game::table::SettingTexts;
use parlour_game::{BySeat, Level, Seat, SharedWatch};
use parlour_words::{Message, Value, at_most};

use crate::games::{GameName, Games};
use crate::help::{Help, HelpWanted};
use crate::lineup::{LEVEL, Lineup, SECOND, SEED};
use crate::playing::{Answer, AnyMatch, TypedTurn};
use crate::view::MatchView;

const LONGEST_SETTING: usize = 200;

/// A match of any game with turns, between two people.
pub struct SharedMatch {
    played: Box<dyn AnyMatch>,
    settings: SettingTexts,
}

impl SharedMatch {
    /// All the settings of such a match, of which some are given. The seed is none of them, since it would
    /// tell the deals to come.
    pub fn settings(game: GameName, given: &SettingTexts) -> Result<SettingTexts, Message> {
        let games = Games::default();
        let game = games.get(game);
        let mut settings = game.usual(0).changed_by(given);
        settings.0.retain(|name, _| name != SEED && name != LEVEL);
        game.keep_fair(&mut settings);
        at_most(
            settings.0.values().map(String::len).max().unwrap_or(0),
            LONGEST_SETTING,
            "setting",
        )?;
        game.check_for_room(&game.usual(0).changed_by(&settings))?;
        Ok(settings)
    }

    /// Gives the first turn to the other player.
    pub fn swap_first(settings: &mut SettingTexts) {
        settings.set(SECOND, if settings.is_on(SECOND) { "" } else { "1" });
    }

    /// Gives the first turn to the first seat.
    pub fn let_first_begin(settings: &mut SettingTexts) {
        settings.set(SECOND, "");
    }

    /// The match before its first move. The watch can stop its review.
    pub fn new(
        game: GameName,
        settings: &SettingTexts,
        seed: u64,
        watch: &SharedWatch,
    ) -> Result<Self, Message> {
        let games = Games::default();
        let game = games.get(game);
        let all = game.usual(seed).changed_by(settings);
        let played = game.start(&all, Lineup::for_two(&all, seed), watch)?;
        Ok(Self { played, settings: settings.clone() })
    }

    /// Makes a seat's move.
    pub fn play(&mut self, seat: Seat, text: &str) -> Result<(), Message> {
        Ok(self.played.play(seat, TypedTurn::Move(text))?)
    }

    /// Begins the next round, at a seat's wish.
    pub fn begin_next_round(&mut self, seat: Seat) -> Result<(), Message> {
        Ok(self.played.play(seat, TypedTurn::NextRound)?)
    }

    /// Whether the present round has a move of this seat's.
    pub fn may_undo(&self, seat: Seat) -> bool {
        self.played.may_undo(seat)
    }

    /// Takes back a seat's last move, and the answer to it.
    pub fn undo(&mut self, seat: Seat) -> Result<(), Message> {
        Ok(self.played.undo(seat)?)
    }

    /// Whether a round is over, and another follows.
    pub fn may_go_on(&self) -> bool {
        self.played.is_round_over() && !self.is_over()
    }

    /// Whether the last round is over.
    pub fn is_over(&self) -> bool {
        self.winners().is_some()
    }

    /// The winner once the last round is over, or both seats after a draw.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        self.played.winners()
    }

    /// The seat that is to move, while a round is under way.
    pub fn to_move(&self) -> Option<Seat> {
        (!self.played.is_round_over()).then(|| self.played.to_move())
    }

    /// The move that the computer would make now. It is no stronger than a beginner, and takes no time.
    pub fn computer_move(&self, seed: u64) -> Option<String> {
        self.played.suggest(Level::Easy, seed)
    }

    pub(crate) fn judge(&self, text: &str) -> Result<Answer, Message> {
        self.played.judge(text)
    }

    /// The match as it is seen from a seat, or with `None` by an onlooker.
    pub fn view(&self, seat: Option<Seat>, names: &BySeat<Value>) -> MatchView {
        let mut view = self.played.view(seat, names);
        view.settings = self.settings.clone();
        // The result of a match between two devices is fixed once it is over.
        view.may_undo = !self.is_over() && seat.is_some_and(|seat| self.may_undo(seat));
        view
    }

    /// A review of each round so far.
    pub fn review(&self, names: &BySeat<Value>) -> Result<Help, Message> {
        self.played.help(&HelpWanted::Review, names)
    }
}

impl Debug for SharedMatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedMatch").field("rounds", &self.played.rounds()).finish_non_exhaustive()
    }
}
