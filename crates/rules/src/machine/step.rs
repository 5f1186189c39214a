//! What each instruction means.

use parlour_words::msg;

use super::frame::Role;
use super::heap::{Closure, Items, Object, View, Words};
use super::integers::Operator;
use super::state::bound;
use super::{Machine, Result};
use crate::builtin::Builtin;
use crate::code::{Address, Instruction, Operands, Program, Register};
use crate::word::Word;

impl Machine {
    #[inline]
    pub(super) fn step(&mut self, program: &Program, instruction: Instruction) -> Result<()> {
        use Instruction::*;
        match instruction {
            Constant { to, index } => self.set(to, self.constants[index as usize]),
            Move { to, from } => self.set(to, self.get(from)),
            CheckBound { register } => _ = bound(self.get(register))?,
            LoadGlobal { to, global } => self.set(to, bound(self.globals[global as usize])?),
            StoreGlobal { from, global } => self.globals[global as usize] = self.get(from),
            MakeCell { register } => self.set_new(register, Object::Cell(self.get(register))),
            LoadCell { to, cell } => {
                let value = bound(*self.cell(cell))?;
                self.set(to, value);
            }
            StoreCell { cell, from } => *self.cell(cell) = self.get(from),

            Add(operands) => self.operate(Operator::Add, operands)?,
            Subtract(operands) => self.operate(Operator::Subtract, operands)?,
            Multiply(operands) => self.operate(Operator::Multiply, operands)?,
            Divide(operands) => self.operate(Operator::Divide, operands)?,
            Remainder(operands) => self.operate(Operator::Remainder, operands)?,
            Power(operands) => self.operate(Operator::Power, operands)?,
            And(operands) => self.operate(Operator::And, operands)?,
            Or(operands) => self.operate(Operator::Or, operands)?,
            Xor(operands) => self.operate(Operator::Xor, operands)?,
            ShiftLeft(operands) => self.operate(Operator::ShiftLeft, operands)?,
            ShiftRight(operands) => self.operate(Operator::ShiftRight, operands)?,
            AddInPlace(operands) => match self.heap.view(self.get(operands.left)) {
                View::List(_) => self.extend(self.get(operands.left), self.get(operands.right))?,
                _ => self.operate(Operator::Add, operands)?,
            },
            MultiplyInPlace(operands) => {
                let before = self.get(operands.left);
                self.operate(Operator::Multiply, operands)?;
                if self.heap.list_mut(before).is_some() {
                    let repeated = self.copy_items(self.get(operands.to))?;
                    self.replace_items(before, repeated);
                    self.set(operands.to, before);
                }
            }
            Least(Operands { to, left, right }) => {
                let is_right = self.order_of(right, left)?.is_lt();
                self.set(to, self.get(if is_right { right } else { left }));
            }
            Greatest(Operands { to, left, right }) => {
                let is_right = self.order_of(left, right)?.is_lt();
                self.set(to, self.get(if is_right { right } else { left }));
            }
            Absolute { to, from } => {
                self.call_builtin(program, to, Builtin::Abs, &[self.get(from)], &[])?
            }

            Length { to, from } => {
                self.call_builtin(program, to, Builtin::Len, &[self.get(from)], &[])?
            }
            Item(Operands { to, left, right }) => {
                self.set(to, self.item(self.get(left), self.get(right))?)
            }
            SetItem { list, index, from } => {
                self.set_item(self.get(list), self.get(index), self.get(from))?
            }
            Slice { to, from, bounds } => {
                let slice = self.slice(self.get(from), self.three(bounds))?;
                self.set(to, slice);
            }
            SetSlice { list, bounds, from } => {
                self.set_slice(self.get(list), self.three(bounds), self.get(from))?;
            }
            Contains(Operands { to, left, right }) => {
                self.call_builtin(
                    program,
                    to,
                    Builtin::Contains,
                    &[self.get(right), self.get(left)],
                    &[],
                )?;
            }
            Tuple { to, first, count } => {
                self.set_new(
                    to,
                    Object::Tuple(Items::from_slice(self.row(first.into(), count.into()))),
                );
            }
            List { to, first, count } => {
                self.set_new(
                    to,
                    Object::List(Items::from_slice(self.row(first.into(), count.into()))),
                );
            }
            Append { list, from } => self.append(self.get(list), self.get(from)),
            Extend { list, from } => self.extend(self.get(list), self.get(from))?,
            Freeze { register } => {
                let object = self.heap.object_mut(self.get(register)).expect("it is a list");
                if let Object::List(items) = object {
                    *object = Object::Tuple(std::mem::take(items));
                }
            }
            Settle { to, from } => match self.heap.view(self.get(from)) {
                View::Generator(_) => {
                    self.set_new(to, Object::List(Items::new()));
                    self.extend(self.get(to), self.get(from))?;
                }
                _ => self.set(to, self.get(from)),
            },
            Unpack { from, first, count, star } => {
                let items = self.unpack(self.get(from), count.into(), star.map(usize::from))?;
                self.stack[self.base + usize::from(first)..][..items.len()].copy_from_slice(&items);
            }

            Jump { target } => self.jump_if(true, target),
            JumpIf { test, when, target } => {
                self.jump_if(self.is_true(self.get(test)) == when, target)
            }
            JumpIfLess { left, right, target } => {
                let order = self.order_of(left, right)?;
                self.jump_if(order.is_lt(), target);
            }
            JumpIfAtMost { left, right, target } => {
                let order = self.order_of(left, right)?;
                self.jump_if(order.is_le(), target);
            }
            JumpIfEqual { left, right, when, target } => {
                let is_equal = self.is_equal(self.get(left), self.get(right))?;
                self.jump_if(is_equal == when, target);
            }
            JumpIfSame { left, right, when, target } => {
                self.jump_if((self.get(left) == self.get(right)) == when, target);
            }

            StartRange { range: first } => {
                let range = self.range(self.three(first))?;
                let numbers = [range.start, range.length, range.step];
                for (offset, number) in (0..).zip(numbers) {
                    self.set(first + offset, Word::from_doubled(number << 1));
                }
            }
            NextInRange { range, to, body } => {
                let [next, left, step] = self.three(range);
                if left != Word::ZERO {
                    self.set(range, next.wrapping_add(step));
                    self.set(range + 1, left.wrapping_add(Word::from_doubled(-2)));
                    self.set(to, next);
                    self.jump_if(true, body);
                }
            }
            StartItems { source } => {
                if !matches!(self.heap.view(self.get(source)), View::Generator(_)) {
                    self.length_of_sequence(self.get(source))?;
                }
                self.set(source + 1, Word::ZERO);
            }
            NextItem { source, to, body } => self.next_item(source, to, body)?,

            Call { to, callee, count } => {
                let arguments = Words::from_slice(self.row(usize::from(callee) + 1, count.into()));
                self.call(program, to, self.get(callee), &arguments, &[])?;
            }
            CallWithNames { to, callee, names } => {
                let names = &program.argument_names[names as usize];
                let values = self.row(usize::from(callee) + 2, names.len()).iter().copied();
                let named: Vec<(&str, Word)> =
                    names.iter().map(String::as_str).zip(values).collect();
                let arguments = self.copy_items(self.get(callee + 1))?;
                self.call(program, to, self.get(callee), &arguments, &named)?;
            }
            MakeFunction { to, first, function } => {
                let compiled = &program.functions[function as usize];
                let values = self.row(first.into(), compiled.defaults + compiled.cells).into();
                self.set_new(to, Object::Function(Closure { function, values }));
            }
            Return { from } => self.return_value(self.get(from))?,
            Yield { from } => self.yield_item(program, self.get(from))?,
            YieldPart(call) => self.yield_calls(program, None, &[call])?,
            YieldSum { sum } => {
                let sum = &program.sums[sum as usize];
                self.yield_calls(program, sum.points.map(|points| self.get(points)), &sum.parts)?;
            }
            ShortcutOfOne(_) | ShortcutOfTwo(_) | ShortcutOfThree(_) => {}
            FailAssertion => return Err(msg!(rule_assertion)),
        }
        Ok(())
    }

    fn set_new(&mut self, register: Register, object: Object) {
        let word = self.heap.add(object);
        self.set(register, word);
    }

    fn three(&self, first: Register) -> [Word; 3] {
        [0, 1, 2].map(|offset| self.get(first + offset))
    }

    fn cell(&mut self, register: Register) -> &mut Word {
        match self.heap.object_mut(self.get(register)) {
            Some(Object::Cell(value)) => value,
            _ => unreachable!("the compiler knows which registers have cells"),
        }
    }

    fn jump_if(&mut self, is_taken: bool, target: Address) {
        if is_taken {
            self.frame_mut().next = target;
        }
    }

    fn order_of(&mut self, left: Register, right: Register) -> Result<std::cmp::Ordering> {
        self.order(self.get(left), self.get(right))
    }

    fn operate(
        &mut self,
        operator: Operator,
        Operands { to, left, right }: Operands,
    ) -> Result<()> {
        let (left, right) = (self.get(left), self.get(right));
        let result = match self.arithmetic(operator, left, right)? {
            Some(number) => number,
            None => self.join_or_repeat(operator, left, right)?,
        };
        self.set(to, result);
        Ok(())
    }

    fn next_item(&mut self, source: Register, to: Register, body: Address) -> Result<()> {
        let (items, index) = (self.get(source), self.get(source + 1));
        if let View::Generator(generator) = self.heap.view(items) {
            return self.resume(generator, Role::Resumed { generator });
        }
        // A list may have shrunk since the last turn.
        if index.as_int() < Some(self.length_of_sequence(items)?) {
            self.set(to, self.item(items, index)?);
            self.set(source + 1, index.wrapping_add(Word::ONE));
            self.jump_if(true, body);
        }
        Ok(())
    }
}
