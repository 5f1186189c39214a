//! Games, and positions as values.

use parlour_words::{Message, msg};

use super::frame::Role;
use super::game::{Game, Question};
use super::heap::{Items, Object, View, Words, parts};
use super::state::bound;
use super::{Machine, Result};
use crate::builtin::Builtin;
use crate::code::{Function, PartCall, Program};
use crate::word::{GameId, Word};
use crate::{Definition, GameName};

impl Machine {
    pub(super) fn make_game(
        &mut self,
        program: &Program,
        [rule, scored, cycles]: [Word; 3],
    ) -> Result<Word> {
        let View::Function(closure) = self.heap.view(rule) else {
            return Err(self.wrong_type("game", rule));
        };
        let name = GameName {
            id: self.games.len() as GameId,
            name: program.functions[closure.function as usize].name.as_str().into(),
            is_scored: self.is_true(scored),
            has_cycles: self.is_true(cycles),
        };
        self.bytes_of_tables += size_of::<Game>();
        self.games.push(Game { rule, name, tables: Default::default() });
        Ok(Word::game(self.games.len() as GameId - 1))
    }

    /// The games that the file has defined.
    pub(crate) fn definitions(&self) -> Vec<Definition> {
        let definition = |game: &Game| {
            let View::Function(closure) = self.heap.view(game.rule) else {
                unreachable!("a rule is a function")
            };
            let parameters = self.program.functions[closure.function as usize].parameters.iter();
            let needed = parameters.filter(|parameter| parameter.default.is_none());
            Definition {
                game: game.name.clone(),
                parameters: needed.map(|needed| needed.name.clone()).collect(),
            }
        };
        // The first is the prelude's.
        self.games.iter().skip(1).map(definition).collect()
    }

    pub(crate) fn rename_games(&mut self, names: &[String]) {
        for (game, name) in self.games.iter_mut().skip(1).zip(names) {
            game.name.name = name.as_str().into();
        }
    }

    pub(super) fn position_of(&mut self, game: GameId, arguments: &[Word]) -> Result<Word> {
        let count = u16::try_from(arguments.len()).map_err(|_| {
            let function = self.games[game as usize].name.as_str();
            msg!(rule_argument_count, function, count = arguments.len())
        })?;
        // A list is refused here, where the line that gives it is known.
        if arguments.iter().any(|&argument| self.heap.list_mut(argument).is_some()) {
            return Err(msg!(rule_bad_game_argument, kind = "list"));
        }
        let mut part = Items::with_capacity(arguments.len() + 1);
        part.push(Word::header(game, count));
        part.extend(arguments.iter().copied());
        Ok(self.heap.add(Object::Position(part)))
    }

    /// The words of a position. To Python the empty tuple is the sum of no parts too.
    pub(super) fn position(&self, word: Word) -> Result<Words> {
        match self.heap.view(word) {
            View::Position(words) | View::Tuple(words @ []) => Ok(Words::from_slice(words)),
            View::Tuple(&[first, .., last])
                if self.is_position(first) || self.is_position(last) =>
            {
                Err(self.refusal_of_pair(first, self.is_position(last)))
            }
            other => Err(msg!(rule_not_a_position, kind = other.kind())),
        }
    }

    fn is_position(&self, word: Word) -> bool {
        matches!(self.heap.view(word), View::Position(_))
    }

    /// What is wrong with a tuple that has a position in it, where one position is needed.
    pub(super) fn refusal_of_pair(&self, first: Word, ends_in_position: bool) -> Message {
        match (self.is_position(first), ends_in_position) {
            (true, true) => msg!(rule_comma_for_sum),
            (true, false) => msg!(rule_needs_points),
            (false, _) => msg!(rule_has_points),
        }
    }

    /// An option as it is yielded: a position, or points and a position.
    pub(super) fn points_and_position(&self, option: Word) -> Result<(Option<Word>, Words)> {
        match self.heap.items(option) {
            Some(&[points, position]) if self.is_integer(points) => {
                Ok((Some(points), self.position(position)?))
            }
            _ => Ok((None, self.position(option)?)),
        }
    }

    pub(super) fn weigh_yielded(
        &mut self,
        program: &Program,
        question: Question,
        option: Word,
    ) -> Result<()> {
        let (points, position) = self.points_and_position(option)?;
        self.weigh(program, question, points, &position)
    }

    /// Yields the sum of these calls, perhaps with points.
    pub(super) fn yield_calls(
        &mut self,
        program: &Program,
        points: Option<Word>,
        calls: &[PartCall],
    ) -> Result<()> {
        let mut position = Words::new();
        for call in calls {
            let game =
                bound(self.globals[call.global()])?.as_game().ok_or_else(|| msg!(rule_unbound))?;
            position.push(Word::header(game, call.count.into()));
            for &register in &call.arguments[..call.count.into()] {
                position.push(self.get(register));
            }
        }
        if let Role::Solving { question } = self.frame().role {
            return self.weigh(program, question, points, &position);
        }
        let mut option = self.heap.add(Object::Position(Items::from_slice(&position)));
        if let Some(points) = points {
            option = self.heap.add(Object::Tuple(Items::from_slice(&[points, option])));
        }
        self.yield_item(program, option)
    }

    /// Lays out the registers of a function that yields a part's options.
    #[inline]
    pub(super) fn bind_game<'p>(
        &mut self,
        program: &'p Program,
        game: GameId,
        arguments: &[Word],
        base: usize,
    ) -> Result<&'p Function> {
        let rule = self.games[game as usize].rule;
        let function = self.bind(program, rule, arguments, &[], base)?;
        if function.is_generator {
            return Ok(function);
        }
        let each = self.prelude_function(Builtin::Each).expect("the prelude has it");
        let arguments = self.heap.add(Object::Tuple(arguments.into()));
        self.bind(program, each, &[rule, arguments], &[], base)
    }

    /// The generator of the options of one part of a position.
    pub(super) fn start_part(
        &mut self,
        program: &Program,
        position: Word,
        index: usize,
    ) -> Result<Word> {
        let position = self.position(position)?;
        self.meter.spend(position.len() as u64)?;
        let part = parts(&position).nth(index).expect("the prelude counts the parts");
        let base = self.top();
        let function = self.bind_game(program, part[0].as_header().0, &part[1..], base)?;
        let part = self.heap.add(Object::Position(part.into()));
        Ok(self.generator(function, base, part))
    }

    /// A position with an option in the place of one part, and with that option's points if it has any.
    pub(super) fn replace_part(
        &mut self,
        position: Word,
        index: usize,
        option: Word,
    ) -> Result<Word> {
        let (position, (points, option)) =
            (self.position(position)?, self.points_and_position(option)?);
        self.make_room(position.len() + option.len())?;
        let mut after = Items::new();
        for (place, part) in parts(&position).enumerate() {
            after.extend_from_slice(if place == index { &option } else { part });
        }
        let after = self.heap.add(Object::Position(after));
        Ok(points.map_or(after, |points| {
            self.heap.add(Object::Tuple(Items::from_slice(&[points, after])))
        }))
    }

    pub(super) fn has_cycles(&self, position: &[Word]) -> bool {
        parts(position).any(|part| self.games[part[0].as_header().0 as usize].name.has_cycles)
    }
}
