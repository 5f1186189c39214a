//! Expressions that give a value.
//!
//! Nothing that is supported can change a variable in the middle of an expression, so an operand may stay in its
//! variable's register while the next is worked out.

use parlour_words::msg;
use ruff_python_ast::{BoolOp, Expr, ExprSlice, Number, Operator, UnaryOp};
use ruff_text_size::Ranged;

use super::literals;
use super::refusal::{Refusal, Result};
use super::writer::Writer;
use crate::Value;
use crate::builtin::Builtin;
use crate::code::{Instruction, Operands, Origin, Register};
use crate::limits::MOST_BITS;
use crate::word::Word;

/// The most items or arguments that are lined up in registers. More are put in a list one by one.
pub(super) const MOST_IN_REGISTERS: usize = 12;

pub(super) fn operation(
    operator: Operator,
    source: impl Ranged,
) -> Result<fn(Operands) -> Instruction> {
    Ok(match operator {
        Operator::Add => Instruction::Add,
        Operator::Sub => Instruction::Subtract,
        Operator::Mult => Instruction::Multiply,
        Operator::FloorDiv => Instruction::Divide,
        Operator::Mod => Instruction::Remainder,
        Operator::Pow => Instruction::Power,
        Operator::BitAnd => Instruction::And,
        Operator::BitOr => Instruction::Or,
        Operator::BitXor => Instruction::Xor,
        Operator::LShift => Instruction::ShiftLeft,
        Operator::RShift => Instruction::ShiftRight,
        Operator::Div => return Err(Refusal::new(source, msg!(rule_true_division))),
        Operator::MatMult => return Err(Refusal::unsupported(source, "@")),
    })
}

pub(super) fn fits_in_registers(items: &[Expr]) -> bool {
    items.len() <= MOST_IN_REGISTERS && !items.iter().any(Expr::is_starred_expr)
}

impl<'a> Writer<'a, '_> {
    /// A register that has the expression's value, and must not be written to.
    pub(super) fn operand(&mut self, expression: &'a Expr) -> Result<Register> {
        let known = match expression {
            Expr::Name(name) => self.plain_variable(name),
            _ => literals::small_integer(expression).and_then(|integer| self.held(integer)),
        };
        known.map_or_else(|| self.in_new_register(expression), Ok)
    }

    pub(super) fn in_new_register(&mut self, expression: &'a Expr) -> Result<Register> {
        let register = self.take_register()?;
        self.expression(expression, register)?;
        Ok(register)
    }

    pub(super) fn word_in_register(&mut self, source: impl Ranged, word: Word) -> Result<Register> {
        let register = self.take_register()?;
        self.load_word(source, register, word);
        Ok(register)
    }

    /// Puts values in neighbouring registers, and gives the first.
    pub(super) fn in_a_row(&mut self, expressions: &'a [Expr]) -> Result<Register> {
        let first = self.next_register()?;
        for expression in expressions {
            self.in_new_register(expression)?;
        }
        Ok(first)
    }

    /// A register with the expression's value, or with a list in the place of a generator.
    pub(super) fn settled(&mut self, expression: &'a Expr) -> Result<Register> {
        let (from, to) = (self.operand(expression)?, self.take_register()?);
        self.emit(expression, Instruction::Settle { to, from });
        Ok(to)
    }

    pub(super) fn expression(&mut self, expression: &'a Expr, to: Register) -> Result<()> {
        match literals::value(expression) {
            Some(value) => self.load_value(expression, to, value),
            None => self.scoped(|writer| writer.work_out(expression, to))?,
        }
        Ok(())
    }

    fn work_out(&mut self, expression: &'a Expr, to: Register) -> Result<()> {
        match expression {
            Expr::Name(name) => self.load_name(name, to)?,
            Expr::BinOp(binary) => {
                let operate = operation(binary.op, binary)?;
                let (left, right) = (self.operand(&binary.left)?, self.operand(&binary.right)?);
                self.emit(binary, operate(Operands { to, left, right }));
            }
            Expr::UnaryOp(unary) if unary.op != UnaryOp::Not => {
                let right = self.operand(&unary.operand)?;
                let minus_one = Word::int(-1).expect("it is small");
                let from = if unary.op == UnaryOp::Invert { minus_one } else { Word::ZERO };
                let operands = Operands { to, left: self.word_in_register(unary, from)?, right };
                let operate = match unary.op {
                    UnaryOp::UAdd => Instruction::Add,
                    _ => Instruction::Subtract,
                };
                self.emit(unary, operate(operands));
            }
            Expr::UnaryOp(_) | Expr::Compare(_) => {
                let end = self.new_label();
                self.load_word(expression, to, Word::TRUE);
                self.jump_if(expression, true, end)?;
                self.load_word(expression, to, Word::FALSE);
                self.place(end);
            }
            Expr::BoolOp(chain) => {
                let (target, when) = (self.new_label(), chain.op == BoolOp::Or);
                for value in &chain.values {
                    self.expression(value, to)?;
                    self.emit(value, Instruction::JumpIf { test: to, when, target });
                }
                self.place(target);
            }
            Expr::If(choice) => {
                let (otherwise, end) = (self.new_label(), self.new_label());
                self.jump_if(&choice.test, false, otherwise)?;
                self.expression(&choice.body, to)?;
                self.emit(choice, Instruction::Jump { target: end });
                self.place(otherwise);
                self.expression(&choice.orelse, to)?;
                self.place(end);
            }
            Expr::Tuple(tuple) if fits_in_registers(&tuple.elts) => {
                let first = self.in_a_row(&tuple.elts)?;
                self.emit(tuple, Instruction::Tuple { to, first, count: tuple.len() as u8 });
            }
            Expr::Tuple(tuple) => {
                self.list(expression, &tuple.elts, to)?;
                self.emit(tuple, Instruction::Freeze { register: to });
            }
            Expr::List(list) => self.list(expression, &list.elts, to)?,
            Expr::ListComp(list) => self.list_comprehension(&list.elt, &list.generators, to)?,
            Expr::Generator(generator) => self.generator(generator, to)?,
            Expr::Subscript(subscript) => {
                let from = self.operand(&subscript.value)?;
                let instruction = match &*subscript.slice {
                    Expr::Slice(slice) => {
                        Instruction::Slice { to, from, bounds: self.bounds(slice)? }
                    }
                    index => {
                        Instruction::Item(Operands { to, left: from, right: self.operand(index)? })
                    }
                };
                self.emit(subscript, instruction);
            }
            Expr::Call(call) => self.call(expression, call, to)?,
            _ => match (self.builtin(expression), expression) {
                (Some(builtin), _) => self.load_builtin(expression, to, builtin),
                (None, Expr::Attribute(attribute))
                    if self.names.module(&attribute.value).is_some() =>
                {
                    return Err(Refusal::unknown_import(attribute, &attribute.attr));
                }
                // The prelude names a function in this way, for a fault to show.
                (None, Expr::StringLiteral(name)) if self.origin == Origin::Prelude => {
                    self.load_word(name, to, named_in_prelude(name.value.to_str()));
                }
                _ => return Err(refusal_of(expression)),
            },
        }
        Ok(())
    }

    /// Builds a list of these items, of which some may have stars.
    pub(super) fn list(
        &mut self,
        whole: impl Ranged,
        items: &'a [Expr],
        to: Register,
    ) -> Result<()> {
        self.scoped(|writer| {
            if fits_in_registers(items) {
                let first = writer.in_a_row(items)?;
                writer.emit(whole, Instruction::List { to, first, count: items.len() as u8 });
                return Ok(());
            }
            writer.emit(&whole, Instruction::List { to, first: to, count: 0 });
            if let Some(values) = items.iter().map(literals::value).collect() {
                let from = writer.take_register()?;
                writer.load_value(&whole, from, Value::Tuple(values));
                writer.emit(whole, Instruction::Extend { list: to, from });
                return Ok(());
            }
            items.iter().try_for_each(|item| writer.add_to_list(item, to))
        })
    }

    pub(super) fn add_to_list(&mut self, item: &'a Expr, list: Register) -> Result<()> {
        self.scoped(|writer| {
            let instruction = match item {
                Expr::Starred(many) => {
                    Instruction::Extend { list, from: writer.operand(&many.value)? }
                }
                _ => Instruction::Append { list, from: writer.operand(item)? },
            };
            writer.emit(item, instruction);
            Ok(())
        })
    }

    /// Puts a slice's start, stop and step in three registers, and gives the first.
    pub(super) fn bounds(&mut self, slice: &'a ExprSlice) -> Result<Register> {
        let first = self.next_register()?;
        for bound in [&slice.lower, &slice.upper, &slice.step] {
            match bound {
                Some(bound) => self.in_new_register(bound)?,
                None => self.word_in_register(slice, Word::NONE)?,
            };
        }
        Ok(first)
    }
}

fn refusal_of(expression: &Expr) -> Refusal {
    let what = match expression {
        Expr::StringLiteral(_) | Expr::FString(_) | Expr::TString(_) | Expr::BytesLiteral(_) => {
            return Refusal::new(expression, msg!(rule_text));
        }
        Expr::Starred(_) => return Refusal::new(expression, msg!(rule_misplaced, word = "*")),
        Expr::Yield(_) | Expr::YieldFrom(_) => {
            return Refusal::new(expression, msg!(rule_misplaced, word = "yield"));
        }
        Expr::NumberLiteral(number) => match number.value {
            Number::Int(_) => {
                return Refusal::new(expression, msg!(rule_integer_too_large, limit = MOST_BITS));
            }
            Number::Float(_) => "float",
            Number::Complex { .. } => "complex",
        },
        Expr::Attribute(attribute) => {
            return Refusal::unsupported(&attribute.attr, &format!(".{}", attribute.attr));
        }
        Expr::Named(_) => ":=",
        Expr::Lambda(_) => "lambda",
        Expr::Dict(_) | Expr::DictComp(_) => "dict",
        Expr::Set(_) | Expr::SetComp(_) => "set",
        Expr::Await(_) => "await",
        Expr::Slice(_) => "slice",
        _ => "...",
    };
    Refusal::unsupported(expression, what)
}

/// The function that the prelude names in a text.
fn named_in_prelude(name: &str) -> Word {
    let builtin = Builtin::ALL.iter().find(|builtin| builtin.name() == name);
    Word::builtin(*builtin.expect("the prelude names only built-in functions"))
}
