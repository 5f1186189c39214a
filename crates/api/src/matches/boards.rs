//! Each game's set-up from the settings of a link, and its board for the page.

use parlour_abstrac::{Deal, Deals, Goal};
use parlour_game::Game;
use parlour_game::matches::{Series, Single, Turns};
use parlour_game::parts::Part;
use parlour_words::Value;
use serde::Serialize;

use super::laid_out::{CounterPlace, LaidOut};
use super::link::{Link, whole_number};
use super::pieces::Pieces;
use crate::answering::Result;
use crate::turns::Context;
use crate::turns::abstrac::{self, AbstracState, PlayingCard};
use crate::turns::nim::{self, NimState};

/// A game's board, as the page draws it.
#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MatchBoard"))]
pub(super) enum Board {
    Nim {
        state: NimState,
        /// The rows of counters, or none where the heaps are too large to draw.
        rows: Vec<Vec<CounterPlace>>,
        /// Whether counters are knocked out of a row, as in Kayles, and not taken from its end.
        has_pins: bool,
    },
    Tactix {
        columns: Vec<String>,
        /// For each row, which cells have a coin.
        rows: Vec<Vec<bool>>,
    },
    Abstrac {
        state: Box<AbstracState>,
        /// The row as it was dealt.
        dealt: Vec<PlayingCard>,
        /// Once a deal is over, how its scores come about.
        sums: Vec<Part>,
    },
}

/// A series that the page can play.
pub(super) trait OnPage: Series<Game: Pieces> + Sized {
    fn set_up(link: &Link, context: &Context<'_>) -> Result<Self>;

    /// The board of the present position. `names` are the players' names, by seat.
    fn board(turns: &Turns<Self>, names: &[Value; 2]) -> Board;
}

impl OnPage for Single<LaidOut> {
    fn set_up(link: &Link, context: &Context<'_>) -> Result<Self> {
        let start = context.nim(link.text("heaps"), link.text("rule"), link.is_on("misere"))?;
        Ok(Self::new(LaidOut::new(start), link.is_on("second")))
    }

    fn board(turns: &Turns<Self>, _: &[Value; 2]) -> Board {
        let position = turns.position().position();
        let has_pins = position.rule().splits() && position.rule().to_string() != "grundy";
        Board::Nim { state: nim::state(position), rows: turns.position().rows(), has_pins }
    }
}

impl OnPage for Single<parlour_tactix::Position> {
    fn set_up(link: &Link, context: &Context<'_>) -> Result<Self> {
        let start = context.tactix(link.text("board"), link.is_on("misere"))?;
        Ok(Self::new(start, link.is_on("second")))
    }

    fn board(turns: &Turns<Self>, _: &[Value; 2]) -> Board {
        let board = turns.position().board();
        Board::Tactix { columns: board.column_names(), rows: board.coins_by_row() }
    }
}

impl OnPage for Deals {
    /// The setting `length` is a number of deals, or `t` and a target. `deal` may give the first
    /// deal, as a row, or as a puzzle's line does.
    fn set_up(link: &Link, _: &Context<'_>) -> Result<Self> {
        let goal = match link.text("length").strip_prefix('t') {
            Some(target) => Goal::Target(whole_number(target)?),
            None => Goal::Deals(whole_number(link.text("length"))?),
        };
        let (scoring, second) = (abstrac::scoring(link.is_on("reversal")), link.is_on("second"));
        let deals = Self::new(goal, scoring, whole_number(link.text("seed"))?)?;
        let deals = deals.fair(link.is_on("fair")).swapped(second);
        if !link.is_on("deal") {
            return Ok(deals);
        }
        let (row, taken) =
            link.text("deal").split_once(" --taken ").unwrap_or((link.text("deal"), ""));
        let mut deal = Deal::new(row.parse()?, scoring);
        for text in taken.split_terminator(',') {
            deal = deal.after(&text.parse()?)?;
        }
        Ok(deals.opening_with(deal, second))
    }

    fn board(turns: &Turns<Self>, names: &[Value; 2]) -> Board {
        let deal = turns.position();
        let mut sums = Vec::new();
        if deal.remaining().is_empty() {
            sums = deal.scoring().explain_sums(abstrac::hands(turns)[0], names).parts().to_vec();
        }
        let dealt = deal.row().cards().iter().map(|&card| abstrac::card_view(card, false));
        Board::Abstrac { state: abstrac::state(turns).into(), dealt: dealt.collect(), sums }
    }
}
