use std::io::Write;

use parlour_press::document::Look;
use parlour_press::{Imported, Reading};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::maker::Maker;
use super::*;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn import(files: Vec<(&str, Vec<u8>)>, reading: Reading) -> Result<Imported, parlour_press::Error> {
    let Maker { workshop, document, files: none } = Maker::default();
    let sources = files.into_iter().map(|(name, bytes)| Source::bytes(name, bytes)).collect();
    workshop.import(&document, &none, sources, reading, UNWATCHED)
}

fn names(read: &Imported) -> Vec<&str> {
    read.symbols.iter().map(|symbol| &*symbol.name).collect()
}

fn refusal(name: &str, bytes: impl Into<Vec<u8>>) -> String {
    import(vec![(name, bytes.into())], Reading::default()).unwrap_err().to_string()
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
    let read =
        import(vec![("pictures.dat", zip), ("list", b"sun\nmoon".into())], Reading::default())
            .unwrap();
    assert_eq!(names(&read), ["Zoë", "Pic 2", "pic 10", "sun", "moon"]);
    let skipped: Vec<&str> = read.skipped.iter().map(|skipped| &*skipped.file).collect();
    assert_eq!(skipped, ["pictures.dat/set/more.zip", "pictures.dat/set/readme.txt"]);
}

#[test]
fn a_zip_that_misstates_a_size_is_not_unpacked_past_it() {
    let mut zip = zipped(&[("a.png", &vec![0; 1 << 20])]);
    let size = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap() + 24;
    let mut reason = |stated: u32| {
        zip[size..size + 4].copy_from_slice(&stated.to_le_bytes());
        import(vec![("a.zip", zip.clone())], Reading::default()).unwrap().skipped[0]
            .message
            .to_string()
    };
    assert!(reason(1000).contains("cannot be read"));
    assert!(reason(1 << 30).contains("limit of 256 MiB"));
    assert!(refusal("a.zip", &zip[..100]).contains("a.zip: The zip is damaged"));
}

#[test]
fn the_names_in_a_zip_from_windows_are_read_in_its_code_page() {
    let name_in = |raw: &[u8], reading: Reading| {
        let stand_in = "q".repeat(raw.len());
        let mut zip =
            zipped(&[(&format!("{stand_in}.png"), &encoded(awkward_picture(0), ImageFormat::Png))]);
        while let Some(at) = zip.windows(raw.len()).position(|bytes| bytes == stand_in.as_bytes()) {
            zip[at..][..raw.len()].copy_from_slice(raw);
        }
        let read = import(vec![("a.zip", zip)], reading).unwrap();
        (
            names(&read).concat(),
            read.notes.iter().any(|note| note.to_string().contains("--encoding")),
        )
    };
    let mut reading = Reading::default();
    assert_eq!(name_in("Schlüssel".as_bytes(), reading), ("Schlüssel".into(), false));
    assert_eq!(name_in(b"Gr\x81\xe1e", reading), ("Grüße".into(), true));
    assert_eq!(
        name_in(b"\xe1\xae\xa1\xa0\xaa\xa0 \xa8 \xaa\xae\xe8\xaa\xa0", reading),
        ("собака и кошка".into(), true)
    );
    reading.encoding = "shift_jis".parse().ok();
    assert_eq!(name_in(b"\x94\x4c cat", reading), ("猫 cat".into(), false));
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
    let drawing = Maker::default().svg_of(Look::of_text(firsts[0].emoji, 0));
    let tree = resvg::usvg::Tree::from_str(&drawing, &Default::default()).unwrap();
    let mut pixels = resvg::tiny_skia::Pixmap::new(400, 400).unwrap();
    let scale = 380.0 / tree.size().width();
    resvg::render(
        &tree,
        resvg::tiny_skia::Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    let words = format!("a big {}", firsts[1].name);
    let files = vec![("Bild.png", pixels.encode_png().unwrap()), ("list", words.into())];
    let maker = Maker::with([Setting::Fill(true)], files);
    assert_eq!(maker.labels()[2], firsts[2].name);
    assert!(
        maker.overview().notes[0]
            .to_string()
            .starts_with(&format!("Added 5 built-in symbols to your 2: {}, ", firsts[2].name))
    );
}

#[test]
fn a_short_set_is_not_filled_with_the_emoji_that_names_a_picture() {
    let firsts: Vec<_> = parlour_press::builtin::all().take(2).collect();
    let name = format!("{}.png", firsts[0].emoji);
    let files = vec![(&*name, encoded(awkward_picture(0), ImageFormat::Png))];
    let maker = Maker::with([Setting::Fill(true)], files);
    assert_eq!(maker.labels()[1], firsts[1].name);
}

#[test]
fn a_word_twice_is_used_once() {
    let (maker, read) =
        Maker::try_with([], vec![("a.txt", "apple\ncat\nApple \ndog".into())]).unwrap();
    assert_eq!(maker.labels(), ["apple", "cat", "dog"]);
    assert!(read.notes[0].to_string().starts_with("a.txt, line 3: \"apple\" is there twice"));

    let files = vec![
        ("big_ring.png", encoded(awkward_picture(0), ImageFormat::Png)),
        ("a.txt", "hand;Hand\nlock;Schloss\ncastle;Schloss\nbig ring;Ring".into()),
    ];
    let (maker, read) = Maker::try_with([Setting::Pairs(true)], files).unwrap();
    assert_eq!(maker.labels(), ["big_ring", "hand / Hand", "lock / Schloss"]);
    assert!(maker.document.printed().iter().all(|entry| entry.faces.len() == 2));
    assert_eq!(read.notes.len(), 2);
}

#[test]
fn a_word_that_cannot_be_printed_says_why() {
    let problem = |word: &str| {
        let maker = Maker::with([], vec![("a.txt", format!("cat\n{word}\ndog").into())]);
        maker.overview().symbols.remove(1).problem.unwrap().to_string()
    };
    assert!(
        problem("猫").starts_with("No font has the letter \"猫\"")
            && problem("猫").contains("--font")
    );
    assert!(refusal("a.txt", "x".repeat(121)).contains("limit of 120 letters"));
    assert!(problem("\u{200d}").contains("nothing in it that would print"));
}

#[test]
fn the_deck_suits_the_number_of_symbols() {
    let chosen = |count: usize, per_card, cards, fill| {
        let words: String = (1..count).map(|number| format!("\nword{number}x")).collect();
        let files = Vec::from_iter((count > 0).then(|| ("a.txt", format!("Apple{words}").into())));
        let settings = [Setting::PerCard(per_card), Setting::Cards(cards), Setting::Fill(fill)];
        let maker = Maker::with(settings, files);
        let overview = maker.overview();
        if let Some(problem) = overview.problem {
            return Err(problem.to_string());
        }
        assert!(count == 0 || !maker.labels().contains(&"apple".into()));
        let cards = maker.document.cards();
        Ok([cards.len(), cards[0].symbols.len(), overview.unused.len()])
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

#[test]
fn a_short_set_of_pairs_is_not_filled_with_one_of_its_own_second_words() {
    let settings = [Setting::Pairs(true), Setting::Fill(true), Setting::PerCard(Some(8))];
    let labels = Maker::with(settings, vec![("a.csv", "Apfel;apple".into())]).labels();
    assert_eq!((labels.len(), &*labels[0]), (57, "Apfel / apple"));
    assert!(!labels.contains(&"apple".into()));
}
