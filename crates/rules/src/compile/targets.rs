//! Assignments, and all that can stand on their left.

use parlour_words::msg;
use ruff_python_ast::{Expr, Operator, StmtAugAssign};

use super::expressions::{MOST_IN_REGISTERS, operation};
use super::refusal::{Refusal, Result};
use super::writer::Writer;
use crate::code::{Instruction, Operands, Register};

impl<'a> Writer<'a, '_> {
    pub(super) fn assignment(&mut self, targets: &'a [Expr], value: &'a Expr) -> Result<()> {
        match (targets, value) {
            // An operation writes its result last, so it can write straight into the variable.
            ([target], Expr::BinOp(_) | Expr::Subscript(_) | Expr::Name(_))
                if let Some(to) = self.plain_target(target) =>
            {
                self.expression(value, to)?;
                self.assigned[usize::from(to)] = true;
            }
            // In `a, b = b, a + b` no tuple is built.
            ([Expr::Tuple(left)], Expr::Tuple(right))
                if left.len() == right.len()
                    && left.len() <= MOST_IN_REGISTERS
                    && !left.iter().chain(right).any(Expr::is_starred_expr) =>
            {
                let first = self.in_a_row(&right.elts)?;
                for (index, target) in left.iter().enumerate() {
                    self.assign(target, first + index as u8)?;
                }
            }
            ([Expr::Tuple(left)], _)
                if let Some(items) = self.few_to_sort(value)
                    && left.len() == items.len()
                    && !left.iter().any(Expr::is_starred_expr) =>
            {
                let first = self.sorted_in_a_row(value, items)?;
                for (index, target) in left.iter().enumerate() {
                    self.assign(target, first + index as u8)?;
                }
            }
            _ => {
                let from = self.in_new_register(value)?;
                for target in targets {
                    self.assign(target, from)?;
                }
            }
        }
        Ok(())
    }

    /// The register of a target that is a variable outside any cell.
    pub(super) fn plain_target(&self, target: &Expr) -> Option<Register> {
        let variable = self.variable(&target.as_name_expr()?.id)?;
        (!variable.is_cell).then_some(variable.register)
    }

    pub(super) fn assign(&mut self, target: &'a Expr, from: Register) -> Result<()> {
        self.scoped(|writer| match target {
            Expr::Name(name) => {
                writer.store_name(name, &name.id, from);
                Ok(())
            }
            Expr::Tuple(tuple) => writer.unpack(target, &tuple.elts, from),
            Expr::List(list) => writer.unpack(target, &list.elts, from),
            Expr::Subscript(subscript) => {
                let list = writer.operand(&subscript.value)?;
                let instruction = if let Expr::Slice(slice) = &*subscript.slice {
                    let (bounds, items) = (writer.bounds(slice)?, writer.take_register()?);
                    writer.emit(target, Instruction::Settle { to: items, from });
                    Instruction::SetSlice { list, bounds, from: items }
                } else {
                    Instruction::SetItem { list, index: writer.operand(&subscript.slice)?, from }
                };
                writer.emit(target, instruction);
                Ok(())
            }
            Expr::Starred(_) => Err(Refusal::new(target, msg!(rule_misplaced, word = "*"))),
            _ => Err(Refusal::unsupported(target, "x.y = …")),
        })
    }

    fn unpack(&mut self, whole: &Expr, targets: &'a [Expr], from: Register) -> Result<()> {
        let items = self.take_register()?;
        let first = self.next_register()?;
        for _ in targets {
            self.take_register()?;
        }
        let star = targets.iter().position(Expr::is_starred_expr).map(|index| index as u8);
        self.emit(whole, Instruction::Settle { to: items, from });
        self.emit(
            whole,
            Instruction::Unpack { from: items, first, count: targets.len() as u8, star },
        );
        for (index, target) in (0..).zip(targets) {
            match target {
                Expr::Starred(rest) if star == Some(index) => {
                    self.assign(&rest.value, first + index)?
                }
                _ => self.assign(target, first + index)?,
            }
        }
        Ok(())
    }

    pub(super) fn augmented_assignment(&mut self, assign: &'a StmtAugAssign) -> Result<()> {
        let operate = match assign.op {
            Operator::Add => Instruction::AddInPlace,
            Operator::Mult => Instruction::MultiplyInPlace,
            other => operation(other, assign)?,
        };
        let change = |writer: &mut Self, register: Register| {
            let right = writer.operand(&assign.value)?;
            writer.emit(assign, operate(Operands { to: register, left: register, right }));
            Ok(())
        };
        match &*assign.target {
            Expr::Name(name) => match self.plain_variable(name) {
                Some(register) => change(self, register)?,
                None => {
                    let register = self.in_new_register(&assign.target)?;
                    change(self, register)?;
                    self.store_name(name, &name.id, register);
                }
            },
            Expr::Subscript(subscript) => {
                let list = self.operand(&subscript.value)?;
                let item = self.take_register()?;
                let (load, store) = if let Expr::Slice(slice) = &*subscript.slice {
                    let bounds = self.bounds(slice)?;
                    let load = Instruction::Slice { to: item, from: list, bounds };
                    (load, Instruction::SetSlice { list, bounds, from: item })
                } else {
                    let index = self.operand(&subscript.slice)?;
                    let load = Instruction::Item(Operands { to: item, left: list, right: index });
                    (load, Instruction::SetItem { list, index, from: item })
                };
                self.emit(subscript, load);
                change(self, item)?;
                self.emit(subscript, store);
            }
            other => return Err(Refusal::unsupported(other, "x.y = …")),
        }
        Ok(())
    }
}

/// The names that a target binds.
pub(super) fn names_in(target: &Expr) -> Vec<&str> {
    match target {
        Expr::Name(name) => vec![&name.id],
        Expr::Starred(rest) => names_in(&rest.value),
        Expr::Tuple(tuple) => tuple.iter().flat_map(names_in).collect(),
        Expr::List(list) => list.iter().flat_map(names_in).collect(),
        _ => Vec::new(),
    }
}
