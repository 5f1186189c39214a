//! The values that do not fit in a word, and the collection of those that nothing refers to.
//!
//! Since words are plain numbers, registers are copied without counting references, the memory in use is known,
//! and no depth of nesting makes anything recurse when it is freed.

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use parlour_game::Outcome;
use smallvec::SmallVec;

use crate::builtin::Builtin;
use crate::code::Address;
use crate::word::{GameId, ObjectId, Unpacked, Word};

pub(super) type Items = SmallVec<[Word; 4]>;
/// A few words that are copied out of the machine, so that it can be changed while they are in use.
pub(super) type Words = SmallVec<[Word; 12]>;

#[derive(Debug)]
pub(super) enum Object {
    Free,
    /// An integer that does not fit in a word.
    Big(BigInt),
    Tuple(Items),
    List(Items),
    /// For each part, its [header](Word::header) and then its arguments.
    Position(Items),
    Range(Range),
    Function(Closure),
    Generator(Box<Generator>),
    Cell(Word),
}

/// All its numbers fit in words.
#[derive(Clone, Copy, Debug)]
pub(super) struct Range {
    pub(super) start: i64,
    pub(super) step: i64,
    pub(super) length: i64,
}

impl Range {
    pub(super) fn at(self, index: i64) -> Word {
        // The product alone may not fit, but the sum does.
        Word::from_doubled(self.start.wrapping_add(self.step.wrapping_mul(index)) << 1)
    }
}

#[derive(Debug)]
pub(super) struct Closure {
    pub(super) function: u32,
    /// The defaults of its parameters, and then the cells that it shares.
    pub(super) values: Box<[Word]>,
}

#[derive(Debug)]
pub(super) struct Generator {
    /// Its registers while it waits. There are none once it has ended.
    pub(super) registers: Vec<Word>,
    pub(super) next: Address,
    pub(super) is_running: bool,
    /// The position of one part whose options it yields, or else `None`.
    pub(super) part: Word,
}

/// A value of any kind, for looking at.
#[derive(Clone, Copy, Debug)]
pub(super) enum View<'a> {
    Int(i64),
    Big(&'a BigInt),
    Bool(bool),
    None,
    Outcome(Outcome),
    Tuple(&'a [Word]),
    List(&'a [Word]),
    Position(&'a [Word]),
    Range(Range),
    Function(&'a Closure),
    Builtin(Builtin),
    Game(GameId),
    Generator(ObjectId),
}

impl View<'_> {
    /// Python's name for its type.
    pub(super) fn kind(self) -> &'static str {
        match self {
            Self::Int(_) | Self::Big(_) => "int",
            Self::Bool(_) => "bool",
            Self::None => "None",
            Self::Outcome(_) => "str",
            Self::Tuple(_) => "tuple",
            Self::List(_) => "list",
            Self::Position(_) => "Position",
            Self::Range(_) => "range",
            Self::Function(_) | Self::Builtin(_) | Self::Game(_) => "function",
            Self::Generator(_) => "generator",
        }
    }
}

impl Object {
    fn words(&self) -> &[Word] {
        match self {
            Self::Tuple(items) | Self::List(items) | Self::Position(items) => items,
            Self::Function(closure) => &closure.values,
            Self::Generator(generator) => &generator.registers,
            Self::Cell(word) => std::slice::from_ref(word),
            Self::Free | Self::Big(_) | Self::Range(_) => &[],
        }
    }

    fn bytes(&self) -> usize {
        let own = match self {
            Self::Big(integer) => integer.bits() as usize / 8 + 16,
            Self::Generator(_) => size_of::<Generator>(),
            _ => 0,
        };
        size_of::<Self>() + own + size_of_val(self.words())
    }
}

#[derive(Debug, Default)]
pub(super) struct Heap {
    objects: Vec<Object>,
    free: Vec<ObjectId>,
    /// The size of what was alive at the last collection, and of all that has been made since.
    pub(super) bytes: usize,
}

impl Heap {
    pub(super) fn add(&mut self, object: Object) -> Word {
        self.bytes += object.bytes();
        let Some(id) = self.free.pop() else {
            self.objects.push(object);
            return Word::object(self.objects.len() as ObjectId - 1);
        };
        self.objects[id as usize] = object;
        Word::object(id)
    }

    pub(super) fn integer(&mut self, integer: impl Into<BigInt> + ToPrimitive) -> Word {
        match integer.to_i64().and_then(Word::int) {
            Some(word) => word,
            None => self.add(Object::Big(integer.into())),
        }
    }

    #[inline]
    pub(super) fn object(&self, word: Word) -> Option<&Object> {
        self.objects.get(word.as_object()? as usize)
    }

    #[inline]
    pub(super) fn object_mut(&mut self, word: Word) -> Option<&mut Object> {
        self.objects.get_mut(word.as_object()? as usize)
    }

    /// The items of a tuple or a list.
    #[inline]
    pub(super) fn items(&self, word: Word) -> Option<&[Word]> {
        match self.object(word)? {
            Object::Tuple(items) | Object::List(items) => Some(items),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn list_mut(&mut self, word: Word) -> Option<&mut Items> {
        match self.object_mut(word)? {
            Object::List(items) => Some(items),
            _ => None,
        }
    }

    pub(super) fn generator_mut(&mut self, id: ObjectId) -> &mut Generator {
        match &mut self.objects[id as usize] {
            Object::Generator(generator) => generator,
            _ => unreachable!("a frame keeps its generator alive"),
        }
    }

    #[inline]
    pub(super) fn view(&self, word: Word) -> View<'_> {
        match word.unpack() {
            Unpacked::Int(integer) => View::Int(integer),
            Unpacked::Bool(is_true) => View::Bool(is_true),
            Unpacked::None | Unpacked::Unbound => View::None,
            Unpacked::Outcome(outcome) => View::Outcome(outcome),
            Unpacked::Builtin(builtin) => View::Builtin(builtin),
            Unpacked::Game(game) => View::Game(game),
            Unpacked::Object(id) => match &self.objects[id as usize] {
                Object::Big(integer) => View::Big(integer),
                Object::Tuple(items) => View::Tuple(items),
                Object::List(items) => View::List(items),
                Object::Position(parts) => View::Position(parts),
                Object::Range(range) => View::Range(*range),
                Object::Function(closure) => View::Function(closure),
                Object::Generator(_) => View::Generator(id),
                Object::Cell(_) | Object::Free => unreachable!("no program gets hold of these"),
            },
        }
    }

    pub(super) fn kind(&self, word: Word) -> &'static str {
        self.view(word).kind()
    }

    /// The bytes that a collection has to go through, besides those that are alive.
    pub(super) fn bytes_of_places(&self) -> usize {
        size_of_val(&self.objects[..])
    }

    /// Frees all that the roots do not lead to.
    pub(super) fn collect(&mut self, roots: impl Iterator<Item = Word>) {
        let mut is_alive = vec![false; self.objects.len()];
        let mut waiting = Vec::new();
        let mut reach = |word: Word, waiting: &mut Vec<ObjectId>| {
            if let Some(id) = word.as_object()
                && !std::mem::replace(&mut is_alive[id as usize], true)
            {
                waiting.push(id);
            }
        };
        roots.for_each(|root| reach(root, &mut waiting));
        self.bytes = 0;
        while let Some(id) = waiting.pop() {
            let object = &self.objects[id as usize];
            self.bytes += object.bytes();
            object.words().iter().for_each(|&word| reach(word, &mut waiting));
            if let Object::Generator(generator) = object {
                reach(generator.part, &mut waiting);
            }
        }
        self.objects
            .truncate(is_alive.iter().rposition(|&is_alive| is_alive).map_or(0, |last| last + 1));
        self.free.clear();
        for (id, object) in self.objects.iter_mut().enumerate().rev() {
            if !is_alive[id] {
                *object = Object::Free;
                self.free.push(id as ObjectId);
            }
        }
    }
}

/// The parts of a position, each as its header and its arguments.
pub(super) fn parts(mut position: &[Word]) -> impl Iterator<Item = &[Word]> + Clone {
    std::iter::from_fn(move || {
        let (_, arguments) = position.first()?.as_header();
        position.split_off(..1 + arguments)
    })
}
