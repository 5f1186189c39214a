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

use parlour_press::document::{Document, Files, Seed};
use parlour_press::{Edit, Millimetres, Paper, Reading, Setting, Source, UNWATCHED, Workshop};

const PIXELS_PER_MM: f32 = 8.0;

fn main() -> Result<(), Box<dyn Error>> {
    let files: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    println!("layout          mean ink  emptiest  seconds  PDF bytes");
    for seed in 1..=3 {
        let start = Instant::now();
        let (workshop, mut deck) = (Workshop::default(), Document::default());
        let sources = files.iter().map(|file| Ok(Source::bytes(file, std::fs::read(file)?)));
        let sources = sources.collect::<std::io::Result<_>>()?;
        let read =
            workshop.import(&deck, &Files::default(), sources, Reading::default(), UNWATCHED)?;
        let settings = [Setting::Seed(Seed(seed)), Setting::Paper(Paper::Card)];
        let mut edits = Vec::from(settings.map(|setting| Edit::Set { setting }));
        edits.push(Edit::Add { symbols: read.symbols });
        workshop.edit(&mut deck, &read.files, edits, UNWATCHED)?;
        let all = Vec::from_iter(0..deck.cards().len());
        workshop.lay_out(&mut deck, &read.files, &all, UNWATCHED)?;
        let print =
            |deck: &Document| workshop.job(deck, &read.files, None, UNWATCHED)?.pdf(UNWATCHED);
        let pdf = print(&deck)?.bytes;
        let seconds = start.elapsed().as_secs_f64();
        println!("packed, seed {seed}  {}  {seconds:7.2}  {:9}", ink(&pdf), pdf.len());
        if seed == 3 {
            let moves = into_slots(&deck);
            workshop.edit(&mut deck, &read.files, moves, UNWATCHED)?;
            println!("fixed slots     {}", ink(&print(&deck)?.bytes));
        }
    }
    Ok(())
}

/// The moves that give each card one disc in the middle and the rest in a ring, as large as the gaps allow.
fn into_slots(deck: &Document) -> Vec<Edit> {
    let style = deck.options().style;
    let (room, gap) = (style.width().0 / 2.0 - style.margin.0, style.gap.0);
    let mut moves = Vec::new();
    for (index, card) in deck.cards().iter().enumerate() {
        let step = TAU / (card.symbols.len() - 1) as f32;
        let radius = (room * (step / 2.0).sin() - gap / 2.0) / (1.0 + (step / 2.0).sin());
        for (slot, mut place) in card.places.iter().flatten().copied().enumerate() {
            let (distance, radius) =
                if slot == 0 { (0.0, room - 2.0 * radius - gap) } else { (room - radius, radius) };
            place.x = Millimetres(distance * (step * slot as f32).cos());
            place.y = Millimetres(distance * (step * slot as f32).sin());
            place.width = Millimetres(2.0 * radius);
            moves.push(Edit::Move {
                card: index,
                symbol: card.symbols[slot].symbol.clone(),
                place,
            });
        }
    }
    moves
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
