//! Why a deck works, and why it has no more cards.

use parlour_game::Explanation;
use parlour_game::words::{counted, joined, listed};

use crate::field::prime_of;
use crate::plane::{Plane, full_size};
use crate::{Design, Symbol};

/// A larger grid is wider than a terminal.
const LARGEST_DRAWN: usize = 13;
const STAND_IN_ORDER: usize = 7;
const MOST_LISTED: usize = 12;

impl Design {
    /// Why the construction gives less than a full deck, if it does.
    pub fn shortfall(&self) -> Option<String> {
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
                text.say(format!(
                    "This deck comes from the full deck of {} cards of {}. The numbers below are that deck's.",
                    full_size(order),
                    order + 1
                ));
            }
            grid(order, &mut text);
        }
        None => text
            .say("Each pair of cards has a symbol of its own, so any two cards meet exactly once."),
    }
    text.say(format!(
        "Why there can be no more than {} cards of {k}: take any symbol, and a card without it. \
         Each card with that symbol meets this card in a different place, so at most {k} cards \
         bear any symbol. Now take one card. Every other card has one of its {k} symbols, and each \
         of those is on at most {others} other cards: 1 + {k} × {others} in all. (The one way \
         round this is to put the same symbol on every card, which makes no game.)",
        full_size(k - 1),
        others = k - 1,
    ));
    if let Some(reason) = shortfall(design) {
        text.say(reason);
    }
    text
}

fn grid(order: usize, text: &mut Explanation) {
    let q = if order > LARGEST_DRAWN { STAND_IN_ORDER } else { order };
    let Some(plane) = Plane::new(q) else { return };
    if q != order {
        text.say(format!(
            "The grid of {order} × {order} is too wide to draw, so here is the deck with {} symbols \
             on a card, which works in the same way.",
            q + 1
        ));
    }
    let indexes = [plane.sloped(1, 1), plane.sloped(0, q / 2)];
    let [line, other] = indexes.map(|card| plane.card(card));
    let width = full_size(q).to_string().len();
    let cell = |symbol: u32| {
        let (open, close) = match (line.contains(&symbol), other.contains(&symbol)) {
            (true, true) => ('*', '*'),
            (true, false) => ('[', ']'),
            (false, true) => ('(', ')'),
            (false, false) => (' ', ' '),
        };
        format!("{open}{:>width$}{close}", symbol + 1)
    };
    let numbers = |card: &[u32]| joined(card.iter().map(|symbol| symbol + 1), " ");
    text.say(format!(
        "Symbols 1 to {} stand for directions, and the rest fill a grid of {q} × {q}. A card is a \
         straight line through the grid, which wraps round at the edge, plus the symbol for its \
         direction. One more card holds all the directions.",
        q + 1
    ));
    let rows = (0..q).map(|row| joined((0..q).map(|column| cell(plane.cell(row, column))), " "));
    let key = [
        String::new(),
        format!("[ ] card {}: {}", indexes[0] + 1, numbers(&line)),
        format!("( ) card {}: {}", indexes[1] + 1, numbers(&other)),
        "* * the symbol that they share".into(),
    ];
    text.draw(
        [joined((0..=q as u32).map(cell), " "), String::new()].into_iter().chain(rows).chain(key),
    );
    let arithmetic = if prime_of(order) == Some(order) {
        format!(
            "That needs division, which works when counting round {order} because {order} is prime."
        )
    } else {
        format!(
            "That needs division, which fails when counting round {order}, since {order} is not \
             prime. So these lines use the finite field of {order} elements, and may not look straight."
        )
    };
    text.say(format!(
        "Why two cards meet exactly once: lines of the same direction never cross in the grid, so \
         they share only their direction. Lines of different directions draw apart by the same \
         step in each row, so they cross in exactly one row. {arithmetic}"
    ));
}

fn shortfall(design: &Design) -> Option<String> {
    let deck = design.deck();
    let (k, most) = (deck.per_card(), design.most);
    let full = full_size(k - 1);
    if most == full {
        return None;
    }
    let reason = match k - 1 {
        order if prime_of(order).is_some() => {
            format!("A full deck of {k} on a card needs {full} symbols")
        }
        order if has_no_plane(order) => {
            format!(
                "No full deck of {k} on a card exists, as there is no projective plane of order {order}"
            )
        }
        order => {
            format!("No full deck of {k} on a card is known, as {order} is not a power of a prime")
        }
    };
    let method = match design.order {
        Some(order) if order + 1 == k => {
            "Dropping symbols, and every card that bears one, leaves".into()
        }
        Some(order) => format!(
            "The deck of {} on a card, with {} added to each card, gives",
            order + 1,
            counted(k - 1 - order, "new symbol")
        ),
        None => "A symbol for each pair of cards gives".into(),
    };
    let idle = match &deck.never_matching()[..] {
        [] => String::new(),
        [only] => format!(" Symbol {only} is on one card only, and never matches."),
        idle => format!(" Symbols {} are on one card each, and never match.", in_ranges(idle)),
    };
    Some(format!("{reason}. {method} {most} cards.{idle}"))
}

/// Bruck and Ryser: an order that is 1 or 2 mod 4 must be a sum of two squares.
fn fails_bruck_ryser(order: usize) -> bool {
    let is_square = |n: usize| n.isqrt().pow(2) == n;
    matches!(order % 4, 1 | 2) && !(0..=order.isqrt()).any(|a| is_square(order - a * a))
}

fn in_ranges(symbols: &[Symbol]) -> String {
    let runs = symbols.chunk_by(|a, b| a.index() + 1 == b.index());
    let mut shown: Vec<String> = (runs.clone().take(MOST_LISTED))
        .map(|run| match run {
            [first, _, .., last] => format!("{first} to {last}"),
            _ => joined(run, ", "),
        })
        .collect();
    let hidden: usize = runs.skip(MOST_LISTED).map(<[_]>::len).sum();
    shown.extend((hidden > 0).then(|| format!("{hidden} more")));
    listed(shown, "and")
}

/// Whether it is proven that no projective plane has this order.
pub(crate) fn has_no_plane(order: usize) -> bool {
    order == 10 || fails_bruck_ryser(order)
}
