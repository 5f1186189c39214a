//! The functions whose bodies may be written in the place of their calls.

use ruff_python_ast::{StmtFor, StmtFunctionDef};
use ruff_text_size::TextRange;
use rustc_hash::FxHashMap;

use crate::code::{Address, Register};

/// The file's plain functions, by the global variables that hold nothing else.
pub(super) type Helpers<'a> = FxHashMap<&'a str, &'a StmtFunctionDef>;

/// What becomes of the value that a function returns.
#[derive(Clone, Copy, Debug)]
pub(super) enum Destination<'a> {
    Register(Register),
    /// It is yielded.
    Yield,
    /// There is a jump if its truth is `when`.
    Branch {
        when: bool,
        target: Address,
    },
    /// The function is a generator whose items are passed on, so the value is dropped.
    Nowhere,
    /// The function is a generator with one `yield`, in whose place this loop's body is written. A `break` there
    /// goes to `end`.
    Loop {
        turns: &'a StmtFor,
        end: Address,
    },
}

/// A function whose body is being written in the place of a call.
#[derive(Clone, Copy, Debug)]
pub(super) struct Inlined<'a> {
    pub(super) name: &'a str,
    pub(super) destination: Destination<'a>,
    pub(super) end: Address,
    /// Its last statement, after which no jump is needed.
    pub(super) last: TextRange,
}
