//! Cards on paper: fronts, backs, cutting marks and the legend.

mod back;
mod legend;
mod marks;
mod paper;
mod tiling;

use parlour_game::Watch;

use crate::frame::Frame;
use crate::geometry::{self, Point, point};
use crate::render::{self, Item, Page};
use crate::style::choice;
use crate::text::{Lines, Setting};
use crate::{Error, Face, Fonts, Layout, Millimetres, Placement, Style, TWEMOJI_CREDIT};
pub use back::Flip;
use marks::LINE_OFFSET;
pub use marks::Marks;
pub use paper::Paper;
use tiling::Slot;

/// What a home printer leaves blank at each edge, in millimetres.
const PAPER_MARGIN: f32 = 5.0;
const CREDIT_TYPE: f32 = 1.9;
/// The least width and height of paper that the legend is set on. Otherwise it gets A4.
const LEGEND_ROOM: f32 = 140.0;

choice! {
    /// The kind of file for a single card.
    ImageFormat {
        /// Pixels, at 300 to the inch.
        Png: "png",
        /// Vectors, with words as paths.
        Svg: "svg",
    }
}

/// How cards are put on paper.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Printing {
    /// The paper, for a PDF.
    pub paper: Paper,
    /// How far the page and a photo on the back reach past the cut.
    pub bleed: Millimetres,
    /// By default a line on sheets, and nothing where each card has a page or file of its own.
    pub marks: Option<Marks>,
    /// What is on every card's back.
    pub back: Option<Face>,
    /// How the printer turns the sheet over for the backs.
    pub flip: Flip,
    /// Whether to add the rules, and every symbol with its name.
    pub legend: bool,
    /// The fonts for the legend.
    pub fonts: Fonts,
}

/// A finished PDF.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pdf {
    /// The file.
    pub bytes: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
}

/// A finished picture of one card, of the back, or of a page of the legend.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Image {
    /// A name for the file, such as `card-07.png`.
    pub name: String,
    /// The file.
    pub bytes: Vec<u8>,
}

/// The size of a page, and the places of the cards on it.
struct Imposition {
    page: Point,
    slots: Vec<Slot>,
    /// The card's own edge.
    frame: Frame,
    /// Where its cutting line runs.
    line: Frame,
    bleed: f32,
    is_sheet: bool,
}

impl Imposition {
    fn new(style: &Style, paper: Paper, bleed: Millimetres) -> Result<Self, Error> {
        style.check()?;
        let (frame, bleed) = (style.frame(), bleed.within("--bleed", 0.0, 20.0)?);
        let shares_cuts = bleed == 0.0 && !matches!(frame, Frame::Disc { .. });
        let line = if shares_cuts { frame } else { frame.grown(LINE_OFFSET) };
        let Some(page) = paper.size()? else {
            let page = frame.size() + point(bleed, bleed) * 2.0;
            return Ok(Self {
                page,
                slots: vec![Slot { centre: page * 0.5, turn: 0.0 }],
                frame,
                line,
                bleed,
                is_sheet: false,
            });
        };
        let spacing = if shares_cuts { 0.0 } else { bleed.max(LINE_OFFSET + 0.1) };
        let room = page - point(PAPER_MARGIN, PAPER_MARGIN) * 2.0;
        let mut slots = tiling::tile(frame.grown(spacing), room);
        // Discs are easier to cut with room between them, where that costs no card.
        if !shares_cuts {
            let roomy = [2.0, 1.0].map(|extra| tiling::tile(frame.grown(spacing + extra), room));
            slots = roomy.into_iter().find(|roomy| roomy.len() == slots.len()).unwrap_or(slots);
        }
        slots.iter_mut().for_each(|slot| slot.centre += page * 0.5);
        if slots.is_empty() {
            return Err(Error::PaperTooSmall { width: style.width() });
        }
        Ok(Self { page, slots, frame, line, bleed, is_sheet: true })
    }

    fn blank<'a>(&self) -> Page<'a> {
        Page { card: (!self.is_sheet).then_some((self.frame, self.bleed)), ..Page::new(self.page) }
    }

    fn front<'a>(
        &self,
        cards: &[Vec<Placement>],
        layout: &'a Layout,
        marks: Option<Marks>,
    ) -> Page<'a> {
        let slots = &self.slots[..cards.len()];
        let items = match marks.unwrap_or(if self.is_sheet { Marks::Line } else { Marks::None }) {
            Marks::Line => marks::lines(self.line, slots),
            Marks::Crop => marks::crop(
                self.frame,
                slots,
                if self.is_sheet { self.bleed.max(1.0) } else { 1.0 },
            ),
            Marks::None => Vec::new(),
        };
        let mut page = Page { items, ..self.blank() };
        for (card, slot) in cards.iter().zip(slots) {
            page.items.extend(card.iter().map(|placement| Item::Face {
                face: placement.face_in(layout.symbols()),
                transform:
                    geometry::placed(slot.centre, slot.turn, 1.0).pre_concat(placement.transform()),
                clip: None,
            }));
        }
        page
    }

    fn back<'a>(&self, face: &'a Face, cards: usize, flip: Flip) -> Page<'a> {
        // A print shop takes each back upright, and turns it as its own press needs.
        let behind = |&slot: &Slot| if self.is_sheet { flip.behind(slot, self.page) } else { slot };
        let backs = self.slots[..cards]
            .iter()
            .map(|slot| back::back(face, self.frame, self.bleed, behind(slot)));
        Page { items: backs.collect(), ..self.blank() }
    }

    /// How much of a sheet is free below its cards.
    fn foot(&self) -> f32 {
        let size = self.frame.grown(self.bleed).size();
        let bottom =
            |slot: &Slot| slot.centre.y + if slot.turn == 0.0 { size.y } else { size.x } / 2.0;
        self.page.y - self.slots.iter().map(bottom).fold(0.0, f32::max)
    }
}

impl Printing {
    /// How many cards of this style go on a page. It refuses what [`pdf`](Self::pdf) would.
    pub fn cards_per_page(&self, style: &Style) -> Result<usize, Error> {
        Ok(Imposition::new(style, self.paper, self.bleed)?.slots.len())
    }

    /// The whole deck, with each page of backs after its fronts, and the legend last.
    pub fn pdf(&self, layout: &Layout, watch: Watch<'_>) -> Result<Pdf, Error> {
        let sheet = Imposition::new(layout.style(), self.paper, self.bleed)?;
        let mut pages = Vec::new();
        for cards in layout.cards().chunks(sheet.slots.len()) {
            let mut front = sheet.front(cards, layout, self.marks);
            if sheet.foot() >= PAPER_MARGIN + 3.0 * CREDIT_TYPE {
                self.add_credit(&mut front)?;
            }
            pages.push(front);
            pages.extend(self.back.iter().map(|face| sheet.back(face, cards.len(), self.flip)));
        }
        pages.extend(self.legend_pages(layout)?);
        Ok(Pdf { bytes: render::pdf(&pages, watch)?, pages: pages.len() })
    }

    /// One file for each card, and then any for the back and the legend.
    pub fn images(
        &self,
        layout: &Layout,
        format: ImageFormat,
        watch: Watch<'_>,
    ) -> Result<Vec<Image>, Error> {
        let sheet = Imposition::new(layout.style(), Paper::Card, self.bleed)?;
        let digits = layout.cards().len().to_string().len().max(2);
        let fronts = layout.cards().chunks(1).map(|card| sheet.front(card, layout, self.marks));
        let fronts =
            (1..).zip(fronts).map(|(number, page)| (format!("card-{number:0digits$}"), page));
        let back =
            self.back.iter().map(|face| (String::from("back"), sheet.back(face, 1, self.flip)));
        let legend = (1..)
            .zip(self.legend_pages(layout)?)
            .map(|(number, page)| (format!("legend-{number}"), page));
        let (names, pages): (Vec<String>, Vec<Page<'_>>) = fronts.chain(back).chain(legend).unzip();
        let files = render::images(&pages, format, watch)?;
        Ok(names
            .into_iter()
            .zip(files)
            .map(|(name, bytes)| Image { name: format!("{name}.{format}"), bytes })
            .collect())
    }

    fn legend_pages<'a>(&self, layout: &'a Layout) -> Result<Vec<Page<'a>>, Error> {
        if !self.legend {
            return Ok(Vec::new());
        }
        let own = self.paper.size()?.filter(|size| size.x.min(size.y) >= LEGEND_ROOM);
        let mut pages =
            legend::pages(layout, own.or(Paper::A4.size()?).unwrap_or_default(), &self.fonts)?;
        pages.iter_mut().try_for_each(|page| self.add_credit(page))?;
        Ok(pages)
    }

    /// Credits Twemoji at the foot of a page that shows its art. The file's metadata always does.
    fn add_credit(&self, page: &mut Page<'_>) -> Result<(), Error> {
        if page.shows_emoji() {
            let setting =
                Setting::new(TWEMOJI_CREDIT, Lines::Centred(f32::INFINITY), &Fonts::default())?;
            let type_size = CREDIT_TYPE.min((page.size.x - 2.0 * PAPER_MARGIN) / setting.width);
            let transform = geometry::placed(
                point(page.size.x / 2.0, page.size.y - PAPER_MARGIN - 0.6),
                0.0,
                type_size,
            );
            page.items.push(Item::Text { setting, transform, colour: [120; 3] });
        }
        Ok(())
    }
}
