//! The backs of the cards.

use resvg::tiny_skia::Path;

use super::page::Item;
use super::tiling::Slot;
use crate::options::frame::Frame;
use crate::{Face, Flip};
use parlour_art::geometry::{self, Point, point};

/// The share of a card's width that a drawing or words take. The rest forgives a printer's drift.
const EMBLEM_SHARE: f32 = 0.72;
/// The factor by which a photo is enlarged, to take its rounded corners past the card's.
const PAST_CORNERS: f32 = 1.07;

impl Flip {
    /// The place on the other side of the sheet that lies behind `slot`, the same way up.
    pub(super) fn behind(self, Slot { centre, turn }: Slot, page: Point) -> Slot {
        if (self == Self::Long) == (page.y >= page.x) {
            Slot { centre: point(page.x - centre.x, centre.y), turn: -turn }
        } else {
            Slot { centre: point(centre.x, page.y - centre.y), turn: 180.0 - turn }
        }
    }
}

/// One card's back. A photo covers the card and its bleed, and anything else stands in its middle.
pub(super) fn back(face: &Face, frame: Frame, bleed: f32, slot: Slot) -> Item<'_> {
    let covered = frame.grown(bleed);
    let (radius, clip) = match face.0.photo {
        Some(photo) => {
            let radius =
                (covered.size().x / photo.x).max(covered.size().y / photo.y) * PAST_CORNERS;
            (
                radius,
                covered
                    .path()
                    .and_then(|path| path.transform(geometry::placed(slot.centre, slot.turn, 1.0))),
            )
        }
        None => (frame.size().x / 2.0 * EMBLEM_SHARE, None),
    };
    Item::Face {
        face,
        transform: geometry::placed(slot.centre, slot.turn, radius),
        clip,
        ink: None,
    }
}

/// The part of a photo that a back shows, in the photo's unit circle.
pub(crate) fn shown_part(face: &Face, frame: Frame, bleed: f32) -> Option<Path> {
    let slot = Slot { centre: Point::default(), turn: 0.0 };
    let Item::Face { transform, clip, .. } = back(face, frame, bleed, slot) else { return None };
    clip?.transform(transform.invert()?)
}
