//! Why a deck works, and why it has no more cards.

use parlour_game::Explanation;
use parlour_game::parts::{Cell, Mark, Table};
use parlour_words::{Message, Value, all_of, joined, msg, sentences};

use crate::field::prime_of;
use crate::plane::{Plane, full_size};
use crate::{Design, Symbol};

/// The largest order whose grid is drawn. A larger grid is wider than a terminal.
const LARGEST_DRAWN: usize = 13;
/// The order whose grid is drawn in the place of one that is too large.
const STAND_IN_ORDER: usize = 7;
const MOST_LISTED: usize = 12;

impl Design {
    /// Why the construction gives less than a full deck, if it does.
    pub fn shortfall(&self) -> Option<Message> {
        shortfall(self)
    }

    /// Why any two cards meet exactly once, and why there can be no more.
    pub fn explain(&self) -> Explanation {
        design(self)
    }
}

fn design(design: &Design) -> Explanation {
    let mut text = Explanation::default();
    let k = design.deck().per_card();
    match design.order {
        Some(order) => {
            if design.size().cards != full_size(order) || order + 1 != k {
                text.add(msg!(
                    dobble_why_from_full,
                    cards = full_size(order),
                    per_card = order + 1
                ));
            }
            grid(order, &mut text);
        }
        None => text.add(msg!(dobble_why_own_symbols)),
    }
    text.add(msg!(dobble_why_no_more, cards = full_size(k - 1), per_card = k, others = k - 1));
    if let Some(reason) = shortfall(design) {
        text.add(reason);
    }
    text
}

fn grid(order: usize, text: &mut Explanation) {
    let q = if order > LARGEST_DRAWN { STAND_IN_ORDER } else { order };
    let Some(plane) = Plane::new(q) else { return };
    if q != order {
        text.add(msg!(dobble_why_stand_in, order, per_card = q + 1));
    }
    let indexes = [plane.sloped(1, 1), plane.sloped(0, q / 2)];
    let [line, other] = indexes.map(|card| plane.card(card));
    let cell = |symbol: u32| {
        Cell::figure(symbol + 1).marked(match (line.contains(&symbol), other.contains(&symbol)) {
            (true, true) => Some(Mark::Both),
            (true, false) => Some(Mark::First),
            (false, true) => Some(Mark::Second),
            (false, false) => None,
        })
    };
    text.add(msg!(dobble_why_grid, directions = q + 1, order = q));
    let row = |row: usize| (0..q).map(|column| cell(plane.cell(row, column))).collect();
    let mut grid = Table::of((0..q).map(row));
    grid.head = (0..=q as u32).map(cell).collect();
    text.add(grid);

    let card = |index: usize, symbols: &[u32]| {
        let symbols = joined(symbols.iter().map(|symbol| symbol + 1), " ");
        msg!(dobble_key_card, card = index + 1, symbols)
    };
    let key = [
        (Mark::First, card(indexes[0], &line)),
        (Mark::Second, card(indexes[1], &other)),
        (Mark::Both, msg!(dobble_key_shared)),
    ];
    text.add(Table::of(
        key.map(|(mark, meaning)| vec![Cell::figure(" ").marked(Some(mark)), Cell::label(meaning)]),
    ));
    text.add(msg!(dobble_why_meet, order, is_prime = prime_of(order) == Some(order)));
}

fn shortfall(design: &Design) -> Option<Message> {
    let deck = design.deck();
    let (per_card, cards) = (deck.per_card(), design.most);
    let symbols = full_size(per_card - 1);
    if cards == symbols {
        return None;
    }
    let reason = match per_card - 1 {
        order if prime_of(order).is_some() => msg!(dobble_full_needs, per_card, symbols),
        order if has_no_plane(order) => msg!(dobble_full_impossible, per_card, order),
        order => msg!(dobble_full_unknown, per_card, order),
    };
    let method = match design.order {
        Some(order) if order + 1 == per_card => msg!(dobble_by_dropping, cards),
        Some(order) => {
            msg!(dobble_by_adding, per_card = order + 1, added = per_card - 1 - order, cards)
        }
        None => msg!(dobble_by_pairs, cards),
    };
    let idle = deck.never_matching();
    let idle = (!idle.is_empty())
        .then(|| msg!(dobble_idle_symbols, count = idle.len(), symbols = in_ranges(&idle)));
    Some(sentences([reason, method].into_iter().chain(idle)))
}

/// Whether Bruck and Ryser's theorem rules out a plane: an order that is 1 or 2 mod 4 must be a sum
/// of two squares.
fn fails_bruck_ryser(order: usize) -> bool {
    let is_square = |n: usize| n.isqrt().pow(2) == n;
    matches!(order % 4, 1 | 2) && !(0..=order.isqrt()).any(|a| is_square(order - a * a))
}

fn in_ranges(symbols: &[Symbol]) -> Value {
    let number = |symbol: &Symbol| symbol.number();
    let runs = symbols.chunk_by(|a, b| a.index() + 1 == b.index());
    let mut shown: Vec<Value> = Vec::new();
    for run in runs.clone().take(MOST_LISTED) {
        match run {
            [first, _, .., last] => {
                shown.push(msg!(range, from = number(first), to = number(last)).into());
            }
            _ => shown.extend(run.iter().map(number).map(Value::from)),
        }
    }
    let hidden: usize = runs.skip(MOST_LISTED).map(<[_]>::len).sum();
    shown.extend((hidden > 0).then(|| msg!(list_more, count = hidden).into()));
    all_of(shown)
}

/// Whether it is proven that no projective plane has this order.
pub(crate) fn has_no_plane(order: usize) -> bool {
    order == 10 || fails_bruck_ryser(order)
}
