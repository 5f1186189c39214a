//! `puzzles`, for every game with turns.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use parlour_game::puzzles::{Grade, MAX_PUZZLES, Puzzle, PuzzleSource, set_of};
use parlour_game::table::TableGame;
use parlour_game::{Pictured, UNWATCHED};
use parlour_press::{Paper, Worksheet};
use parlour_words::{msg, sentences};
use serde::Serialize;

use super::handout::{pdf_file, workshop};
use crate::console::{self, Console, STRONG};
use crate::language::{say, words};
use crate::options::Common;
use crate::output::OutputFile;
use crate::refusal::{Place, Result};
use crate::status::Status;

#[derive(Args)]
pub(crate) struct Puzzles {
    /// How deep the answer lies, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=5))]
    grade: u8,
    /// How many, up to 1000, or up to 60 on a worksheet
    #[arg(long, value_name = "N", default_value_t = 12)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_PUZZLES as i64))]
    count: u16,
    /// Write a worksheet, with the answers on its last page
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
    /// The worksheet's paper: a4, letter or a3
    #[arg(long, default_value = "a4", requires = "output")]
    paper: Paper,
}

#[derive(Serialize)]
struct Set {
    puzzles: Vec<Record>,
}

#[derive(Serialize)]
struct Record {
    position: String,
    answers: Vec<String>,
    depth: u32,
}

impl Puzzles {
    pub(crate) fn run<G: TableGame>(
        self,
        source: &G::Puzzles,
        common: &Common,
        out: &mut Console,
    ) -> Result<Status> {
        let grade = Grade::new(self.grade).ok_or_else(|| msg!(puzzle_bad_grade))?;
        let file = self.worksheet_file()?;
        let set: Vec<_> = set_of(source, grade, common.seed(), self.count.into())?;
        let title = say!(puzzle_title, game = G::title(), stars = grade.stars());
        if let Some((file, path)) = file.as_ref().zip(self.output.as_deref()) {
            let printed = |puzzle: &Puzzle<<G::Puzzles as PuzzleSource>::Game>| {
                (puzzle.position.figure(), answer_to(puzzle, source))
            };
            let mut worksheet = Worksheet::default();
            worksheet.title = title.clone();
            worksheet.task = words(&source.task());
            worksheet.puzzles = set.iter().map(printed).collect();
            worksheet.paper = self.paper;
            let pdf = workshop().worksheet(&worksheet, UNWATCHED)?;
            file.write(&pdf.bytes)?;
            console::note(msg!(worksheet_written, path, pages = pdf.pages));
        }
        if common.json {
            let record = |puzzle: Puzzle<<G::Puzzles as PuzzleSource>::Game>| Record {
                answers: puzzle.answers.iter().map(ToString::to_string).collect(),
                position: puzzle.line,
                depth: puzzle.depth,
            };
            out.json(&Set { puzzles: set.into_iter().map(record).collect() })?;
        } else if file.is_none() {
            writeln!(out, "{}", out.paint(STRONG, &title))?;
            out.paragraph(&words(&source.task()))?;
            writeln!(out)?;
            for (number, puzzle) in (1..).zip(&set) {
                writeln!(out, "{number:>4}.  {}", puzzle.line)?;
            }
            writeln!(out, "\n{}", out.paint(STRONG, say!(worksheet_answers, title)))?;
            for (number, puzzle) in (1..).zip(&set) {
                writeln!(out, "{number:>4}.  {}", answer_to(puzzle, source))?;
            }
        }
        Ok(Status::Done)
    }

    fn worksheet_file(&self) -> Result<Option<OutputFile>> {
        let Some(path) = &self.output else { return Ok(None) };
        Worksheet::objection_to(self.count.into()).map_or(Ok(()), Err).at("--count")?;
        pdf_file(path).map(Some)
    }
}

/// A puzzle's solution, and the reason for it.
fn answer_to<S: PuzzleSource>(puzzle: &Puzzle<S::Game>, source: &S) -> String {
    words(&sentences([puzzle.solution()].into_iter().chain(puzzle.reason(source))))
}
