//! The options of `parlour dobble print`.

use std::path::PathBuf;

use clap::Args;
use parlour_press::{
    Flip, Marks, Millimetres, Paper, Photos, Setting, Shape, Sizes, Smallest, Style,
};

use crate::options::choice;

#[derive(Args)]
#[command(next_help_heading = "The symbols", about = None, long_about = None)]
pub(super) struct SymbolOptions {
    /// Symbols on each card [default: whatever gives the most cards]
    #[arg(long, value_name = "K")]
    pub(super) per_card: Option<usize>,
    /// Print only this many cards
    #[arg(long, value_name = "N")]
    pub(super) cards: Option<usize>,
    /// Print this arrangement, once it checks as valid, taking the symbols by name
    #[arg(long, value_name = "FILE", conflicts_with_all = ["per_card", "cards"])]
    pub(super) deck: Option<PathBuf>,
    /// Make up a short set from the built-in symbols
    #[arg(long)]
    pub(super) fill: bool,
    /// Give each symbol two faces: a list's two columns, or a picture and its file name
    #[arg(long)]
    pub(super) pairs: bool,
    /// Keep a photo's shape with round corners, or cut a disc round its face or subject
    #[arg(long, default_value_t, ignore_case = true, value_parser = choice(Photos::ALL))]
    pub(super) photos: Photos,
    /// Make a symbol of each face in a photo
    #[arg(long)]
    pub(super) each_face: bool,
    /// Use pictures that look like copies of each other, as long as their files differ
    #[arg(long)]
    pub(super) keep_alike: bool,
    /// A font file to try before the built-in font and the system's
    #[arg(long, value_name = "FILE")]
    pub(super) font: Vec<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "The cards", about = None, long_about = None)]
pub(super) struct CardOptions {
    /// The cards' shape
    #[arg(long, default_value_t, ignore_case = true, value_parser = choice(Shape::ALL))]
    pub(super) shape: Shape,
    /// A card's width in mm, cm or in [default: 85mm, or 63mm for poker]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    pub(super) size: Option<Millimetres>,
    /// The least distance between two symbols
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, default_value_t = Style::default().gap)]
    pub(super) gap: Millimetres,
    /// The least distance from a symbol to the card's edge
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, default_value_t = Style::default().margin)]
    pub(super) margin: Millimetres,
    /// Large and small symbols on each card, or all about the same
    #[arg(long, default_value_t, ignore_case = true, value_parser = choice(Sizes::ALL))]
    pub(super) sizes: Sizes,
    /// Stand all symbols the same way up
    #[arg(long)]
    pub(super) upright: bool,
    /// The least size of words, wherever a card has the room
    #[arg(long, value_name = "POINTS", default_value_t = Smallest::default().words)]
    pub(super) smallest_words: u8,
    /// The least width of a picture, wherever a card has the room
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, default_value_t = Smallest::default().symbols)]
    pub(super) smallest_symbols: Millimetres,
}

#[derive(Args)]
#[command(next_help_heading = "The paper", about = None, long_about = None)]
pub(super) struct PaperOptions {
    /// a4, letter, a3, a size such as 100x150mm, or card for one card a page [default: a4]
    #[arg(long)]
    pub(super) paper: Option<Paper>,
    /// How far the page and a photo on the back reach past the cut [default: 0]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    pub(super) bleed: Option<Millimetres>,
    /// What shows where to cut [default: line, or none with one card a page]
    #[arg(long, ignore_case = true, value_parser = choice(Marks::ALL))]
    pub(super) marks: Option<Marks>,
    /// Put this on the cards' backs, on every second page
    #[arg(long, value_name = "PICTURE_OR_TEXT")]
    pub(super) back: Option<PathBuf>,
    /// The edge that the printer turns the sheet over, for the backs [default: long]
    #[arg(long, ignore_case = true, value_parser = choice(Flip::ALL))]
    pub(super) flip: Option<Flip>,
    /// Add a sheet with the rules, and every symbol with its name
    #[arg(long)]
    pub(super) legend: bool,
    /// Put a small number on each card, clear of its symbols
    #[arg(long)]
    pub(super) numbers: bool,
}

impl SymbolOptions {
    pub(super) fn settings(&self) -> [Setting; 6] {
        [
            Setting::PerCard(self.per_card),
            Setting::Cards(self.cards),
            Setting::Fill(self.fill),
            Setting::Pairs(self.pairs),
            Setting::Photos(self.photos),
            Setting::KeepAlike(self.keep_alike),
        ]
    }

    /// Whether none is given that would make another deck of the same symbols.
    pub(super) fn are_usual(&self) -> bool {
        self.per_card.is_none()
            && self.cards.is_none()
            && self.deck.is_none()
            && !self.fill
            && !self.pairs
            && !self.each_face
    }
}

impl CardOptions {
    pub(super) fn settings(&self) -> [Setting; 8] {
        [
            Setting::Shape(self.shape),
            Setting::Size(self.size),
            Setting::Gap(self.gap),
            Setting::Margin(self.margin),
            Setting::Sizes(self.sizes),
            Setting::Upright(self.upright),
            Setting::SmallestWords(self.smallest_words),
            Setting::SmallestSymbols(self.smallest_symbols),
        ]
    }

    pub(super) fn are_usual(&self) -> bool {
        let Style { shape, size, gap, margin, sizes, upright, .. } = Style::default();
        let Smallest { words: smallest_words, symbols: smallest_symbols, .. } = Smallest::default();
        self.settings()
            == Self { shape, size, gap, margin, sizes, upright, smallest_words, smallest_symbols }
                .settings()
    }
}

impl PaperOptions {
    /// Only those that were given, so that a saved deck keeps the rest. The back is not among them.
    pub(super) fn settings(&self) -> impl Iterator<Item = Setting> {
        let given = [
            self.paper.map(Setting::Paper),
            self.bleed.map(Setting::Bleed),
            self.marks.map(|marks| Setting::Marks(Some(marks))),
            self.flip.map(Setting::Flip),
            self.legend.then_some(Setting::Legend(true)),
            self.numbers.then_some(Setting::Numbers(true)),
        ];
        given.into_iter().flatten()
    }
}
