//! What the cards look like.

use serde::{Deserialize, Serialize};

use crate::frame::Frame;
use crate::limits::MAX_PER_CARD;
use crate::{Error, Millimetres};

/// The side of the least square that a symbol can be recognised in, in millimetres.
const LEAST_ROOM: f32 = 10.5;

/// Defines an option that is one of a few words, the first being its default.
macro_rules! choice {
    ($(#[$about:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident: $name:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum $type { #[default] $($(#[$doc])* #[serde(rename = $name)] $variant,)+ }

        parlour_game::named!($type { $($variant: $name),+ });
    };
}
pub(crate) use choice;

choice! {
    /// A card's shape.
    Shape {
        /// A disc, like the shop game's.
        Round: "round",
        /// A square.
        Square: "square",
        /// A regular hexagon with a corner at the top.
        Hexagon: "hexagon",
        /// A playing card, 63 wide to 88 high.
        Poker: "poker",
    }
}

choice! {
    /// How the symbols on a card differ in size.
    Sizes {
        /// The largest is at least twice as wide as the smallest.
        Varied: "varied",
        /// All are about the same size, which is easier for young children.
        Even: "even",
    }
}

/// The cards' shape and size, and how symbols are laid on them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Style {
    /// The cards' shape.
    pub shape: Shape,
    /// The width, a hexagon's across its flats. By default 85 mm, or 63 mm for poker cards.
    pub size: Option<Millimetres>,
    /// The least distance between two symbols.
    pub gap: Millimetres,
    /// The least distance from a symbol to the edge.
    pub margin: Millimetres,
    /// How the symbols on a card differ in size.
    pub sizes: Sizes,
    /// Whether the symbols all stand the same way up.
    pub upright: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            shape: Shape::Round,
            size: None,
            gap: Millimetres(1.5),
            margin: Millimetres(3.0),
            sizes: Sizes::Varied,
            upright: false,
        }
    }
}

impl Style {
    /// Refuses lengths that are out of range.
    pub fn check(&self) -> Result<(), Error> {
        let width = self.width().within("--size", 20.0, 600.0)?;
        self.gap.within("--gap", 0.0, width / 4.0)?;
        self.margin.within("--margin", 0.0, width / 3.0).map(drop)
    }

    /// A card's width.
    pub fn width(&self) -> Millimetres {
        self.size.unwrap_or(Millimetres(if self.shape == Shape::Poker { 63.0 } else { 85.0 }))
    }

    /// A card's height.
    pub fn height(&self) -> Millimetres {
        Millimetres(self.frame().size().y)
    }

    /// How many symbols fit on a card and can still be recognised.
    pub fn most_per_card(&self) -> usize {
        let room = self.frame().grown(self.gap.0 / 2.0 - self.margin.0).area();
        let side = LEAST_ROOM + self.gap.0;
        ((room / (side * side)) as usize).min(MAX_PER_CARD)
    }

    pub(crate) fn frame(&self) -> Frame {
        Frame::new(self.shape, self.width().0)
    }
}
