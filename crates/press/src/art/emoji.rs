//! Emoji as pictures, from Twemoji.

use resvg::usvg::{Options, Tree};
use twemoji_assets::svg::SvgTwemojiAsset;

/// The credit that Twemoji's licence asks for wherever its art is shown.
pub const TWEMOJI_CREDIT: &str = "Emoji art: Twemoji, © Twitter, Inc. and other contributors, \
    CC BY 4.0 (creativecommons.org/licenses/by/4.0)";

const AS_PICTURE: char = '\u{fe0f}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Emoji(&'static str);

impl Emoji {
    /// The emoji that is the whole of `text`. Signs such as © and ↔ stay text unless marked.
    pub(crate) fn of(text: &str) -> Option<Self> {
        if text.chars().all(|letter| letter < '\u{2300}' && letter != '\u{20e3}') {
            return None;
        }
        let bare = text.replace(AS_PICTURE, "");
        let spellings = [text, &bare, &format!("{bare}{AS_PICTURE}")];
        spellings.into_iter().find_map(SvgTwemojiAsset::from_emoji).map(|asset| Self(asset.data.0))
    }

    pub(crate) fn tree(self) -> Tree {
        Tree::from_str(self.0, &Options::default()).expect("Twemoji's pictures are valid SVG")
    }
}
