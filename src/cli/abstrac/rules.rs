//! The rule that each verb of `parlour abstrac` takes.

use clap::Args;
use parlour_abstrac::Scoring;

#[derive(Args, Clone, Copy)]
pub(crate) struct Rules {
    /// A hand with no combination scores 0, rather than taking the other's score
    #[arg(long)]
    pub(super) no_reversal: bool,
}

impl Rules {
    pub(super) fn scoring(self) -> Scoring {
        if self.no_reversal { Scoring::NoReversal } else { Scoring::Reversal }
    }
}
