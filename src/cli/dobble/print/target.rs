//! Where a deck is written.

use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueEnum;
use parlour_press::{ImageFormat, Layout, Paper, Printing, Source};

use crate::cli::dobble::first_few;
use crate::output::{OutputFile, OutputFolder};
use crate::progress::with_bar;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Pdf,
    Png,
    Svg,
}

pub(super) enum Target {
    Pdf(OutputFile),
    Images(OutputFolder, ImageFormat),
}

impl Target {
    pub(super) fn new(path: &Path, format: Format) -> Result<Self> {
        let name = path.display().to_string();
        Ok(match format {
            Format::Pdf if Source::is_named_like_a_picture(&name) => {
                bail!(
                    "{name} would hold a PDF; end its name in .pdf, or give --format png or svg and a folder"
                )
            }
            Format::Pdf => Self::Pdf(OutputFile::new(path)?),
            Format::Png => Self::Images(OutputFolder::new(path)?, ImageFormat::Png),
            Format::Svg => Self::Images(OutputFolder::new(path)?, ImageFormat::Svg),
        })
    }

    /// Writes the deck, and counts its pages or files.
    pub(super) fn write(
        self,
        printing: &Printing,
        layout: &Layout,
        note: impl FnOnce(String),
    ) -> Result<usize> {
        match self {
            Self::Pdf(file) => {
                let pdf = with_bar(|watch| printing.pdf(layout, watch))?;
                file.write(&pdf.bytes)?;
                if printing.back.is_some() && printing.paper != Paper::Card {
                    note(format!(
                        "Print on both sides at 100%, flipping on the {} edge.",
                        printing.flip
                    ));
                }
                Ok(pdf.pages)
            }
            Self::Images(folder, format) => {
                let images = with_bar(|watch| printing.images(layout, format, watch))?;
                folder.write(images.iter().map(|image| (&*image.name, &*image.bytes)))?;
                let mut stale = folder.names()?;
                stale.retain(|name| {
                    name.starts_with("card-")
                        && name.ends_with(&format!(".{format}"))
                        && images.iter().all(|image| image.name != *name)
                });
                if !stale.is_empty() {
                    note(format!(
                        "The folder also holds cards of another deck, which do not match these: {}.",
                        first_few(&stale)
                    ));
                }
                Ok(images.len())
            }
        }
    }
}
