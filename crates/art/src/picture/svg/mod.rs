//! Reading an SVG so that it can reach nothing outside itself.

mod css;
mod filters;
mod markup;
mod rewrite;
mod strokes;
mod unseen;
mod values;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::roxmltree::{Document, ParsingOptions};
use resvg::usvg::{self, Group, ImageHrefResolver, ImageKind, Node, Tree};

use parlour_words::{msg, size_of_bytes};

use super::{Format, decode};
use crate::limits::{MAX_PIXELS, MAX_SVG_BYTES};
use crate::{Error, Fonts};
pub(super) use filters::affordable_size;
use filters::drawn_part;
use rewrite::MAX_DEPTH;

/// Reads a user's SVG, as a browser shows it. What cannot be drawn so is refused.
pub(super) fn read(bytes: &[u8], fonts: &Fonts) -> Result<Tree, Error> {
    let text = text_of(bytes)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options)
        .map_err(|fault| Error::BadFile(msg!(svg_damaged_at, line = fault.pos().row)))?;
    let draft = rewrite::plain(&document, None)?;
    let tree = tree_of(&draft.text, fonts)?;
    if draft.fixed_strokes == 0 {
        return Ok(tree);
    }
    let strokes = strokes::measure(&tree, document.root_element());
    tree_of(&rewrite::plain(&document, Some(&strokes))?.text, fonts)
}

/// Reads an SVG of our own writing, which needs no rewriting.
pub(super) fn read_own(bytes: &[u8]) -> Result<Tree, Error> {
    tree_of(text_of(bytes)?.trim_start(), &Fonts::default())
}

/// An SVG of our own writing, with only what shows of it.
pub(super) fn only_shown(text: &str) -> Option<String> {
    unseen::without_unseen(text, |marked| read_own(marked.as_bytes()).ok())
}

fn text_of(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > MAX_SVG_BYTES {
        return Err(Error::BadFile(msg!(
            svg_too_large,
            limit = size_of_bytes(MAX_SVG_BYTES as u64)
        )));
    }

    let (text, _) =
        parlour_lists::decode(bytes, None).map_err(|_| Error::BadFile(msg!(svg_damaged)))?;
    if depth(&text) > MAX_DEPTH {
        return Err(Error::BadFile(msg!(svg_too_deep, limit = MAX_DEPTH)));
    }
    Ok(text)
}

fn tree_of(text: &str, fonts: &Fonts) -> Result<Tree, Error> {
    let fault = OnceLock::new();
    let pixels = Mutex::new(0);
    let refuse = |error: Error| {
        fault.get_or_init(|| error);
        None
    };
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(|_, data, _| {
            embedded(data, &mut pixels.lock().unwrap_or_else(PoisonError::into_inner))
                .map_or_else(refuse, Some)
        }),
        resolve_string: Box::new(|_, _| refuse(Error::BadFile(msg!(svg_links)))),
    };
    let options = usvg::Options {
        image_href_resolver,
        font_resolver: fonts.for_svg(),
        ..usvg::Options::default()
    };
    let tree = Tree::from_str(text, &options).map_err(|_| Error::BadFile(msg!(svg_damaged)))?;
    if any_node(tree.root(), &has_empty_box) {
        return Err(Error::BadFile(msg!(svg_no_font)));
    }
    fault.get().cloned().map_or(Ok(tree), Err)
}

/// Whether a node passes `test`, among those that are drawn and those that masks and patterns use.
fn any_node(group: &Group, test: &impl Fn(&Node) -> bool) -> bool {
    group.children().iter().any(|node| {
        let mut found = test(node) || matches!(node, Node::Group(inner) if any_node(inner, test));
        node.subroots(|root| found |= any_node(root, test));
        found
    })
}

/// Whether a node is text with a letter that no font has. That gets a font's first glyph, the empty box.
fn has_empty_box(node: &Node) -> bool {
    let Node::Text(text) = node else { return false };
    text.layouted().iter().flat_map(|span| &span.positioned_glyphs).any(|glyph| glyph.id.0 == 0)
}

fn embedded(data: Arc<Vec<u8>>, pixels: &mut u64) -> Result<ImageKind, Error> {
    let unusual = || Error::BadFile(msg!(svg_unusual_picture));
    let Format::Raster(format) = Format::of(&data) else { return Err(unusual()) };
    *pixels += decode::check_size(&data, format)?;
    match format {
        _ if *pixels > MAX_PIXELS / 2 => {
            Err(Error::BadFile(msg!(svg_too_many_pixels, millions = MAX_PIXELS / 2_000_000)))
        }
        ImageFormat::Png => Ok(ImageKind::PNG(data)),
        ImageFormat::Jpeg => Ok(ImageKind::JPEG(data)),
        ImageFormat::Gif => Ok(ImageKind::GIF(data)),
        ImageFormat::WebP => Ok(ImageKind::WEBP(data)),
        _ => Err(unusual()),
    }
}

/// An upper bound on how deeply the elements nest: a tag is taken to close itself only where that is plain.
fn depth(text: &str) -> usize {
    let mut depth = 0usize;
    let mut deepest = 0;
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<') {
        let past = |end: &str| tag.split_once(end).map_or("", |(_, rest)| rest);
        rest = tag;
        if tag.starts_with("!--") {
            rest = past("-->");
        } else if tag.starts_with("![CDATA[") {
            rest = past("]]>");
        } else if tag.starts_with('?') {
            rest = past("?>");
        } else if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with('!') {
            let mut quote = None;
            let end = tag.find(|letter: char| {
                match quote {
                    Some(open) if letter == open => quote = None,
                    None if letter == '"' || letter == '\'' => quote = Some(letter),
                    _ => {}
                }
                letter == '<' || letter == '>' && quote.is_none()
            });
            depth += usize::from(!end.is_some_and(|end| tag[..=end].ends_with("/>")));
            deepest = deepest.max(depth);
        }
    }
    deepest
}

/// Whether the SVG is to be kept as pixels. Filters and inner pictures are pixels anyway, and as such they
/// keep to the limits of print.
pub(super) fn needs_pixels(tree: &Tree) -> bool {
    !tree.filters().is_empty() || any_node(tree.root(), &|node| matches!(node, Node::Image(_)))
}

/// The pixels of the part that is drawn on, and the map from the page to them.
pub(crate) fn render(tree: &Tree, longest: u32) -> Option<(RgbaImage, Transform)> {
    let drawn = drawn_part(tree)?;
    // A clear border tells a drawn rectangle from a photo.
    let scale = (longest - 4) as f32 / drawn.width().max(drawn.height());
    let transform = Transform::from_translate(-drawn.x(), -drawn.y())
        .post_scale(scale, scale)
        .post_translate(2.0, 2.0);
    let side = |length: f32| ((length * scale).ceil() as u32).min(longest) + 4;
    let mut pixmap = Pixmap::new(side(drawn.width()), side(drawn.height()))?;
    resvg::render(tree, transform, &mut pixmap.as_mut());
    Some((
        RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take_demultiplied())?,
        transform,
    ))
}
