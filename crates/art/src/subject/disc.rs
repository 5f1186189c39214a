//! A disc on a photo, in pixels.

use image::RgbaImage;

use crate::geometry::{self, Point, point};
use crate::picture::{Crop, CropOrigin, CropShape};

#[derive(Clone, Copy, Debug)]
pub(super) struct Disc {
    pub(super) middle: Point,
    pub(super) diameter: f32,
}

impl Disc {
    /// The disc moved and made smaller, so that as much of it as possible is on the photo while it still
    /// holds `least`.
    pub(super) fn on_photo(self, least: Self, size: Point) -> Self {
        let diameter = self.diameter.min(size.x).min(size.y).max(least.diameter);
        let within = |at: f32, side: f32| {
            if diameter < side {
                at.clamp(diameter / 2.0, side - diameter / 2.0)
            } else {
                side / 2.0
            }
        };
        let shift =
            point(within(self.middle.x, size.x), within(self.middle.y, size.y)) - least.middle;
        let leeway = (diameter - least.diameter) / 2.0;
        let share = if shift.length() > leeway { leeway / shift.length() } else { 1.0 };
        Self { middle: least.middle + shift * share, diameter }
    }

    /// The smallest disc that holds all these discs, which are of about one size.
    pub(super) fn enclosing(discs: &[Self]) -> Self {
        let (middle, _) =
            geometry::enclosing_circle(&discs.iter().map(|disc| disc.middle).collect::<Vec<_>>());
        let reach = |disc: &Self| 2.0 * (disc.middle - middle).length() + disc.diameter;
        Self { middle, diameter: discs.iter().map(reach).fold(0.0, f32::max) }
    }

    pub(super) fn crop(self, shape: CropShape, origin: CropOrigin, photo: &RgbaImage) -> Crop {
        Crop::at(
            shape,
            origin,
            self.middle,
            point(self.diameter, self.diameter),
            photo.dimensions(),
        )
    }
}

pub(super) fn size_of(photo: &RgbaImage) -> Point {
    point(photo.width() as f32, photo.height() as f32)
}
