//! Pages as lists of things to draw, so that PDF, SVG and PNG all show the same.

mod embed;
mod pdf;
mod png;
mod svg;

use parlour_game::Watch;
use resvg::tiny_skia::{Path, Transform};

use crate::face::Art;
use crate::frame::Frame;
use crate::geometry::{self, Point, point};
use crate::text::Setting;
use crate::{Error, Face, ImageFormat, Millimetres, parallel};
use embed::Bitmaps;
pub(crate) use pdf::pdf;

/// Of cutting lines, in millimetres.
const LINE_WIDTH: f32 = 0.12;

/// One thing on a page. Lengths are in millimetres from its top left corner.
pub(crate) enum Item<'a> {
    Face {
        face: &'a Face,
        /// From the face's unit circle.
        transform: Transform,
        clip: Option<Path>,
    },
    Text {
        setting: Setting,
        transform: Transform,
        colour: [u8; 3],
    },
    Line {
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

    pub(crate) fn shows_emoji(&self) -> bool {
        self.items.iter().any(|item| match item {
            Item::Face { face, .. } => match &face.0.art {
                Art::Vector { is_emoji, .. } => *is_emoji,
                Art::Words { setting, .. } => setting.emoji().next().is_some(),
                Art::Raster { .. } => false,
            },
            Item::Text { setting, .. } => setting.emoji().next().is_some(),
            Item::Line { .. } => false,
        })
    }

    /// What is white in a picture of the page: a card without bleed keeps its shape.
    fn ground(&self) -> Option<Path> {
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

pub(crate) fn images(
    pages: &[Page<'_>],
    format: ImageFormat,
    watch: Watch<'_>,
) -> Result<Vec<Vec<u8>>, Error> {
    let bitmaps = Bitmaps::new(pages, watch, svg::data_url)?;
    parallel::map(pages.iter().collect(), "Drawing cards", watch, |page| {
        let svg = svg::document(page, page.ground(), &bitmaps);
        match format {
            ImageFormat::Png => png::of_svg(&svg, page),
            ImageFormat::Svg => Ok(svg.into_bytes()),
        }
    })
}

impl Face {
    /// The face alone, as an SVG square that its circle just fills, sharp up to this width.
    pub fn to_svg(&self, width: Millimetres) -> Result<String, Error> {
        let radius = width.within("the width", 1.0, 1000.0)? / 2.0;
        let centre = point(radius, radius);
        let items = vec![Item::Face {
            face: self,
            transform: geometry::placed(centre, 0.0, radius),
            clip: None,
        }];
        let page = [Page { items, ..Page::new(centre * 2.0) }];
        Ok(svg::document(
            &page[0],
            None,
            &Bitmaps::new(&page, parlour_game::UNWATCHED, svg::data_url)?,
        ))
    }
}

/// Equal for clones of one face.
fn identity(face: &Face) -> usize {
    std::sync::Arc::as_ptr(&face.0).addr()
}
