//! Which moves are allowed.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use parlour_words::{Message, joined, msg};

use crate::Error;
use crate::amounts::Amounts;
use crate::code::{Code, THREE_HEAPS};
use crate::given::{Given, HeapRule};
use crate::number::parse_count;
use crate::series::Series;

const NAMED_CODES: [(&str, &str); 7] = [
    ("kayles", "0.77"),
    ("dawson", "0.137"),
    ("dawson-kayles", "0.07"),
    ("officers", "0.6"),
    ("treblecross", "0.007"),
    ("grundy", "4!"),
    ("lasker", "4.[3]"),
];

/// The moves of a heap game, read from text. The default is Nim.
///
/// | text | a move |
/// |---|---|
/// | `nim` | any number from one heap |
/// | `take:1-3`, `take:1,3,4`, `take 1, 2 or 3` | one of those amounts from one heap |
/// | `take:squares`, `take:fibonacci`, `take:primes`, `take:powers-of-K` | one such number from one heap |
/// | `0.77`, `4.7` | an octal code: digit `k` lets taking `k` leave no heap (1), one (2) or two (4) |
/// | `0.3F`, `4!.0`, `0.30[3]` | the same with three heaps (8), unequal ones (`!`), or digits that repeat for ever |
/// | `lasker` | 4.\[3\]: any number from one heap, or split one |
/// | `kayles`, `dawson`, `dawson-kayles`, `officers`, `treblecross` | 0.77, 0.137, 0.07, 0.6, 0.007 |
/// | `grundy` | split one heap in two unequal ones |
/// | `wythoff` | two heaps: any number from one, or the same from both |
/// | `fibonacci` | one heap: first any number but all, then at most twice the last take |
/// | `moore:K` | any numbers from 1 to K heaps |
/// | `staircase` | any number from a heap to the one before it, or from heap 1 off the table |
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rule(pub(crate) Kind);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    #[default]
    Nim,
    Take(Arc<Amounts>),
    Series(Series),
    Code(Arc<Code>),
    Wythoff,
    Fibonacci,
    /// Moore's Nim, with the most heaps that a move takes from, which is at least 2.
    Moore(u64),
    Staircase,
    Given(Given),
}

impl Rule {
    /// The rule under which a move takes one of these amounts from one heap.
    ///
    /// ```
    /// assert_eq!(parlour_nim::Rule::taking([4, 1, 3])?, "take:1,3,4".parse()?);
    /// # Ok::<(), parlour_nim::Error>(())
    /// ```
    pub fn taking(amounts: impl IntoIterator<Item = u64>) -> Result<Self, Error> {
        format!("take:{}", joined(amounts, ",")).parse()
    }

    /// The rule whose moves some other code lists. It displays as its `name`.
    pub fn given(name: impl Into<String>, rule: impl HeapRule) -> Self {
        Self(Kind::Given(Given::new(name.into(), rule)))
    }

    pub(crate) fn as_given(&self) -> Option<&Given> {
        match &self.0 {
            Kind::Given(given) => Some(given),
            _ => None,
        }
    }

    /// The text that a kept run knows the rule by.
    pub(crate) fn identity(&self) -> String {
        match self.as_given() {
            Some(given) => {
                format!("file:{:08x}", crc32fast::hash(given.rule().definition().as_bytes()))
            }
            None => self.to_string(),
        }
    }

    /// What a move is, as an instruction to a player.
    pub fn instruction(&self) -> Message {
        match &self.0 {
            Kind::Nim => msg!(nim_rule_nim),
            Kind::Take(amounts) => msg!(nim_rule_take, amounts = amounts.as_choices()),
            Kind::Series(series) => series.instruction(),
            Kind::Given(given) => msg!(nim_rule_given, name = given.name()),
            Kind::Code(code) => code.instruction(),
            Kind::Wythoff => msg!(nim_rule_wythoff),
            Kind::Fibonacci => msg!(nim_rule_fibonacci),
            &Kind::Moore(heaps) => msg!(nim_rule_moore, heaps),
            Kind::Staircase => msg!(nim_rule_staircase),
        }
    }

    /// How many heaps the game has, if the rule fixes that.
    pub fn heap_count(&self) -> Option<usize> {
        match self.0 {
            Kind::Wythoff => Some(2),
            Kind::Fibonacci => Some(1),
            _ => None,
        }
    }

    /// Whether a move may leave several heaps in the place of one.
    pub fn splits(&self) -> bool {
        self.0.splits()
    }

    /// Whether a move splits a heap and takes nothing, as in Grundy's game.
    pub fn only_splits(&self) -> bool {
        "grundy".parse().is_ok_and(|grundy: Self| grundy == *self)
    }

    /// Whether a move carries counters down a step, as in Staircase Nim.
    pub fn is_staircase(&self) -> bool {
        self.0 == Kind::Staircase
    }

    /// Whether a move may leave three heaps in the place of one.
    pub fn splits_in_three(&self) -> bool {
        matches!(&self.0, Kind::Code(code) if code.has(THREE_HEAPS))
    }

    /// The most heaps that one move takes from.
    pub fn heaps_per_move(&self) -> u64 {
        match self.0 {
            Kind::Wythoff => 2,
            Kind::Moore(most) => most,
            _ => 1,
        }
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().to_ascii_lowercase();
        let name = crate::spoken::as_written(&name).unwrap_or(name);
        let named = NAMED_CODES.iter().find(|(known, _)| *known == name).map(|&(_, code)| code);
        let respelt = Code::respelt(&name);
        let code = named.or(Some(respelt.as_str()).filter(|text| Code::is_meant(text)));
        let kind = match (name.split_once(':'), code) {
            (Some(("take", name)), _) if let Some(series) = Series::parse(name) => {
                series.map(Kind::Series)
            }
            (Some(("take", list)), _) => {
                Amounts::parse(list).map(|amounts| Kind::Take(amounts.into()))
            }
            (Some(("moore", most)), _) => match parse_count(most.trim()) {
                Ok(1) => Ok(Kind::Nim),
                Ok(most @ 2..) => Ok(Kind::Moore(most)),
                _ => Err(msg!(nim_bad_moore)),
            },
            (None, Some(code)) => Code::parse(code).map(|code| Kind::Code(code.into())),
            _ => match name.as_str() {
                "nim" => Ok(Kind::Nim),
                "wythoff" => Ok(Kind::Wythoff),
                "fibonacci" => Ok(Kind::Fibonacci),
                "staircase" => Ok(Kind::Staircase),
                _ => Err(msg!(nim_unknown_rule)),
            },
        };
        kind.map(Self).map_err(|fault| Error::Rule { text: text.into(), fault })
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Nim => f.write_str("nim"),
            Kind::Take(amounts) => write!(f, "take:{amounts}"),
            Kind::Series(series) => write!(f, "take:{series}"),
            Kind::Given(given) => f.write_str(given.name()),
            Kind::Code(code) => write!(f, "{code}"),
            Kind::Wythoff => f.write_str("wythoff"),
            Kind::Fibonacci => f.write_str("fibonacci"),
            Kind::Moore(most) => write!(f, "moore:{most}"),
            Kind::Staircase => f.write_str("staircase"),
        }
    }
}
