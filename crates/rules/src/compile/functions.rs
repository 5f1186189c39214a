//! `def`, and generator expressions, which are functions too.

use parlour_words::{msg, quoted};
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{ExprGenerator, Identifier, StmtFunctionDef};
use ruff_text_size::Ranged;

use super::refusal::{Refusal, Result};
use super::survey::Survey;
use super::writer::{Variable, Writer};
use crate::code::{Function, Instruction, Parameter, Register, Span};

/// The parameter of a generator expression, which has its first source. No name in a file can be this.
const SOURCE: &str = ".source";

impl<'a> Writer<'a, '_> {
    pub(super) fn definition(&mut self, definition: &'a StmtFunctionDef) -> Result<()> {
        let written = &definition.parameters;
        if let Some(named) = &written.kwarg {
            return Err(Refusal::unsupported(&**named, "**"));
        }
        let first_decorator = self.next_register()?;
        for decorator in &definition.decorator_list {
            self.in_new_register(&decorator.expression)?;
        }
        let to = self.take_register()?;

        let mut survey = Survey::new(self.names);
        survey.visit_body(&definition.body);
        survey.integers.extend(self.integers_of_helpers(&survey));
        let mut function = Function {
            name: definition.name.to_string(),
            definition: Some(Span { origin: self.origin, range: definition.name.range }),
            positional: written.posonlyargs.len() + written.args.len(),
            takes_more: written.vararg.is_some(),
            is_generator: survey.yields > 0,
            ..Function::default()
        };
        let first = self.next_register()?;
        let mut parameters = Vec::new();
        for (index, parameter) in written.iter_non_variadic_params().enumerate() {
            let mut default = None;
            if let Some(value) = &parameter.default {
                self.in_new_register(value)?;
                default = Some(function.defaults);
                function.defaults += 1;
            }
            let (name, can_be_named) = (parameter.name(), index >= written.posonlyargs.len());
            function.parameters.push(Parameter { name: name.to_string(), can_be_named, default });
            parameters.push(name);
        }
        parameters.extend(written.vararg.as_ref().map(|more| &more.name));
        let parameters = distinct(parameters)?;

        // A definition in a loop would make several games, of which its name means only the last.
        let is_game = !self.is_def
            && self.loops.is_empty()
            && self.names.games.contains(definition.name.as_str());
        let own_game = is_game.then(|| self.names.globals[definition.name.as_str()]);
        if is_game {
            survey.integers.insert(0, 0);
        }
        let mut inner = self.inner(definition, function, &parameters, &survey)?;
        (inner.is_def, inner.own_game) = (true, own_game);
        inner.block(&definition.body)?;
        inner.return_none()?;
        let function = inner.finish();
        self.emit(&definition.name, Instruction::MakeFunction { to, first, function });
        // Each decorator's register is just before that of the function which it takes.
        for (index, decorator) in definition.decorator_list.iter().enumerate().rev() {
            let callee = first_decorator + index as u8;
            self.emit(decorator, Instruction::Call { to: callee, callee, count: 1 });
        }
        self.store_name(&definition.name, &definition.name, first_decorator);
        Ok(())
    }

    pub(super) fn generator(&mut self, generator: &'a ExprGenerator, to: Register) -> Result<()> {
        let (element, clauses) = (&*generator.elt, &generator.generators);
        let callee = self.take_register()?;
        let items = self.in_new_register(&clauses[0].iter)?;
        self.source_in(items, clauses[0].iter.range())?;

        let mut survey = Survey::new(self.names);
        survey.visit_clauses(element, clauses);
        let function = Function {
            parameters: vec![Parameter { name: SOURCE.into(), can_be_named: false, default: None }],
            positional: 1,
            is_generator: true,
            ..Function::default()
        };
        let first = self.next_register()?;
        let mut inner = self.inner(generator, function, &[SOURCE], &survey)?;
        let (copy, from) = (inner.take_register()?, inner.variables[0].register);
        inner.emit(generator, Instruction::Move { to: copy, from });
        let source = inner.source_in(copy, clauses[0].iter.range())?;
        inner.comprehension_from(source, clauses, &mut |inner| {
            let from = inner.operand(element)?;
            inner.emit(element, Instruction::Yield { from });
            Ok(())
        })?;
        inner.return_none()?;
        let function = inner.finish();
        self.emit(generator, Instruction::MakeFunction { to: callee, first, function });
        self.emit(generator, Instruction::Call { to, callee, count: 1 });
        Ok(())
    }

    /// Lines up the cells that an inner function shares with this one, and starts to write that function.
    fn inner<'w>(
        &'w mut self,
        whole: impl Ranged,
        mut function: Function,
        parameters: &[&'a str],
        survey: &Survey<'a>,
    ) -> Result<Writer<'a, 'w>> {
        let own: Vec<&str> = survey.bindings.iter().map(|&(name, _)| name).collect();
        let mut cells = Vec::new();
        for &name in &survey.mentioned {
            if let Some(Variable { register: from, is_cell: true, .. }) = self.variable(name)
                && ![parameters, &own, &cells].iter().any(|names| names.contains(&name))
            {
                let to = self.take_register()?;
                self.emit(&whole, Instruction::Move { to, from });
                cells.push(name);
            }
        }
        function.cells = cells.len();

        let mut inner = Writer::new(self.program, self.names, self.helpers, self.origin, function);
        let too_many = |refusal: Refusal| Refusal::new(&whole, refusal.cause);
        for name in parameters {
            let register = inner.declare(name).map_err(too_many)?;
            inner.assigned[usize::from(register)] = true;
        }
        for name in cells {
            let register = inner.take_register().map_err(too_many)?;
            inner.variables.push(Variable { name, register, is_cell: true });
        }
        for name in own {
            if inner.variable(name).is_none() {
                inner.declare(name).map_err(too_many)?;
            }
        }
        inner.start(survey).map_err(too_many)?;
        Ok(inner)
    }
}

fn distinct(parameters: Vec<&Identifier>) -> Result<Vec<&str>> {
    let mut names = Vec::new();
    for parameter in parameters {
        if names.contains(&parameter.as_str()) {
            return Err(Refusal::new(parameter, msg!(rule_given_twice, name = quoted(parameter))));
        }
        names.push(parameter.as_str());
    }
    Ok(names)
}
