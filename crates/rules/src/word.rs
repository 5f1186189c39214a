//! A value as the machine holds it: one word, which is copied freely.

use parlour_game::Outcome;

use crate::builtin::Builtin;

/// The place of an object in the heap.
pub(crate) type ObjectId = u32;
/// The number of a game, in the order in which the games were defined.
pub(crate) type GameId = u32;

/// An integer of 63 bits is kept doubled, so its lowest bit is clear, and most sums and comparisons need no
/// unpacking. In any other word that bit is set, the lowest byte gives the kind, and the upper half a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word(i64);

/// What a word stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unpacked {
    Int(i64),
    Object(ObjectId),
    Bool(bool),
    None,
    Unbound,
    Outcome(Outcome),
    Builtin(Builtin),
    Game(GameId),
}

const OBJECT: i64 = 1;
const BOOL: i64 = 3;
const NONE: i64 = 5;
const UNBOUND: i64 = 7;
const OUTCOME: i64 = 9;
const BUILTIN: i64 = 11;
const GAME: i64 = 13;

const OUTCOMES: [Outcome; 3] = [Outcome::Loss, Outcome::Draw, Outcome::Win];

impl Word {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const ONE: Self = Self(2);
    pub(crate) const FALSE: Self = Self::of_kind(BOOL, 0);
    pub(crate) const TRUE: Self = Self::of_kind(BOOL, 1);
    pub(crate) const NONE: Self = Self::of_kind(NONE, 0);
    /// What a variable holds until it is given a value.
    pub(crate) const UNBOUND: Self = Self::of_kind(UNBOUND, 0);
    pub(crate) const LARGEST_INT: i64 = i64::MAX / 2;

    const fn of_kind(kind: i64, number: u32) -> Self {
        Self((number as i64) << 32 | kind)
    }

    #[inline]
    fn number_of_kind(self, kind: i64) -> Option<u32> {
        (self.0 as u8 == kind as u8).then_some((self.0 >> 32) as u32)
    }

    /// The word of an integer, if that has 63 bits or fewer.
    #[inline]
    pub(crate) fn int(number: i64) -> Option<Self> {
        number.checked_mul(2).map(Self)
    }

    /// The word of a length or an index, which always fits.
    #[inline]
    pub(crate) fn count(count: usize) -> Self {
        Self((count as i64) << 1)
    }

    #[inline]
    pub(crate) fn bool(is_true: bool) -> Self {
        Self::of_kind(BOOL, is_true.into())
    }

    pub(crate) fn object(id: ObjectId) -> Self {
        Self::of_kind(OBJECT, id)
    }

    pub(crate) fn outcome(outcome: Outcome) -> Self {
        Self::of_kind(OUTCOME, outcome as u32)
    }

    pub(crate) fn builtin(builtin: Builtin) -> Self {
        Self::of_kind(BUILTIN, builtin as u32)
    }

    pub(crate) fn game(id: GameId) -> Self {
        Self::of_kind(GAME, id)
    }

    /// The word that begins a part of a position, with its game and the number of arguments that follow.
    pub(crate) fn header(game: GameId, arguments: u16) -> Self {
        Self(Self::game(game).0 | i64::from(arguments) << 8)
    }

    /// The game of a header, and the number of its arguments.
    #[inline]
    pub(crate) fn as_header(self) -> (GameId, usize) {
        ((self.0 >> 32) as u32, usize::from((self.0 >> 8) as u16))
    }

    #[inline]
    pub(crate) fn as_int(self) -> Option<i64> {
        (self.0 & 1 == 0).then_some(self.0 >> 1)
    }

    /// An integer, or a boolean as the 0 or 1 that it is to Python.
    #[inline]
    pub(crate) fn as_number(self) -> Option<i64> {
        self.as_int().or_else(|| self.number_of_kind(BOOL).map(i64::from))
    }

    #[inline]
    pub(crate) fn as_object(self) -> Option<ObjectId> {
        self.number_of_kind(OBJECT)
    }

    #[inline]
    pub(crate) fn as_game(self) -> Option<GameId> {
        self.number_of_kind(GAME)
    }

    /// An integer that is not negative as itself, and any other word as a number of at least 2^62.
    #[inline]
    pub(crate) fn as_coordinate(self) -> u64 {
        (self.0 as u64).rotate_right(1)
    }

    /// Twice each of two words, if both are integers.
    #[inline]
    pub(crate) fn doubled(self, other: Self) -> Option<(i64, i64)> {
        ((self.0 | other.0) & 1 == 0).then_some((self.0, other.0))
    }

    /// The integer that is half of this even number.
    #[inline]
    pub(crate) fn from_doubled(doubled: i64) -> Self {
        Self(doubled)
    }

    /// The sum of two integers, which is some other integer where it does not fit.
    #[inline]
    pub(crate) fn wrapping_add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline]
    pub(crate) fn unpack(self) -> Unpacked {
        let number = (self.0 >> 32) as u32;
        match self.0 & 0xff {
            OBJECT => Unpacked::Object(number),
            BOOL => Unpacked::Bool(number != 0),
            NONE => Unpacked::None,
            UNBOUND => Unpacked::Unbound,
            OUTCOME => Unpacked::Outcome(OUTCOMES[number as usize]),
            BUILTIN => Unpacked::Builtin(Builtin::ALL[number as usize]),
            GAME => Unpacked::Game(number),
            _ => Unpacked::Int(self.0 >> 1),
        }
    }
}
