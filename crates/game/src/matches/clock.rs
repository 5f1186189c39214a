//! The time of a match, which stands still while it is paused.

/// A time in milliseconds.
pub type Time = u64;

/// The time to pass to a match that is not played against the clock.
pub const UNTIMED: Time = 0;

/// Turns the caller's time, counted from the start of a match, into the time that has been played.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    /// The latest time that the caller has told, since time does not run back.
    latest: Time,
    played: Time,
    pub(super) is_paused: bool,
}

impl Clock {
    /// Moves on to `now`, and gives the time that has been played.
    pub(super) fn advance(&mut self, now: Time) -> Time {
        if !self.is_paused {
            self.played += now.saturating_sub(self.latest);
        }
        self.latest = self.latest.max(now);
        self.played
    }

    pub(super) fn played(self) -> Time {
        self.played
    }
}
