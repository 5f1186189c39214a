//! Discs go around faces and subjects, and any picture can be framed by hand.

use std::path::Path;

use parlour_press::document::Look;
use parlour_press::{Crop, CropOrigin, CropShape, Edit, Photos, Reading, Setting};

use super::maker::Maker;
use super::pictures::{BLUE, GREEN, RED, flag, photo};
use super::*;

/// 29 physicists in three rows, which comes with the face detector.
fn group() -> RgbImage {
    let package = Path::new(parlour_art::FACE_MODEL_FILE).ancestors().nth(2).unwrap();
    image::open(package.join("test.png")).unwrap().into_rgb8()
}

fn look(maker: &Maker) -> &Look {
    &maker.document.symbols()[0].faces[0].look
}

fn crop(maker: &Maker) -> Option<Crop> {
    let Look::Picture { crop, .. } = look(maker) else { panic!("it is no picture") };
    *crop
}

/// The middle and the diameter, in pixels, of the disc that a photo gets when discs are chosen later.
fn disc_of(photo: RgbImage) -> ([f32; 2], f32) {
    let (width, height) = (photo.width() as f32, photo.height() as f32);
    let mut maker = Maker::default();
    maker.add("a.png", encoded(photo, ImageFormat::Png));
    assert_eq!(crop(&maker), None);
    maker.set(Setting::Photos(Photos::Round));
    let (crop, unit) = (crop(&maker).unwrap(), width.max(height) / f32::from(Crop::WHOLE));
    (
        [width / 2.0 + f32::from(crop.x) * unit, height / 2.0 + f32::from(crop.y) * unit],
        f32::from(crop.width) * unit,
    )
}

/// The first face that is drawn, on white.
fn drawn(maker: &Maker) -> RgbImage {
    let svg = maker
        .workshop
        .drawings(&[look(maker).clone()], &[], &maker.files, UNWATCHED)
        .unwrap()
        .remove(0)
        .unwrap();
    let tree = resvg::usvg::Tree::from_str(&svg, &resvg::usvg::Options::default()).unwrap();
    let mut pixmap = resvg::tiny_skia::Pixmap::new(136, 136).unwrap();
    pixmap.fill(resvg::tiny_skia::Color::WHITE);
    resvg::render(&tree, resvg::tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    DynamicImage::from(RgbaImage::from_raw(136, 136, pixmap.take()).unwrap()).into_rgb8()
}

fn each_face(photo: RgbImage) -> (Maker, String) {
    let mut maker = Maker::default();
    let source = Source::bytes("class.png", encoded(photo, ImageFormat::Png)).each_face();
    let read = maker
        .workshop
        .import(&maker.document, &maker.files, vec![source], Reading::default(), UNWATCHED)
        .unwrap();
    maker.files = read.files;
    maker.try_edit(Edit::Add { symbols: read.symbols }).unwrap();
    (maker, read.notes[0].to_string())
}

#[test]
fn a_disc_goes_round_a_face_wherever_it_is() {
    let (maker, _) = each_face(group());
    let Look::Picture { file, .. } = &maker.document.symbols()[19].faces[0].look else {
        unreachable!()
    };
    let surroundings = image::load_from_memory(maker.files.get(*file).unwrap()).unwrap();
    let third = surroundings.width() / 3;
    let head = surroundings.crop_imm(third, third, third, third).resize_exact(
        160,
        160,
        image::imageops::FilterType::Triangle,
    );
    for (width, height, x, y) in [(400, 900, 120, 20), (900, 400, 700, 100)] {
        let mut picture = photo(width, height);
        image::imageops::overlay(&mut picture, &head.to_rgb8(), x, y);
        let (middle, diameter) = disc_of(picture);
        let off = distance(middle, [x as f32 + 80.0, y as f32 + 80.0]);
        assert!(off + 70.0 < diameter / 2.0 && diameter < 260.0, "{middle:?} {diameter}");
    }
}

#[test]
fn with_no_face_a_disc_goes_round_what_stands_out_and_keeps_its_top() {
    let lawn = |width: u32, height: u32, is_subject: fn(u32, u32) -> bool| {
        RgbImage::from_fn(width, height, |x, y| {
            let noise = ((x * 7 + y * y) % 23) as u8;
            Rgb(if is_subject(x, y) {
                [170 + noise, 90 + 3 * noise, 40]
            } else {
                [40 + noise, 120, 50]
            })
        })
    };
    let (middle, diameter) =
        disc_of(lawn(900, 400, |x, y| x.abs_diff(740).pow(2) + y.abs_diff(180).pow(2) < 6400));
    assert!(
        distance(middle, [740.0, 180.0]) + 80.0 < diameter / 2.0 && diameter < 330.0,
        "{middle:?} {diameter}"
    );
    let (middle, diameter) =
        disc_of(lawn(400, 900, |x, y| (150..250).contains(&x) && (80..860).contains(&y)));
    assert!(distance(middle, [200.0, 85.0]) < diameter / 2.0, "{middle:?} {diameter}");
    assert!(disc_of(photo(9, 700)).1 < 10.0);
}

#[test]
fn each_face_of_a_group_is_a_symbol_of_its_own() {
    let (maker, note) = each_face(group());
    let names: Vec<&str> =
        maker.document.symbols().iter().map(|entry| entry.name.as_str()).collect();
    assert!(
        (27..=29).contains(&names.len())
            && names[1] == "class 2"
            && note.contains("faces were found"),
        "{names:?}"
    );
    assert_eq!(
        maker.workshop.overview(&maker.document, &maker.files, UNWATCHED).unwrap().alike,
        []
    );

    let (maker, note) = each_face(photo(500, 400));
    assert!(maker.document.symbols()[0].name == "class" && note.contains("No face"), "{note}");
}

#[test]
fn a_frame_that_is_set_by_hand_shows_its_part_and_can_be_changed() {
    let mut maker = Maker::default();
    maker.add("flag.png", encoded(flag([250, 200, 60, 255]), ImageFormat::Png));
    let symbol = maker.document.symbols()[0].id.clone();
    let whole = maker.workshop.framing(look(&maker), &maker.files).unwrap().crop;
    assert_eq!((whole.shape, whole.width, whole.height), (CropShape::Rectangle, 7500, 10_000));
    let frame = |maker: &mut Maker, change: fn(&mut Crop)| {
        let mut crop = whole;
        change(&mut crop);
        maker
            .try_edit(Edit::Crop { symbol: symbol.clone(), face: 0, crop: Some(crop) })
            .map(|_| drawn(maker))
    };
    let has = |picture: &RgbImage, colour: [u8; 3]| spots(picture, colour).len() > 20;

    let cloth = frame(&mut maker, |crop| {
        (crop.shape, crop.x, crop.y, crop.width) = (CropShape::Disc, 500, -2800, 2000)
    })
    .unwrap();
    assert!(has(&cloth, RED) && !has(&cloth, GREEN) && !has(&cloth, [250, 200, 60]));
    maker.set(Setting::Photos(Photos::Rounded));
    assert_eq!(
        crop(&maker).map(|crop| (crop.origin, crop.shape)),
        Some((CropOrigin::Hand, CropShape::Disc))
    );

    let turned = frame(&mut maker, |crop| (crop.turn, crop.width) = (90, 10_000)).unwrap();
    assert!(middle(&spots(&turned, RED))[0] > middle(&spots(&turned, BLUE))[0] + 3.0);

    let cut_out = frame(&mut maker, |crop| crop.shape = CropShape::Cutout).unwrap();
    assert!(
        [RED, GREEN, BLUE].iter().all(|&colour| has(&cut_out, colour))
            && !has(&cut_out, [250, 200, 60])
    );
    let refusal = frame(&mut maker, |crop| {
        (crop.shape, crop.x, crop.y, crop.width, crop.height) =
            (CropShape::Cutout, 500, -2800, 900, 900)
    });
    assert!(refusal.unwrap_err().to_string().contains("cannot be cut out"));
}
