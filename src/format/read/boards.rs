//! A stream of boards.

use std::io::Read;

use super::ReadOptions;
use super::scanner::{Scanner, Text};
use super::token;
use crate::{Board, Result};

/// Reads boards one at a time, in any format, and stops after the first error.
pub struct BoardReader<R> {
    text: Scanner<R>,
    line: u64,
}

impl<R: Read> BoardReader<R> {
    /// Reads `input`, which needs no buffering.
    pub fn new(input: R, _options: &ReadOptions) -> Self {
        Self { text: Scanner::new(input), line: 0 }
    }

    /// The line, from 1, on which the latest board starts.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl<R: Read> Iterator for BoardReader<R> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        let text: &mut Text = &mut self.text;
        text.skip(token::is_blank)?;
        self.line = text.place().line;
        let mut columns = Vec::new();
        while text.skip(token::is_separator).is_some_and(|byte| byte != b'\n') {
            match token::natural(text) {
                Ok(column) => columns.push(column),
                Err(error) => return Some(Err(error)),
            }
        }
        Some(Board::from_columns(&columns))
    }
}
