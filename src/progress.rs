//! A progress bar on standard error, if that is a terminal.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use parlour_game::{Progress, Watch};

use crate::{interrupt, language};

/// Work that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(250);

/// A bar that is gone once it is dropped or hidden.
pub(crate) struct Bar {
    bar: ProgressBar,
    start: Instant,
}

impl Default for Bar {
    fn default() -> Self {
        let style = ProgressStyle::with_template("{msg} [{bar:30}] {human_pos}/{human_len}");
        let bar = ProgressBar::no_length()
            .with_style(style.expect("the template is valid").progress_chars("=> "));
        Self { bar, start: Instant::now() }
    }
}

impl Bar {
    /// A callback that moves the bar, and never stops the work.
    pub(crate) fn watch(&self) -> impl Fn(Progress) -> ControlFlow<()> + Send + Sync + use<> {
        let (bar, start) = (self.bar.clone(), self.start);
        move |progress: Progress| {
            if start.elapsed() > DELAY && !bar.is_finished() {
                bar.update(|state| {
                    state.set_len(progress.total);
                    state.set_pos(progress.done);
                });
                bar.set_message(language::say!(progress, stage = progress.stage.name()));
            }
            ControlFlow::Continue(())
        }
    }

    pub(crate) fn hide(&self) {
        self.bar.finish_and_clear();
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.hide();
    }
}

/// Runs some work with a bar, which is gone when the work ends.
pub(crate) fn with_bar<T>(work: impl FnOnce(Watch<'_>) -> T) -> T {
    let bar = Bar::default();
    work(&bar.watch())
}

/// Runs some work with a bar, and lets Ctrl-C ask the work to stop. A second Ctrl-C, or one after
/// the work, ends the program.
pub(crate) fn until_interrupted<T>(work: impl FnOnce(Watch<'_>) -> T) -> T {
    interrupt::as_a_request(|| {
        with_bar(|bar| {
            work(&|progress| {
                if interrupt::was_interrupted() { ControlFlow::Break(()) } else { bar(progress) }
            })
        })
    })
}
