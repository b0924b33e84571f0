//! The `queens` program, with the care that Rust's own start-up code would take of it.

use std::ffi::OsString;
use std::io::{self, Write};
use std::panic;

use pyo3::prelude::*;

#[global_allocator]
static ALLOCATOR: queens::cli::Allocator = queens::cli::Allocator;

/// What a Rust program ends with after a panic. Python's 1 would pass for a proven no.
const PANICKED: u8 = 101;

/// Gives the exit code. The first argument is the program's name.
#[pyfunction]
pub fn run_program(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| {
        let exit = panic::catch_unwind(|| queens::cli::main(arguments)).unwrap_or(PANICKED);
        // A command has reported any write that failed.
        io::stdout().flush().ok();
        exit
    })
}
