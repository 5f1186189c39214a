use std::collections::HashSet;
use std::ops::ControlFlow;

use parlour_dobble::{Deck, Request};
use parlour_press::{Error, Millimetres, Placement, Shape, Sizes, builtin};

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
    let symbols = awkward_symbols(13);
    for (shape, gap, margin) in [
        (Shape::Round, 1.5, 3.0),
        (Shape::Square, 4.0, 1.0),
        (Shape::Hexagon, 1.5, 3.0),
        (Shape::Poker, 0.5, 6.0),
    ] {
        let mut style = Style::default();
        (style.shape, style.gap, style.margin) = (shape, Millimetres(gap), Millimetres(margin));
        let mut cards = Vec::new();
        for page in pages(&one_a_page(), &packed(symbols.clone(), style, 7)) {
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
    let layout = packed(Vec::new(), Style::default(), 1);
    let pdf = one_a_page().pdf(&layout, UNWATCHED).unwrap();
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
    for card in
        packed(builtin::all().take(21).map(|entry| entry.symbol()).collect(), style, 2).cards()
    {
        assert!(card.iter().all(
            |one| one.turn == 0.0 && card.iter().all(|other| one.width.0 < 1.4 * other.width.0)
        ));
    }
}

#[test]
fn pairs_match_unlike_faces_as_often_as_can_be() {
    for (count, per_card) in [(13, 4), (21, 5)] {
        let layout = packed(
            builtin::all().take(count).map(|entry| entry.pair(0)).collect(),
            Style::default(),
            3,
        );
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
    let deck = Request::default().per_card(3).design().unwrap().into_deck();
    let packer = |seed| Packer::new(&deck, awkward_symbols(7), Style::default(), seed).unwrap();
    let card = packer(1).card(4, 0).unwrap();
    assert_eq!(packer(1).pack(UNWATCHED).unwrap().cards()[4], card);
    assert_ne!(packer(1).card(4, 1).unwrap(), card);
    assert_ne!(packer(2).card(4, 0).unwrap(), card);
    // The same on every platform.
    assert_eq!([card[0].x.0, card[0].width.0, card[0].turn], [8.832874, 37.699062, 216.78593]);
    assert_eq!(packer(1).pack(&|_| ControlFlow::Break(())).err(), Some(Error::Cancelled));
}

#[test]
fn cards_that_were_changed_by_hand_are_checked() {
    let layout = packed(awkward_symbols(7), Style::default(), 1);
    let clashes = |card: &[Placement]| {
        let clashes = Placement::clashes(card, layout.symbols(), layout.style()).unwrap();
        clashes.iter().map(|clash| (clash.placement, clash.with)).collect::<Vec<_>>()
    };
    let mut cards = layout.cards().to_vec();
    assert_eq!(clashes(&cards[0]), []);
    let first = cards[0][0];
    (cards[0][1].x, cards[0][1].y) = (first.x, first.y);
    cards[0][2].x = Millimetres(43.0);
    assert!(clashes(&cards[0]).contains(&(1, Some(0))) && clashes(&cards[0]).contains(&(2, None)));

    let rebuilt = |cards: &[Vec<Placement>]| {
        Layout::new(layout.symbols().to_vec(), Style::default(), cards.to_vec())
    };
    assert!(rebuilt(&cards).is_ok());
    cards[0][2].symbol = 6;
    assert!(matches!(rebuilt(&cards), Err(Error::Deck(_))));
    cards[0][2].width = Millimetres(f32::NAN);
    assert!(matches!(rebuilt(&cards), Err(Error::BadCard { card: 1, .. })));
}

#[test]
fn the_built_in_symbols_are_all_different_pictures() {
    let symbols: Vec<Symbol> = builtin::all().map(|entry| entry.symbol()).collect();
    assert_eq!(symbols.iter().map(Symbol::name).collect::<HashSet<_>>().len(), 183);
    for (index, symbol) in symbols.iter().enumerate() {
        let face = &symbol.faces()[0];
        assert!(face.looks_like(face), "{} is not a picture", symbol.name());
        assert!(
            !symbols[..index].iter().any(|other| other.faces()[0].looks_like(face)),
            "{}",
            symbol.name()
        );
    }
}
