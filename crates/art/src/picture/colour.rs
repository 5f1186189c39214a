//! From the colours that a file means to sRGB.

use std::io::Cursor;
use std::sync::Arc;

use image::{ImageFormat, Rgba, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// What a PNG's gAMA chunk says of an ordinary picture.
const USUAL_GAMMA: f32 = 1.0 / 2.2;

/// What a file says of its colours. A profile that is broken is passed over, as viewers do.
pub(super) enum Colours {
    Srgb,
    Profile(Box<ColorProfile>),
    /// The gamma of a PNG with no profile.
    Gamma(f32),
}

impl Colours {
    pub(super) fn of(bytes: &[u8], format: ImageFormat, profile: Option<Vec<u8>>) -> Self {
        let by_gamma = || {
            let png =
                (format == ImageFormat::Png).then(|| png::Decoder::new(Cursor::new(bytes)))?;
            let reader = png.read_info().ok().filter(|reader| reader.info().srgb.is_none())?;
            let gamma = reader.info().gama_chunk?.into_value();
            ((0.1..=10.0).contains(&gamma) && (gamma - USUAL_GAMMA).abs() > 0.01)
                .then_some(Self::Gamma(gamma))
        };
        let profile = profile.and_then(|profile| ColorProfile::new_from_slice(&profile).ok());
        profile.map(|profile| Self::Profile(profile.into())).or_else(by_gamma).unwrap_or(Self::Srgb)
    }

    /// Converts to sRGB the pixels that were grey or RGB in the file.
    pub(super) fn in_srgb(&self, mut pixels: RgbaImage) -> RgbaImage {
        let levels: [u8; 256] = std::array::from_fn(|level| level as u8);
        let curve = match self {
            Self::Gamma(gamma) => Some(levels.map(|level| {
                (255.0 * libm::powf(f32::from(level) / 255.0, USUAL_GAMMA / gamma)).round() as u8
            })),
            Self::Profile(profile) if profile.color_space == DataColorSpace::Gray => {
                let greys = converted(profile, &levels, Layout::Gray);
                greys.map(|greys| std::array::from_fn(|level| greys[4 * level + 1]))
            }
            Self::Profile(profile) if profile.color_space == DataColorSpace::Rgb => {
                let srgb = converted(profile, &pixels, Layout::Rgba);
                return srgb
                    .and_then(|srgb| RgbaImage::from_raw(pixels.width(), pixels.height(), srgb))
                    .unwrap_or(pixels);
            }
            _ => None,
        };
        if let Some(curve) = curve {
            for Rgba([colours @ .., _]) in pixels.pixels_mut() {
                *colours = colours.map(|level| curve[usize::from(level)]);
            }
        }
        pixels
    }

    /// Decodes a CMYK JPEG to sRGB by its profile. The usual decoder has mixed the inks before a profile can
    /// apply.
    pub(super) fn cmyk_in_srgb(&self, jpeg: &[u8]) -> Option<RgbaImage> {
        let profile = match self {
            Self::Profile(profile) if profile.color_space == DataColorSpace::Cmyk => profile,
            _ => return None,
        };
        let options = DecoderOptions::default()
            .set_max_width(usize::MAX)
            .set_max_height(usize::MAX)
            .jpeg_set_out_colorspace(ColorSpace::CMYK);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), options);
        let mut pixels = decoder.decode().ok()?;
        let (width, height) = decoder.dimensions()?;
        let transform = to_srgb(profile, Layout::Rgba)?;
        for row in pixels.chunks_mut(4 * width) {
            // Adobe, and all who follow it, store 255 for no ink.
            let inks: Vec<u8> = row.iter().map(|stored| !stored).collect();
            transform.transform(&inks, row).ok()?;
        }
        RgbaImage::from_raw(width as u32, height as u32, pixels)
    }
}

fn to_srgb(profile: &ColorProfile, layout: Layout) -> Option<Arc<Transform8BitExecutor>> {
    let srgb = ColorProfile::new_srgb();
    profile.create_transform_8bit(layout, &srgb, Layout::Rgba, TransformOptions::default()).ok()
}

fn converted(profile: &ColorProfile, samples: &[u8], layout: Layout) -> Option<Vec<u8>> {
    let mut pixels = vec![0; samples.len() / layout.channels() * 4];
    to_srgb(profile, layout)?.transform(samples, &mut pixels).ok()?;
    Some(pixels)
}
