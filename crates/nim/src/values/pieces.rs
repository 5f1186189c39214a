//! A very long run of values, as pieces in each of which a short pattern repeats.

use std::ops::Range;

/// The values from heap 0 on, in pieces. Heaps are 128 bits wide here, since a proof looks past the
/// largest that can be asked for.
#[derive(Clone, Debug, Default)]
pub(super) struct Pieces {
    pieces: Vec<Piece>,
    /// How many values all the patterns hold between them.
    pub(super) stored: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub(super) heaps: Range<u128>,
    pub(super) pattern: Vec<u8>,
}

impl Piece {
    pub(super) fn value(&self, heap: u128) -> u8 {
        self.pattern[self.phase(heap)]
    }

    pub(super) fn phase(&self, heap: u128) -> usize {
        ((heap - self.heaps.start) % self.pattern.len() as u128) as usize
    }

    /// Whether the piece is longer than its pattern.
    pub(super) fn repeats(&self) -> bool {
        self.heaps.end - self.heaps.start > self.pattern.len() as u128
    }
}

impl Pieces {
    /// The first heap that no piece covers.
    pub(super) fn end(&self) -> u128 {
        self.pieces.last().map_or(0, |piece| piece.heaps.end)
    }

    pub(super) fn all(&self) -> &[Piece] {
        &self.pieces
    }

    pub(super) fn piece_with(&self, heap: u128) -> &Piece {
        &self.pieces[self.pieces.partition_point(|piece| piece.heaps.end <= heap)]
    }

    pub(super) fn value(&self, heap: u128) -> u8 {
        self.piece_with(heap).value(heap)
    }

    /// Adds this many heaps, over which a pattern repeats. The last piece takes all those that go on
    /// as it does, so that pieces end only where the pattern changes.
    pub(super) fn push(&mut self, mut pattern: Vec<u8>, count: u128) {
        let (start, end) = (self.end(), self.end() + count);
        if let Some(last) = self.pieces.last_mut().filter(|last| last.repeats()) {
            // Two patterns that agree for the sum of their lengths agree for ever (Fine and Wilf).
            let enough = count.min((last.pattern.len() + pattern.len()) as u128) as usize;
            let differs =
                |&step: &usize| last.value(start + step as u128) != pattern[step % pattern.len()];
            let Some(agreed) = (0..enough).find(differs) else {
                last.heaps.end = end;
                return;
            };
            last.heaps.end += agreed as u128;
            let turn = agreed % pattern.len();
            pattern.rotate_left(turn);
        }
        let heaps = self.end()..end;
        pattern.truncate(usize::try_from(heaps.end - heaps.start).unwrap_or(usize::MAX));
        self.stored += pattern.len();
        self.pieces.push(Piece { heaps, pattern });
    }

    /// The least heap from which each known value comes again after `shift` heaps, or some heap up to
    /// `floor` if that is less. Each value that is compared is counted in `work`.
    pub(super) fn start_of_repeat(&self, shift: u128, floor: u128, work: &mut u64) -> u128 {
        let mut start = self.end().saturating_sub(shift);
        while start > floor {
            let (early, late) = (self.piece_with(start - 1), self.piece_with(start - 1 + shift));
            let first = early.heaps.start.max(late.heaps.start.saturating_sub(shift));
            let enough = (early.pattern.len() + late.pattern.len()) as u128;
            for heap in (first.max(start.saturating_sub(enough))..start).rev() {
                *work += 40;
                if early.value(heap) != late.value(heap + shift) {
                    return heap + 1;
                }
            }
            start = first;
        }
        start
    }

    /// How often each value occurs among the heaps below `end`, which must not lie past the last piece.
    pub(super) fn counts_below(&self, end: u128) -> Vec<u128> {
        let mut counts = vec![0; usize::from(u8::MAX) + 1];
        for Piece { heaps, pattern } in
            self.pieces.iter().take_while(|piece| piece.heaps.start < end)
        {
            let (length, period) = (heaps.end.min(end) - heaps.start, pattern.len() as u128);
            let (rounds, more) = (length / period, (length % period) as usize);
            for (place, &value) in pattern.iter().enumerate() {
                counts[usize::from(value)] += rounds + u128::from(place < more);
            }
        }
        counts
    }

    pub(super) fn largest_value(&self) -> u8 {
        self.pieces.iter().flat_map(|piece| &piece.pattern).copied().max().unwrap_or(0)
    }

    /// The first heap that has this value.
    pub(super) fn first_with(&self, value: u8) -> Option<u128> {
        self.pieces.iter().find_map(|piece| {
            Some(
                piece.heaps.start + piece.pattern.iter().position(|&other| other == value)? as u128,
            )
        })
    }
}
