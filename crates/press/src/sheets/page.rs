//! Pages as lists of things to draw, so that PDF, SVG, PNG and the preview all show the same.

use resvg::tiny_skia::{Path, Transform};

use crate::Face;
use crate::options::frame::Frame;
use parlour_art::artwork::{Art, Artist};
use parlour_art::black::BLACK;
use parlour_art::emoji::EmojiArt;
use parlour_art::geometry::{self, Point, point};
use parlour_art::text::TextBlock;

/// The width of cutting lines, in millimetres.
pub(crate) const LINE_WIDTH: f32 = 0.12;

/// One thing on a page. Lengths are in millimetres from its top left corner.
pub(crate) enum Item<'a> {
    Face {
        face: &'a Face,
        /// The transform from the face's unit circle to the page.
        transform: Transform,
        clip: Option<Path>,
        /// The ink of words, where it is not their own.
        ink: Option<[u8; 3]>,
    },
    Text {
        block: TextBlock,
        transform: Transform,
        colour: [u8; 3],
    },
    Line {
        path: Path,
        colour: [u8; 3],
    },
    Filled {
        path: Path,
        colour: [u8; 3],
    },
}

pub(crate) struct Page<'a> {
    pub(crate) size: Point,
    /// The edge and the bleed, where the page is one card.
    pub(crate) card: Option<(Frame, f32)>,
    pub(crate) items: Vec<Item<'a>>,
}

impl Page<'_> {
    pub(crate) fn new(size: Point) -> Self {
        Self { size, card: None, items: Vec::new() }
    }

    /// Makes its lines and its text black. Its faces have their own ink.
    pub(crate) fn blacken(&mut self) {
        for item in &mut self.items {
            if let Item::Text { colour, .. } | Item::Line { colour, .. } = item {
                *colour = BLACK;
            }
        }
    }

    /// How it shows Twemoji's art, if it has any.
    pub(crate) fn emoji_art(&self) -> Option<EmojiArt> {
        let art = |item: &Item<'_>| {
            let (has_emoji, ink) = match item {
                Item::Face { face, .. } => match &face.0.art {
                    Art::Vector { artist, .. } => (*artist == Artist::Twemoji, face.0.ink),
                    Art::Words(block) => (block.emoji().next().is_some(), face.0.ink),
                    Art::Raster { .. } => return None,
                },
                Item::Text { block, colour, .. } => (block.emoji().next().is_some(), *colour),
                Item::Line { .. } | Item::Filled { .. } => return None,
            };
            has_emoji.then_some(if ink == BLACK { EmojiArt::Outlined } else { EmojiArt::Unchanged })
        };
        self.items.iter().filter_map(art).max()
    }

    /// The white background in a picture of the page: a card without bleed keeps its shape.
    pub(crate) fn background(&self) -> Option<Path> {
        match self.card {
            Some((frame, 0.0)) => {
                frame.path()?.transform(geometry::placed(self.size * 0.5, 0.0, 1.0))
            }
            _ => geometry::polygon_path([
                Point::default(),
                point(self.size.x, 0.0),
                self.size,
                point(0.0, self.size.y),
            ]),
        }
    }
}
