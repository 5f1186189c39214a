//! The functions that a rule file can call without defining them.

/// Where a file gets a built-in function from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    Python,
    Math,
    /// These are there without an import too.
    Parlour,
    /// It is called on a value, which becomes its first argument.
    Method,
    /// Only the prelude and the machine can name it.
    Private,
}

impl Home {
    pub(crate) fn of_module(name: &str) -> Option<Self> {
        match name {
            "math" => Some(Self::Math),
            "parlour" => Some(Self::Parlour),
            _ => None,
        }
    }
}

macro_rules! builtins {
    ($($home:ident { $($variant:ident $name:literal),* $(,)? })*) => {
        /// The machine runs one of these itself where it can, and otherwise calls the prelude's function of its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Builtin {
            $($($variant,)*)*
        }

        impl Builtin {
            pub(crate) const ALL: &[Self] = &[$($(Self::$variant,)*)*];

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $($(Self::$variant => $name,)*)*
                }
            }

            pub(crate) fn home(self) -> Home {
                match self {
                    $($(Self::$variant => Home::$home,)*)*
                }
            }
        }
    };
}

builtins! {
    Python {
        Abs "abs", All "all", Any "any", Bool "bool", Divmod "divmod", Enumerate "enumerate", Filter "filter",
        Int "int", IsInstance "isinstance", Iter "iter", Len "len", List "list", Map "map", Max "max", Min "min",
        Next "next", Pow "pow", Range "range", Reversed "reversed", Round "round", Sorted "sorted", Sum "sum",
        Tuple "tuple", Zip "zip",
    }
    Math { Comb "comb", Gcd "gcd", Isqrt "isqrt" }
    Parlour {
        Game "game", Lost "lost", Margin "margin", NimProduct "nim_product", Nothing "NOTHING", Outcome "outcome",
        Value "value", Winning "winning",
    }
    Method {
        Append "append", BitCount "bit_count", BitLength "bit_length", Clear "clear", Copy "copy", Count "count",
        Extend "extend", Index "index", Insert "insert", Pop "pop", Remove "remove", Reverse "reverse", Sort "sort",
    }
    Private {
        AllOptions "_all_options", HasMove "_has_move", Apply "_apply", CallBack "_call_back", Contains "_contains", Distinct "_distinct", Each "_each",
        Empty "_empty", Expect "_expect", IsGenerator "_is_generator", IsList "_is_list", MakeGame "_make_game",
        Decide "_decide", Replace "_replace", Returned "_returned", SortBy "_sort_by",
        StartPart "_start_part",
    }
}

impl Builtin {
    pub(crate) fn find(name: &str, home: Home) -> Option<Self> {
        Self::of(home).find(|builtin| builtin.name() == name)
    }

    pub(crate) fn of(home: Home) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |builtin| builtin.home() == home)
    }
}
