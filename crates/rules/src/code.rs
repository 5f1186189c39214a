//! What the compiler gives the machine.

use ruff_text_size::TextRange;
use rustc_hash::FxHashMap;

use crate::Value;
use crate::word::Word;

/// A register of the running function. One byte indexes all of them, so no index needs a check.
pub(crate) type Register = u8;
pub(crate) const REGISTERS: usize = 256;
/// The register in which a game's function, while it is being solved, has what its options so far come to.
pub(crate) const TALLY: Register = 0;

/// The place of an instruction. While a function is being compiled it is the number of a label.
pub(crate) type Address = u32;

/// The most arguments of a part that is yielded without being built, and that can be kept in a grid.
pub(crate) const MOST_COORDINATES: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Operands {
    pub(crate) to: Register,
    pub(crate) left: Register,
    pub(crate) right: Register,
}

/// A call of the game in a global variable.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PartCall {
    pub(crate) arguments: [Register; MOST_COORDINATES],
    pub(crate) count: u8,
    /// The variable's number, in bytes so that an instruction stays at eight.
    pub(crate) global: [u8; 2],
}

impl PartCall {
    #[inline]
    pub(crate) fn global(self) -> usize {
        u16::from_le_bytes(self.global).into()
    }
}

/// An option of the game that is being solved, whose arguments are each one register less another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shortcut<const N: usize> {
    pub(crate) differences: [[Register; 2]; N],
    /// How many instructions follow that yield this option in the plain way.
    pub(crate) skipped: u8,
}

/// An option that is a sum of calls, perhaps with points.
#[derive(Clone, Debug)]
pub(crate) struct SumCall {
    pub(crate) points: Option<Register>,
    pub(crate) parts: Vec<PartCall>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Instruction {
    Constant {
        to: Register,
        index: u32,
    },
    Move {
        to: Register,
        from: Register,
    },
    /// Fails if a variable has not been given a value.
    CheckBound {
        register: Register,
    },
    LoadGlobal {
        to: Register,
        global: u32,
    },
    StoreGlobal {
        from: Register,
        global: u32,
    },
    /// Moves a variable into a cell, which inner functions can share.
    MakeCell {
        register: Register,
    },
    LoadCell {
        to: Register,
        cell: Register,
    },
    StoreCell {
        cell: Register,
        from: Register,
    },

    Add(Operands),
    Subtract(Operands),
    Multiply(Operands),
    Divide(Operands),
    Remainder(Operands),
    Power(Operands),
    And(Operands),
    Or(Operands),
    Xor(Operands),
    ShiftLeft(Operands),
    ShiftRight(Operands),
    /// As `+=`, which changes a list where it is.
    AddInPlace(Operands),
    MultiplyInPlace(Operands),
    Least(Operands),
    Greatest(Operands),
    Absolute {
        to: Register,
        from: Register,
    },

    Length {
        to: Register,
        from: Register,
    },
    Item(Operands),
    SetItem {
        list: Register,
        index: Register,
        from: Register,
    },
    /// `bounds` is the first of three registers, with the start, the stop and the step.
    Slice {
        to: Register,
        from: Register,
        bounds: Register,
    },
    SetSlice {
        list: Register,
        bounds: Register,
        from: Register,
    },
    /// Whether `right` has `left` in it.
    Contains(Operands),
    Tuple {
        to: Register,
        first: Register,
        count: u8,
    },
    List {
        to: Register,
        first: Register,
        count: u8,
    },
    Append {
        list: Register,
        from: Register,
    },
    Extend {
        list: Register,
        from: Register,
    },
    /// Turns a list that nothing else refers to into a tuple.
    Freeze {
        register: Register,
    },
    /// Copies a value, but runs a generator to its end and gives the list of its items.
    Settle {
        to: Register,
        from: Register,
    },
    /// Spreads a sequence over registers, of which the one at `star` takes a list of the rest.
    Unpack {
        from: Register,
        first: Register,
        count: u8,
        star: Option<u8>,
    },

    Jump {
        target: Address,
    },
    JumpIf {
        test: Register,
        when: bool,
        target: Address,
    },
    JumpIfLess {
        left: Register,
        right: Register,
        target: Address,
    },
    JumpIfAtMost {
        left: Register,
        right: Register,
        target: Address,
    },
    JumpIfEqual {
        left: Register,
        right: Register,
        when: bool,
        target: Address,
    },
    JumpIfSame {
        left: Register,
        right: Register,
        when: bool,
        target: Address,
    },

    /// Turns three registers with a start, a stop and a step into the next number, the turns left and the step.
    StartRange {
        range: Register,
    },
    /// Jumps to the loop's body with the next number, if there is one.
    NextInRange {
        range: Register,
        to: Register,
        body: Address,
    },
    /// Checks that a value has items, and sets the index in the register after it.
    StartItems {
        source: Register,
    },
    NextItem {
        source: Register,
        to: Register,
        body: Address,
    },

    /// The arguments are in the registers after the callee.
    Call {
        to: Register,
        callee: Register,
        count: u8,
    },
    /// After the callee come a list of the arguments without names, and then those with names.
    CallWithNames {
        to: Register,
        callee: Register,
        names: u32,
    },
    /// From `first` on come the defaults of the function's parameters, and then the cells that it shares.
    MakeFunction {
        to: Register,
        first: Register,
        function: u32,
    },
    Return {
        from: Register,
    },
    Yield {
        from: Register,
    },
    /// Yields a position of one part. While a game is being solved, that is looked up and never built.
    YieldPart(PartCall),
    YieldSum {
        sum: u32,
    },
    /// These mean nothing. But if the option is in the grid already, the quick loop takes it in, and skips the
    /// instructions that yield it.
    ShortcutOfOne(Shortcut<1>),
    ShortcutOfTwo(Shortcut<2>),
    ShortcutOfThree(Shortcut<3>),
    FailAssertion,
}

impl Instruction {
    pub(crate) fn target_mut(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump { target }
            | Self::JumpIf { target, .. }
            | Self::JumpIfLess { target, .. }
            | Self::JumpIfAtMost { target, .. }
            | Self::JumpIfEqual { target, .. }
            | Self::JumpIfSame { target, .. }
            | Self::NextInRange { body: target, .. }
            | Self::NextItem { body: target, .. } => Some(target),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Parameter {
    pub(crate) name: String,
    pub(crate) can_be_named: bool,
    /// Which of the function's defaults is this parameter's.
    pub(crate) default: Option<usize>,
}

/// A compiled function. After the [`TALLY`], its registers hold its parameters, the tuple of any further
/// arguments, and the cells that it shares.
#[derive(Clone, Debug, Default)]
pub(crate) struct Function {
    pub(crate) name: String,
    /// Where its name stands in its `def`.
    pub(crate) definition: Option<Span>,
    pub(crate) entry: Address,
    pub(crate) parameters: Vec<Parameter>,
    /// How many of the parameters can be given without their names.
    pub(crate) positional: usize,
    pub(crate) takes_more: bool,
    pub(crate) defaults: usize,
    pub(crate) cells: usize,
    pub(crate) is_generator: bool,
    /// The registers at the start of a call. Some hold the integers that the function's text has.
    pub(crate) registers: Vec<Word>,
}

/// Which text some code was compiled from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Prelude,
    File,
    Expression,
}

/// The text that an instruction was compiled from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub(crate) origin: Origin,
    pub(crate) range: TextRange,
}

#[derive(Clone, Debug)]
pub(crate) enum Constant {
    Word(Word),
    /// A large integer or a tuple, which the machine builds once.
    Built(Value),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    pub(crate) code: Vec<Instruction>,
    pub(crate) spans: Vec<Span>,
    pub(crate) functions: Vec<Function>,
    pub(crate) constants: Vec<Constant>,
    pub(crate) sums: Vec<SumCall>,
    /// For each call with named arguments, those names.
    pub(crate) argument_names: Vec<Vec<String>>,
    /// What each global variable holds at first.
    pub(crate) globals: Vec<Word>,
    /// The numbers of the prelude's global variables.
    pub(crate) prelude: FxHashMap<String, u32>,
}

/// How much a program had at some time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    code: usize,
    pub(crate) functions: usize,
    constants: usize,
    argument_names: usize,
}

impl Program {
    pub(crate) fn extent(&self) -> Extent {
        Extent {
            code: self.code.len(),
            functions: self.functions.len(),
            constants: self.constants.len(),
            argument_names: self.argument_names.len(),
        }
    }

    /// Forgets the expressions that were compiled since then.
    pub(crate) fn shrink_to(&mut self, extent: Extent) {
        self.code.truncate(extent.code);
        self.spans.truncate(extent.code);
        self.functions.truncate(extent.functions);
        self.constants.truncate(extent.constants);
        self.argument_names.truncate(extent.argument_names);
    }
}
