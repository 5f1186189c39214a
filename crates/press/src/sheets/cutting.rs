//! What a cutting machine needs: marks on the sheet to find, and a file with the cuts.

use resvg::tiny_skia::Path;

use super::page::Item;
use super::tiling::Slot;
use crate::options::frame::Frame;
use parlour_art::black::BLACK;
use parlour_art::geometry::{self, Point, path_data, point};

/// The extra margin that the cards keep at a sheet's head and foot. It and the lengths below are in
/// millimetres.
pub(super) const BAND: f32 = 7.0;
const SIDE: f32 = 5.0;
const THICKNESS: f32 = 0.5;

/// The registration marks: a square at the top left, and an angle in two other corners, so that a turn of the
/// sheet shows.
fn marks(page: Point, margin: f32) -> impl Iterator<Item = Path> {
    let square = [(0.0, 0.0), (SIDE, 0.0), (SIDE, SIDE), (0.0, SIDE)].to_vec();
    let angle = [
        (0.0, 0.0),
        (SIDE, 0.0),
        (SIDE, THICKNESS),
        (THICKNESS, THICKNESS),
        (THICKNESS, SIDE),
        (0.0, SIDE),
    ]
    .to_vec();
    let placed = |shape: &[(f32, f32)], corner: Point, inwards: Point| {
        geometry::polygon_path(
            shape.iter().map(|(x, y)| corner + point(x * inwards.x, y * inwards.y)),
        )
    };
    [
        placed(&square, point(margin, margin), point(1.0, 1.0)),
        placed(&angle, point(page.x - margin, margin), point(-1.0, 1.0)),
        placed(&angle, point(margin, page.y - margin), point(1.0, -1.0)),
    ]
    .into_iter()
    .flatten()
}

pub(super) fn registration_marks<'a>(page: Point, margin: f32) -> impl Iterator<Item = Item<'a>> {
    marks(page, margin).map(|path| Item::Filled { path, colour: BLACK })
}

/// The cut file: the marks in black and the cuts in red, each in a group of their own, at the sheet's true
/// size.
pub(super) fn svg(page: Point, margin: f32, frame: Frame, slots: &[Slot]) -> String {
    let element = |path: Path| format!("<path d=\"{}\"/>\n", path_data(&path));
    let cut = |slot: &Slot| frame.path()?.transform(geometry::placed(slot.centre, slot.turn, 1.0));
    let marks: String = marks(page, margin).map(element).collect();
    let cuts: String = slots.iter().filter_map(cut).map(element).collect();
    let Point { x: width, y: height } = page;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" \
         viewBox=\"0 0 {width} {height}\">\n\
         <g id=\"registration\" fill=\"#000\">\n{marks}</g>\n\
         <g id=\"cuts\" fill=\"none\" stroke=\"#f00\" stroke-width=\"0.1\">\n{cuts}</g>\n</svg>\n"
    )
}
