//! What a teacher prints: puzzles, a chart to fill in, and the plan of a lesson.

mod chart;
mod figures;
mod lesson;
mod pages;
mod pen;
mod sheet;

pub use chart::ChartSheet;
pub use lesson::Lesson;
pub use pages::{MAX_WORKSHEET_PUZZLES, Worksheet};
