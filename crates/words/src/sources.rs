//! The catalogues that are built in.

/// The folder of one language.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// The folder's name, such as `de`.
    pub code: &'static str,
    /// Each file's name and text.
    pub files: &'static [(&'static str, &'static str)],
}

/// Every language, in the order of their codes.
pub const ALL: &[Source] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
