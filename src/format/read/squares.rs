//! Sets of squares: pairs of numbers, chess names, and what sentences name.

use std::collections::HashSet;

use super::limits;
use super::lines::Place;
use crate::board::{Base, Board, Square};
use crate::error::{Error, Result, TextCause};
use crate::format::write::chess_name;

/// An error about a later square points at the last of these, which keeps a huge list small.
const PLACES_KEPT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Lists of two numbers, such as `(0,1)`, which may also be boards of side 2.
    Twos,
    /// The same, where they are said to be squares.
    Pairs,
    /// `row 0, column 1` or `x[0] = 1`.
    Sentences,
    /// `b4`. The row holds the rank until the side is known.
    Chess,
}

/// Squares as they were written.
pub struct Squares {
    pub list: Vec<Square>,
    pub notation: Notation,
    places: Vec<Place>,
    /// The first pair that is not two numbers from 0 up.
    pub flaw: Option<Error>,
}

/// The rank and column of a name such as `b4` or `Qb4`. Files run on past z as aa, ab.
pub fn chess_square(word: &str) -> Option<Square> {
    let (file, rank) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    // No board is wide enough for a file qa, so that Q is the piece.
    let file = file.strip_prefix(['Q', 'q']).filter(|file| !file.is_empty()).unwrap_or(file);
    let is_file = matches!(file.len(), 1 | 2) && file.bytes().all(|it| it.is_ascii_alphabetic());
    let rank = rank.parse().ok().filter(|_| is_file && !rank.starts_with('0'))?;
    let letters = file.bytes().map(|letter| u32::from(letter.to_ascii_lowercase() - b'a') + 1);
    Some(Square::new(rank, letters.fold(0, |sum, letter| 26 * sum + letter) - 1))
}

impl Squares {
    /// These squares, all at one place.
    pub fn of(
        notation: Notation,
        all: impl IntoIterator<Item = Result<Square>>,
        at: Place,
    ) -> Self {
        let mut set = Self { list: Vec::new(), notation, places: Vec::new(), flaw: None };
        all.into_iter().for_each(|square| set.push(square, at));
        set
    }

    #[inline]
    pub fn push(&mut self, square: Result<Square>, place: Place) {
        self.list.push(square.unwrap_or_else(|flaw| {
            self.flaw.get_or_insert(flaw);
            Square::new(1, 1)
        }));
        self.places.extend((self.places.len() < PLACES_KEPT).then_some(place));
    }

    pub fn append(&mut self, rest: Self) {
        self.places.extend(rest.places.into_iter().take(PLACES_KEPT - self.places.len()));
        self.list.extend(rest.list);
        self.flaw = self.flaw.take().or(rest.flaw);
    }

    pub fn is_of_pairs(&self) -> bool {
        matches!(self.notation, Notation::Twos | Notation::Pairs)
    }

    pub fn place(&self, index: usize) -> Place {
        self.places[index.min(PLACES_KEPT - 1)]
    }

    /// The columns, if these are sentences that go through the rows in order.
    pub fn told_columns(&self) -> Option<Vec<i32>> {
        let is_told = self.notation == Notation::Sentences && self.flaw.is_none();
        let rows = (self.list.first()?.row.min(1)..).take(self.list.len());
        let is_in_order = is_told && self.list.iter().map(|square| square.row).eq(rows);
        is_in_order.then(|| self.list.iter().map(|square| square.column as i32).collect())
    }

    /// The numbering that the pairs show: from 0 if they hold 0, or else from 1 if they hold `size`.
    pub fn base(&self, size: u32) -> Option<Base> {
        let holds = |number| self.list.iter().any(|it| it.row == number || it.column == number);
        let base = if holds(0) { Some(Base::Zero) } else { holds(size).then_some(Base::One) };
        base.filter(|_| self.notation != Notation::Chess)
    }

    /// Whether every square is on a board of this side, in some numbering.
    pub fn fit(&self, size: u32) -> bool {
        let base = self.base(size).unwrap_or_default();
        self.flaw.is_none() && self.list.iter().all(|&it| self.convert(it, size, base).is_some())
    }

    fn convert(&self, Square { row, column }: Square, size: u32, base: Base) -> Option<Square> {
        let square = match self.notation {
            Notation::Chess => Square::new(size.checked_sub(row)?, column),
            _ => Square::new(row.checked_sub(base.offset())?, column.checked_sub(base.offset())?),
        };
        (square.row < size && square.column < size).then_some(square)
    }

    /// Renumbers the squares from 0, for a side that was given, or else `guessed`.
    pub fn settle(&mut self, size: u32, base: Base, guessed: bool) -> Result<()> {
        let is_chess = self.notation == Notation::Chess;
        self.flaw.take().map_or(Ok(()), Err)?;
        for index in 0..self.list.len() {
            let (written @ Square { row, column }, place) = (self.list[index], self.place(index));
            if is_chess {
                limits::CHESS_SIZE.hold(size.max(row).max(column + 1) as usize, place)?;
            }
            self.list[index] = self.convert(written, size, base).ok_or_else(|| {
                let square = if is_chess { chess_name(column, row) } else { written.to_string() };
                let base = (!is_chess).then_some(base.offset());
                place.error(TextCause::SquareOffBoard { square, size, base, guessed })
            })?;
        }
        Ok(())
    }

    /// The error for the first of these settled squares that is `taken`, as each then becomes.
    pub fn repeat(
        &self,
        taken: &mut HashSet<Square>,
        of: &'static str,
        base: Base,
    ) -> Option<Error> {
        let index = self.list.iter().position(|&square| !taken.insert(square))?;
        let name = base.square(self.list[index]).to_string();
        let square = (self.notation != Notation::Chess).then_some(name);
        Some(self.place(index).error(TextCause::TakenSquare { pieces: of, square }))
    }

    pub fn board(mut self, size: u32, base: Base, guessed: bool) -> Result<Board> {
        self.settle(size, base, guessed)?;
        Board::new(size, self.list.iter().copied())
            .map_err(|error| self.repeat(&mut HashSet::new(), "queens", base).unwrap_or(error))
    }
}
