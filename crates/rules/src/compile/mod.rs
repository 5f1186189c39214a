//! From a rule file's text to instructions. All that is outside the supported part of Python is refused here.

mod calls;
mod conditions;
mod expressions;
mod functions;
mod helpers;
mod inlining;
mod literals;
mod loops;
mod names;
mod refusal;
mod statements;
mod survey;
mod syntax;
mod targets;
mod writer;
mod yields;

use helpers::Helpers;
pub(crate) use names::Names;
use refusal::Result;
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{Expr, Stmt};
use rustc_hash::{FxHashMap, FxHashSet};
use survey::{Binding, Survey};
use writer::Writer;

use crate::builtin::{Builtin, Home};
use crate::code::{Function, Instruction, Origin, Program};
use crate::word::Word;

/// Adds a file to the program, and gives the number of the function that runs its statements.
pub(crate) fn file(
    program: &mut Program,
    names: &mut Names,
    text: &str,
    origin: Origin,
) -> Result<u32> {
    let statements = syntax::statements(text)?;
    names.learn(&statements, None);
    let without_globals = names.clone();
    let mut survey = Survey::new(&without_globals);
    survey.visit_body(&statements);
    let bound_once = declare_globals(program, names, &survey.bindings);

    let definitions = statements.iter().filter_map(Stmt::as_function_def_stmt);
    let helpers: Helpers<'_> = definitions
        .filter(|definition| {
            definition.decorator_list.is_empty() && bound_once.contains(definition.name.as_str())
        })
        .filter(|definition| origin == Origin::File && names.predefined(&definition.name).is_none())
        .map(|definition| (definition.name.as_str(), definition))
        .collect();
    let mut writer = Writer::new(program, names, &helpers, origin, Function::default());
    writer.start(&survey)?;
    writer.block(&statements)?;
    writer.return_none()?;
    Ok(writer.finish())
}

/// Adds an expression to the program, and gives the number of the function that works it out.
pub(crate) fn expression(program: &mut Program, names: &mut Names, text: &str) -> Result<u32> {
    let expression = syntax::expression(text)?;
    names.learn(&[], Some(&expression));
    let mut survey = Survey::new(names);
    survey.visit_expr(&expression);

    let helpers = Helpers::default();
    let mut writer = Writer::new(program, names, &helpers, Origin::Expression, Function::default());
    writer.start(&survey)?;
    let result = writer.settled(&expression)?;
    writer.emit(&expression, Instruction::Return { from: result });
    Ok(writer.finish())
}

/// Numbers the global variables, and gives those that are bound in only one place.
fn declare_globals<'a>(
    program: &mut Program,
    names: &mut Names,
    bindings: &[(&'a str, Binding<'_>)],
) -> FxHashSet<&'a str> {
    let mut by_name: FxHashMap<&str, Vec<Binding<'_>>> = FxHashMap::default();
    for &(name, binding) in bindings {
        if !by_name.contains_key(name) {
            names.globals.insert(name.into(), program.globals.len() as u32);
            // Until the file binds a built-in function's name, that still means the function.
            let function = names.predefined(name).filter(|&builtin| builtin != Builtin::Nothing);
            program.globals.push(function.map_or(Word::UNBOUND, Word::builtin));
        }
        by_name.entry(name).or_default().push(binding);
    }
    for (&name, bindings) in &by_name {
        if let [Binding::Import(builtin)] = bindings[..] {
            names.imported.insert(name.into(), builtin);
        }
    }
    for (&name, bindings) in &by_name {
        if let [Binding::Decorated(decorator)] = bindings[..]
            && makes_a_game(names, decorator)
        {
            names.games.insert(name.into());
        }
    }
    by_name.into_iter().filter(|(_, bindings)| bindings.len() == 1).map(|(name, _)| name).collect()
}

fn makes_a_game(names: &Names, decorator: &Expr) -> bool {
    match decorator {
        Expr::Name(name) => names.fixed(&name.id) == Some(Builtin::Game),
        Expr::Attribute(attribute) => {
            names.module(&attribute.value) == Some(Home::Parlour)
                && attribute.attr.as_str() == "game"
        }
        Expr::Call(call) => call.arguments.args.is_empty() && makes_a_game(names, &call.func),
        _ => false,
    }
}
