//! A stream of boards: telling the formats apart, and putting each board together.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::account::Account;
use super::columns::Numbers;
use super::diagram::Subject;
use super::grid::{Grid, Row};
use super::parts::{Part, Parts};
use super::scanner::{Place, Scanner, Text};
use super::{InputFormat, ReadOptions, chess, limits, pairs};
use crate::format::Base;
use crate::{Board, Error, Result};

/// Reads boards one at a time, in any text format, and stops after the first error.
///
/// It holds only the board at hand, so a list may be of any length. Titles and labels are passed
/// over. An input without a board is an error.
///
/// ```
/// use queens::format::{BoardReader, ReadOptions};
///
/// let text = "Solution 1: 2 4 1 3\nSolution 2:\n..Q.\nQ...\n...Q\n.Q..\n";
/// let mut boards = BoardReader::new(text.as_bytes(), &ReadOptions::new());
/// assert_eq!(boards.next().unwrap()?.columns(), Some(vec![1, 3, 0, 2]));
/// assert_eq!(boards.next().unwrap()?.columns(), Some(vec![2, 0, 3, 1]));
/// assert_eq!(boards.line(), 3);
/// assert!(boards.next().is_none());
/// # Ok::<(), queens::Error>(())
/// ```
pub struct BoardReader<R> {
    text: Scanner<R>,
    assembler: Assembler,
    account: Account,
    finished: bool,
}

/// Something in a text that has the shape of a board.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The line, from 1, on which it starts.
    pub line: u64,
    /// The numbering that it is read in.
    pub base: Base,
    /// The side that it has, or was taken to have.
    pub size: u32,
    /// The board, or why it is none: a number off the board, say.
    pub board: Result<Board>,
}

impl<R: Read> BoardReader<R> {
    /// Reads `input`, which needs no buffering.
    pub fn new(input: R, options: &ReadOptions) -> Self {
        let assembler = Assembler {
            parts: Parts::new(Subject::Board),
            options: options.clone(),
            place: Place::START,
            previous: None,
            previous_size: 0,
            stated_size: None,
            base: Base::Zero,
        };
        Self { text: Scanner::new(input), assembler, account: Account::default(), finished: false }
    }

    /// The next board, even if it is faulty. An error here ends the reading.
    pub fn next_entry(&mut self) -> Option<Result<Entry>> {
        Some(self.next()?.map(|board| {
            self.account.size.get_or_insert(board.size());
            Entry { line: self.line(), base: self.base(), size: board.size(), board: Ok(board) }
        }))
    }

    /// What the text has held beside its boards.
    pub fn account(&self) -> &Account {
        &self.account
    }

    /// The line, from 1, on which the latest board starts.
    pub fn line(&self) -> u64 {
        self.assembler.place.line
    }

    /// The base of the latest list of columns or pairs: the one that was given, or that the list showed.
    pub fn base(&self) -> Base {
        self.assembler.options.base.unwrap_or(self.assembler.base)
    }
}

impl<R: Read> Iterator for BoardReader<R> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        if self.finished {
            return None;
        }
        let text: &mut Text = &mut self.text;
        text.start_item();
        let board = self.assembler.next(text);
        let board = text.verdict(board).transpose();
        self.finished = !matches!(board, Some(Ok(_)));
        board
    }
}

impl<R: Read> FusedIterator for BoardReader<R> {}

impl<R> fmt::Debug for BoardReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardReader")
            .field("line", &self.assembler.place.line)
            .finish_non_exhaustive()
    }
}

const EMPTY: &str = "the input is empty: it holds no board";

/// What a board was written as.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Columns,
    Digits,
    Pairs,
    Matrix,
    Grid,
    Chess,
    Fen,
    /// `[]`, or no text at all.
    Nothing,
}

impl Shape {
    fn fits(self, format: InputFormat) -> bool {
        use InputFormat as F;
        match self {
            Self::Columns | Self::Digits => matches!(format, F::Columns | F::Json),
            Self::Pairs => matches!(format, F::Pairs | F::Json),
            Self::Matrix | Self::Grid => {
                matches!(format, F::Grid | F::Leetcode | F::Matrix | F::Fen)
            }
            Self::Chess => format == F::Chess,
            Self::Fen => format == F::Fen,
            Self::Nothing => true,
        }
    }
}

struct Assembler {
    parts: Parts,
    options: ReadOptions,
    place: Place,
    previous: Option<Shape>,
    previous_size: u32,
    /// The side that the text had stated where this board began. A look ahead may pass the next.
    stated_size: Option<u32>,
    /// Settles a list that holds neither 0 nor n.
    base: Base,
}

impl Assembler {
    fn next(&mut self, text: &mut Text) -> Result<Option<Board>> {
        let (shape, board) = loop {
            self.checked_size()?;
            let part = self.parts.next(text)?;
            self.stated_size = self.parts.stated_size;
            let found = match part {
                Part::Numbers(numbers) => self.numbers(text, &numbers)?,
                Part::Row(row) => self.grid(text, &row)?,
                Part::Diagram(diagram) => {
                    self.place = diagram.place;
                    Some((if diagram.is_fen { Shape::Fen } else { Shape::Grid }, diagram.board()?))
                }
                Part::Names(names) => {
                    self.place = names[0].place;
                    Some((Shape::Chess, self.sized(|size| chess::board(&names, self.place, size))?))
                }
                Part::EmptyList(place, nested) => self.empty_list(place, nested)?,
                Part::EmptyLine | Part::Break => None,
                Part::End if self.previous.is_some() => return Ok(None),
                Part::End => match (self.options.size.or(self.default_size()), self.options.format)
                {
                    (Some(0), _) => Some((Shape::Nothing, Board::from_columns(&[])?)),
                    (Some(_), Some(_)) => return Ok(None),
                    (Some(_), None) => {
                        return Err(Place::START
                            .error(format!("{EMPTY}; give --from too if an empty list is meant")));
                    }
                    _ => return Err(Place::START.error(EMPTY)),
                },
            };
            if let Some(found) = found {
                break found;
            }
        };
        (self.previous, self.previous_size) = (Some(shape), board.size());
        match (self.options.format, self.checked_size()?) {
            (Some(format), _) if !shape.fits(format) => Err(self
                .place
                .error(format!("this board is not in the {format} format that --from names"))),
            (_, Some(size)) if size != board.size() => {
                let source = if self.options.size.is_none() { " as the text states" } else { "" };
                let side = board.size();
                Err(self
                    .place
                    .error(format!("this board has a side of {side}, not {size}{source}")))
            }
            _ => Ok(Some(board)),
        }
    }

    /// The side that was given or stated.
    fn checked_size(&self) -> Result<Option<u32>> {
        let size = self.options.size.or(self.stated_size);
        if let Some(size) = size.filter(|&size| size > limits::BOARD_SIZE) {
            let limit = limits::BOARD_SIZE;
            return Err(Error::limit(format!(
                "a side of {size} is past the limit of {limit} for a board"
            )));
        }
        Ok(size)
    }

    fn default_size(&self) -> Option<u32> {
        self.options.default_size.filter(|&size| size <= limits::BOARD_SIZE)
    }

    /// Builds a board whose format does not show its side. A default side gives way if it must.
    fn sized<T>(&self, build: impl Fn(Option<u32>) -> Result<T>) -> Result<T> {
        match (self.checked_size()?, self.default_size()) {
            (None, default @ Some(_)) => build(default).or_else(|error| build(None).or(Err(error))),
            (size, _) => build(size),
        }
    }

    fn empty_list(&mut self, place: Place, nested: bool) -> Result<Option<(Shape, Board)>> {
        self.place = place;
        self.previous.get_or_insert(Shape::Nothing);
        let size = self.checked_size()?.or(self.default_size());
        let is_board = match (self.options.format, size) {
            _ if nested => true,
            (Some(format), _) => !matches!(format, InputFormat::Leetcode),
            (None, Some(size)) => size == 0 || self.parts.is_under_queens(0),
            (None, None) => {
                return Err(place.error(
                    "`[]` may be a list of no boards or the board of side 0: give --size, or \
                     --from leetcode for the first and --from json for the second",
                ));
            }
        };
        let board = Board::new(size.unwrap_or(0), [(0, 0); 0])?;
        Ok(is_board.then_some((Shape::Nothing, board)))
    }

    fn grid(&mut self, text: &mut Text, first: &Row) -> Result<Option<(Shape, Board)>> {
        if first.rule().is_some() {
            let next = self.parts.next(text)?;
            let is_row = matches!(&next, Part::Row(row) if !self.parts.is_rule(first, row));
            self.parts.put_back(next);
            if !is_row {
                return Ok(None);
            }
        }
        self.place = first.place;
        Ok(Some((Shape::Grid, self.parts.grid(text, first)?.board()?)))
    }

    /// Numbers are columns, unless they come in twos, or are all 0 and 1 in a square.
    fn numbers(&mut self, text: &mut Text, first: &Numbers) -> Result<Option<(Shape, Board)>> {
        self.place = first.place;
        let length = first.values.len();
        let found = match self.options.format {
            Some(InputFormat::Columns) => self.columns(first)?,
            Some(InputFormat::Json) if length != 2 || first.depth < 2 => self.columns(first)?,
            Some(InputFormat::Pairs | InputFormat::Json) => self.pairs(text, first)?,
            Some(InputFormat::Matrix | InputFormat::Grid) => {
                (Shape::Matrix, self.parts.grid(text, &first.row()?)?.board()?)
            }
            Some(InputFormat::Fen) if first.values == [1] => {
                (Shape::Fen, Board::new(1, [(0, 0); 0])?)
            }
            _ if self.parts.is_header(text, first)? => return Ok(None),
            _ if length == 2 => self.pairs(text, first)?,
            _ if length > 2 && first.is_binary() && self.previous != Some(Shape::Columns) => {
                self.matrix(text, first)?
            }
            _ => self.columns(first)?,
        };
        Ok(Some(found))
    }

    fn columns(&mut self, numbers: &Numbers) -> Result<(Shape, Board)> {
        if numbers.packed && self.previous.is_some_and(|shape| shape != Shape::Digits) {
            return Err(numbers
                .place
                .error("this lone number is not a board like those before it"));
        }
        numbers.check_lone(self.previous_size <= 1 || self.stated_size == Some(1))?;
        self.base = self.options.base.or(numbers.base()).unwrap_or(self.base);
        Ok((if numbers.packed { Shape::Digits } else { Shape::Columns }, numbers.board(self.base)?))
    }

    fn pairs(&mut self, text: &mut Text, first: &Numbers) -> Result<(Shape, Board)> {
        let (mut pairs, mut largest) = (vec![first.pair()?], first.largest().0);
        let (in_object, are_squares) = (self.parts.is_in_object(), self.parts.is_under_queens(1));
        loop {
            match self.parts.next(text)? {
                Part::Numbers(_) if pairs.len() == limits::BOARD_SIZE as usize => {
                    return Err(self
                        .place
                        .limit(format!("a board is limited to {} queens", pairs.len())));
                }
                // A list of another length is an error among pairs, but may follow a board of side 2.
                Part::Numbers(next)
                    if next.values.len() == 2 || pairs.len() > 1 || first.depth > 1 =>
                {
                    largest = largest.max(next.largest().0);
                    pairs.push(next.pair()?);
                }
                other => break self.parts.put_back(other),
            }
        }
        if in_object {
            // Its side may follow its queens.
            self.stated_size = self.parts.stated_size;
        }
        let size = self.checked_size()?.or(self.default_size());
        if self.options.format.is_none() && !are_squares && size.is_none_or(|size| size == 2) {
            if pairs.len() == 1 && (first.depth < 2 || first.values[0] != first.values[1]) {
                return self.columns(first);
            } else if pairs.len() == 2 && largest <= 2 {
                return Err(self.place.error(match largest {
                    2 => "this may be two squares or two lists of columns: give --from pairs or --from columns",
                    _ => "this may be two squares, a 0/1 matrix or two lists of columns: give --from pairs, --from matrix or --from columns",
                }));
            }
        }
        let (board, base) = self.sized(|size| {
            let base = self.options.base.or_else(|| pairs::base(&pairs, size)).unwrap_or(self.base);
            Ok((pairs::board(&pairs, size, base)?, base))
        })?;
        self.base = base;
        Ok((Shape::Pairs, board))
    }

    /// One list of 0 and 1 is columns, unless it is a matrix laid flat with a 1 in each row.
    /// More are a matrix.
    fn matrix(&mut self, text: &mut Text, first: &Numbers) -> Result<(Shape, Board)> {
        let row = first.row()?;
        let next = self.parts.next_filled(text)?;
        let continues = matches!(&next, Part::Numbers(next) if next.is_binary())
            || matches!(next, Part::Row(_));
        if !continues {
            self.parts.put_back(next);
            let ones = || (0..).zip(&first.values).filter(|cell| *cell.1 == 1).map(|cell| cell.0);
            let side = ones().count() as u32;
            let is_square = side > 2 && u64::from(side).pow(2) == first.values.len() as u64;
            if is_square && ones().map(|at| at / side).eq(0..side) {
                return Ok((
                    Shape::Matrix,
                    Board::new(side, ones().map(|at: u32| (at / side, at % side)))?,
                ));
            } else if self.previous != Some(Shape::Matrix) {
                return self.columns(first);
            }
            return Ok((Shape::Matrix, Grid::new(&row).finish()?.board()?));
        }
        row.check_width()?;
        self.parts.put_back(next);
        Ok((Shape::Matrix, self.parts.grid(text, &row)?.board()?))
    }
}
