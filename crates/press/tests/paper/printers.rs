//! What photocopiers, cutting machines and printers that are out of register need.

use parlour_press::document::Look;
use parlour_press::{Edit, Flip, Ink, Marks, Setting};

use super::maker::Maker;
use super::*;

fn rendered(maker: &Maker) -> Vec<RgbImage> {
    maker.pages()
}

fn set(maker: &mut Maker, settings: impl IntoIterator<Item = Setting>) {
    for setting in settings {
        maker.try_edit(Edit::Set { setting }).unwrap();
    }
}

#[test]
fn in_black_ink_nothing_has_a_colour_and_a_banana_survives_a_photocopier() {
    let mut maker = Maker::of("🍌\n🍋\n☁️\nice cream 🍦\nsun\n🐘");
    maker.add("wedge.png", encoded(awkward_picture(4), ImageFormat::Png));
    set(
        &mut maker,
        [
            Setting::Legend(true),
            Setting::Back(Some(Look::of_text("🍌", 0))),
            Setting::Marks(Some(Marks::None)),
        ],
    );
    // A copier keeps only what is darker than a middle grey.
    let copied = |page: &RgbImage| page.pixels().filter(|pixel| pixel[1] < 128).count();
    assert!(copied(&rendered(&maker)[1]) < 10_000);
    set(&mut maker, [Setting::Ink(Ink::Black)]);
    let pages = rendered(&maker);
    assert!(
        pages
            .iter()
            .flat_map(RgbImage::pixels)
            .all(|Rgb([red, green, blue])| red == green && green == blue)
    );
    let (dark, inked) =
        (copied(&pages[1]), pages[1].pixels().filter(|pixel| raster::is_ink(pixel)).count());
    assert!(dark > 50_000 && dark > inked * 8 / 10, "{dark} of {inked}");
}

#[test]
fn a_dull_photo_gets_the_whole_range_of_greys() {
    let photo = RgbImage::from_fn(300, 300, |x, y| {
        let level = (100 + x / 4 + (x * 7 + y * 13) % 11) as u8;
        Rgb([level + 30, level, (y / 3 + 60) as u8])
    });
    let mut maker = Maker::of("sun, moon");
    let look = maker.read("photo.png", encoded(photo, ImageFormat::Png)).remove(0).looks.remove(0);
    maker.add("star.txt", "star");
    set(
        &mut maker,
        [Setting::Back(Some(look)), Setting::Paper(Paper::Card), Setting::Ink(Ink::Black)],
    );
    let back = rendered(&maker).remove(1);
    let [left, right] = [20, back.width() - 20].map(|x| back.get_pixel(x, back.height() / 2).0);
    assert!(left[0] < 70 && right[0] > 190 && left[0].abs_diff(left[2]) < 3, "{left:?} {right:?}");
}

#[test]
fn the_backs_move_by_the_offset_and_the_fronts_stay() {
    let mut maker = Maker::of("sun, moon, star");
    let look = maker
        .read("cross.png", encoded(awkward_picture(2), ImageFormat::Png))
        .remove(0)
        .looks
        .remove(0);
    set(&mut maker, [Setting::Back(Some(look))]);
    let before = rendered(&maker);
    set(&mut maker, [Setting::BackOffset("1,5mm,-0.2cm".parse().unwrap())]);
    let after = rendered(&maker);
    let [[x, y], moved] = [&before, &after].map(|pages| middle(&spots(&pages[1], colour(2))));
    assert!(before[0] == after[0] && distance([x + 1.5, y - 2.0], moved) < 0.1);
    assert!(
        maker
            .try_edit(Edit::Set { setting: Setting::BackOffset("0,16mm".parse().unwrap()) })
            .is_err()
    );
}

#[test]
fn the_cut_file_lies_on_the_sheet() {
    let mut maker = Maker::of("sun, moon, star, cloud, rain, snow, wind");
    assert!(maker.document.cut_file().is_err());
    set(&mut maker, [Setting::Registration(true), Setting::Marks(Some(Marks::Line))]);
    let (svg, page) = (maker.document.cut_file().unwrap(), rendered(&maker).remove(0));
    assert!(svg.contains("width=\"210mm\" height=\"297mm\""));
    let tree = resvg::usvg::Tree::from_str(
        &svg,
        &resvg::usvg::Options { dpi: 25.4, ..Default::default() },
    )
    .unwrap();
    let boxes = |id: &str| match tree.node_by_id(id).unwrap() {
        resvg::usvg::Node::Group(group) => {
            Vec::from_iter(group.children().iter().map(|node| node.abs_bounding_box()))
        }
        _ => Vec::new(),
    };
    let has_ink_near = |x: f32, y: f32| {
        let pixel =
            |step: i32| page.get_pixel(((x * PER_MM) as i32 + step) as u32, (y * PER_MM) as u32);
        (-4..=4).map(pixel).any(raster::is_ink)
    };
    let (marks, cuts) = (boxes("registration"), boxes("cuts"));
    assert_eq!((marks.len(), cuts.len()), (3, 6));
    for mark in marks {
        assert!(
            has_ink_near(mark.left(), mark.y() + 2.5) || has_ink_near(mark.right(), mark.y() + 2.5)
        );
        assert!(cuts.iter().all(|cut| cut.intersect(&mark).is_none()));
    }
    for cut in cuts {
        assert!((cut.width() - 85.0).abs() < 0.1);
        assert!(
            has_ink_near(cut.left(), cut.y() + 42.5) && has_ink_near(cut.right(), cut.y() + 42.5)
        );
    }
}

#[test]
fn the_pdf_asks_for_its_true_size_and_the_right_edge() {
    let mut maker = Maker::of("sun, moon, star");
    assert_eq!(count_in(&maker.pdf().unwrap(), "/PrintScaling/None/Duplex/Simplex"), 1);
    set(&mut maker, [Setting::Back(Some(Look::of_text("Hello", 0))), Setting::Flip(Flip::Short)]);
    let sheet = maker.workshop.test_sheet(&maker.document, UNWATCHED).unwrap();
    for pdf in [maker.pdf().unwrap(), sheet.bytes] {
        assert_eq!(count_in(&pdf, "/Duplex/DuplexFlipShortEdge"), 1);
        let table: usize =
            String::from_utf8_lossy(&pdf).lines().nth_back(1).unwrap().parse().unwrap();
        assert!(pdf[table..].starts_with(b"xref"));
    }
}
