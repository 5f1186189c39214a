//! A project as a PDF, or as a zip of pictures.

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_press::{ImageFormat, UNWATCHED};
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Workshop;
use super::project::Project;
use crate::{Result, at_most};

/// A card larger than this is for the command line.
const MAX_WIDTH: usize = 300;

impl Workshop {
    pub(super) fn export(&self, project: &Project, png: bool) -> Result<Value> {
        at_most(
            project.design.style.width().0.ceil() as usize,
            MAX_WIDTH,
            "millimetres for a card on this page",
        )?;
        let (layout, printing) =
            (self.layout(project, UNWATCHED)?, self.printing(&project.sheets)?);
        let bytes = if png {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for image in printing.images(&layout, ImageFormat::Png, UNWATCHED)? {
                zip.start_file(
                    image.name,
                    SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
                )?;
                zip.write_all(&image.bytes)?;
            }
            zip.finish()?.into_inner()
        } else {
            printing.pdf(&layout, UNWATCHED)?.bytes
        };
        Ok(json!({ "data": BASE64_STANDARD.encode(bytes), "notes": layout.warnings() }))
    }
}
