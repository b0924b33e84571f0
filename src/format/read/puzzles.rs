//! Puzzle files: telling their forms apart.

use std::io::Read;

use super::bracket::Bracket;
use super::diagram::Subject;
use super::parts::Parts;
use super::prose::{self, Lead};
use super::scanner::{self, Place, Text};
use super::{ReadOptions, csplib, json, read_size, token};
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

/// Reads grids, JSON, JSON Lines, a CSPLib file or a bare size.
///
/// Each form fixes its own numbering, so of the options only `diagonals` applies.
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
    while text.skip(token::is_blank).is_some() {
        text.start_item();
        let line = text.head();
        if csplib::starts(line) {
            file.puzzles.push(csplib::puzzle(text, &mut diagonals)?);
        } else if line.starts_with('{') {
            file.puzzles.push(json::puzzle(text, 0, &mut file.warnings)?);
            text.skip(token::is_separator);
        } else if let Some(word) = lone_size(line) {
            let (size, place) = (read_size(word), text.place());
            file.puzzles.push(Puzzle::new(size.map_err(|error| place.mark(error))?));
            text.skip_line();
        } else {
            match prose::lead(line) {
                Lead::Title | Lead::Rule => text.skip_line(),
                Lead::Label(length @ 1..) if line[length..].trim_start().starts_with('{') => {
                    text.take(length);
                }
                Lead::Label(_) if starts_objects(text) => json_list(text, &mut file)?,
                Lead::Label(_) => grids(text, &mut file)?,
            }
        }
    }
    if file.puzzles.is_empty() {
        return Err(Place::START.error("the input is empty: it holds no puzzle"));
    } else if diagonals.is_some() {
        return Err(Error::input("--diagonals needs a CSPLib diagonals file, which this is not"));
    }
    Ok(file)
}

/// A line that is one number. One that starts with 0 is more likely a row of a matrix.
fn lone_size(line: &str) -> Option<&str> {
    let word = line.trim_end();
    (token::integer_in(word).is_some() && (word == "0" || !word.starts_with('0'))).then_some(word)
}

fn starts_objects(text: &mut Text) -> bool {
    text.peek() == Some(b'[') && token::peek_inside(text) == Some(b'{')
}

fn json_list(text: &mut Text, file: &mut PuzzleFile) -> Result<()> {
    let list = Bracket::open(text, 0)?;
    while list.has_item(text)? {
        text.start_item();
        file.puzzles.push(json::puzzle(text, 1, &mut file.warnings)?);
    }
    Ok(())
}

/// Reads grids to the end of the text.
fn grids(text: &mut Text, file: &mut PuzzleFile) -> Result<()> {
    let mut parts = Parts::new(Subject::Puzzle);
    while let Some(diagram) = parts.diagram(text)? {
        file.puzzles.push(diagram.puzzle()?);
        text.start_item();
    }
    Ok(())
}
