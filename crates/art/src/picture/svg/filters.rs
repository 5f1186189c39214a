//! How large an SVG with filters can be drawn in about a second.

use parlour_words::msg;
use resvg::tiny_skia::Rect;
use resvg::usvg::filter::Kind;
use resvg::usvg::{Group, Node, Tree};

use crate::Error;

/// The most work that is spent on drawing a picture sharply, in units of about a nanosecond.
const USUAL_WORK: f32 = 6e8;
/// The most work that is spent to have the picture at all, at the least size in pixels that prints well.
const MOST_WORK: f32 = 5e9;
const LEAST_SIZE: u32 = 300;
/// The renderer cuts a layer off at this many times the area of the picture.
const LARGEST_LAYER: f32 = 25.0;

/// The part of the page that is drawn on.
pub(super) fn drawn_part(tree: &Tree) -> Option<Rect> {
    let page = tree.size().to_non_zero_rect(0.0, 0.0).to_rect();
    tree.root().abs_layer_bounding_box().to_rect().intersect(&page)
}

/// The longer side in pixels to draw an SVG with, which is `longest` unless its filters would take too long.
pub(in crate::picture) fn affordable_size(tree: &Tree, longest: u32) -> Result<u32, Error> {
    let Some(drawn) = drawn_part(tree) else { return Ok(longest) };
    let work_at = |size: u32| {
        let scale = size as f32 / drawn.width().max(drawn.height());
        work(tree.root(), scale, LARGEST_LAYER * (size * size) as f32)
    };
    let mut size = longest;
    while size > LEAST_SIZE && work_at(size) > USUAL_WORK {
        size = (size * 15 / 16).max(LEAST_SIZE);
    }
    if work_at(size) <= MOST_WORK { Ok(size) } else { Err(Error::BadFile(msg!(svg_too_much_work))) }
}

/// The work of the filters of a group and all within it, where a unit outside it is `scale` pixels.
fn work(group: &Group, scale: f32, most_pixels: f32) -> f32 {
    let (across, down) = group.transform().get_scale();
    let scale = scale * across.max(down);
    let mut total = 0.0;
    for filter in group.filters() {
        let pixels =
            (filter.rect().width() * filter.rect().height() * scale * scale).min(most_pixels);
        total += pixels
            * filter.primitives().iter().map(|one| per_pixel(one.kind(), scale)).sum::<f32>();
    }
    for node in group.children() {
        if let Node::Group(inner) = node {
            total += work(inner, scale, most_pixels);
        }
        node.subroots(|root| total += work(root, scale, most_pixels));
    }
    total
}

fn per_pixel(kind: &Kind, scale: f32) -> f32 {
    match kind {
        Kind::DropShadow(_) => 200.0,
        Kind::GaussianBlur(_) => 150.0,
        Kind::DiffuseLighting(_) | Kind::SpecularLighting(_) => 150.0,
        Kind::Turbulence(noise) => 150.0 * noise.num_octaves().max(1) as f32,
        Kind::ConvolveMatrix(matrix) => 30.0 + 10.0 * matrix.matrix().data().len() as f32,
        Kind::Morphology(spread) => {
            let side = |radius: f32| 2.0 * radius * scale + 1.0;
            30.0 + 3.0 * side(spread.radius_x().get()) * side(spread.radius_y().get())
        }
        _ => 30.0,
    }
}
