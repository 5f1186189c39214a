//! `yield` and `yield from`.

use parlour_words::msg;
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{Expr, ExprCall, Operator};
use ruff_text_size::TextRange;

use super::expressions::MOST_IN_REGISTERS;
use super::helpers::Destination;
use super::refusal::{Refusal, Result};
use super::survey::Survey;
use super::writer::Writer;
use crate::builtin::Builtin;
use crate::code::{Instruction, MOST_COORDINATES, Operands, PartCall, Register, Shortcut, SumCall};
use crate::word::Word;

/// The calls of a sum, each with the global variable of its game.
type Calls<'a> = Vec<(u16, &'a ExprCall)>;

impl<'a> Writer<'a, '_> {
    /// Yields a value. One that is written out as a position, perhaps with points, is not built unless it has to be.
    pub(super) fn yield_value(&mut self, value: &'a Expr) -> Result<()> {
        if self.inline(value, Destination::Yield)? {
            return Ok(());
        } else if let Expr::If(choice) = value {
            let (otherwise, end) = (self.new_label(), self.new_label());
            self.jump_if(&choice.test, false, otherwise)?;
            self.scoped(|writer| writer.yield_value(&choice.body))?;
            self.emit(choice, Instruction::Jump { target: end });
            self.place(otherwise);
            self.scoped(|writer| writer.yield_value(&choice.orelse))?;
            self.place(end);
            return Ok(());
        }
        let (points, position) = match value.as_tuple_expr().map(|tuple| &tuple.elts[..]) {
            Some([points, position]) if !points.is_starred_expr() => (Some(points), position),
            _ => (None, value),
        };
        let Some(calls) = self.calls_in(position).filter(|calls| calls.len() <= MOST_IN_REGISTERS)
        else {
            let from = self.operand(value)?;
            self.emit(value, Instruction::Yield { from });
            return Ok(());
        };
        if let (None, &[(global, call)]) = (points, &calls[..]) {
            return self.yield_part(value, global, call);
        }
        let points = points.map(|points| self.operand(points)).transpose()?;
        let parts: Vec<PartCall> = calls
            .into_iter()
            .map(|(global, call)| Ok(part_call(global, &self.arguments(call, None)?)))
            .collect::<Result<_>>()?;
        self.emit(value, Instruction::YieldSum { sum: self.program.sums.len() as u32 });
        self.program.sums.push(SumCall { points, parts });
        Ok(())
    }

    pub(super) fn yield_none(&mut self, range: TextRange) -> Result<()> {
        let from = self.word_in_register(range, Word::NONE)?;
        self.emit(range, Instruction::Yield { from });
        Ok(())
    }

    pub(super) fn yield_from(&mut self, items: &'a Expr) -> Result<()> {
        if self.inline(items, Destination::Nowhere)? {
            return Ok(());
        } else if let Expr::Generator(generator) = items {
            return self.comprehension(&generator.generators, &mut |writer| {
                writer.yield_value(&generator.elt)
            });
        }
        let (source, item) = (self.source(items)?, self.take_register()?);
        self.turns(source, item, |writer, _| {
            writer.emit(items, Instruction::Yield { from: item });
            Ok(())
        })
    }

    /// Refuses to drop a position or a new generator. Python would, and would so solve another game than was meant.
    pub(super) fn check_not_forgotten(&self, dropped: &'a Expr) -> Result<()> {
        let callee = dropped.as_call_expr().and_then(|call| call.func.as_name_expr());
        let mut survey = Survey::new(self.names);
        if let Some(name) = callee.filter(|name| self.variable(&name.id).is_none())
            && let Some(helper) = self.helpers.get(name.id.as_str())
        {
            survey.visit_body(&helper.body);
        }
        if self.is_def && (survey.yields > 0 || self.calls_in(dropped).is_some()) {
            return Err(Refusal::new(dropped, msg!(rule_not_yielded)));
        }
        Ok(())
    }

    /// The calls of games that an expression adds up, if it does nothing else.
    fn calls_in(&self, position: &'a Expr) -> Option<Calls<'a>> {
        match position {
            Expr::BinOp(sum) if sum.op == Operator::Add => {
                Some([self.calls_in(&sum.left)?, self.calls_in(&sum.right)?].concat())
            }
            Expr::Call(call) => {
                let name = call.func.as_name_expr()?.id.as_str();
                let is_plain = self.variable(name).is_none()
                    && self.names.games.contains(name)
                    && call.arguments.keywords.is_empty()
                    && self
                        .count_of(&call.arguments.args)
                        .is_some_and(|count| count <= MOST_COORDINATES);
                let global = u16::try_from(*self.names.globals.get(name)?).ok()?;
                is_plain.then(|| vec![(global, call)])
            }
            _ => (self.builtin(position) == Some(Builtin::Nothing)).then(Vec::new),
        }
    }

    /// How many arguments these are, if that is known from their text.
    fn count_of(&self, arguments: &'a [Expr]) -> Option<usize> {
        let count = |argument: &'a Expr| match argument {
            Expr::Starred(many) => Some(self.few_to_sort(&many.value)?.len()),
            _ => Some(1),
        };
        arguments.iter().map(count).sum()
    }

    /// Yields one part. If it is of the function's own game, a shortcut comes first.
    fn yield_part(&mut self, whole: &Expr, global: u16, call: &'a ExprCall) -> Result<()> {
        let zero = self.held(0).filter(|_| self.own_game == Some(global.into()));
        let mut subtractions = Vec::new();
        let registers = self.arguments(call, zero.map(|_| &mut subtractions))?;
        if let Some(zero) = zero {
            let difference = |register: &Register| {
                let put_off = subtractions.iter().find(|(_, operands)| operands.to == *register);
                put_off.map_or([*register, zero], |(_, operands)| [operands.left, operands.right])
            };
            let skipped = subtractions.len() as u8 + 1;
            match registers.iter().map(difference).collect::<Vec<_>>()[..] {
                [a] => self.emit(
                    whole,
                    Instruction::ShortcutOfOne(Shortcut { differences: [a], skipped }),
                ),
                [a, b] => self.emit(
                    whole,
                    Instruction::ShortcutOfTwo(Shortcut { differences: [a, b], skipped }),
                ),
                [a, b, c] => self.emit(
                    whole,
                    Instruction::ShortcutOfThree(Shortcut { differences: [a, b, c], skipped }),
                ),
                _ => {}
            }
        }
        for (range, operands) in subtractions {
            self.emit(range, Instruction::Subtract(operands));
        }
        self.emit(whole, Instruction::YieldPart(part_call(global, &registers)));
        Ok(())
    }

    /// The registers of a call's arguments. If there is a list for them, last subtractions go there and are not written.
    fn arguments(
        &mut self,
        call: &'a ExprCall,
        mut put_off: Option<&mut Vec<(TextRange, Operands)>>,
    ) -> Result<Vec<Register>> {
        let mut registers = Vec::new();
        for argument in &call.arguments.args {
            match (argument, &mut put_off) {
                (Expr::Starred(many), _) if let Some(items) = self.few_to_sort(&many.value) => {
                    let first = self.sorted_in_a_row(argument, items)?;
                    registers.extend(first..first + items.len() as u8);
                }
                (Expr::BinOp(binary), Some(put_off)) if binary.op == Operator::Sub => {
                    let (left, right) = (self.operand(&binary.left)?, self.operand(&binary.right)?);
                    let to = self.take_register()?;
                    put_off.push((binary.range, Operands { to, left, right }));
                    registers.push(to);
                }
                _ => registers.push(self.operand(argument)?),
            }
        }
        Ok(registers)
    }
}

fn part_call(global: u16, registers: &[Register]) -> PartCall {
    let mut arguments = [0; MOST_COORDINATES];
    arguments[..registers.len()].copy_from_slice(registers);
    PartCall { arguments, count: registers.len() as u8, global: global.to_le_bytes() }
}
