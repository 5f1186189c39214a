//! As many cards as fit in a rectangle.

use crate::options::frame::{Frame, HALF_ROOT_3};
use parlour_art::geometry::{Point, point};

/// The tolerance that lets a card fit that is exactly as wide as the room, whatever the rounding.
const TOLERANCE: f32 = 1e-3;

/// The place of one card on a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Slot {
    pub(super) centre: Point,
    /// How far the card is turned clockwise, in degrees.
    pub(super) turn: f32,
}

/// The slots in reading order, around the origin. Of two tilings with as many, it takes the one
/// that is easier to cut.
pub(super) fn tile(frame: Frame, room: Point) -> Vec<Slot> {
    let flipped = |slots: Vec<Slot>| {
        let turn = if matches!(frame, Frame::Disc { .. }) { 0.0 } else { 90.0 };
        slots
            .into_iter()
            .map(|slot| Slot { centre: swapped(slot.centre), turn: (turn - slot.turn).abs() })
            .collect()
    };
    let both_ways = tilings(frame, room)
        .into_iter()
        .zip(1..)
        .chain(tilings(frame, swapped(room)).into_iter().map(flipped).zip(1..));
    let best = both_ways.min_by_key(|(slots, awkwardness): &(Vec<Slot>, u32)| {
        (usize::MAX - slots.len(), *awkwardness)
    });
    let mut slots = best.map(|(slots, _)| slots).unwrap_or_default();

    let reach = |way: Point| {
        let size =
            |slot: &Slot| if slot.turn == 0.0 { frame.size() } else { swapped(frame.size()) };
        slots
            .iter()
            .map(|slot| slot.centre.dot(way) + size(slot).dot(way).abs() / 2.0)
            .fold(f32::MIN, f32::max)
    };
    let middle = |way: Point| (reach(way) - reach(way * -1.0)) / 2.0;
    let middle = point(middle(point(1.0, 0.0)), middle(point(0.0, 1.0)));
    slots.iter_mut().for_each(|slot| slot.centre = slot.centre - middle);
    slots.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y).then(a.centre.x.total_cmp(&b.centre.x)));
    slots
}

fn swapped(at: Point) -> Point {
    point(at.y, at.x)
}

/// The tilings in rows that are worth trying, the easiest to cut first.
fn tilings(frame: Frame, room: Point) -> Vec<Vec<Slot>> {
    let size = frame.size();
    let grid = rows(size, room, size, 0.0);
    match frame {
        Frame::Hexagon { .. } => {
            vec![rows(size, room, point(size.x, size.x * HALF_ROOT_3), size.x / 2.0), grid]
        }
        Frame::Disc { .. } => {
            // Rows of discs nest where every other one is shifted, and more so if they are spread.
            let free = room.x - size.x;
            let staggered = (1..=2 * (room.x / size.x) as usize).map(|halves| {
                let pitch = (2.0 * free / halves as f32).max(size.x);
                let shift = (free - (halves / 2) as f32 * pitch).min(pitch / 2.0);
                let shift = if shift > TOLERANCE { shift } else { pitch / 2.0 };
                let rise = (size.x * size.x - shift * shift).max(size.x * size.x / 4.0).sqrt();
                rows(size, room, point(pitch, rise), shift)
            });
            [grid].into_iter().chain(staggered).collect()
        }
        Frame::Box { .. } => {
            // Some rows upright, and below them the rest on their sides.
            let mixed = (1..=(room.y / size.y) as usize).map(|upright| {
                let height = upright as f32 * size.y;
                let below = rows(swapped(size), point(room.x, room.y - height), swapped(size), 0.0);
                let below = below
                    .into_iter()
                    .map(|slot| Slot { centre: slot.centre + point(0.0, height), turn: 90.0 });
                rows(size, point(room.x, height), size, 0.0).into_iter().chain(below).collect()
            });
            [grid].into_iter().chain(mixed).collect()
        }
    }
}

/// Rows from the top left corner, with every second one shifted to the right.
fn rows(size: Point, room: Point, pitch: Point, shift: f32) -> Vec<Slot> {
    let places = |first: f32, pitch: f32, last: f32| {
        (0..)
            .map(move |index| first + index as f32 * pitch)
            .take_while(move |&place| place <= last + TOLERANCE)
    };
    let rows =
        places(size.y / 2.0, pitch.y, room.y - size.y / 2.0).zip([0.0, shift].into_iter().cycle());
    let row = |(y, shift): (f32, f32)| {
        places(size.x / 2.0 + shift, pitch.x, room.x - size.x / 2.0)
            .map(move |x| Slot { centre: point(x, y), turn: 0.0 })
    };
    rows.flat_map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shape;

    const SHAPES: [Shape; 4] = [Shape::Round, Shape::Square, Shape::Hexagon, Shape::Poker];

    #[test]
    fn cards_stay_in_the_room_and_off_each_other() {
        for (shape, step) in
            SHAPES.into_iter().flat_map(|shape| (0..60).map(move |step| (shape, step)))
        {
            let frame = Frame::new(shape, 40.0);
            let room = point(35.0 + (step * 37 % 170) as f32, 35.0 + (step * 53 % 190) as f32);
            let slots = tile(frame, room);
            assert!(
                slots.len()
                    >= (room.x / frame.size().x) as usize * (room.y / frame.size().y) as usize
            );
            let around =
                (0..72).map(|step| Point::direction((step as f32 * 5.0).to_radians()) * 20.0);
            let edge: Vec<Point> =
                if shape == Shape::Round { around.collect() } else { frame.corners() };
            for (slot, &corner) in
                slots.iter().flat_map(|slot| edge.iter().map(move |corner| (slot, corner)))
            {
                let at =
                    slot.centre + corner.turned(Point::direction(slot.turn.to_radians())) * 0.999;
                assert!(
                    at.x.abs() <= room.x / 2.0 && at.y.abs() <= room.y / 2.0,
                    "{shape} {room:?}"
                );
                let is_on = |other: &&Slot| {
                    frame
                        .beyond(
                            (at - other.centre).turned(Point::direction(-other.turn.to_radians())),
                        )
                        .0
                        < 0.0
                };
                assert_eq!(slots.iter().filter(is_on).count(), 1, "{shape} {room:?}");
            }
        }
    }

    #[test]
    fn nesting_and_turning_beat_the_plain_grid() {
        assert_eq!(tile(Frame::new(Shape::Round, 10.0), point(80.0, 80.0)).len(), 68);
        assert_eq!(tile(Frame::new(Shape::Poker, 63.0), point(190.0, 152.0)).len(), 5);
        assert_eq!(tile(Frame::new(Shape::Hexagon, 85.0), point(200.0, 287.0)).len(), 6);
    }
}
