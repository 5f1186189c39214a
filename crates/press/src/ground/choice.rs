//! Options that are one of a few words.

/// Defines an option that is one of a few words, the first being its default.
macro_rules! choice {
    ($(#[$about:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident: $name:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[non_exhaustive]
        pub enum $type { #[default] $($(#[$doc])* #[serde(rename = $name)] $variant,)+ }

        parlour_game::named!($type { $($variant: $name),+ });
    };
}
pub(crate) use choice;
