//! The tasks that give a file.

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_press::document::Document;
use parlour_press::{
    ChartSheet, Holds, ImageFormat, Job, Lesson, Paper, Selection, Watch, Worksheet,
};
use parlour_words::{Message, at_most};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::context::Context;
use crate::answering::{Question, Refusal, Result, refuse};

/// The widest card that the page exports, in millimetres. A wider one needs the command line.
const MAX_WIDTH: usize = 300;
/// The size in MiB of the largest file that the page takes, so no larger one is saved.
const MAX_SAVED_MIB: usize = 190;

/// Asks for one page of the PDF as SVG, by its index.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Preview {
    document: Document,
    page: usize,
}

impl Question<Context<'_>> for Preview {
    type Reply = String;

    fn answer(self, context: &Context<'_>) -> Result<String> {
        let files = context.files_of(&self.document)?;
        let job = context.workshop.job(&self.document, &files, None, context.watch)?;
        Ok(job.preview(self.page, context.watch)?)
    }
}

/// Asks for the back of one card as SVG, which is `null` if the cards have none.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct PreviewBack {
    document: Document,
}

impl Question<Context<'_>> for PreviewBack {
    type Reply = Option<String>;

    fn answer(self, context: &Context<'_>) -> Result<Option<String>> {
        let files = context.files_of(&self.document)?;
        Ok(context.workshop.preview_back(&self.document, &files, context.watch)?)
    }
}

/// Asks for a PDF, or for a zip of PNG files.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Export {
    document: Document,
    png: bool,
    /// The numbers of the only cards to print, as in "3,17-19".
    only: Option<String>,
}

/// A file to print.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Exported {
    /// The file in base 64.
    data: String,
    /// What will not print well.
    notes: Vec<Message>,
}

impl Question<Context<'_>> for Export {
    type Reply = Exported;

    fn answer(self, context: &Context<'_>) -> Result<Exported> {
        let &Context { workshop, watch, .. } = context;
        at_most(self.document.options().style.width().0.ceil() as usize, MAX_WIDTH, "width")?;
        let only: Option<Selection> = self.only.as_deref().map(str::parse).transpose()?;
        let files = context.files_of(&self.document)?;
        export(&workshop.job(&self.document, &files, only.as_ref(), watch)?, self.png, watch)
    }
}

fn export(job: &Job, png: bool, watch: Watch<'_>) -> Result<Exported> {
    let bytes = if png {
        let images = job.images(ImageFormat::Png, watch)?;
        zipped(images.into_iter().map(|image| (image.name, image.bytes)))?
    } else {
        job.pdf(watch)?.bytes
    };
    Ok(Exported { data: BASE64_STANDARD.encode(bytes), notes: job.warnings() })
}

/// A zip of files with these names and bytes, which are stored as they are.
pub(super) fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(name, stored).map_err(Refusal::failed)?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish().map_err(Refusal::failed)?.into_inner())
}

/// Asks for the text of a `.parlour` file, with every card laid out that can be.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Save {
    document: Document,
    #[serde(default)]
    holds: Holds,
}

impl Question<Context<'_>> for Save {
    type Reply = String;

    fn answer(mut self, context: &Context<'_>) -> Result<String> {
        let &Context { workshop, watch, .. } = context;
        let files = context.files_of(&self.document)?;
        let saved = workshop.save_file(&mut self.document, &files, self.holds, watch)?;
        at_most(saved.text.len().div_ceil(1 << 20), MAX_SAVED_MIB, "saved")?;
        Ok(saved.text)
    }
}

/// Asks for the cuts of a sheet, as SVG.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct CutFile {
    document: Document,
}

impl Question<Context<'_>> for CutFile {
    type Reply = String;

    fn answer(self, _: &Context<'_>) -> Result<String> {
        Ok(self.document.cut_file()?)
    }
}

/// Asks for the sheet that measures how far the backs must be moved, as a PDF in base 64.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct TestSheet {
    document: Document,
}

impl Question<Context<'_>> for TestSheet {
    type Reply = String;

    fn answer(self, context: &Context<'_>) -> Result<String> {
        Ok(BASE64_STANDARD
            .encode(context.workshop.test_sheet(&self.document, context.watch)?.bytes))
    }
}

/// Asks for puzzles as a PDF, in base 64.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct PrintWorksheet {
    worksheet: Worksheet,
}

impl Question<Context<'_>> for PrintWorksheet {
    type Reply = String;

    fn answer(self, context: &Context<'_>) -> Result<String> {
        if let Some(objection) = Worksheet::objection_to(self.worksheet.puzzles.len()) {
            return refuse(objection);
        }
        let pdf = context.workshop.worksheet(&self.worksheet, context.watch)?;
        Ok(BASE64_STANDARD.encode(pdf.bytes))
    }
}

/// Asks for a chart to fill in, as a PDF in base 64.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct PrintChart {
    chart: ChartSheet,
}

impl Question<Context<'_>> for PrintChart {
    type Reply = String;

    fn answer(self, context: &Context<'_>) -> Result<String> {
        Ok(BASE64_STANDARD.encode(context.workshop.chart(&self.chart, context.watch)?.bytes))
    }
}

/// Asks for the plan of a lesson, as a PDF in base 64.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct PrintLessonPlan {
    lesson: Lesson,
    paper: Paper,
}

impl Question<Context<'_>> for PrintLessonPlan {
    type Reply = String;

    fn answer(self, context: &Context<'_>) -> Result<String> {
        let pdf = context.workshop.lesson_plan(self.lesson, self.paper, context.watch)?;
        Ok(BASE64_STANDARD.encode(pdf.bytes))
    }
}
