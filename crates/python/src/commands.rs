//! The program's commands.

use std::ffi::OsString;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::refused;

/// How often long work looks whether Ctrl-C has been pressed.
pub(crate) const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// A main thread has this much, and some searches count on it.
const STACK: usize = 8 << 20;

/// Makes this process the `parlour` program, and gives its exit status.
#[pyfunction]
pub(crate) fn run(python: Python<'_>, arguments: Vec<OsString>) -> u8 {
    python.detach(|| parlour::run(arguments))
}

/// What a `solve` prints. After Ctrl-C its thread goes on alone, to the end of the work that it is allowed.
#[pyfunction]
pub(crate) fn output_of(python: Python<'_>, arguments: Vec<OsString>) -> PyResult<String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().stack_size(STACK).spawn(move || {
        // Nobody listens after Ctrl-C.
        let _ = sender.send(parlour::output_of(&arguments));
    })?;
    python.detach(move || {
        loop {
            match receiver.recv_timeout(BETWEEN_LOOKS) {
                Ok(output) => return output.map_err(|reason| refused(&reason, None)),
                Err(RecvTimeoutError::Timeout) => Python::attach(|python| python.check_signals())?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("the solver has failed"));
                }
            }
        }
    })
}
