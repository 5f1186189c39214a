//! Each picture's pixels, made once, at the resolution that its largest use needs.

use std::collections::HashMap;
use std::sync::Arc;

use image::RgbaImage;
use parlour_game::{Stage, Watch};

use crate::art::black;
use crate::art::figure::{self, Art};
use crate::art::picture::{self, DPI};
use crate::ground::length::MM_PER_INCH;
use crate::ground::parallel;
use crate::sheets::page::{Item, Page};
use crate::{Error, Face};

const JPEG_QUALITY: u8 = 88;
/// A picture in a preview is as sharp as one that is printed with this radius, in millimetres.
const PREVIEW_RADIUS: f32 = 16.0;

pub(super) enum Bitmap {
    Jpeg(Vec<u8>),
    Lossless(RgbaImage),
}

impl Bitmap {
    /// The pixels that a face needs at this radius, unless it is a drawing or words.
    fn of(face: &Face, radius: f32) -> Result<Option<Self>, Error> {
        let Art::Raster { bytes, crop, window, photographic, .. } = &face.0.art else {
            return Ok(None);
        };
        let _permit = picture::permit_for(bytes);
        let pixels =
            window.cut_from(&figure::cut_out(bytes, *crop).ok_or_else(picture::blank)?.pixels);
        let pixels = picture::resized(&pixels, radius * face.0.to_unit.sx / MM_PER_INCH * DPI);
        let pixels = match face.0.is_black() {
            true if *photographic => black::greyed(&pixels),
            true => black::line_art(&pixels),
            false => pixels,
        };
        Ok(Some(if *photographic {
            Self::Jpeg(picture::encode_jpeg(&pixels, JPEG_QUALITY)?)
        } else {
            Self::Lossless(pixels)
        }))
    }
}

/// The bitmaps of some pages, each in the form `T` that their file needs.
pub(super) struct Bitmaps<T>(HashMap<usize, T>);

impl<T: Send> Bitmaps<T> {
    pub(super) fn new(
        pages: &[Page<'_>],
        watch: Watch<'_>,
        wrap: impl Fn(Bitmap) -> Result<T, Error> + Sync,
    ) -> Result<Self, Error> {
        Self::made_by(pages, watch, |face, radius| Bitmap::of(face, radius)?.map(&wrap).transpose())
    }

    /// The bitmap of a raster face on one of the pages.
    pub(super) fn of(&self, face: &Face) -> &T {
        &self.0[&identity(face)]
    }

    /// The bitmaps that `make` gives. It gets each face once, with its largest radius.
    fn made_by(
        pages: &[Page<'_>],
        watch: Watch<'_>,
        make: impl Fn(&Face, f32) -> Result<Option<T>, Error> + Sync,
    ) -> Result<Self, Error> {
        let mut largest: HashMap<usize, (&Face, f32)> = HashMap::new();
        for item in pages.iter().flat_map(|page| &page.items) {
            if let Item::Face { face, transform, .. } = item {
                let (_, radius) = largest.entry(identity(face)).or_insert((face, 0.0));
                *radius = radius.max(transform.get_scale().0);
            }
        }
        let bitmaps = parallel::map(
            largest.into_values().collect(),
            Stage::Pictures,
            watch,
            |(face, radius)| Ok(make(face, radius)?.map(|bitmap| (identity(face), bitmap))),
        )?;
        Ok(Self(bitmaps.into_iter().flatten().collect()))
    }
}

impl Bitmaps<String> {
    /// Small bitmaps, which each face keeps for the next preview.
    pub(super) fn previews(
        page: &Page<'_>,
        watch: Watch<'_>,
        wrap: impl Fn(Bitmap) -> Result<String, Error> + Sync,
    ) -> Result<Self, Error> {
        Self::made_by(std::slice::from_ref(page), watch, |face, _| {
            let Art::Raster { preview, .. } = &face.0.art else { return Ok(None) };
            if let Some(known) = preview.get() {
                return Ok(Some(known.clone()));
            }
            let made = Bitmap::of(face, PREVIEW_RADIUS)?.map(&wrap).transpose()?;
            Ok(made.map(|made| preview.get_or_init(|| made).clone()))
        })
    }
}

/// A key that is equal for clones of one face.
pub(super) fn identity(face: &Face) -> usize {
    Arc::as_ptr(&face.0).addr()
}
