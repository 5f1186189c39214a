use std::io::Write;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn names(haul: &Haul) -> Vec<&str> {
    haul.items.iter().map(|item| item.symbol.name()).collect()
}

fn filled(files: Vec<(&str, Vec<u8>)>) -> parlour_press::Choice {
    let mut wish = Wish::default();
    wish.fill = true;
    let symbols = symbols_of(gather(&Intake::default(), files));
    wish.choose(symbols, &Style::default(), UNWATCHED).unwrap()
}

fn refusal(name: &str, bytes: impl Into<Vec<u8>>) -> String {
    Intake::default()
        .gather(vec![Source::bytes(name, bytes.into())], UNWATCHED)
        .unwrap_err()
        .to_string()
}

#[test]
fn a_zip_gives_its_pictures_in_order_and_names_the_rest() {
    let [a, b, c] = [0, 1, 2].map(|symbol| encoded(awkward_picture(symbol), ImageFormat::Png));
    let zip = zipped(&[
        ("set/pic 10.png", &a),
        ("set/Pic 2.jpeg", &b),
        ("../Zoë", &c),
        ("set/.DS_Store", b"x"),
        ("__MACOSX/set/._pic 10.png", b"x"),
        ("set/Thumbs.db", b"x"),
        ("set/readme.txt", b"cat\ndog"),
        ("set/more.zip", &zipped(&[("a.png", &a)])),
    ]);
    let haul =
        gather(&Intake::default(), vec![("pictures.dat", zip), ("list", b"sun\nmoon".into())]);
    assert_eq!(names(&haul), ["Zoë", "Pic 2", "pic 10", "sun", "moon"]);
    let skipped: Vec<&str> = haul.skipped.iter().map(|skipped| &*skipped.file).collect();
    assert_eq!(skipped, ["pictures.dat/set/more.zip", "pictures.dat/set/readme.txt"]);
}

#[test]
fn a_zip_that_misstates_a_size_is_not_unpacked_past_it() {
    let mut zip = zipped(&[("a.png", &vec![0; 1 << 20])]);
    let size = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap() + 24;
    let mut reason = |stated: u32| {
        zip[size..size + 4].copy_from_slice(&stated.to_le_bytes());
        gather(&Intake::default(), vec![("a.zip", zip.clone())]).skipped.remove(0).reason
    };
    assert!(reason(1000).contains("cannot be read"));
    assert!(reason(1 << 30).contains("limit of 256 MiB"));
    assert!(refusal("a.zip", &zip[..100]).contains("a.zip: The zip is damaged"));
}

#[test]
fn the_names_in_a_zip_from_windows_are_read_in_its_code_page() {
    let name_in = |raw: &[u8], intake: &Intake| {
        let stand_in = "q".repeat(raw.len());
        let mut zip =
            zipped(&[(&format!("{stand_in}.png"), &encoded(awkward_picture(0), ImageFormat::Png))]);
        while let Some(at) = zip.windows(raw.len()).position(|bytes| bytes == stand_in.as_bytes()) {
            zip[at..][..raw.len()].copy_from_slice(raw);
        }
        let haul = gather(intake, vec![("a.zip", zip)]);
        (names(&haul).concat(), haul.notes.concat().contains("--encoding"))
    };
    let mut intake = Intake::default();
    assert_eq!(name_in("Schlüssel".as_bytes(), &intake), ("Schlüssel".into(), false));
    assert_eq!(name_in(b"Gr\x81\xe1e", &intake), ("Grüße".into(), true));
    assert_eq!(
        name_in(b"\xe1\xae\xa1\xa0\xaa\xa0 \xa8 \xaa\xae\xe8\xaa\xa0", &intake),
        ("собака и кошка".into(), true)
    );
    intake.reading.encoding = "shift_jis".parse().ok();
    assert_eq!(name_in(b"\x94\x4c cat", &intake), ("猫 cat".into(), false));
}

#[test]
fn files_are_in_one_order_however_their_names_are_spelled() {
    let mut names = ["b 10", "a b/z", "e\u{301}a", "B 2", "a\\z", "f", "éb"];
    names.sort_by(|a, b| parlour_press::natural_order(a, b));
    assert_eq!(names, ["a\\z", "a b/z", "B 2", "b 10", "f", "e\u{301}a", "éb"]);
}

#[test]
fn a_short_set_is_not_filled_with_a_picture_or_a_word_that_it_has() {
    let firsts: Vec<_> = parlour_press::builtin::all().take(3).collect();
    let drawing = firsts[0].symbol().faces()[0].to_svg(parlour_press::Millimetres(100.0)).unwrap();
    let tree = resvg::usvg::Tree::from_str(&drawing, &Default::default()).unwrap();
    let mut pixels = resvg::tiny_skia::Pixmap::new(400, 400).unwrap();
    resvg::render(&tree, Default::default(), &mut pixels.as_mut());
    let words = format!("a big {}", firsts[1].name);
    let files = vec![("Bild.png", pixels.encode_png().unwrap()), ("list", words.into())];
    let choice = filled(files);
    assert_eq!(choice.symbols[2].name(), firsts[2].name);
    assert!(
        choice.notes[0]
            .starts_with(&format!("Added 5 built-in symbols to your 2: {}, ", firsts[2].name))
    );
}

#[test]
fn a_short_set_is_not_filled_with_the_emoji_that_names_a_picture() {
    let firsts: Vec<_> = parlour_press::builtin::all().take(2).collect();
    let name = format!("{}.png", firsts[0].emoji);
    let files = vec![(&*name, encoded(awkward_picture(0), ImageFormat::Png))];
    let choice = filled(files);
    assert_eq!(choice.symbols[1].name(), firsts[1].name);
}

#[test]
fn a_word_twice_is_used_once() {
    let haul = gather(&Intake::default(), vec![("a.txt", "apple\ncat\nApple ".into())]);
    assert_eq!(names(&haul), ["apple", "cat"]);
    assert!(haul.notes[0].starts_with("a.txt, line 3: \"apple\" is there twice"));

    let mut intake = Intake::default();
    intake.pairs = true;
    let picture = encoded(awkward_picture(0), ImageFormat::Png);
    let haul = gather(
        &intake,
        vec![
            ("big_ring.png", picture),
            ("a.txt", "hand;Hand\nlock;Schloss\ncastle;Schloss\nbig ring;Ring".into()),
        ],
    );
    assert_eq!(names(&haul), ["big_ring", "hand / Hand", "lock / Schloss"]);
    assert!(haul.items.iter().all(|item| item.symbol.faces().len() == 2) && haul.notes.len() == 2);
}

#[test]
fn a_word_that_cannot_be_printed_is_refused_with_its_line() {
    let error = refusal("a.txt", "cat\n猫");
    assert!(
        error.starts_with("a.txt, line 2: No font has the letter \"猫\"")
            && error.contains("--font")
    );
    assert!(refusal("a.txt", "x".repeat(121)).contains("limit of 120 letters"));
    assert!(refusal("a.txt", "cat\n\u{200d}").contains("nothing in it that would print"));
}

#[test]
fn the_deck_suits_the_number_of_symbols() {
    let word = gather(&Intake::default(), vec![("a.txt", "Apple".into())]).items.remove(0).symbol;
    let chosen = |count: usize, per_card, cards, fill| {
        let mut wish = Wish::default();
        (wish.per_card, wish.cards, wish.fill) = (per_card, cards, fill);
        let choice = wish
            .choose(vec![word.clone(); count], &Style::default(), UNWATCHED)
            .map_err(|error| error.to_string())?;
        assert!(count == 0 || choice.symbols.iter().all(|symbol| symbol.name() != "apple"));
        Ok::<_, String>([choice.deck.cards().len(), choice.deck.per_card(), choice.unused.len()])
    };
    assert_eq!(chosen(8, None, None, false), Ok([7, 3, 1]));
    assert_eq!(chosen(56, None, None, false), Ok([49, 8, 0]));
    assert_eq!(chosen(57, Some(4), None, false), Ok([13, 4, 44]));
    assert_eq!(chosen(8, None, None, true), Ok([13, 4, 0]));
    assert_eq!(chosen(13, None, None, true), Ok([13, 4, 0]));
    assert_eq!(chosen(8, Some(8), None, true), Ok([57, 8, 0]));
    assert_eq!(chosen(0, None, Some(55), false), Ok([55, 8, 0]));
    assert_eq!(chosen(0, Some(7), None, false), Ok([31, 7, 0]));
    assert!(chosen(2, None, None, false).unwrap_err().contains("Add 1 more, or turn on --fill"));
    assert!(chosen(0, Some(17), None, false).unwrap_err().contains("needs 273 symbols"));
    assert!(chosen(0, Some(40), None, false).unwrap_err().contains("Make --size larger"));
}
