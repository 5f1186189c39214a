//! Which names a file binds, and what those mean that cannot change.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Alias, Expr, ExprContext, ExprGenerator, Parameter, Stmt, StmtImportFrom};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::builtin::{Builtin, Home};

/// The names of a whole file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    /// The number of each global variable.
    pub(super) globals: FxHashMap<String, u32>,
    /// The global variables that only ever get one function by an import.
    pub(super) imported: FxHashMap<String, Builtin>,
    /// The global variables that only ever get one game.
    pub(super) games: FxHashSet<String>,
    modules: FxHashMap<String, Home>,
    /// The names that any function or comprehension binds, or the file.
    bound_anywhere: FxHashSet<String>,
    /// The private functions that the file may name.
    private: Vec<Builtin>,
}

impl Names {
    pub(crate) fn with_private(private: impl IntoIterator<Item = Builtin>) -> Self {
        Self { private: private.into_iter().collect(), ..Self::default() }
    }

    pub(crate) fn globals(&self) -> &FxHashMap<String, u32> {
        &self.globals
    }

    /// Takes in what these statements or this expression bind, at any depth.
    pub(super) fn learn<'a>(&mut self, statements: &'a [Stmt], expression: Option<&'a Expr>) {
        self.visit_body(statements);
        if let Some(expression) = expression {
            self.visit_expr(expression);
        }
    }

    /// What a name means where nothing binds it.
    pub(super) fn predefined(&self, name: &str) -> Option<Builtin> {
        let private = || self.private.iter().copied().find(|builtin| builtin.name() == name);
        Builtin::find(name, Home::Python).or(Builtin::find(name, Home::Parlour)).or_else(private)
    }

    /// The function that a name stands for, where it is no local variable, if that cannot change.
    pub(super) fn fixed(&self, name: &str) -> Option<Builtin> {
        if self.globals.contains_key(name) {
            return self.imported.get(name).copied();
        }
        self.predefined(name)
    }

    /// The module that an expression names.
    pub(super) fn module(&self, expression: &Expr) -> Option<Home> {
        let name = expression.as_name_expr()?.id.as_str();
        self.modules.get(name).copied().filter(|_| !self.bound_anywhere.contains(name))
    }

    /// The function and the generator of a call such as `sum(x for x in row)`, which is compiled as a plain loop.
    pub(super) fn consumed_at_once<'a>(
        &self,
        expression: &'a Expr,
    ) -> Option<(Builtin, &'a ExprGenerator)> {
        let call = expression.as_call_expr().filter(|call| call.arguments.keywords.is_empty())?;
        let [Expr::Generator(generator)] = &*call.arguments.args else { return None };
        let name = call.func.as_name_expr()?.id.as_str();
        let builtin = Builtin::find(name, Home::Python)?;
        let consumers = [
            Builtin::All,
            Builtin::Any,
            Builtin::List,
            Builtin::Sorted,
            Builtin::Sum,
            Builtin::Tuple,
        ];
        (consumers.contains(&builtin) && !self.bound_anywhere.contains(name))
            .then_some((builtin, generator))
    }
}

impl<'a> Visitor<'a> for Names {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                self.bound_anywhere.insert(function.name.to_string());
            }
            Stmt::ImportFrom(import) => {
                self.bound_anywhere.extend(imported(import).map(|(name, _)| name.to_owned()));
            }
            Stmt::Import(import) => {
                for alias in &import.names {
                    let Some(home) = Home::of_module(&alias.name) else { continue };
                    let name = bound_by(alias).to_owned();
                    if self.modules.insert(name.clone(), home).is_some_and(|other| other != home) {
                        self.bound_anywhere.insert(name);
                    }
                }
            }
            _ => {}
        }
        visitor::walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        if let Expr::Name(name) = expression
            && name.ctx == ExprContext::Store
        {
            self.bound_anywhere.insert(name.id.to_string());
        }
        visitor::walk_expr(self, expression);
    }

    fn visit_parameter(&mut self, parameter: &'a Parameter) {
        self.bound_anywhere.insert(parameter.name.to_string());
    }
}

pub(super) fn bound_by(alias: &Alias) -> &str {
    alias.asname.as_ref().unwrap_or(&alias.name)
}

/// The module of an import, if it is one that Parlour has.
pub(super) fn module_of(import: &StmtImportFrom) -> Option<Home> {
    Home::of_module(import.module.as_ref().filter(|_| import.level == 0)?)
}

/// The functions that one name of an import brings. A star brings all of `parlour`, but `math` has many that are
/// not here.
pub(super) fn brought_by(alias: &Alias, home: Home) -> Vec<(&str, Builtin)> {
    if alias.name.as_str() == "*" && home == Home::Parlour {
        return Builtin::of(home).map(|builtin| (builtin.name(), builtin)).collect();
    }
    Vec::from_iter(Builtin::find(&alias.name, home).map(|builtin| (bound_by(alias), builtin)))
}

/// Each name that an import binds, with its function.
pub(super) fn imported(import: &StmtImportFrom) -> impl Iterator<Item = (&str, Builtin)> {
    let brought = |home| import.names.iter().flat_map(move |alias| brought_by(alias, home));
    module_of(import).into_iter().flat_map(brought)
}
