//! Abstrac as people sit down to it, on the page or in a room.

mod board;

use parlour_game::matches::Turns;
use parlour_game::table::{MoveKind, Pieces, SettingTexts, ShownMove, Start, TableGame};
use parlour_game::{BySeat, Game};
use parlour_words::{Message, Value, msg};

use crate::{Deal, Deals, Goal, Move, Puzzles, Scoring};
pub use board::AbstracBoard;

/// David Parlett's card game.
#[derive(Debug, Default)]
pub struct Abstrac;

/// The set-up of a match of Abstrac.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    goal: Goal,
    scoring: Scoring,
    is_fair: bool,
    /// The first deal, where it is not the dealer's.
    opening: Option<Deal>,
}

impl TableGame for Abstrac {
    const NAME: &str = "abstrac";
    const USUAL: &[(&str, &str)] =
        &[("length", "t500"), ("fair", ""), ("reversal", "on"), ("deal", "")];
    const POSITION: &str = "deal";

    type Settings = Settings;
    type Series = Deals;
    type Board = AbstracBoard;
    type Puzzles = Puzzles;

    fn title() -> Message {
        msg!(abstrac_title)
    }

    /// The setting `length` is a number of deals, or `t` and a target.
    fn read(texts: &SettingTexts) -> Result<Settings, Message> {
        let goal = match texts.text("length").strip_prefix('t') {
            Some(target) => Goal::Target(SettingTexts::number(target)?),
            None => Goal::Deals(SettingTexts::number(texts.text("length"))?),
        };
        let scoring = if texts.is_on("reversal") { Scoring::Reversal } else { Scoring::NoReversal };
        let opening = texts.is_on("deal").then(|| read_deal(texts.text("deal"), scoring));
        Ok(Settings { goal, scoring, is_fair: texts.is_on("fair"), opening: opening.transpose()? })
    }

    fn set_up(&self, settings: Settings, start: Start<'_>) -> Result<Deals, Message> {
        let deals = Deals::new(settings.goal, settings.scoring, start.seed)?;
        let deals = deals.fair(settings.is_fair).begun_by(start.first);
        Ok(match settings.opening {
            Some(deal) => deals.opening_with(deal, start.first),
            None => deals,
        })
    }

    fn board(turns: &Turns<Deals>, names: &BySeat<Value>) -> AbstracBoard {
        AbstracBoard::of(turns, names)
    }

    fn suits_a_room(_: &Settings) -> bool {
        true
    }

    fn settings_of_puzzle(line: &str) -> SettingTexts {
        SettingTexts::from_iter([("deal", line), ("length", "1")])
    }

    /// Whoever gave the first deal could have solved it beforehand.
    fn keep_fair(texts: &mut SettingTexts) {
        texts.0.remove("deal");
    }
}

/// Reads a row, which may be followed by the moves that were made, as in a puzzle's line.
fn read_deal(line: &str, scoring: Scoring) -> Result<Deal, Message> {
    let (row, taken) = line.split_once(" --taken ").unwrap_or((line, ""));
    let mut deal = Deal::new(row.parse()?, scoring);
    for text in taken.split_terminator(',') {
        deal = deal.after(&text.parse()?)?;
    }
    Ok(deal)
}

/// A card's id is its place in the row.
impl Pieces for Deal {
    fn shown(&self, play: &Self::Move) -> ShownMove {
        let (kind, count) = match *play {
            Move::Take(count) => (MoveKind::Take, usize::from(count)),
            Move::Pass => (MoveKind::Pass, 0),
        };
        let left = self.remaining().len();
        let pieces: Vec<_> = (left - count..left).collect();
        let handles = Vec::from_iter(pieces.first().copied());
        ShownMove { play: play.to_string(), kind, pieces, handles }
    }
}
