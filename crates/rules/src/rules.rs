//! A rule file that has been run, and the questions that it answers.

use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use parlour_game::{Convention, Outcome, SharedWatch};
use parlour_words::{msg, quoted};

use crate::builtin::{Builtin, Home};
use crate::code::{Origin, Program};
use crate::compile::{self, Names};
use crate::fault::Source;
use crate::machine::{self, Machine};
use crate::{CallBack, Definition, Fault, Limits, Position, Value};

/// How a rule file is run.
#[derive(Clone, Default)]
pub struct Setup {
    /// The limits on its work and its memory.
    pub limits: Limits,
    /// What hears of its work, and can stop it.
    pub watch: SharedWatch,
    /// A function of the host's that the file may call.
    pub call_back: Option<CallBack>,
    /// Whether every instruction is run the plain and slow way, to check the quick one against.
    pub is_plain: bool,
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Setup").field("limits", &self.limits).finish_non_exhaustive()
    }
}

/// The games of a rule file, with all that has been worked out about them. Its clones share that.
#[derive(Clone)]
pub struct Rules {
    loaded: Arc<Mutex<Loaded>>,
    watch: SharedWatch,
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules").finish_non_exhaustive()
    }
}

/// The program that every file starts from, and the number of the function that runs its statements.
static PRELUDE: LazyLock<(Program, u32)> = LazyLock::new(|| {
    let (mut program, mut names) =
        (Program::default(), Names::with_private(Builtin::of(Home::Private)));
    let function =
        compile::file(&mut program, &mut names, include_str!("prelude.py"), Origin::Prelude);
    program.prelude.clone_from(names.globals());
    (program, function.expect("the prelude is within the supported part"))
});

/// The machine, for the length of one question.
pub(crate) struct Loaded {
    pub(crate) machine: Machine,
    names: Names,
    file: Source,
    /// The expression that was compiled last.
    expression: Source,
}

impl Rules {
    /// Compiles a file and runs its statements. Its `name` is only for faults to show, and may be empty.
    pub fn load(name: &str, text: &str, setup: Setup) -> Result<Self, Fault> {
        let (program, prelude) = PRELUDE.clone();
        let mut machine = Machine::new(program);
        machine.restart_count();
        machine.run_function(prelude).expect("the prelude only defines functions");
        let names = Names::with_private(setup.call_back.as_ref().map(|_| Builtin::CallBack));
        (machine.limits, machine.call_back, machine.is_quick) =
            (setup.limits, setup.call_back, !setup.is_plain);

        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let file = Source { name: Some(name.into()), text };
        let loaded = Loaded { machine, names, file, expression: Source::default() };
        let rules = Self { loaded: Arc::new(Mutex::new(loaded)), watch: setup.watch };
        rules.begin().run_file()?;
        Ok(rules)
    }

    /// The same rules, whose work reports to another watch.
    #[must_use]
    pub fn watched_by(&self, watch: SharedWatch) -> Self {
        Self { loaded: self.loaded.clone(), watch }
    }

    /// Begins a question, which has all the steps that the limits allow.
    pub(crate) fn begin(&self) -> MutexGuard<'_, Loaded> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        loaded.machine.watch(self.watch.clone());
        loaded.machine.restart_count();
        loaded
    }

    /// The file's name.
    pub fn name(&self) -> String {
        self.begin().file.name.clone().unwrap_or_default()
    }

    /// The file's text.
    pub fn text(&self) -> String {
        self.begin().file.text.clone()
    }

    /// The games, in the order in which they were defined.
    pub fn games(&self) -> Vec<Definition> {
        self.begin().machine.definitions()
    }

    /// Gives the games other names, in their order. Positions from before are then no longer theirs.
    pub fn rename_games(&self, names: &[String]) {
        self.begin().machine.rename_games(names);
    }

    /// Works out an expression, in which the file's names can be used.
    pub fn eval(&self, expression: &str) -> Result<Value, Fault> {
        self.begin().eval(expression)
    }

    /// The position that an expression gives, such as `pair(3, 4)`.
    pub fn position(&self, expression: &str) -> Result<Position, Fault> {
        let fault = match self.eval(expression) {
            Ok(Value::Position(position)) => return Ok(position),
            other => other.err(),
        };
        let games = self.games();
        let Definition { game, parameters } = games.first().ok_or_else(|| msg!(rule_no_game))?;
        let example = format!("{}({})", game.as_str(), parameters.join(", "));
        let advice = msg!(rule_expression_no_position, text = quoted(expression), example);
        Err(match fault {
            Some(fault) if fault.cause.code() == "rule_syntax" => {
                Fault { cause: fault.cause.with_way_out(advice), ..fault }
            }
            Some(fault) => fault,
            None => advice.into(),
        })
    }

    /// A position's Grundy value.
    pub fn value(&self, position: &Position) -> Result<u64, Fault> {
        self.begin().value(position)
    }

    /// Who wins a position that is not played for points.
    pub fn outcome(&self, position: &Position, convention: Convention) -> Result<Outcome, Fault> {
        self.begin().outcome(position, convention)
    }

    /// The options that leave the opponent lost.
    pub fn winning(
        &self,
        position: &Position,
        convention: Convention,
    ) -> Result<Vec<Position>, Fault> {
        let is_misere = Value::Bool(convention == Convention::Misere);
        let Value::List(options) = self.begin().ask(Builtin::Winning, position, Some(is_misere))?
        else {
            unreachable!("the prelude gives a list")
        };
        let position_of = |option| match option {
            Value::Position(position) => position,
            _ => unreachable!("only a position is lost"),
        };
        Ok(options.into_iter().map(position_of).collect())
    }

    /// By how many points the player to move wins a scored position.
    pub fn margin(&self, position: &Position) -> Result<BigInt, Fault> {
        self.begin().margin(position)
    }
}

impl Loaded {
    fn run_file(&mut self) -> Result<(), Fault> {
        let program = Arc::make_mut(&mut self.machine.program);
        let function = compile::file(program, &mut self.names, &self.file.text, Origin::File)
            .map_err(|refusal| Fault::at(self.file.place(refusal.range), refusal.cause))?;
        self.run(|machine| machine.run_function(function)).map(drop)
    }

    fn eval(&mut self, expression: &str) -> Result<Value, Fault> {
        self.expression = Source { name: None, text: expression.trim().into() };
        let program = Arc::make_mut(&mut self.machine.program);
        let before = program.extent();
        let result = match compile::expression(program, &mut self.names, &self.expression.text) {
            Ok(function) => self.run(|machine| machine.run_function(function)),
            Err(refusal) => Err(Fault::at(self.expression.place(refusal.range), refusal.cause)),
        };
        // A batch must not grow with each line. But a generator may have been left in one of the file's lists.
        let program = Arc::make_mut(&mut self.machine.program);
        if program.functions.len() <= before.functions + 1 {
            program.shrink_to(before);
            self.machine.follow_program()?;
        }
        result
    }

    /// Does some work on the machine, and says where any failure lies.
    pub(crate) fn run<T>(
        &mut self,
        work: impl FnOnce(&mut Machine) -> machine::Result<T>,
    ) -> Result<T, Fault> {
        work(&mut self.machine).map_err(|cause| {
            let trace = self.machine.recover();
            let place = trace.span.map(|span| {
                let source =
                    if span.origin == Origin::File { &self.file } else { &self.expression };
                source.place(span.range).into()
            });
            Fault { cause, place, position: trace.position }
        })
    }

    pub(crate) fn ask(
        &mut self,
        question: Builtin,
        position: &Position,
        more: Option<Value>,
    ) -> Result<Value, Fault> {
        let arguments: Vec<Value> =
            [Value::Position(position.clone())].into_iter().chain(more).collect();
        self.run(|machine| machine.ask(question, &arguments))
    }

    pub(crate) fn value(&mut self, position: &Position) -> Result<u64, Fault> {
        match self.ask(Builtin::Value, position, None)? {
            Value::Int(value) if let Some(value) = value.to_u64() => Ok(value),
            _ => unreachable!("a Grundy value is a small integer"),
        }
    }

    pub(crate) fn outcome(
        &mut self,
        position: &Position,
        convention: Convention,
    ) -> Result<Outcome, Fault> {
        match self.ask(
            Builtin::Decide,
            position,
            Some(Value::Bool(convention == Convention::Misere)),
        )? {
            Value::Outcome(outcome) => Ok(outcome),
            _ => unreachable!("it gives an outcome"),
        }
    }

    pub(crate) fn margin(&mut self, position: &Position) -> Result<BigInt, Fault> {
        match self.ask(Builtin::Margin, position, None)? {
            Value::Int(margin) => Ok(margin),
            _ => unreachable!("a margin is an integer"),
        }
    }
}
