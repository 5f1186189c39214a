//! Expressions that decide a jump.

use parlour_words::msg;
use ruff_python_ast::{BoolOp, CmpOp, Expr, ExprCompare, UnaryOp};
use ruff_text_size::{Ranged, TextRange};

use super::helpers::Destination;
use super::refusal::{Refusal, Result};
use super::writer::Writer;
use crate::code::{Address, Instruction, Operands, Origin, Register};

impl<'a> Writer<'a, '_> {
    /// Jumps if the truth of the test is `when`, and otherwise goes on.
    pub(super) fn jump_if(&mut self, test: &'a Expr, when: bool, target: Address) -> Result<()> {
        self.scoped(|writer| match test {
            Expr::UnaryOp(unary) if unary.op == UnaryOp::Not => {
                writer.jump_if(&unary.operand, !when, target)
            }
            Expr::BoolOp(chain) => {
                // One value of this truth decides the whole chain.
                let deciding = chain.op == BoolOp::Or;
                let end = writer.new_label();
                let (last, others) = chain.values.split_last().expect("a chain has two values");
                for value in others {
                    writer.jump_if(value, deciding, if deciding == when { target } else { end })?;
                }
                writer.jump_if(last, when, target)?;
                writer.place(end);
                Ok(())
            }
            Expr::BooleanLiteral(known) => {
                if known.value == when {
                    writer.emit(test, Instruction::Jump { target });
                }
                Ok(())
            }
            Expr::Compare(comparison) => writer.comparisons(comparison, when, target),
            _ if writer.inline(test, Destination::Branch { when, target })? => Ok(()),
            _ => {
                let register = writer.operand(test)?;
                writer.emit(test, Instruction::JumpIf { test: register, when, target });
                Ok(())
            }
        })
    }

    fn comparisons(&mut self, chain: &'a ExprCompare, when: bool, target: Address) -> Result<()> {
        let end = self.new_label();
        let (mut before, mut left) = (&*chain.left, self.operand(&chain.left)?);
        for (index, (&operator, after)) in chain.ops.iter().zip(&chain.comparators).enumerate() {
            let range = before.range().cover(after.range());
            if matches!(operator, CmpOp::Is | CmpOp::IsNot) {
                self.check_identity(range, [before, after])?;
            }
            let right = self.operand(after)?;
            if index + 1 == chain.ops.len() {
                self.comparison(range, operator, [left, right], when, target)?;
            } else {
                self.comparison(
                    range,
                    operator,
                    [left, right],
                    false,
                    if when { end } else { target },
                )?;
            }
            (before, left) = (after, right);
        }
        self.place(end);
        Ok(())
    }

    /// Whether two equal integers or tuples are the same object differs from one Python to the next.
    fn check_identity(&self, range: TextRange, sides: [&Expr; 2]) -> Result<()> {
        let is_unique =
            |side: &&Expr| matches!(side, Expr::NoneLiteral(_) | Expr::BooleanLiteral(_));
        if self.origin == Origin::Prelude || sides.iter().any(is_unique) {
            return Ok(());
        }
        Err(Refusal::new(range, msg!(rule_identity)))
    }

    fn comparison(
        &mut self,
        range: TextRange,
        operator: CmpOp,
        [left, right]: [Register; 2],
        when: bool,
        target: Address,
    ) -> Result<()> {
        // All values that can be ordered at all are in one line, so "not less" is "at least".
        let instruction = match if when { operator } else { operator.negate() } {
            CmpOp::Lt => Instruction::JumpIfLess { left, right, target },
            CmpOp::LtE => Instruction::JumpIfAtMost { left, right, target },
            CmpOp::Gt => Instruction::JumpIfLess { left: right, right: left, target },
            CmpOp::GtE => Instruction::JumpIfAtMost { left: right, right: left, target },
            CmpOp::Eq => Instruction::JumpIfEqual { left, right, when: true, target },
            CmpOp::NotEq => Instruction::JumpIfEqual { left, right, when: false, target },
            CmpOp::Is => Instruction::JumpIfSame { left, right, when: true, target },
            CmpOp::IsNot => Instruction::JumpIfSame { left, right, when: false, target },
            membership @ (CmpOp::In | CmpOp::NotIn) => {
                let to = self.take_register()?;
                self.emit(range, Instruction::Contains(Operands { to, left, right }));
                Instruction::JumpIf { test: to, when: membership == CmpOp::In, target }
            }
        };
        self.emit(range, instruction);
        Ok(())
    }
}
