//! Statements.

use parlour_words::msg;
use ruff_python_ast::{Expr, Stmt, StmtIf, StmtImport, StmtImportFrom};
use ruff_text_size::{Ranged, TextRange};

use super::helpers::Destination;
use super::names;
use super::refusal::{Refusal, Result};
use super::writer::Writer;
use crate::builtin::Home;
use crate::code::{Instruction, REGISTERS};
use crate::word::Word;

impl<'a> Writer<'a, '_> {
    pub(super) fn block(&mut self, statements: &'a [Stmt]) -> Result<()> {
        for statement in statements {
            self.scoped(|writer| writer.statement(statement))?;
        }
        Ok(())
    }

    fn statement(&mut self, statement: &'a Stmt) -> Result<()> {
        let misplaced = |word: &str| Refusal::new(statement, msg!(rule_misplaced, word));
        match statement {
            Stmt::Pass(_) => {}
            Stmt::Expr(expression) => match &*expression.value {
                // These are docstrings, and the dots that stand for a body.
                Expr::StringLiteral(_) | Expr::EllipsisLiteral(_) => {}
                Expr::Yield(_) | Expr::YieldFrom(_) if !self.is_def => {
                    return Err(misplaced("yield"));
                }
                Expr::Yield(yielded) => match &yielded.value {
                    Some(value) => match self.inlined.last().map(|inlined| inlined.destination) {
                        Some(Destination::Loop { turns, end }) => {
                            self.run_loop_body(turns, end, value)?
                        }
                        _ => self.yield_value(value)?,
                    },
                    None => self.yield_none(yielded.range())?,
                },
                Expr::YieldFrom(yielded) => self.yield_from(&yielded.value)?,
                other => {
                    self.check_not_forgotten(other)?;
                    self.operand(other)?;
                }
            },
            Stmt::Assign(assign) => self.assignment(&assign.targets, &assign.value)?,
            Stmt::AnnAssign(assign) => {
                if let Some(value) = &assign.value {
                    self.assignment(std::slice::from_ref(&assign.target), value)?;
                }
            }
            Stmt::AugAssign(assign) => self.augmented_assignment(assign)?,
            Stmt::If(branches) => self.branches(branches)?,
            Stmt::For(turns) if !turns.is_async => self.for_loop(turns)?,
            Stmt::While(turns) => self.while_loop(turns)?,
            Stmt::Break(_) => {
                let target = self.loops.last().ok_or_else(|| misplaced("break"))?.end;
                self.emit(statement, Instruction::Jump { target });
            }
            Stmt::Continue(_) => {
                let target = self.loops.last().ok_or_else(|| misplaced("continue"))?.next_turn;
                self.emit(statement, Instruction::Jump { target });
            }
            Stmt::Return(_) if !self.is_def => return Err(misplaced("return")),
            Stmt::Return(returned) if let Some(&inlined) = self.inlined.last() => {
                self.return_inlined(inlined, returned.range(), returned.value.as_deref())?;
            }
            Stmt::Return(returned) => match &returned.value {
                Some(value) => {
                    if self.function.is_generator {
                        self.check_not_forgotten(value)?;
                    }
                    let from = self.operand(value)?;
                    self.emit(statement, Instruction::Return { from });
                }
                None => self.return_none()?,
            },
            Stmt::FunctionDef(function) if !function.is_async => self.definition(function)?,
            Stmt::Assert(assertion) => {
                let holds = self.new_label();
                self.jump_if(&assertion.test, true, holds)?;
                self.emit(&*assertion.test, Instruction::FailAssertion);
                self.place(holds);
            }
            Stmt::Import(import) => check_modules(import)?,
            Stmt::ImportFrom(import) => self.import_functions(import)?,
            _ => return Err(Refusal::unsupported(statement, keyword_of(statement))),
        }
        Ok(())
    }

    pub(super) fn return_none(&mut self) -> Result<()> {
        let nowhere = TextRange::default();
        let from = self.word_in_register(nowhere, Word::NONE)?;
        self.emit(nowhere, Instruction::Return { from });
        Ok(())
    }

    fn branches(&mut self, branches: &'a StmtIf) -> Result<()> {
        let end = self.new_label();
        let before = self.assigned;
        let has_else = branches.elif_else_clauses.last().is_some_and(|last| last.test.is_none());
        let mut on_every_way = if has_else { [true; REGISTERS] } else { before };
        let first = (Some(&*branches.test), &branches.body[..]);
        let others = branches.elif_else_clauses.iter();
        let others = others.map(|clause| (clause.test.as_ref(), &clause.body[..]));
        for (index, (test, body)) in [first].into_iter().chain(others).enumerate() {
            let next = self.new_label();
            self.assigned = before;
            if let Some(test) = test {
                self.jump_if(test, false, next)?;
            }
            self.block(body)?;
            for (is_sure, is_here) in on_every_way.iter_mut().zip(self.assigned) {
                *is_sure &= is_here;
            }
            if index < branches.elif_else_clauses.len() {
                self.emit(branches, Instruction::Jump { target: end });
            }
            self.place(next);
        }
        self.place(end);
        self.assigned = on_every_way;
        Ok(())
    }

    fn import_functions(&mut self, import: &'a StmtImportFrom) -> Result<()> {
        let module = import.module.as_ref().map_or("", |name| name.as_str());
        let home =
            names::module_of(import).ok_or_else(|| Refusal::unknown_import(import, module))?;
        let register = self.take_register()?;
        for alias in &import.names {
            let brought = names::brought_by(alias, home);
            if brought.is_empty() {
                return Err(Refusal::unknown_import(alias, &format!("{module}.{}", alias.name)));
            }
            for (name, builtin) in brought {
                self.load_builtin(alias, register, builtin);
                self.store_name(alias, name, register);
            }
        }
        Ok(())
    }
}

/// A module is no value, so importing one needs no code.
fn check_modules(import: &StmtImport) -> Result<()> {
    match import.names.iter().find(|alias| Home::of_module(&alias.name).is_none()) {
        Some(alias) => Err(Refusal::unknown_import(alias, &alias.name)),
        None => Ok(()),
    }
}

fn keyword_of(statement: &Stmt) -> &'static str {
    match statement {
        Stmt::ClassDef(_) => "class",
        Stmt::Delete(_) => "del",
        Stmt::TypeAlias(_) => "type",
        Stmt::With(_) => "with",
        Stmt::Match(_) => "match",
        Stmt::Raise(_) => "raise",
        Stmt::Try(_) => "try",
        Stmt::Global(_) => "global",
        Stmt::Nonlocal(_) => "nonlocal",
        _ => "async",
    }
}
