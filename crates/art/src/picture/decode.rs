//! From a file to upright sRGB pixels, within the limits.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use parlour_words::msg;

use super::colour::Colours;
use super::refusals::{damaged, pixel_count, unreadable};
use super::{Format, tiff};
use crate::Error;
use crate::limits::MAX_PIXELS;
use crate::memory::PixelPermit;

/// Decodes a picture. `reduce` gets the full-size pixels, so that the rest is done on fewer.
pub(super) fn decode(
    bytes: &[u8],
    format: Format,
    reduce: impl FnOnce(RgbaImage) -> RgbaImage,
) -> Result<RgbaImage, Error> {
    match format {
        Format::Raster(ImageFormat::Tiff) if tiff::is_special(bytes) => tiff::decode(bytes, reduce),
        Format::Raster(format) => raster(bytes, format, reduce),
        #[cfg(feature = "heic")]
        Format::Heic => super::heic::decode(bytes, reduce),
        #[cfg(not(feature = "heic"))]
        Format::Heic => Err(unreadable("heic")),
        Format::Other(name) => Err(unreadable(name)),
        _ if bytes.is_empty() => Err(Error::BadFile(msg!(file_empty))),
        _ => Err(Error::BadFile(msg!(picture_not_one))),
    }
}

fn refusal(error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(_) => unreadable("unusual"),
        ImageError::Limits(_) => Error::BadFile(msg!(picture_memory)),
        _ => damaged(),
    }
}

fn raster(
    bytes: &[u8],
    format: ImageFormat,
    reduce: impl FnOnce(RgbaImage) -> RgbaImage,
) -> Result<RgbaImage, Error> {
    // The decoder would fill what is missing with grey.
    if format == ImageFormat::Jpeg && !jpeg_is_whole(bytes) {
        return Err(damaged());
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(4 * MAX_PIXELS);
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let _permit = PixelPermit::wait_for(pixel_count(decoder.dimensions())?);
    limits.reserve(decoder.total_bytes()).map_err(refusal)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let colours = Colours::of(bytes, format, decoder.icc_profile().ok().flatten());
    let pixels = match colours.cmyk_in_srgb(bytes) {
        Some(pixels) => reduce(pixels),
        None => {
            colours.in_srgb(reduce(in_rgba(DynamicImage::from_decoder(decoder).map_err(refusal)?)))
        }
    };
    let mut picture = DynamicImage::from(pixels);
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

/// Decodes a picture of our own making, which is upright, in sRGB and within the limits already.
pub(super) fn own(bytes: &[u8]) -> Option<RgbaImage> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    Some(in_rgba(reader.decode().ok()?))
}

/// Photos are converted here, because the library is compiled for size and not for speed.
fn in_rgba(picture: DynamicImage) -> RgbaImage {
    let DynamicImage::ImageRgb8(opaque) = picture else { return picture.into_rgba8() };
    let mut pixels = RgbaImage::new(opaque.width(), opaque.height());
    for (pixel, &[red, green, blue]) in
        pixels.as_chunks_mut().0.iter_mut().zip(opaque.as_chunks().0)
    {
        *pixel = [red, green, blue, u8::MAX];
    }
    pixels
}

/// How many pixels a file has, without unpacking them.
pub(super) fn check_size(bytes: &[u8], format: ImageFormat) -> Result<u64, Error> {
    pixel_count(
        ImageReader::with_format(Cursor::new(bytes), format).into_dimensions().map_err(refusal)?,
    )
}

/// Whether an end marker follows the start of the picture's data. A thumbnail's does not count.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    let mut rest = bytes.get(2..).unwrap_or_default();
    loop {
        rest = match *rest {
            [0xff, 0xda, ..] => return rest.windows(2).any(|marker| marker == [0xff, 0xd9]),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &rest[1..],
            [] => return false,
        }
    }
}
