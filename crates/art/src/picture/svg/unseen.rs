//! Taking out of a drawing what does not show, such as a note beside its page or the name of a layer.

use std::collections::HashSet;
use std::ops::Range;

use resvg::usvg::roxmltree::{self, Document};
use resvg::usvg::{Group, Node, Rect, Tree};

/// An SVG of our own writing, without the ids of its shapes, and without the shapes that lie wholly
/// outside its page or their clips. `read` gives the tree of such an SVG.
pub(super) fn without_unseen(text: &str, read: impl Fn(&str) -> Option<Tree>) -> Option<String> {
    let document = Document::parse(text).ok()?;
    let is_drawn = |node: &roxmltree::Node<'_, '_>| {
        node.is_element() && !node.ancestors().any(|outer| outer.has_tag_name("defs"))
    };
    let elements: Vec<_> = document.descendants().filter(is_drawn).collect();
    // The renderer works out where each path lies, and knows it by its place in the text.
    let name_of = |element: &roxmltree::Node<'_, '_>| format!("path-at-{}", element.range().start);
    let without_id = |element: &roxmltree::Node<'_, '_>| {
        let id = element.attribute_node("id")?.range();
        Some((id.start - 1..id.end, String::new()))
    };
    let marks = elements.iter().flat_map(|element| {
        let at = element.range().start + "<path".len();
        let mark = || (at..at, format!(" id=\"{}\"", name_of(element)));
        element.has_tag_name("path").then(mark).into_iter().chain(without_id(element))
    });
    let tree = read(&replaced(text, marks))?;
    let mut unseen = HashSet::new();
    find_unseen(tree.root(), tree.size().to_rect(0.0, 0.0), &mut unseen);
    let cuts = elements.iter().filter_map(|element| {
        if unseen.contains(&*name_of(element)) {
            Some((element.range(), String::new()))
        } else {
            without_id(element)
        }
    });
    Some(replaced(text, cuts))
}

/// Adds the ids of the paths that lie outside the `window`, which is `None` where nothing shows.
fn find_unseen<'a>(group: &'a Group, mut window: Option<Rect>, unseen: &mut HashSet<&'a str>) {
    if let Some(clip) = group.clip_path()
        && let Some(bounds) = clip
            .root()
            .layer_bounding_box()
            .to_rect()
            .transform(group.abs_transform().pre_concat(clip.transform()))
    {
        window = window.and_then(|window| window.intersect(&bounds));
    }
    for node in group.children() {
        if let Node::Group(inner) = node {
            find_unseen(inner, window, unseen);
        } else if window
            .is_none_or(|window| window.intersect(&node.abs_stroke_bounding_box()).is_none())
        {
            unseen.insert(node.id());
        }
    }
}

/// The text with some of its parts, which come in order, replaced.
fn replaced(text: &str, changes: impl Iterator<Item = (Range<usize>, String)>) -> String {
    let (mut changed, mut done) = (String::new(), 0);
    for (part, new) in changes {
        changed.extend([&text[done..part.start], &new]);
        done = part.end;
    }
    changed + &text[done..]
}
