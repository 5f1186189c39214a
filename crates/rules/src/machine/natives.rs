//! The built-in functions that the machine runs itself.

use parlour_game::Outcome;
use parlour_words::msg;
use rustc_hash::FxHashSet;

use super::game::Question;
use super::heap::{Items, Object, Range, View, parts};
use super::integers::Operator;
use super::keys;
use super::table::Cell;
use super::{Machine, Result};
use crate::builtin::{Builtin, Home};
use crate::code::Program;
use crate::word::Word;

/// What a call back counts as.
const STEPS_OF_A_CALL_BACK: u64 = 200;

pub(super) enum Answer {
    Value(Word),
    /// A frame has been started, after which the call is made again.
    Later,
    /// The call is for the prelude, or else its arguments are wrong.
    NotHere,
}

impl Machine {
    pub(super) fn native(
        &mut self,
        program: &Program,
        builtin: Builtin,
        arguments: &[Word],
    ) -> Result<Answer> {
        let value = match (builtin, arguments) {
            (Builtin::Value, &[position]) => {
                return self.number_of(program, Question::Value, position);
            }
            (Builtin::Margin, &[position]) => {
                return self.number_of(program, Question::Margin, position);
            }
            (Builtin::Decide, &[position, misere]) => {
                return self.decide(program, position, misere);
            }
            (_, [own, others @ ..]) if builtin.home() == Home::Method => {
                self.method(builtin, *own, others)?
            }
            _ if builtin.home() == Home::Private => self.private(program, builtin, arguments)?,
            _ => self.function(builtin, arguments)?,
        };
        Ok(value.map_or(Answer::NotHere, Answer::Value))
    }

    fn number_of(
        &mut self,
        program: &Program,
        question: Question,
        position: Word,
    ) -> Result<Answer> {
        let cell = self.judge(program, question, &self.position(position)?)?;
        Ok(match cell.and_then(Cell::value) {
            Some(place) if question == Question::Margin => {
                Answer::Value(self.margins[place as usize])
            }
            Some(value) => Answer::Value(Word::count(value as usize)),
            None => Answer::Later,
        })
    }

    fn decide(&mut self, program: &Program, position: Word, misere: Word) -> Result<Answer> {
        let (position, is_misere) = (self.position(position)?, self.is_true(misere));
        let outcome = match (self.has_cycles(&position), is_misere) {
            (true, true) => return Err(msg!(rule_misere_with_cycles)),
            (true, false) => self.fate(&position)?.outcome,
            (false, _) => {
                let question = if is_misere { Question::Misere } else { Question::Outcome };
                let Some(cell) = self.judge(program, question, &position)? else {
                    return Ok(Answer::Later);
                };
                if cell.is_won() { Outcome::Win } else { Outcome::Loss }
            }
        };
        Ok(Answer::Value(Word::outcome(outcome)))
    }

    fn function(&mut self, builtin: Builtin, arguments: &[Word]) -> Result<Option<Word>> {
        let name = builtin.name();
        let is_sequence = |word: Word| self.length_of_sequence(word).is_ok();
        Ok(Some(match (builtin, arguments) {
            (Builtin::Abs, &[number]) => self.absolute(number)?,
            (Builtin::Bool, []) => Word::FALSE,
            (Builtin::Bool, &[value]) => Word::bool(self.is_true(value)),
            (Builtin::Int, []) => Word::ZERO,
            (Builtin::Int, &[number]) => {
                self.on_integers(name, Operator::Add, number, Word::ZERO)?
            }
            (Builtin::Divmod, &[left, right]) => {
                let quotient = self.on_integers(name, Operator::Divide, left, right)?;
                let remainder = self.on_integers(name, Operator::Remainder, left, right)?;
                self.heap.add(Object::Tuple(Items::from_slice(&[quotient, remainder])))
            }
            (Builtin::Pow, &[base, exponent] | &[base, exponent, Word::NONE]) => {
                self.on_integers(name, Operator::Power, base, exponent)?
            }
            (Builtin::Pow, &[base, exponent, modulus]) => {
                self.power_modulo([base, exponent, modulus])?
            }
            (Builtin::Gcd, numbers) => self.gcd(numbers)?,
            (Builtin::Isqrt, &[number]) => self.square_root(number)?,
            (Builtin::Comb, &[things, chosen]) => self.choose(things, chosen)?,
            (Builtin::NimProduct, &[left, right]) => self.nim_product(left, right)?,
            (Builtin::IsInstance, &[value, types]) => Word::bool(self.is_instance(value, types)?),

            (Builtin::Len, &[items]) => match self.heap.view(items) {
                View::Position(position) => {
                    self.meter.spend(position.len() as u64)?;
                    Word::count(parts(position).count())
                }
                View::Generator(_) => return Err(self.wrong_type(name, items)),
                _ => Word::from_doubled(self.length_of_sequence(items)? << 1),
            },
            (Builtin::Range, &[stop]) => self.new_range([Word::ZERO, stop, Word::ONE])?,
            (Builtin::Range, &[start, stop]) => self.new_range([start, stop, Word::ONE])?,
            (Builtin::Range, &[start, stop, step]) => self.new_range([start, stop, step])?,
            (Builtin::List | Builtin::Tuple, &[items]) if is_sequence(items) => {
                let items = self.copy_items(items)?;
                self.heap.add(if builtin == Builtin::List {
                    Object::List(items)
                } else {
                    Object::Tuple(items)
                })
            }
            (Builtin::Sorted, &[items]) if is_sequence(items) => {
                let mut items = self.copy_items(items)?;
                if items.iter().any(|item| item.as_int().is_none()) {
                    return Ok(None);
                }
                self.meter.spend(items.len() as u64 * u64::from(items.len().max(1).ilog2()))?;
                items.sort_unstable_by_key(|item| item.as_int());
                self.heap.add(Object::List(items))
            }
            _ => return Ok(None),
        }))
    }

    fn private(
        &mut self,
        program: &Program,
        builtin: Builtin,
        arguments: &[Word],
    ) -> Result<Option<Word>> {
        let name_of = |function: Word| match self.heap.view(function) {
            View::Builtin(builtin) => builtin.name(),
            _ => unreachable!("the prelude names a function"),
        };
        Ok(Some(match (builtin, arguments) {
            (Builtin::Expect, &[_, _, Word::TRUE]) => Word::NONE,
            (Builtin::Expect, &[function, value, _]) => {
                return Err(self.wrong_type(name_of(function), value));
            }
            (Builtin::Empty, &[function]) => {
                return Err(msg!(rule_empty, function = name_of(function)));
            }
            (Builtin::IsGenerator, &[value]) => {
                Word::bool(matches!(self.heap.view(value), View::Generator(_)))
            }
            (Builtin::IsList, &[value]) => {
                Word::bool(matches!(self.heap.view(value), View::List(_)))
            }
            (Builtin::Contains, &[items, wanted]) => match self.heap.view(items) {
                View::Tuple(_) | View::List(_) => {
                    Word::bool(self.find(items, wanted, 0)?.is_some())
                }
                View::Range(range) => {
                    Word::bool(wanted.as_number().is_some_and(|number| has(range, number)))
                }
                _ => return Ok(None),
            },
            (Builtin::SortBy, &[list, keys, reverse]) => self.sort_by(list, keys, reverse)?,
            (Builtin::Returned, &[rule, options]) => {
                match (self.heap.view(rule), self.heap.view(options)) {
                    (_, View::Tuple(_) | View::List(_) | View::Generator(_)) => options,
                    (View::Function(closure), other) => {
                        self.blamed = program.functions[closure.function as usize].definition;
                        return Err(msg!(rule_must_yield, kind = other.kind()));
                    }
                    _ => unreachable!("a rule is a function"),
                }
            }
            (Builtin::Distinct, &[list]) => self.distinct(list)?,
            (Builtin::MakeGame, &[rule, scored, cycles]) => {
                self.make_game(program, [rule, scored, cycles])?
            }
            (Builtin::StartPart, &[position, index]) => {
                self.start_part(program, position, index.as_coordinate() as usize)?
            }
            (Builtin::Replace, &[position, index, option]) => {
                self.replace_part(position, index.as_coordinate() as usize, option)?
            }
            (Builtin::CallBack, _) if let Some(call_back) = self.call_back.clone() => {
                self.meter.spend(STEPS_OF_A_CALL_BACK)?;
                let values =
                    arguments.iter().map(|&word| self.export(word)).collect::<Result<_>>()?;
                self.import(&call_back(values)?, 0)?
            }
            _ => return Ok(None),
        }))
    }

    fn on_integers(
        &mut self,
        function: &str,
        operator: Operator,
        left: Word,
        right: Word,
    ) -> Result<Word> {
        let result = self.arithmetic(operator, left, right)?;
        result.ok_or_else(|| {
            self.wrong_type(function, if self.is_integer(left) { right } else { left })
        })
    }

    fn new_range(&mut self, numbers: [Word; 3]) -> Result<Word> {
        let range = self.range(numbers)?;
        Ok(self.heap.add(Object::Range(range)))
    }

    fn is_instance(&self, value: Word, types: Word) -> Result<bool> {
        let kind = self.heap.kind(value);
        let is_of = |wanted: Word| match self.heap.view(wanted) {
            View::Builtin(Builtin::Int) => Ok(self.is_integer(value)),
            View::Builtin(Builtin::Tuple) => Ok(kind == "tuple" || kind == "Position"),
            View::Builtin(other @ (Builtin::Bool | Builtin::List | Builtin::Range)) => {
                Ok(kind == other.name())
            }
            _ => Err(self.wrong_type("isinstance", wanted)),
        };
        match self.heap.view(types) {
            View::Tuple(all) => all.iter().try_fold(false, |is, &wanted| Ok(is | is_of(wanted)?)),
            _ => is_of(types),
        }
    }

    fn sort_by(&mut self, list: Word, keys: Word, reverse: Word) -> Result<Word> {
        let is_reversed = self.clamped("sort", reverse)? != 0;
        let (keys, items) = (self.copy_items(keys)?, self.copy_items(list)?);
        self.make_room(4 * items.len())?;
        let mut keyed: Vec<(Word, Word)> = keys.into_iter().zip(items).collect();
        // Turning them round before and after keeps equal items in their order.
        if is_reversed {
            keyed.reverse();
        }
        self.sort(&mut keyed)?;
        if is_reversed {
            keyed.reverse();
        }
        self.replace_items(list, keyed.into_iter().map(|(_, item)| item).collect());
        Ok(Word::NONE)
    }

    /// A list without the items that are equal to earlier ones.
    fn distinct(&mut self, list: Word) -> Result<Word> {
        let (mut seen, mut kept) = (FxHashSet::default(), Items::new());
        for item in self.copy_items(list)? {
            if seen.insert(keys::key(&self.heap, &mut self.meter, &[item])?) {
                kept.push(item);
            }
        }
        Ok(self.heap.add(Object::List(kept)))
    }
}

fn has(range: Range, number: i64) -> bool {
    let distance = number - range.start;
    distance % range.step == 0 && (0..range.length).contains(&(distance / range.step))
}
