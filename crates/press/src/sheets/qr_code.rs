//! A link as a QR code.

use qrcodegen::{QrCodeEcc, QrSegment, Version};
use resvg::tiny_skia::{Path, PathBuilder, Rect};

use parlour_art::geometry::path_data;

/// The largest version of QR code that is used. It has 137 modules a side and holds 1732 bytes. Phones fail
/// on denser ones from a home printer.
const LARGEST: u8 = 30;
/// The width of the white border that a code needs, in modules.
const QUIET: f32 = 4.0;

/// A QR code as the path of its dark modules, each a unit wide.
#[derive(Clone, Debug)]
pub(crate) struct QrCode {
    pub(super) path: Path,
    pub(super) modules: f32,
}

/// The QR code of a text as SVG, unless the text is too long for one.
pub fn qr_code(text: &str) -> Option<String> {
    QrCode::of(text).map(|code| code.to_svg())
}

impl QrCode {
    /// The QR code of a text, unless the text is too long.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let segments = QrSegment::make_segments(text);
        let largest = Version::new(LARGEST);
        let code = qrcodegen::QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Low,
            Version::MIN,
            largest,
            None,
            true,
        )
        .ok()?;
        let mut path = PathBuilder::new();
        for y in 0..code.size() {
            let row: Vec<i32> = (0..code.size()).filter(|&x| code.get_module(x, y)).collect();
            for run in row.chunk_by(|a, b| a + 1 == *b) {
                path.push_rect(Rect::from_xywh(run[0] as f32, y as f32, run.len() as f32, 1.0)?);
            }
        }
        Some(Self { path: path.finish()?, modules: code.size() as f32 })
    }

    fn to_svg(&self) -> String {
        let corner = -QUIET;
        let side = self.modules + 2.0 * QUIET;
        let data = path_data(&self.path);
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' \
             viewBox='{corner} {corner} {side} {side}' shape-rendering='crispEdges'>\
             <rect x='{corner}' y='{corner}' width='{side}' height='{side}' fill='#fff'/>\
             <path d='{data}'/></svg>"
        )
    }
}
