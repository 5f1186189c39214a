//! A file holds only what the cards, the backs and the legend show.

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_press::document::{FontFile, Saved};
use parlour_press::{Crop, CropOrigin, CropShape, Edit, Holds, Photos, Setting};

use super::maker::Maker;
use super::pictures::photo;
use super::*;

/// The colour of what must not be given away. No photo of these tests has it.
const SECRET: [u8; 3] = [0, 255, 255];

/// A photo with a secret in each of its corners.
fn photo_with_secrets(width: u32, height: u32) -> Vec<u8> {
    let mut picture = photo(width, height);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if x.min(width - x) < 40 && y.min(height - y) < 40 {
            *pixel = Rgb(SECRET);
        }
    }
    encoded(picture, ImageFormat::Png)
}

/// Whether a picture has the secret colour, however clear it is there.
fn has_secret(picture: &[u8]) -> bool {
    let is_secret = |pixel: &Rgba<u8>| pixel.0.iter().zip(SECRET).all(|(a, b)| a.abs_diff(b) < 40);
    image::load_from_memory(picture).is_ok_and(|read| read.into_rgba8().pixels().any(is_secret))
}

/// Whether any picture that a saved deck or an SVG has in base 64 has the secret.
fn text_has_secret(text: &str) -> bool {
    let runs = text.split(['"', ',']).filter(|run| run.len() > 100);
    runs.filter_map(|run| BASE64_STANDARD.decode(run).ok()).any(|bytes| has_secret(&bytes))
}

/// Whether any JPEG in a PDF has the secret.
fn pdf_has_secret(pdf: &[u8]) -> bool {
    let starts: Vec<usize> =
        (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"\xff\xd8\xff")).collect();
    assert!(!starts.is_empty());
    starts.into_iter().any(|start| has_secret(&pdf[start..]))
}

fn saved(maker: &mut Maker, holds: Holds) -> String {
    maker.workshop.save_file(&mut maker.document, &maker.files, holds, UNWATCHED).unwrap().text
}

#[track_caller]
fn assert_only_the_originals_have_the_secret(maker: &mut Maker) {
    assert!(text_has_secret(&saved(maker, Holds::Originals)));
    assert!(!text_has_secret(&saved(maker, Holds::Shown)));
    assert!(!pdf_has_secret(&maker.pdf().unwrap()));
    let job = maker.job();
    for image in job.images(parlour_press::ImageFormat::Svg, UNWATCHED).unwrap() {
        assert!(!text_has_secret(str::from_utf8(&image.bytes).unwrap()), "{}", image.name);
    }
}

fn deck_with_photo() -> Maker {
    let mut maker = Maker::of("sun, moon");
    maker.set(Setting::Photos(Photos::Round));
    maker.add("child.png", photo_with_secrets(600, 600));
    maker
}

#[test]
fn what_a_disc_or_a_crop_hides_is_in_no_file() {
    let mut maker = deck_with_photo();
    assert_only_the_originals_have_the_secret(&mut maker);
    for (shape, side, turn) in [(CropShape::Disc, 10_000, 0), (CropShape::Rectangle, 7000, 45)] {
        let crop = serde_json::json!({
            "x": 0, "y": 0, "width": side, "height": side, "turn": turn, "shape": shape, "origin": CropOrigin::Hand,
        });
        let crop: Crop = serde_json::from_value(crop).unwrap();
        maker
            .try_edit(Edit::Crop { symbol: maker.id("child"), face: 0, crop: Some(crop) })
            .unwrap();
        assert_only_the_originals_have_the_secret(&mut maker);
    }
}

#[test]
fn what_a_back_hides_is_in_no_file() {
    for (width, height) in [(1500, 600), (900, 900)] {
        let mut maker = Maker::of("sun, moon, star");
        let back =
            maker.read("back.png", photo_with_secrets(width, height)).remove(0).looks.remove(0);
        maker.set(Setting::Back(Some(back)));
        assert_only_the_originals_have_the_secret(&mut maker);
    }
}

#[test]
fn the_pixels_under_an_erased_background_are_in_no_file() {
    let mut erased = DynamicImage::from(photo(400, 400)).into_rgba8();
    for (x, y, pixel) in erased.enumerate_pixels_mut() {
        if distance([x as f32, y as f32], [200.0; 2]) > 150.0 {
            *pixel = Rgba([SECRET[0], SECRET[1], SECRET[2], 0]);
        }
    }
    let mut maker = Maker::of("sun, moon");
    maker.add("erased.png", encoded(erased, ImageFormat::Png));
    assert!(!text_has_secret(&saved(&mut maker, Holds::Shown)));
    assert!(!maker.pictures().iter().any(|svg| text_has_secret(str::from_utf8(svg).unwrap())));
}

#[test]
fn what_lies_beside_a_drawings_page_or_its_clip_is_not_kept() {
    let drawing = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
        <clipPath id="c"><rect width="50" height="50"/></clipPath>
        <g id="Amelie" opacity="0.9"><path id="Bertram" fill="#111111" d="M10 10h80L50 90z"/>
        <text x="200" y="50" fill="#abcdef">a note</text></g>
        <path stroke="#222222" stroke-width="20" d="M105 0v100"/>
        <g clip-path="url(#c)" transform="translate(40 40)"><circle cx="20" cy="20" r="9" fill="#333333"/>
        <circle cx="-20" cy="-20" r="9" fill="#abcdef"/></g></svg>"##;
    let mut maker = Maker::default();
    let file = maker.read("own.svg", drawing)[0].looks[0].file().unwrap();
    let kept = maker.files.get(file).unwrap();
    let parts = ["#111111", "#222222", "#333333", "#abcdef", "Amelie", "Bertram"];
    assert_eq!(parts.map(|part| count_in(kept, part)), [1, 1, 1, 0, 0, 0]);
}

#[test]
fn names_and_photos_that_are_on_no_card_are_not_saved() {
    let mut maker = Maker::of("sun;Amelie\nmoon;Bertram\nstar;Cosima\nDorian;Emil");
    maker.add("Fiona.png", photo_with_secrets(300, 300));
    let (all, shown) = (saved(&mut maker, Holds::Originals), saved(&mut maker, Holds::Shown));
    assert!(all.contains("Dorian") && all.contains("Fiona") && text_has_secret(&all));
    for name in ["Amelie", "Dorian", "Emil", "Fiona"] {
        assert!(!shown.contains(name), "{name}");
    }
    assert!(!text_has_secret(&shown));
}

#[test]
fn a_trimmed_deck_has_the_same_cards_and_is_saved_again_unchanged() {
    let mut maker = deck_with_photo();
    let text = saved(&mut maker, Holds::Shown);
    let mut copy = maker.reopened(|_| {}).unwrap();
    assert_eq!(saved(&mut copy, Holds::Shown), text);
    let page = |maker: &Maker| raster::pages(&maker.pdf().unwrap(), 2.0).remove(0).into_raw();
    let worst = page(&maker).into_iter().zip(page(&copy)).map(|(a, b)| a.abs_diff(b)).max();
    assert!(worst < Some(64), "{worst:?}");
}

/// DejaVu Serif, with these bits for its `fsType`.
fn font_with_rights(rights: u16) -> Vec<u8> {
    let mut font = dejavu::serif::regular().to_vec();
    let record = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(*font[record + 8..].first_chunk().unwrap()) as usize;
    font[table + 8..table + 10].copy_from_slice(&rights.to_be_bytes());
    font
}

#[test]
fn a_font_that_forbids_it_is_neither_embedded_nor_saved() {
    for (rights, is_allowed) in [(0, true), (2, false)] {
        let mut maker = Maker::of("sun, moon, star");
        let source = Source::bytes("own.ttf", font_with_rights(rights));
        let font = FontFile::read(&source, &mut maker.files).unwrap();
        maker.edit(Edit::AddFont { font });
        assert_eq!(count_in(&maker.pdf().unwrap(), "DejaVuSerif") > 0, is_allowed, "{rights}");
        let text = saved(&mut maker, Holds::Originals);
        assert_eq!(text.len() > 100_000, is_allowed, "{rights}");
        assert!(Saved::read(text.as_bytes()).is_ok());
    }
}
