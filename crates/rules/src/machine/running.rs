//! Running a function to its end, and recovering from a failure.

use parlour_game::SharedWatch;

use super::frame::Role;
use super::heap::{Closure, Object};
use super::{Machine, Result};
use crate::Value;
use crate::builtin::Builtin;
use crate::code::{Constant, Origin, Span};
use crate::word::Word;

/// What an instruction counts as, unless the quick loop does it.
const STEPS_OF_AN_INSTRUCTION: u64 = 8;

/// Where the machine was when it failed.
pub(crate) struct Trace {
    pub(crate) span: Option<Span>,
    pub(crate) position: Option<String>,
}

impl Machine {
    pub(crate) fn watch(&mut self, watch: SharedWatch) {
        self.meter.watch = watch;
    }

    /// Gives the next question all the steps that the limits allow.
    pub(crate) fn restart_count(&mut self) {
        self.meter.restart(self.limits.steps);
    }

    /// Takes in what has been added to the program, and forgets what has been taken from it.
    pub(crate) fn follow_program(&mut self) -> Result<()> {
        let program = self.program.clone();
        self.globals.extend(&program.globals[self.globals.len()..]);
        self.constants.truncate(program.constants.len());
        for constant in &program.constants[self.constants.len()..] {
            let word = match constant {
                Constant::Word(word) => *word,
                Constant::Built(value) => self.import(value, 0)?,
            };
            self.constants.push(word);
        }
        Ok(())
    }

    /// Runs a file's statements, or works out an expression.
    pub(crate) fn run_function(&mut self, function: u32) -> Result<Value> {
        self.follow_program()?;
        let closure = self.heap.add(Object::Function(Closure { function, values: [].into() }));
        let result = self.apply(closure, &[])?;
        self.export(result)
    }

    pub(crate) fn ask(&mut self, question: Builtin, arguments: &[Value]) -> Result<Value> {
        let words: Vec<Word> =
            arguments.iter().map(|value| self.import(value, 0)).collect::<Result<_>>()?;
        let answer = self.apply(Word::builtin(question), &words)?;
        self.export(answer)
    }

    /// Calls anything that can be called, and runs until it returns.
    pub(super) fn apply(&mut self, callee: Word, arguments: &[Word]) -> Result<Word> {
        let program = self.program.clone();
        let floor = self.frames.len();
        let arguments = self.heap.add(Object::Tuple(arguments.into()));
        let apply = self.prelude_function(Builtin::Apply);
        match apply {
            // While the prelude itself is being run, the callee is that run.
            None => self.enter(&program, callee, &[], &[], Role::Entry)?,
            Some(apply) => self.enter(&program, apply, &[callee, arguments], &[], Role::Entry)?,
        }
        while self.frames.len() > floor {
            if self.is_quick {
                self.run_quickly(&program);
            }
            let frame = self.frame_mut();
            let instruction = program.code[frame.next as usize];
            frame.next += 1;
            self.meter.spend(STEPS_OF_AN_INSTRUCTION)?;
            if self.meter.is_due || self.heap.bytes > self.next_collection {
                self.tidy()?;
            }
            self.step(&program, instruction)?;
        }
        Ok(self.returned)
    }

    pub(super) fn prelude_function(&self, builtin: Builtin) -> Option<Word> {
        let function = self.globals[self.in_prelude[builtin as usize]? as usize];
        function.as_object().map(|_| function)
    }

    /// Says where a failure happened, and gives up all that was under way. What is solved stays solved.
    pub(crate) fn recover(&mut self) -> Trace {
        let spans = self.frames.iter().rev().map(|frame| self.program.spans[frame.last_run()]);
        let span =
            self.blamed.take().into_iter().chain(spans).find(|span| span.origin != Origin::Prelude);
        let position = self.position_under_way();
        while !self.frames.is_empty() {
            self.abandon_frame();
        }
        (self.stack, self.frames) = Default::default();
        (self.reached, self.pinned) = Default::default();
        self.returned = Word::NONE;
        self.collect();
        Trace { span, position }
    }
}
