//! The function that is being compiled: its registers, its variables and its code so far.

use num_traits::ToPrimitive;
use parlour_words::{msg, quoted};
use ruff_python_ast::{Expr, ExprName};
use ruff_text_size::{Ranged, TextRange};
use rustc_hash::FxHashSet;

use super::helpers::{Helpers, Inlined};
use super::names::Names;
use super::refusal::{Refusal, Result};
use super::survey::Survey;
use crate::Value;
use crate::builtin::Builtin;
use crate::code::{
    Address, Constant, Function, Instruction, Origin, Program, REGISTERS, Register, Span,
};
use crate::word::Word;

/// The most integers that get a register of their own. Any other is loaded where it is needed.
const MOST_HELD_INTEGERS: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(super) struct Variable<'a> {
    pub(super) name: &'a str,
    pub(super) register: Register,
    pub(super) is_cell: bool,
}

/// Where `continue` and `break` go.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exits {
    pub(super) next_turn: Address,
    pub(super) end: Address,
}

/// For each register, whether its variable has a value on every way to the present instruction.
pub(super) type Assigned = [bool; REGISTERS];

pub(super) struct Writer<'a, 'p> {
    pub(super) program: &'p mut Program,
    pub(super) names: &'a Names,
    pub(super) origin: Origin,
    pub(super) function: Function,
    /// The variables in scope, the innermost last.
    pub(super) variables: Vec<Variable<'a>>,
    pub(super) assigned: Assigned,
    pub(super) loops: Vec<Exits>,
    /// Whether this is the body of a `def`, which may return and yield.
    pub(super) is_def: bool,
    /// The global variable of the game whose function this is.
    pub(super) own_game: Option<u32>,
    pub(super) helpers: &'a Helpers<'a>,
    /// The functions whose bodies are being written in the place of their calls, the innermost last.
    pub(super) inlined: Vec<Inlined<'a>>,
    /// For each of those, the variables and the loops that its body does not see.
    pub(super) callers: Vec<(Vec<Variable<'a>>, Vec<Exits>)>,
    pub(super) inlined_bytes: usize,
    shared: FxHashSet<&'a str>,
    integers: Vec<(i64, Register)>,
    /// How many registers are in use.
    in_use: usize,
    code: Vec<(Instruction, TextRange)>,
    labels: Vec<usize>,
}

impl<'a, 'p> Writer<'a, 'p> {
    pub(super) fn new(
        program: &'p mut Program,
        names: &'a Names,
        helpers: &'a Helpers<'a>,
        origin: Origin,
        function: Function,
    ) -> Self {
        Self {
            program,
            names,
            origin,
            function: Function { registers: vec![Word::NONE], ..function },
            variables: Vec::new(),
            assigned: [false; REGISTERS],
            loops: Vec::new(),
            is_def: false,
            own_game: None,
            helpers,
            inlined: Vec::new(),
            callers: Vec::new(),
            inlined_bytes: 0,
            shared: FxHashSet::default(),
            integers: Vec::new(),
            in_use: 1,
            code: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// Prepares for the code of a body, once its variables have their registers.
    pub(super) fn start(&mut self, survey: &Survey<'a>) -> Result<()> {
        self.shared.clone_from(&survey.shared);
        for index in 0..self.variables.len() {
            self.share_if_needed(index);
        }
        for &integer in &survey.integers {
            if self.integers.len() < MOST_HELD_INTEGERS && self.held(integer).is_none() {
                let register = self.take_register()?;
                self.function.registers[usize::from(register)] =
                    Word::int(integer).expect("the survey lists only small integers");
                self.integers.push((integer, register));
            }
        }
        Ok(())
    }

    /// Moves a variable into a cell, if an inner function may want it.
    pub(super) fn share_if_needed(&mut self, index: usize) {
        let Variable { name, register, is_cell } = self.variables[index];
        if !is_cell && self.shared.contains(name) {
            self.variables[index].is_cell = true;
            self.emit(TextRange::default(), Instruction::MakeCell { register });
        }
    }

    /// Adds the function to the program, and gives its number.
    pub(super) fn finish(mut self) -> u32 {
        let entry = self.program.code.len();
        for (mut instruction, range) in self.code {
            if let Some(target) = instruction.target_mut() {
                *target = (entry + self.labels[*target as usize]) as Address;
            }
            self.program.code.push(instruction);
            self.program.spans.push(Span { origin: self.origin, range });
        }
        self.function.entry = entry as Address;
        self.program.functions.push(self.function);
        self.program.functions.len() as u32 - 1
    }

    pub(super) fn emit(&mut self, source: impl Ranged, instruction: Instruction) {
        self.code.push((instruction, source.range()));
    }

    pub(super) fn new_label(&mut self) -> Address {
        self.labels.push(usize::MAX);
        self.labels.len() as Address - 1
    }

    /// Makes a label stand for the next instruction.
    pub(super) fn place(&mut self, label: Address) {
        self.labels[label as usize] = self.code.len();
    }

    /// The lowest free register. Registers that are taken one after another are neighbours.
    pub(super) fn take_register(&mut self) -> Result<Register> {
        let register = self.next_register()?;
        self.in_use += 1;
        if self.function.registers.len() < self.in_use {
            self.function.registers.push(Word::UNBOUND);
        }
        Ok(register)
    }

    /// The register that would be taken next.
    pub(super) fn next_register(&self) -> Result<Register> {
        Register::try_from(self.in_use).map_err(|_| {
            let range = self.code.last().map(|(_, range)| *range).unwrap_or_default();
            Refusal::new(range, msg!(rule_too_many_variables, limit = REGISTERS))
        })
    }

    /// Runs `write`, and then frees the registers that it has taken and forgets the variables that it has declared.
    pub(super) fn scoped<T>(&mut self, write: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (in_use, variables) = (self.in_use, self.variables.len());
        let result = write(self)?;
        self.in_use = in_use;
        self.variables.truncate(variables);
        Ok(result)
    }

    pub(super) fn declare(&mut self, name: &'a str) -> Result<Register> {
        let register = self.take_register()?;
        self.variables.push(Variable { name, register, is_cell: false });
        self.assigned[usize::from(register)] = false;
        Ok(register)
    }

    pub(super) fn variable(&self, name: &str) -> Option<Variable<'a>> {
        self.variables.iter().rev().find(|variable| variable.name == name).copied()
    }

    /// The register that always holds an integer, if one does.
    pub(super) fn held(&self, integer: i64) -> Option<Register> {
        self.integers.iter().find(|(held, _)| *held == integer).map(|&(_, register)| register)
    }

    pub(super) fn load_word(&mut self, source: impl Ranged, to: Register, word: Word) {
        self.load_constant(source, to, Constant::Word(word));
    }

    pub(super) fn load_value(&mut self, source: impl Ranged, to: Register, value: Value) {
        let word = match &value {
            Value::Int(integer) => integer.to_i64().and_then(Word::int),
            _ => None,
        };
        self.load_constant(source, to, word.map_or(Constant::Built(value), Constant::Word));
    }

    pub(super) fn load_builtin(&mut self, source: impl Ranged, to: Register, builtin: Builtin) {
        match builtin {
            Builtin::Nothing => self.load_value(source, to, Value::Position(Default::default())),
            _ => self.load_word(source, to, Word::builtin(builtin)),
        }
    }

    fn load_constant(&mut self, source: impl Ranged, to: Register, constant: Constant) {
        let index = self.program.constants.len() as u32;
        self.program.constants.push(constant);
        self.emit(source, Instruction::Constant { to, index });
    }

    /// The built-in function that an expression is sure to stand for.
    pub(super) fn builtin(&self, expression: &Expr) -> Option<Builtin> {
        match expression {
            Expr::Name(name) if self.variable(&name.id).is_none() => self.names.fixed(&name.id),
            Expr::Attribute(attribute) => {
                Builtin::find(&attribute.attr, self.names.module(&attribute.value)?)
            }
            _ => None,
        }
    }

    /// The register of a variable that is not in a cell, once it is sure to have a value.
    pub(super) fn plain_variable(&mut self, name: &ExprName) -> Option<Register> {
        let register = self.variable(&name.id).filter(|variable| !variable.is_cell)?.register;
        if !self.assigned[usize::from(register)] {
            self.emit(name, Instruction::CheckBound { register });
        }
        Some(register)
    }

    pub(super) fn load_name(&mut self, name: &ExprName, to: Register) -> Result<()> {
        if let Some(from) = self.plain_variable(name) {
            self.emit(name, Instruction::Move { to, from });
        } else if let Some(variable) = self.variable(&name.id) {
            self.emit(name, Instruction::LoadCell { to, cell: variable.register });
        } else if let Some(&global) = self.names.globals.get(name.id.as_str()) {
            self.emit(name, Instruction::LoadGlobal { to, global });
        } else if let Some(builtin) = self.names.predefined(&name.id) {
            self.load_builtin(name, to, builtin);
        } else {
            return Err(Refusal::new(name, msg!(rule_unknown_name, name = quoted(&name.id))));
        }
        Ok(())
    }

    pub(super) fn store_name(&mut self, source: impl Ranged, name: &str, from: Register) {
        let instruction = match self.variable(name) {
            Some(Variable { register, is_cell: true, .. }) => {
                Instruction::StoreCell { cell: register, from }
            }
            Some(Variable { register, .. }) => {
                self.assigned[usize::from(register)] = true;
                Instruction::Move { to: register, from }
            }
            None => Instruction::StoreGlobal { from, global: self.names.globals[name] },
        };
        self.emit(source, instruction);
    }
}
