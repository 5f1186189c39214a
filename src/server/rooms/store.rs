//! The thread that writes for all rooms. Whatever has come in meanwhile goes into one transaction,
//! so a busy server waits for the disk no more often than a quiet one.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::database::{Database, Edit};
use crate::console;

/// The database is copied at most this often, to wipe out the rooms that were deleted.
const SCRUB_EVERY: Duration = Duration::from_secs(60);
const RETRY: Duration = Duration::from_secs(1);

struct Job {
    code: String,
    edit: Edit,
    done: oneshot::Sender<()>,
}

#[derive(Clone)]
pub(super) struct Store(mpsc::Sender<Job>);

impl Store {
    pub(super) fn start(database: Database) -> Self {
        let (sender, jobs) = mpsc::channel();
        std::thread::spawn(move || work(database, &jobs));
        Self(sender)
    }

    /// Returns once the edit is on the disk. While that fails, as on a full disk, it is tried again.
    pub(super) async fn commit(&self, code: &str, edit: Edit) {
        let (done, is_done) = oneshot::channel();
        let job = Job { code: code.into(), edit, done };
        self.0.send(job).expect("the thread runs for as long as there is a store");
        is_done.await.expect("the thread finishes each job");
    }
}

fn work(mut database: Database, jobs: &mpsc::Receiver<Job>) {
    let mut has_traces = false;
    let mut next_scrub = Instant::now();
    loop {
        let wait = next_scrub.saturating_duration_since(Instant::now());
        let first = match jobs.recv_timeout(if has_traces { wait } else { Duration::MAX }) {
            Ok(job) => Some(job),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let batch: Vec<Job> = first.into_iter().chain(jobs.try_iter()).collect();
        if !batch.is_empty() {
            commit(&mut database, &batch);
        }
        has_traces |= batch.iter().any(|job| matches!(job.edit, Edit::Delete));
        if has_traces && Instant::now() >= next_scrub {
            has_traces = database.scrub().map_err(|failure| console::report(&failure)).is_err();
            next_scrub = Instant::now() + SCRUB_EVERY;
        }
        for job in batch {
            let _ = job.done.send(());
        }
    }
}

fn commit(database: &mut Database, batch: &[Job]) {
    let edits: Vec<(&str, &Edit)> =
        batch.iter().map(|job| (job.code.as_str(), &job.edit)).collect();
    let mut is_reported = false;
    while let Err(failure) = database.commit(&edits) {
        if !is_reported {
            console::report(&failure);
            is_reported = true;
        }
        std::thread::sleep(RETRY);
    }
}
