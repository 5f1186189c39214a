//! A bound on the work for a quotient, which may be infinite.

use parlour_game::{Progress, Stage, Watch};

/// The steps between two reports to the watch.
const REPORT_STEPS: u64 = 1 << 20;

/// Why the work was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    OutOfSteps,
    /// A monoid, or the check of one, would take too much memory.
    TooLarge,
    Stopped,
}

/// The steps that the work may take. A step is about a nanosecond's work, and is counted alike on
/// every machine.
pub(super) struct Budget<'a> {
    spent: u64,
    steps: u64,
    next_report: u64,
    watch: Watch<'a>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(steps: u64, watch: Watch<'a>) -> Self {
        Self { spent: 0, steps, next_report: REPORT_STEPS, watch }
    }

    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        self.spent += steps as u64;
        if self.spent > self.steps {
            return Err(Halt::OutOfSteps);
        } else if self.spent >= self.next_report {
            self.next_report = self.spent + REPORT_STEPS;
            if (self.watch)(Progress::new(Stage::Searching, self.spent, self.steps)).is_break() {
                return Err(Halt::Stopped);
            }
        }
        Ok(())
    }
}
