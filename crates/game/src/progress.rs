//! How long work reports on itself, and how it is stopped.

use std::fmt::{self, Debug};
use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlour_words::{Message, msg};

macro_rules! stages {
    ($($variant:ident: $key:literal, $name:literal;)+) => {
        /// The stages of Parlour's own long work.
        #[doc(hidden)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Stage {
            $($variant,)+
        }

        impl Stage {
            /// The stage's key in the catalogues, and what [`Progress::stage`] calls it.
            fn names(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$variant => ($key, $name),)+
                }
            }
        }
    };
}

stages! {
    Heaps: "heaps", "Working out heaps";
    Searching: "searching", "Searching";
    SolvingBlocks: "solving_blocks", "Solving blocks";
    WritingBlocks: "writing_blocks", "Writing blocks";
    CheckingPages: "checking_pages", "Checking pages";
    Deals: "deals", "Solving deals";
    CheckingCards: "checking_cards", "Checking cards";
    FindingCards: "finding_cards", "Looking for cards";
    ReadingSymbols: "reading_symbols", "Reading symbols";
    DrawingSymbols: "drawing_symbols", "Drawing symbols";
    PackingCards: "packing_cards", "Packing cards";
    Pictures: "pictures", "Preparing pictures";
    DrawingCards: "drawing_cards", "Drawing cards";
    WritingPages: "writing_pages", "Writing pages";
}

/// How far some long work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, such as "Packing cards".
    pub stage: &'static str,
    /// The steps of this stage that are done.
    pub done: u64,
    /// The steps that this stage has.
    pub total: u64,
    own_stage: Option<Stage>,
}

impl Progress {
    /// `done` steps out of `total`.
    pub fn new(stage: &'static str, done: u64, total: u64) -> Self {
        Self { stage, done, total, own_stage: None }
    }

    /// `done` steps out of `total`, in one of Parlour's own stages.
    #[doc(hidden)]
    pub fn of(stage: Stage, done: u64, total: u64) -> Self {
        Self { stage: stage.names().1, done, total, own_stage: Some(stage) }
    }

    /// What is being done, for any language.
    pub fn message(&self) -> Message {
        match self.own_stage {
            Some(stage) => msg!(progress, stage = stage.names().0),
            None => Message::plain(self.stage),
        }
    }
}

/// A callback that is told of progress, from any thread, and stops the work by answering `Break`.
pub type Watch<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// A [`Watch`] that lets the work run to its end.
pub const UNWATCHED: Watch<'static> = &|_| ControlFlow::Continue(());

/// A watch that a solver can keep, so that the methods of [`Game`](crate::Game) can be stopped
/// too. Once it has said `Break` it always does. The default never does, and it is cheap to clone.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlour_game::{Progress, SharedWatch};
///
/// let watch = SharedWatch::new(|progress| match progress.done {
///     1 => ControlFlow::Break(()),
///     _ => ControlFlow::Continue(()),
/// });
/// let stops = [0, 1, 2].map(|done| watch.report(Progress::new("Counting", done, 3)).is_break());
/// assert_eq!((stops, watch.has_stopped()), ([false, true, true], true));
/// ```
#[derive(Clone, Default)]
pub struct SharedWatch(Option<Arc<AssertUnwindSafe<Latch>>>);

struct Latch {
    watch: Box<dyn Fn(Progress) -> ControlFlow<()> + Send + Sync>,
    has_stopped: AtomicBool,
}

impl SharedWatch {
    /// A shared watch that passes each report on to `watch`.
    pub fn new(watch: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        let latch = Latch { watch: Box::new(watch), has_stopped: AtomicBool::new(false) };
        Self(Some(Arc::new(AssertUnwindSafe(latch))))
    }

    /// Tells the watch of progress, and gives `Break` if the work is to stop.
    pub fn report(&self, progress: Progress) -> ControlFlow<()> {
        let Some(latch) = &self.0 else { return ControlFlow::Continue(()) };
        if self.has_stopped() || (latch.watch)(progress).is_break() {
            latch.has_stopped.store(true, Ordering::Relaxed);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// Whether the watch has stopped some work. An answer from since then may be less than the best.
    pub fn has_stopped(&self) -> bool {
        self.0.as_ref().is_some_and(|latch| latch.has_stopped.load(Ordering::Relaxed))
    }
}

impl Debug for SharedWatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedWatch").field("has_stopped", &self.has_stopped()).finish()
    }
}
