//! The packer lays out any outlines.

use std::f32::consts::TAU;

use parlour_dobble::Request;
use parlour_press::{Face, Fonts, Millimetres, Photos, Picture, Placement, Shape, Sizes};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

/// A C, a frame with a door, a hair, a star of needles or a spiral.
fn outline(random: &mut ChaCha8Rng) -> Symbol {
    let around = |turns: f32, radius: &dyn Fn(usize) -> f32, steps: usize| {
        let at = |step: usize| {
            let (sin, cos) = (TAU * turns * step as f32 / steps as f32).sin_cos();
            format!("{},{} ", radius(step) * cos, radius(step) * sin)
        };
        (0..=steps).map(at).collect::<String>()
    };
    let (open, spikes) = (random.random_range(0.55..0.97), random.random_range(3..14));
    let points = match random.random_range(0..6) {
        0 | 1 => around(open, &|_| 90.0, 60),
        2 => "60,-20 60,-60 -60,-60 -60,60 60,60 60,20".into(),
        3 => "-90,0 90,0".into(),
        4 => around(1.0, &|step| [90.0, 2.0][step % 2], 2 * spikes),
        _ => around(1.0 + open, &|step| 20.0 + step as f32, 70),
    };
    let width = [0.4, 2.0, 9.0][random.random_range(0..3)];
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-100 -100 200 200'>\
         <polyline points='{points}' fill='none' stroke='navy' stroke-width='{width}'/></svg>"
    );
    let picture = Picture::read(svg.as_bytes(), Millimetres(110.0), &Fonts::default()).unwrap();
    Symbol::new("outline", Face::picture(&picture, Photos::default()).unwrap())
}

#[test]
fn hollow_thin_and_spiky_outlines_are_laid_out_on_every_shape() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let pool: Vec<Symbol> = (0..60).map(|_| outline(&mut random)).collect();
    let mut cramped = 0;
    for round in 0..80 {
        let mut style = Style::default();
        style.shape = Shape::ALL[round % 4];
        style.upright = random.random_bool(0.25);
        style.sizes = Sizes::ALL[random.random_range(0..2)];
        style.gap = Millimetres([0.0, 1.5, 1.5, 9.0][random.random_range(0..4)]);
        style.margin = Millimetres([0.0, 3.0, 3.0, 14.0][random.random_range(0..4)]);
        let per_card = [2, 3, 3, 4, 8, 14][random.random_range(0..6)].min(style.most_per_card());
        let deck = Request::default().per_card(per_card).cards(2).design().unwrap().into_deck();
        let symbols = (0..deck.symbols()).map(|_| pool[random.random_range(0..pool.len())].clone());
        let packer = Packer::new(&deck, symbols.collect(), style, round as u64).unwrap();
        let layout = packer.pack(UNWATCHED).unwrap();
        for card in layout.cards() {
            assert_eq!(
                Placement::clashes(card, layout.symbols(), &style),
                Ok(Vec::new()),
                "round {round}"
            );
            assert!(card.iter().all(|placement| placement.width.0 > 4.0), "round {round}");
        }
        cramped += usize::from(layout.warnings().iter().any(|note| note.contains("are smaller")));
    }
    // Making symbols smaller is the last resort, but these outlines do call for it.
    assert!((1..16).contains(&cramped), "{cramped} decks were made smaller");
}

#[test]
fn a_gap_that_leaves_no_room_gives_smaller_symbols_and_a_note() {
    let mut style = Style::default();
    [style.gap, style.margin] = [150.0, 160.0].map(Millimetres);
    style.size = Some(Millimetres(600.0));
    let deck =
        Request::default().per_card(style.most_per_card()).cards(2).design().unwrap().into_deck();
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    let symbols = (0..deck.symbols()).map(|_| outline(random)).collect();
    let layout = Packer::new(&deck, symbols, style, 1).unwrap().pack(UNWATCHED).unwrap();
    assert_eq!(layout.cards()[0].len(), 5);
    assert!(layout.warnings().concat().contains("did not fit at the sizes that were asked for"));
}
