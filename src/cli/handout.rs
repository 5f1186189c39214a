//! What the commands that print for a teacher share, and the plan of a lesson.

use std::path::{Path, PathBuf};

use clap::Args;
use parlour_game::UNWATCHED;
use parlour_press::{Lesson, Paper, Pdf, Workshop};
use parlour_words::msg;
use serde_json::json;

use crate::console::{self, Console};
use crate::language;
use crate::options::Common;
use crate::output::{Kind, OutputFile};
use crate::refusal::{Result, ensure};
use crate::status::Status;

pub(super) fn pdf_file(path: &Path) -> Result<OutputFile> {
    let is_pdf = path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("pdf"));
    ensure!(is_pdf, worksheet_not_pdf, path);
    OutputFile::new(path, Kind::Pdf)
}

pub(super) fn workshop() -> Workshop {
    Workshop::new(crate::fonts::installed()).in_language(language::current().clone())
}

#[derive(Args)]
pub(crate) struct Handout {
    /// The file to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// The paper: a4, letter or a3
    #[arg(long, default_value = "a4")]
    pub(super) paper: Paper,
}

impl Handout {
    pub(super) fn write(
        &self,
        print: impl FnOnce(&Workshop) -> Result<Pdf>,
        common: &Common,
        out: &mut Console,
    ) -> Result<Status> {
        let file = pdf_file(&self.output)?;
        let pdf = print(&workshop())?;
        file.write(&pdf.bytes)?;
        if common.json {
            out.json(&json!({ "file": self.output.to_string_lossy(), "pages": pdf.pages }))?;
        } else {
            console::note(msg!(handout_written, path = &*self.output));
        }
        Ok(Status::Done)
    }

    pub(super) fn write_plan(
        &self,
        lesson: Lesson,
        common: &Common,
        out: &mut Console,
    ) -> Result<Status> {
        self.write(|workshop| Ok(workshop.lesson_plan(lesson, self.paper, UNWATCHED)?), common, out)
    }
}
