//! Where each position has its bit.
//!
//! The coins are parted into *key* coins and *inner* coins, so that the shape's symmetries keep
//! each set to itself. Positions with the same key coins form a block, with one bit for each set of
//! inner coins. Of the keys that a symmetry takes to each other, only the least has a block.
//!
//! Stored tables depend on every choice here, so a change needs a new format version.

use crate::Board;
use crate::board::bits;
use crate::size::Turn;

/// The most inner coins. A block then takes 128 KiB, and it and the sums that go into it fit in a
/// core's own cache.
const MOST_INNER: usize = 20;
/// The fewest inner coins that are left for the sake of a longer key. With fewer, a block would not
/// be worth its overhead.
const LEAST_INNER: usize = 12;
/// The fewest key coins that are aimed for. A key this long is seldom its own image, and gives the
/// threads enough blocks to share.
const LEAST_KEY: usize = 10;
/// The fewest bits that number a block's positions, since a block has at least one chunk of 8 words.
const LEAST_BITS: usize = 9;

#[derive(Debug)]
pub(crate) struct Layout {
    /// The coins whose subsets are the positions.
    pub(super) shape: Board,
    /// For each cell with a coin, its bit in a position's number. The inner coins come first.
    places: [u8; 64],
    pub(super) inner: usize,
    /// For each symmetry, where it takes each of those bits. The first is the identity.
    pub(super) symmetries: Vec<Vec<u8>>,
}

/// Which block stands for each key.
#[derive(Debug)]
pub(super) struct Keys {
    /// The keys that have blocks, in order, and how many keys each stands for.
    pub(super) least: Vec<(u32, u8)>,
    /// For each key: its block, and the symmetry that leads there.
    pub(super) homes: Vec<(u32, u8)>,
}

impl Layout {
    pub(crate) fn new(shape: Board) -> Self {
        let ((top, left), size) = shape.extent();
        let trimmed = shape.trimmed();
        let turns = Turn::all().filter(|&turn| trimmed.turned(turn) == trimmed);
        let image = |turn: Turn, (row, column): (usize, usize)| {
            let (row, column) = turn.cell(size, (row - top, column - left));
            shape.bit((row + top, column + left)).trailing_zeros() as usize
        };
        let mut maps: Vec<Vec<usize>> =
            turns.map(|turn| shape.cells().map(|cell| image(turn, cell)).collect()).collect();
        maps.sort();
        maps.dedup();

        let count = shape.coins() as usize;
        let mut orbits: Vec<u64> = (0..count)
            .map(|coin| maps.iter().fold(0, |orbit, map| orbit | 1 << map[coin]))
            .collect();
        orbits.sort_by_key(|&orbit| (std::cmp::Reverse(orbit.count_ones()), orbit));
        orbits.dedup();
        let key = orbits.into_iter().fold(0u64, |key, orbit| {
            let (keys, more) = (key.count_ones() as usize, orbit.count_ones() as usize);
            let is_wanted =
                count - keys > MOST_INNER || keys < LEAST_KEY && count - keys - more >= LEAST_INNER;
            if is_wanted { key | orbit } else { key }
        });
        let mut places = [0; 64];
        (0..)
            .zip(bits(shape.coins ^ key).chain(bits(key)))
            .for_each(|(place, cell)| places[cell] = place);
        let in_places = |map: Vec<usize>| {
            let mut symmetry = vec![0; count];
            bits(shape.coins)
                .zip(map)
                .for_each(|(from, to)| symmetry[usize::from(places[from])] = places[to]);
            symmetry
        };
        Self {
            shape,
            places,
            inner: count - key.count_ones() as usize,
            symmetries: maps.into_iter().map(in_places).collect(),
        }
    }

    pub(super) fn key_bits(&self) -> usize {
        self.shape.coins() as usize - self.inner
    }

    pub(super) fn block_words(&self) -> usize {
        1 << (self.inner.max(LEAST_BITS) - 6)
    }

    /// The size of all blocks, by Burnside's lemma: the mean count of keys that a symmetry fixes.
    pub(crate) fn bytes(&self) -> u128 {
        let fixed = |symmetry: &Vec<u8>| {
            let cycle = |start: usize| {
                std::iter::successors(Some(usize::from(symmetry[start])), move |&at| {
                    (at != start).then(|| symmetry[at].into())
                })
            };
            1u128
                << (self.inner..symmetry.len())
                    .filter(|&start| cycle(start).all(|at| at >= start))
                    .count()
        };
        self.symmetries.iter().map(fixed).sum::<u128>() / self.symmetries.len() as u128
            * 8
            * self.block_words() as u128
    }

    /// The number of the position with these of the shape's coins.
    pub(super) fn number(&self, coins: u64) -> u64 {
        bits(coins).fold(0, |number, cell| number | 1 << self.places[cell])
    }

    pub(super) fn image(&self, symmetry: usize, number: u64) -> u64 {
        bits(number).fold(0, |image, place| image | 1 << self.symmetries[symmetry][place])
    }

    pub(super) fn keys(&self) -> Keys {
        let mut keys = Keys { least: Vec::new(), homes: vec![(u32::MAX, 0); 1 << self.key_bits()] };
        let inverse = |symmetry: &Vec<u8>| {
            self.symmetries.iter().position(|other| {
                (0..).zip(symmetry).all(|(from, &to)| other[usize::from(to)] == from)
            })
        };
        let inverses: Vec<usize> = self.symmetries.iter().filter_map(inverse).collect();
        for key in 0..keys.homes.len() {
            if keys.homes[key].0 == u32::MAX {
                let mut count = 0;
                for (symmetry, &back) in inverses.iter().enumerate() {
                    let home = &mut keys.homes
                        [(self.image(symmetry, (key as u64) << self.inner) >> self.inner) as usize];
                    if home.0 == u32::MAX {
                        (*home, count) = ((keys.least.len() as u32, back as u8), count + 1);
                    }
                }
                keys.least.push((key as u32, count));
            }
        }
        keys
    }

    /// The block and the bit of the position with these coins.
    pub(super) fn locate(&self, keys: &Keys, coins: u64) -> (usize, usize) {
        let number = self.number(coins);
        let (block, symmetry) = keys.homes[(number >> self.inner) as usize];
        (block as usize, self.image(symmetry.into(), number & ((1 << self.inner) - 1)) as usize)
    }
}
