//! Where cards lie on a page, and their fronts and backs in those places.

use std::ops::Range;

use super::marks::{self, LINE_OFFSET};
use super::page::{Item, Page};
use super::tiling::{self, Slot};
use super::{back, cutting};
use crate::cards::clearance::Footprint;
use crate::options::frame::Frame;
use crate::options::range;
use crate::{Error, Face, Flip, Fonts, Layout, Marks, Millimetres, NumberPlace, Paper, Style};
use parlour_art::geometry::{self, Point, point};
use parlour_art::text::{Lines, TextBlock};

/// The margin that a home printer leaves blank at each edge, in millimetres.
pub(super) const PAPER_MARGIN: f32 = 5.0;
const NUMBER_INK: [u8; 3] = [90; 3];

/// The size of a page, and the places of the cards on it.
pub(super) struct Imposition {
    page: Point,
    pub(super) slots: Vec<Slot>,
    /// The card's own edge.
    frame: Frame,
    /// Where its cutting line runs.
    line: Frame,
    bleed: f32,
    is_sheet: bool,
    has_registration: bool,
}

impl Imposition {
    pub(super) fn new(
        style: &Style,
        paper: Paper,
        bleed: Millimetres,
        has_registration: bool,
    ) -> Result<Self, Error> {
        style.check()?;
        let frame = style.frame();
        let bleed = range::as_bleed(bleed)?;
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
                has_registration: false,
            });
        };
        let spacing = if shares_cuts { 0.0 } else { bleed.max(LINE_OFFSET + 0.1) };
        let band = if has_registration { cutting::BAND } else { 0.0 };
        let room = page - point(PAPER_MARGIN, PAPER_MARGIN + band) * 2.0;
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
        Ok(Self { page, slots, frame, line, bleed, is_sheet: true, has_registration })
    }

    fn blank<'a>(&self) -> Page<'a> {
        Page { card: (!self.is_sheet).then_some((self.frame, self.bleed)), ..Page::new(self.page) }
    }

    pub(super) fn front<'a>(
        &self,
        cards: Range<usize>,
        layout: &'a Layout,
        marks: Option<Marks>,
        is_numbered: bool,
    ) -> Result<Page<'a>, Error> {
        let slots = &self.slots[..cards.len()];
        let is_cut_by_hand = self.is_sheet && !self.has_registration;
        let items = match marks.unwrap_or(if is_cut_by_hand { Marks::Line } else { Marks::None }) {
            Marks::Line => marks::lines(self.line, slots),
            Marks::Crop => marks::crop(
                self.frame,
                slots,
                if self.is_sheet { self.bleed.max(1.0) } else { 1.0 },
            ),
            Marks::None => Vec::new(),
        };
        let mut page = Page { items, ..self.blank() };
        if self.has_registration {
            page.items.extend(cutting::registration_marks(self.page, PAPER_MARGIN));
        }
        for (index, slot) in cards.zip(slots) {
            let (card, symbols) = (&layout.cards()[index], layout.symbols());
            let to_page = geometry::placed(slot.centre, slot.turn, 1.0);
            for placement in card {
                // What hangs over the cut would otherwise print on the next card.
                let hangs_over = Footprint::new(placement, symbols).beyond(self.frame).0 > 0.0;
                let cut = if hangs_over { self.frame.path() } else { None };
                page.items.push(Item::Face {
                    face: placement.face_in(symbols),
                    transform: to_page.pre_concat(placement.transform()),
                    clip: cut.and_then(|cut| cut.transform(to_page)),
                    ink: placement.ink_in(symbols),
                });
            }
            let number = layout.numbers[index];
            if is_numbered
                && let Some(place) = NumberPlace::find(number, card, symbols, layout.style())
            {
                let lines = Lines::Centred(f32::INFINITY);
                page.items.push(Item::Text {
                    block: TextBlock::new(&number.to_string(), lines, &Fonts::default())?
                        .with_bottom_marked(),
                    transform: to_page.pre_concat(geometry::placed(
                        place.baseline(),
                        0.0,
                        place.size.0,
                    )),
                    colour: NUMBER_INK,
                });
            }
        }
        Ok(page)
    }

    pub(super) fn back<'a>(
        &self,
        face: &'a Face,
        cards: usize,
        flip: Flip,
        shift: Point,
    ) -> Page<'a> {
        // A print shop takes each back upright, and turns it as its own press needs.
        let behind = |&slot: &Slot| {
            let Slot { centre, turn } = flip.behind(slot, self.page);
            if self.is_sheet { Slot { centre: centre + shift, turn } } else { slot }
        };
        let backs = self.slots[..cards]
            .iter()
            .map(|slot| back::back(face, self.frame, self.bleed, behind(slot)));
        Page { items: backs.collect(), ..self.blank() }
    }

    /// The cuts of a full sheet, as SVG.
    pub(super) fn cut_file(&self) -> Option<String> {
        self.is_sheet.then(|| cutting::svg(self.page, PAPER_MARGIN, self.frame, &self.slots))
    }

    /// How much of a sheet is free below its cards.
    pub(super) fn space_below(&self) -> f32 {
        let size = self.frame.grown(self.bleed).size();
        let bottom =
            |slot: &Slot| slot.centre.y + if slot.turn == 0.0 { size.y } else { size.x } / 2.0;
        self.page.y - self.slots.iter().map(bottom).fold(0.0, f32::max)
    }
}
