//! The outcome of every position within a shape, at one bit each.

mod block;
mod file;
mod layout;

use std::sync::atomic::{AtomicU64, Ordering};

use block::{CHUNK, InnerMoves, Step};
pub use file::{Storage, StoredTable};
use layout::Keys;
pub(crate) use layout::Layout;
use parlour_game::{Progress, Stage, Watch};
#[cfg(feature = "threads")]
use rayon::prelude::*;

use crate::{Board, Convention, Error, MAX_TABLE_CELLS, Size};

/// Every position of one size, solved and in memory.
///
/// ```
/// use parlour_tactix::{Convention, Table, UNWATCHED};
///
/// let table = Table::build("4x4".parse()?, Convention::Misere, UNWATCHED)?;
/// assert_eq!(table.lost_positions(), 8568);
/// # Ok::<(), parlour_tactix::Error>(())
/// ```
#[derive(Debug)]
pub struct Table {
    layout: Layout,
    keys: Keys,
    convention: Convention,
    /// A bit is set where the player to move loses. Each block starts with a spare chunk.
    blocks: Vec<Vec<u64>>,
}

impl Table {
    /// The memory that a size's table takes. Its file takes a thousandth more.
    pub fn bytes_for(size: Size) -> Result<u64, Error> {
        if size.cells() > MAX_TABLE_CELLS {
            return Err(Error::TableTooLarge(size));
        }
        Ok(Layout::new(size.lying().full()).bytes() as u64)
    }

    /// Solves every position of a size. The same table serves that size on its side.
    pub fn build(size: Size, convention: Convention, watch: Watch<'_>) -> Result<Self, Error> {
        Self::bytes_for(size)?;
        Self::of_layout(Layout::new(size.lying().full()), convention, watch)
    }

    /// Solves every position of a layout. A move takes coins from the key or leaves it as it is, so
    /// the blocks are solved by their keys' coin counts, and those with one count at the same time.
    pub(crate) fn of_layout(
        layout: Layout,
        convention: Convention,
        watch: Watch<'_>,
    ) -> Result<Self, Error> {
        let (shape, keys, inner) = (layout.shape, layout.keys(), layout.inner);
        let (inner_moves, key_moves): (Vec<u64>, Vec<u64>) = shape
            .moves()
            .map(|play| layout.number(shape.mask(play)))
            .partition(|coins| coins >> inner == 0);
        let steps = |coins: u64| {
            (0..layout.symmetries.len())
                .map(|symmetry| Step::new(layout.image(symmetry, coins & ((1 << inner) - 1))))
                .collect()
        };
        let key_moves: Vec<(u32, Vec<Step>)> =
            key_moves.into_iter().map(|coins| ((coins >> inner) as u32, steps(coins))).collect();
        let inner_moves = InnerMoves::new(&inner_moves, inner);
        let mut table =
            Self { blocks: vec![Vec::new(); keys.least.len()], layout, keys, convention };
        let done = AtomicU64::new(0);
        for count in 0..=table.layout.key_bits() as u32 {
            let level: Vec<usize> = (0..table.blocks.len())
                .filter(|&block| table.keys.least[block].0.count_ones() == count)
                .collect();
            let solve = |block: usize| {
                let progress = Progress::new(
                    Stage::SolvingBlocks,
                    done.fetch_add(1, Ordering::Relaxed),
                    table.blocks.len() as u64,
                );
                watch(progress).is_continue().then(|| {
                    (block, table.solve_block(table.keys.least[block].0, &key_moves, &inner_moves))
                })
            };
            #[cfg(feature = "threads")]
            let level = level.into_par_iter();
            #[cfg(not(feature = "threads"))]
            let level = level.into_iter();
            for (block, words) in
                level.map(solve).collect::<Option<Vec<_>>>().ok_or(Error::Cancelled)?
            {
                table.blocks[block] = words;
            }
        }
        Ok(table)
    }

    /// Solves the block of one key. The moves that lead to blocks by the same symmetry are undone
    /// together in that symmetry's numbering, so that only their sum has to be renumbered.
    fn solve_block(
        &self,
        key: u32,
        key_moves: &[(u32, Vec<Step>)],
        inner_moves: &InnerMoves,
    ) -> Vec<u64> {
        let mut block = vec![0; CHUNK + self.layout.block_words()];
        block[CHUNK] = u64::from(key == 0 && self.convention == Convention::Misere);
        let mut sum = Vec::new();
        for (symmetry, places) in self.layout.symmetries.iter().enumerate() {
            let open = key_moves.iter().filter(|(coins, _)| coins & key == *coins);
            let homes = open
                .map(|(coins, steps)| (self.keys.homes[(key ^ coins) as usize], &steps[symmetry]));
            let mut moves: Vec<_> =
                homes.filter(|((_, way), _)| usize::from(*way) == symmetry).collect();
            moves.sort_by_key(|((source, _), _)| *source);
            let undo_into = |won: &mut [u64]| {
                moves.iter().for_each(|((source, _), step)| {
                    block::undo(step, &self.blocks[*source as usize], won)
                })
            };
            if symmetry == 0 {
                undo_into(&mut block[CHUNK..]);
            } else if !moves.is_empty() {
                sum.clear();
                sum.resize(self.layout.block_words(), 0);
                undo_into(&mut sum);
                block::pull_back(&places[..self.layout.inner], &mut sum);
                block[CHUNK..].iter_mut().zip(&sum).for_each(|(won, sum)| *won |= sum);
            }
        }
        block::settle(inner_moves, &mut block);
        block
    }

    /// How many of all the size's positions are lost, counting mirror images separately.
    pub fn lost_positions(&self) -> u64 {
        let positions = 1usize << self.layout.inner;
        let mask = u64::MAX >> (64 - positions.min(64));
        let lost = |block: &Vec<u64>| {
            block[CHUNK..][..positions.div_ceil(64)]
                .iter()
                .map(|word| u64::from((word & mask).count_ones()))
                .sum::<u64>()
        };
        self.blocks
            .iter()
            .zip(&self.keys.least)
            .map(|(block, &(_, copies))| lost(block) * u64::from(copies))
            .sum()
    }

    pub(crate) fn covers(&self, board: &Board) -> bool {
        board.size == self.layout.shape.size && board.coins & !self.layout.shape.coins == 0
    }

    /// Whether a board is lost. The table must cover it.
    pub(crate) fn is_lost(&self, board: &Board) -> bool {
        let (block, bit) = self.layout.locate(&self.keys, board.coins);
        self.blocks[block][CHUNK + bit / 64] >> (bit % 64) & 1 == 1
    }
}
