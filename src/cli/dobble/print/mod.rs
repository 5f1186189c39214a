//! `parlour dobble print`.

mod options;
mod sources;
mod target;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use options::{CardOptions, PaperOptions, SymbolOptions};
use parlour_api::SavedDeck;
use parlour_dobble::Deck;
use parlour_game::words::{counted, printable};
use parlour_press::limits::MAX_PICTURE_BYTES;
use parlour_press::{
    Face, Fonts, Haul, Intake, Layout, Millimetres, Packer, Paper, Photos, Picture, Printing,
    Skipped, Source, Style, Wish,
};
use serde::Serialize;
use target::{Format, Target};

use super::reading::{DeckOptions, ReadingOptions};
use super::{check, first_few};
use crate::cli::Common;
use crate::console::{self, Console};
use crate::input::read_file;
use crate::progress::with_bar;
use crate::{Status, fonts};

/// Make a deck that is ready to print, from pictures, words or the built-in symbols
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  parlour dobble print -o deck.pdf
  parlour dobble print photos -o class.pdf --photos round --fill
  parlour dobble print words.csv --pairs -o words.pdf --back Hello --legend
  parlour dobble print --per-card 4 --sizes even --upright --shape square -o easy.pdf
  parlour dobble print --per-card 3 --paper card --bleed 3mm -o shop.pdf
  parlour dobble print --per-card 3 --format png -o cards
  parlour dobble print --deck mine.csv -o mine.pdf"
)]
pub(crate) struct Print {
    /// A picture, a folder or zip of pictures, a list of words, or a deck saved from the web app [default: the built-in symbols]
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// The PDF to write, or the folder for PNG or SVG files
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// One PDF, or one file for each card
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Pdf)]
    format: Format,
    #[command(flatten)]
    symbols: SymbolOptions,
    #[command(flatten)]
    cards: CardOptions,
    #[command(flatten)]
    paper: PaperOptions,
    #[command(flatten)]
    reading: ReadingOptions,
    #[command(flatten)]
    deck_reading: DeckOptions,
}

#[derive(Default, Serialize)]
struct Report {
    per_card: usize,
    cards: usize,
    pages: usize,
    seed: u64,
    unused: Vec<String>,
    skipped: Vec<Skipped>,
    symbols: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unlike_share: Option<f64>,
    notes: Vec<String>,
}

impl Report {
    fn note(&mut self, text: String) {
        console::note(&text);
        self.notes.push(text);
    }
}

impl Print {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let single = [&self.symbols.deck, &self.paper.back].into_iter().flatten();
        for file in self.sources.iter().chain(single).chain(&self.symbols.font) {
            sources::ensure_apart(file, &self.output)?;
        }
        let fonts = fonts::with_files(&self.symbols.font)?;
        let target = Target::new(&self.output, self.format)?;
        let mut report = Report::default();
        let (layout, printing) = match sources::saved_deck(&self.sources)? {
            Some(saved) => self.reopen(&saved, fonts, &mut report)?,
            None => self.make(fonts, common, &mut report)?,
        };
        layout.warnings().into_iter().for_each(|text| report.note(text));
        if layout.symbols().iter().any(|symbol| symbol.faces().len() > 1) {
            let share = *report.unlike_share.insert(layout.unlike_share());
            report.note(format!(
                "{:.0}% of the matches are between unlike faces, the most that this deck allows.",
                share * 100.0
            ));
        }
        report.pages = target.write(&printing, &layout, |text| report.note(text))?;
        (report.cards, report.per_card) = (layout.cards().len(), layout.cards()[0].len());
        report.symbols = layout.symbols().iter().map(|symbol| symbol.name().into()).collect();
        if common.json {
            out.json(&report)?;
        } else {
            let place = printable(&self.output.display().to_string());
            let pages =
                counted(report.pages, if self.format == Format::Pdf { "page" } else { "file" });
            writeln!(
                out,
                "Wrote {place}: {} cards of {} symbols, in {pages}.",
                report.cards, report.per_card
            )?;
        }
        Ok(Status::Done)
    }

    fn make(
        &self,
        fonts: Fonts,
        common: &Common,
        report: &mut Report,
    ) -> Result<(Layout, Printing)> {
        let style = self.cards.style();
        let printing = self.printing(Printing::default(), &style, &fonts)?;
        let own_deck = self.symbols.deck.as_deref().map(|file| self.own_deck(file)).transpose()?;
        let Haul { items, skipped, notes, .. } = self.gather(&style, fonts.clone())?;
        let symbols = items.into_iter().map(|item| item.symbol).collect();
        let choice = match own_deck {
            Some((deck, names)) => self.symbols.wish().for_deck(deck, &names, symbols, &fonts)?,
            None => with_bar(|watch| self.symbols.wish().choose(symbols, &style, watch))?,
        };
        (report.skipped, report.notes) = (skipped, notes);
        choice.notes.into_iter().for_each(|text| report.note(text));
        if !choice.unused.is_empty() {
            report.note(format!("Left out: {}.", first_few(&choice.unused)));
        }
        (report.unused, report.seed) = (choice.unused, common.seed());
        let packer = Packer::new(&choice.deck, choice.symbols, style, report.seed)?;
        Ok((with_bar(|watch| packer.pack(watch))?, printing))
    }

    fn reopen(
        &self,
        saved: &SavedDeck,
        fonts: Fonts,
        report: &mut Report,
    ) -> Result<(Layout, Printing)> {
        let is_unchanged = self.cards.style() == Style::default()
            && self.symbols.wish() == Wish::default()
            && self.symbols.deck.is_none();
        ensure!(
            is_unchanged,
            "a saved deck keeps its own symbols and cards; give only options for the paper, or change it in the web app"
        );
        let opened = with_bar(|watch| saved.open(fonts.clone(), watch));
        let (layout, printing) = opened.with_context(|| self.sources[0].display().to_string())?;
        report.seed = saved.seed();
        let printing = self.printing(printing, layout.style(), &fonts)?;
        Ok((layout, printing))
    }

    /// The options that were given, in the place of those in `printing`.
    fn printing(&self, mut printing: Printing, style: &Style, fonts: &Fonts) -> Result<Printing> {
        let options = &self.paper;
        printing.paper = if self.format == Format::Pdf {
            options.paper.unwrap_or(printing.paper)
        } else {
            Paper::Card
        };
        printing.bleed = options.bleed.unwrap_or(printing.bleed);
        printing.marks = options.marks.or(printing.marks);
        printing.flip = options.flip.unwrap_or(printing.flip);
        printing.legend |= options.legend;
        printing.fonts = fonts.clone();
        printing.cards_per_page(style)?;
        let covered = Millimetres(2.0 * (style.height().0 + 2.0 * printing.bleed.0));
        let back = |given: &PathBuf| {
            back(given, covered, fonts).with_context(|| format!("--back {}", given.display()))
        };
        printing.back = options.back.as_ref().map(back).transpose()?.or(printing.back);
        Ok(printing)
    }

    /// A deck that is valid, and its symbols' names.
    fn own_deck(&self, file: &Path) -> Result<(Deck, Vec<String>)> {
        let list = check::read_deck(file, &self.deck_reading.added_to(self.reading.reading()))?;
        let Ok(deck) = Deck::new(list.cards.clone()) else {
            let faults = check::report_on(&list, file)?.explain(list.lines.as_deref());
            bail!("{}: mend the deck before it is printed.\n{faults}", file.display());
        };
        Ok((deck, list.symbols))
    }

    /// Reads the sources, and says what it made of them.
    fn gather(&self, style: &Style, fonts: Fonts) -> Result<Haul> {
        let mut intake = Intake::default();
        intake.pairs = self.symbols.pairs;
        intake.photos = self.symbols.photos;
        intake.keep_alike = self.symbols.keep_alike;
        // With a deck, the options for reading are about its file.
        intake.reading =
            if self.symbols.deck.is_some() { Default::default() } else { self.reading.reading() };
        // No less than the web app keeps, so that both trace the same outlines.
        intake.widest.0 = intake.widest.0.max(style.height().0);
        intake.fonts = fonts;
        let sources = sources::find(&self.sources, &self.output)?;
        let haul = with_bar(|watch| intake.gather(sources, watch))?;
        haul.notes.iter().for_each(console::note);
        for Skipped { file, reason, .. } in &haul.skipped {
            console::note(format!("Skipped {file}: {reason}"));
        }
        if haul.items.is_empty() && !self.sources.is_empty() && !self.symbols.fill {
            let names: Vec<String> =
                self.sources.iter().map(|path| path.display().to_string()).collect();
            bail!(
                "found no pictures or words to use in {}; give others, or no source for the built-in symbols",
                first_few(&names)
            );
        }
        Ok(haul)
    }
}

/// A picture if there is such a file or it is named like one, and otherwise text.
fn back(given: &Path, widest: Millimetres, fonts: &Fonts) -> Result<Face> {
    let text = given.to_string_lossy();
    if !given.is_file() && !Source::is_named_like_a_picture(&text) {
        return Ok(Face::words(&text, 1, fonts)?);
    }
    let picture = Picture::read(&read_file(given, MAX_PICTURE_BYTES)?, widest, fonts)?;
    Ok(Face::picture(&picture, Photos::Rounded)?)
}
