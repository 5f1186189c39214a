//! What has to be known of a function's body before its code is written.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Comprehension, Expr, ExprContext, ExprGenerator, Stmt};
use rustc_hash::FxHashSet;

use super::literals;
use super::names::{self, Names};
use crate::builtin::Builtin;

/// What binds a name.
#[derive(Clone, Copy, Debug)]
pub(super) enum Binding<'a> {
    Import(Builtin),
    /// A function with this one decorator.
    Decorated(&'a Expr),
    Other,
}

pub(super) struct Survey<'a> {
    names: &'a Names,
    /// Each binding of a name in the function's own scope, in order.
    pub(super) bindings: Vec<(&'a str, Binding<'a>)>,
    /// The names that stand anywhere in its inner functions. A variable of such a name is kept in a cell.
    pub(super) shared: FxHashSet<&'a str>,
    /// The names that stand anywhere in it, in order.
    pub(super) mentioned: Vec<&'a str>,
    /// The integers that its own code has.
    pub(super) integers: Vec<i64>,
    /// How many `yield`s its own code has, and whether any is other than a plain one with a value.
    pub(super) yields: usize,
    pub(super) has_odd_yield: bool,
    is_in_inner_function: bool,
    is_in_comprehension: bool,
}

impl<'a> Survey<'a> {
    pub(super) fn new(names: &'a Names) -> Self {
        Self {
            names,
            bindings: Vec::new(),
            shared: FxHashSet::default(),
            mentioned: Vec::new(),
            integers: Vec::new(),
            yields: 0,
            has_odd_yield: false,
            is_in_inner_function: false,
            is_in_comprehension: false,
        }
    }

    /// Goes through a comprehension, but for its first source, which belongs to the scope around it.
    pub(super) fn visit_clauses(&mut self, element: &'a Expr, clauses: &'a [Comprehension]) {
        let was_in_comprehension = std::mem::replace(&mut self.is_in_comprehension, true);
        for (index, clause) in clauses.iter().enumerate() {
            if index > 0 {
                self.visit_expr(&clause.iter);
            }
            self.visit_expr(&clause.target);
            clause.ifs.iter().for_each(|test| self.visit_expr(test));
        }
        self.visit_expr(element);
        self.is_in_comprehension = was_in_comprehension;
    }

    fn visit_plain_loop(&mut self, generator: &'a ExprGenerator) {
        self.visit_expr(&generator.generators[0].iter);
        self.visit_clauses(&generator.elt, &generator.generators);
    }

    fn within_inner_function(&mut self, visit: impl FnOnce(&mut Self)) {
        let was_inner = std::mem::replace(&mut self.is_in_inner_function, true);
        visit(self);
        self.is_in_inner_function = was_inner;
    }

    fn bind(&mut self, name: &'a str, binding: Binding<'a>) {
        if !self.is_in_inner_function && !self.is_in_comprehension {
            self.bindings.push((name, binding));
        }
    }
}

impl<'a> Visitor<'a> for Survey<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                let binding = match &function.decorator_list[..] {
                    [only] => Binding::Decorated(&only.expression),
                    _ => Binding::Other,
                };
                self.bind(&function.name, binding);
                function
                    .decorator_list
                    .iter()
                    .for_each(|decorator| self.visit_decorator(decorator));
                self.visit_parameters(&function.parameters);
                self.within_inner_function(|survey| survey.visit_body(&function.body));
            }
            Stmt::ImportFrom(import) => {
                for (name, builtin) in names::imported(import) {
                    self.bind(name, Binding::Import(builtin));
                }
            }
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_annotation(&mut self, _: &'a Expr) {}

    fn visit_expr(&mut self, expression: &'a Expr) {
        if let Some((_, generator)) = self.names.consumed_at_once(expression) {
            return self.visit_plain_loop(generator);
        } else if let Some(integer) = literals::small_integer(expression) {
            self.integers.extend(Some(integer).filter(|_| !self.is_in_inner_function));
            return;
        }
        match expression {
            Expr::Name(name) => {
                self.mentioned.push(&name.id);
                if self.is_in_inner_function {
                    self.shared.insert(&name.id);
                } else if name.ctx == ExprContext::Store {
                    self.bind(&name.id, Binding::Other);
                }
            }
            Expr::Tuple(_) if literals::value(expression).is_some() => {}
            Expr::ListComp(list) => {
                self.visit_expr(&list.generators[0].iter);
                self.visit_clauses(&list.elt, &list.generators);
            }
            Expr::Generator(generator) => {
                self.visit_expr(&generator.generators[0].iter);
                self.within_inner_function(|survey| {
                    survey.visit_clauses(&generator.elt, &generator.generators);
                });
            }
            Expr::Yield(_) | Expr::YieldFrom(_) => {
                self.yields += usize::from(!self.is_in_inner_function);
                self.has_odd_yield |=
                    expression.as_yield_expr().is_none_or(|plain| plain.value.is_none());
                match expression.as_yield_from_expr().map(|from| &*from.value) {
                    Some(Expr::Generator(generator)) => self.visit_plain_loop(generator),
                    _ => visitor::walk_expr(self, expression),
                }
            }
            _ => visitor::walk_expr(self, expression),
        }
    }
}
