//! The kinds of TIFF that scanners and fax programs write, and the usual decoder does not read:
//! those with a palette, with fax compression, or in YCbCr.

use std::io::Cursor;

use hayro_ccitt::{DecodeSettings, EncodingMode};
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, Rgba, RgbaImage};
use tiff::decoder::ifd::Value;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;

use super::refusals::{damaged, pixel_count, unreadable};
use crate::Error;
use crate::limits::MAX_PIXELS;
use crate::memory::PixelPermit;

/// Values of the tag PhotometricInterpretation.
const BLACK_IS_ZERO: u32 = 1;
const PALETTE: u32 = 3;
const Y_CB_CR: u32 = 6;
/// Values of the tag Compression.
const HUFFMAN: u32 = 2;
const GROUP_3: u32 = 3;
const GROUP_4: u32 = 4;
const JPEG: u32 = 7;
const T4_OPTIONS: u16 = 292;
const SUBSAMPLING: u16 = 530;

pub(super) fn is_special(bytes: &[u8]) -> bool {
    File::open(bytes)
        .is_some_and(|mut file| file.is_fax() || matches!(file.colours(), PALETTE | Y_CB_CR))
}

pub(super) fn decode(
    bytes: &[u8],
    reduce: impl FnOnce(RgbaImage) -> RgbaImage,
) -> Result<RgbaImage, Error> {
    let mut file = File::open(bytes).ok_or_else(damaged)?;
    let _permit = PixelPermit::wait_for(pixel_count((file.width, file.height))?);
    let pixels = match file.colours() {
        _ if file.is_fax() => file.fax().ok_or_else(damaged)?,
        PALETTE => file.with_palette().ok_or_else(|| unreadable("unusual"))?,
        _ => file.in_y_cb_cr().ok_or_else(|| unreadable("unusual"))?,
    };
    let mut picture = DynamicImage::from(file.with_square_pixels(reduce(pixels)));
    let orientation =
        file.number(Tag::Orientation).and_then(|code| Orientation::from_exif(code as u8));
    picture.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(picture.into_rgba8())
}

struct File<'a> {
    bytes: &'a [u8],
    decoder: Decoder<Cursor<&'a [u8]>>,
    width: u32,
    height: u32,
}

impl<'a> File<'a> {
    fn open(bytes: &'a [u8]) -> Option<Self> {
        let mut limits = Limits::default();
        limits.decoding_buffer_size = 4 * MAX_PIXELS as usize;
        let mut decoder = Decoder::new(Cursor::new(bytes)).ok()?.with_limits(limits);
        let (width, height) = decoder.dimensions().ok()?;
        Some(Self { bytes, decoder, width, height })
    }

    fn numbers(&mut self, tag: Tag) -> Option<Vec<u32>> {
        self.decoder.find_tag_unsigned_vec(tag).ok().flatten()
    }

    fn number(&mut self, tag: Tag) -> Option<u32> {
        self.numbers(tag)?.first().copied()
    }

    fn colours(&mut self) -> u32 {
        self.number(Tag::PhotometricInterpretation).unwrap_or(0)
    }

    fn is_fax(&mut self) -> bool {
        matches!(self.number(Tag::Compression), Some(HUFFMAN | GROUP_3 | GROUP_4))
            && self.number(Tag::StripOffsets).is_some()
    }

    fn rows_per_strip(&mut self) -> u32 {
        self.number(Tag::RowsPerStrip).unwrap_or(self.height).clamp(1, self.height)
    }

    /// The unpacked bytes of a copy in which these tags say something else. The decoder unpacks
    /// only samples whose meaning it knows, so it is told that they are grey.
    fn samples(&self, changes: &[(Tag, u32)]) -> Option<Vec<u8>> {
        let copy = with_tags(self.bytes, changes)?;
        match File::open(&copy)?.decoder.read_image().ok()? {
            DecodingResult::U8(samples) => Some(samples),
            _ => None,
        }
    }

    fn with_palette(&mut self) -> Option<RgbaImage> {
        let bits =
            self.number(Tag::BitsPerSample).filter(|bits| [1, 2, 4, 8].contains(bits))? as usize;
        let palette = self.numbers(Tag::ColorMap).filter(|palette| palette.len() == 3 << bits)?;
        let samples = self.samples(&[(Tag::PhotometricInterpretation, BLACK_IS_ZERO)])?;
        let row_length = (self.width as usize * bits).div_ceil(8);
        // Some programs write levels up to 255 where they should go up to 65,535.
        let shift = if palette.iter().all(|&level| level < 256) { 0 } else { 8 };
        (samples.len() == row_length * self.height as usize).then(|| {
            RgbaImage::from_fn(self.width, self.height, |x, y| {
                let bit = x as usize * bits;
                let byte = usize::from(samples[y as usize * row_length + bit / 8]);
                let index = (byte >> (8 - bits - bit % 8)) % (1 << bits);
                let [red, green, blue] =
                    [0, 1, 2].map(|part| (palette[(part << bits) + index] >> shift) as u8);
                Rgba([red, green, blue, u8::MAX])
            })
        })
    }

    /// Decodes a TIFF in YCbCr. The samples come in blocks: the brightness of each pixel of a block, and then
    /// its one colour.
    fn in_y_cb_cr(&mut self) -> Option<RgbaImage> {
        let block = match self.numbers(Tag::from_u16_exhaustive(SUBSAMPLING)).as_deref() {
            // JPEG's own decoder spreads the colours over the pixels.
            _ if self.number(Tag::Compression) == Some(JPEG) => [1, 1],
            Some(&[across @ 1..=4, down @ 1..=4]) => [across, down],
            Some(_) => return None,
            None => [2, 2],
        };
        let (columns, rows) = (self.width.div_ceil(block[0]), self.height.div_ceil(block[1]));
        let block_length = block[0] * block[1] + 2;
        let as_grey = [
            (Tag::PhotometricInterpretation, BLACK_IS_ZERO),
            (Tag::SamplesPerPixel, 1),
            (Tag::BitsPerSample, 8),
            (Tag::SampleFormat, 1),
            (Tag::ImageWidth, columns * block_length),
            (Tag::ImageLength, rows),
            (Tag::RowsPerStrip, self.rows_per_strip().div_ceil(block[1])),
        ];
        let is_plain = |file: &mut Self, tag: Tag| file.number(tag).is_none_or(|value| value == 1);
        if !is_plain(self, Tag::PlanarConfiguration)
            || block != [1, 1] && !is_plain(self, Tag::Predictor)
        {
            return None;
        }
        let samples = self.samples(if block == [1, 1] { &[] } else { &as_grey })?;
        (samples.len() == (columns * block_length) as usize * rows as usize).then(|| {
            RgbaImage::from_fn(self.width, self.height, |x, y| {
                let index = (y / block[1]) as usize * columns as usize + (x / block[0]) as usize;
                let own = &samples[index * block_length as usize..][..block_length as usize];
                let brightness = own[(y % block[1] * block[0] + x % block[0]) as usize];
                from_y_cb_cr(brightness, own[own.len() - 2], own[own.len() - 1])
            })
        })
    }

    fn fax(&mut self) -> Option<RgbaImage> {
        let compression = self.number(Tag::Compression)?;
        let is_two_dimensional =
            self.number(Tag::from_u16_exhaustive(T4_OPTIONS)).unwrap_or(0) & 1 == 1;
        let encoding = match compression {
            GROUP_4 => EncodingMode::Group4,
            GROUP_3 if is_two_dimensional => EncodingMode::Group3_2D,
            _ => EncodingMode::Group3_1D,
        };
        let is_reversed = self.number(Tag::FillOrder) == Some(2);
        let first_level = if self.colours() == BLACK_IS_ZERO { 0 } else { u8::MAX };
        let mut rows = FaxRows { levels: Vec::new(), width: self.width, first_level };
        for (start, length) in
            self.numbers(Tag::StripOffsets)?.into_iter().zip(self.numbers(Tag::StripByteCounts)?)
        {
            let left = self.height.saturating_sub((rows.levels.len() / self.width as usize) as u32);
            if left == 0 {
                break;
            }
            let strip = self.bytes.get(start as usize..)?.get(..length as usize)?;
            let strip: Vec<u8> = strip
                .iter()
                .map(|byte| if is_reversed { byte.reverse_bits() } else { *byte })
                .collect();
            let settings = DecodeSettings {
                columns: self.width,
                rows: self.rows_per_strip().min(left),
                end_of_block: false,
                end_of_line: compression == GROUP_3,
                rows_are_byte_aligned: compression == HUFFMAN,
                encoding,
                strict: false,
                cancel: None,
            };
            hayro_ccitt::decode(&strip, &mut rows, &settings).ok().filter(|&used| used > 0)?;
        }
        let grey = image::GrayImage::from_raw(self.width, self.height, rows.levels)?;
        Some(DynamicImage::from(grey).into_rgba8())
    }

    /// Narrows a picture whose pixels are not square. A fax has half as many rows to the inch as it has
    /// columns.
    fn with_square_pixels(&mut self, pixels: RgbaImage) -> RgbaImage {
        let mut resolution = |tag: Tag| match self.decoder.find_tag(tag) {
            Ok(Some(Value::Rational(dots, inches))) => dots as f32 / inches as f32,
            _ => f32::NAN,
        };
        let stretch = resolution(Tag::XResolution) / resolution(Tag::YResolution);
        if !(1.2..=4.0).contains(&stretch) {
            return pixels;
        }
        let width = (pixels.width() as f32 / stretch).ceil() as u32;
        imageops::resize(&pixels, width, pixels.height(), FilterType::Triangle)
    }
}

/// Converts a colour to RGB by the factors of ITU-R BT.601, in thousandths.
fn from_y_cb_cr(brightness: u8, blueness: u8, redness: u8) -> Rgba<u8> {
    let (blue, red) = (i32::from(blueness) - 128, i32::from(redness) - 128);
    let level = |change: i32| (i32::from(brightness) + change / 1000).clamp(0, 255) as u8;
    Rgba([level(1402 * red), level(-344 * blue - 714 * red), level(1772 * blue), u8::MAX])
}

struct FaxRows {
    levels: Vec<u8>,
    width: u32,
    /// The grey level of the run which each row starts with.
    first_level: u8,
}

impl hayro_ccitt::Decoder for FaxRows {
    fn push_row(&mut self, changes: &[u32]) {
        let (start, mut level) = (self.levels.len(), self.first_level);
        for &change in changes.iter().chain([&self.width]) {
            let end = start + change.min(self.width) as usize;
            self.levels.resize(end.max(self.levels.len()), level);
            level = !level;
        }
    }
}

/// A copy of a TIFF in which each of these tags that its first picture has is one 32-bit number.
fn with_tags(bytes: &[u8], changes: &[(Tag, u32)]) -> Option<Vec<u8>> {
    const LONG: u32 = 4;
    let is_little_endian = bytes.starts_with(b"II");
    let read = |at: usize, length: usize| {
        let mut digits = bytes.get(at..at + length)?.to_vec();
        if is_little_endian {
            digits.reverse();
        }
        Some(digits.iter().fold(0, |number, &digit| number << 8 | usize::from(digit)))
    };
    let written = |number: u32, length: usize| {
        let mut digits = number.to_be_bytes()[4 - length..].to_vec();
        if is_little_endian {
            digits.reverse();
        }
        digits
    };
    let mut copy = bytes.to_vec();
    let directory = read(4, 4).filter(|&at| at < bytes.len())?;
    for entry in (0..read(directory, 2)?).map(|index| directory + 2 + 12 * index) {
        let code = read(entry, 2)?;
        if let Some(&(_, value)) = changes.iter().find(|(tag, _)| usize::from(tag.to_u16()) == code)
        {
            copy.get_mut(entry + 2..entry + 12)?
                .copy_from_slice(&[written(LONG, 2), written(1, 4), written(value, 4)].concat());
        }
    }
    Some(copy)
}
