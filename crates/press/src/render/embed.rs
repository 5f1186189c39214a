//! Each picture's pixels, made once, at the resolution that its largest use needs.

use std::collections::HashMap;

use image::RgbaImage;
use parlour_game::Watch;

use super::{Item, Page, identity};
use crate::face::{self, Art};
use crate::length::MM_PER_INCH;
use crate::picture::{self, DPI};
use crate::{Error, Face, parallel};

const JPEG_QUALITY: u8 = 88;

pub(super) enum Bitmap {
    Jpeg(Vec<u8>),
    Lossless(RgbaImage),
}

/// The bitmaps of some pages, each in the form `T` that their file needs.
pub(super) struct Bitmaps<T>(HashMap<usize, T>);

impl<T: Send> Bitmaps<T> {
    pub(super) fn new(
        pages: &[Page<'_>],
        watch: Watch<'_>,
        wrap: impl Fn(Bitmap) -> Result<T, Error> + Sync,
    ) -> Result<Self, Error> {
        let mut largest: HashMap<usize, (&Face, f32)> = HashMap::new();
        for item in pages.iter().flat_map(|page| &page.items) {
            if let Item::Face { face, transform, .. } = item {
                let (_, radius) = largest.entry(identity(face)).or_insert((face, 0.0));
                *radius = radius.max(transform.get_scale().0);
            }
        }
        let bitmaps = parallel::map(
            largest.into_iter().collect(),
            "Preparing pictures",
            watch,
            |(key, (face, radius))| {
                let Art::Raster { bytes, window, photographic } = &face.0.art else {
                    return Ok(None);
                };
                let pixels =
                    window.cut_from(&face::cut_out(bytes).ok_or_else(picture::blank)?.pixels);
                let pixels =
                    picture::resized(&pixels, radius * face.0.to_unit.sx / MM_PER_INCH * DPI);
                let bitmap = if *photographic {
                    Bitmap::Jpeg(picture::encode_jpeg(&pixels, JPEG_QUALITY)?)
                } else {
                    Bitmap::Lossless(pixels)
                };
                Ok(Some((key, wrap(bitmap)?)))
            },
        )?;
        Ok(Self(bitmaps.into_iter().flatten().collect()))
    }

    /// That of a raster face on one of the pages.
    pub(super) fn of(&self, face: &Face) -> &T {
        &self.0[&identity(face)]
    }
}
