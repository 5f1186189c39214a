//! What all of a teacher's sheets have: their paper, their heading, and type that is made to fit.

use parlour_art::geometry::{Point, point};
use parlour_words::{Language, msg};

use super::pen::{BLACK, Pen};
use crate::sheets::page::Page;
use crate::{Error, Fonts, Paper};

pub(super) const MARGIN: f32 = 15.0;
pub(super) const BODY_TYPE: f32 = 3.4;
const TITLE_TYPE: f32 = 6.0;
const SMALLEST_TYPE: f32 = 1.5;
/// The smallest paper for a sheet, in millimetres. A4 is used in the place of anything smaller.
const LEAST_PAPER: Point = point(200.0, 260.0);

pub(super) fn size_of(paper: Paper) -> Result<Point, Error> {
    let is_large = |size: &Point| size.x >= LEAST_PAPER.x && size.y >= LEAST_PAPER.y;
    Ok(paper.size()?.filter(is_large).or(Paper::A4.size()?).unwrap_or(LEAST_PAPER))
}

impl Pen<'_> {
    /// The width between the page's margins.
    pub(super) fn width(&self) -> f32 {
        self.page.size.x - 2.0 * MARGIN
    }

    /// Sets a title from `top` down, and gives where the next text starts.
    pub(super) fn title(&mut self, title: &str, top: f32) -> Result<f32, Error> {
        Ok(top + self.paragraph(title, point(MARGIN, top), self.width(), TITLE_TYPE)? + 2.0)
    }

    /// Sets the top of a pupil's page: a line for their name, the title and the task. It gives where
    /// the rest starts.
    pub(super) fn heading(
        &mut self,
        title: &str,
        task: &str,
        language: &Language,
    ) -> Result<f32, Error> {
        const LABEL_WIDTH: f32 = 18.0;
        const LINE: Point = point(75.0, 0.25);
        let left = MARGIN + self.width() - LINE.x;
        let label = language.say(&msg!(worksheet_name));
        let baseline = MARGIN + 3.0 + BODY_TYPE;
        self.paragraph(
            &label,
            point(left - LABEL_WIDTH, baseline - BODY_TYPE),
            f32::MAX,
            BODY_TYPE,
        )?;
        self.filled_box(point(left + LINE.x / 2.0, baseline), LINE, 0.0, BLACK);
        let top = self.title(title, baseline + 2.0)?;
        Ok(top + self.paragraph(task, point(MARGIN, top), self.width(), BODY_TYPE)? + 3.0)
    }
}

/// A page whose type is made smaller until all fits. `draw` is given the size of the type, and gives
/// how far down it came.
pub(super) fn fitted(
    size: Point,
    fonts: &Fonts,
    mut type_size: f32,
    draw: impl Fn(&mut Pen<'_>, f32) -> Result<f32, Error>,
) -> Result<Page<'static>, Error> {
    while type_size >= SMALLEST_TYPE {
        let mut pen = Pen { page: Page::new(size), fonts };
        if draw(&mut pen, type_size)? <= size.y - MARGIN {
            return Ok(pen.page);
        }
        type_size *= 0.95;
    }
    Err(Error::drawing("the text does not fit a page"))
}
