//! Strokes whose width is fixed on the screen, whatever scale their shapes are drawn at.
//!
//! The renderer knows no such stroke. So each is drawn as a path of its own, in the coordinates of
//! the screen, under a transform that undoes all those around it. A first reading finds that path.

use std::collections::HashMap;

use resvg::tiny_skia::{Path, Transform};
use resvg::usvg::{self, Group, Tree, roxmltree};

use super::markup::{Properties, set, start_tag};
use crate::geometry::path_data;

/// The renderer's tree keeps no ids of what is reused. So in the first reading each shape is known by a mitre
/// limit of this value plus its number.
const FIRST_MARK: usize = 1_000_000;
/// A browser gives a picture that states no size at least this many pixels.
const USUAL_SIZE: f32 = 300.0;
/// The attributes that belong to the shape, and not to the group that takes its place.
const OF_THE_SHAPE: [&str; 16] = [
    "d",
    "points",
    "x",
    "y",
    "width",
    "height",
    "cx",
    "cy",
    "r",
    "rx",
    "ry",
    "x1",
    "y1",
    "x2",
    "y2",
    "pathLength",
];

/// By its number, each shape's path on the screen, and the map from there to the shape's own units.
pub(super) type Strokes = HashMap<usize, (Path, Transform)>;

pub(super) fn measure(tree: &Tree, root: roxmltree::Node<'_, '_>) -> Strokes {
    let has_size = |name: &str| root.attribute(name).is_some_and(|length| !length.ends_with('%'));
    let longest = tree.size().width().max(tree.size().height());
    let scale =
        if has_size("width") || has_size("height") { 1.0 } else { (USUAL_SIZE / longest).max(1.0) };
    let mut strokes = Strokes::new();
    collect(tree.root(), Transform::from_scale(scale, scale), &mut strokes);
    strokes
}

fn collect(group: &Group, outer: Transform, strokes: &mut Strokes) {
    let to_screen = outer.pre_concat(group.transform());
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => collect(inner, to_screen, strokes),
            usvg::Node::Path(path) => {
                let number = path.stroke().and_then(|stroke| {
                    (stroke.miterlimit().get() as usize).checked_sub(FIRST_MARK)
                });
                strokes.extend(
                    number.zip(path.data().clone().transform(to_screen).zip(to_screen.invert())),
                );
            }
            _ => {}
        }
    }
}

/// The markup for the shape with this number: marked, or else with the stroke that was measured.
pub(super) fn shape(
    name: &str,
    attributes: Properties,
    mut style: Properties,
    number: usize,
    strokes: Option<&Strokes>,
) -> String {
    let Some((path, to_own)) = strokes.and_then(|strokes| strokes.get(&number)) else {
        if strokes.is_none() {
            set(&mut style, "stroke-miterlimit", (FIRST_MARK + number).to_string());
        }
        return format!("{}</{name}>", start_tag(name, &attributes, &style));
    };
    let (own, shared): (Properties, Properties) =
        attributes.into_iter().partition(|(name, _)| OF_THE_SHAPE.contains(&name.as_str()));
    let Transform { sx, ky, kx, sy, tx, ty } = to_own;
    format!(
        "{}{}</{name}><path style=\"fill:none;marker:none\" \
         transform=\"matrix({sx} {ky} {kx} {sy} {tx} {ty})\" d=\"{}\"/></g>",
        start_tag("g", &shared, &style),
        start_tag(name, &own, &vec![("stroke".into(), "none".into())]),
        path_data(path),
    )
}
