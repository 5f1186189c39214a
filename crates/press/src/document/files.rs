//! Pictures and fonts, kept by their content.

use std::collections::BTreeMap;
use std::fmt::{self, Debug, Display};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};

/// The name of a file's content: the first half of its SHA-256, which is written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct FileId(pub(crate) u128);

impl FileId {
    /// The id of a file with these bytes.
    pub fn of(bytes: &[u8]) -> Self {
        let mut first_half = [0; 16];
        first_half.copy_from_slice(&Sha256::digest(bytes)[..16]);
        Self(u128::from_be_bytes(first_half))
    }
}

impl Display for FileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl From<FileId> for String {
    fn from(id: FileId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for FileId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16).map(Self)
    }
}

/// A font that the user gave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FontFile {
    /// The name of its file, without the ending.
    pub name: String,
    /// The id of the font's file.
    pub file: FileId,
}

/// Files by their content. In JSON each is in base 64. It is cheap to clone.
#[derive(Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Record<string, string>"))]
pub struct Files(pub(crate) BTreeMap<FileId, Arc<[u8]>>);

impl Files {
    /// Keeps a file, and gives the name of its content.
    pub fn add(&mut self, bytes: impl Into<Arc<[u8]>>) -> FileId {
        let bytes = bytes.into();
        let id = FileId::of(&bytes);
        self.0.insert(id, bytes);
        id
    }

    /// Adds all the files of `others`.
    pub fn extend(&mut self, others: Self) {
        self.0.extend(others.0);
    }

    /// A file's bytes, if it is here.
    pub fn get(&self, id: FileId) -> Option<&Arc<[u8]>> {
        self.0.get(&id)
    }
}

impl Debug for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.0.keys()).finish()
    }
}

impl Serialize for Files {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(id, bytes)| (id, BASE64_STANDARD.encode(bytes))))
    }
}

/// Each file is named anew by what it holds. One that was damaged is thus missing under its old
/// name, and costs only the symbol that shows it.
impl<'de> Deserialize<'de> for Files {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut files = Self::default();
        for data in BTreeMap::<String, String>::deserialize(deserializer)?.into_values() {
            if let Ok(bytes) = BASE64_STANDARD.decode(data) {
                files.add(bytes);
            }
        }
        Ok(files)
    }
}
