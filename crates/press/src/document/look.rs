//! What one face of a symbol shows.

use parlour_art::emoji::Emoji;
use parlour_art::face::INKS;
use parlour_art::library::LibraryPicture;
use parlour_art::picture::Crop;
use parlour_art::text::{WordMarks, has_maths};
use parlour_symbols::Drawing;
use parlour_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::cut::Cut;
use super::files::FileId;
use crate::{CropOrigin, Photos};

/// What a face shows, with its own settings.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Look {
    /// One of the user's pictures.
    #[non_exhaustive]
    Picture {
        /// The picture's file.
        file: FileId,
        /// The shape that a photo is given. A drawing has none, and is cut along its outline.
        frame: Option<Photos>,
        /// The part that shows, and its shape. Without a crop, the whole picture shows, or the disc in its
        /// middle.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        crop: Option<Crop>,
        /// How a photo's subject is cut out. That shows where its frame says so, unless the user has cropped it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cut: Option<Cut>,
        /// Whether a line under it tells it from a turn of another symbol.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_underlined: bool,
        /// Whether the file has been cut down to what this look shows of it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_trimmed: bool,
        /// The words under it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        caption: Option<Box<Look>>,
    },
    /// A picture of the library.
    #[non_exhaustive]
    Emoji {
        /// Its emoji, or its code if no emoji shows it.
        emoji: String,
        /// Whether a line under it tells it from a turn of another symbol.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_underlined: bool,
        /// The words under it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        caption: Option<Box<Look>>,
    },
    /// A word or a phrase.
    #[non_exhaustive]
    Words {
        /// The text.
        text: String,
        /// The index of the words' dark ink, which is used unless their place on a card gives them another.
        ink: u8,
        /// The marks that tell the words from the deck's other symbols. With `None`, the words are set
        /// plainly.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        marks: Option<WordMarks>,
    },
    /// A fraction, a clock or the like.
    #[non_exhaustive]
    Drawing {
        /// What it shows.
        drawing: Drawing,
    },
}

impl Look {
    /// Words in the ink that `hue` picks. A lone emoji is a picture, and so is a code such as `:table:`.
    pub fn of_text(text: &str, hue: usize) -> Self {
        let text = parlour_lists::tidy(text);
        if Emoji::of(&text).is_some() || LibraryPicture::of(&text).is_some() {
            return Self::Emoji { emoji: text, is_underlined: false, caption: None };
        }
        let mut marks = WordMarks::default();
        marks.has_maths = has_maths(&text);
        Self::Words { text, ink: (hue % INKS.len()) as u8, marks: Some(marks) }
    }

    pub(crate) fn of_picture(file: FileId, frame: Option<Photos>, crop: Option<Crop>) -> Self {
        Self::Picture {
            file,
            frame,
            crop,
            cut: None,
            is_underlined: false,
            is_trimmed: false,
            caption: None,
        }
    }

    /// The same look, in which any words have neither a plate nor marks of their own.
    #[must_use]
    pub(crate) fn set_plainly(mut self) -> Self {
        if let Self::Words { marks, .. } = &mut self {
            *marks = None;
        }
        self
    }

    /// Gives the look these marks, of which a picture can have only the underline. Dollar signs keep the
    /// meaning that they had when the words were typed.
    pub(crate) fn mark(&mut self, mut new: WordMarks) {
        match self {
            Self::Picture { is_underlined, .. } | Self::Emoji { is_underlined, .. } => {
                *is_underlined = new.is_underlined
            }
            Self::Words { marks, .. } => {
                new.has_maths = marks.is_some_and(|marks| marks.has_maths);
                *marks = Some(new);
            }
            Self::Drawing { .. } => {}
        }
    }

    /// A copy of the look in which a picture has no underline and no caption. Words keep their marks.
    pub(crate) fn bare(&self) -> Self {
        let mut bare = self.clone();
        if let Some(caption) = bare.caption_mut() {
            *caption = None;
            bare.mark(WordMarks::default());
        }
        bare
    }

    /// The words under a picture.
    pub fn caption(&self) -> Option<&Self> {
        match self {
            Self::Picture { caption, .. } | Self::Emoji { caption, .. } => caption.as_deref(),
            Self::Words { .. } | Self::Drawing { .. } => None,
        }
    }

    /// The place for a caption, which only a picture has.
    pub(crate) fn caption_mut(&mut self) -> Option<&mut Option<Box<Self>>> {
        match self {
            Self::Picture { caption, .. } | Self::Emoji { caption, .. } => Some(caption),
            Self::Words { .. } | Self::Drawing { .. } => None,
        }
    }

    /// Whether it is words, and not a picture or a drawn face.
    pub(crate) fn is_words(&self) -> bool {
        matches!(self, Self::Words { .. })
    }

    /// Its words or its emoji.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Picture { .. } | Self::Drawing { .. } => None,
            Self::Emoji { emoji: text, .. } | Self::Words { text, .. } => Some(text),
        }
    }

    /// What it shows in words, unless it is one of the user's pictures.
    pub(crate) fn spelled(&self) -> Option<String> {
        match self {
            Self::Drawing { drawing } => Some(drawing.to_string()),
            _ => self.text().map(String::from),
        }
    }

    /// What a screen reader calls it, unless it is a picture, which goes by its symbol's name.
    pub fn description(&self) -> Option<Message> {
        let drawing = match self {
            Self::Picture { .. } | Self::Emoji { .. } => return None,
            Self::Words { text, .. } => return Some(Message::plain(text.as_str())),
            Self::Drawing { drawing } => *drawing,
        };
        Some(match drawing {
            Drawing::Pie { top, bottom } => msg!(face_pie, top, bottom),
            Drawing::Bar { top, bottom } => msg!(face_bar, top, bottom),
            Drawing::Dots { rows, columns } => msg!(face_dots, rows, columns),
            Drawing::Clock { hour, minute } | Drawing::SquareClock { hour, minute } => {
                msg!(face_clock, time = format!("{hour}:{minute:02}"))
            }
            Drawing::Fingers { count } => msg!(face_counted, choice = "fingers", count),
            Drawing::Dice { count } => msg!(face_counted, choice = "dice", count),
            Drawing::TenFrames { count } => msg!(face_counted, choice = "frames", count),
            Drawing::Counters { count } => msg!(face_counted, choice = "beads", count),
            written => Message::plain(written.to_string()),
        })
    }

    /// The emoji, if that is what it shows.
    pub fn emoji(&self) -> Option<&str> {
        self.text().filter(|_| matches!(self, Self::Emoji { .. }))
    }

    /// The file of a picture.
    pub fn file(&self) -> Option<FileId> {
        match self {
            Self::Picture { file, .. } => Some(*file),
            _ => None,
        }
    }

    /// All the files that it refers to: a picture's, and that of any mask.
    pub fn files(&self) -> impl Iterator<Item = FileId> + use<> {
        let mask = match self {
            Self::Picture { cut: Some(cut), .. } => cut.mask,
            _ => None,
        };
        self.file().into_iter().chain(mask)
    }

    /// Whether it is a photo that is to be cut out, whether that has been done or not.
    pub(crate) fn is_for_cutting(&self) -> bool {
        let is_by_hand =
            |crop: &Option<Crop>| crop.is_some_and(|crop| crop.origin == CropOrigin::Hand);
        matches!(self, Self::Picture { frame: Some(Photos::Cutout), crop, .. } if !is_by_hand(crop))
    }

    /// What the model made of it, if it is a photo that is to be cut out.
    pub(crate) fn cut(&self) -> Option<&Cut> {
        match self {
            Self::Picture { cut, .. } if self.is_for_cutting() => cut.as_ref(),
            _ => None,
        }
    }

    /// The look with other words. Words keep their ink, and anything else gets the ink that `hue` picks.
    pub(crate) fn reworded(&self, text: &str, hue: usize) -> Self {
        match self {
            _ if self.text() == Some(&parlour_lists::tidy(text)) => self.clone(),
            Self::Words { ink, .. } => Self::of_text(text, usize::from(*ink)),
            _ => Self::of_text(text, hue),
        }
    }
}
