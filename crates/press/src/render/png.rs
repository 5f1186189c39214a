//! A page as pixels.

use png::{ColorType, Encoder, PixelDimensions, SrgbRenderingIntent, Unit};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::Page;
use crate::length::MM_PER_INCH;
use crate::picture::DPI;
use crate::{Error, TWEMOJI_CREDIT};

/// Draws the page's own SVG, and records the resolution so that it prints at its true size.
pub(super) fn of_svg(svg: &str, page: &Page<'_>) -> Result<Vec<u8>, Error> {
    let tree = Tree::from_str(svg, &Options::default()).map_err(Error::drawing)?;
    let [width, height] = [page.size.x, page.size.y].map(|side| (side / MM_PER_INCH * DPI).round());
    let mut pixmap = Pixmap::new(width as u32, height as u32)
        .ok_or_else(|| Error::drawing("a page has no size"))?;
    resvg::render(
        &tree,
        Transform::from_scale(width / tree.size().width(), height / tree.size().height()),
        &mut pixmap.as_mut(),
    );
    let mut pixels = pixmap.take_demultiplied();
    // White, for the programs that take no notice of transparency.
    pixels.chunks_mut(4).filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel[..3].fill(255));

    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(ColorType::Rgba);
    encoder.set_source_srgb(SrgbRenderingIntent::Perceptual);
    let per_metre = (DPI / MM_PER_INCH * 1000.0).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: Unit::Meter,
    }));
    if page.shows_emoji() {
        encoder
            .add_text_chunk("Copyright".into(), TWEMOJI_CREDIT.into())
            .map_err(Error::drawing)?;
    }
    let mut writer = encoder.write_header().map_err(Error::drawing)?;
    writer.write_image_data(&pixels).and_then(|()| writer.finish()).map_err(Error::drawing)?;
    Ok(bytes)
}
