//! The specks that a scanner or a careless eraser leaves around a drawing.

use std::ops::Range;

use image::{Rgba, RgbaImage};

use super::Window;
use super::pixels::{CLEAR, darkest, rows};

/// Pixels of ink that lie side by side in one row.
#[derive(Clone, Debug)]
struct Run {
    y: u32,
    columns: Range<u32>,
}

impl Run {
    fn pixels(&self) -> impl Iterator<Item = (u32, u32)> {
        self.columns.clone().map(|x| (x, self.y))
    }
}

/// Ink that hangs together by the sides of its pixels, from the top down.
type Piece = Vec<Run>;

fn area(piece: &Piece) -> usize {
    piece.iter().map(|run| run.columns.len()).sum()
}

/// Clears tiny specks away from the drawing, and small ones that are hardly darker than the paper.
pub(super) fn clear(pixels: &mut RgbaImage, paper: Option<u8>) {
    let pieces = pieces(pixels);
    let ink: usize = pieces.iter().map(area).sum();
    let is_faint = |piece: &Piece| {
        let mut all = piece.iter().flat_map(Run::pixels).map(|(x, y)| pixels.get_pixel(x, y));
        paper.is_some_and(|level| all.all(|pixel: &Rgba<u8>| darkest(pixel) >= level - 30))
    };
    let (mut dust, rest): (Vec<Piece>, Vec<Piece>) =
        pieces.into_iter().partition(|piece| area(piece) * 200 < ink && is_faint(piece));
    let (specks, drawing): (Vec<Piece>, Vec<Piece>) =
        rest.into_iter().partition(|piece| area(piece) * 3000 < ink);
    let ends = |run: &Run| [(run.columns.start, run.y), (run.columns.end - 1, run.y)];
    // In a dotted drawing, the specks are the picture.
    if drawing.iter().map(area).sum::<usize>() * 100 >= ink * 97
        && let Some(window) = Window::around(drawing.iter().flatten().flat_map(ends))
    {
        let surroundings = window.with_ground(pixels);
        dust.extend(specks.into_iter().filter(|speck| !surroundings.holds(ends(&speck[0])[0])));
    }
    for (x, y) in dust.iter().flatten().flat_map(Run::pixels) {
        pixels.put_pixel(x, y, CLEAR);
    }
}

/// Finds the pieces by joining each run to those that it touches in the row above.
fn pieces(pixels: &RgbaImage) -> Vec<Piece> {
    let mut runs: Vec<Run> = Vec::new();
    // A union-find forest over the runs, in which each piece's root is its first run.
    let mut parents: Vec<usize> = Vec::new();
    let mut above = 0..0;
    for (row, y) in rows(pixels).zip(0..) {
        let first = runs.len();
        for columns in ink_in(row) {
            let new = runs.len();
            parents.push(new);
            while !above.is_empty() && runs[above.start].columns.end <= columns.start {
                above.start += 1;
            }
            for old in above.clone().take_while(|&old| runs[old].columns.start < columns.end) {
                let (a, b) = (root(&mut parents, old), root(&mut parents, new));
                parents[a.max(b)] = a.min(b);
            }
            runs.push(Run { y, columns });
        }
        above = first..runs.len();
    }
    let mut pieces = vec![Piece::new(); runs.len()];
    for (index, run) in runs.into_iter().enumerate() {
        pieces[root(&mut parents, index)].push(run);
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn root(parents: &mut [usize], mut run: usize) -> usize {
    while parents[run] != run {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    run
}

/// The columns of each run of ink in a row.
pub fn ink_in(row: &[[u8; 4]]) -> impl Iterator<Item = Range<u32>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + row[end..].iter().position(|pixel| pixel[3] > 0)?;
        let length = row[start..].iter().position(|pixel| pixel[3] == 0);
        end = length.map_or(row.len(), |length| start + length);
        Some(start as u32..end as u32)
    })
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::super::flood::flood;
    use super::*;

    #[test]
    fn the_pieces_are_those_that_a_flood_finds() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for percent in [0, 20, 45, 60, 80, 100] {
            let pixels = RgbaImage::from_fn(37, 29, |_, _| {
                Rgba([0, 0, 0, u8::from(random.random_ratio(percent, 100))])
            });
            let mut seen = vec![false; 37 * 29];
            let mut flooded = Vec::new();
            for (x, y, _) in pixels.enumerate_pixels() {
                let mut piece = flood(&pixels, vec![(x, y)], &mut seen, |pixel| pixel[3] > 0);
                piece.sort_by_key(|&(x, y)| (y, x));
                flooded.push(piece);
            }
            flooded.retain(|piece| !piece.is_empty());
            let spelt_out = |piece: &Piece| piece.iter().flat_map(Run::pixels).collect::<Vec<_>>();
            assert_eq!(pieces(&pixels).iter().map(spelt_out).collect::<Vec<_>>(), flooded);
        }
    }
}
