//! A worksheet's pages: the puzzles in boxes, and all their answers on the last.

use parlour_game::Watch;
use parlour_game::figure::Figure;
use parlour_words::{Language, Message, msg};
use serde::Deserialize;

use super::figures;
use super::pen::Pen;
use super::sheet::{BODY_TYPE, MARGIN, fitted, size_of};
use crate::sheets::page::Page;
use crate::{Error, Fonts, Paper, Pdf};
use parlour_art::geometry::{Point, point};

/// The most puzzles that a worksheet may have. With more, their answers would not fit one page.
pub const MAX_WORKSHEET_PUZZLES: usize = 60;
const PADDING: f32 = 3.0;
const NUMBER_WIDTH: f32 = 8.0;

/// Puzzles for a [`Workshop`](crate::Workshop) to print. Its texts are in the language that it is printed in.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Worksheet {
    /// The heading.
    pub title: String,
    /// The rules, and what is to be found.
    pub task: String,
    /// Each position with its answer. There are at most [`MAX_WORKSHEET_PUZZLES`].
    pub puzzles: Vec<(Figure, String)>,
    /// The paper. A4 is used instead, unless this is a sheet of about that size or larger.
    pub paper: Paper,
}

impl Worksheet {
    /// Why a worksheet cannot have this many puzzles, if it cannot.
    pub fn objection_to(count: usize) -> Option<Message> {
        (count > MAX_WORKSHEET_PUZZLES)
            .then(|| msg!(worksheet_too_long, limit = MAX_WORKSHEET_PUZZLES))
    }

    pub(crate) fn pdf(
        &self,
        fonts: &Fonts,
        language: &Language,
        watch: Watch<'_>,
    ) -> Result<Pdf, Error> {
        if self.puzzles.len() > MAX_WORKSHEET_PUZZLES {
            return Err(Error::drawing("the answers do not fit a page"));
        }
        let size = size_of(self.paper)?;
        let mut pages = Vec::new();
        let mut done = 0;
        while done < self.puzzles.len() {
            let mut pen = Pen { page: Page::new(size), fonts };
            done += self.draw_puzzles(&mut pen, done, language)?;
            pages.push(pen.page);
        }
        pages.push(self.answers(size, fonts, language)?);
        Pdf::of(&pages, self.title.clone(), language, watch)
    }

    /// Fills a page with the puzzles from `first` on, and gives how many it took.
    fn draw_puzzles(
        &self,
        pen: &mut Pen<'_>,
        first: usize,
        language: &Language,
    ) -> Result<usize, Error> {
        let room = pen.page.size - point(2.0 * MARGIN, 2.0 * MARGIN);
        let top = pen.heading(&self.title, &self.task, language)?;
        let least = figures::least_room(&self.puzzles[first].0);
        let height = MARGIN + room.y - top;
        let [columns, rows] =
            [room.x / least.x, height / least.y].map(|count| (count as usize).max(1));
        let cell = point(room.x / columns as f32, (height / rows as f32).max(least.y));
        let on_page = self.puzzles[first..].iter().take(columns * rows);
        for (index, (figure, _)) in on_page.clone().enumerate() {
            let corner = point(
                MARGIN + (index % columns) as f32 * cell.x,
                top + (index / columns) as f32 * cell.y,
            );
            pen.outlined_box(corner + cell * 0.5, cell - point(2.0, 2.0), 2.0);
            let inner = corner + point(PADDING, PADDING);
            pen.paragraph(&(first + index + 1).to_string(), inner, NUMBER_WIDTH, 4.5)?;
            let left = cell - point(2.0 * PADDING + NUMBER_WIDTH, 2.0 * PADDING);
            figures::draw(pen, figure, inner + point(NUMBER_WIDTH, 0.0), left, language)?;
        }
        Ok(on_page.len())
    }

    /// The page of answers, whose type is made smaller until all of them fit.
    fn answers(
        &self,
        size: Point,
        fonts: &Fonts,
        language: &Language,
    ) -> Result<Page<'static>, Error> {
        let title = language.say(&msg!(worksheet_answers, title = &*self.title));
        fitted(size, fonts, BODY_TYPE, |pen, type_size| {
            let mut top = pen.title(&title, MARGIN)? + 1.0;
            for (number, (_, answer)) in (1..).zip(&self.puzzles) {
                pen.paragraph(&format!("{number}"), point(MARGIN, top), NUMBER_WIDTH, type_size)?;
                let (corner, width) =
                    (point(MARGIN + NUMBER_WIDTH, top), pen.width() - NUMBER_WIDTH);
                top += pen.paragraph(answer, corner, width, type_size)? + 0.5 * type_size;
            }
            Ok(top)
        })
    }
}
