//! Resizing and encoding pixels.

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{Rgb, RgbImage, Rgba, RgbaImage};

use crate::Error;

pub(super) const CLEAR: Rgba<u8> = Rgba([255, 255, 255, 0]);

/// The picture made smaller by `scale`, rounding down. A scale of 1 or more changes nothing.
pub(crate) fn resized(pixels: &RgbaImage, scale: f32) -> RgbaImage {
    if scale >= 1.0 {
        return pixels.clone();
    }
    let [width, height] =
        [pixels.width(), pixels.height()].map(|side| ((side as f32 * scale) as u32).max(1));
    // Weighting by opacity keeps the hidden colour of clear pixels from tinting the edge.
    let weighted = pixels
        .pixels()
        .any(|pixel| pixel[3] < u8::MAX)
        .then(|| with_colours(pixels.clone(), |colour, alpha| (colour * alpha + 127) / 255));
    let source = weighted.as_ref().unwrap_or(pixels);
    let mut small = RgbaImage::new(width, height);
    let from = ImageRef::new(source.width(), source.height(), source, PixelType::U8x4);
    let to = Image::from_slice_u8(width, height, &mut small, PixelType::U8x4);
    // In whole numbers only, which every processor rounds alike.
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(FilterType::Bilinear))
        .use_alpha(false);
    let done = from
        .ok()
        .zip(to.ok())
        .and_then(|(from, mut to)| Resizer::new().resize(&from, &mut to, &options).ok());
    done.expect("both buffers are RGBA, and of the size that they state");
    if weighted.is_none() {
        return small;
    }
    with_colours(small, |colour, alpha| {
        (colour * 255 + alpha / 2).checked_div(alpha).unwrap_or(255)
    })
}

fn with_colours(mut pixels: RgbaImage, change: impl Fn(u32, u32) -> u32) -> RgbaImage {
    for Rgba([colours @ .., alpha]) in pixels.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
        *colours = colours.map(|colour| change(colour.into(), (*alpha).into()).min(255) as u8);
    }
    pixels
}

/// The colour that a pixel gives on white card.
pub(crate) fn on_white(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> [u8; 3] {
    [red, green, blue].map(|colour| 255 - (u16::from(255 - colour) * u16::from(alpha) / 255) as u8)
}

/// The whole picture as it is on white card.
pub(super) fn flattened(pixels: &RgbaImage) -> RgbImage {
    RgbImage::from_fn(pixels.width(), pixels.height(), |x, y| Rgb(on_white(pixels.get_pixel(x, y))))
}

/// Whether most of what is not white differs from its neighbour, as it does not in flat art.
pub(crate) fn is_photographic(pixels: &RgbaImage) -> bool {
    let (mut flat, mut varied) = (0, 0);
    for row in pixels.as_raw().as_chunks::<4>().0.chunks(pixels.width() as usize).step_by(4) {
        for pair in row.windows(3).filter(|pair| pair[0][3] > 0 && pair[0] != [255; 4]) {
            if pair[0] == pair[2] { flat += 1 } else { varied += 1 }
        }
    }
    // Below this size, lossless costs little and JPEG's blocks would show.
    varied > flat && varied > 2000
}

pub(crate) fn encode_png(pixels: &RgbaImage) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    pixels.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(Error::drawing)?;
    Ok(bytes)
}

pub(crate) fn encode_jpeg(pixels: &RgbaImage, quality: u8) -> Result<Vec<u8>, Error> {
    let flat = flattened(pixels);
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality)
        .encode_image(&flat)
        .map_err(Error::drawing)?;
    Ok(bytes)
}
