//! Puzzle files: telling their forms apart.

use std::io::Read;

use super::scanner::{self, Text};
use super::token;
use super::{ReadOptions, csplib, json};
use crate::{Error, Puzzle, Result};

/// What a puzzle file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleFile {
    /// The puzzles, in order. There is at least one.
    pub puzzles: Vec<Puzzle>,
    /// A line for each thing that was ignored but looks like a mistake.
    pub warnings: Vec<String>,
}

/// Reads a grid, JSON, JSON Lines or a CSPLib file.
///
/// ```
/// use queens::Puzzle;
/// use queens::format::{ReadOptions, read_puzzles};
///
/// let file = read_puzzles(r#"{"n":8,"queens":[[0,3]]}"#.as_bytes(), &ReadOptions::new())?;
/// assert_eq!(file.puzzles, [Puzzle::new(8).with_queens([(0, 3)])?]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn read_puzzles(input: impl Read, options: &ReadOptions) -> Result<PuzzleFile> {
    scanner::parse(input, |text| puzzles(text, options))
}

fn puzzles(text: &mut Text, options: &ReadOptions) -> Result<PuzzleFile> {
    let (mut file, mut diagonals) = (PuzzleFile::default(), options.diagonals);
    while let Some(byte) = text.skip(token::is_blank) {
        file.puzzles.push(match byte {
            b'{' => json::puzzle(text, 0, &mut file.warnings)?,
            _ if csplib::starts(text.head()) => csplib::puzzle(text, &mut diagonals)?,
            _ => return Err(text.expected("a puzzle")),
        });
    }
    if file.puzzles.is_empty() {
        return Err(Error::input("the input is empty"));
    }
    Ok(file)
}
