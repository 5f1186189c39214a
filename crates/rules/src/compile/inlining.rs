//! Writing a short function's body in the place of its call, which saves most of the call's time.

use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{Expr, ExprCall, StmtFor, StmtFunctionDef};
use ruff_text_size::{Ranged, TextRange};

use super::expressions::fits_in_registers;
use super::helpers::{Destination, Inlined};
use super::refusal::Result;
use super::survey::Survey;
use super::writer::{Exits, Variable, Writer};
use crate::code::{Address, Instruction, Register};
use crate::word::Word;

/// The most bytes of a function's statements.
const LONGEST: usize = 600;
/// The most bytes of all that is written into one function in this way.
const MOST_IN_ALL: usize = 6000;
/// With more registers than this in use, no call is replaced, so that they do not run out.
const MOST_REGISTERS: Register = 48;

impl<'a> Writer<'a, '_> {
    /// Writes the body of the function that an expression calls, and says whether it could.
    pub(super) fn inline(
        &mut self,
        expression: &'a Expr,
        destination: Destination<'a>,
    ) -> Result<bool> {
        let Some((call, definition)) = self.helper_called_by(expression) else { return Ok(false) };
        let mut survey = Survey::new(self.names);
        survey.visit_body(&definition.body);
        let yields_fit = match destination {
            Destination::Nowhere => survey.yields > 0,
            Destination::Loop { .. } => survey.yields == 1 && !survey.has_odd_yield,
            _ => survey.yields == 0,
        };
        if !yields_fit || !survey.shared.is_empty() || survey.bindings.len() > 32 {
            return Ok(false);
        }
        self.inlined_bytes += length_of(definition);
        self.scoped(|writer| writer.write_body(call, definition, &survey, destination))?;
        Ok(true)
    }

    /// The integers of the short functions that a body names, which may become part of it.
    pub(super) fn integers_of_helpers(&self, caller: &Survey<'a>) -> Vec<i64> {
        let mut survey = Survey::new(self.names);
        let helpers = caller.mentioned.iter().filter_map(|name| self.helpers.get(name));
        for definition in helpers.filter(|definition| length_of(definition) <= LONGEST).take(8) {
            survey.visit_body(&definition.body);
        }
        survey.integers
    }

    fn helper_called_by(
        &self,
        expression: &'a Expr,
    ) -> Option<(&'a ExprCall, &'a StmtFunctionDef)> {
        let call = expression.as_call_expr()?;
        let name = call.func.as_name_expr()?.id.as_str();
        let definition = *self.helpers.get(name)?;
        let (parameters, arguments) = (&definition.parameters, &call.arguments.args);
        let fits = self.is_def
            && self.variable(name).is_none()
            && self.inlined.iter().all(|outer| outer.name != name)
            && call.arguments.keywords.is_empty()
            && fits_in_registers(arguments)
            && parameters.len() == arguments.len()
            && parameters.args.len() + parameters.posonlyargs.len() == arguments.len()
            && length_of(definition) <= LONGEST
            && self.inlined_bytes <= MOST_IN_ALL
            && self.next_register().is_ok_and(|next| next <= MOST_REGISTERS);
        fits.then_some((call, definition))
    }

    fn write_body(
        &mut self,
        call: &'a ExprCall,
        definition: &'a StmtFunctionDef,
        survey: &Survey<'a>,
        destination: Destination<'a>,
    ) -> Result<()> {
        // This fails where the function has not been defined yet.
        self.scoped(|writer| writer.in_new_register(&call.func))?;
        let mut variables = Vec::new();
        for (parameter, argument) in definition.parameters.iter().zip(&call.arguments.args) {
            let name = parameter.name().as_str();
            // The body of a loop may change the variable that was the argument.
            let is_changed = matches!(destination, Destination::Loop { .. })
                || survey.bindings.iter().any(|&(bound, _)| bound == name);
            let register =
                if is_changed { self.in_new_register(argument)? } else { self.operand(argument)? };
            variables.push(Variable { name, register, is_cell: false });
        }
        let assigned = self.assigned;
        for variable in &variables {
            self.assigned[usize::from(variable.register)] = true;
        }
        // The body sees none of the caller's variables and loops.
        let outer =
            (std::mem::replace(&mut self.variables, variables), std::mem::take(&mut self.loops));
        self.callers.push(outer);
        for &(name, _) in &survey.bindings {
            if self.variable(name).is_none() {
                let register = self.declare(name)?;
                self.load_word(call, register, Word::UNBOUND);
            }
        }
        let (end, last) =
            (self.new_label(), definition.body.last().expect("a body has a statement"));
        self.inlined.push(Inlined { name: &definition.name, destination, end, last: last.range() });
        self.block(&definition.body)?;
        if !last.is_return_stmt() {
            self.deliver(call.range(), None, destination)?;
        }
        self.inlined.pop();
        self.place(end);
        (self.variables, self.loops) = self.callers.pop().expect("it was pushed above");
        self.assigned = assigned;
        Ok(())
    }

    /// Writes the body of the loop that takes a generator's items, in the place of that generator's `yield`.
    pub(super) fn run_loop_body(
        &mut self,
        turns: &'a StmtFor,
        end: Address,
        item: &'a Expr,
    ) -> Result<()> {
        let (from, next_turn) = (self.operand(item)?, self.new_label());
        let (inlined, caller) =
            (self.inlined.pop(), self.callers.pop().expect("a generator has a caller"));
        let own = (
            std::mem::replace(&mut self.variables, caller.0),
            std::mem::replace(&mut self.loops, caller.1),
        );
        // A `continue` may pass over what the body assigns.
        let assigned = self.assigned;
        self.assign(&turns.target, from)?;
        self.loops.push(Exits { next_turn, end });
        self.block(&turns.body)?;
        self.loops.pop();
        self.place(next_turn);
        self.assigned = assigned;
        self.callers.push((
            std::mem::replace(&mut self.variables, own.0),
            std::mem::replace(&mut self.loops, own.1),
        ));
        self.inlined.extend(inlined);
        Ok(())
    }

    /// Writes a `return` of a function that is being written in the place of its call.
    pub(super) fn return_inlined(
        &mut self,
        inlined: Inlined<'a>,
        range: TextRange,
        value: Option<&'a Expr>,
    ) -> Result<()> {
        self.deliver(range, value, inlined.destination)?;
        if range != inlined.last {
            self.emit(range, Instruction::Jump { target: inlined.end });
        }
        Ok(())
    }

    fn deliver(
        &mut self,
        range: TextRange,
        value: Option<&'a Expr>,
        destination: Destination<'a>,
    ) -> Result<()> {
        match (destination, value) {
            (Destination::Register(to), Some(value)) => self.expression(value, to)?,
            (Destination::Register(to), None) => self.load_word(range, to, Word::NONE),
            (Destination::Yield, Some(value)) => self.yield_value(value)?,
            (Destination::Yield, None) => self.yield_none(range)?,
            (Destination::Branch { when, target }, Some(value)) => {
                self.jump_if(value, when, target)?
            }
            (Destination::Branch { when: false, target }, None) => {
                self.emit(range, Instruction::Jump { target })
            }
            (Destination::Nowhere | Destination::Loop { .. }, Some(value)) => {
                _ = self.operand(value)?
            }
            (_, None) => {}
        }
        Ok(())
    }
}

/// The bytes of a function's statements, without its docstring.
fn length_of(definition: &StmtFunctionDef) -> usize {
    let is_text = |statement: &&ruff_python_ast::Stmt| {
        statement.as_expr_stmt().is_some_and(|only| only.value.is_string_literal_expr())
    };
    definition
        .body
        .iter()
        .skip_while(is_text)
        .map(|statement| usize::from(statement.range().len()))
        .sum()
}
