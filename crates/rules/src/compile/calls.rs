//! Calls of functions and methods.

use ruff_python_ast::{Expr, ExprCall, ExprGenerator};

use super::expressions::fits_in_registers;
use super::helpers::Destination;
use super::refusal::{Refusal, Result};
use super::writer::Writer;
use crate::builtin::{Builtin, Home};
use crate::code::{Instruction, MOST_COORDINATES, Operands, Register};
use crate::word::Word;

impl<'a> Writer<'a, '_> {
    pub(super) fn call(&mut self, whole: &'a Expr, call: &'a ExprCall, to: Register) -> Result<()> {
        if let Some((consumer, generator)) = self.names.consumed_at_once(whole) {
            return self.consume(call, consumer, generator, to);
        } else if self.inline(whole, Destination::Register(to))? {
            return Ok(());
        }
        let (arguments, keywords) = (&*call.arguments.args, &call.arguments.keywords);
        let is_plain = keywords.is_empty() && fits_in_registers(arguments);
        match (self.builtin(&call.func).filter(|_| is_plain), arguments) {
            (Some(Builtin::Abs), [only]) => {
                let from = self.operand(only)?;
                self.emit(call, Instruction::Absolute { to, from });
            }
            (Some(Builtin::Len), [only]) => {
                let from = self.operand(only)?;
                self.emit(call, Instruction::Length { to, from });
            }
            (Some(Builtin::Min), [_, _, ..]) => self.extreme(call, Instruction::Least, to)?,
            (Some(Builtin::Max), [_, _, ..]) => self.extreme(call, Instruction::Greatest, to)?,
            _ => self.general_call(call, is_plain, to)?,
        }
        Ok(())
    }

    fn general_call(&mut self, call: &'a ExprCall, is_plain: bool, to: Register) -> Result<()> {
        let callee = self.take_register()?;
        let receiver = match &*call.func {
            Expr::Attribute(attribute) if self.names.module(&attribute.value).is_none() => {
                let method = Builtin::find(&attribute.attr, Home::Method).ok_or_else(|| {
                    Refusal::unsupported(&attribute.attr, &format!(".{}()", attribute.attr))
                })?;
                self.load_builtin(attribute, callee, method);
                Some(&*attribute.value)
            }
            function => {
                self.expression(function, callee)?;
                None
            }
        };
        let mut arguments = receiver.into_iter().chain(&call.arguments.args);
        if is_plain {
            let count = arguments.clone().count() as u8;
            arguments.try_for_each(|argument| self.in_new_register(argument).map(drop))?;
            self.emit(call, Instruction::Call { to, callee, count });
            return Ok(());
        }

        let list = self.take_register()?;
        self.emit(call, Instruction::List { to: list, first: list, count: 0 });
        arguments.try_for_each(|argument| self.add_to_list(argument, list))?;
        let mut names = Vec::new();
        for keyword in &call.arguments.keywords {
            let name = keyword.arg.as_ref().ok_or_else(|| Refusal::unsupported(keyword, "**"))?;
            names.push(name.to_string());
            self.in_new_register(&keyword.value)?;
        }
        let index = self.program.argument_names.len() as u32;
        self.program.argument_names.push(names);
        self.emit(call, Instruction::CallWithNames { to, callee, names: index });
        Ok(())
    }

    /// The items of an expression such as `sorted((a, b))`, by which many games put their heaps in order.
    pub(super) fn few_to_sort(&self, expression: &'a Expr) -> Option<&'a [Expr]> {
        let call = expression.as_call_expr().filter(|call| call.arguments.keywords.is_empty())?;
        let items = match &*call.arguments.args {
            [Expr::Tuple(tuple)] => &tuple.elts,
            [Expr::List(list)] => &list.elts,
            _ => return None,
        };
        let is_few = (2..=MOST_COORDINATES).contains(&items.len()) && fits_in_registers(items);
        (is_few && self.builtin(&call.func) == Some(Builtin::Sorted)).then_some(items)
    }

    /// Sorts a few values in neighbouring registers, and gives the first.
    pub(super) fn sorted_in_a_row(&mut self, whole: &Expr, items: &'a [Expr]) -> Result<Register> {
        let first = self.in_a_row(items)?;
        let spare = self.take_register()?;
        for last in (first + 1..spare).rev() {
            for (left, right) in (first..last).map(|left| (left, left + 1)) {
                let target = self.new_label();
                self.emit(whole, Instruction::JumpIfAtMost { left, right, target });
                for (to, from) in [(spare, left), (left, right), (right, spare)] {
                    self.emit(whole, Instruction::Move { to, from });
                }
                self.place(target);
            }
        }
        Ok(first)
    }

    /// `min` or `max` of several values.
    fn extreme(
        &mut self,
        call: &'a ExprCall,
        choose: fn(Operands) -> Instruction,
        to: Register,
    ) -> Result<()> {
        let values = call.arguments.args.iter().map(|argument| self.operand(argument));
        let values: Vec<Register> = values.collect::<Result<_>>()?;
        let mut left = values[0];
        for &right in &values[1..] {
            self.emit(call, choose(Operands { to, left, right }));
            left = to;
        }
        Ok(())
    }

    /// Writes a call such as `sum(x for x in row)` as a plain loop.
    fn consume(
        &mut self,
        call: &'a ExprCall,
        consumer: Builtin,
        generator: &'a ExprGenerator,
        to: Register,
    ) -> Result<()> {
        let (element, clauses) = (&*generator.elt, &generator.generators);
        match consumer {
            Builtin::Sum => {
                self.load_word(call, to, Word::ZERO);
                self.comprehension(clauses, &mut |writer| {
                    let right = writer.operand(element)?;
                    writer.emit(call, Instruction::Add(Operands { to, left: to, right }));
                    Ok(())
                })?;
            }
            Builtin::All | Builtin::Any => {
                let (deciding, end) = (consumer == Builtin::Any, self.new_label());
                self.load_word(call, to, Word::bool(deciding));
                self.comprehension(clauses, &mut |writer| writer.jump_if(element, deciding, end))?;
                self.load_word(call, to, Word::bool(!deciding));
                self.place(end);
            }
            Builtin::Sorted => {
                let callee = self.word_in_register(call, Word::builtin(consumer))?;
                let list = self.take_register()?;
                self.list_comprehension(element, clauses, list)?;
                self.emit(call, Instruction::Call { to, callee, count: 1 });
            }
            _ => {
                self.list_comprehension(element, clauses, to)?;
                if consumer == Builtin::Tuple {
                    self.emit(call, Instruction::Freeze { register: to });
                }
            }
        }
        Ok(())
    }
}
