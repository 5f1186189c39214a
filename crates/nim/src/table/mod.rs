//! The heap games as people sit down to them, on the page or in a room.

mod board;
mod laid_out;

use std::sync::{Mutex, PoisonError};

use parlour_game::matches::{Single, Turns};
use parlour_game::table::{SettingTexts, Start, TableGame};
use parlour_game::{BySeat, Convention, SharedWatch};
use parlour_words::{Message, Value, at_most, msg};

use crate::{Puzzles, Rule, Solver, parse_heaps};
pub use board::NimBoard;
pub use laid_out::{LaidOut, PlacedMove};

const MOST_HEAPS: usize = 200;

/// Nim and the other heap games.
#[derive(Debug, Default)]
pub struct Nim {
    /// The solver of the last game that was played, with its rule and its convention.
    last: Mutex<Option<(Rule, Convention, Solver)>>,
}

/// The set-up of a heap game.
#[derive(Clone, Debug)]
pub struct Settings {
    heaps: Vec<u64>,
    rule: Rule,
    convention: Convention,
}

impl TableGame for Nim {
    const NAME: &str = "nim";
    const USUAL: &[(&str, &str)] = &[("heaps", "3 4 5"), ("rule", "nim"), ("misere", "")];
    const POSITION: &str = "heaps";
    const PUZZLE_SETTINGS: &[&str] = &["rule", "misere"];

    type Settings = Settings;
    type Series = Single<LaidOut>;
    type Board = NimBoard;
    type Puzzles = Puzzles;

    fn title() -> Message {
        msg!(nim_title)
    }

    fn read(texts: &SettingTexts) -> Result<Settings, Message> {
        let words = texts.text("heaps").split([' ', ',', ';']).filter(|word| !word.is_empty());
        // People write a game as 3-4-5, but a minus before a number is refused as such.
        let words = words.flat_map(|word| {
            word.splitn(if word.starts_with('-') { 1 } else { MOST_HEAPS + 1 }, ['-', '–'])
        });
        let heaps = parse_heaps(words.take(MOST_HEAPS + 1))?;
        at_most(heaps.len(), MOST_HEAPS, "heaps")?;
        if heaps.is_empty() {
            return Err(msg!(nim_no_heaps));
        }
        Ok(Settings { heaps, rule: texts.text("rule").parse()?, convention: texts.convention() })
    }

    fn set_up(&self, settings: Settings, start: Start<'_>) -> Result<Self::Series, Message> {
        let Settings { heaps, rule, convention } = settings;
        let last = || self.last.lock().unwrap_or_else(PoisonError::into_inner);
        // Each match works on a solver of its own, so that none waits for the values of another.
        let solver = match &*last() {
            Some((last_rule, last_convention, solver))
                if *last_rule == rule && *last_convention == convention =>
            {
                solver.watched_by(start.watch.clone())
            }
            _ => Solver::new(rule.clone(), convention).watched_by(start.watch.clone()),
        };
        let position = solver.position(heaps);
        *last() = Some((rule, convention, solver.watched_by(SharedWatch::default())));
        Ok(Single::new(LaidOut::new(position?), start.first))
    }

    fn board(turns: &Turns<Self::Series>, _: &BySeat<Value>) -> NimBoard {
        NimBoard::of(turns.position())
    }

    fn puzzles(texts: &SettingTexts) -> Result<Puzzles, Message> {
        Ok(Puzzles::new(texts.text("rule").parse()?, texts.convention())?)
    }

    fn suits_a_room(settings: &Settings) -> bool {
        laid_out::fits_screen(&settings.heaps)
    }
}
