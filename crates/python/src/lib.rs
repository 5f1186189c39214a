//! The module `parlour._native`. The package in the folder `python` is all that uses it.
#![cfg(feature = "extension")]

mod commands;
mod engine;
mod errors;
mod values;

use errors::{Refused, Unsupported};
use pyo3::prelude::*;

/// The nim product of two numbers of up to 64 bits.
#[pyfunction]
fn nim_product(left: u64, right: u64) -> u64 {
    parlour_nim::nim_product(left, right)
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("Refused", module.py().get_type::<Refused>())?;
    module.add("Unsupported", module.py().get_type::<Unsupported>())?;
    module.add_class::<engine::Engine>()?;
    module.add_function(wrap_pyfunction!(nim_product, module)?)?;
    module.add_function(wrap_pyfunction!(commands::run, module)?)?;
    module.add_function(wrap_pyfunction!(commands::output_of, module)?)
}
