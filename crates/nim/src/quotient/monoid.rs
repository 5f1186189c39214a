//! A finite commutative monoid, some of whose elements are lost.

use std::sync::OnceLock;

use super::bits::Bits;

/// An element of a monoid. Elements are numbered in the order of the least positions that have them.
pub(crate) type Element = u16;

/// The identity, which is the element of the position without heaps.
pub(crate) const ONE: Element = 0;

/// A position, as its heaps with the largest first. Comparing two such lists gives the order of
/// positions that is used throughout: a move leads to a lesser position, and adding the same heaps
/// to two positions keeps their order.
pub(super) type Heaps = Vec<u32>;

/// How an element's least position comes about: from a lesser element's, by adding its largest heap.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Origin {
    pub(super) parent: u32,
    pub(super) heap: u32,
}

/// The position at the end of a chain of origins, which starts at the place 0.
pub(super) fn heaps_at(mut place: usize, origin_of: impl Fn(usize) -> Origin) -> Heaps {
    let mut heaps = Vec::new();
    while place != 0 {
        let origin = origin_of(place);
        heaps.push(origin.heap);
        place = origin.parent as usize;
    }
    heaps
}

/// A monoid as its multiplication table. Most candidates are refuted after a look at a few rows, so
/// each row is made only when it is needed.
#[derive(Debug)]
pub(super) struct Monoid {
    origins: Vec<Origin>,
    is_lost: Vec<bool>,
    /// The table's row for each element. The rows of the heaps' own elements are there from the start.
    rows: Vec<OnceLock<Vec<Element>>>,
    /// The element of each heap.
    of_heap: Vec<Element>,
    /// For each element, those whose product with it is lost.
    partners: Vec<OnceLock<Bits>>,
}

impl Monoid {
    /// The monoid of a game without moves, whose only position is won.
    pub(super) fn trivial() -> Self {
        Self::new(vec![Origin::default()], vec![false], vec![vec![ONE]], vec![ONE])
    }

    /// Makes a monoid. `known_rows` are the rows of the elements in `of_heap`, in any order.
    pub(super) fn new(
        origins: Vec<Origin>,
        is_lost: Vec<bool>,
        known_rows: Vec<Vec<Element>>,
        of_heap: Vec<Element>,
    ) -> Self {
        let mut rows = vec![OnceLock::new(); origins.len()];
        for row in known_rows {
            let element = row[usize::from(ONE)];
            rows[usize::from(element)] = row.into();
        }
        Self { partners: vec![OnceLock::new(); origins.len()], origins, is_lost, rows, of_heap }
    }

    pub(super) fn order(&self) -> usize {
        self.origins.len()
    }

    pub(super) fn elements(&self) -> std::ops::Range<Element> {
        0..self.order() as Element
    }

    /// The products of one element with every element.
    pub(super) fn row(&self, element: Element) -> &[Element] {
        self.rows[usize::from(element)].get_or_init(|| {
            let Origin { parent, heap } = self.origins[usize::from(element)];
            let with_heap = self.row(self.of_heap[heap as usize]);
            self.row(parent as Element)
                .iter()
                .map(|&product| with_heap[usize::from(product)])
                .collect()
        })
    }

    pub(super) fn product(&self, a: Element, b: Element) -> Element {
        self.row(a)[usize::from(b)]
    }

    pub(super) fn partners(&self, element: Element) -> &Bits {
        self.partners[usize::from(element)].get_or_init(|| {
            let row = self.row(element);
            Bits::of(self.order(), |other| self.is_lost(row[other]))
        })
    }

    pub(super) fn is_lost(&self, element: Element) -> bool {
        self.is_lost[usize::from(element)]
    }

    pub(super) fn least_position(&self, element: Element) -> Heaps {
        heaps_at(element.into(), |place| self.origins[place])
    }
}
