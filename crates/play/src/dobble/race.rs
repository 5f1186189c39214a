//! `race`: a game of Dobble as the page plays it, replayed from what its people did.

use parlour_dobble::Deck;
use parlour_dobble::games::{Call, Game, Pace, Pick, SeatView, Time, Trouble, Variant, Verdict};
use parlour_game::matches::Action;
use parlour_words::{Message, at_most};
use serde::{Deserialize, Serialize};

/// A game of Dobble so far. Its times are counted from the start, and go on through a pause.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RaceRequest"))]
pub struct Race {
    deck: Vec<Vec<u32>>,
    /// For each card, which face each of its symbols shows.
    faces: Vec<Vec<usize>>,
    variant: Variant,
    players: Vec<Option<Pace>>,
    seed: u64,
    /// In a run alone, the only symbols that are to be asked for.
    #[cfg_attr(feature = "typescript", ts(optional))]
    practises: Option<Vec<usize>>,
    log: Vec<Event>,
    now: Time,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RaceEvent"))]
struct Event {
    at: Time,
    seat: usize,
    act: Act,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RaceAct"))]
enum Act {
    Call(Pick),
    Pause,
    Resume,
}

/// How a game of Dobble stands. Its times are playing times, which leave the pauses out.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RaceView {
    seats: Vec<SeatView>,
    /// The present time, or that of the last match once the game is over.
    time: Time,
    is_paused: bool,
    last: Option<JudgedCall>,
    /// How many calls have been judged.
    calls: usize,
    /// When the table next changes by itself.
    next: Option<Time>,
    winners: Option<Vec<usize>>,
    /// Once the game is over, what the first seat was slow to find or missed.
    trouble: Vec<Trouble>,
    /// Once the game is over, the symbols that the first seat found.
    found: Vec<usize>,
}

/// A call, and what came of it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct JudgedCall {
    player: usize,
    symbol: usize,
    verdict: Verdict,
}

impl JudgedCall {
    /// A game's last call, if it has any.
    pub fn last_of(game: &Game) -> Option<Self> {
        game.log().last().map(Self::of)
    }

    /// An entry of a game's log.
    pub fn of(&(call, verdict): &(Call, Verdict)) -> Self {
        Self { player: call.player, symbol: call.symbol, verdict }
    }
}

impl Race {
    /// How the game stands now.
    pub fn answer(self) -> Result<RaceView, Message> {
        at_most(self.deck.len(), 1000, "cards_in_game")?;
        at_most(self.log.len(), 10_000, "calls")?;
        let deck = Deck::new(self.deck)?;
        let game = match (self.variant, &self.practises) {
            (Variant::Solo, None) => Game::alone(deck, &self.faces, self.seed)?,
            (Variant::Solo, Some(symbols)) => {
                at_most(symbols.len(), 1000, "cards_in_game")?;
                Game::practising(deck, &self.faces, symbols, self.seed)?
            }
            (variant, _) => Game::new(deck, variant, &self.players, self.seed)?,
        };
        let mut played = game.into_match();
        for Event { at, seat, act } in self.log {
            let action = match act {
                Act::Call(pick) => Action::Play(pick),
                Act::Pause => Action::Pause,
                Act::Resume => Action::Resume,
            };
            played.apply(seat, action, at)?;
        }
        played.advance(self.now);

        let (game, view) = (played.referee(), played.view(0));
        let seats: Vec<SeatView> =
            (0..played.seats().len()).map(|seat| played.view(seat).table).collect();
        let waits = seats.iter().map(|seat| seat.paused_until).filter(|&until| until > view.time);
        let is_over = view.winners.is_some();
        let ended = game.log().last().filter(|_| is_over).map(|(call, _)| call.at);
        let is_found = |(call, verdict): &&(Call, Verdict)| {
            is_over && call.player == 0 && *verdict == Verdict::Right
        };
        Ok(RaceView {
            found: game.log().iter().filter(is_found).map(|(call, _)| call.symbol).collect(),
            next: waits
                .chain(game.next_computer_call())
                .min()
                .filter(|_| !is_over && !view.is_paused),
            seats,
            time: ended.unwrap_or(view.time),
            is_paused: view.is_paused,
            last: JudgedCall::last_of(game),
            calls: game.log().len(),
            winners: view.winners,
            trouble: if is_over { game.trouble(0) } else { Vec::new() },
        })
    }
}
