//! A card for symbols that no search could fit.

use std::f32::consts::TAU;

use crate::cards::clearance::clashes;
use crate::options::frame::Frame;
use crate::{Millimetres, Placement, Style, Symbol};
use parlour_art::geometry::{Point, point};

/// Keeps rounding from using up the whole of a gap, in millimetres.
const SPARE: f32 = 0.05;
/// No symbol is made narrower than this many millimetres, even to keep the gap.
const LEAST_WIDTH: f32 = 2.0;

/// The fullest card without a clash that comes of shrinking the symbols of a search that failed,
/// or else each symbol in a disc of its own.
pub(super) fn smaller(
    near_misses: &[Vec<Placement>],
    symbols: &[Symbol],
    style: &Style,
) -> Vec<Placement> {
    let ink = |card: &Vec<Placement>| {
        let area =
            |one: &Placement| one.face_in(symbols).outline().area * one.width.0 * one.width.0;
        card.iter().map(area).sum::<f32>()
    };
    let shrunk = near_misses.iter().filter_map(|card| shrunk(card, symbols, style));
    let in_discs = in_discs(&near_misses[0], style);
    shrunk.fold(in_discs, |best, card| if ink(&card) > ink(&best) { card } else { best })
}

/// Shrinks the symbols that clash, step by step, until none does.
fn shrunk(card: &[Placement], symbols: &[Symbol], style: &Style) -> Option<Vec<Placement>> {
    const STEPS: usize = 40;
    let mut card = card.to_vec();
    let is_sound = |one: &Placement| {
        one.width.0 >= LEAST_WIDTH && style.is_within_reach(one.centre(), one.width, one.turn)
    };
    for _ in 0..STEPS {
        if !card.iter().all(is_sound) {
            return None;
        }
        let clashes = clashes(&card, symbols, style);
        if clashes.is_empty() {
            return Some(card);
        }
        for (index, placement) in card.iter_mut().enumerate() {
            if clashes.iter().any(|clash| clash.placement == index || clash.with == Some(index)) {
                placement.width.0 *= 0.97;
            }
        }
    }
    None
}

/// A symbol lies inside its circle, so circles that keep the gap and the margin always do. Only a
/// gap of many centimetres can leave no room for them, and then it is the gap that gives way.
fn in_discs(card: &[Placement], style: &Style) -> Vec<Placement> {
    let room = style.frame().grown(-style.margin.0 - SPARE);
    let spread = |width: f32| spread(card.len(), room.grown(-width / 2.0));
    let (mut fits, mut too_wide) = (LEAST_WIDTH, room.size().x);
    for _ in 0..16 {
        let width = (fits + too_wide) / 2.0;
        if least_distance(&spread(width)) >= width + style.gap.0 + SPARE {
            fits = width;
        } else {
            too_wide = width;
        }
    }
    let placed = |(placement, at): (&Placement, Point)| Placement {
        x: Millimetres(at.x),
        y: Millimetres(at.y),
        width: Millimetres(fits),
        turn: if placement.turn.is_finite() { placement.turn } else { 0.0 },
        ..*placement
    };
    card.iter().zip(spread(fits)).map(placed).collect()
}

/// So many points in a frame, far apart: the best of a ring, a ring around a middle, and lattices.
fn spread(count: usize, frame: Frame) -> Vec<Point> {
    let size = frame.size();
    let ring = |count: usize| {
        (0..count)
            .map(move |step| Point::direction(TAU * step as f32 / count as f32) * (size.x / 2.0))
    };
    let mut patterns: Vec<Vec<Point>> =
        vec![ring(count).collect(), ring(count - 1).chain([Point::default()]).collect()];
    for (columns, rows) in (2..=9).flat_map(|columns| (2..=12).map(move |rows| (columns, rows))) {
        // Every second point of a grid, as the dark squares of a chessboard lie, or all of them.
        for stride in [1, 2] {
            let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
            let at = |(column, row): (usize, usize)| {
                let across = column as f32 / (columns - 1) as f32 - 0.5;
                point(across * size.x, (row as f32 / (rows - 1) as f32 - 0.5) * size.y)
            };
            let points = cells.filter(|(column, row)| (column + row) % stride == 0).map(at);
            patterns.push(points.filter(|&at| frame.beyond(at).0 < 1e-3).take(count).collect());
        }
    }
    let whole = patterns.into_iter().filter(|points| points.len() == count);
    let rated = whole.map(|points| (least_distance(&points), points));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, points)| points).unwrap_or_default()
}

fn least_distance(points: &[Point]) -> f32 {
    let to_earlier =
        |index: usize| points[..index].iter().map(move |&other| (points[index] - other).length());
    (0..points.len()).flat_map(to_earlier).fold(f32::INFINITY, f32::min)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Shape, builtin};

    #[test]
    fn discs_keep_the_gap_and_the_margin_on_the_fullest_cards() {
        let symbols: Vec<Symbol> = builtin::all()
            .take(32)
            .map(|entry| crate::Symbol::new(entry.name, entry.picture()))
            .collect();
        let lengths = [
            (20.0, 0.0, 0.0),
            (40.0, 6.0, 2.0),
            (85.0, 1.5, 3.0),
            (85.0, 12.0, 20.0),
            (300.0, 20.0, 9.0),
        ];
        for (&shape, (size, gap, margin)) in
            Shape::ALL.iter().flat_map(|shape| lengths.map(|each| (shape, each)))
        {
            let [size, gap, margin] = [size, gap, margin].map(Millimetres);
            let style = Style { shape, size: Some(size), gap, margin, ..Style::default() };
            for count in 2..=style.most_per_card() {
                let card: Vec<Placement> =
                    (0..count).map(|symbol| Placement { symbol, ..Placement::default() }).collect();
                let card = in_discs(&card, &style);
                assert_eq!(clashes(&card, &symbols, &style), [], "{count} on {style:?}");
                assert!(card.len() == count && card[0].width.0 > 4.0, "{count} on {style:?}");
            }
        }
    }
}
