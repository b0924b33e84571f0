//! A set of squares, as pairs of numbers or as chess names.

use std::collections::HashSet;

use super::run::no_coordinate;
use crate::board::{Base, Board, Square};
use crate::error::TextCause;
use crate::format::read::limits;
use crate::format::read::text::{At, Flaw, Parsed, numbers, refuse, words};
use crate::format::write::chess_name;

/// Squares as they are written.
pub struct Squares<'a> {
    pub list: Vec<Square>,
    /// Whether each row is a rank, which counts from the bottom.
    pub is_chess: bool,
    pub text: &'a str,
    /// The first pair that is not two numbers from 0 up.
    pub flaw: Option<Flaw<'a>>,
}

/// The rank and column of a name such as `b4`, `Qb4` or `♛b4`. Files run on past z as aa, ab.
pub fn chess_square(word: &str) -> Option<Square> {
    let word = word.trim_start_matches(['♛', '♕']).trim_end_matches('.');
    let (file, rank) = word.split_at(word.bytes().take(4).position(|it| it.is_ascii_digit())?);
    // No board is wide enough for a file qa, so that Q is the piece.
    let file = file.strip_prefix(['Q', 'q']).filter(|file| !file.is_empty()).unwrap_or(file);
    let is_file = matches!(file.len(), 1 | 2) && file.bytes().all(|it| it.is_ascii_alphabetic());
    let rank = rank.parse().ok().filter(|_| is_file && !rank.starts_with('0'))?;
    let letters = file.bytes().map(|letter| u32::from(letter.to_ascii_lowercase() - b'a') + 1);
    Some(Square::new(rank, letters.fold(0, |sum, letter| 26 * sum + letter) - 1))
}

/// Whether a word may stand in a list of chess names without being one.
pub fn is_between_names(word: &str) -> bool {
    matches!(word, "and" | "♛" | "♕")
}

impl<'a> Squares<'a> {
    /// The squares of pairs of numbers, each a row and a column, that stand in a text.
    pub fn of_pairs(pairs: impl IntoIterator<Item = [i32; 2]>, text: &'a str) -> Self {
        let mut flaw = None;
        let list = Vec::from_iter(pairs.into_iter().map(|[row, column]| {
            if row.min(column) < 0 && flaw.is_none() {
                flaw = Some(no_coordinate(text, row.min(column)));
            }
            Square::new(row.max(0) as u32, column.max(0) as u32)
        }));
        Self { list, is_chess: false, text, flaw }
    }

    /// The squares of a text, if all its words are chess names.
    pub fn of_chess(text: &'a str) -> Option<Self> {
        let names = words(text).filter(|word| !is_between_names(word));
        let list = names.map(chess_square).collect::<Option<Vec<_>>>()?;
        (!list.is_empty()).then_some(Self { list, is_chess: true, text, flaw: None })
    }

    pub fn append(&mut self, rest: Self) {
        self.list.extend(rest.list);
        self.flaw = self.flaw.take().or(rest.flaw);
    }

    /// The numbering that the pairs show: from 0 if they hold 0, or else from 1 if they hold `size`.
    pub fn shown_base(&self, size: u32) -> Option<Base> {
        let holds = |number| self.list.iter().any(|it| it.row == number || it.column == number);
        let base = if holds(0) { Some(Base::Zero) } else { holds(size).then_some(Base::One) };
        base.filter(|_| !self.is_chess)
    }

    /// How many squares are on a board of this side, in the numbering that they show.
    pub fn on_board(&self, size: u32) -> usize {
        let base = self.shown_base(size).unwrap_or_default();
        self.list.iter().filter(|&&it| self.convert(it, size, base).is_some()).count()
    }

    /// Whether all are on a board of this side.
    pub fn fit(&self, size: u32) -> bool {
        self.flaw.is_none() && self.on_board(size) == self.list.len()
    }

    /// A square as it is written, numbered from 0 at the top, if it is on the board.
    fn convert(&self, Square { row, column }: Square, size: u32, base: Base) -> Option<Square> {
        let square = if self.is_chess {
            Square::new(size.checked_sub(row)?, column)
        } else {
            Square::new(row.checked_sub(base.offset())?, column.checked_sub(base.offset())?)
        };
        (square.row < size && square.column < size).then_some(square)
    }

    /// The squares, numbered from 0, on a board of this side. If the side was only `guessed`, the
    /// error for a square off the board says how to give it.
    pub fn settle(&mut self, size: u32, base: Base, guessed: bool) -> Parsed<'a, Vec<Square>> {
        self.flaw.take().map_or(Ok(()), Err)?;
        if self.is_chess {
            let largest = self.list.iter().map(|it| it.row.max(it.column + 1)).fold(size, u32::max);
            limits::CHESS_SIZE.hold(largest as usize).at(self.text)?;
        }
        let settled =
            Vec::from_iter(self.list.iter().map_while(|&it| self.convert(it, size, base)));
        let index = settled.len();
        if index == self.list.len() {
            return Ok(settled);
        }
        let (square, base) = (self.name(index), (!self.is_chess).then_some(base.offset()));
        refuse(self.find(index), TextCause::SquareOffBoard { square, size, base, guessed })
    }

    /// Adds the squares to those that are `taken`, and fails at the first that is there already.
    pub fn check_apart(
        &self,
        size: u32,
        base: Base,
        taken: &mut HashSet<Square>,
        pieces: &'static str,
    ) -> Parsed<'a, ()> {
        let mut squares = self.list.iter().map_while(|&it| self.convert(it, size, base));
        let Some(index) = squares.position(|square| !taken.insert(square)) else { return Ok(()) };
        refuse(self.find(index), TextCause::TakenSquare { pieces, square: self.name(index) })
    }

    pub fn board(mut self, size: u32, base: Base, guessed: bool) -> Parsed<'a, Board> {
        Board::new(size, self.settle(size, base, guessed)?).or_else(|error| {
            self.check_apart(size, base, &mut HashSet::new(), "queens")?;
            refuse(self.text, error)
        })
    }

    fn name(&self, index: usize) -> String {
        let square = self.list[index];
        if self.is_chess { chess_name(square.column, square.row) } else { square.to_string() }
    }

    /// Where a square is written.
    pub fn find(&self, index: usize) -> &'a str {
        let found = if self.is_chess {
            words(self.text).filter(|word| chess_square(word).is_some()).nth(index)
        } else {
            let numbers = numbers(self.text);
            numbers.get(index * numbers.len() / self.list.len()).map(|it| it.text(self.text))
        };
        found.unwrap_or(self.text)
    }
}
