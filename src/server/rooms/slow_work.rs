//! The only work of rooms that takes more than a moment: laying out a deck, and a review. One of
//! each is done at a time, apart from the connections, and is stopped if it takes too long.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use parlour_api::{Api, SharedWatch};
use parlour_rooms::{DeckChoice, ReviewJob};
use parlour_words::msg;
use tokio::sync::Semaphore;

use crate::lock::locked;
use crate::refusal::Result;

const LONGEST_LAYOUT: Duration = Duration::from_secs(30);
const LONGEST_REVIEW: Duration = Duration::from_secs(2);
/// Work that has waited this long for its turn is refused.
const LONGEST_WAIT: Duration = Duration::from_secs(45);
/// How many built-in decks are kept for the next room.
const KEPT_DECKS: usize = 6;

/// A deck, and the language of its names.
type Wanted = (DeckChoice, Option<String>);

pub(super) struct SlowWork {
    api: Arc<Api>,
    layouts: Arc<Semaphore>,
    reviews: Arc<Semaphore>,
    built_in: Arc<Mutex<VecDeque<(Wanted, String)>>>,
}

impl SlowWork {
    pub(super) fn new(api: Arc<Api>) -> Self {
        let turn = || Arc::new(Semaphore::new(1));
        Self { api, layouts: turn(), reviews: turn(), built_in: Arc::default() }
    }

    /// Gives a room's deck as the text to store, laying it out if need be.
    pub(super) async fn deck(&self, choice: DeckChoice, lang: Option<String>) -> Result<String> {
        let wanted = (choice, lang);
        if let Some(text) = find(&self.built_in, &wanted) {
            return Ok(text);
        }
        let (api, built_in) = (self.api.clone(), self.built_in.clone());
        let lay_out = move |watch: &SharedWatch| {
            // The request whose turn came before may have been for the same.
            if let Some(text) = find(&built_in, &wanted) {
                return Ok(text);
            }
            // Any other deck has its user's own words, which go with their room.
            let key = matches!(wanted.0, DeckChoice::BuiltIn(_)).then(|| wanted.clone());
            let workshop = api.workshop().in_language(api.language(wanted.1.as_deref())?);
            let text = wanted.0.prepare(&workshop, watch)?;
            if let Some(key) = key {
                let mut kept = locked(&built_in);
                kept.push_front((key, text.clone()));
                kept.truncate(KEPT_DECKS);
            }
            Ok(text)
        };
        in_turn(&self.layouts, LONGEST_LAYOUT, lay_out).await
    }

    /// Works out a review, and gives it as JSON.
    pub(super) async fn review(&self, review: ReviewJob) -> Result<String> {
        in_turn(&self.reviews, LONGEST_REVIEW, move |watch| review.work_out(watch)).await
    }
}

fn find(kept: &Mutex<VecDeque<(Wanted, String)>>, wanted: &Wanted) -> Option<String> {
    locked(kept).iter().find(|(key, _)| key == wanted).map(|(_, text)| text.clone())
}

async fn in_turn(
    turns: &Arc<Semaphore>,
    longest: Duration,
    work: impl FnOnce(&SharedWatch) -> Result<String> + Send + 'static,
) -> Result<String> {
    let turn = tokio::time::timeout(LONGEST_WAIT, turns.clone().acquire_owned()).await;
    let turn = turn.map_err(|_| msg!(room_busy))?;
    let end = Instant::now() + longest;
    let watch = SharedWatch::new(move |_| {
        if Instant::now() < end { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let done = tokio::task::spawn_blocking(move || {
        let result = work(&watch);
        drop(turn);
        if watch.has_stopped() { Err(msg!(room_too_slow)) } else { result }
    });
    done.await.map_err(|_| msg!(request_failed))?
}
