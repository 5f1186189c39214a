//! Python's objects as a rule file's values, and back.

use parlour_rules::{BigInt, Outcome, Value};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyList, PyString, PyTuple};

use crate::errors::Unsupported;

/// A list that contains itself must not be followed for ever.
const MOST_NESTING: usize = 90;

/// A subclass may behave in any way, so only the types themselves are taken.
pub(crate) fn from_python(object: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value> {
    let items =
        || object.try_iter()?.map(|item| from_python(&item?, depth + 1)).collect::<PyResult<_>>();
    if object.is_exact_instance_of::<PyInt>() {
        return integer(object).map(Value::Int);
    } else if object.is_exact_instance_of::<PyBool>() {
        return object.extract().map(Value::Bool);
    } else if object.is_none() {
        return Ok(Value::None);
    } else if object.is_exact_instance_of::<PyTuple>() && depth < MOST_NESTING {
        return items().map(Value::Tuple);
    } else if object.is_exact_instance_of::<PyList>() && depth < MOST_NESTING {
        return items().map(Value::List);
    } else if object.is_exact_instance_of::<PyString>() {
        let text: String = object.extract()?;
        let outcomes = [Outcome::Win, Outcome::Loss, Outcome::Draw];
        if let Some(outcome) = outcomes.into_iter().find(|outcome| outcome.to_string() == text) {
            return Ok(Value::Outcome(outcome));
        }
    }
    Err(Unsupported::new_err(object.get_type().name()?.to_string()))
}

fn integer(object: &Bound<'_, PyAny>) -> PyResult<BigInt> {
    if let Ok(small) = object.extract::<i64>() {
        return Ok(small.into());
    }
    // Python limits the length of decimal digits, but not of these.
    let digits: String = object.call_method1("__format__", ("x",))?.extract()?;
    Ok(BigInt::parse_bytes(digits.as_bytes(), 16).expect("Python writes hexadecimal digits"))
}

pub(crate) fn to_python<'py>(python: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::None => Ok(python.None().into_bound(python)),
        Value::Bool(is_true) => is_true.into_bound_py_any(python),
        Value::Int(integer) => match i64::try_from(integer) {
            Ok(small) => small.into_bound_py_any(python),
            Err(_) => python.get_type::<PyInt>().call1((integer.to_str_radix(16), 16)),
        },
        Value::Outcome(outcome) => outcome.to_string().into_bound_py_any(python),
        Value::Tuple(items) => tuple_of(python, items).map(Bound::into_any),
        Value::List(items) => Ok(tuple_of(python, items)?.to_list().into_any()),
        Value::Position(_) => Err(Unsupported::new_err("Position")),
    }
}

pub(crate) fn tuple_of<'py>(python: Python<'py>, items: &[Value]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(
        python,
        items.iter().map(|item| to_python(python, item)).collect::<PyResult<Vec<_>>>()?,
    )
}
