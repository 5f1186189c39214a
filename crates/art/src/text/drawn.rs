//! Letters that a browser has drawn, because it has a font for them and cannot hand that over.
//!
//! They are traced into outlines, and a deck keeps them in a file among its fonts.

use std::collections::BTreeMap;

use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{Path, PathBuilder};
use serde::{Deserialize, Serialize};

use crate::geometry::{Point, point};
use crate::outline::simplify;

const FORMAT: &str = "parlour-letters";
const VERSION: u64 = 1;
/// The number of units to an em. Outlines are stored in whole units.
const UNITS: f32 = 1000.0;
/// The opacity along which outlines are traced. It is half opaque, and never equal to a pixel's level.
const EDGE: f32 = 127.5;

/// Some letters as a browser has drawn them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DrawnText {
    /// The letters.
    pub text: String,
    /// How far they move the pen, in pixels.
    pub advance: f32,
    /// A PNG of the letters on a clear background.
    pub png: Vec<u8>,
}

impl DrawnText {
    /// The pixels to an em that they are drawn with.
    pub const EM: f32 = 200.0;
    /// Where their baseline starts, in pixels from the top left corner.
    pub const ORIGIN: [f32; 2] = [100.0, 300.0];

    /// The letters `text`, with their advance and the browser's drawing of them.
    pub fn new(text: String, advance: f32, png: Vec<u8>) -> Self {
        Self { text, advance, png }
    }
}

/// The outlines of some letters that are set together.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Piece {
    advance: i32,
    polygons: Vec<Vec<[i32; 2]>>,
}

/// Pieces by their text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lettering {
    format: String,
    version: u64,
    pieces: BTreeMap<String, Piece>,
}

impl Default for Lettering {
    fn default() -> Self {
        Self { format: FORMAT.into(), version: VERSION, pieces: BTreeMap::new() }
    }
}

impl Lettering {
    /// Reads a file of drawn letters, or gives `None` if the bytes are not one that it knows.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes)
            .ok()
            .filter(|read: &Self| read.format == FORMAT && read.version <= VERSION)
    }

    /// The shapes as a file, which can stand in for a font.
    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    /// These pieces, and those of `other` that are not among them.
    pub fn or(mut self, other: &Self) -> Self {
        for (text, piece) in &other.pieces {
            self.pieces.entry(text.clone()).or_insert_with(|| piece.clone());
        }
        self
    }

    pub(super) fn get(&self, text: &str) -> Option<&Piece> {
        self.pieces.get(text)
    }

    /// Only the pieces that are part of `text`, if there are any.
    pub fn within(&self, text: &str) -> Option<Self> {
        let used = self.pieces.iter().filter(|(piece, _)| text.contains(piece.as_str()));
        let pieces: BTreeMap<String, Piece> =
            used.map(|(text, piece)| (text.clone(), piece.clone())).collect();
        (!pieces.is_empty()).then(|| Self { pieces, ..Self::default() })
    }

    /// Traces a drawing. One that is blank or damaged is passed over, and its letters stay lacking.
    pub fn add(&mut self, drawn: &DrawnText) {
        let Ok(pixels) = image::load_from_memory_with_format(&drawn.png, ImageFormat::Png) else {
            return;
        };
        let in_units = |pixels: f32| (pixels / DrawnText::EM * UNITS).round() as i32;
        let stored = |corner: &Point| {
            [in_units(corner.x - DrawnText::ORIGIN[0]), in_units(corner.y - DrawnText::ORIGIN[1])]
        };
        let polygon = |contour: Vec<Point>| simplify(&contour, 0.2).0.iter().map(stored).collect();
        let polygons: Vec<Vec<[i32; 2]>> =
            contours(&pixels.into_rgba8()).into_iter().map(polygon).collect();
        if !polygons.is_empty() {
            self.pieces
                .insert(drawn.text.clone(), Piece { advance: in_units(drawn.advance), polygons });
        }
    }
}

impl Piece {
    pub(super) fn width(&self) -> f32 {
        self.advance as f32 / UNITS
    }

    pub(super) fn path(&self, origin: Point) -> Option<Path> {
        let mut path = PathBuilder::new();
        for polygon in &self.polygons {
            for (index, &[x, y]) in polygon.iter().enumerate() {
                let at = origin + point(x as f32, y as f32) * (1.0 / UNITS);
                if index == 0 { path.move_to(at.x, at.y) } else { path.line_to(at.x, at.y) }
            }
            path.close();
        }
        path.finish()
    }
}

/// The lines along which the picture is half opaque, by marching squares. Those around holes run the other
/// way.
fn contours(pixels: &RgbaImage) -> Vec<Vec<Point>> {
    type Pixel = (i64, i64);
    let level = |(x, y): Pixel| {
        let pixel = pixels.get_pixel_checked(x as u32, y as u32);
        pixel.map_or(0.0, |pixel| f32::from(pixel[3]))
    };
    // A line crosses between a pixel with ink and one without. Each crossing leads to the next.
    let mut next: BTreeMap<[Pixel; 2], [Pixel; 2]> = BTreeMap::new();
    for (x, y) in (-1..i64::from(pixels.height()))
        .flat_map(|y| (-1..i64::from(pixels.width())).map(move |x| (x, y)))
    {
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
        let has_ink = corners.map(|corner| level(corner) > EDGE);
        for start in (0..4).filter(|&side| has_ink[side] && !has_ink[(side + 1) % 4]) {
            if let Some(end) = (start + 1..start + 4).find(|side| has_ink[(side + 1) % 4]) {
                next.insert(
                    [corners[start], corners[(start + 1) % 4]],
                    [corners[(end + 1) % 4], corners[end % 4]],
                );
            }
        }
    }
    let middle = |(x, y): Pixel| point(x as f32 + 0.5, y as f32 + 0.5);
    let place = |[ink, clear]: [Pixel; 2]| {
        middle(ink)
            + (middle(clear) - middle(ink)) * ((level(ink) - EDGE) / (level(ink) - level(clear)))
    };
    let mut contours = Vec::new();
    while let Some((start, mut crossing)) = next.pop_first() {
        let mut contour = vec![place(start)];
        while let Some(following) = next.remove(&crossing) {
            contour.push(place(crossing));
            crossing = following;
        }
        contours.push(contour);
    }
    contours
}
