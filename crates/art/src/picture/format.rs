//! Telling what a file is from its first bytes.

use image::ImageFormat;

/// Files that people take for pictures, by a signature and its place.
const UNSUPPORTED: [(usize, &[u8], &str); 8] = [
    (0, b"%PDF", "pdf"),
    (0, b"8BPS", "photoshop"),
    (0, b"gimp xcf", "gimp"),
    (0, b"%!PS", "postscript"),
    (0, b"\xff\x0a", "jpeg_xl"),
    (4, b"JXL ", "jpeg_xl"),
    (4, b"jP  ", "jpeg_2000"),
    (40, b" EMF", "metafile"),
];

/// What kind of file some bytes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Pixels, in a format that the `image` crate knows.
    Raster(ImageFormat),
    /// An iPhone's photo.
    Heic,
    /// A drawing in SVG.
    Svg,
    /// A zip, which may hold pictures.
    Zip,
    /// A kind of picture or film that cannot be read, by its key in `picture_other_format`.
    Other(&'static str),
    /// Nothing that is known to hold a picture.
    Unknown,
}

impl Format {
    /// How many of a file's first bytes [`of`](Self::of) looks at.
    pub const HEAD: usize = 16 << 10;

    /// Tells the format by the content, whatever the file is called.
    pub fn of(bytes: &[u8]) -> Self {
        let head = &bytes[..bytes.len().min(Self::HEAD)];
        let has = |at: usize, signature: &[u8]| {
            head.get(at..).is_some_and(|rest| rest.starts_with(signature))
        };
        if let Some(&(.., name)) = UNSUPPORTED.iter().find(|(at, signature, _)| has(*at, signature))
        {
            return Self::Other(name);
        }
        if has(4, b"ftyp") && has(0, b"\0\0") {
            let brands = &head[8..head.len().min(usize::from(head[3]).max(8))];
            let lists = |wanted: &[&[u8]]| brands.chunks(4).any(|brand| wanted.contains(&brand));
            return if lists(&[b"avif", b"avis"]) {
                Self::Other("avif")
            } else if lists(&[b"heic", b"heix", b"mif1", b"msf1"]) {
                Self::Heic
            } else {
                Self::Other("film")
            };
        }
        match image::guess_format(head) {
            // A list may start with "BMW", but a BMP has zeros among its first bytes.
            Ok(ImageFormat::Bmp) if !has(16, b"\0\0") => Self::Unknown,
            Ok(format) if format.reading_enabled() => Self::Raster(format),
            _ if has(0, b"PK\x03\x04") || has(0, b"PK\x05\x06") => Self::Zip,
            _ if is_svg(head) => Self::Svg,
            _ => Self::Unknown,
        }
    }
}

/// Whether the first element is `svg`, in UTF-8 or UTF-16.
fn is_svg(head: &[u8]) -> bool {
    let letters = head.iter().filter(|byte| (1..0x80).contains(*byte));
    let text: String = letters.map(|&byte| char::from(byte)).collect();
    let text = text.trim_start();
    let root = text.find("<svg").map(|start| text.split_at(start));
    root.is_some_and(|(before, root)| {
        let has_prolog = before.starts_with("<?") || before.starts_with("<!");
        let is_alone = before.is_empty()
            && (root.contains("xmlns") || root.contains("viewBox") || root.contains("width"));
        is_alone || has_prolog && !before.to_ascii_lowercase().contains("<html")
    })
}
