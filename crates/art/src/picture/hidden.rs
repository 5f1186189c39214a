//! Taking out of a picture what no card shows of it, so that no file gives that away.

use image::RgbaImage;
use resvg::tiny_skia::{FillRule, Mask, Path, Transform};

use super::cutout::FAINTEST;
use super::pixels::CLEAR;

/// Paints over all that lies outside the `clip`, which `to_pixels` maps onto the picture.
///
/// Each row goes on in the colours that it has at the clip's edge. A plain colour would make an edge
/// there, which would ring in a JPEG, tint the rim when it is scaled, and make all discs look alike.
pub(crate) fn paint_over_outside(pixels: &mut RgbaImage, clip: &Path, to_pixels: Transform) {
    let Some(mut mask) = Mask::new(pixels.width(), pixels.height()) else { return };
    mask.fill_path(clip, FillRule::Winding, true, to_pixels);
    let width = pixels.width() as usize;
    let all = pixels.as_chunks_mut::<4>().0;
    let mut shown_rows = Vec::new();
    for (y, (row, shown)) in all.chunks_mut(width).zip(mask.data().chunks(width)).enumerate() {
        let Some(first) = shown.iter().position(|&cover| cover > 0) else { continue };
        let mut colour = row[first];
        for (pixel, &cover) in row.iter_mut().zip(shown) {
            if cover > 0 { colour = *pixel } else { *pixel = colour }
        }
        shown_rows.push(y);
    }
    let (Some(&top), Some(&bottom)) = (shown_rows.first(), shown_rows.last()) else {
        return all.fill(CLEAR.0);
    };
    for y in (0..top).chain(bottom + 1..all.len() / width) {
        let nearest = y.clamp(top, bottom);
        all.copy_within(nearest * width..(nearest + 1) * width, y * width);
    }
}

/// Takes the colours out of clear pixels, where a program that erases a background often leaves
/// them. It says whether there were any.
pub fn wipe_clear_pixels(pixels: &mut RgbaImage) -> bool {
    let mut had_colours = false;
    for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] < FAINTEST) {
        had_colours |= *pixel != CLEAR;
        *pixel = CLEAR;
    }
    had_colours
}
