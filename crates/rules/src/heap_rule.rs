//! A file's game of one heap, as a rule for `parlour-nim`.

use num_traits::ToPrimitive;
use parlour_game::{Convention, Outcome};
use parlour_nim::{HeapRule, Rule};
use parlour_words::{Message, msg};

use crate::{Definition, GameName, Part, Position, Rules, Value};

#[derive(Debug)]
struct FromFile {
    rules: Rules,
    game: GameName,
}

impl Rules {
    /// The rule of a file whose one game has one integer.
    pub fn heap_rule(&self) -> Result<Rule, Message> {
        match &self.games()[..] {
            [Definition { game, parameters }]
                if parameters.len() == 1 && !game.is_scored && !game.has_cycles =>
            {
                Ok(Rule::given(self.name(), FromFile { rules: self.clone(), game: game.clone() }))
            }
            [] => Err(msg!(rule_no_game).at(self.name())),
            _ => Err(msg!(rule_not_one_heap).at(self.name())),
        }
    }
}

impl FromFile {
    fn size_of(&self, part: &Part) -> Result<u64, Message> {
        let size = match &part.arguments[..] {
            [Value::Int(size)] => size.to_u64(),
            [Value::Bool(size)] => Some((*size).into()),
            _ => None,
        };
        size.ok_or_else(|| msg!(rule_not_a_heap, position = part.to_string()).at(self.rules.name()))
    }
}

impl HeapRule for FromFile {
    fn value(&self, heap: u64) -> Result<u64, Message> {
        Ok(self.rules.value(&self.game.at([heap]))?)
    }

    fn options(&self, heap: u64) -> Result<Vec<Vec<u64>>, Message> {
        let choices = self.rules.choices(&self.game.at([heap]))?;
        choices
            .iter()
            .map(|choice| choice.position.parts.iter().map(|part| self.size_of(part)).collect())
            .collect()
    }

    fn has_move(&self, heap: u64) -> Result<bool, Message> {
        Ok(self.rules.begin().has_move(&self.game.at([heap]))?)
    }

    fn misere_outcomes(
        &self,
        positions: &mut dyn Iterator<Item = Vec<u64>>,
    ) -> Result<Vec<Outcome>, Message> {
        let mut loaded = self.rules.begin();
        let outcome = |heaps: Vec<u64>| {
            let parts = heaps.into_iter().flat_map(|heap| self.game.at([heap]).parts).collect();
            Ok(loaded.outcome(&Position { parts }, Convention::Misere)?)
        };
        positions.map(outcome).collect()
    }

    fn definition(&self) -> String {
        self.rules.text()
    }
}
