//! A chart of won and lost positions to fill in, and the same filled in on a second page.

use parlour_art::geometry::point;
use parlour_game::Watch;
use parlour_words::{Language, msg};
use serde::Deserialize;

use super::pen::{BLACK, Pen};
use super::sheet::{BODY_TYPE, MARGIN, size_of};
use crate::sheets::page::Page;
use crate::{Error, Fonts, Paper, Pdf};

/// The most rows, and the most boxes in a row.
const MOST_BOXES: usize = 12;
/// How many boxes are filled in for the pupil, as an example.
const EXAMPLES: usize = 2;
const SHADE: [u8; 3] = [220; 3];
const TALLEST_BOX: f32 = 24.0;

/// A chart for a [`Workshop`](crate::Workshop) to print. Its texts are in the language that it is printed in.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ChartSheet {
    /// The heading.
    pub title: String,
    /// The rules, and how the chart is filled in.
    pub task: String,
    /// Each box's label, and whether its position is won. There are at most 12 rows of 12.
    pub rows: Vec<Vec<(String, bool)>>,
    /// The paper. A4 is used instead, unless this is a sheet of about that size or larger.
    pub paper: Paper,
}

impl ChartSheet {
    pub(crate) fn pdf(
        &self,
        fonts: &Fonts,
        language: &Language,
        watch: Watch<'_>,
    ) -> Result<Pdf, Error> {
        if self.rows.len() > MOST_BOXES || self.rows.iter().any(|row| row.len() > MOST_BOXES) {
            return Err(Error::drawing("a chart is too large"));
        }
        let size = size_of(self.paper)?;
        let [mut blank, mut filled] = [(); 2].map(|()| Pen { page: Page::new(size), fonts });
        let top = blank.heading(&self.title, &self.task, language)?;
        self.draw(&mut blank, top, EXAMPLES, language)?;
        let title = language.say(&msg!(worksheet_answers, title = &*self.title));
        let top = filled.title(&title, MARGIN)?;
        self.draw(&mut filled, top, usize::MAX, language)?;
        Pdf::of(&[blank.page, filled.page], self.title.clone(), language, watch)
    }

    /// Draws the key and the boxes from `top` down, with the answers in the first `answered` of them.
    fn draw(
        &self,
        pen: &mut Pen<'_>,
        top: f32,
        answered: usize,
        language: &Language,
    ) -> Result<(), Error> {
        let key = language.say(&msg!(worksheet_chart_key));
        let top = top + pen.paragraph(&key, point(MARGIN, top), pen.width(), BODY_TYPE)? + 4.0;
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(1);
        let height = (pen.page.size.y - MARGIN - top) / self.rows.len() as f32;
        let pitch = point(pen.width() / columns as f32, height.min(TALLEST_BOX));
        let inside = pitch - point(1.0, 1.0);
        for (row, boxes) in self.rows.iter().enumerate() {
            for (column, &(ref label, is_won)) in boxes.iter().enumerate() {
                let middle = point(
                    MARGIN + (column as f32 + 0.5) * pitch.x,
                    top + (row as f32 + 0.5) * pitch.y,
                );
                if row * columns + column < answered {
                    if !is_won {
                        pen.filled_box(middle, inside, 1.0, SHADE);
                    }
                    let letter = language.say(&msg!(worksheet_chart_letter, is_won));
                    pen.label(&letter, middle + point(0.0, 2.5), 6.0, BLACK)?;
                }
                pen.outlined_box(middle, inside, 1.0);
                pen.label(label, middle - point(0.0, pitch.y / 2.0 - 3.5), BODY_TYPE, BLACK)?;
            }
        }
        Ok(())
    }
}
