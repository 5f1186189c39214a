//! The packer lays out any outlines.

use std::f32::consts::TAU;

use parlour_dobble::Request;
use parlour_press::{Job, Millimetres, Shape, Sizes};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::maker::{Maker, styled};
use super::*;

/// A C, a frame with a door, a hair, a star of needles or a spiral.
fn outline(random: &mut ChaCha8Rng) -> Vec<u8> {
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
    // Two files that are the same would be one symbol.
    let colour = random.random_range(0..1 << 24) & 0x7f7f7f;
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-100 -100 200 200'>\
         <polyline points='{points}' fill='none' stroke='#{colour:06x}' stroke-width='{width}'/></svg>"
    );
    svg.into_bytes()
}

/// Two cards of random outlines.
fn two_cards(style: Style, per_card: usize, seed: u64, random: &mut ChaCha8Rng) -> Job {
    let request = |symbols: usize| Request::default().per_card(per_card).symbols(symbols).cards(2);
    let symbols = (1..).find(|&symbols| request(symbols).design().is_ok()).unwrap();
    let mut settings = styled(style, seed);
    settings.extend([
        Setting::KeepAlike(true),
        Setting::PerCard(Some(per_card)),
        Setting::Cards(Some(2)),
    ]);
    Maker::with(settings, (0..symbols).map(|_| ("outline.svg", outline(random))).collect()).job()
}

fn warns_of(job: &Job, code: &str) -> bool {
    job.warnings().iter().any(|warning| warning.code() == code)
}

#[test]
fn hollow_thin_and_spiky_outlines_are_laid_out_on_every_shape() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut cramped = 0;
    for round in 0..80 {
        let mut style = Style::default();
        style.shape = Shape::ALL[round % 4];
        style.upright = random.random_bool(0.25);
        style.sizes = Sizes::ALL[random.random_range(0..2)];
        style.gap = Millimetres([0.0, 1.5, 1.5, 9.0][random.random_range(0..4)]);
        style.margin = Millimetres([0.0, 3.0, 3.0, 14.0][random.random_range(0..4)]);
        let per_card = [2, 3, 3, 4, 8, 14][random.random_range(0..6)].min(style.most_per_card());
        let job = two_cards(style, per_card, round as u64, &mut random);
        assert!(!warns_of(&job, "warning_clash"), "round {round}");
        let mut placements = job.layout.cards().iter().flatten();
        assert!(placements.all(|placement| placement.width.0 > 4.0), "round {round}");
        cramped += usize::from(warns_of(&job, "warning_cramped"));
    }
    // Making symbols smaller is the last resort, but these outlines do call for it.
    assert!((1..16).contains(&cramped), "{cramped} decks were made smaller");
}

#[test]
fn a_gap_that_leaves_no_room_gives_smaller_symbols_and_a_note() {
    let mut style = Style::default();
    [style.gap, style.margin] = [150.0, 160.0].map(Millimetres);
    style.size = Some(Millimetres(600.0));
    let job = two_cards(style, style.most_per_card(), 1, &mut ChaCha8Rng::seed_from_u64(2));
    assert_eq!(job.layout.cards()[0].len(), 5);
    assert!(warns_of(&job, "warning_cramped"));
}
