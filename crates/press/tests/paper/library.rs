//! Themes, pictures for words, and a deck's link.

use parlour_press::document::Document;
use parlour_press::{DeckLink, Edit, Face, Fonts, Language, Setting, builtin, names_in};

use super::maker::Maker;
use super::*;

fn with(settings: impl IntoIterator<Item = Setting>) -> Maker {
    let mut maker = Maker::default();
    for setting in settings {
        maker.try_edit(Edit::Set { setting }).unwrap();
    }
    maker
}

fn words_in(codes: &str) -> Setting {
    Setting::WordsIn(codes.split(',').map(String::from).collect())
}

fn faces(maker: &Maker) -> Vec<String> {
    maker.document.printed().iter().map(|entry| entry.face_texts().join(" ")).collect()
}

#[test]
fn no_two_pictures_that_fill_a_deck_up_are_alike() {
    let mut emoji: Vec<&str> = builtin::for_filling().collect();
    emoji.sort_unstable();
    emoji.dedup();
    assert!(emoji.len() > 1);
    let faces: Vec<Face> =
        emoji.iter().map(|emoji| Face::words(emoji, 0, &Fonts::default()).unwrap()).collect();
    for (index, face) in faces.iter().enumerate() {
        let twin = faces[..index].iter().position(|other| other.looks_like(face));
        assert_eq!(twin.map(|twin| emoji[twin]), None, "{}", emoji[index]);
        assert!(names_in("uk").unwrap().name_of(emoji[index]).is_some(), "{}", emoji[index]);
    }
}

#[test]
fn a_theme_follows_its_languages_and_the_players_age() {
    let mut maker =
        with([words_in("de,fr"), Setting::Theme(Some("Farm".into())), Setting::Pairs(true)]);
    assert_eq!((maker.document.cards().len(), faces(&maker)[0].as_str()), (21, "🐄 Kuh vache"));
    maker.try_edit(Edit::Set { setting: Setting::Age(Some(4)) }).unwrap();
    maker.try_edit(Edit::Set { setting: words_in("uk") }).unwrap();
    assert_eq!((maker.document.cards().len(), faces(&maker)[0].as_str()), (13, "🐄 корова"));
    assert!(maker.document.options().style.upright);
}

#[test]
fn a_themes_symbol_can_be_renamed_or_swapped_and_the_others_stay() {
    let mut maker =
        with([Setting::Theme(Some("farm".into())), Setting::Pairs(true), Setting::Age(Some(4))]);
    let mut wanted = faces(&maker);
    let [cow, pig] = [0, 2].map(|place| maker.document.printed()[place].id.clone());
    maker.try_edit(Edit::Remove { symbol: pig }).unwrap();
    maker.try_edit(Edit::Rename { symbol: cow, name: "horse food".into() }).unwrap();
    (wanted[0], wanted[2]) = ("🐄 horse food".into(), "🐤 chick".into());
    assert_eq!(faces(&maker), wanted);
}

#[test]
fn words_keep_their_spelling_and_those_without_a_picture_are_named() {
    let mut maker = with([words_in("de"), Setting::Pictures(true)]);
    maker.add("list.txt", "der Hund\ndie Äpfel\nder Tisch\nWelpe\nKATZE\nSonne\nAuto");
    assert_eq!(
        faces(&maker)[..5],
        ["der Hund 🐕", "die Äpfel 🍎", "der Tisch", "Welpe", "KATZE 🐈"]
    );
    assert_eq!(maker.labels()[0], "der Hund");
    assert_eq!(maker.overview().without_picture, ["der Tisch", "Welpe"]);

    maker.edit(Edit::Illustrate { symbol: maker.id("der Hund"), emoji: Some("🐩".into()) });
    maker.edit(maker.rename("der Hund", "Hund"));
    maker.edit(maker.rename("KATZE", "Kuh"));
    assert_eq!([&faces(&maker)[0], &faces(&maker)[4]], ["Hund 🐩", "Kuh 🐄"]);
    let taken = Edit::Illustrate { symbol: maker.id("Welpe"), emoji: Some("🐩".into()) };
    assert!(maker.try_edit(taken).is_err());
    maker.set(Setting::Pictures(false));
    assert_eq!(faces(&maker), maker.labels());
}

#[test]
fn filling_up_never_adds_what_a_word_names_in_another_language() {
    for settings in [vec![], vec![words_in("de")], vec![Setting::Theme(Some("food".into()))]] {
        let mut maker =
            with(settings.into_iter().chain([Setting::Fill(true), Setting::PerCard(Some(4))]));
        let symbols = maker.read("list.txt", "der Apfel\nles bananes");
        maker.try_edit(Edit::Add { symbols }).unwrap();
        let all = faces(&maker).concat();
        assert!(all.contains('🥕') && !all.contains(['🍎', '🍌']), "{all}");
    }
}

#[test]
fn a_translation_says_which_meaning_a_word_has() {
    let mut maker = with([words_in("fr,en"), Setting::Pairs(true), Setting::Pictures(true)]);
    maker.add("list.csv", "la pêche;fishing\nle chien;dog\nla pomme;qqq");
    let faces = faces(&maker);
    assert!(!faces[0].contains('🍑'));
    assert_eq!(faces[1..], ["le chien dog 🐕", "la pomme qqq 🍎"]);
}

fn opened(link: &str) -> Result<Maker, parlour_press::Error> {
    let mut maker = Maker::default();
    maker.workshop.edit(&mut maker.document, &maker.files, DeckLink::edits(link)?, UNWATCHED)?;
    Ok(maker)
}

fn link_of(document: &Document, site: Option<&str>) -> DeckLink {
    DeckLink::of(document, site, &Language::default()).unwrap()
}

#[test]
fn a_link_opens_to_the_same_cards() {
    let mut words = with([words_in("fr"), Setting::Pictures(true), Setting::Fill(true)]);
    words.add("list.txt", "les fraises\nla table\n<b>&\"");
    let theme =
        with([Setting::Theme(Some("fruit".into())), Setting::Pairs(true), Setting::Cards(Some(9))]);
    let school = with([
        Setting::School(Some("clock".into())),
        Setting::Seed(parlour_press::document::Seed(7)),
    ]);
    for mut maker in [words, theme, school] {
        let link = link_of(&maker.document, Some("https://example.org/parlour/#/make"));
        assert!(
            link.text.starts_with("https://example.org/parlour/#/deck?d=1.")
                && link.qr_code.is_some()
        );
        let mut copy = opened(&link.text).unwrap();
        assert_eq!((copy.labels(), faces(&copy)), (maker.labels(), faces(&maker)));
        let places = |maker: &mut Maker| {
            maker.workshop.save(&mut maker.document, &maker.files, UNWATCHED).unwrap();
            Vec::from_iter(maker.document.cards().iter().map(|card| card.places.clone()))
        };
        assert_eq!(places(&mut copy), places(&mut maker));
    }
}

#[test]
fn a_link_of_format_1_opens_and_any_cut_or_slip_in_it_is_refused() {
    let link = "parlour#/deck?d=1.eNpNzU0KwjAUBOC7zLobXfYq4VGieUigSSRpFSkBDyC41ZXX8DxeQI_g0_6uB\
        uYbmA5eO0YJFEjcNNbvEkrVjfWeY7XV0QgfdN1Ktc7FpIl5IVhhYccQTaqsn12\
        BPSiTPJ3cJtS_I4XUymQIvG7n9_MKImlcCH_pE5_H5d6DNawxJhHlL-CJQeA";
    assert_eq!(faces(&opened(link).unwrap()), ["sun ☀️", "moon 🌙", "idea"]);
    for end in 0..link.len() {
        assert!(DeckLink::edits(&link[..end]).is_err(), "{end}");
    }
    for at in link.find("1.").unwrap()..link.len() {
        let other = if &link[at..=at] == "0" { "9" } else { "0" };
        let edits = DeckLink::edits(&format!("{}{other}{}", &link[..at], &link[at + 1..]));
        // Zlib has a few bits that it does not use.
        assert!(edits.is_err() || edits == DeckLink::edits(link), "{at}");
    }
    assert!(
        opened(&link.replace("d=1.", "d=2.")).err().unwrap().to_string().contains("later Parlour")
    );
}

#[test]
fn a_deck_says_why_it_has_no_link_or_no_qr_code() {
    let mut maker = Maker::of("sun, moon");
    maker.add("ring.png", encoded(awkward_picture(0), ImageFormat::Png));
    let refusal = DeckLink::of(&maker.document, None, &Language::default()).unwrap_err();
    assert!(refusal.to_string().contains("needs its file"));

    let maker = with([words_in("uk,el"), Setting::Pairs(true), Setting::PerCard(Some(12))]);
    let link = link_of(&maker.document, Some("https://example.org"));
    assert!(link.qr_code.is_none() && link.notes[0].to_string().contains("too long for a QR code"));
    assert!(link_of(&maker.document, None).notes.is_empty());
    for site in ["example.org", "javascript://x", "https://a b", "https://"] {
        assert!(DeckLink::of(&maker.document, Some(site), &Language::default()).is_err(), "{site}");
    }
}
