//! A progress bar on standard error, if that is a terminal.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use parlour_game::{Progress, Watch};

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(250);

/// Runs some work with a bar, which is gone when the work ends.
pub(crate) fn with_bar<T>(work: impl FnOnce(Watch<'_>) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {human_pos}/{human_len}");
    let bar = ProgressBar::no_length()
        .with_style(style.expect("the template is valid").progress_chars("=> "));
    let start = Instant::now();
    let result = work(&|progress: Progress| {
        if start.elapsed() > PATIENCE {
            bar.update(|state| {
                state.set_len(progress.total);
                state.set_pos(progress.done);
            });
            bar.set_message(progress.stage);
        }
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    result
}

static STOP_ASKED: AtomicBool = AtomicBool::new(false);
static CAN_STOP: AtomicBool = AtomicBool::new(false);

/// The same, but Ctrl-C asks the work to stop. A second one, or one after the work, ends the program.
pub(crate) fn until_interrupted<T>(work: impl FnOnce(Watch<'_>) -> T) -> T {
    CAN_STOP.store(true, Ordering::Relaxed);
    // If no handler can be set, Ctrl-C ends the program as usual.
    let _ = ctrlc::set_handler(|| {
        if STOP_ASKED.swap(true, Ordering::Relaxed) || !CAN_STOP.load(Ordering::Relaxed) {
            std::process::exit(crate::Status::Interrupted as i32);
        }
    });
    let result = with_bar(|bar| {
        work(&|progress| if was_interrupted() { ControlFlow::Break(()) } else { bar(progress) })
    });
    CAN_STOP.store(false, Ordering::Relaxed);
    result
}

pub(crate) fn was_interrupted() -> bool {
    STOP_ASKED.load(Ordering::Relaxed)
}
