//! What a PDF asks of the print dialog: its true size, and the edge to turn the sheet on.

use crate::{Error, Flip};

/// The PDF with its viewer preferences, which krilla has no way to write. The catalogue is its last
/// object, so only the position of the table after it moves.
pub(super) fn added_to(mut pdf: Vec<u8>, flip: Option<Flip>) -> Result<Vec<u8>, Error> {
    let sides = match flip {
        None => "Simplex",
        Some(Flip::Long) => "DuplexFlipLongEdge",
        Some(Flip::Short) => "DuplexFlipShortEdge",
    };
    let hints =
        format!("/ViewerPreferences<</PrintScaling/None/Duplex/{sides}/PickTrayByPDFSize true>>");
    let after_last = |word: &[u8]| {
        pdf.windows(word.len()).rposition(|found| found == word).map(|at| at + word.len())
    };
    let places = || {
        let (catalogue, end) = (after_last(b"/Catalog")?, after_last(b"startxref\n")?);
        let table: usize = str::from_utf8(&pdf[end..]).ok()?.lines().next()?.parse().ok()?;
        (after_last(b" 0 obj")? < catalogue).then_some((catalogue, end, table))
    };
    let (catalogue, end, table) =
        places().ok_or_else(|| Error::drawing("the PDF does not end with its catalogue"))?;
    pdf.truncate(end);
    pdf.extend(format!("{}\n%%EOF", table + hints.len()).bytes());
    pdf.splice(catalogue..catalogue, hints.bytes());
    Ok(pdf)
}
