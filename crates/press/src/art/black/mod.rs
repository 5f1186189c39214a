//! Art for a photocopier, which loses light colours and makes one grey of the rest.

mod pixels;
mod shapes;

pub(crate) use pixels::{greyed, line_art};
pub(crate) use shapes::{blackened, outlined};

pub(crate) const BLACK: [u8; 3] = [0; 3];
