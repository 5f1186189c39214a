//! A PDF as another program draws it.

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::{DynamicImage, Rgb, RgbImage, RgbaImage};

pub(crate) fn pages(pdf: &[u8], pixels_per_mm: f32) -> Vec<RgbImage> {
    let pdf = Pdf::new(pdf.to_vec()).unwrap();
    let scale = pixels_per_mm * 25.4 / 72.0;
    let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let cache = RenderCache::new();
    let pages = pdf.pages().iter().map(|page| {
        let pixmap = hayro::render(
            page,
            &cache,
            &InterpreterSettings::default(),
            &RenderSettings::default(),
            &settings,
        );
        let (width, height) = (pixmap.width().into(), pixmap.height().into());
        DynamicImage::from(
            RgbaImage::from_raw(width, height, pixmap.data_as_u8_slice().to_vec()).unwrap(),
        )
        .into_rgb8()
    });
    pages.collect()
}

pub(crate) fn is_ink(pixel: &Rgb<u8>) -> bool {
    pixel.0.iter().any(|&channel| channel < 245)
}
