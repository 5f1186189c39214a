//! Calls, and how their arguments become a function's registers.

use parlour_words::{msg, quoted};

use super::frame::Role;
use super::heap::{Generator, Object, View};
use super::natives::Answer;
use super::{Machine, Result};
use crate::builtin::Builtin;
use crate::code::{Function, Program, Register};
use crate::word::Word;

type Named<'a> = &'a [(&'a str, Word)];

impl Machine {
    pub(super) fn call(
        &mut self,
        program: &Program,
        to: Register,
        callee: Word,
        arguments: &[Word],
        named: Named<'_>,
    ) -> Result<()> {
        match (self.heap.view(callee), named.first()) {
            (View::Function(_), _) => {
                self.enter(program, callee, arguments, named, Role::Called { to })?
            }
            (View::Game(game), None) => {
                let position = self.position_of(game, arguments)?;
                self.set(to, position);
            }
            (View::Game(_), Some(_)) => return Err(msg!(rule_game_by_name)),
            (View::Builtin(builtin), _) => {
                self.call_builtin(program, to, builtin, arguments, named)?
            }
            (other, _) => return Err(msg!(rule_not_callable, kind = other.kind())),
        }
        Ok(())
    }

    pub(super) fn call_builtin(
        &mut self,
        program: &Program,
        to: Register,
        builtin: Builtin,
        arguments: &[Word],
        named: Named<'_>,
    ) -> Result<()> {
        let answer = if named.is_empty() {
            self.native(program, builtin, arguments)?
        } else {
            Answer::NotHere
        };
        let function = builtin.name();
        match (answer, named.first()) {
            (Answer::Value(value), _) => self.set(to, value),
            (Answer::Later, _) => {}
            (Answer::NotHere, _) if let Some(written) = self.prelude_function(builtin) => {
                self.enter(program, written, arguments, named, Role::Called { to })?;
            }
            (Answer::NotHere, Some((name, _))) => {
                return Err(msg!(rule_unknown_argument, function, name = quoted(name)));
            }
            (Answer::NotHere, None) => {
                let is_method = builtin.home() == crate::builtin::Home::Method;
                let count = arguments.len() - usize::from(is_method);
                return Err(msg!(rule_argument_count, function, count));
            }
        }
        Ok(())
    }

    /// Starts a function. One that yields only gives its generator.
    pub(super) fn enter(
        &mut self,
        program: &Program,
        closure: Word,
        arguments: &[Word],
        named: Named<'_>,
        role: Role,
    ) -> Result<()> {
        let base = self.top();
        let function = self.bind(program, closure, arguments, named, base)?;
        match role {
            Role::Called { to } if function.is_generator => {
                let generator = self.generator(function, base, Word::NONE);
                self.set(to, generator);
            }
            _ => self.push_frame(function.entry, base, function.registers.len(), role),
        }
        Ok(())
    }

    /// The generator whose registers have just been bound at `base`.
    pub(super) fn generator(&mut self, function: &Function, base: usize, part: Word) -> Word {
        let registers = self.stack[base..][..function.registers.len()].to_vec();
        let generator = Generator { registers, next: function.entry, is_running: false, part };
        self.heap.add(Object::Generator(generator.into()))
    }

    /// Lays a function's registers out at `base`.
    #[inline]
    pub(super) fn bind<'p>(
        &mut self,
        program: &'p Program,
        closure: Word,
        arguments: &[Word],
        named: Named<'_>,
        base: usize,
    ) -> Result<&'p Function> {
        self.reserve_frame(base)?;
        let Some(Object::Function(closure)) = self.heap.object(closure) else {
            unreachable!("only a function is entered")
        };
        let function = &program.functions[closure.function as usize];
        let (defaults, cells) = closure.values.split_at(function.defaults);
        let registers = &mut self.stack[base..][..function.registers.len()];
        registers.copy_from_slice(&function.registers);
        let (parameters, others) = registers[1..].split_at_mut(function.parameters.len());
        let (given, more) = arguments.split_at(arguments.len().min(function.positional));
        for (parameter, &argument) in parameters.iter_mut().zip(given) {
            *parameter = argument;
        }
        if !more.is_empty() && !function.takes_more {
            return Err(msg!(
                rule_argument_count,
                function = &function.name,
                count = arguments.len()
            ));
        } else if given.len() < parameters.len() || !named.is_empty() {
            fill_in(function, parameters, named, defaults)?;
        }
        for (register, &cell) in others[usize::from(function.takes_more)..].iter_mut().zip(cells) {
            *register = cell;
        }
        if function.takes_more {
            others[0] = self.heap.add(Object::Tuple(more.into()));
        }
        Ok(function)
    }
}

/// Gives the parameters that are left their named arguments, or else their defaults.
fn fill_in(
    function: &Function,
    values: &mut [Word],
    named: Named<'_>,
    defaults: &[Word],
) -> Result<()> {
    for &(name, argument) in named {
        let mut parameters = function.parameters.iter();
        let Some(index) = parameters.position(|known| known.can_be_named && known.name == name)
        else {
            return Err(msg!(
                rule_unknown_argument,
                function = &function.name,
                name = quoted(name)
            ));
        };
        if std::mem::replace(&mut values[index], argument) != Word::UNBOUND {
            return Err(msg!(rule_given_twice, name = quoted(name)));
        }
    }
    for (value, parameter) in values.iter_mut().zip(&function.parameters) {
        if *value == Word::UNBOUND {
            let missing = || {
                msg!(
                    rule_missing_argument,
                    function = &function.name,
                    name = quoted(&parameter.name)
                )
            };
            *value = defaults[parameter.default.ok_or_else(missing)?];
        }
    }
    Ok(())
}
