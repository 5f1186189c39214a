//! The rule and the board that each verb of `parlour tactix` takes.

use std::sync::Arc;

use clap::Args;
use parlour_tactix::{Convention, Solver};

use crate::cache::Cache;

pub(super) const BOARD_HELP: &str =
    "A size, rows by columns, or the rows from the top: o for a coin, . for a gap, joined by /";

#[derive(Args, Clone, Copy)]
pub(crate) struct Rules {
    /// Whoever takes the last coin wins, rather than loses
    #[arg(long)]
    pub(super) normal: bool,
}

impl Rules {
    pub(super) fn convention(self) -> Convention {
        if self.normal { Convention::Normal } else { Convention::Misere }
    }

    pub(super) fn solver(self) -> Solver {
        Solver::new(self.convention()).with_shelf(Arc::new(Cache::new()))
    }
}
