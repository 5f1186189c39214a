//! A game without its type, so that all games can be in one list.

use parlour_game::matches::Match;
use parlour_game::puzzles::{Grade, PuzzleSource};
use parlour_game::table::{SettingTexts, Start, TableGame};
use parlour_game::{Effort, SharedWatch};
use parlour_words::{Message, msg};

use crate::lineup::Lineup;
use crate::playing::{AnyMatch, Playing};
use crate::puzzle_set::PuzzleSet;

pub(crate) trait AnyGame: Send + Sync {
    fn name(&self) -> &'static str;

    /// Every setting, as a new match with this seed has them.
    fn usual(&self, seed: u64) -> SettingTexts;

    /// A match before its first move. None of the settings may be missing.
    fn start(
        &self,
        texts: &SettingTexts,
        lineup: Lineup,
        watch: &SharedWatch,
    ) -> Result<Box<dyn AnyMatch>, Message>;

    /// Takes out the game's own settings that a room may not have.
    fn keep_fair(&self, texts: &mut SettingTexts);

    /// Refuses settings that cannot be played in a room.
    fn check_for_room(&self, texts: &SettingTexts) -> Result<(), Message>;

    /// Refuses rules under which puzzles take too long to set in a room. None of the settings may be missing.
    fn check_puzzles_for_room(&self, texts: &SettingTexts) -> Result<(), Message>;

    fn puzzles(
        &self,
        given: &SettingTexts,
        grade: Grade,
        count: usize,
        seed: u64,
    ) -> Result<PuzzleSet, Message>;
}

impl<G: TableGame> AnyGame for G {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn usual(&self, seed: u64) -> SettingTexts {
        let mut texts = Lineup::usual(seed);
        G::USUAL.iter().for_each(|&(name, text)| texts.set(name, text));
        texts
    }

    fn start(
        &self,
        texts: &SettingTexts,
        lineup: Lineup,
        watch: &SharedWatch,
    ) -> Result<Box<dyn AnyMatch>, Message> {
        let start = Start { first: lineup.first, seed: lineup.seed, effort: Effort::Brief, watch };
        let series = self.set_up(G::read(texts)?, start)?;
        Ok(Box::new(Playing::<G>(Match::against(lineup.opponent(), series))))
    }

    fn keep_fair(&self, texts: &mut SettingTexts) {
        G::keep_fair(texts);
    }

    fn check_for_room(&self, texts: &SettingTexts) -> Result<(), Message> {
        if G::suits_a_room(&G::read(texts)?) { Ok(()) } else { Err(msg!(room_game_too_large)) }
    }

    fn check_puzzles_for_room(&self, texts: &SettingTexts) -> Result<(), Message> {
        if G::puzzles(texts)?.are_quick() { Ok(()) } else { Err(msg!(room_puzzles_too_slow)) }
    }

    fn puzzles(
        &self,
        given: &SettingTexts,
        grade: Grade,
        count: usize,
        seed: u64,
    ) -> Result<PuzzleSet, Message> {
        PuzzleSet::of::<G>(given, grade, count, seed)
    }
}
