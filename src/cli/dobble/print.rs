//! `parlour dobble print`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use parlour_dobble::Deck;
use parlour_game::words::{counted, printable};
use parlour_press::limits::MAX_PICTURE_BYTES;
use parlour_press::{
    Face, Flip, Fonts, Haul, ImageFormat, Intake, Layout, Marks, Millimetres, Packer, Paper,
    Photos, Picture, Printing, Shape, Sizes, Skipped, Source, Style, Wish,
};
use serde::Serialize;

use super::reading::{DeckOptions, ReadingOptions};
use super::{check, first_few, sources};
use crate::cli::{Common, choice};
use crate::console::{self, Console};
use crate::input::read_file;
use crate::output::{OutputFile, OutputFolder};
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
    /// A picture, a folder or zip of pictures, or a list of words [default: the built-in symbols]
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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Pdf,
    Png,
    Svg,
}

#[derive(Args)]
#[command(next_help_heading = "The symbols", about = None, long_about = None)]
struct SymbolOptions {
    /// Symbols on each card [default: whatever gives the most cards]
    #[arg(long, value_name = "K")]
    per_card: Option<usize>,
    /// Print only this many cards
    #[arg(long, value_name = "N")]
    cards: Option<usize>,
    /// Print this arrangement, once it checks as valid, taking the symbols by name
    #[arg(long, value_name = "FILE", conflicts_with_all = ["per_card", "cards"])]
    deck: Option<PathBuf>,
    /// Make up a short set from the built-in symbols
    #[arg(long)]
    fill: bool,
    /// Give each symbol two faces: a list's two columns, or a picture and its file name
    #[arg(long)]
    pairs: bool,
    /// Keep a photo's shape with round corners, or cut a disc from it
    #[arg(long, default_value_t, ignore_case = true, value_parser = choice::<Photos>())]
    photos: Photos,
    /// Use pictures that look like copies of each other, as long as their files differ
    #[arg(long)]
    keep_alike: bool,
    /// A font file to try before the built-in font and the system's
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "The cards", about = None, long_about = None)]
struct CardOptions {
    /// The cards' shape
    #[arg(long, default_value_t, ignore_case = true, value_parser = choice::<Shape>())]
    shape: Shape,
    /// A card's width in mm, cm or in [default: 85mm, or 63mm for poker]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    size: Option<Millimetres>,
    /// The least distance between two symbols
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, default_value_t = Style::default().gap)]
    gap: Millimetres,
    /// The least distance from a symbol to the card's edge
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, default_value_t = Style::default().margin)]
    margin: Millimetres,
    /// Large and small symbols on each card, or all about the same
    #[arg(long, default_value_t, ignore_case = true, value_parser = choice::<Sizes>())]
    sizes: Sizes,
    /// Stand all symbols the same way up
    #[arg(long)]
    upright: bool,
}

#[derive(Args)]
#[command(next_help_heading = "The paper", about = None, long_about = None)]
struct PaperOptions {
    /// a4, letter, a3, a size such as 100x150mm, or card for one card a page
    #[arg(long, default_value_t)]
    paper: Paper,
    /// How far the page and a photo on the back reach past the cut
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, default_value_t)]
    bleed: Millimetres,
    /// What shows where to cut [default: line, or none with one card a page]
    #[arg(long, ignore_case = true, value_parser = choice::<Marks>())]
    marks: Option<Marks>,
    /// Put this on the cards' backs, on every second page
    #[arg(long, value_name = "PICTURE_OR_TEXT")]
    back: Option<PathBuf>,
    /// The edge that the printer turns the sheet over, for the backs
    #[arg(long, default_value_t, ignore_case = true, value_parser = choice::<Flip>())]
    flip: Flip,
    /// Add a sheet with the rules, and every symbol with its name
    #[arg(long)]
    legend: bool,
}

#[derive(Serialize)]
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

enum Target {
    Pdf(OutputFile),
    Images(OutputFolder, ImageFormat),
}

impl Print {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let style = self.cards.style();
        let fonts = fonts::with_files(&self.symbols.font)?;
        let printing = self.printing(&style, &fonts)?;
        let target = self.target()?;
        let own_deck = self.symbols.deck.as_deref().map(|file| self.own_deck(file)).transpose()?;

        let Haul { items, skipped, mut notes, .. } = self.gather(&style, fonts.clone())?;
        let symbols = items.into_iter().map(|item| item.symbol).collect();
        let choice = match own_deck {
            Some((deck, names)) => self.symbols.wish().for_deck(deck, &names, symbols, &fonts)?,
            None => with_bar(|watch| self.symbols.wish().choose(symbols, &style, watch))?,
        };
        let mut note = |text: String| {
            console::note(&text);
            notes.push(text);
        };
        choice.notes.into_iter().for_each(&mut note);
        if !choice.unused.is_empty() {
            note(format!("Left out: {}.", first_few(&choice.unused)));
        }

        let packer = Packer::new(&choice.deck, choice.symbols, style, common.seed())?;
        let layout = with_bar(|watch| packer.pack(watch))?;
        layout.warnings().into_iter().for_each(&mut note);
        let unlike_share = self.symbols.pairs.then(|| layout.unlike_share());
        if let Some(share) = unlike_share {
            note(format!(
                "{:.0}% of the matches are between unlike faces, the most that this deck allows.",
                share * 100.0
            ));
        }
        let pages = self.write(target, &printing, &layout, &mut note)?;

        let (cards, per_card) = (layout.cards().len(), choice.deck.per_card());
        if common.json {
            let symbols = layout.symbols().iter().map(|symbol| symbol.name().into()).collect();
            let unused = choice.unused;
            out.json(&Report {
                per_card,
                cards,
                pages,
                seed: common.seed(),
                unused,
                skipped,
                symbols,
                unlike_share,
                notes,
            })?;
        } else {
            let place = printable(&self.output.display().to_string());
            let pages = counted(pages, if self.format == Format::Pdf { "page" } else { "file" });
            writeln!(out, "Wrote {place}: {cards} cards of {per_card} symbols, in {pages}.")?;
        }
        Ok(Status::Done)
    }

    fn printing(&self, style: &Style, fonts: &Fonts) -> Result<Printing> {
        let options = &self.paper;
        let mut printing = Printing::default();
        printing.paper = if self.format == Format::Pdf { options.paper } else { Paper::Card };
        printing.bleed = options.bleed;
        printing.marks = options.marks;
        printing.flip = options.flip;
        printing.legend = options.legend;
        printing.fonts = fonts.clone();
        printing.cards_per_page(style)?;
        let covered = Millimetres(2.0 * (style.height().0 + 2.0 * options.bleed.0));
        let back = |given: &PathBuf| {
            back(given, covered, fonts).with_context(|| format!("--back {}", given.display()))
        };
        printing.back = options.back.as_ref().map(back).transpose()?;
        Ok(printing)
    }

    fn target(&self) -> Result<Target> {
        let name = self.output.display().to_string();
        Ok(match self.format {
            Format::Pdf if Source::is_named_like_a_picture(&name) => {
                bail!(
                    "{name} would hold a PDF; end its name in .pdf, or give --format png or svg and a folder"
                )
            }
            Format::Pdf => Target::Pdf(OutputFile::new(&self.output)?),
            Format::Png => Target::Images(OutputFolder::new(&self.output)?, ImageFormat::Png),
            Format::Svg => Target::Images(OutputFolder::new(&self.output)?, ImageFormat::Svg),
        })
    }

    /// A deck that is valid, and its symbols' names.
    fn own_deck(&self, file: &Path) -> Result<(Deck, Vec<String>)> {
        ensure!(
            file.canonicalize().ok() != self.output.canonicalize().ok() || !file.exists(),
            "{} is both the deck and the output; give another name with -o",
            file.display()
        );
        let list = check::read_deck(file, &self.deck_reading.added_to(self.reading.reading()))?;
        let report = check::report_on(&list, file)?;
        ensure!(
            report.valid,
            "{}: mend the deck before it is printed.\n{}",
            file.display(),
            report.explain(list.lines.as_deref())
        );
        Ok((Deck::new(list.cards)?, list.symbols))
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
        intake.widest = style.height();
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

    /// Writes the output, and counts its pages or files.
    fn write(
        &self,
        target: Target,
        printing: &Printing,
        layout: &Layout,
        mut note: impl FnMut(String),
    ) -> Result<usize> {
        match target {
            Target::Pdf(file) => {
                let pdf = with_bar(|watch| printing.pdf(layout, watch))?;
                file.write(&pdf.bytes)?;
                if printing.back.is_some() && printing.paper != Paper::Card {
                    note(format!(
                        "Print on both sides at 100%, flipping on the {} edge.",
                        printing.flip
                    ));
                }
                Ok(pdf.pages)
            }
            Target::Images(folder, format) => {
                let images = with_bar(|watch| printing.images(layout, format, watch))?;
                folder.write(images.iter().map(|image| (&*image.name, &*image.bytes)))?;
                let names = self
                    .output
                    .read_dir()?
                    .flatten()
                    .map(|entry| entry.file_name().to_string_lossy().into_owned());
                let is_card = |name: &String| {
                    name.starts_with("card-") && name.ends_with(&format!(".{format}"))
                };
                let mut stale: Vec<String> = names
                    .filter(|name| is_card(name) && images.iter().all(|image| image.name != *name))
                    .collect();
                stale.sort();
                if !stale.is_empty() {
                    note(format!(
                        "The folder also holds cards of another deck, which do not match these: {}.",
                        first_few(&stale)
                    ));
                }
                Ok(images.len())
            }
        }
    }
}

impl SymbolOptions {
    fn wish(&self) -> Wish {
        let mut wish = Wish::default();
        wish.per_card = self.per_card;
        wish.cards = self.cards;
        wish.fill = self.fill;
        wish.pairs = self.pairs;
        wish
    }
}

impl CardOptions {
    fn style(&self) -> Style {
        let mut style = Style::default();
        style.shape = self.shape;
        style.size = self.size;
        style.gap = self.gap;
        style.margin = self.margin;
        style.sizes = self.sizes;
        style.upright = self.upright;
        style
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
