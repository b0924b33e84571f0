//! Holds the library and the program to release 0.1.0: what was written against it keeps working.
//!
//! Nothing here is ever edited to let a change pass. Python's names are held by
//! `python/tests/test_release.py`, and the playground's links by `web/tests/release.test.js`.

mod api;
mod commands;
