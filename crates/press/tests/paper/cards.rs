use std::collections::HashSet;
use std::ops::ControlFlow;

use parlour_dobble::Deck;
use parlour_press::{Edit, Error, Millimetres, Placement, Shape, Sizes, builtin};

use super::maker::{Maker, styled};
use super::*;

/// The pixels of one colour that have another beside them.
fn rim(page: &RgbImage, colour: [u8; 3]) -> Vec<[f32; 2]> {
    let all = spots(page, colour);
    let cell = |spot: &[f32; 2]| spot.map(|at| (at * PER_MM) as i32);
    let cells: HashSet<[i32; 2]> = all.iter().map(cell).collect();
    let is_inner = |[x, y]: [i32; 2]| {
        [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].iter().all(|next| cells.contains(next))
    };
    all.into_iter().filter(|spot| !is_inner(cell(spot))).collect()
}

fn distances<'a>(a: &'a [[f32; 2]], b: &'a [[f32; 2]]) -> impl Iterator<Item = f32> + 'a {
    a.iter().flat_map(move |a| {
        b.iter().map(move |b| ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt())
    })
}

fn to_edge(style: &Style, [x, y]: [f32; 2]) -> f32 {
    let (across, down) = (style.width().0 / 2.0, style.height().0 / 2.0);
    let (x, y) = ((x - across).abs(), (y - down).abs());
    match style.shape {
        Shape::Round => across - x.hypot(y),
        Shape::Hexagon => across - x.max(x / 2.0 + y * 0.75f32.sqrt()),
        _ => (across - x).min(down - y),
    }
}

#[test]
fn the_pdf_shows_a_deck_that_keeps_its_gaps_and_margins() {
    for (shape, gap, margin) in [
        (Shape::Round, 1.5, 3.0),
        (Shape::Square, 4.0, 1.0),
        (Shape::Hexagon, 1.5, 3.0),
        (Shape::Poker, 0.5, 6.0),
    ] {
        let mut style = Style::default();
        (style.shape, style.gap, style.margin) = (shape, Millimetres(gap), Millimetres(margin));
        let mut cards = Vec::new();
        for page in Maker::with(styled(style, 7), awkward_files(13)).pages() {
            let rims = (0..13).map(|symbol| (symbol, rim(&page, colour(symbol as usize))));
            let (card, rims): (Vec<u32>, Vec<_>) = rims.filter(|(_, rim)| !rim.is_empty()).unzip();
            let widths: Vec<f32> =
                rims.iter().map(|rim| distances(rim, rim).fold(0.0, f32::max)).collect();
            for (index, rim) in rims.iter().enumerate() {
                assert!(rim.iter().all(|&spot| to_edge(&style, spot) >= margin), "{shape}");
                for other in &rims[..index] {
                    assert!(distances(rim, other).all(|distance| distance >= gap), "{shape}");
                }
                let is_in_ring =
                    |other: &Vec<_>| distance(other[0], middle(rim)) < widths[index] * 0.38;
                assert!(card[index] % 5 != 0 || !rims.iter().any(is_in_ring), "{shape}");
            }
            assert!(
                widths.iter().any(|large| widths.iter().any(|small| *large >= 2.0 * small)),
                "{shape}"
            );
            cards.push(card);
        }
        let deck = Deck::new(cards).unwrap();
        assert_eq!((deck.cards().len(), deck.per_card(), deck.symbols()), (13, 4, 13));
    }
}

#[test]
fn the_usual_deck_is_full_small_and_fair() {
    let job = Maker::with(styled(Style::default(), 1), Vec::new()).job();
    let (layout, pdf) = (&job.layout, job.pdf(UNWATCHED).unwrap());
    assert!(pdf.bytes.len() < 300_000 && count_in(&pdf.bytes, "Twemoji") > 0);
    let ink = |page: &RgbImage| {
        page.pixels().filter(|pixel| raster::is_ink(pixel)).count() as f32
            / (42.5 * 42.5 * 16.0 * std::f32::consts::PI)
    };
    let inks: Vec<f32> = raster::pages(&pdf.bytes, 4.0).iter().map(ink).collect();
    assert!(
        inks.len() == 57
            && inks.iter().sum::<f32>() / 57.0 > 0.46
            && inks.iter().all(|&ink| ink > 0.40)
    );

    for symbol in 0..57 {
        let uses: Vec<&Placement> = layout
            .cards()
            .iter()
            .flatten()
            .filter(|placement| placement.symbol == symbol)
            .collect();
        let widths = || uses.iter().map(|placement| placement.width.0);
        let (least, most) = (widths().fold(f32::MAX, f32::min), widths().fold(0.0, f32::max));
        assert!(least > 11.0 && most > 1.6 * least, "{symbol}: {least} to {most}");
        let central =
            uses.iter().filter(|placement| placement.x.0.hypot(placement.y.0) < 12.0).count();
        let quarters: HashSet<u32> =
            uses.iter().map(|placement| placement.turn as u32 / 90).collect();
        assert!(central <= 3 && quarters.len() > 1, "{symbol}");
    }
}

#[test]
fn young_children_get_even_upright_symbols() {
    let mut style = Style::default();
    (style.sizes, style.upright) = (Sizes::Even, true);
    let settings = styled(style, 2).into_iter().chain([Setting::PerCard(Some(5))]);
    for card in Maker::with(settings, Vec::new()).job().layout.cards() {
        assert!(card.iter().all(
            |one| one.turn == 0.0 && card.iter().all(|other| one.width.0 < 1.4 * other.width.0)
        ));
    }
}

#[test]
fn pairs_match_unlike_faces_as_often_as_can_be() {
    for (count, per_card) in [(13, 4), (21, 5)] {
        let settings = [Setting::Pairs(true), Setting::PerCard(Some(per_card))];
        let layout = Maker::with(settings, Vec::new()).job().layout;
        let cards = layout.cards();
        let is_unlike = |a: &[Placement], b: &[Placement]| {
            a.iter().any(|a| b.iter().any(|b| a.symbol == b.symbol && a.face != b.face))
        };
        let unlike = (0..count)
            .flat_map(|a| (0..a).filter(move |&b| is_unlike(&cards[a], &cards[b])))
            .count();
        assert_eq!(unlike, count * (per_card / 2) * usize::div_ceil(per_card, 2));
        assert_eq!(layout.unlike_share(), unlike as f64 / (count * (count - 1) / 2) as f64);
        assert!(cards.iter().all(|card| {
            (2 * card.iter().map(|placement| placement.face).sum::<usize>()).abs_diff(per_card) <= 1
        }));
    }
}

#[test]
fn a_card_depends_on_the_seed_and_its_shuffle_alone() {
    let maker = |seed| Maker::with(styled(Style::default(), seed), awkward_files(7));
    let alone = |mut maker: Maker| {
        maker.workshop.lay_out(&mut maker.document, &maker.files, &[4], UNWATCHED).unwrap();
        maker.document.cards()[4].places.clone().unwrap()
    };
    let card = alone(maker(1));
    let mut whole = maker(1);
    whole.pictures();
    assert_eq!(whole.document.cards()[4].places.as_ref(), Some(&card));
    whole.edit(Edit::Shuffle { card: 4 });
    assert_ne!(alone(whole), card);
    assert_ne!(alone(maker(2)), card);
    // The same on every platform.
    assert_eq!([card[0].x.0, card[0].width.0, card[0].turn], [8.832874, 37.699062, 216.78593]);

    let Maker { workshop, document, files } = maker(1);
    let stopped = workshop.job(&document, &files, None, &|_| ControlFlow::Break(()));
    assert_eq!(stopped.err(), Some(Error::Cancelled));
}

#[test]
fn cards_that_were_changed_by_hand_are_checked() {
    let mut maker = Maker::with([], awkward_files(7));
    let has_clash =
        |maker: &Maker| maker.job().warnings().iter().any(|note| note.code() == "warning_clash");
    assert!(!has_clash(&maker));
    // All symbols lie on each other, and then one reaches past the edge.
    maker.place_all(|_, _| (0.0, 20.0));
    assert!(has_clash(&maker));
    maker.place_all(|index, _| ([-25.0, 0.0, 43.0][index], 12.0));
    assert!(has_clash(&maker));
    maker.place_all(|index, _| ([-25.0, 0.0, 25.0][index], 12.0));
    assert!(!has_clash(&maker));
    maker.place_all(|_, _| (0.0, 0.0));
    assert!(matches!(maker.pdf(), Err(Error::BadCard { card: 1, .. })));
}

#[test]
fn the_built_in_symbols_are_all_different_pictures() {
    let faces: Vec<_> = builtin::all().map(|entry| (entry.name, entry.picture())).collect();
    assert_eq!(faces.iter().map(|(name, _)| name).collect::<HashSet<_>>().len(), 183);
    for (index, (name, face)) in faces.iter().enumerate() {
        assert!(face.looks_like(face), "{name} is not a picture");
        assert!(!faces[..index].iter().any(|(_, other)| other.looks_like(face)), "{name}");
    }
}
