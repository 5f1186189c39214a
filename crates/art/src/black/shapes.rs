//! Drawings as in a colouring book.

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::{Path, Transform};
use resvg::usvg::{FillRule, Group, Node, Options, Paint, Tree};

use super::pixels::{DARK, lightness, line_art};
use crate::geometry::path_data;
use crate::picture;

/// The width of the line around a drawing, as a share of its longer side.
const RIM: f32 = 0.026;
/// The width of the lines inside a drawing, as a share of its longer side.
const LINE: f32 = 0.015;
/// A shape or a stroke is a detail if its size is less than this share of the drawing's longer side. It then
/// has no room for a line around it.
const DETAIL: f32 = 0.07;
/// A detail is black unless it is lighter than this.
const DARK_DETAIL: u8 = 140;
const PIXELS: u32 = 900;

/// An area of one colour, in the drawing's own coordinates.
struct Shape {
    path: Path,
    rule: FillRule,
    colour: [u8; 3],
    /// Its longer side, or the width of the stroke that it is.
    size: f32,
}

/// The drawing with a line around each of its colours, and only its darkest ones filled.
pub(crate) fn outlined(tree: &Tree) -> Option<Tree> {
    let Some(shapes) = shapes_of(tree.root(), Transform::identity()) else {
        return by_pixels(tree);
    };
    let (width, height) = (tree.size().width(), tree.size().height());
    let side = width.max(height);
    let is_black = |shape: &Shape| {
        lightness(shape.colour) <= if shape.size < DETAIL * side { DARK_DETAIL } else { DARK }
    };
    // The shapes are filled afterwards, so only the outer half of each line shows.
    let line_around = |shape: &Shape, share: f32| {
        let (data, width) = (path_data(&shape.path), 2.0 * share * side);
        format!("<path d='{data}' fill='none' stroke='#000' stroke-width='{width}'/>")
    };
    let light = || shapes.iter().filter(|shape| !is_black(shape));
    let mut body: String = light().map(|shape| line_around(shape, RIM)).collect();
    // Shapes of one colour that follow each other are one thing, with no line between them.
    for run in shapes.chunk_by(|a, b| a.colour == b.colour) {
        body.extend(
            run.iter().filter(|shape| !is_black(shape)).map(|shape| line_around(shape, LINE)),
        );
        body.extend(run.iter().map(|shape| filled(shape, is_black(shape))));
    }
    // It shrinks by the rim, so that it keeps its distance from other symbols.
    let (x, y, scale) = (RIM * width, RIM * height, 1.0 - 2.0 * RIM);
    let group = format!(
        "<g stroke-linejoin='round' transform='translate({x} {y}) scale({scale})'>{body}</g>"
    );
    drawing_of(tree, &group)
}

/// A drawing that has its lines already, with black for all but its lightest colours.
pub(crate) fn blackened(tree: &Tree) -> Option<Tree> {
    let shapes = shapes_of(tree.root(), Transform::identity())?;
    let body: String =
        shapes.iter().map(|shape| filled(shape, lightness(shape.colour) < 200)).collect();
    drawing_of(tree, &body)
}

fn filled(shape: &Shape, is_black: bool) -> String {
    let rule = if shape.rule == FillRule::EvenOdd { "evenodd" } else { "nonzero" };
    let fill = if is_black { "#000" } else { "#fff" };
    format!("<path d='{}' fill='{fill}' fill-rule='{rule}'/>", path_data(&shape.path))
}

/// Line art made from pixels, for a drawing with clips, masks, filters or pictures in it.
fn by_pixels(tree: &Tree) -> Option<Tree> {
    let (pixels, to_pixels) = picture::render_svg(tree, PIXELS)?;
    let data = BASE64_STANDARD.encode(picture::encode_png(&line_art(&pixels)).ok()?);
    let Transform { sx, sy, tx, ty, .. } = to_pixels.invert()?;
    let (width, height) = pixels.dimensions();
    let place =
        format!("width='{width}' height='{height}' transform='matrix({sx} 0 0 {sy} {tx} {ty})'");
    drawing_of(tree, &format!("<image {place} href='data:image/png;base64,{data}'/>"))
}

fn drawing_of(like: &Tree, body: &str) -> Option<Tree> {
    let (width, height) = (like.size().width(), like.size().height());
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'>{body}</svg>"
    );
    Tree::from_str(&svg, &Options::default()).ok()
}

/// All that a group paints, in order, if plain shapes are all that it has.
fn shapes_of(group: &Group, outer: Transform) -> Option<Vec<Shape>> {
    if group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty() {
        return None;
    }
    let transform = outer.pre_concat(group.transform());
    let mut shapes = Vec::new();
    // What is mostly transparent is shading, which would only add lines.
    let is_solid = |opacity: f32| opacity * group.opacity().get() >= 0.5;
    if !is_solid(1.0) {
        return Some(shapes);
    }
    for node in group.children() {
        match node {
            Node::Group(inner) => shapes.extend(shapes_of(inner, transform)?),
            Node::Text(text) => shapes.extend(shapes_of(text.flattened(), transform)?),
            Node::Image(_) => return None,
            Node::Path(path) if !path.is_visible() => {}
            Node::Path(path) => {
                if let Some(fill) = path.fill().filter(|fill| is_solid(fill.opacity().get())) {
                    let path = path.data().clone().transform(transform)?;
                    let size = path.bounds().width().max(path.bounds().height());
                    shapes.push(Shape {
                        path,
                        rule: fill.rule(),
                        colour: colour_of(fill.paint())?,
                        size,
                    });
                }
                if let Some(stroke) =
                    path.stroke().filter(|stroke| is_solid(stroke.opacity().get()))
                {
                    shapes.push(Shape {
                        path: path
                            .data()
                            .stroke(&stroke.to_tiny_skia(), 10.0)?
                            .transform(transform)?,
                        rule: FillRule::NonZero,
                        colour: colour_of(stroke.paint())?,
                        size: stroke.width().get() * transform.get_scale().0,
                    });
                }
            }
        }
    }
    Some(shapes)
}

/// A paint's colour, unless it is a pattern. A gradient counts as its lightest colour.
fn colour_of(paint: &Paint) -> Option<[u8; 3]> {
    let stops = match paint {
        Paint::Color(colour) => return Some([colour.red, colour.green, colour.blue]),
        Paint::LinearGradient(gradient) => gradient.stops(),
        Paint::RadialGradient(gradient) => gradient.stops(),
        Paint::Pattern(_) => return None,
    };
    let colours =
        stops.iter().map(|stop| [stop.color().red, stop.color().green, stop.color().blue]);
    colours.max_by_key(|&colour| lightness(colour))
}
