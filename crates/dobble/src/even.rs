//! Choosing some of a deck's cards so that the symbols are used evenly.
//!
//! Any `n` cards use the symbols with the same variance, since each pair of them shares one
//! symbol. What can differ is the spread from the rarest symbol to the commonest. The search
//! swaps cards in and out, first to lower the fourth moment, which weighs the extremes, and then
//! to squeeze the uses into ever narrower bands.

use crate::incidence::{Cards, cards_by_symbol};

/// The most work for one search, counted in looks at a card.
const EFFORT: usize = 20_000_000;
/// The most bands that are tried. A large deck has hundreds, and those far from the mean hardly ever
/// hold.
const MOST_BANDS: usize = 24;
const MOST_SWAPS: usize = 10_000;

/// Keeps `count` of the cards, in their order. `apart` lists cards of which no three share a symbol.
pub(crate) fn keep(mut cards: Cards, count: usize, apart: &[u32]) -> Cards {
    // Choosing the cards to leave out is the same task, so take the smaller side.
    let leave_out = count > cards.len() / 2;
    let wanted = if leave_out { cards.len() - count } else { count };
    if wanted == 0 {
        return cards;
    }
    let mut choice = Choice::new(&cards, leave_out);
    let (total, symbols) = ((count * cards[0].len()) as i64, choice.uses().count() as i64);
    choice.set_penalty(|uses| (16 * uses - 16 * total / symbols).pow(4));
    apart.iter().take(wanted).for_each(|&card| choice.flip(card as usize));
    for _ in apart.len()..wanted {
        let Some(card) = choice.cheapest(leave_out, |_| true) else { break };
        choice.flip(card);
    }
    if wanted > apart.len() {
        choice.improve();
        let squares = total + (count * (count - 1)) as i64;
        // Uses within a band have the mean of (uses − low)(high − uses) at 0 or more.
        let can_hold = |low: i64, high: i64| (low + high) * total >= squares + symbols * low * high;
        let mut tries = 0..MOST_BANDS;
        'narrower: while let Some(spread) = choice.spread().checked_sub(1) {
            let width = spread as i64;
            let mut lows =
                Vec::from_iter((0..=total / symbols).filter(|&low| can_hold(low, low + width)));
            lows.sort_by_key(|low| ((2 * low + width) * symbols - 2 * total).abs());
            for (low, _) in lows.into_iter().zip(&mut tries) {
                choice.set_penalty(|uses| (uses - uses.clamp(low, low + width)).pow(2));
                choice.improve();
                if choice.spread() <= spread {
                    continue 'narrower;
                }
            }
            break;
        }
    }
    let mut kept = choice.kept.into_iter();
    cards.retain(|_| kept.next() == Some(true));
    cards
}

struct Choice<'a> {
    cards: &'a [Vec<u32>],
    bearers: Vec<Vec<u32>>,
    kept: Vec<bool>,
    uses: Vec<usize>,
    /// The cost of a symbol, indexed by its number of uses plus one.
    penalty: Vec<i64>,
    /// For each card, what adding it would cost and what removing it would.
    costs: Vec<[i64; 2]>,
}

impl<'a> Choice<'a> {
    fn new(cards: &'a [Vec<u32>], all_kept: bool) -> Self {
        let bearers = cards_by_symbol(cards);
        let uses = bearers.iter().map(|cards| if all_kept { cards.len() } else { 0 }).collect();
        Self {
            cards,
            bearers,
            kept: vec![all_kept; cards.len()],
            uses,
            penalty: Vec::new(),
            costs: Vec::new(),
        }
    }

    fn set_penalty(&mut self, of_uses: impl Fn(i64) -> i64) {
        let most_uses = self.bearers.iter().map(Vec::len).max().unwrap_or(0) as i64;
        self.penalty = (-1..=most_uses + 1).map(of_uses).collect();
        let cost = |card: &Vec<u32>, side: usize| {
            card.iter().map(|&symbol| self.steps(symbol)[side]).sum()
        };
        self.costs = self.cards.iter().map(|card| [cost(card, 0), cost(card, 1)]).collect();
    }

    /// What one use more of a symbol would cost, and one fewer.
    fn steps(&self, symbol: u32) -> [i64; 2] {
        let near = &self.penalty[self.uses[symbol as usize]..];
        [near[2] - near[1], near[0] - near[1]]
    }

    fn flip(&mut self, card: usize) {
        self.kept[card] ^= true;
        for &symbol in &self.cards[card] {
            let before = self.steps(symbol);
            let uses = &mut self.uses[symbol as usize];
            *uses = if self.kept[card] { *uses + 1 } else { *uses - 1 };
            let after = self.steps(symbol);
            for &other in &self.bearers[symbol as usize] {
                let costs = &mut self.costs[other as usize];
                *costs = [0, 1].map(|side| costs[side] + after[side] - before[side]);
            }
        }
    }

    /// Of the cards that are kept, or of those that are not, the cheapest to flip.
    fn cheapest(&self, kept: bool, allowed: impl Fn(usize) -> bool) -> Option<usize> {
        let candidates =
            (0..self.cards.len()).filter(|&card| self.kept[card] == kept && allowed(card));
        candidates.min_by_key(|&card| self.costs[card][usize::from(kept)])
    }

    /// The uses of each symbol that is on any card at all.
    fn uses(&self) -> impl Iterator<Item = usize> {
        self.uses
            .iter()
            .zip(&self.bearers)
            .filter(|(_, cards)| !cards.is_empty())
            .map(|(&uses, _)| uses)
    }

    fn spread(&self) -> usize {
        self.uses().max().unwrap_or(0) - self.uses().min().unwrap_or(0)
    }

    /// Tabu search, in which a card that has just moved stays put for a few swaps. It ends on the
    /// first choice with the narrowest spread that it has seen.
    fn improve(&mut self) {
        let mut best = (self.spread(), self.kept.clone());
        let mut free_at = vec![0; self.cards.len()];
        for swap in 0..(EFFORT / (8 * self.cards.len())).min(MOST_SWAPS) {
            for kept in [true, false] {
                let free = self.cheapest(kept, |card| free_at[card] <= swap);
                let Some(card) = free.or_else(|| self.cheapest(kept, |_| true)) else { continue };
                self.flip(card);
                // An irregular wait keeps the search out of cycles.
                free_at[card] = swap + 2 + (swap * swap + card) % 1009 % 4;
            }
            if self.spread() < best.0 {
                best = (self.spread(), self.kept.clone());
            }
        }
        for (card, kept) in best.1.into_iter().enumerate() {
            if self.kept[card] != kept {
                self.flip(card);
            }
        }
    }
}
