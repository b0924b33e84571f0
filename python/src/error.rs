//! The engine's errors as Python's exceptions, with the same messages.

use std::io;

use pyo3::exceptions::{PyKeyboardInterrupt, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use queens::ErrorKind;

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for queens::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(&error))
    }
}

fn exception(error: &queens::Error) -> PyErr {
    let message = error.to_string();
    if let Some(cause) = error.io_error() {
        // An exception that a Python file raised comes back as itself.
        return match cause.get_ref().and_then(|inner| inner.downcast_ref::<PyErr>()) {
            Some(raised) => Python::attach(|py| raised.clone_ref(py)),
            None => io::Error::new(cause.kind(), message).into(),
        };
    }
    match error.kind() {
        ErrorKind::Input | ErrorKind::Limit => PyValueError::new_err(message),
        ErrorKind::GaveUp => PyTimeoutError::new_err(message),
        ErrorKind::Cancelled => PyKeyboardInterrupt::new_err(message),
        _ => PyRuntimeError::new_err(message),
    }
}
