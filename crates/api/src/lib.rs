//! Everything that Parlour's web page asks for, as one function from JSON to JSON.
//!
//! A request holds all that its answer depends on, so there is no session: an [`Api`] keeps only
//! what saves work. Nothing here needs a server, a file or a clock.
//!
//! ```
//! let request = r#"{"op":"match","game":"nim","from":{"settings":{},"seed":1},"want":{"help":"hint"}}"#;
//! let reply = parlour_api::Api::default().handle(request.as_bytes());
//! assert!(reply.contains(r#""help":"hint","play":{"move":"1 2""#));
//! ```
//!
//! The reply is `{"ok":…}` or `{"error":"…","code":"…"}`. Each sentence in it is a
//! [`Message`], which the page puts into words. The features `games`, `maker`, `cutter` and `rules` each bring some of the requests,
//! `heic` lets the deck maker read HEIC pictures, and `translations` lets it print in each language.
#![cfg(any(feature = "cutter", feature = "games", feature = "maker", feature = "rules"))]

mod answering;
#[cfg(feature = "cutter")]
mod cut;
#[cfg(feature = "maker")]
mod deck;
mod languages;
#[cfg(feature = "rules")]
mod rule;
#[cfg(feature = "typescript")]
#[doc(hidden)]
pub mod typescript;

use answering::{Refusal, Result, refuse};
pub use parlour_game::SharedWatch;
#[cfg(feature = "games")]
use parlour_play::{
    ChartRequest, Explore, Games, MatchRequest, PuzzlesRequest, QuotientRequest, dobble,
};
pub use parlour_words::{Language, Message};
use parlour_words::{msg, size_of_bytes};
use serde::Deserialize;

/// The most bytes that a request may have, which leaves room for a zip of 190 MiB.
pub const MAX_REQUEST_BYTES: usize = 256 << 20;

/// Answers requests, from any number of threads at once.
#[derive(Debug, Default)]
pub struct Api {
    languages: languages::Languages,
    #[cfg(feature = "games")]
    games: Games,
    #[cfg(feature = "maker")]
    workshop: parlour_press::Workshop,
    #[cfg(feature = "cutter")]
    cutter: cut::LazyCutter,
    #[cfg(feature = "rules")]
    last_rules: rule::LastRules,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ApiRequest"))]
enum Request {
    #[cfg(feature = "games")]
    Match(MatchRequest),
    #[cfg(feature = "games")]
    Puzzles(PuzzlesRequest),
    #[cfg(feature = "games")]
    Chart(ChartRequest),
    #[cfg(feature = "games")]
    Race(dobble::Race),
    #[cfg(feature = "games")]
    ByHand(dobble::ByHand),
    #[cfg(feature = "games")]
    Values(Explore),
    #[cfg(feature = "games")]
    Quotient(QuotientRequest),
    #[cfg(feature = "games")]
    Plane(dobble::Plane),
    #[cfg(feature = "rules")]
    Rule(rule::Request),
    #[cfg(feature = "maker")]
    Deck(Box<deck::Request>),
    #[cfg(feature = "cutter")]
    Cut(Box<cut::Request>),
    /// Asks for the model to be read anew, and so checked.
    #[cfg(feature = "cutter")]
    ReadModel,
}

impl Api {
    /// Plays a game with this value of it, such as Tac Tix with its stored tables.
    #[cfg(feature = "games")]
    #[must_use]
    pub fn with_game(mut self, game: impl parlour_game::table::TableGame) -> Self {
        self.games.replace(game);
        self
    }

    /// Sets words in these fonts.
    #[cfg(feature = "maker")]
    #[must_use]
    pub fn with_fonts(mut self, fonts: parlour_press::Fonts) -> Self {
        self.workshop = parlour_press::Workshop::new(fonts);
        self
    }

    /// Cuts photos out with the model that `read` gives. That is called when it is first needed, and again
    /// for as long as it fails.
    #[cfg(feature = "cutter")]
    #[must_use]
    pub fn with_model(
        mut self,
        read: impl Fn() -> Result<parlour_press::Model, Message> + Send + Sync + 'static,
    ) -> Self {
        self.cutter = cut::LazyCutter::new(read);
        self
    }

    /// The workshop that it makes decks with, which has its fonts.
    #[cfg(feature = "maker")]
    pub fn workshop(&self) -> &parlour_press::Workshop {
        &self.workshop
    }

    /// From now on a request's `lang` may name this language too.
    pub fn learn(&self, language: Language) {
        self.languages.learn(language);
    }

    /// The language that a request's `lang` names, or English where it names none.
    pub fn language(&self, code: Option<&str>) -> Result<Language, Message> {
        self.languages.find(code)
    }

    /// The reply to one request.
    pub fn handle(&self, request: &[u8]) -> String {
        self.handle_watched(request, &SharedWatch::default())
    }

    /// The reply to one request, with a watch that hears of long work and can stop it. The reply is
    /// then an error.
    pub fn handle_watched(&self, request: &[u8], watch: &SharedWatch) -> String {
        let reply = self.reply(request, watch);
        // A solver that is stopped falls back on a guess, which must not pass for its answer.
        let reply = if watch.has_stopped() { refuse(msg!(cancelled)) } else { reply };
        reply.unwrap_or_else(|refusal| refusal.to_json())
    }

    fn reply(&self, request: &[u8], watch: &SharedWatch) -> Result<String> {
        if request.len() > MAX_REQUEST_BYTES {
            return refuse(too_large());
        }
        match serde_json::from_slice(request).map_err(Refusal::unreadable)? {
            #[cfg(feature = "games")]
            Request::Match(request) => answering::reply(request.answer(&self.games, watch)?),
            #[cfg(feature = "games")]
            Request::Puzzles(request) => answering::reply(request.answer(&self.games)?),
            #[cfg(feature = "games")]
            Request::Chart(request) => answering::reply(request.answer()?),
            #[cfg(feature = "games")]
            Request::Race(race) => answering::reply(race.answer()?),
            #[cfg(feature = "games")]
            Request::ByHand(cards) => answering::reply(cards.answer()?),
            #[cfg(feature = "games")]
            Request::Values(explore) => {
                let language = self.languages.find(explore.lang.as_deref())?;
                answering::reply(explore.answer(&language, watch)?)
            }
            #[cfg(feature = "games")]
            Request::Quotient(request) => answering::reply(request.answer(watch)?),
            #[cfg(feature = "games")]
            Request::Plane(plane) => answering::reply(plane.answer()?),
            #[cfg(feature = "rules")]
            Request::Rule(request) => answering::reply(request.answer(&self.last_rules, watch)?),
            #[cfg(feature = "cutter")]
            Request::Cut(request) => {
                answering::reply(request.answer(&self.cutter, &|step| watch.report(step))?)
            }
            #[cfg(feature = "cutter")]
            Request::ReadModel => answering::reply(self.cutter.read_anew()?),
            #[cfg(feature = "maker")]
            Request::Deck(request) => {
                let language = self.languages.find(request.lang.as_deref())?;
                request.reply(&self.workshop.in_language(language), &|step| watch.report(step))
            }
        }
    }
}

/// Why a request past [`MAX_REQUEST_BYTES`] is refused, for a server that does not read it.
#[doc(hidden)]
pub fn too_large() -> Message {
    msg!(request_too_large, limit = size_of_bytes(MAX_REQUEST_BYTES as u64))
}

/// The reply that refuses with this message, for a server that refuses a request itself.
#[doc(hidden)]
pub fn refusal(message: Message) -> String {
    Refusal::from(message).to_json()
}

parlour_words::messages!(
    parlour_game,
    #[cfg(feature = "games")]
    parlour_play,
    #[cfg(any(feature = "cutter", feature = "maker"))]
    parlour_press,
    #[cfg(feature = "rules")]
    parlour_rules
);
