//! How full the cards are and how long they take, on the built-in symbols.
//!
//! Ink is the share of a card that is not white when its PDF is rendered. The baseline is the
//! usual way to lay out such cards: eight discs in fixed slots. Everything runs on one thread,
//! unless the `threads` feature is on. Any arguments are pictures to use instead.

#[path = "../tests/paper/raster.rs"]
mod raster;

use std::error::Error;
use std::f32::consts::TAU;
use std::time::Instant;

use parlour_press::{
    Intake, Layout, Millimetres, Packer, Paper, Printing, Source, Style, UNWATCHED, Wish,
};

const PIXELS_PER_MM: f32 = 8.0;

fn main() -> Result<(), Box<dyn Error>> {
    let files: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let style = Style::default();
    let mut printing = Printing::default();
    printing.paper = Paper::Card;
    println!("layout          mean ink  emptiest  seconds  PDF bytes");
    for seed in 1..=3 {
        let start = Instant::now();
        let sources = files.iter().map(|file| Ok(Source::bytes(file, std::fs::read(file)?)));
        let haul = Intake::default().gather(sources.collect::<std::io::Result<_>>()?, UNWATCHED)?;
        let symbols = haul.items.into_iter().map(|item| item.symbol).collect();
        let choice = Wish::default().choose(symbols, &style, UNWATCHED)?;
        let layout = Packer::new(&choice.deck, choice.symbols, style, seed)?.pack(UNWATCHED)?;
        let pdf = printing.pdf(&layout, UNWATCHED)?.bytes;
        let seconds = start.elapsed().as_secs_f64();
        println!("packed, seed {seed}  {}  {seconds:7.2}  {:9}", ink(&pdf), pdf.len());
        if seed == 3 {
            println!(
                "fixed slots     {}",
                ink(&printing.pdf(&in_slots(&layout)?, UNWATCHED)?.bytes)
            );
        }
    }
    Ok(())
}

/// The same cards with one disc in the middle and the rest in a ring, as large as the gaps allow.
fn in_slots(layout: &Layout) -> Result<Layout, parlour_press::Error> {
    let style = *layout.style();
    let (room, gap) = (style.width().0 / 2.0 - style.margin.0, style.gap.0);
    let mut cards = layout.cards().to_vec();
    for card in &mut cards {
        let step = TAU / (card.len() - 1) as f32;
        let radius = (room * (step / 2.0).sin() - gap / 2.0) / (1.0 + (step / 2.0).sin());
        for (slot, placement) in card.iter_mut().enumerate() {
            let (distance, radius) =
                if slot == 0 { (0.0, room - 2.0 * radius - gap) } else { (room - radius, radius) };
            placement.x = Millimetres(distance * (step * slot as f32).cos());
            placement.y = Millimetres(distance * (step * slot as f32).sin());
            placement.width = Millimetres(2.0 * radius);
        }
    }
    Layout::new(layout.symbols().to_vec(), style, cards)
}

fn ink(pdf: &[u8]) -> String {
    let share = |page: &image::RgbImage| {
        let disc = std::f64::consts::FRAC_PI_4 * f64::from(page.width() * page.height());
        100.0 * page.pixels().filter(|pixel| raster::is_ink(pixel)).count() as f64 / disc
    };
    let shares: Vec<f64> = raster::pages(pdf, PIXELS_PER_MM).iter().map(share).collect();
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    format!("{mean:7.1}%  {:7.1}%", shares.into_iter().fold(100.0, f64::min))
}
