//! Drawing a card as a line that leaves the grid at one edge and enters it at the other.
//!
//! A line through a card's cells can be drawn with many steps: on a grid of 5, two across and one
//! down visits the same cells as one across and three down. Two such lines cross as often as the
//! determinant of their steps says, so steps are chosen for which that is 1.

/// A straight stroke, as the x and y of its start and then of its end, in cells. The top left cell
/// has its middle at 0, 0.
pub(super) type Stroke = [f32; 4];
type Cell = [i32; 2];

/// The strokes of each of one or two cards of the plane of this order.
pub(super) fn of_cards(order: usize, cards: &[&[usize]]) -> Vec<Vec<Stroke>> {
    let cells_of = |card: &&[usize]| -> Vec<Cell> {
        let numbers = card.iter().filter_map(|symbol| symbol.checked_sub(order + 1));
        numbers
            .map(|cell| [cell % order.max(1), cell / order.max(1)].map(|index| index as i32))
            .collect()
    };
    let lines: Vec<Vec<Cell>> = cards.iter().map(cells_of).collect();
    let options: Vec<Vec<Cell>> =
        lines.iter().map(|cells| steps_through(cells, order as i32)).collect();
    let mut steps: Vec<Option<Cell>> = options.iter().map(|steps| steps.first().copied()).collect();
    if let [first, second] = &options[..]
        && steps[0] != steps[1]
        && steps.iter().all(Option::is_some)
    {
        let pairs = first.iter().flat_map(|&a| second.iter().map(move |&b| [a, b]));
        let crossing_once = pairs.filter(|[a, b]| (a[0] * b[1] - a[1] * b[0]).abs() == 1);
        let shortest = crossing_once.min_by_key(|&[a, b]| length(a) + length(b));
        steps = shortest.map_or(vec![None; 2], |pair| pair.map(Some).into());
    }
    let drawn = |(cells, turn): (&Vec<Cell>, Option<Cell>)| {
        turn.map_or_else(Vec::new, |turn| wrapped(cells[0], turn, order as i32))
    };
    lines.iter().zip(steps).map(drawn).collect()
}

fn length([x, y]: Cell) -> i32 {
    x * x + y * y
}

/// The steps whose straight line goes through these cells and no others, the shortest first.
fn steps_through(cells: &[Cell], order: i32) -> Vec<Cell> {
    let Some(&[x, y]) = cells.first() else { return Vec::new() };
    let is_prime = (2..order).all(|divisor| order % divisor != 0);
    let fits = |&[across, down]: &Cell| {
        let skips_no_cell = (2..=order).all(|divisor| across % divisor != 0 || down % divisor != 0);
        let cell = |count: i32| {
            [x + count * across, y + count * down].map(|index| index.rem_euclid(order))
        };
        // In the other fields, only the rows and columns are lines of ordinary arithmetic.
        (is_prime || across * down == 0)
            && skips_no_cell
            && (0..order).all(|count| cells.contains(&cell(count)))
    };
    let all = (-order..=order).flat_map(|across| (0..=order).map(move |down| [across, down]));
    let mut steps: Vec<Cell> = all.filter(fits).collect();
    steps.sort_by_key(|&turn| length(turn));
    steps
}

/// The closed line from a cell, cut wherever it meets an edge.
fn wrapped(start: Cell, turn: Cell, order: i32) -> Vec<Stroke> {
    let side = order as f32;
    let at = |time: f32, axis: usize| start[axis] as f32 + time * turn[axis] as f32;
    let mut cuts = vec![0.0, side];
    for axis in (0..2).filter(|&axis| turn[axis] != 0) {
        let edges = (-order - 1..=order + 1).map(|edge| edge as f32 * side - 0.5);
        let times = edges.map(|edge| (edge - start[axis] as f32) / turn[axis] as f32);
        cuts.extend(times.filter(|time| (0.0..side).contains(time)));
    }
    cuts.sort_by(f32::total_cmp);
    cuts.dedup_by(|a, b| (*a - *b).abs() < 1e-4);
    let stroke = |times: &[f32]| {
        let shift = |axis| ((at((times[0] + times[1]) / 2.0, axis) + 0.5) / side).floor() * side;
        let point = |time, axis| at(time, axis) - shift(axis);
        [point(times[0], 0), point(times[0], 1), point(times[1], 0), point(times[1], 1)]
    };
    cuts.windows(2).map(stroke).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where two strokes meet, rounded to a hundredth of a cell.
    fn crossing([ax, ay, bx, by]: Stroke, [cx, cy, dx, dy]: Stroke) -> Option<[i32; 2]> {
        let determinant = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
        let first = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / determinant;
        let second = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / determinant;
        let is_on_both = [first, second].iter().all(|share| (-1e-4..1.0001).contains(share));
        let point = [ax + first * (bx - ax), ay + first * (by - ay)];
        (determinant.abs() > 1e-3 && is_on_both)
            .then(|| point.map(|at| (at * 100.0).round() as i32))
    }

    #[test]
    fn two_drawn_lines_cross_at_their_symbol_and_nowhere_else() {
        for order in [2, 3, 4, 5, 7, 8, 9] {
            let deck = parlour_dobble::Request::default()
                .per_card(order + 1)
                .design()
                .unwrap()
                .into_deck();
            let symbols =
                |card: usize| Vec::from_iter(deck.cards()[card].iter().map(|one| one.index()));
            for (a, b) in (1..deck.cards().len()).flat_map(|a| (1..a).map(move |b| (a, b))) {
                let drawn = of_cards(order, &[&symbols(a), &symbols(b)]);
                if drawn.iter().any(Vec::is_empty) {
                    assert!([4, 8, 9].contains(&order) && a > 2 * order);
                    continue;
                }
                let pairs = drawn[0]
                    .iter()
                    .flat_map(|&one| drawn[1].iter().map(move |&other| (one, other)));
                let mut found: Vec<_> =
                    pairs.filter_map(|(one, other)| crossing(one, other)).collect();
                found.sort_unstable();
                found.dedup();
                let cell = deck.shared(a, b).unwrap().index().checked_sub(order + 1);
                let shared =
                    cell.map(|cell| [cell % order, cell / order].map(|index| index as i32 * 100));
                assert_eq!(found, Vec::from_iter(shared), "cards {a} and {b} of order {order}");
            }
        }
    }
}
