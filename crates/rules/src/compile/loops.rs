//! Loops and comprehensions.

use ruff_python_ast::{Comprehension, Expr, StmtFor, StmtWhile};
use ruff_text_size::{Ranged, TextRange};

use super::expressions::fits_in_registers;
use super::helpers::Destination;
use super::refusal::{Refusal, Result};
use super::targets::names_in;
use super::writer::{Exits, Writer};
use crate::builtin::Builtin;
use crate::code::{Address, Instruction, Register};
use crate::word::Word;

/// The registers from which a loop takes its items.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    pub(super) first: Register,
    pub(super) is_range: bool,
    pub(super) range: TextRange,
}

/// Writes what is done with each element of a comprehension.
pub(super) type Each<'e, W> = &'e mut dyn FnMut(&mut W) -> Result<()>;

impl<'a> Writer<'a, '_> {
    /// Prepares a loop over an expression. A call of `range` builds no range.
    pub(super) fn source(&mut self, items: &'a Expr) -> Result<Source> {
        let Some(arguments) = self.range_arguments(items) else {
            let first = self.in_new_register(items)?;
            return self.source_in(first, items.range());
        };
        let first = self.next_register()?;
        if arguments.len() == 1 {
            self.word_in_register(items, Word::ZERO)?;
        }
        self.in_a_row(arguments)?;
        if arguments.len() < 3 {
            self.word_in_register(items, Word::ONE)?;
        }
        self.emit(items, Instruction::StartRange { range: first });
        Ok(Source { first, is_range: true, range: items.range() })
    }

    /// Prepares a loop over the value in the register that was taken last.
    pub(super) fn source_in(&mut self, first: Register, range: TextRange) -> Result<Source> {
        self.take_register()?;
        self.emit(range, Instruction::StartItems { source: first });
        Ok(Source { first, is_range: false, range })
    }

    fn range_arguments(&self, items: &'a Expr) -> Option<&'a [Expr]> {
        let call = items.as_call_expr()?;
        let arguments = &*call.arguments.args;
        let is_plain = call.arguments.keywords.is_empty()
            && (1..=3).contains(&arguments.len())
            && fits_in_registers(arguments);
        (is_plain && self.builtin(&call.func) == Some(Builtin::Range)).then_some(arguments)
    }

    /// Writes a loop that puts each item in `to`. Its `body` is told where the next turn begins.
    pub(super) fn turns(
        &mut self,
        source: Source,
        to: Register,
        body: impl FnOnce(&mut Self, Address) -> Result<()>,
    ) -> Result<()> {
        // The test comes after the body, so that a turn takes only one jump.
        let (start, next_turn) = (self.new_label(), self.new_label());
        let before = self.assigned;
        self.emit(source.range, Instruction::Jump { target: next_turn });
        self.place(start);
        body(self, next_turn)?;
        self.place(next_turn);
        let next = match source.is_range {
            true => Instruction::NextInRange { range: source.first, to, body: start },
            false => Instruction::NextItem { source: source.first, to, body: start },
        };
        self.emit(source.range, next);
        self.assigned = before;
        Ok(())
    }

    fn turns_of_target(
        &mut self,
        source: Source,
        target: &'a Expr,
        body: impl FnOnce(&mut Self, Address) -> Result<()>,
    ) -> Result<()> {
        let plain = self.plain_target(target);
        let to = plain.map_or_else(|| self.take_register(), Ok)?;
        self.turns(source, to, |writer, next_turn| {
            match plain {
                Some(register) => writer.assigned[usize::from(register)] = true,
                None => writer.assign(target, to)?,
            }
            body(writer, next_turn)
        })
    }

    pub(super) fn for_loop(&mut self, turns: &'a StmtFor) -> Result<()> {
        let (before, end) = (self.assigned, self.new_label());
        if !self.inline(&turns.iter, Destination::Loop { turns, end })? {
            let source = self.source(&turns.iter)?;
            self.turns_of_target(source, &turns.target, |writer, next_turn| {
                writer.loops.push(Exits { next_turn, end });
                writer.block(&turns.body)?;
                writer.loops.pop();
                Ok(())
            })?;
        }
        self.block(&turns.orelse)?;
        self.place(end);
        self.assigned = before;
        Ok(())
    }

    pub(super) fn while_loop(&mut self, turns: &'a StmtWhile) -> Result<()> {
        let before = self.assigned;
        let (next_turn, otherwise, end) = (self.new_label(), self.new_label(), self.new_label());
        self.place(next_turn);
        self.jump_if(&turns.test, false, otherwise)?;
        self.loops.push(Exits { next_turn, end });
        self.block(&turns.body)?;
        self.loops.pop();
        self.emit(turns, Instruction::Jump { target: next_turn });
        self.place(otherwise);
        self.assigned = before;
        self.block(&turns.orelse)?;
        self.place(end);
        self.assigned = before;
        Ok(())
    }

    pub(super) fn list_comprehension(
        &mut self,
        element: &'a Expr,
        clauses: &'a [Comprehension],
        list: Register,
    ) -> Result<()> {
        self.emit(element, Instruction::List { to: list, first: list, count: 0 });
        self.comprehension(clauses, &mut |writer| {
            let from = writer.operand(element)?;
            writer.emit(element, Instruction::Append { list, from });
            Ok(())
        })
    }

    /// Writes a comprehension as plain loops, with variables of its own.
    pub(super) fn comprehension(
        &mut self,
        clauses: &'a [Comprehension],
        each: Each<'_, Self>,
    ) -> Result<()> {
        self.scoped(|writer| {
            let source = writer.source(&clauses[0].iter)?;
            writer.comprehension_from(source, clauses, each)
        })
    }

    pub(super) fn comprehension_from(
        &mut self,
        source: Source,
        clauses: &'a [Comprehension],
        each: Each<'_, Self>,
    ) -> Result<()> {
        let outer = self.variables.len();
        for clause in clauses {
            if clause.is_async {
                return Err(Refusal::unsupported(clause, "async"));
            }
            for name in names_in(&clause.target) {
                if !self.variables[outer..].iter().any(|variable| variable.name == name) {
                    let register = self.declare(name)?;
                    self.load_word(&clause.target, register, Word::UNBOUND);
                    self.share_if_needed(self.variables.len() - 1);
                }
            }
        }
        self.clauses(source, clauses, each)
    }

    fn clauses(
        &mut self,
        source: Source,
        clauses: &'a [Comprehension],
        each: Each<'_, Self>,
    ) -> Result<()> {
        let (clause, inner) = clauses.split_first().expect("a comprehension has a clause");
        self.turns_of_target(source, &clause.target, |writer, next_turn| {
            for test in &clause.ifs {
                writer.jump_if(test, false, next_turn)?;
            }
            let Some(next) = inner.first() else { return writer.scoped(each) };
            let source = writer.source(&next.iter)?;
            writer.clauses(source, inner, each)
        })
    }
}
