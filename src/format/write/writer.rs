//! Streams boards to a file, a pipe or memory.

use std::io::{self, Write};

use serde::Serializer;

use super::encoder::Encoder;
use super::phrasebook::Phrasebook;
use super::{Format, Look, grid, level};
use crate::board::{Base, Board, Puzzle, Regions, Rules, Solution, Square};
use crate::draw::Sheet;
use crate::error::{Cause, PictureCause, Result};
use crate::list::{self, Columns};

/// A long board is passed on in pieces of about this many bytes.
const PIECE: usize = 1 << 16;

/// Writes boards one after another in a [`Format`].
///
/// Each board is passed on whole as it comes, so give the writer a buffered file. Only `svg`
/// waits for [`finish`](Self::finish), which every format needs.
///
/// ```
/// use queens::format::{Format, Writer};
///
/// let mut writer = Writer::new(Vec::new(), Format::Chess);
/// for solution in queens::solutions(4)? {
///     writer.write_solution(&solution)?;
/// }
/// assert_eq!(writer.finish()?, b"b4 d3 a2 c1\nc4 a3 d2 b1\n");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Debug)]
pub struct Writer<W> {
    pub(super) out: W,
    pub(super) encoder: Encoder,
    /// Whether a board has been written, so that the next needs a separator.
    started: bool,
    text: Vec<u8>,
    sheet: Sheet,
    /// The puzzle that the boards solve, kept only if it does not have the ordinary rules.
    puzzle: Option<Puzzle>,
    /// The side of the last board, and how many in a row have had it.
    pub(super) same_size_run: (u32, u32),
    /// The lookup table for that side. It is built once enough boards have come to be worth it.
    phrasebook: Option<Phrasebook>,
}

impl<W: Write> Writer<W> {
    /// A writer that numbers from 0 and draws plain grids.
    pub fn new(out: W, format: Format) -> Self {
        let encoder = Encoder { format, base: Base::Zero, look: Look::Plain };
        Self {
            out,
            encoder,
            started: false,
            text: Vec::new(),
            sheet: Sheet::new(encoder.base),
            puzzle: None,
            same_size_run: (0, 0),
            phrasebook: None,
        }
    }

    /// Numbers rows and columns from this base, where the format leaves the choice. Set it before
    /// the first board.
    #[must_use]
    pub fn with_base(mut self, base: Base) -> Self {
        self.encoder.base = base;
        self.sheet = Sheet::new(base);
        self
    }

    /// Gives grids this look. Set it before the first board.
    #[must_use]
    pub fn with_look(mut self, look: Look) -> Self {
        self.encoder.look = look;
        self
    }

    /// Says which puzzle the next boards answer. A picture then goes by its rules, and its regions
    /// show there and in a grid with color.
    pub fn set_puzzle(&mut self, puzzle: &Puzzle) {
        self.puzzle = (puzzle.rules() != Rules::Queens).then(|| puzzle.clone());
    }

    /// The regions that the grid of a board of this size is colored by.
    fn colors(&self, size: u32) -> Option<&Regions> {
        let has_color = (self.encoder.format, self.encoder.look) == (Format::Grid, Look::Color);
        self.puzzle.as_ref()?.regions().filter(|regions| has_color && regions.size() == size)
    }

    /// Writes a solution.
    pub fn write_solution(&mut self, solution: &Solution) -> Result<()> {
        self.write_columns(solution.columns().iter().copied())
    }

    /// Writes the board with one queen in each row, in these columns, without holding it in memory.
    pub fn write_columns(&mut self, columns: impl ExactSizeIterator<Item = u32>) -> Result<()> {
        let size = u32::try_from(columns.len()).map_err(|_| Cause::TooManyRows)?;
        self.encoder.format.check_size(size)?;
        if self.encoder.format == Format::Svg {
            return self.write_board(&Board::from_columns(&Vec::from_iter(columns))?);
        }
        if let Some(regions) = self.colors(size).cloned() {
            let colors = level::terminal_colors(&regions);
            return self.write_parts((0..size).zip(columns), |text, queen| {
                let queen = Square::from(queen).within(size)?;
                let cell = |square| if square == queen { "♛ " } else { ". " }.into();
                grid::colored_row(text, &regions, &colors, queen.row, cell);
                Ok(())
            });
        }
        self.count_board(size);
        let Some(phrasebook) = &self.phrasebook else {
            let encoder = self.encoder;
            return self.write_parts((0..size).zip(columns), |text, (row, column)| {
                Square::new(row, column).within(size)?;
                encoder.row(text, size, row, &[column]);
                Ok(())
            });
        };
        let (mut narrow, mut text): (Columns, _) = ([0; _], std::mem::take(&mut self.text));
        for (row, column) in (0..size).zip(columns) {
            narrow[row as usize] = Square::new(row, column).within(size)?.column as u8;
        }
        text.clear();
        phrasebook.spell(&[narrow], &mut text);
        self.write_spelled(&text)?;
        self.text = text;
        Ok(())
    }

    /// Notes one more board of this side. It drops the phrasebook if the side has changed, and
    /// builds one after n boards of side n in a row, since building it costs about as much as
    /// writing those.
    fn count_board(&mut self, size: u32) {
        if self.same_size_run.0 != size {
            (self.same_size_run, self.phrasebook) = ((size, 0), None);
        }
        self.same_size_run.1 = self.same_size_run.1.saturating_add(1);
        if self.same_size_run.1 == size && size as usize <= list::MAX_SIZE {
            self.phrasebook = Some(Phrasebook::new(self.encoder, size as usize));
        }
    }

    /// Writes text made by a phrasebook. For the first board of the list, it replaces the leading
    /// separator with the list's opening.
    pub(super) fn write_spelled(&mut self, mut text: &[u8]) -> Result<()> {
        if !std::mem::replace(&mut self.started, true) {
            let punctuation = self.encoder.punctuation();
            self.out.write_all(punctuation.before_list.as_bytes())?;
            text = &text[punctuation.between_boards.len()..];
        }
        Ok(self.out.write_all(text)?)
    }

    /// Writes a puzzle as a grid, as a line of JSON or onto the sheet. No other format holds one.
    pub fn write_puzzle(&mut self, puzzle: &Puzzle) -> Result<()> {
        match self.encoder.format {
            Format::Svg => self.sheet.add_puzzle(puzzle, ""),
            Format::Json => {
                serde_json::to_writer(&mut self.out, puzzle).map_err(io::Error::from)?;
                Ok(writeln!(self.out)?)
            }
            Format::Grid => {
                if std::mem::replace(&mut self.started, true) {
                    writeln!(self.out)?;
                }
                grid::puzzle_with(puzzle, self.encoder.look, &mut self.out)
            }
            format => Err(PictureCause::NoPuzzleFormat { format: format.name() }.into()),
        }
    }

    /// Writes any queens on a board.
    ///
    /// Unless each row has exactly one, `json` writes `[row,column]` pairs, and bare columns fail.
    /// Where the pairs would not show the side, they stand in `{"n":5,"queens":[...]}`.
    pub fn write_board(&mut self, board: &Board) -> Result<()> {
        let (encoder, size) = (self.encoder, board.size());
        encoder.format.check_size(size)?;
        if encoder.format == Format::Svg {
            return match &self.puzzle {
                Some(puzzle) => self.sheet.add_answer(puzzle, board.clone()),
                None => self.sheet.add_board(board.clone()),
            };
        }
        if let Some(columns) = board.columns() {
            return self.write_columns(columns.into_iter());
        }
        match encoder.format {
            Format::Columns | Format::Digits => Err(Cause::NotOneToARow.into()),
            Format::Json => self.write_pairs(board),
            Format::Chess => self.write_parts(board.queens().iter(), |text, queen| {
                encoder.row(text, size, queen.row, &[queen.column]);
                Ok(())
            }),
            _ => {
                let mut queens = board.queens().iter().peekable();
                self.write_parts(0..size, |text, row| {
                    let in_row = std::iter::from_fn(|| queens.next_if(|queen| queen.row == row));
                    encoder.row(text, size, row, &Vec::from_iter(in_row.map(|queen| queen.column)));
                    Ok(())
                })
            }
        }
    }

    /// Ends the list, flushes the destination and gives it back.
    pub fn finish(mut self) -> Result<W> {
        if self.encoder.format == Format::Svg {
            self.out.write_all(self.sheet.finish()?.as_bytes())?;
        }
        let punctuation = self.encoder.punctuation();
        if !self.started {
            self.out.write_all(punctuation.before_list.as_bytes())?;
        }
        self.out.write_all(punctuation.after_list.as_bytes())?;
        self.out.flush()?;
        Ok(self.out)
    }

    fn write_pairs(&mut self, board: &Board) -> Result<()> {
        let (base, size) = (self.encoder.base, board.size());
        // Bare pairs are read back with a side equal to their number, and two pairs could be taken
        // for a matrix. Where that would go wrong, write the side too.
        let (start, end) = match board.queens().len() != size as usize || size == 2 {
            true => (format!(r#"{{"n":{size},"queens":"#), "}"),
            false => (String::new(), ""),
        };
        let pairs = board.queens().iter().map(|&queen| base.square(queen));
        write!(self.out, "{start}")?;
        serde_json::Serializer::new(&mut self.out).collect_seq(pairs).map_err(io::Error::from)?;
        Ok(writeln!(self.out, "{end}")?)
    }

    /// Writes one board from its rows or its queens, with the format's punctuation.
    fn write_parts<Part>(
        &mut self,
        parts: impl Iterator<Item = Part>,
        mut encode: impl FnMut(&mut Vec<u8>, Part) -> Result<()>,
    ) -> Result<()> {
        let (text, punctuation) = (&mut self.text, self.encoder.punctuation());
        let opening =
            if self.started { punctuation.between_boards } else { punctuation.before_list };
        text.clear();
        text.extend(opening.bytes().chain(punctuation.before_board.bytes()));
        let between_rows = punctuation.between_rows.bytes().next();
        for (index, part) in parts.enumerate() {
            if let Some(mark) = between_rows.filter(|_| index > 0) {
                text.push(mark);
            }
            encode(text, part)?;
            if text.len() >= PIECE {
                self.out.write_all(text)?;
                text.clear();
            }
        }
        text.extend(punctuation.after_board.bytes());
        self.started = true;
        Ok(self.out.write_all(text)?)
    }
}
