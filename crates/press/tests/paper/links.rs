//! A deck's link gives the sender's cards.

use parlour_press::document::{Document, Seed};
use parlour_press::{DeckLink, Edit, Language, Setting, Shape};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::library::{faces, with, words_in};
use super::maker::Maker;
use super::*;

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
            link.text.starts_with("https://example.org/parlour/#/deck?d=2.")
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
        opened(&link.replace("d=1.", "d=3.")).err().unwrap().to_string().contains("later Parlour")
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

/// Each card as it prints.
fn cards_of(maker: &mut Maker) -> Vec<Vec<u8>> {
    let all = Vec::from_iter(0..maker.document.cards().len());
    maker.workshop.lay_out(&mut maker.document, &maker.files, &all, UNWATCHED).unwrap();
    let job = maker.job();
    let images = job.images(parlour_press::ImageFormat::Svg, UNWATCHED).unwrap();
    images.into_iter().map(|image| image.bytes).collect()
}

fn random_edit(maker: &mut Maker, random: &mut ChaCha8Rng) -> Edit {
    let number = random.random_range(0..1000);
    let card = number % maker.document.cards().len();
    let symbol = maker.document.printed().choose(random).unwrap().id.clone();
    let set = |setting| Edit::Set { setting };
    match random.random_range(0..12) {
        0 => Edit::Illustrate { symbol, emoji: None },
        1 => Edit::Illustrate { symbol, emoji: Some("🐩".into()) },
        2 => Edit::Rename { symbol, name: format!("name {number}") },
        3 => Edit::Remove { symbol },
        4 => Edit::Shuffle { card },
        5 => Edit::Add { symbols: maker.read("more.txt", format!("more {number};extra {number}")) },
        6 => set(Setting::Seed(Seed(number as u64))),
        7 => set(Setting::Age(Some([4, 6][number % 2]))),
        8 => set(Setting::Pairs(number % 2 == 0)),
        9 => set(Setting::Shape(Shape::Square)),
        10 => set(words_in("en,de")),
        _ => {
            maker.workshop.lay_out(&mut maker.document, &maker.files, &[card], UNWATCHED).unwrap();
            let on_card = &maker.document.cards()[card];
            let mut place = on_card.places.as_ref().unwrap()[0];
            place.x.0 *= 0.9;
            Edit::Move { card, symbol: on_card.symbols[0].symbol.clone(), place }
        }
    }
}

#[test]
fn after_any_edits_a_link_gives_the_senders_cards() {
    let start = |kind: u64| match kind {
        0 => with([Setting::School(Some("times".into())), Setting::Age(Some(6))]),
        1 => with([Setting::Age(Some(4)), Setting::School(Some("clock".into()))]),
        2 => {
            with([Setting::Age(Some(4)), Setting::Theme(Some("farm".into())), Setting::Pairs(true)])
        }
        _ => {
            let mut maker = with([words_in("en"), Setting::Pictures(true), Setting::Fill(true)]);
            maker.add("list.txt", "sun, moon, idea, dog, cat, 6, 9, tree");
            maker
        }
    };
    let seeds = std::env::var("LINK_SEEDS").map_or(20, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (mut maker, mut edits) = (start(seed % 5), Vec::new());
        for _ in 0..(seed / 5 * 2).min(8) {
            let (edit, before) = (random_edit(&mut maker, &mut random), maker.document.clone());
            if maker.try_edit(edit.clone()).is_ok() && maker.overview().problem.is_none() {
                edits.push(edit);
            } else {
                maker.document = before;
            }
        }
        let mut copy = opened(&link_of(&maker.document, None).text).unwrap();
        assert!(cards_of(&mut copy) == cards_of(&mut maker), "seed {seed}: {edits:?}");
    }
}

#[test]
fn a_clock_deck_that_came_by_link_stays_upright_at_any_age() {
    let sent = with([Setting::School(Some("clock".into()))]);
    let mut copy = opened(&link_of(&sent.document, None).text).unwrap();
    copy.try_edit(Edit::Set { setting: Setting::Age(Some(11)) }).unwrap();
    assert!(copy.document.options().style.upright);
}

#[test]
fn text_after_a_link_does_no_harm() {
    let link = link_of(&Maker::of("sun, moon, star").document, None).text;
    for after in [".", ")", " Have fun!", "\n\nSent from my phone", "a", "ab", "&utm=1", "» 고마워"]
    {
        assert_eq!(
            DeckLink::edits(&format!("See: {link}{after}")),
            DeckLink::edits(&link),
            "{after}"
        );
    }
}
