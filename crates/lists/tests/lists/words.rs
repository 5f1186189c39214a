//! Lists as people save them give the same words as a clean one.

use parlour_lists::{Reading, Separator, WordList};
use proptest::prelude::*;
use rust_xlsxwriter::Workbook;

const WORDS: [&str; 4] = ["apple", "ice cream", "Schlüssel", "café"];

fn flat(list: WordList) -> Vec<String> {
    list.entries.into_iter().flat_map(|entry| entry.words).collect()
}

fn words(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    flat(WordList::words(name, bytes.as_ref(), &Reading::default()).unwrap())
}

fn pairs(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    flat(WordList::pairs(name, bytes.as_ref(), &Reading::default()).unwrap())
}

#[test]
fn one_list_typed_many_ways() {
    for text in [
        "apple\nice cream\nSchlüssel\ncafé",
        "\u{feff} apple \r\n\r\nice\u{a0}cream\r\nSchlu\u{308}ssel\r\ncafé\r\n\u{1a}",
        "apple, ice cream, Schlüssel, café\n",
        "apple;ice cream;Schlüssel;café;",
        "1. apple\n2. ice cream\n3) Schlüssel\n4.café\n5.",
        "• apple\n• ice cream\n• Schlüssel\n• café",
        "Words for week 3\n\napple\nice cream\nSchlüssel\ncafé",
        "Word\napple\nice cream\nSchlüssel\ncafé",
        "\"apple\"\n\"ice cream\"\n\"Schlüssel\"\n\"café\"",
        "No.,Word\n1,apple\n2,ice cream\n3,Schlüssel\n4,café",
        "apple,,\nice cream,,\n,,\nSchlüssel,,\ncafé,,",
    ] {
        assert_eq!(words("list.txt", text), WORDS, "{text:?}");
    }
}

#[test]
fn a_run_of_words_among_single_ones_is_split_and_a_phrase_is_not() {
    let mixed =
        words("list.txt", "cat, dog, ice cream\nsun\nmoon\nyes, please\nReady, steady, go!\ntree");
    assert_eq!(
        mixed,
        ["cat", "dog", "ice cream", "sun", "moon", "yes, please", "Ready, steady, go!", "tree"]
    );
}

#[test]
fn two_words_that_are_kept_on_one_line_are_named() {
    let notes = |line: &str| {
        let text = format!("sun\nmoon\n{line}\ntree\nfish\nboat");
        parlour_words::joined(
            &WordList::words("list.txt", text.as_bytes(), &Reading::default()).unwrap().notes,
            "\n",
        )
    };
    assert!(notes("cat, dog").contains("Line 3") && notes("cat,dog").contains("cat,dog"));
    assert_eq!(["0,5 l", "Hello, world!", "no, thank you"].map(notes), ["", "", ""]);
}

#[test]
fn the_word_null_is_kept_and_the_value_null_is_not() {
    assert_eq!(words("list.json", r#"["null", null, "eins", "zwei"]"#), ["null", "eins", "zwei"]);
    let objects = r#"[{"word": "null"}, {"word": null}, {"word": "eins"}, {"word": "zwei"}]"#;
    assert_eq!(words("list.json", objects), ["null", "eins", "zwei"]);
}

#[test]
fn the_encodings_of_notepad_and_excel() {
    let text = WORDS.join("\r\n");
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    let ansi = b"apple\r\nice cream\r\nSchl\xfcssel\r\ncaf\xe9";
    let with_returns = b"apple\rice cream\rSchl\xfcssel\rcaf\xe9";
    for bytes in [&little, &with_returns[..], &big, ansi] {
        assert_eq!(words("list.txt", bytes), WORDS);
    }
}

#[test]
fn signs_in_a_plain_list_stay_as_typed() {
    let typed = ["<b>bold</b>", "\"quoted\"", "=1+1", "3,5", "1/2", "6", "-3", "1.5", "it's"];
    assert_eq!(words("list.txt", typed.join("\n")), typed);
    assert_eq!(words("list.txt", "1,5\n2,5\n3,5"), ["1,5", "2,5", "3,5"]);
    let mut reading = Reading::default();
    reading.separator = Some(Separator::None);
    assert_eq!(
        flat(WordList::words("a", b"Doe, Jo\nRoe, Al", &reading).unwrap()),
        ["Doe, Jo", "Roe, Al"]
    );
}

#[test]
fn pairs_typed_many_ways() {
    let expected = ["key", "Schlüssel", "ice cream", "Eis", "cat", "Katze"];
    for text in [
        "key,Schlüssel\nice cream,Eis\ncat,Katze",
        "Vokabeln Woche 3;\n;\nEnglish;Deutsch\nkey;Schlüssel\nice cream;Eis\ncat;Katze",
        "sep=|\nkey|Schlüssel\nice cream|Eis\ncat|Katze",
        "\tkey\tSchlüssel\n\tice cream\tEis\n\tcat\tKatze",
        "1. key - Schlüssel\n2. ice cream - Eis\n3. cat - Katze",
        "```csv\nkey;Schlüssel;ok\nice cream;Eis;ok\ncat;Katze;\n;;ok\n```",
        "key = Schlüssel\nice cream = Eis\ncat = Katze",
        "1,key, \"Schlüssel\"\n2,ice cream, \"Eis\"\n3,cat, \"Katze\"",
    ] {
        assert_eq!(pairs("list.txt", text), expected, "{text:?}");
    }

    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "A cover sheet").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write_row(2, 1, ["English", "Deutsch"]).unwrap();
    sheet.write_row_matrix(3, 1, expected.as_chunks::<2>().0.iter().copied()).unwrap();
    sheet.write(7, 1, "sum").unwrap().write(7, 2, 0.1 + 0.2).unwrap();
    assert_eq!(
        pairs("book", workbook.save_to_buffer().unwrap()),
        [&expected[..], &["sum", "0.3"]].concat()
    );
}

#[test]
fn a_bad_list_is_refused_with_its_line() {
    let cases: [(&[u8], &str); 11] = [
        (b"cat;Katze\ndog\nkey", "Line 2, \"dog\": A pair needs two words"),
        (b"\xef\xbb\xbfcat;Katze\nkey;Schl\xfcssel", "Line 2 is not valid UTF-8"),
        (b"{\\rtf1 cat}", "rich text"),
        (b" \n\n", "The file is empty"),
        (b"<!DOCTYPE html>\n<title>Words</title>\n<p>cat, dog", "saved web page"),
        (b"From: <Saved>\nMIME-Version: 1.0\nContent-Type: multipart/related;", "saved web page"),
        (b"[InternetShortcut]\r\nURL=https://example.org/words", "shortcut"),
        (b"<?xml version='1.0'?><plist><dict><key>URL</key></dict></plist>", "shortcut"),
        (br#"{"doc_id":"1a","email":"a@example.org"}"#, "shortcut"),
        (b"https://example.org/words\n", "shortcut"),
        (b"PK\x03\x04 cut short", "document is damaged"),
    ];
    for (bytes, expected) in cases {
        let error =
            WordList::pairs("list.txt", bytes, &Reading::default()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn an_amount_keeps_its_decimal_comma() {
    for text in
        ["0,5 l\n1,5 kg\n2,5 m\nmilk", "1,000\n2,500,000\n3,5 m long", "1,50 €\n2,99 €\n0,50€\n7"]
    {
        let list = WordList::words("typed", text.as_bytes(), &Reading::default()).unwrap();
        assert_eq!(flat(list), text.lines().collect::<Vec<_>>());
    }
    assert_eq!(words("typed", "0,5 l, 1,5 kg, 2 m"), ["0,5 l", "1,5 kg", "2 m"]);
    assert_eq!(pairs("typed", "2×3,6\n2×4,8"), ["2×3", "6", "2×4", "8"]);
    assert_eq!(pairs("typed", "0,5, half\n0,25, quarter"), ["0,5", "half", "0,25", "quarter"]);
}

const LIST_LIKE: &str = "(sep=|Word|English|#separator:|#html:true\n|\\|---\\|\n|\\*\\*|1\\. |\
    [a-cé1-3 ,;:|#<\\[\\]\t\"\r\n\n.=-]|\u{feff}){0,60}";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        failure_persistence: None,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn any_text_gives_tidy_words_or_a_refusal(text in LIST_LIKE, csv: bool) {
        let name = if csv { "a.csv" } else { "a.txt" };
        for read in [WordList::words, WordList::pairs] {
            for word in
                read(name, text.as_bytes(), &Reading::default()).map(flat).unwrap_or_default()
            {
                prop_assert!(!word.is_empty() && word == parlour_lists::tidy(&word));
            }
        }
    }
}

#[test]
fn text_that_cannot_be_read_is_refused_until_its_encoding_is_named() {
    let read = |bytes: &[u8], encoding: &str| {
        let mut reading = Reading::default();
        reading.encoding = encoding.parse().ok();
        WordList::words("list.txt", bytes, &reading).map_err(|error| error.to_string())
    };
    let unmarked: Vec<u8> = "Käse\nÖl".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(read(&unmarked, "").unwrap_err().contains("--encoding"));
    assert_eq!(read(&unmarked, "utf-16").unwrap().entries[1].words, ["Öl"]);
    assert_eq!(read(b"Schl\x9fssel\rcaf\x8e", "macintosh").unwrap().entries[1].words, ["café"]);

    let mixed = ["Käse\nÖl\n".as_bytes(), b"Schl\xfcssel"].concat();
    let refusal = read(&mixed, "utf-8").unwrap_err();
    assert!(refusal.starts_with("Line 3 is not valid UTF-8") && refusal.contains("--encoding"));
    assert_eq!(read(&mixed, "").unwrap().notes[0].code(), "list_encoding");
    assert_eq!(read("Käse\nÖl".as_bytes(), "").unwrap().notes, []);
}
