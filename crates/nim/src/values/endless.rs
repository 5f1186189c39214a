//! The values of rules for which no period can be proven.

use super::column::{self, Cell, Column, with_cells};
use super::table::Generator;
use crate::Error;
use crate::given::Given;
use crate::series::Series;

/// The work between two reports.
const WORK_PER_REPORT: u64 = 1 << 24;

/// The generator for taking a number of an endless series.
#[derive(Clone, Debug)]
pub(super) struct Endless {
    series: Series,
    /// The amounts so far. The last is too large for the heap that was worked out last.
    amounts: Vec<usize>,
}

impl Endless {
    pub(super) fn new(series: Series) -> Self {
        Self { series, amounts: Vec::new() }
    }

    fn amounts_up_to(&mut self, heap: usize) -> &[usize] {
        while self.amounts.last().is_none_or(|&last| last <= heap) {
            let next = self.series.next_above(self.amounts.last().map_or(0, |&last| last as u64));
            self.amounts.push(next.and_then(|next| next.try_into().ok()).unwrap_or(usize::MAX));
        }
        &self.amounts[..self.amounts.len() - 1]
    }
}

impl Generator for Endless {
    fn advance(&mut self, values: &mut Column, goal: usize) -> Result<u64, Error> {
        values.widen(2)?;
        let Column::Shorts(values) = values else { unreachable!("the cells have two bytes") };
        // For each value, the last heap that could reach it, counted from 1 in this stretch.
        let mut reached_by = vec![0u32; 1 << 16];
        let (mut work, mut mark) = (0, 0);
        while values.len() < goal && work < WORK_PER_REPORT {
            let heap = values.len();
            mark += 1;
            let amounts = self.amounts_up_to(heap);
            for amount in amounts {
                reached_by[usize::from(values[heap - amount])] = mark;
            }
            let value = reached_by.iter().take_while(|&&last| last == mark).count();
            values.push(u16::try_from(value).map_err(|_| Error::ValueTooLarge(heap as u64))?);
            work += 6 * amounts.len() as u64 + 20;
        }
        Ok(work)
    }

    fn proof_length(&self, _: usize, _: usize) -> Option<usize> {
        None
    }

    fn widest(&self) -> usize {
        2
    }
}

impl Generator for Given {
    /// How long a heap takes is not known, so a report is due after each.
    fn advance(&mut self, values: &mut Column, _: usize) -> Result<u64, Error> {
        let heap = values.len() as u64;
        let value = self.value(heap)? as usize;
        values.widen(column::width_of(value).ok_or(Error::ValueTooLarge(heap))?)?;
        with_cells!(values, cells => cells.push(Cell::holding(value)));
        Ok(WORK_PER_REPORT)
    }

    fn proof_length(&self, _: usize, _: usize) -> Option<usize> {
        None
    }

    fn widest(&self) -> usize {
        4
    }
}
