//! The engine's errors as Python's exceptions, with their causes, in Python's terms.

use std::io;

use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use queens::error::{Advice, Cause};
use queens::{Error, ErrorKind};

use crate::convert::Any;
use crate::report::values;

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for queens::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(&error, message(&error)))
    }
}

/// The error's message, with keywords and functions in place of flags and commands.
pub fn message(error: &Error) -> String {
    error.message(|advice| match advice {
        Advice::From(None) => "format=".into(),
        Advice::From(Some(name)) | Advice::Format(name) => format!("format={name:?}"),
        Advice::Rules(name) => format!("rules={name:?}"),
        Advice::Method(name) => format!("method={name:?}"),
        Advice::Solve => "solve()".into(),
        Advice::SolveSeeded(size) => format!("solve({size}, seed=1)"),
        Advice::Trials(size) => format!("vegas_table({size}, trials=1000)"),
        // Only the program can do these.
        Advice::Construct | Advice::Audit => format!("the command {advice}"),
        _ => format!("{}=", advice.name()),
    })
}

/// The error as a `fastqueens.Cause`.
fn cause<'py>(py: Python<'py>, error: &Error) -> PyResult<Any<'py>> {
    let facts = values(py, error.cause())?;
    let facts = if facts.is_none() { PyDict::new(py).into_any() } else { facts };
    let file = error.file().map(|path| path.as_os_str());
    let fields = (error.cause().name(), facts, error.location(), file);
    py.import("fastqueens._cause")?.call_method1("Cause", fields)
}

pub fn exception(error: &Error, message: String) -> PyErr {
    // An exception that a Python file raised comes back as itself.
    let inner = error.io_error().and_then(io::Error::get_ref);
    if let Some(raised) = inner.and_then(|inner| inner.downcast_ref::<PyErr>()) {
        return Python::attach(|py| raised.clone_ref(py));
    }
    let exception = match (error.io_error(), error.kind()) {
        (Some(failure), _) => io::Error::new(failure.kind(), message).into(),
        _ if matches!(error.cause(), Cause::OutOfMemory { .. }) => PyMemoryError::new_err(message),
        (_, ErrorKind::Input | ErrorKind::Limit) => PyValueError::new_err(message),
        (_, ErrorKind::GaveUp) => PyTimeoutError::new_err(message),
        _ => PyRuntimeError::new_err(message),
    };
    // A daemon thread may get here while the interpreter shuts down.
    let explained =
        Python::try_attach(|py| exception.value(py).setattr("cause", cause(py, error)?));
    explained.and_then(Result::err).unwrap_or(exception)
}
