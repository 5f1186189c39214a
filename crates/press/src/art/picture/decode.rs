//! From a file to upright sRGB pixels, within the limits.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::Format;
use super::colour::Colours;
use crate::Error;
use crate::ground::memory::PixelPermit;
use crate::limits::MAX_PIXELS;

/// Decodes a picture. `reduce` gets the full-size pixels, so that the rest is done on fewer.
pub(super) fn decode(
    bytes: &[u8],
    format: Format,
    reduce: impl FnOnce(RgbaImage) -> RgbaImage,
) -> Result<RgbaImage, Error> {
    match format {
        Format::Raster(format) => raster(bytes, format, reduce),
        #[cfg(feature = "heic")]
        Format::Heic => heic(bytes, reduce),
        #[cfg(not(feature = "heic"))]
        Format::Heic => Err(unreadable("HEIC")),
        Format::Other(name) => Err(unreadable(name)),
        _ if bytes.is_empty() => Err(Error::unusable("it is empty")),
        _ => Err(Error::unusable(
            "it is not a picture (PNG, JPEG, WebP, GIF, BMP, TIFF, SVG or HEIC)",
        )),
    }
}

pub(crate) fn blank() -> Error {
    Error::unusable("it is blank, or all white, so it would leave an empty spot on a card")
}

fn unreadable(format: &str) -> Error {
    Error::unusable(format!(
        "it is {format}, which cannot be read here; save the picture as PNG or JPEG"
    ))
}

fn damaged(cause: impl ToString) -> Error {
    Error::unusable(format!(
        "it is damaged or cut short ({}); copy or save it again",
        cause.to_string().trim()
    ))
}

fn refusal(error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(error) => {
            unreadable(&format!("an unusual kind of picture ({error})"))
        }
        ImageError::Limits(_) => {
            Error::unusable("it would take too much memory; save a smaller copy")
        }
        error => damaged(error),
    }
}

fn raster(
    bytes: &[u8],
    format: ImageFormat,
    reduce: impl FnOnce(RgbaImage) -> RgbaImage,
) -> Result<RgbaImage, Error> {
    // The decoder would fill what is missing with grey.
    if format == ImageFormat::Jpeg && !jpeg_is_whole(bytes) {
        return Err(damaged("the JPEG ends too early"));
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
    let pixels = match colours.inks_in_srgb(bytes) {
        Some(pixels) => reduce(pixels),
        None => colours
            .in_srgb(reduce(DynamicImage::from_decoder(decoder).map_err(refusal)?.into_rgba8())),
    };
    let mut picture = DynamicImage::from(pixels);
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

/// How many pixels a file has, without unpacking them.
pub(super) fn check_size(bytes: &[u8], format: ImageFormat) -> Result<u64, Error> {
    pixel_count(
        ImageReader::with_format(Cursor::new(bytes), format).into_dimensions().map_err(refusal)?,
    )
}

fn pixel_count((width, height): (u32, u32)) -> Result<u64, Error> {
    match u64::from(width) * u64::from(height) {
        0 => Err(blank()),
        count @ 1..=MAX_PIXELS => Ok(count),
        _ => Err(Error::unusable(format!(
            "its {width} × {height} pixels are past the limit of {} million; save a smaller copy",
            MAX_PIXELS / 1_000_000
        ))),
    }
}

#[cfg(feature = "heic")]
fn heic(bytes: &[u8], reduce: impl FnOnce(RgbaImage) -> RgbaImage) -> Result<RgbaImage, Error> {
    let file = heifer::heifer_isobmff::HeifFile::parse(bytes).map_err(damaged)?;
    let size = file.primary_item().and_then(|item| file.image_size(item.id)).map_err(damaged)?;
    let _permit = size.map(pixel_count).transpose()?.map(PixelPermit::wait_for);
    let options = heifer::Options { max_threads: 1, max_pixels: MAX_PIXELS };
    let picture = heifer::decode_srgb_rgba8(bytes, &options).map_err(|error| match error {
        heifer::Error::Unsupported(what) => {
            unreadable(&format!("an unusual kind of HEIC ({what})"))
        }
        error => damaged(error),
    })?;
    let pixels = RgbaImage::from_raw(picture.width, picture.height, picture.data);
    pixels.map(reduce).ok_or_else(|| damaged("its size is wrong"))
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
