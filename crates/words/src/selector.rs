//! The arguments by which a message picks one of its variants.

use serde::Serialize;

/// The largest number up to which Fluent and JavaScript count exactly.
const LARGEST_EXACT: u64 = 1 << 53;

/// A number, which can pick a plural form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Amount"))]
#[non_exhaustive]
pub enum Number {
    /// A whole number of up to 2^53.
    Whole(i64),
    /// A larger number, or one with decimals. It takes a language's general plural form.
    #[non_exhaustive]
    Digits {
        /// The digits, with a point before any decimals.
        digits: String,
    },
}

macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl From<$type> for Number {
            fn from(number: $type) -> Self {
                match i64::try_from(number) {
                    Ok(whole) if whole.unsigned_abs() <= LARGEST_EXACT => Self::Whole(whole),
                    _ => Self::Digits { digits: number.to_string() },
                }
            }
        }
    )+};
}

whole_numbers!(u8, u16, u32, u64, u128, usize, i32, i64);

/// The key of one of a message's variants. `true` is `yes`, and `false` is `no`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(pub(crate) &'static str);

impl Choice {
    /// Panics in a debug build if the key is none of `keys`. A key that the message lacks would
    /// otherwise get its default variant unnoticed.
    #[track_caller]
    #[doc(hidden)]
    pub fn check(self, keys: &[&str]) {
        debug_assert!(keys.contains(&self.0), "{} is none of {keys:?}", self.0);
    }
}

impl From<&'static str> for Choice {
    fn from(key: &'static str) -> Self {
        Self(key)
    }
}

impl From<bool> for Choice {
    fn from(is_so: bool) -> Self {
        Self(if is_so { "yes" } else { "no" })
    }
}
