//! The loop in which a game of small integers spends its time.
//!
//! It does an instruction only where nothing can go wrong. At the first that is less simple it stops, having changed
//! nothing of that one, and leaves it to `step`.

use num_integer::Integer;

use super::Machine;
use super::frame::Role;
use super::game::{Game, Question};
use super::heap::Object;
use super::integers::STEPS_OF_A_GCD;
use super::table::{Address, Cell, Coordinates, Grid, Table};
use crate::builtin::Builtin;
use crate::code::{Instruction, Operands, PartCall, Program, REGISTERS, TALLY};
use crate::word::Word;

type Registers = [Word; REGISTERS];

impl Machine {
    // As a function of its own, it keeps all its state in the processor's registers.
    #[inline(never)]
    pub(super) fn run_quickly(&mut self, program: &Program) {
        let frame = self.frame();
        let (mut next, mut fuel) = (frame.next as usize, self.meter.fuel);
        let question = match frame.role {
            Role::Solving { question } => Some(question),
            _ => None,
        };
        let own_game =
            question.map(|question| (self.stack[frame.base as usize - 1].as_header().0, question));
        let code = &program.code[..];
        let Self { stack, heap, constants, globals, games, reached, margins, .. } = self;
        let registers: &mut Registers = stack[frame.base as usize..]
            .first_chunk_mut()
            .expect("a frame's registers are reserved");

        let own_grid = match own_game {
            Some((game, question)) if question != Question::Margin => {
                games[game as usize].table(question).grid()
            }
            _ => Grid::default(),
        };

        // Each of these leaves the loop where its case is not a simple one.
        macro_rules! or_stop {
            ($option:expr) => {
                match $option {
                    Some(value) => value,
                    None => break,
                }
            };
        }
        macro_rules! at {
            ($register:expr) => {
                registers[usize::from($register)]
            };
        }
        macro_rules! arithmetic {
            ($operands:expr, |$a:ident, $b:ident| $doubled:expr) => {{
                let Operands { to, left, right } = $operands;
                let ($a, $b) = or_stop!(at!(left).doubled(at!(right)));
                at!(to) = Word::from_doubled(or_stop!($doubled));
            }};
        }
        macro_rules! jump_if {
            ($is_taken:expr, $target:expr) => {
                if $is_taken {
                    next = $target as usize;
                    continue;
                }
            };
        }
        macro_rules! next_in_range {
            ($range:expr, $to:expr, $body:expr) => {
                let (number, left) = (at!($range), at!($range.wrapping_add(1)));
                if left != Word::ZERO {
                    fuel = or_stop!(fuel.checked_sub(1));
                    at!($range) = number.wrapping_add(at!($range.wrapping_add(2)));
                    at!($range.wrapping_add(1)) = left.wrapping_add(Word::from_doubled(-2));
                    at!($to) = number;
                    jump_if!(true, $body);
                }
            };
        }
        // A test for the likeliest next instruction takes less time than the jump through the table of all of them.
        // That is the end of a loop here, a sum after a product, and a comparison after a remainder.
        macro_rules! go_on {
            () => {
                if let Instruction::NextInRange { range, to, body } = code[next] {
                    next_in_range!(range, to, body);
                    next += 1;
                }
                continue;
            };
        }
        macro_rules! jump_if_equal {
            ($left:expr, $right:expr, $when:expr, $target:expr) => {
                let (a, b) = or_stop!(at!($left).doubled(at!($right)));
                if (a == b) == $when {
                    next = $target as usize;
                    go_on!();
                }
            };
        }
        macro_rules! take_if_known {
            ($shortcut:expr) => {
                if let Some(cell) = own_grid.at_differences($shortcut.differences.map(|pair| pair.map(|one| at!(one)))) {
                    if question == Some(Question::Value) {
                        // A list that cannot have to grow here saves the loop from keeping its state safe for that.
                        if let Some(value) = cell.value().filter(|_| reached.len() != reached.capacity()) {
                            reached.push(value);
                            next += usize::from($shortcut.skipped) + 1;
                            go_on!();
                        }
                    } else if cell.is_won() {
                        at!(TALLY) = Word::TRUE;
                        next += usize::from($shortcut.skipped) + 1;
                        go_on!();
                    }
                }
            };
        }

        loop {
            use Instruction::*;
            match code[next] {
                Constant { to, index } => at!(to) = constants[index as usize],
                Move { to, from } => at!(to) = at!(from),
                CheckBound { register } if at!(register) != Word::UNBOUND => {}
                LoadGlobal { to, global } => {
                    at!(to) = or_stop!(if_bound(globals[global as usize]));
                }
                StoreGlobal { from, global } => globals[global as usize] = at!(from),
                LoadCell { to, cell } => {
                    let Some(&Object::Cell(value)) = heap.object(at!(cell)) else { break };
                    at!(to) = or_stop!(if_bound(value));
                }

                // Here `a` and `b` are twice the operands, and twice the result is wanted.
                Add(operands) | AddInPlace(operands) => {
                    arithmetic!(operands, |a, b| a.checked_add(b))
                }
                Subtract(operands) => arithmetic!(operands, |a, b| a.checked_sub(b)),
                Multiply(operands) | MultiplyInPlace(operands) => {
                    arithmetic!(operands, |a, b| a.checked_mul(b >> 1));
                    if let Add(operands) = code[next + 1] {
                        next += 1;
                        arithmetic!(operands, |a, b| a.checked_add(b));
                    }
                }
                Divide(operands) => {
                    arithmetic!(operands, |a, b| (b > 0).then(|| divided(a, b).0 << 1))
                }
                Remainder(operands) => {
                    arithmetic!(operands, |a, b| (b > 0).then(|| divided(a, b).1));
                    if let JumpIfEqual { left, right, when, target } = code[next + 1] {
                        next += 1;
                        jump_if_equal!(left, right, when, target);
                    }
                }
                Power(operands) => arithmetic!(operands, |a, b| doubled_power(a >> 1, b >> 1)),
                And(operands) => arithmetic!(operands, |a, b| Some(a & b)),
                Or(operands) => arithmetic!(operands, |a, b| Some(a | b)),
                Xor(operands) => arithmetic!(operands, |a, b| Some(a ^ b)),
                ShiftLeft(operands) => arithmetic!(operands, |a, b| {
                    (0..126).contains(&b).then(|| a.checked_mul(1 << (b >> 1))).flatten()
                }),
                ShiftRight(operands) => {
                    arithmetic!(operands, |a, b| (0..126).contains(&b).then(|| a >> (b >> 1) & !1));
                }
                Least(operands) => arithmetic!(operands, |a, b| Some(a.min(b))),
                Greatest(operands) => arithmetic!(operands, |a, b| Some(a.max(b))),
                Absolute { to, from } => {
                    at!(to) = or_stop!(Word::int(or_stop!(at!(from).as_int()).abs()));
                }

                Call { to, callee, count: 2 } if at!(callee) == Word::builtin(Builtin::Gcd) => {
                    let (a, b) = (at!(callee.wrapping_add(1)), at!(callee.wrapping_add(2)));
                    let (a, b) = (or_stop!(a.as_int()), or_stop!(b.as_int()));
                    fuel = or_stop!(fuel.checked_sub(STEPS_OF_A_GCD));
                    at!(to) = or_stop!(Word::int(a.gcd(&b)));
                }

                Length { to, from } => at!(to) = Word::count(or_stop!(heap.items(at!(from))).len()),
                Item(Operands { to, left, right }) => {
                    let items = or_stop!(heap.items(at!(left)));
                    at!(to) =
                        *or_stop!(items.get(place(or_stop!(at!(right).as_int()), items.len())));
                }
                SetItem { list, index, from } => {
                    let items = or_stop!(heap.list_mut(at!(list)));
                    let place = place(or_stop!(at!(index).as_int()), items.len());
                    *or_stop!(items.get_mut(place)) = at!(from);
                }
                Append { list, from } => {
                    or_stop!(heap.list_mut(at!(list))).push(at!(from));
                    heap.bytes += size_of::<Word>();
                }
                Settle { to, from } if heap.items(at!(from)).is_some() => at!(to) = at!(from),
                Unpack { from, first, count, star: None } => {
                    let items = heap.items(at!(from)).filter(|items| items.len() == count.into());
                    for (offset, &item) in (0..).zip(or_stop!(items)) {
                        at!(first.wrapping_add(offset)) = item;
                    }
                }

                // Every loop takes one of these three in each turn, so simple instructions need not count steps.
                Jump { target } => {
                    fuel = or_stop!(fuel.checked_sub(1));
                    jump_if!(true, target);
                }
                NextInRange { range, to, body } => {
                    next_in_range!(range, to, body);
                }
                NextItem { source, to, body } => {
                    let index = at!(source.wrapping_add(1));
                    let items = or_stop!(heap.items(at!(source)));
                    if let Some(&item) = items.get(index.as_coordinate() as usize) {
                        fuel = or_stop!(fuel.checked_sub(1));
                        at!(source.wrapping_add(1)) = index.wrapping_add(Word::ONE);
                        at!(to) = item;
                        jump_if!(true, body);
                    }
                }
                StartItems { source } if heap.items(at!(source)).is_some() => {
                    at!(source.wrapping_add(1)) = Word::ZERO;
                }
                StartRange { range } if at!(range.wrapping_add(2)) == Word::ONE => {
                    let (start, stop) = or_stop!(at!(range).doubled(at!(range.wrapping_add(1))));
                    let length = or_stop!(stop.checked_sub(start)).max(0);
                    at!(range.wrapping_add(1)) = Word::from_doubled(length);
                }

                JumpIf { test, when, target } => {
                    jump_if!((or_stop!(at!(test).as_number()) != 0) == when, target);
                }
                JumpIfLess { left, right, target } => {
                    let (a, b) = or_stop!(at!(left).doubled(at!(right)));
                    jump_if!(a < b, target);
                }
                JumpIfAtMost { left, right, target } => {
                    let (a, b) = or_stop!(at!(left).doubled(at!(right)));
                    jump_if!(a <= b, target);
                }
                JumpIfEqual { left, right, when, target } => {
                    jump_if_equal!(left, right, when, target);
                }
                JumpIfSame { left, right, when, target } => {
                    jump_if!((at!(left) == at!(right)) == when, target);
                }

                ShortcutOfOne(shortcut) => take_if_known!(shortcut),
                ShortcutOfTwo(shortcut) => take_if_known!(shortcut),
                ShortcutOfThree(shortcut) => take_if_known!(shortcut),
                YieldPart(call) => {
                    let question = or_stop!(question);
                    let cell = or_stop!(look_up(call, question, registers, globals, games));
                    match question {
                        Question::Value => reached.push(or_stop!(cell.value())),
                        Question::Outcome | Question::Misere if cell.is_won() => {
                            at!(TALLY) = Word::TRUE
                        }
                        _ => break,
                    }
                    next += 1;
                    go_on!();
                }
                YieldSum { sum } => {
                    let sum = &program.sums[sum as usize];
                    let known = |call: PartCall, question| {
                        look_up(call, question, registers, globals, games)?.value()
                    };
                    match (or_stop!(question), sum.points, &sum.parts[..]) {
                        (question @ (Question::Value | Question::Outcome), None, calls) => {
                            let add = |total, &call| Some(total ^ known(call, question)?);
                            match (question, or_stop!(calls.iter().try_fold(0, add))) {
                                (Question::Value, value) => reached.push(value),
                                (_, 0) => break,
                                _ => at!(TALLY) = Word::TRUE,
                            }
                        }
                        (Question::Margin, Some(points), &[call]) => {
                            let reply = margins[or_stop!(known(call, Question::Margin)) as usize];
                            let (points, reply) = or_stop!(at!(points).doubled(reply));
                            let margin = Word::from_doubled(or_stop!(points.checked_sub(reply)));
                            let best = if at!(TALLY) == Word::NONE { margin } else { at!(TALLY) };
                            let (best, margin) = or_stop!(best.doubled(margin));
                            at!(TALLY) = Word::from_doubled(best.max(margin));
                        }
                        _ => break,
                    }
                }
                _ => break,
            }
            next += 1;
        }
        self.meter.fuel = fuel;
        self.frame_mut().next = next as u32;
    }
}

#[inline]
fn if_bound(value: Word) -> Option<Word> {
    (value != Word::UNBOUND).then_some(value)
}

/// The place of an index that may count from the end. It is past the end if there is no such item.
#[inline]
fn place(index: i64, length: usize) -> usize {
    usize::try_from(if index < 0 { index + length as i64 } else { index }).unwrap_or(usize::MAX)
}

/// The quotient and the remainder by a positive divisor. Many processors divide 32 bits several times as fast as 64.
#[inline(always)]
fn divided(number: i64, divisor: i64) -> (i64, i64) {
    match (u32::try_from(number), u32::try_from(divisor)) {
        (Ok(number), Ok(divisor)) => ((number / divisor).into(), (number % divisor).into()),
        _ => (number.div_euclid(divisor), number.rem_euclid(divisor)),
    }
}

#[inline]
fn doubled_power(base: i64, exponent: i64) -> Option<i64> {
    base.checked_pow(exponent.try_into().ok()?)?.checked_mul(2)
}

/// What is known of the part that a call stands for.
#[inline(always)]
fn look_up(
    call: PartCall,
    question: Question,
    registers: &Registers,
    globals: &[Word],
    games: &[Game],
) -> Option<Cell> {
    let table = games[globals[call.global()].as_game()? as usize].table(question);
    let argument = |index: usize| registers[usize::from(call.arguments[index])];
    table.in_grid(call.count.into(), argument).or_else(|| look_further(table, call, registers))
}

/// This also finds a part with booleans, with negative numbers, or outside the grid.
#[inline(never)]
fn look_further(table: &Table, call: PartCall, registers: &Registers) -> Option<Cell> {
    let arguments = call.arguments.map(|register| registers[usize::from(register)]);
    Some(table.get(&Address::Coordinates(Coordinates::of(&arguments[..call.count.into()])?)))
}
