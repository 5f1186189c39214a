//! Putting words and plain shapes on a page. Lengths are in millimetres.

use resvg::tiny_skia::{Path, Transform};

use crate::sheets::page::{Item, Page};
use crate::{Error, Fonts};
use parlour_art::geometry::{self, Point, point};
use parlour_art::text::{LINE_HEIGHT, Lines, TextBlock};

pub(super) const BLACK: [u8; 3] = [30; 3];

pub(super) struct Pen<'a> {
    pub(super) page: Page<'static>,
    pub(super) fonts: &'a Fonts,
}

impl Pen<'_> {
    /// Sets a paragraph below and to the right of a corner, and gives its height.
    pub(super) fn paragraph(
        &mut self,
        text: &str,
        corner: Point,
        width: f32,
        size: f32,
    ) -> Result<f32, Error> {
        let block = TextBlock::new(text, Lines::Flush(width / size), self.fonts)?;
        let height = block.lines as f32 * LINE_HEIGHT * size;
        let transform = geometry::placed(corner + point(0.0, size), 0.0, size);
        self.page.items.push(Item::Text { block, transform, colour: BLACK });
        Ok(height)
    }

    /// Sets one short line of text, centred on `middle`.
    pub(super) fn label(
        &mut self,
        text: &str,
        middle: Point,
        size: f32,
        colour: [u8; 3],
    ) -> Result<(), Error> {
        let block = TextBlock::new(text, Lines::Centred(f32::MAX), self.fonts)?;
        let transform = geometry::placed(middle + point(0.0, 0.36 * size), 0.0, size);
        self.page.items.push(Item::Text { block, transform, colour });
        Ok(())
    }

    pub(super) fn filled_box(&mut self, middle: Point, size: Point, radius: f32, colour: [u8; 3]) {
        let path = rounded_box(middle, size, radius);
        self.page.items.extend(path.map(|path| Item::Filled { path, colour }));
    }

    pub(super) fn outlined_box(&mut self, middle: Point, size: Point, radius: f32) {
        let path = rounded_box(middle, size, radius);
        self.page.items.extend(path.map(|path| Item::Line { path, colour: BLACK }));
    }
}

fn rounded_box(middle: Point, size: Point, radius: f32) -> Option<Path> {
    let corner = middle - size * 0.5;
    geometry::rounded_box(size, radius)?.transform(Transform::from_translate(corner.x, corner.y))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_lies_around_its_middle() {
        let bounds = rounded_box(point(10.0, 20.0), point(4.0, 6.0), 1.0).unwrap().bounds();
        assert_eq!(
            [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()],
            [8.0, 17.0, 12.0, 23.0]
        );
    }
}
