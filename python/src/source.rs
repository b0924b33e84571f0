//! Reads from a Python binary file.

use std::io::{self, Read};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

/// It takes the GIL for each piece, which is also when Ctrl-C is noticed.
pub struct Source(pub Py<PyAny>);

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = Python::attach(|py| {
            py.check_signals()?;
            PyResult::Ok(self.0.bind(py).call_method1("read", (buffer.len(),))?.extract()?)
        });
        let piece: PyBackedBytes = piece.map_err(io::Error::other)?;
        (&piece[..]).read(buffer)
    }
}
