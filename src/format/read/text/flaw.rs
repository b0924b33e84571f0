//! Errors that point into a text.

use crate::error::Error;

/// A line and a column of the input, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn mark(self, error: impl Into<Error>) -> Error {
        error.into().at(self.line, self.column)
    }

    /// The place that follows a text that starts here.
    pub fn after(self, text: &str) -> Self {
        let Some(end) = memchr::memrchr(b'\n', text.as_bytes()) else {
            return Self { column: self.column + text.chars().count() as u64, ..self };
        };
        let line = self.line + memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
        Self { line, column: 1 + text[end + 1..].chars().count() as u64 }
    }
}

/// An error, and the slice of the page that it is about. Only the page knows its line and column.
#[derive(Debug)]
pub struct Flaw<'a> {
    pub at: &'a str,
    pub error: Error,
}

/// What was read from a page, or why it could not be.
pub type Parsed<'a, T> = Result<T, Flaw<'a>>;

impl<'a> Flaw<'a> {
    pub fn new(at: &'a str, error: impl Into<Error>) -> Self {
        Self { at, error: error.into() }
    }
}

/// Fails at a slice of the page.
pub fn refuse<T>(at: &str, error: impl Into<Error>) -> Parsed<'_, T> {
    Err(Flaw::new(at, error))
}

/// Points the error of a result at a slice of the page.
pub trait At<T> {
    fn at(self, text: &str) -> Parsed<'_, T>;
}

impl<T, E: Into<Error>> At<T> for Result<T, E> {
    fn at(self, text: &str) -> Parsed<'_, T> {
        self.map_err(|error| Flaw::new(text, error))
    }
}

/// The start of a user's text, fit to stand in a one-line message.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 24;
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(MOST).collect();
    if characters.next().is_some() { start + " ..." } else { start }
}
