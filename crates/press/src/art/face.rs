//! What a symbol shows: a picture or some words, with its outline.

use std::f32::consts::PI;
use std::sync::{Arc, OnceLock};

use image::{Rgba, RgbaImage};
use parlour_words::{Message, Setting as Named, msg, quoted};
use resvg::tiny_skia::{self, FillRule, Mask, Path, PathBuilder, Transform};
use resvg::usvg::Tree;

use crate::art::emoji::Emoji;
use crate::art::outline::{Fit, Outline};
use crate::art::picture::{self, Content, Cutout, Likeness, Window};
use crate::art::text::{Lines, Setting};
use crate::ground::geometry::{self, Point, point};
use crate::ground::length::MM_PER_INCH;
use crate::limits::MAX_LETTERS;
use crate::{Error, Fonts, Photos, Picture};

/// Each has a contrast of at least 4.5 to 1 against white.
pub(crate) const INKS: [[u8; 3]; 8] = [
    [0xc6, 0x28, 0x28],
    [0x15, 0x65, 0xc0],
    [0x2e, 0x7d, 0x32],
    [0x7b, 0x1f, 0xa2],
    [0xb4, 0x53, 0x09],
    [0x00, 0x79, 0x7f],
    [0xc2, 0x18, 0x7b],
    [0x26, 0x32, 0x48],
];
/// Pixels along the longer side of a drawing or word, when its outline is traced.
const TRACING_SIZE: u32 = 260;
/// A photo's corner radius, as a share of its shorter side.
const CORNER: f32 = 0.1;
/// Ems of space round a word, without which its neighbour would be nearer than its own letters.
const WORD_AIR: f32 = 0.09;
const COARSE_DPI: f32 = 60.0;
/// Type of about 6 points, in millimetres to the em.
const SMALL_TYPE: f32 = 2.1;

#[derive(Debug)]
pub(crate) enum Art {
    /// The window of an encoded picture, once that is cut out. A pixel is a unit.
    Raster {
        bytes: Arc<[u8]>,
        window: Window,
        photographic: bool,
        /// A small copy as a data URL, which is made when a sheet is first previewed.
        preview: OnceLock<String>,
    },
    Vector {
        tree: Arc<Tree>,
        is_emoji: bool,
    },
    Words {
        setting: Setting,
        ink: [u8; 3],
    },
}

#[derive(Debug)]
pub(crate) struct Figure {
    pub(crate) art: Art,
    /// From the art's own coordinates to the unit circle.
    pub(crate) to_unit: Transform,
    /// In the unit circle.
    pub(crate) clip: Option<Path>,
    /// A photo's width and height in the unit circle.
    pub(crate) photo: Option<Point>,
    outline: Outline,
    likeness: Option<Likeness>,
}

/// A picture or words, ready to be packed. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Face(pub(crate) Arc<Figure>);

impl Face {
    /// A drawing cut out along its outline, or a photo in the shape that is asked for.
    pub fn picture(picture: &Picture, photos: Photos) -> Result<Self, Error> {
        Self::traced(picture, photos).map_err(Error::into_released)
    }

    pub(crate) fn traced(picture: &Picture, photos: Photos) -> Result<Self, Error> {
        let figure = match &picture.0 {
            Content::Raster(bytes) => raster(bytes, photos),
            Content::Vector(_, tree) => vector(tree.clone(), false),
        };
        figure.map(|figure| Self(Arc::new(figure))).ok_or_else(picture::blank)
    }

    /// A word or phrase, in the dark ink that `hue` picks. A lone emoji is a picture.
    pub fn words(text: &str, hue: usize, fonts: &Fonts) -> Result<Self, Error> {
        check_length(text)?;
        let tidy = parlour_lists::tidy(text);
        let figure = match Emoji::of(&tidy) {
            Some(emoji) => vector(Arc::new(emoji.tree()), true),
            None => words(
                Setting::new(&tidy, Lines::Compact, fonts)?.with_bottom_marked(),
                INKS[hue % INKS.len()],
            ),
        };
        figure.map(|figure| Self(Arc::new(figure))).ok_or_else(|| Error::Invisible(text.into()))
    }

    /// The hue for a pair's second word, given that of its first. The two always differ, and not
    /// always by the same step, so that colour gives no match away.
    pub fn second_hue(first: usize) -> usize {
        first % INKS.len() + 1 + first % 7 * 3 % 7
    }

    /// Whether the two are one picture, perhaps saved in different ways.
    pub fn looks_like(&self, other: &Self) -> bool {
        matches!((&self.0.likeness, &other.0.likeness), (Some(ours), Some(theirs)) if ours.matches(theirs))
    }

    pub(crate) fn is_photo(&self) -> bool {
        self.0.photo.is_some()
    }

    /// About how many bytes of memory it holds on to.
    pub(crate) fn weight(&self) -> usize {
        const OUTLINE: usize = 32 << 10;
        match &self.0.art {
            Art::Raster { bytes, .. } => OUTLINE + bytes.len(),
            Art::Vector { .. } | Art::Words { .. } => 2 * OUTLINE,
        }
    }

    pub(crate) fn outline(&self) -> &Outline {
        &self.0.outline
    }

    /// The logarithm of how much wider than a disc it must be, to be as easy to see.
    pub(crate) fn allowance(&self) -> f32 {
        let thinness = libm::logf(PI / self.0.outline.area.max(0.05));
        thinness * if matches!(self.0.art, Art::Words { .. }) { 0.42 } else { 0.15 }
    }

    /// What will print badly, given its least and greatest width in millimetres.
    pub(crate) fn warning(&self, name: &str, least: f32, most: f32) -> Option<Message> {
        let unit = |width: f32| self.0.to_unit.sx * width / 2.0;
        match &self.0.art {
            Art::Raster { window, .. } if MM_PER_INCH / unit(most) < COARSE_DPI => Some(msg!(
                warning_coarse,
                name = quoted(name),
                width = window.width,
                height = window.height
            )),
            Art::Words { setting, .. } if unit(least) < SMALL_TYPE => {
                let way_out = msg!(
                    way_larger_type,
                    size = Named::Size,
                    per_card = Named::PerCard,
                    even = Named::SizesEven
                );
                Some(msg!(warning_small_type, text = quoted(&setting.text)).with_way_out(way_out))
            }
            _ => None,
        }
    }
}

pub(crate) fn check_length(text: &str) -> Result<(), Error> {
    match text.chars().nth(MAX_LETTERS) {
        Some(_) => Err(Error::TooLong(text.into())),
        None => Ok(()),
    }
}

/// The pixels of a raster face, from the picture that it was made of.
pub(crate) fn cut_out(bytes: &[u8]) -> Option<Cutout> {
    Cutout::of(image::load_from_memory(bytes).ok()?.into_rgba8(), true)
}

fn raster(bytes: &Arc<[u8]>, photos: Photos) -> Option<Figure> {
    let _permit = picture::permit_for(bytes);
    let cutout = cut_out(bytes)?;
    let pixels = cutout.window.cut_from(&cutout.pixels);
    let likeness = Some(Likeness::of(&pixels));
    let photographic = picture::is_photographic(&pixels);
    let art = |window| Art::Raster {
        bytes: bytes.clone(),
        window,
        photographic,
        preview: OnceLock::new(),
    };
    if !cutout.is_photo {
        // JPEG has no clear pixels, so its white corners are clipped off.
        return Some(Figure {
            likeness,
            ..traced(art(cutout.window), &pixels, Transform::identity(), photographic)?
        });
    }
    let (window, corner) = match photos {
        Photos::Rounded => (cutout.window, CORNER),
        Photos::Round => (cutout.window.square(), 0.5),
    };
    let size = point(window.width as f32, window.height as f32);
    let edge = geometry::rounded_box(size, size.x.min(size.y) * corner)?;
    let (outline, to_unit) = round_paths(std::slice::from_ref(&edge))?;
    let photo = Some(size * to_unit.sx);
    Some(Figure {
        art: art(window),
        to_unit,
        clip: edge.transform(to_unit),
        photo,
        outline,
        likeness,
    })
}

fn vector(tree: Arc<Tree>, is_emoji: bool) -> Option<Figure> {
    let (pixels, to_pixels) = picture::render_svg(&tree, 2 * TRACING_SIZE)?;
    let cutout = Cutout::of(pixels, false)?;
    let likeness = Some(Likeness::of(&cutout.window.cut_from(&cutout.pixels)));
    Some(Figure {
        likeness,
        ..traced(Art::Vector { tree, is_emoji }, &cutout.pixels, to_pixels, cutout.had_ground)?
    })
}

fn traced(art: Art, pixels: &RgbaImage, to_pixels: Transform, clipped: bool) -> Option<Figure> {
    let (outline, to_unit) = Outline::trace(pixels, if clipped { Fit::Loose } else { Fit::Close })?;
    let clip = geometry::polygon_path(outline.polygon.iter().copied()).filter(|_| clipped);
    Some(Figure {
        art,
        to_unit: to_unit.pre_concat(to_pixels),
        clip,
        photo: None,
        outline,
        likeness: None,
    })
}

fn words(setting: Setting, ink: [u8; 3]) -> Option<Figure> {
    let squares = setting.emoji().map(|(_, square)| PathBuilder::from_rect(square));
    let shifted = |path: Path| {
        let shifts = (0..8).map(|eighth| Point::direction(eighth as f32 * PI / 4.0) * WORD_AIR);
        shifts.filter_map(move |shift| {
            path.clone().transform(Transform::from_translate(shift.x, shift.y))
        })
    };
    let (outline, to_unit) =
        round_paths(&setting.paths().chain(squares).flat_map(shifted).collect::<Vec<_>>())?;
    Some(Figure {
        art: Art::Words { setting, ink },
        to_unit,
        clip: None,
        photo: None,
        outline,
        likeness: None,
    })
}

/// The convex outline round some paths, and the map from them to the unit circle.
fn round_paths(paths: &[Path]) -> Option<(Outline, Transform)> {
    let bounds = tiny_skia::Rect::from_points(
        &paths.iter().flat_map(Path::points).copied().collect::<Vec<_>>(),
    )?;
    let scale = (2 * TRACING_SIZE) as f32 / bounds.width().max(bounds.height());
    let to_pixels = Transform::from_translate(-bounds.x(), -bounds.y()).post_scale(scale, scale);
    let mut mask =
        Mask::new((bounds.width() * scale) as u32 + 1, (bounds.height() * scale) as u32 + 1)?;
    paths.iter().for_each(|path| mask.fill_path(path, FillRule::Winding, true, to_pixels));
    let alpha = |x: u32, y: u32| Rgba([0, 0, 0, mask.data()[(y * mask.width() + x) as usize]]);
    let (outline, to_unit) =
        Outline::trace(&RgbaImage::from_fn(mask.width(), mask.height(), alpha), Fit::Convex)?;
    Some((outline, to_unit.pre_concat(to_pixels)))
}
