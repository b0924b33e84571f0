//! The public readers of puzzles and of positions.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::batch::Batch;
use super::{position, puzzle};
use crate::attack::Position;
use crate::board::Puzzle;
use crate::error::{Error, Result, TextCause};
use crate::format::read::options::ReadOptions;
use crate::format::read::stated::{Game, Moves};
use crate::format::read::text::Place;

/// What a puzzle file holds.
#[derive(Debug)]
#[non_exhaustive]
pub struct PuzzleFile {
    /// The puzzles, in order. There is at least one.
    pub puzzles: Vec<Puzzle>,
    /// For each puzzle, what a player has put on it.
    pub moves: Vec<Moves>,
    /// What was ignored.
    pub warnings: Vec<Error>,
}

/// Reads all the puzzles of a [`PuzzleReader`].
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
    let (mut reader, mut puzzles, mut moves) =
        (PuzzleReader::new(input, options), Vec::new(), Vec::new());
    while let Some(puzzle) = reader.next() {
        puzzles.push(puzzle?);
        moves.push(std::mem::take(&mut reader.moves));
    }
    Ok(PuzzleFile { puzzles, moves, warnings: reader.take_warnings() })
}

/// Reads puzzles one at a time, and stops after the first error: grids, regions, JSON, JSON Lines, a
/// CSPLib file, a link, a list of columns with empty rows, or a size. With the feature `cli` it also
/// reads a screenshot. An input without a puzzle is an error.
///
/// A JSON puzzle is given as soon as its line ends. Of the options, `encoding`, `diagonals` and
/// `rules` apply, and `base` to a list of columns; every other form fixes its own numbering.
pub struct PuzzleReader<R> {
    batch: Batch<R, Game>,
    name: Option<String>,
    moves: Moves,
}

impl<R: Read> PuzzleReader<R> {
    /// Reads `input`, which needs no buffering.
    pub fn new(input: R, options: &ReadOptions) -> Self {
        Self {
            batch: Batch::new(input, options, puzzle::next, "puzzle"),
            name: None,
            moves: Moves::default(),
        }
    }

    /// What has been ignored since the last call. Lines that were passed over come at the end.
    pub fn take_warnings(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.batch.items.warnings)
    }

    /// The name of the latest puzzle: the `name` in its JSON, or else the `id`.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// What a player has put on the latest puzzle. It is no part of the puzzle.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The game in the input, if that is a picture.
    #[cfg(feature = "cli")]
    fn screenshot(&mut self) -> Result<Option<Game>> {
        let decoder = &mut self.batch.input.decoder;
        if decoder.has_started || !crate::screenshot::is_picture(decoder.peek()?) {
            return Ok(None);
        }
        let (mut bytes, most) = (Vec::new(), crate::format::read::limits::ITEM_BYTES.0);
        decoder.reader.by_ref().take(most.into()).read_to_end(&mut bytes)?;
        let seen = crate::screenshot::decode(&bytes)?;
        let moves =
            Moves { queens: seen.puzzle.queens().into(), marks: seen.puzzle.blocked().into() };
        let rules = self.batch.items.options.rules;
        let puzzle = rules.into_iter().try_fold(seen.level(), Puzzle::with_rules)?;
        Ok(Some(Game { puzzle, name: None, moves }))
    }

    fn next_game(&mut self) -> Option<Result<Game>> {
        #[cfg(feature = "cli")]
        if !self.batch.has_ended
            && let Some(game) = self.screenshot().transpose()
        {
            self.batch.has_ended = true;
            return Some(game);
        }
        self.batch.next()
    }
}

impl<R: Read> Iterator for PuzzleReader<R> {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Result<Puzzle>> {
        Some(self.next_game()?.map(|game| {
            (self.name, self.moves) = (game.name, game.moves);
            game.puzzle
        }))
    }
}

impl<R: Read> FusedIterator for PuzzleReader<R> {}

impl<R> fmt::Debug for PuzzleReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PuzzleReader").finish_non_exhaustive()
    }
}

/// Reads the one position of a text. A [`PositionReader`] takes several, and gives warnings.
///
/// ```
/// use queens::format::{ReadOptions, read_position};
/// use queens::{Square, attackers};
///
/// for text in ["queens = [[0,7],[6,1]], king = [7,0]", "7Q/8/8/8/8/8/1Q6/k7 w - - 0 1"] {
///     let position = read_position(text.as_bytes(), &ReadOptions::new())?;
///     assert_eq!(attackers(&position), [Square::new(6, 1)]);
/// }
/// # Ok::<(), queens::Error>(())
/// ```
pub fn read_position(input: impl Read, options: &ReadOptions) -> Result<Position> {
    let mut reader = PositionReader::new(input, options);
    let position = reader.next().expect("an input without a position is an error")?;
    match reader.next().transpose()?.and(reader.0.items.first_lines.get(1)) {
        Some(&line) => Err(Place { line, column: 1 }.mark(TextCause::SecondPosition)),
        None => Ok(position),
    }
}

/// Reads positions one at a time, and stops after the first error. An input without one is an error.
///
/// Of the options, `encoding`, `base`, `size` and `king` apply. The side is 8 unless they or the
/// text give another.
pub struct PositionReader<R>(Batch<R, Position>);

impl<R: Read> PositionReader<R> {
    /// Reads `input`, which needs no buffering.
    pub fn new(input: R, options: &ReadOptions) -> Self {
        Self(Batch::new(input, options, position::next, "position"))
    }

    /// What has been ignored since the last call. Lines that were passed over come at the end.
    pub fn take_warnings(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.0.items.warnings)
    }
}

impl<R: Read> Iterator for PositionReader<R> {
    type Item = Result<Position>;

    fn next(&mut self) -> Option<Result<Position>> {
        self.0.next()
    }
}
