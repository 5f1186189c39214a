//! The thread that writes one room's files, so that no room waits for another's turn at the disk.

use std::io;
use std::sync::mpsc;

use parlour_rooms::Changes;
use tokio::sync::oneshot;

use super::files::{RoomFiles, failure};
use crate::refusal::Result;

type Job = Box<dyn FnOnce(&mut RoomFiles) + Send>;

pub(in crate::server) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub(in crate::server) fn start(mut files: RoomFiles) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        std::thread::spawn(move || jobs.into_iter().for_each(|job| job(&mut files)));
        Self(sender)
    }

    /// Returns once the changes are on the disk. They may bring a new deck. Changes
    /// that could not be written go with the next ones.
    pub(in crate::server) async fn save(
        &self,
        changes: Changes,
        expires: u64,
        deck: Option<String>,
    ) -> Result<()> {
        self.run(move |files| {
            files.add(changes, expires);
            if let Some(deck) = deck {
                files.set_deck(deck);
            }
            files.write()
        })
        .await
    }

    pub(in crate::server) async fn delete(&self) -> Result<()> {
        self.run(|files| files.delete()).await
    }

    async fn run(
        &self,
        work: impl FnOnce(&mut RoomFiles) -> io::Result<()> + Send + 'static,
    ) -> Result<()> {
        let (done, outcome) = oneshot::channel();
        let job = move |files: &mut RoomFiles| {
            let _ = done.send(work(files).map_err(|cause| failure(files.folder(), &cause)));
        };
        self.0.send(Box::new(job)).expect("the thread runs for as long as there is a writer");
        outcome.await.expect("the thread finishes each job")
    }
}
