//! The photos of iPhones and of some cameras.

use heifer::heifer_isobmff::HeifFile;
use heifer::{HdrImage, Options};
use image::{ImageFormat, Rgba, RgbaImage};

use super::colour::Colours;
use super::refusals::{damaged, pixel_count, unreadable};
use crate::Error;
use crate::limits::MAX_PIXELS;
use crate::memory::PixelPermit;

/// The most pixels that an HDR picture may have. It takes five times the memory of another.
const MAX_HDR_PIXELS: u64 = 52_000_000;
/// Light up to this share of paper's white is printed as it is, and all above it is squeezed.
const KNEE: f32 = 0.5;
/// The matrix from the primaries of BT.2020, which HDR pictures have, to those of sRGB (ITU-R BT.2407).
const TO_SRGB: [[f32; 3]; 3] =
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]];

pub(super) fn decode(
    bytes: &[u8],
    reduce: impl FnOnce(RgbaImage) -> RgbaImage,
) -> Result<RgbaImage, Error> {
    let file = HeifFile::parse(bytes).map_err(|_| damaged())?;
    let size = file.image_size(file.primary_id).map_err(|_| damaged())?;
    let _permit = size.map(pixel_count).transpose()?.map(PixelPermit::wait_for);
    let options = Options { max_threads: 1, max_pixels: MAX_PIXELS };
    let pixels = |picture: heifer::Image<u8>| {
        RgbaImage::from_raw(picture.width, picture.height, picture.data).ok_or_else(damaged)
    };
    let refusal = |error| match error {
        heifer::Error::Unsupported(_) => unreadable("unusual_heic"),
        _ => damaged(),
    };
    let profile = file.icc_profile(file.primary_id).ok().flatten();
    // The decoder converts only from RGB, and a profile names its colour space at this place.
    if let Some(grey) = profile.filter(|profile| profile.get(16..20) == Some(b"GRAY")) {
        let stored = pixels(heifer::decode_rgba8(bytes, &options).map_err(refusal)?)?;
        return Ok(Colours::of(bytes, ImageFormat::Avif, Some(grey.into())).in_srgb(reduce(stored)));
    }
    match heifer::decode_srgb_rgba8(bytes, &options) {
        Err(heifer::Error::Unsupported(_)) => {
            let options = Options { max_pixels: MAX_HDR_PIXELS, ..options };
            let light =
                heifer::hdr::decode_hdr_with_options(bytes, &options, 1.0).map_err(refusal)?;
            Ok(reduce(tone_mapped(&light)))
        }
        decoded => pixels(decoded.map_err(refusal)?).map(reduce),
    }
}

/// An HDR picture with its highlights brought down to white, by Reinhard's curve above the knee.
fn tone_mapped(light: &HdrImage) -> RgbaImage {
    let colours = light.data.as_chunks::<3>().0;
    let brightest = |colour: &[f32; 3]| colour.iter().copied().fold(0.0, f32::max);
    let mut sample: Vec<f32> =
        colours.iter().step_by(colours.len() / 10_000 + 1).map(brightest).collect();
    sample.sort_by(f32::total_cmp);
    // A few glints must not darken all the rest.
    let peak = sample.get(sample.len() * 99 / 100).map_or(1.0, |peak| peak.max(1.0));
    let range = (peak - KNEE) / (1.0 - KNEE);
    let squeezed = |level: f32| {
        let above = (level - KNEE) / (1.0 - KNEE);
        KNEE + (1.0 - KNEE) * above * (1.0 + above / (range * range)) / (1.0 + above)
    };
    const STEPS: usize = 4096;
    let encoded: Vec<u8> = (0..=STEPS).map(|step| srgb_level(step as f32 / STEPS as f32)).collect();
    RgbaImage::from_fn(light.width, light.height, |x, y| {
        let wide = colours[y as usize * light.width as usize + x as usize];
        let colour = TO_SRGB.map(|row| row[0] * wide[0] + row[1] * wide[1] + row[2] * wide[2]);
        let level = brightest(&colour);
        let scale = if level > KNEE { squeezed(level) / level } else { 1.0 };
        let [red, green, blue] =
            colour.map(|part| encoded[((part * scale * STEPS as f32) as usize).min(STEPS)]);
        Rgba([red, green, blue, u8::MAX])
    })
}

fn srgb_level(light: f32) -> u8 {
    let level = if light <= 0.003_130_8 {
        12.92 * light
    } else {
        1.055 * libm::powf(light, 1.0 / 2.4) - 0.055
    };
    (255.0 * level).round() as u8
}
