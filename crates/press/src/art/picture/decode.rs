//! From a file to upright sRGB pixels, within the limits.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use parlour_words::msg;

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
        Format::Heic => Err(unreadable("heic")),
        Format::Other(name) => Err(unreadable(name)),
        _ if bytes.is_empty() => Err(Error::BadFile(msg!(file_empty))),
        _ => Err(Error::BadFile(msg!(picture_not_one))),
    }
}

pub(crate) fn blank() -> Error {
    Error::BadFile(msg!(picture_blank))
}

fn unreadable(format: &'static str) -> Error {
    Error::BadFile(msg!(picture_other_format, format))
}

/// What a decoder says of the damage is of no use to the person who has the file.
fn damaged() -> Error {
    Error::BadFile(msg!(picture_damaged))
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
        _ => Err(Error::BadFile(msg!(
            picture_too_many_pixels,
            width,
            height,
            millions = MAX_PIXELS / 1_000_000
        ))),
    }
}

#[cfg(feature = "heic")]
fn heic(bytes: &[u8], reduce: impl FnOnce(RgbaImage) -> RgbaImage) -> Result<RgbaImage, Error> {
    let file = heifer::heifer_isobmff::HeifFile::parse(bytes).map_err(|_| damaged())?;
    let size =
        file.primary_item().and_then(|item| file.image_size(item.id)).map_err(|_| damaged())?;
    let _permit = size.map(pixel_count).transpose()?.map(PixelPermit::wait_for);
    let options = heifer::Options { max_threads: 1, max_pixels: MAX_PIXELS };
    let picture = heifer::decode_srgb_rgba8(bytes, &options).map_err(|error| match error {
        heifer::Error::Unsupported(_) => unreadable("unusual_heic"),
        _ => damaged(),
    })?;
    let pixels = RgbaImage::from_raw(picture.width, picture.height, picture.data);
    pixels.map(reduce).ok_or_else(damaged)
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
