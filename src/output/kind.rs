//! The kinds of file that Parlour writes. An output replaces only a file of its own kind, so a slip
//! in a command costs no list, photo or drawing.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use parlour_press::document::Saved;
use parlour_words::msg;

use crate::refusal::Result;

/// So many bytes at the start of a file tell its kind.
const HEAD: u64 = 1024;
/// The chunk by which a PNG says that it has 300 dots to the inch, as a card does.
const PNG_AT_300_DPI: &[u8] = b"pHYs\0\0\x2e\x23\0\0\x2e\x23\x01";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Pdf,
    SavedDeck,
    Plot,
    Cuts,
    CardPng,
    CardSvg,
    ManualPage,
}

impl Kind {
    /// Refuses a path that has a file of another kind. An empty one holds nothing to lose.
    pub(super) fn ensure_may_replace(self, path: &Path) -> Result<()> {
        if !path.is_file() {
            return Ok(());
        }
        match head_of(path) {
            Ok(head) if head.is_empty() || self.starts_with(&head) => Ok(()),
            _ => Err(msg!(output_other_kind, path, kind = self.name())),
        }
    }

    /// An SVG or a PNG may be someone's own drawing, so those are told by the way that Parlour
    /// writes them.
    fn starts_with(self, head: &[u8]) -> bool {
        let has = |mark: &[u8]| head.windows(mark.len()).any(|bytes| bytes == mark);
        let is_svg = head.starts_with(b"<svg xmlns=\"http://www.w3.org/2000/svg\" ");
        match self {
            Self::Pdf => head.starts_with(b"%PDF-"),
            Self::SavedDeck => Saved::is_one(head),
            Self::Plot => is_svg && has(b"viewBox=\"-80 -44 960 450\""),
            Self::Cuts => is_svg && has(b"<g id=\"registration\""),
            Self::CardPng => head.starts_with(b"\x89PNG") && has(PNG_AT_300_DPI),
            Self::CardSvg => is_svg && has(b"/xlink\" width=\"") && has(b"mm\" viewBox=\"0 0 "),
            Self::ManualPage => has(b".TH parlour"),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::SavedDeck => "deck",
            Self::Plot => "plot",
            Self::Cuts => "cuts",
            Self::CardPng | Self::CardSvg => "card",
            Self::ManualPage => "manual",
        }
    }
}

fn head_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    File::open(path)?.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}
