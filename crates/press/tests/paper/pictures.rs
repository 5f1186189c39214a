use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, imageops};
use parlour_press::{Face, Fonts, Millimetres, Photos, Picture};

use super::maker::Maker;
use super::*;

pub(crate) const RED: [u8; 3] = [220, 0, 0];
pub(crate) const GREEN: [u8; 3] = [0, 150, 0];
pub(crate) const BLUE: [u8; 3] = [0, 0, 220];
const FLAG_SVG: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 400">GROUND
    <path fill="#009600" d="M60 40h32v320H60z"/><path fill="#dc0000" d="M92 40h160v96H92z"/>
    <path fill="#0000dc" d="M28 328h96v32H28z"/></svg>"##;

/// A pole on a foot, with a flag at the top that points right.
pub(crate) fn flag(ground: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(300, 400, |x, y| {
        let [red, green, blue] = match (x, y) {
            (28..124, 328..360) => BLUE,
            (60..92, 40..360) => GREEN,
            (92..252, 40..136) => RED,
            _ => return Rgba(ground),
        };
        Rgba([red, green, blue, 255])
    })
}

pub(crate) fn photo(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([(x * 200 / width) as u8, (y * 200 / height) as u8, ((x * 7 + y * y) % 90) as u8])
    })
}

fn jpeg_with_exif(picture: &RgbImage, orientation: u8) -> Vec<u8> {
    let mut exif =
        b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0?\0\0\0\0\0\0\0GPS 48.85 N".to_vec();
    exif[18] = orientation;
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 90);
    encoder.set_exif_metadata(exif).unwrap();
    encoder.encode_image(picture).unwrap();
    bytes
}

pub(crate) fn face(bytes: &[u8], photos: Photos) -> Result<Face, String> {
    let picture = Picture::read(bytes, Millimetres(85.0), &Fonts::default());
    picture
        .and_then(|picture| Face::picture(&picture, photos, None))
        .map_err(|error| error.to_string())
}

/// A deck in which this picture stands upright and 60 mm wide in the middle, and the rest are dots.
fn showing(bytes: &[u8], photos: Photos) -> Maker {
    let files = [vec![("shown", bytes.to_vec())], awkward_files(2)].concat();
    let mut maker = Maker::with([Setting::Paper(Paper::Card), Setting::Photos(photos)], files);
    maker.place_all(|_, symbol| if symbol == 0 { (0.0, 60.0) } else { (-60.0, 0.1) });
    maker
}

pub(crate) fn shown(bytes: &[u8], photos: Photos) -> RgbImage {
    showing(bytes, photos).pages().remove(0)
}

fn ink_area(page: &RgbImage) -> f32 {
    page.pixels().filter(|pixel| raster::is_ink(pixel)).count() as f32 / (PER_MM * PER_MM)
}

#[test]
fn one_drawing_saved_many_ways_prints_the_same() {
    let on_white = DynamicImage::from(flag([255; 4])).into_rgb8();
    let mut lost_in_margin = RgbaImage::new(2400, 1500);
    imageops::overlay(&mut lost_in_margin, &flag([0; 4]), 1900, 90);
    let mut dusty_scan = flag([238, 236, 230, 255]);
    dusty_scan.put_pixel(290, 390, Rgba([0, 0, 0, 255]));
    let mut files = vec![
        ("16 bits", encoded(DynamicImage::from(flag([0; 4])).into_rgba16(), ImageFormat::Png)),
        ("margin", encoded(lost_in_margin, ImageFormat::Png)),
        ("scan", encoded(dusty_scan, ImageFormat::Png)),
        ("svg", FLAG_SVG.replace("GROUND", "").into_bytes()),
        (
            "svg on white",
            FLAG_SVG.replace("GROUND", "<path fill='#fff' d='M0 0h300v400H0z'/>").into_bytes(),
        ),
        ("jpeg", encoded(on_white.clone(), ImageFormat::Jpeg)),
        ("mirrored", jpeg_with_exif(&imageops::flip_horizontal(&on_white), 2)),
        ("upside down", jpeg_with_exif(&imageops::rotate180(&on_white), 3)),
        ("flipped", jpeg_with_exif(&imageops::flip_vertical(&on_white), 4)),
        (
            "transposed",
            jpeg_with_exif(&imageops::flip_horizontal(&imageops::rotate90(&on_white)), 5),
        ),
        ("on its side", jpeg_with_exif(&imageops::rotate270(&on_white), 6)),
        ("transverse", jpeg_with_exif(&imageops::flip_vertical(&imageops::rotate90(&on_white)), 7)),
        ("on its other side", jpeg_with_exif(&imageops::rotate90(&on_white), 8)),
    ];
    let others = [ImageFormat::Gif, ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Tiff];
    files.extend(others.map(|format| (format.extensions_str()[0], encoded(flag([0; 4]), format))));
    #[cfg(feature = "heic")]
    files.push((
        "heic",
        heifer::encode_rgb8(300, 400, &on_white, &heifer::EncodeOptions::default()).unwrap(),
    ));

    let plain = shown(&encoded(flag([0; 4]), ImageFormat::Png), Photos::Rounded);
    let [red, blue] = [RED, BLUE].map(|colour| middle(&spots(&plain, colour)));
    assert!(red[0] > blue[0] + 10.0 && red[1] < blue[1] - 30.0);
    for (name, bytes) in files {
        let page = shown(&bytes, Photos::Round);
        for colour in [RED, GREEN, BLUE] {
            assert!(
                distance(middle(&spots(&page, colour)), middle(&spots(&plain, colour))) < 1.0,
                "{name}"
            );
        }
        assert!((ink_area(&page) / ink_area(&plain) - 1.0).abs() < 0.08, "{name}");
    }
}

#[test]
fn pale_colour_inside_a_drawing_is_kept() {
    let framed = RgbImage::from_fn(200, 200, |x, y| match x.abs_diff(100) + y.abs_diff(100) {
        0..70 => Rgb([244; 3]),
        70..80 => Rgb([0; 3]),
        _ => Rgb([255; 3]),
    });
    assert_eq!(
        shown(&encoded(framed, ImageFormat::Png), Photos::Rounded).get_pixel(340, 340).0,
        [244; 3]
    );
}

#[test]
fn a_photo_keeps_its_proportions_or_becomes_a_disc() {
    let bytes = jpeg_with_exif(&photo(1600, 800), 1);
    let (rounded, round) = (shown(&bytes, Photos::Rounded), shown(&bytes, Photos::Round));
    let width =
        (0..680).filter(|&x| raster::is_ink(rounded.get_pixel(x, 340))).count() as f32 / PER_MM;
    let height =
        (0..680).filter(|&y| raster::is_ink(rounded.get_pixel(340, y))).count() as f32 / PER_MM;
    assert!((width / height - 2.0).abs() < 0.02);
    assert!((0.99..0.998).contains(&(ink_area(&rounded) / (width * height))));
    let across =
        (0..680).filter(|&x| raster::is_ink(round.get_pixel(x, 340))).count() as f32 / PER_MM;
    assert!((ink_area(&round) / (across * across) - std::f32::consts::FRAC_PI_4).abs() < 0.01);

    let pdf = showing(&bytes, Photos::Rounded).pdf().unwrap();
    assert_eq!(
        (count_in(&pdf, "DCTDecode"), count_in(&pdf, "GPS"), count_in(&pdf, "Exif")),
        (1, 0, 0)
    );
    let start = pdf.windows(3).position(|marker| marker == [0xff, 0xd8, 0xff]).unwrap();
    let dpi = image::load_from_memory(&pdf[start..]).unwrap().width() as f32 / width * 25.4;
    assert!((295.0..=300.5).contains(&dpi), "{dpi}");
}

#[test]
fn an_svg_stays_vector_and_loses_its_scripts() {
    let svg =
        FLAG_SVG.replace("GROUND", "<script>alert(1)</script><text y='20' onclick='x()'>Hi</text>");
    let maker = showing(svg.as_bytes(), Photos::Rounded);
    let markup = maker.svg_of(maker.document.symbols()[0].faces[0].look.clone());
    assert!(
        !markup.contains("script") && !markup.contains("onclick") && !markup.contains("<image")
    );
    assert_eq!(markup.matches("<path").count(), 4);
    let pictures = |bytes| count_in(&showing(bytes, Photos::Rounded).pdf().unwrap(), "/DeviceRGB/");
    assert_eq!(pictures(svg.as_bytes()) + 1, pictures(&awkward_files(4)[3].1));
}

#[test]
fn each_picture_that_cannot_be_used_says_why() {
    let jpeg = jpeg_with_exif(&photo(400, 300), 1);
    let png = encoded(flag([0; 4]), ImageFormat::Png);
    let mut huge = encoded(photo(8, 8), ImageFormat::Bmp);
    huge[18..26].copy_from_slice(&[0x20, 0x4e, 0, 0, 0x20, 0x4e, 0, 0]);
    let with = |inner: &str| FLAG_SVG.replace("GROUND", inner).into_bytes();
    let cases: [(&[u8], &str); 13] = [
        (&jpeg[..jpeg.len() * 3 / 4], "cut short"),
        (&png[..png.len() / 2], "cut short"),
        (&encoded(RgbaImage::new(50, 50), ImageFormat::Png), "blank"),
        (&encoded(RgbImage::from_pixel(50, 50, Rgb([255; 3])), ImageFormat::Jpeg), "blank"),
        (b"", "empty"),
        (
            b"\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf",
            "AVIF, which cannot be read here. Save the picture as PNG",
        ),
        (b"<html>Not found</html>", "not a picture"),
        (&huge, "20000 × 20000 pixels are past the limit"),
        (&with("<image href='Cargo.toml' width='9' height='9'/>"), "links to another file"),
        (&with("<text y='20'>猫</text>"), "a letter that no font here has"),
        (&with("<path"), "not a valid SVG"),
        (&with(&"<g>".repeat(100_000)), "within each other"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "blank"),
    ];
    for (bytes, reason) in cases {
        let error = face(bytes, Photos::Rounded).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_tiny_picture_prints_with_a_warning() {
    let is_coarse = |picture| {
        let all = showing(&encoded(picture, ImageFormat::Png), Photos::Rounded).job().warnings();
        all.iter().any(|warning| warning.code() == "warning_coarse")
    };
    assert!(is_coarse(imageops::thumbnail(&flag([0; 4]), 24, 32)));
    assert!(!is_coarse(flag([0; 4])));
}

#[test]
fn a_picture_is_known_in_another_format_but_not_confused_with_a_near_one() {
    let mut marked = photo(800, 600);
    imageops::overlay(&mut marked, &RgbImage::from_pixel(40, 40, Rgb([255; 3])), 300, 300);
    let files = || {
        vec![
            ("a.png", encoded(photo(800, 600), ImageFormat::Png)),
            ("same.png", encoded(photo(800, 600), ImageFormat::Png)),
            (
                "small.jpg",
                encoded(imageops::thumbnail(&photo(800, 600), 400, 300), ImageFormat::Jpeg),
            ),
            ("marked.png", encoded(marked.clone(), ImageFormat::Png)),
        ]
    };
    let skipped = |keep_alike| {
        let (_, read) = Maker::try_with([Setting::KeepAlike(keep_alike)], files()).unwrap();
        assert!(read.skipped.iter().all(|one| one.message.to_string().contains("copy of a.png")));
        Vec::from_iter(read.skipped.into_iter().map(|one| one.file))
    };
    assert_eq!(skipped(false), ["same.png", "small.jpg"]);
    assert_eq!(skipped(true), ["same.png"]);
}
