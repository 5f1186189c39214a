//! Working out values until Ctrl-C, and saving them on the way to the file of `--keep`.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use parlour_game::Watch;
use parlour_nim::{Error, KeptRun, Rule, Values};
use parlour_words::{Message, msg};

use crate::interrupt::was_interrupted;
use crate::output::{Drafts, cannot_write};
use crate::progress::until_interrupted;
use crate::refusal::Result;
use crate::{console, memory};

/// A run that is killed loses about so much work.
const SAVE_EVERY: Duration = Duration::from_secs(1);

#[derive(Args)]
pub(super) struct Keep {
    /// Save the values to this file as they come, and go on from what it already has
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
}

impl Keep {
    /// A rule's values when `work` is done or Ctrl-C has stopped it. It needs none past `last_heap`,
    /// and must be able to go on after its watch has stopped it.
    pub(super) fn work_out(
        &self,
        rule: &Rule,
        last_heap: u64,
        work: impl Fn(&mut Values, Watch<'_>) -> Result<ControlFlow<()>, Error>,
    ) -> Result<Values> {
        // A rule file that Ctrl-C stops in the middle of a heap refuses that heap.
        let work = |values: &mut Values, watch: Watch<'_>| match work(values, watch) {
            Err(Error::Given(_)) if was_interrupted() => Ok(ControlFlow::Break(())),
            other => other,
        };
        let mut run = new_run(rule)?;
        if self.keep.is_some() && !run.is_needed() {
            console::note(msg!(kept_not_needed));
        }
        let Some(path) = self.keep.as_deref().filter(|_| run.is_needed()) else {
            let _ = until_interrupted(|watch| work(run.values_mut(), watch))?;
            return Ok(run.into_values());
        };
        let mut file = KeptFile::open(path)?;
        let mut run = file.read_and_mend(rule, last_heap)?;
        until_interrupted(|watch| {
            loop {
                let start = Instant::now();
                let flow = work(run.values_mut(), &|progress| {
                    watch(progress)?;
                    if start.elapsed() < SAVE_EVERY {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                });
                // What was worked out before a refusal is saved too.
                file.save(&mut run)?;
                if flow?.is_continue() || was_interrupted() {
                    return Ok(run.into_values());
                }
            }
        })
    }
}

fn new_run(rule: &Rule) -> Result<KeptRun> {
    let mut run = KeptRun::new(rule)?;
    if let Some(bytes) = memory::for_values() {
        run.values_mut().allow_memory(bytes);
    }
    Ok(run)
}

struct KeptFile<'a> {
    path: &'a Path,
    file: File,
    /// A file that is read-only, or that another run is writing, still answers for what it has.
    why_not_writable: Option<Message>,
}

impl<'a> KeptFile<'a> {
    fn open(path: &'a Path) -> Result<Self> {
        if path.is_dir() {
            return Err(msg!(output_is_folder, path));
        }
        if path.exists() && !path.is_file() {
            return Err(msg!(kept_refused, path, fault = msg!(nim_kept_foreign)));
        }
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let (file, why_not_writable) = match opened.map_err(cannot_write(path)) {
            Ok(file) => {
                // Some file systems have no locks. The checksums still keep two runs from mixing.
                let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
                (file, is_taken.then(|| msg!(kept_in_use, path)))
            }
            Err(refusal) => (File::open(path).map_err(|_| refusal.clone())?, Some(refusal)),
        };
        Ok(Self { path, file, why_not_writable })
    }

    /// The run with the file's values. Each gap that ends by `last_heap` is worked out on the way.
    fn read_and_mend(&mut self, rule: &Rule, last_heap: u64) -> Result<KeptRun> {
        let path = self.path;
        loop {
            let mut run = new_run(rule)?;
            until_interrupted(|watch| self.read(&mut run, last_heap, watch))?;
            let Some(heap) = run.damaged_from() else { return Ok(run) };
            let Some(end) = run.gap_end() else {
                console::note(msg!(kept_damaged_from, path, heap));
                return Ok(run);
            };
            console::note(msg!(kept_gap, path, heap, end));
            if end > last_heap.saturating_add(1) || self.why_not_writable.is_some() {
                return Ok(run);
            }
            let last = end.saturating_sub(1);
            let _ = until_interrupted(|watch| run.values_mut().extend_to(last, watch))?;
            if !run.can_mend() {
                return Ok(run);
            }
            self.mend(&run)?;
        }
    }

    fn read(&mut self, run: &mut KeptRun, last_heap: u64, watch: Watch<'_>) -> Result<()> {
        self.file.rewind()?;
        run.read(&self.file, last_heap, watch).map_err(|error| match error {
            Error::BadKeptRun(fault) => msg!(kept_refused, path = self.path, fault),
            other => other.into(),
        })
    }

    /// Puts a copy without the gap in the file's place, once that copy is whole.
    fn mend(&mut self, run: &KeptRun) -> Result<()> {
        let mut drafts = Drafts::default();
        let mut copy = || {
            let copy = drafts.begin(&self.path.canonicalize()?)?;
            // No other run knows of the copy yet, so the lock fails only where there are none.
            let _ = copy.try_lock();
            self.file.rewind()?;
            run.mend(&self.file, &copy)?;
            copy.sync_all().map(|()| copy)
        };
        self.file = copy().map_err(cannot_write(self.path))?;
        drafts.finish()
    }

    fn save(&mut self, run: &mut KeptRun) -> Result<()> {
        let Some(place) = run.place_to_save() else { return Ok(()) };
        if let Some(refusal) = &self.why_not_writable {
            return Err(refusal.clone());
        }
        self.write_at(place, run).map_err(cannot_write(self.path))
    }

    fn write_at(&mut self, place: u64, run: &mut KeptRun) -> io::Result<()> {
        self.file.set_len(place)?;
        self.file.seek(SeekFrom::Start(place))?;
        run.save(&self.file)?;
        self.file.sync_data()
    }
}
