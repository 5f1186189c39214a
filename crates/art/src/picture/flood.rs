//! The flood fill.

use image::{Rgba, RgbaImage};

/// The pixels that pass `test` and are joined to one of the `starts` by others that do.
pub(super) fn flood(
    pixels: &RgbaImage,
    mut starts: Vec<(u32, u32)>,
    seen: &mut [bool],
    test: impl Fn(&Rgba<u8>) -> bool,
) -> Vec<(u32, u32)> {
    let (width, height) = pixels.dimensions();
    let mut take = |&(x, y): &(u32, u32)| {
        x < width
            && y < height
            && !std::mem::replace(&mut seen[y as usize * width as usize + x as usize], true)
            && test(pixels.get_pixel(x, y))
    };
    starts.retain(&mut take);
    let mut next = 0;
    while let Some(&(x, y)) = starts.get(next) {
        let neighbours = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        starts.extend(neighbours.into_iter().filter(&mut take));
        next += 1;
    }
    starts
}
