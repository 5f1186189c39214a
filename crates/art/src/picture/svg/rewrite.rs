//! Writing an SVG again with only what the renderer draws as a browser does.
//!
//! Each element gets its own style, with the style sheets applied and the variables resolved.

use std::borrow::Cow;
use std::collections::HashMap;

use parlour_words::{Message, msg, quoted};
use resvg::usvg::roxmltree::{Document, NS_XML_URI, Node};

use super::css::{Cascade, Rules};
use super::markup::{Properties, escaped, set, start_tag};
use super::strokes::{self, Strokes};
use super::values::{self, Variables};
use crate::Error;
use crate::limits::MAX_SVG_BYTES;

/// The deepest that elements may nest. The parser recurses, and this many elements within each other are safe
/// on a thread's stack.
pub(super) const MAX_DEPTH: usize = 200;
const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
/// The properties that CSS may set, though the renderer takes them only as attributes.
const GEOMETRY: [&str; 12] = [
    "d",
    "x",
    "y",
    "cx",
    "cy",
    "r",
    "rx",
    "ry",
    "width",
    "height",
    "transform",
    "transform-origin",
];
/// Elements whose `href` leads to something that is not drawn, or that is checked when it is read.
const OWN_LINKS: [&str; 6] = ["a", "image", "feImage", "script", "color-profile", "font-face-uri"];

pub(super) struct Rewritten {
    pub(super) text: String,
    /// How many shapes have a stroke of fixed width.
    pub(super) fixed_strokes: usize,
}

/// Writes the document again as plain SVG. Without `strokes`, strokes of fixed width are only marked, so that
/// they can be measured.
pub(super) fn plain(
    document: &Document<'_>,
    strokes: Option<&Strokes>,
) -> Result<Rewritten, Error> {
    let root = document.root_element();
    let mut rules = Rules::default();
    for sheet in root.descendants().filter(|node| node.tag_name().name() == "style") {
        rules.add(&sheet.children().filter_map(|child| child.text()).collect::<String>());
    }
    let source = document.input_text();
    let mut writer = Writer {
        cascade: rules.cascade(root).map_err(|selector| Error::BadFile(unsupported(selector)))?,
        by_id: root.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect(),
        copies_uses: source.contains("var(") || source.contains("non-scaling-stroke"),
        strokes,
        out: Rewritten { text: String::new(), fixed_strokes: 0 },
        copies: 0,
    };
    writer.element(root, &Variables::new(), Context::default()).map_err(Error::BadFile)?;
    Ok(writer.out)
}

fn unsupported(what: &str) -> Message {
    msg!(svg_unsupported, what = quoted(what))
}

struct Writer<'a, 'input> {
    cascade: Cascade<'a>,
    by_id: HashMap<&'a str, Node<'a, 'input>>,
    /// Whether each `<use>` gets its own copy of what it shows, since that may look different there.
    copies_uses: bool,
    strokes: Option<&'a Strokes>,
    out: Rewritten,
    copies: usize,
}

#[derive(Clone, Copy, Default)]
struct Context {
    depth: usize,
    is_in_copy: bool,
    /// The number of the copy, for its outermost element.
    copy: Option<usize>,
}

impl<'a, 'input> Writer<'a, 'input> {
    fn element(
        &mut self,
        node: Node<'a, 'input>,
        inherited: &Variables,
        context: Context,
    ) -> Result<(), Message> {
        let name = node.tag_name().name();
        if context.depth > MAX_DEPTH {
            return Err(msg!(svg_too_deep, limit = MAX_DEPTH));
        } else if self.out.text.len() > 4 * MAX_SVG_BYTES {
            return Err(msg!(svg_too_much_work));
        } else if node.tag_name().namespace().is_some_and(|space| space != SVG) || name == "style" {
            return Ok(());
        } else if name == "foreignObject" || name == "flowRoot" {
            return if would_be_missed(node) { Err(msg!(svg_flowed_text)) } else { Ok(()) };
        }
        let mut variables = Cow::Borrowed(inherited);
        let (mut attributes, style) = self.properties(node, &mut variables, context)?;
        if name == "use" && self.copies_uses {
            self.copy_target(&mut attributes, &variables, context)?;
        }
        let value = |wanted: &str| {
            style
                .iter()
                .rev()
                .chain(&attributes)
                .find(|(name, _)| name == wanted)
                .map(|(_, value)| value.as_str())
        };
        if value("transform-box").is_some_and(|kind| kind != "view-box")
            && value("transform").is_some()
        {
            return Err(unsupported("transform-box"));
        } else if value("vector-effect") == Some("non-scaling-stroke") && SHAPES.contains(&name) {
            let number = self.out.fixed_strokes;
            self.out.fixed_strokes += 1;
            self.out.text += &strokes::shape(name, attributes, style, number, self.strokes);
            return Ok(());
        }
        if context.depth == 0 {
            attributes.push(("xmlns".into(), SVG.into()));
        }
        self.out.text += &start_tag(name, &attributes, &style);
        for child in node.children() {
            if child.is_element() {
                self.element(
                    child,
                    &variables,
                    Context { depth: context.depth + 1, copy: None, ..context },
                )?;
            } else if child.is_text() {
                self.out.text += &escaped(child.text().unwrap_or_default());
            }
        }
        self.out.text += &format!("</{name}>");
        Ok(())
    }

    /// An element's attributes and its style. Its own variables are added to those that it inherits.
    fn properties(
        &self,
        node: Node<'a, 'input>,
        variables: &mut Cow<'_, Variables>,
        context: Context,
    ) -> Result<(Properties, Properties), Message> {
        let (own, declarations): (Vec<_>, Vec<_>) =
            self.cascade.of(node).into_iter().partition(|one| one.name.starts_with("--"));
        // A variable may refer to one that is declared after it, which a second pass resolves.
        for declaration in own.iter().chain(&own) {
            if let Some(value) = values::substituted(&declaration.value, variables) {
                variables.to_mut().insert(declaration.name.clone(), value);
            }
        }
        let resolved = |name: &str, value: &str, is_css: bool| {
            let is_link = name == "href" && !OWN_LINKS.contains(&node.tag_name().name());
            if is_link && !value.trim().is_empty() && !value.trim().starts_with('#')
                || links_outside(name, value)
            {
                return Err(msg!(svg_links));
            }
            let plain = values::substituted(value, variables).unwrap_or_else(|| "inherit".into());
            values::plain(name, plain, is_css).map_err(|_| unsupported(value))
        };
        let mut attributes = Properties::new();
        for attribute in node.attributes() {
            let name = match (attribute.namespace(), attribute.name()) {
                (Some(NS_XML_URI), "space") => "xml:space",
                (Some(XLINK), "href") if !node.has_attribute("href") => "href",
                // Browsers take every feature as given.
                (Some(_), _) | (_, "style" | "requiredFeatures") => continue,
                (_, "id") if context.is_in_copy => continue,
                (None, name) => name,
            };
            set(&mut attributes, name, resolved(name, attribute.value(), false)?);
        }
        if let Some(number) = context.copy {
            set(&mut attributes, "id", copy_id(number));
        }
        let mut style = Properties::new();
        for declaration in declarations {
            let value = resolved(&declaration.name, &declaration.value, true)?;
            let is_geometry = GEOMETRY.contains(&declaration.name.as_str());
            match declaration.name.as_str() {
                "width" | "height" if context.depth == 0 => {}
                name if is_geometry => set(&mut attributes, name, value),
                name if name.starts_with(|first: char| first.is_ascii_alphabetic()) => {
                    style.push((name.into(), value))
                }
                _ => {}
            }
        }
        Ok((attributes, style))
    }

    /// Writes a copy of what a `<use>` shows, and points its link at that.
    fn copy_target(
        &mut self,
        attributes: &mut Properties,
        variables: &Variables,
        context: Context,
    ) -> Result<(), Message> {
        let link = attributes.iter().find(|(name, _)| name == "href");
        let target = link.and_then(|(_, link)| self.by_id.get(link.trim().strip_prefix('#')?));
        let Some(&target) = target else { return Ok(()) };
        self.copies += 1;
        set(attributes, "href", format!("#{}", copy_id(self.copies)));
        self.out.text += "<defs>";
        let copy = Context { depth: context.depth + 2, is_in_copy: true, copy: Some(self.copies) };
        self.element(target, variables, copy)?;
        self.out.text += "</defs>";
        Ok(())
    }
}

fn copy_id(number: usize) -> String {
    format!("parlour-copy-{number}")
}

/// Whether a paint, a filter or the like is taken from another file.
fn links_outside(name: &str, value: &str) -> bool {
    let is_drawn = ["fill", "stroke", "filter", "mask", "clip-path", "marker"]
        .iter()
        .any(|start| name.starts_with(start));
    let address = value
        .trim_start()
        .strip_prefix("url(")
        .map(|rest| rest.trim_start_matches(['"', '\'', ' ']));
    is_drawn && address.is_some_and(|address| !address.starts_with('#'))
}

/// Whether an element that cannot be drawn shows something, and has no stand-in after it.
fn would_be_missed(node: Node<'_, '_>) -> bool {
    let has_stand_in =
        node.parent_element().is_some_and(|parent| parent.tag_name().name() == "switch")
            && node.next_sibling_element().is_some();
    let shows = |part: Node<'_, '_>| {
        part.is_text() && part.text().is_some_and(|text| !text.trim().is_empty())
            || matches!(part.tag_name().name(), "img" | "svg")
    };
    !has_stand_in && node.descendants().any(shows)
}
