//! Where rooms are kept, and for how long.

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use parlour_words::msg;

use crate::refusal::Result;

const HOUR: u64 = 60 * 60;

/// Which command the rooms belong to, which decides where they are kept and for how long.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::server) enum Keeping {
    /// The rooms of `parlour serve`.
    Local,
    /// The rooms of `parlour host`.
    Hosted,
}

impl Keeping {
    /// The folder that the rooms are kept in. The two commands have one each, so that both can run
    /// at once.
    pub(super) fn folder(self) -> Result<PathBuf> {
        // On Windows the folder for data roams, which would copy names and photos to a school's server.
        let usual = || {
            let folders = choose_native_strategy().ok()?;
            Some(
                if cfg!(windows) { folders.cache_dir() } else { folders.data_dir() }
                    .join("parlour"),
            )
        };
        let data = given_folder().or_else(usual).ok_or_else(|| msg!(room_no_folder))?;
        Ok(data.join(self.name()))
    }

    /// The folder in the roaming profile of Windows, in which 0.2.0 kept its rooms.
    pub(super) fn former_folder(self) -> Option<PathBuf> {
        let folders =
            choose_native_strategy().ok().filter(|_| cfg!(windows) && given_folder().is_none());
        Some(folders?.data_dir().join("parlour").join(self.name()))
    }

    fn name(self) -> &'static str {
        if self == Self::Local { "own-rooms" } else { "hosted-rooms" }
    }

    /// The seconds for which a room is kept after its last change. A local room keeps the computer
    /// open to the network, and a game with turns may go on for days.
    pub(super) fn lifetime(self, is_dobble: bool) -> u64 {
        match self {
            Self::Local => 4 * HOUR,
            Self::Hosted if is_dobble => 24 * HOUR,
            Self::Hosted => 7 * 24 * HOUR,
        }
    }
}

fn given_folder() -> Option<PathBuf> {
    std::env::var_os("PARLOUR_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// The seconds since 1970, which go on while a computer sleeps.
pub(super) fn calendar_time() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
