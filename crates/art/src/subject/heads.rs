//! Faces that look at the camera, found by SeetaFace's detector.

use std::sync::LazyLock;

use image::RgbaImage;
use rustface::{ImageData, Model};

use super::disc::Disc;
use crate::geometry::{Point, point};
use crate::picture::{on_white, resized};

/// The detector sees no face that is narrower than this many pixels.
const WINDOW: u32 = 40;
/// The least score of the detector at which a face is accepted.
const LEAST_SCORE: f64 = 4.0;
/// The longer side, in pixels, at which a portrait is searched first, and again if that finds nothing.
const PORTRAIT_SIZES: [f32; 2] = [320.0, 640.0];
/// The longer side that a group is searched at, in which a face may be 1/45 of the width.
const GROUP_SIZE: f32 = 1800.0;

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/faces.bin"));
    rustface::read_model(bytes).expect("the model is the detector's own")
});

/// The square from a face's brow to its mouth, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Head {
    pub(super) middle: Point,
    pub(super) side: f32,
}

impl Head {
    fn disc(self, above: f32, diameter: f32) -> Disc {
        Disc { middle: self.middle - point(0.0, above * self.side), diameter: diameter * self.side }
    }

    /// The smallest disc that holds the head's hair and chin.
    pub(super) fn tight_disc(self) -> Disc {
        self.disc(0.14, 1.75)
    }

    /// The disc for a face that has others next to it.
    pub(super) fn group_disc(self) -> Disc {
        self.disc(0.12, 1.95)
    }

    pub(super) fn roomy_disc(self) -> Disc {
        self.disc(0.08, 2.4)
    }
}

/// The faces that are large enough to be what a photo is of.
pub(super) fn of_portrait(photo: &RgbaImage) -> Vec<Head> {
    let [coarse, fine] = PORTRAIT_SIZES;
    let large = find(photo, coarse, None);
    // The second search is only for the faces that were too small for the first.
    if large.is_empty() { find(photo, fine, Some(5 * WINDOW / 2)) } else { large }
}

pub(super) fn of_group(photo: &RgbaImage) -> Vec<Head> {
    let mut heads = find(photo, GROUP_SIZE, None);
    // What is far smaller than the others is a pattern on a shirt, or a picture on the wall.
    let mut sides: Vec<f32> = heads.iter().map(|head| head.side).collect();
    sides.sort_by(f32::total_cmp);
    heads.retain(|head| 3.0 * head.side >= sides[sides.len() / 2]);
    heads
}

/// Searches a copy whose longer side is `longest`, for faces up to `widest` pixels of that.
fn find(photo: &RgbaImage, longest: f32, widest: Option<u32>) -> Vec<Head> {
    let small = resized(photo, longest / photo.width().max(photo.height()) as f32);
    // A small photo is searched at twice its size, by taking each pixel four times.
    let times = if 2.0 * small.width().max(small.height()) as f32 <= 1.2 * longest { 2 } else { 1 };
    let (width, height) = (times * small.width(), times * small.height());
    if width.min(height) < WINDOW + 8 {
        return Vec::new();
    }
    let grey = image::GrayImage::from_fn(width, height, |x, y| {
        let [red, green, blue] = on_white(small.get_pixel(x / times, y / times)).map(u32::from);
        image::Luma([((77 * red + 150 * green + 29 * blue) >> 8) as u8])
    });
    let mut detector = rustface::create_detector_with_model(MODEL.clone());
    detector.set_min_face_size(WINDOW);
    detector.set_max_face_size(widest.unwrap_or(width.min(height)));
    detector.set_score_thresh(LEAST_SCORE);
    detector.set_pyramid_scale_factor(0.8);
    detector.set_slide_window_step(4, 4);
    let scale = photo.width() as f32 / width as f32;
    let head = |face: &rustface::FaceInfo| {
        let square = face.bbox();
        let (corner, size) = (
            point(square.x() as f32, square.y() as f32),
            point(square.width() as f32, square.height() as f32),
        );
        Head { middle: (corner + size * 0.5) * scale, side: size.x.max(size.y) * scale }
    };
    detector.detect(&ImageData::new(&grey, width, height)).iter().map(head).collect()
}
