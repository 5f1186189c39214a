//! Some games that are compiled together. A position comes and goes as a list of each part's game, by its number,
//! and its arguments.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Instant;

use parlour_rules::{
    CallBack, Convention, Fault, GameName, Limits, Part, Position, Rules, Setup, SharedWatch, Value,
};
use parlour_words::Message;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::commands::BETWEEN_LOOKS;
use crate::errors::refused;
use crate::values::{from_python, to_python, tuple_of};

type Parts<'py> = Vec<(usize, Bound<'py, PyTuple>)>;

/// What an engine shares with the callbacks of its machine.
#[derive(Default)]
struct Shared {
    games: OnceLock<Vec<GameName>>,
    /// The exception that has stopped the machine.
    raised: Mutex<Option<PyErr>>,
}

impl Shared {
    fn raise(&self, error: PyErr) {
        *self.raised.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
    }

    fn error_for(&self, fault: Fault) -> PyErr {
        let raised = self.raised.lock().unwrap_or_else(PoisonError::into_inner).take();
        // The line is one of a text that the user has never seen.
        let line = fault.place.as_ref().map(|place| place.line);
        raised.unwrap_or_else(|| refused(&Fault { place: None, ..fault }.message(), line))
    }

    fn position(&self, parts: Parts<'_>) -> PyResult<Position> {
        let part = |(number, arguments): (usize, Bound<'_, PyTuple>)| {
            let game = self.games.get().and_then(|games| games.get(number));
            let game = game.ok_or_else(|| PyValueError::new_err("there is no such game"))?.clone();
            let arguments = arguments
                .iter()
                .map(|argument| from_python(&argument, 0))
                .collect::<PyResult<_>>()?;
            Ok(Part { game, arguments })
        };
        Ok(Position { parts: parts.into_iter().map(part).collect::<PyResult<_>>()? })
    }

    /// The options that Python lists for a part.
    fn options(&self, python: Python<'_>, lister: &Py<PyAny>, part: &[Value]) -> PyResult<Value> {
        let listed = lister.bind(python).call1(tuple_of(python, part)?)?;
        let mut options = Vec::new();
        for (points, parts) in listed.extract::<Vec<(Option<Bound<'_, PyAny>>, Parts<'_>)>>()? {
            let position = Value::Position(self.position(parts)?);
            options.push(match points {
                Some(points) => Value::Tuple(vec![from_python(&points, 0)?, position]),
                None => position,
            });
        }
        Ok(Value::List(options))
    }

    /// A watch that stops the work at Ctrl-C.
    fn watch(self: &Arc<Self>) -> SharedWatch {
        let (shared, last_look) = (self.clone(), Mutex::new(Instant::now()));
        SharedWatch::new(move |_| {
            let mut last_look = last_look.lock().unwrap_or_else(PoisonError::into_inner);
            // Each look has to wait for the interpreter, which another thread may be using.
            if last_look.elapsed() < BETWEEN_LOOKS {
                return ControlFlow::Continue(());
            }
            let looked = Python::attach(|python| python.check_signals());
            *last_look = Instant::now();
            let Err(error) = looked else { return ControlFlow::Continue(()) };
            shared.raise(error);
            ControlFlow::Break(())
        })
    }
}

#[pyclass(frozen, module = "parlour._native")]
pub(crate) struct Engine {
    rules: Rules,
    shared: Arc<Shared>,
}

#[pymethods]
impl Engine {
    /// In the text, `_call_back(k)` gives constant `k`, and `_call_back(game, arguments)` what `lister` lists.
    #[new]
    fn new(
        text: &str,
        names: Vec<String>,
        constants: Vec<Bound<'_, PyAny>>,
        lister: Py<PyAny>,
        limits: (Option<u64>, Option<u64>),
    ) -> PyResult<Self> {
        let constants: Vec<Value> =
            constants.iter().map(|constant| from_python(constant, 0)).collect::<PyResult<_>>()?;
        let shared = Arc::new(Shared::default());
        let for_calls = shared.clone();
        let call_back: CallBack = Arc::new(move |arguments| match &arguments[..] {
            [Value::Int(number)] => Ok(usize::try_from(number)
                .ok()
                .and_then(|number| constants.get(number))
                .cloned()
                .unwrap_or(Value::None)),
            part => {
                Python::attach(|python| for_calls.options(python, &lister, part)).map_err(|error| {
                    for_calls.raise(error);
                    Message::plain("")
                })
            }
        });
        let usual = Limits::default();
        let limits = Limits {
            steps: limits.0.unwrap_or(usual.steps),
            memory: limits.1.unwrap_or(usual.memory),
        };
        let setup = Setup { limits, call_back: Some(call_back), ..Setup::default() };
        let rules = Rules::load("", text, setup).map_err(|fault| shared.error_for(fault))?;
        // Faults then speak of each game by the name that the user gave it.
        rules.rename_games(&names);
        shared
            .games
            .get_or_init(|| rules.games().into_iter().map(|definition| definition.game).collect());
        Ok(Self { rules, shared })
    }

    fn value(&self, python: Python<'_>, parts: Parts<'_>) -> PyResult<u64> {
        self.ask(python, parts, Rules::value)
    }

    fn outcome(&self, python: Python<'_>, parts: Parts<'_>, is_misere: bool) -> PyResult<String> {
        let outcome = self
            .ask(python, parts, |rules, position| rules.outcome(position, convention(is_misere)))?;
        Ok(outcome.to_string())
    }

    fn margin<'py>(&self, python: Python<'py>, parts: Parts<'_>) -> PyResult<Bound<'py, PyAny>> {
        to_python(python, &Value::Int(self.ask(python, parts, Rules::margin)?))
    }

    fn winning<'py>(
        &self,
        python: Python<'py>,
        parts: Parts<'_>,
        is_misere: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let winning = self
            .ask(python, parts, |rules, position| rules.winning(position, convention(is_misere)))?;
        let games = self.shared.games.get().map_or(&[][..], Vec::as_slice);
        let part = |part: &Part| {
            Ok((
                games.iter().position(|game| *game == part.game),
                tuple_of(python, &part.arguments)?,
            ))
        };
        let parts =
            |position: &Position| position.parts.iter().map(part).collect::<PyResult<Vec<_>>>();
        winning.iter().map(parts).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(python)
    }
}

impl Engine {
    /// Answers a question without holding the interpreter's lock.
    fn ask<T: Send>(
        &self,
        python: Python<'_>,
        parts: Parts<'_>,
        question: impl FnOnce(&Rules, &Position) -> Result<T, Fault> + Send,
    ) -> PyResult<T> {
        let (position, rules) =
            (self.shared.position(parts)?, self.rules.watched_by(self.shared.watch()));
        python
            .detach(move || question(&rules, &position))
            .map_err(|fault| self.shared.error_for(fault))
    }
}

fn convention(is_misere: bool) -> Convention {
    if is_misere { Convention::Misere } else { Convention::Normal }
}
