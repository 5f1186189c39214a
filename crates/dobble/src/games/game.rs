//! A game in progress, and the judging of calls.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::pace::{Pace, Time};
use super::piles::{Chance, Piles, Variant};
use super::solo;
use crate::{Deck, Error};

/// How long a player must wait after a wrong call, in milliseconds.
pub const PAUSE: Time = 2000;
/// For this long after the cards have moved, a call may have been meant for the old ones.
const GRACE: Time = 700;
const FEWEST_POTATO_ROUNDS: usize = 5;

/// A player names a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Call {
    /// When the call was made.
    pub at: Time,
    /// The player's index.
    pub player: usize,
    /// The symbol's index in the deck.
    pub symbol: usize,
    /// The card that the player points at, if any. It decides between two matches by one symbol.
    pub card: Option<usize>,
    /// How many matches had been found in the cards that the player was looking at. Without it
    /// the call is for the present cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub seen: Option<usize>,
}

impl Call {
    /// A call that points at no card.
    pub fn new(at: Time, player: usize, symbol: usize) -> Self {
        Self { at, player, symbol, card: None, seen: None }
    }
}

/// What came of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CallVerdict"))]
pub enum Verdict {
    /// The call was a match, and the cards have moved.
    Right,
    /// The call was no match, and the player must wait for [`PAUSE`].
    Wrong,
    /// The call was a match a moment ago, so it costs nothing.
    TooLate,
    /// The player is waiting, is out of this round or has made this call before, or the game is over.
    Ignored,
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Game {
    deck: Deck,
    seed: u64,
    /// For each player, a computer's pace, or `None` for a person.
    players: Vec<Option<Pace>>,
    piles: Piles,
    /// The piles as they were before each match, with the player who found it.
    earlier: Vec<(Piles, usize)>,
    changed_at: Time,
    paused_until: Vec<Time>,
    log: Vec<(Call, Verdict)>,
}

impl Game {
    /// Shuffles and deals for 2 to 8 players, each a computer's pace or `None` for a person.
    /// Hot Potato has five rounds.
    ///
    /// ```
    /// use parlour_dobble::games::{Game, Pace, Variant};
    ///
    /// let deck = parlour_dobble::Request::default().design()?.into_deck();
    /// let mut game = Game::new(deck, Variant::Tower, &[Some(Pace::Child), Some(Pace::Champion)], 1)?;
    /// game.advance(10 * 60 * 1000);
    /// assert_eq!(game.winners(), [1]);
    /// # Ok::<(), parlour_dobble::Error>(())
    /// ```
    pub fn new(
        deck: Deck,
        variant: Variant,
        players: &[Option<Pace>],
        seed: u64,
    ) -> Result<Self, Error> {
        Self::with_rounds(deck, variant, players, FEWEST_POTATO_ROUNDS, seed)
    }

    /// Shuffles and deals as `new` does, with five or more `rounds` for Hot Potato.
    pub fn with_rounds(
        deck: Deck,
        variant: Variant,
        players: &[Option<Pace>],
        rounds: usize,
        seed: u64,
    ) -> Result<Self, Error> {
        if variant == Variant::Solo && players == [None] {
            return Self::alone(deck, &[], seed);
        } else if variant == Variant::Solo || !(2..=8).contains(&players.len()) {
            return Err(Error::Players(players.len()));
        }
        let rounds = rounds.max(FEWEST_POTATO_ROUNDS);
        let needed = if variant == Variant::Potato {
            rounds.saturating_mul(players.len())
        } else {
            players.len() + 1
        };
        if deck.cards().len() < needed {
            return Err(Error::TooFewToPlay { cards: deck.cards().len(), needed });
        }
        let mut cards: Vec<usize> = (0..deck.cards().len()).collect();
        cards.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let piles = Piles::deal(variant, cards, players.len(), rounds);
        Ok(Self::dealt(deck, players, piles, seed))
    }

    /// A run of matches for one person. For each card, `faces` may say which face each of its
    /// symbols shows. A symbol that shows several is then only asked for between unlike ones.
    pub fn alone(deck: Deck, faces: &[Vec<usize>], seed: u64) -> Result<Self, Error> {
        Self::alone_for(deck, faces, solo::MATCHES, seed)
    }

    /// A run for one person as `alone` makes it, with this many matches, or with all that the deck
    /// has if those are fewer.
    pub fn alone_for(
        deck: Deck,
        faces: &[Vec<usize>],
        matches: usize,
        seed: u64,
    ) -> Result<Self, Error> {
        let run = solo::run_of_pairs(&deck, faces, None, matches.max(1), seed);
        Self::with_run(deck, &run, seed)
    }

    /// A run for one person as `alone` makes it, in which only these symbols are asked for, each twice.
    pub fn practising(
        deck: Deck,
        faces: &[Vec<usize>],
        symbols: &[usize],
        seed: u64,
    ) -> Result<Self, Error> {
        let matches = (2 * symbols.len()).min(solo::MATCHES);
        let run = solo::run_of_pairs(&deck, faces, Some(symbols), matches, seed);
        Self::with_run(deck, &run, seed)
    }

    fn with_run(deck: Deck, run: &[[usize; 2]], seed: u64) -> Result<Self, Error> {
        if run.is_empty() {
            return Err(Error::TooFewToPlay { cards: deck.cards().len(), needed: 2 });
        }
        Ok(Self::dealt(deck, &[None], Piles::deal(Variant::Solo, run.concat(), 1, 0), seed))
    }

    fn dealt(deck: Deck, players: &[Option<Pace>], piles: Piles, seed: u64) -> Self {
        Self {
            deck,
            seed,
            players: players.to_vec(),
            piles,
            earlier: Vec::new(),
            changed_at: 0,
            paused_until: vec![0; players.len()],
            log: Vec::new(),
        }
    }

    /// Each player's pace, or `None` for a person.
    pub fn players(&self) -> &[Option<Pace>] {
        &self.players
    }

    /// How many matches have been found.
    pub fn matches_found(&self) -> usize {
        self.earlier.len()
    }

    /// The deck that the piles' numbers refer to.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// Where every card is.
    pub fn piles(&self) -> &Piles {
        &self.piles
    }

    /// Every call so far, the computers' too. The same people's calls give the same game again.
    pub fn log(&self) -> &[(Call, Verdict)] {
        &self.log
    }

    /// When a player may call again.
    pub fn paused_until(&self, player: usize) -> Time {
        self.paused_until.get(player).copied().unwrap_or(0)
    }

    /// The players who won, which is several after a tie and none while the game goes on.
    pub fn winners(&self) -> Vec<usize> {
        self.piles.winners()
    }

    /// When a computer will next call, unless a person finds a match before that.
    pub fn next_computer_call(&self) -> Option<Time> {
        self.computer_call().map(|call| call.at)
    }

    /// Lets the computers make every call that is due by `now`.
    pub fn advance(&mut self, now: Time) {
        while let Some(call) = self.computer_call().filter(|call| call.at <= now) {
            self.judge(call);
        }
    }

    /// Judges a person's call, after any that the computers made before it. Time does not run back.
    pub fn call(&mut self, call: Call) -> Verdict {
        let at = call.at.max(self.log.last().map_or(0, |(last, _)| last.at));
        self.advance(at);
        self.judge(Call { at, ..call })
    }

    /// Takes a player out of a game that is under way. They cannot win or be given cards, and the last
    /// one who is left wins. Since the table changes, it counts as a match that was found.
    pub fn withdraw(&mut self, player: usize) {
        if player < self.players.len() && !self.piles.is_over() && !self.piles.has_left(player) {
            self.earlier.push((self.piles.clone(), player));
            self.piles.withdraw(player);
        }
    }

    fn judge(&mut self, call: Call) -> Verdict {
        if self.piles.is_over() || call.at < self.paused_until(call.player) {
            return Verdict::Ignored;
        }
        let verdict = match self.match_named_by(&call) {
            Ok(chance) => {
                self.earlier.push((self.piles.clone(), call.player));
                self.piles.settle(call.player, chance);
                self.changed_at = call.at;
                Verdict::Right
            }
            Err(Verdict::Ignored) => return Verdict::Ignored,
            Err(verdict) => verdict,
        };
        if verdict == Verdict::Wrong {
            self.paused_until[call.player] = call.at.saturating_add(PAUSE);
        }
        self.log.push((call, verdict));
        verdict
    }

    /// The match that a call has found, or else what is wrong with the call.
    fn match_named_by(&self, call: &Call) -> Result<Chance, Verdict> {
        let named = |piles: &Piles| {
            let is_named = |chance: &Chance| {
                self.symbol_of(chance) == call.symbol
                    && call.card.is_none_or(|card| chance.cards.contains(&card))
            };
            piles.chances(call.player).into_iter().find(is_named)
        };
        let open = self.piles.chances(call.player);
        if let Some((seen, finder)) = call.seen.and_then(|seen| self.earlier.get(seen)) {
            return match named(seen) {
                Some(chance) if open.contains(&chance) => Ok(chance),
                Some(_) if *finder != call.player => Err(Verdict::TooLate),
                _ => Err(Verdict::Ignored),
            };
        }
        if open.is_empty() {
            return Err(Verdict::Ignored);
        }
        let just_moved = call.at < self.changed_at.saturating_add(GRACE);
        match (named(&self.piles), self.earlier.last().filter(|_| just_moved)) {
            (Some(chance), _) => Ok(chance),
            (None, Some((earlier, _))) if named(earlier).is_some() => Err(Verdict::TooLate),
            // A finger that was on its way to an old card lands on whatever the new one has there.
            (None, Some(_)) if call.seen.is_some() => Err(Verdict::Ignored),
            (None, _) => Err(Verdict::Wrong),
        }
    }

    fn symbol_of(&self, chance: &Chance) -> usize {
        self.deck
            .shared(chance.cards[0], chance.cards[1])
            .expect("a chance is two cards of the deck")
            .index()
    }

    /// The next call that any computer will make. Each starts to look when the cards last moved, or
    /// when its pause ends.
    fn computer_call(&self) -> Option<Call> {
        let planned = |(player, pace): (usize, &Option<Pace>)| {
            let start = self.changed_at.max(self.paused_until[player]);
            let mut random = ChaCha8Rng::seed_from_u64(self.seed);
            random.set_stream(start.wrapping_mul(8).wrapping_add(player as u64 + 1));
            let chances = self.piles.chances(player);
            let (delay, chance, slips) =
                pace.as_ref()?.look(&chances, self.deck.per_card(), &mut random)?;
            let (right, card) = (self.symbol_of(chance), chance.cards[1]);
            let other = self.deck.cards()[card]
                .iter()
                .map(|symbol| symbol.index())
                .find(|&symbol| slips && symbol != right);
            Some(Call {
                at: start.checked_add(delay)?,
                player,
                symbol: other.unwrap_or(right),
                card: Some(card),
                seen: None,
            })
        };
        self.players.iter().enumerate().filter_map(planned).min_by_key(|call| call.at)
    }
}
