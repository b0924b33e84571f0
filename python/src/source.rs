//! Reads from a Python file, of bytes or of text.

use std::collections::VecDeque;
use std::io::{self, Read};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyString;

use crate::convert::Any;

/// It takes the GIL for each piece, which is also when Ctrl-C is noticed.
pub struct Source {
    file: Py<PyAny>,
    /// A piece of text may take more bytes than were asked for.
    unread: VecDeque<u8>,
}

impl Source {
    pub fn new(file: Any<'_>) -> Self {
        Self { file: file.unbind(), unread: VecDeque::new() }
    }

    fn fetch(&mut self, py: Python<'_>, length: usize) -> PyResult<()> {
        py.check_signals()?;
        let piece = self.file.bind(py).call_method1("read", (length,))?;
        match piece.cast::<PyString>() {
            Ok(text) => self.unread.extend(text.to_str()?.as_bytes()),
            Err(_) => self.unread.extend(&piece.extract::<PyBackedBytes>()?[..]),
        }
        Ok(())
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            Python::attach(|py| self.fetch(py, buffer.len())).map_err(io::Error::other)?;
        }
        self.unread.read(buffer)
    }
}
