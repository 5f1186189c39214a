//! Art for a photocopier, which loses light colours and makes one grey of the rest.

mod pixels;
mod shapes;

pub use pixels::{greyed, line_art};
pub(crate) use shapes::{blackened, outlined};

/// The ink of a photocopier.
pub const BLACK: [u8; 3] = [0; 3];
