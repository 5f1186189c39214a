//! The English of one crate's messages.

use std::fmt::{self, Debug};
use std::sync::OnceLock;

use crate::fluent::FluentFiles;

/// The name and the text of each of some Fluent files.
pub type Files = &'static [(&'static str, &'static str)];

/// The English files of one crate.
pub struct Catalogue {
    files: Files,
    /// The catalogues of the crates whose messages this one may say or pass on.
    upstream: &'static [&'static Catalogue],
    parsed: OnceLock<FluentFiles>,
}

impl Catalogue {
    /// It is for [`messages!`](crate::messages!).
    pub const fn new(files: Files, upstream: &'static [&'static Self]) -> Self {
        Self { files, upstream, parsed: OnceLock::new() }
    }

    /// Its files and those of all the catalogues upstream of it, each once.
    pub fn all_files(&self) -> Vec<(&'static str, &'static str)> {
        let mut all: Vec<_> = self.upstream.iter().flat_map(|other| other.all_files()).collect();
        all.extend(self.files);
        all.sort_unstable();
        all.dedup();
        all
    }

    pub(crate) fn parsed(&self) -> &FluentFiles {
        self.parsed.get_or_init(|| FluentFiles::built_in("en", self.files))
    }
}

/// Where a message's English is kept makes no difference to what it says.
impl PartialEq for Catalogue {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Catalogue {}

impl Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.files.iter().map(|(name, _)| name)).finish()
    }
}

/// Defines the module `messages`, in which [`msg!`](crate::msg) finds a crate's own messages and those of the
/// crates that are named. The crate's build script must call `parlour_catalogue::compile_messages`.
#[doc(hidden)]
#[macro_export]
macro_rules! messages {
    ($($(#[$condition:meta])* $upstream:ident),* $(,)?) => {
        #[doc(hidden)]
        #[allow(
            non_camel_case_types,
            missing_debug_implementations,
            dead_code,
            unreachable_pub,
            unused_imports,
            reason = "the build script writes a struct for each message, whoever says it"
        )]
        pub mod messages {
            use $crate::{Catalogue, Choice, Files, Number, Value};
            $($(#[$condition])* pub use $upstream::messages::*;)*

            pub static ENGLISH: Catalogue =
                Catalogue::new(FILES, &[$($(#[$condition])* &$upstream::messages::ENGLISH),*]);

            include!(concat!(env!("OUT_DIR"), "/messages.rs"));
        }
    };
}
