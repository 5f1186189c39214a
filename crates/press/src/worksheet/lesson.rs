//! The plan of a lesson, on one page.

use parlour_art::geometry::point;
use parlour_game::Watch;
use parlour_words::{Language, Message, msg};
use serde::Deserialize;

use super::pen::BLACK;
use super::sheet::{MARGIN, fitted, size_of};
use crate::{Error, Fonts, Paper, Pdf};

const LARGEST_TYPE: f32 = 4.0;
const TIME_WIDTH: f32 = 24.0;

/// A lesson of 45 minutes that has a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Lesson {
    /// Won and lost heaps, from the game of 13 matches to Nim.
    Nim,
    /// Why any two of Dobble's cards share one symbol.
    Dobble,
}

impl Lesson {
    fn part(self, choice: &'static str) -> Message {
        match self {
            Self::Nim => msg!(lesson_nim, choice),
            Self::Dobble => msg!(lesson_dobble, choice),
        }
    }

    pub(crate) fn pdf(
        self,
        paper: Paper,
        fonts: &Fonts,
        language: &Language,
        watch: Watch<'_>,
    ) -> Result<Pdf, Error> {
        let steps = [("begin", 5), ("explore", 10), ("record", 15), ("extend", 10), ("close", 5)];
        let text = |part| language.say(&self.part(part));
        let page = fitted(size_of(paper)?, fonts, LARGEST_TYPE, |pen, size| {
            let (mut top, width) = (pen.title(&text("title"), MARGIN)?, pen.width());
            for part in ["aim", "needs"] {
                top += pen.paragraph(&text(part), point(MARGIN, top), width, size)? + 0.6 * size;
            }
            let timed = steps.map(|(part, minutes)| (part, msg!(lesson_minutes, minutes)));
            for (part, label) in timed.into_iter().chain([("answers", msg!(lesson_answers))]) {
                pen.filled_box(point(MARGIN + width / 2.0, top), point(width, 0.15), 0.0, BLACK);
                top += 0.6 * size;
                pen.paragraph(&language.say(&label), point(MARGIN, top), f32::MAX, size)?;
                let corner = point(MARGIN + TIME_WIDTH, top);
                top += pen.paragraph(&text(part), corner, width - TIME_WIDTH, size)? + 0.7 * size;
            }
            Ok(top)
        })?;
        Pdf::of(&[page], text("title"), language, watch)
    }
}
