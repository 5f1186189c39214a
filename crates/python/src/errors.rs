//! The exceptions that the package catches.

use parlour_words::Message;
use pyo3::create_exception;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;

create_exception!(
    _native,
    Refused,
    PyException,
    "Its arguments are the reason, its code, and a line or None."
);
create_exception!(
    _native,
    Unsupported,
    PyException,
    "A value is of a type that a rule file does not have."
);

pub(crate) fn refused(reason: &Message, line: Option<usize>) -> PyErr {
    let text = reason
        .excerpt()
        .map_or_else(|| reason.to_string(), |excerpt| format!("{reason}\n{excerpt}"));
    Refused::new_err((text, reason.code(), line))
}
