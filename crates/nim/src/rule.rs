//! Which moves are allowed.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use parlour_words::{Message, joined, msg};

use crate::Error;
use crate::amounts::Amounts;
use crate::code::Code;
use crate::heap::parse_count;

const NAMED_CODES: [(&str, &str); 5] = [
    ("kayles", "77"),
    ("dawson", "137"),
    ("dawson-kayles", "07"),
    ("officers", "6"),
    ("treblecross", "007"),
];

/// The moves of a heap game, read from text. The default is Nim.
///
/// | text | a move |
/// |---|---|
/// | `nim` | any number from one heap |
/// | `take:1-3`, `take:1,3,4`, `take:squares` | one of those amounts from one heap |
/// | `0.77`, `4.7` | an octal code: digit `k` lets taking `k` leave no heap (1), one (2) or two (4) |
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
    Squares,
    Octal(Arc<Code>),
    Wythoff,
    Fibonacci,
    /// With the most heaps that a move takes from, which is at least 2.
    Moore(u64),
    Staircase,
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

    /// What a move is, as an instruction to a player.
    pub fn instruction(&self) -> String {
        self.instruction_message().to_string()
    }

    /// The same, for any language.
    pub fn instruction_message(&self) -> Message {
        match &self.0 {
            Kind::Nim => msg!(nim_rule_nim),
            Kind::Take(amounts) => msg!(nim_rule_take, amounts = amounts.as_choices()),
            Kind::Squares => msg!(nim_rule_squares),
            Kind::Octal(code) => code.instruction(),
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

    /// Whether a move may leave two heaps in the place of one.
    pub fn splits(&self) -> bool {
        matches!(&self.0, Kind::Octal(code) if code.amounts(crate::code::TWO_HEAPS).next().is_some())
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
        let octal =
            |whole, fraction| Code::parse(whole, fraction).map(|code| Kind::Octal(code.into()));
        let named =
            NAMED_CODES.iter().find(|(known, _)| *known == name).map(|&(_, digits)| ("0", digits));
        let kind = match (name.split_once(':'), named.or(name.split_once('.'))) {
            (Some(("take", "squares")), _) => Ok(Kind::Squares),
            (Some(("take", list)), _) => {
                Amounts::parse(list).map(|amounts| Kind::Take(amounts.into()))
            }
            (Some(("moore", most)), _) => match parse_count(most.trim()) {
                Ok(1) => Ok(Kind::Nim),
                Ok(most @ 2..) => Ok(Kind::Moore(most)),
                _ => Err(msg!(nim_bad_moore)),
            },
            (None, Some((whole, fraction))) => octal(whole, fraction),
            _ => match name.as_str() {
                "nim" => Ok(Kind::Nim),
                "grundy" => Ok(Kind::Octal(Code::grundy().into())),
                "wythoff" => Ok(Kind::Wythoff),
                "fibonacci" => Ok(Kind::Fibonacci),
                "staircase" => Ok(Kind::Staircase),
                _ => Err(msg!(nim_unknown_rule)),
            },
        };
        kind.map(Self).map_err(|fault| Error::Rule {
            text: text.into(),
            reason: fault.to_string(),
            fault,
        })
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Nim => f.write_str("nim"),
            Kind::Take(amounts) => write!(f, "take:{amounts}"),
            Kind::Squares => f.write_str("take:squares"),
            Kind::Octal(code) => write!(f, "{code}"),
            Kind::Wythoff => f.write_str("wythoff"),
            Kind::Fibonacci => f.write_str("fibonacci"),
            Kind::Moore(most) => write!(f, "moore:{most}"),
            Kind::Staircase => f.write_str("staircase"),
        }
    }
}
