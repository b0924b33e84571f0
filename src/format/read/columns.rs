//! A list of numbers: the column of the queen in each row, unless it turns out to be something else.

use super::grid::Row;
use super::limits;
use super::pairs::Pair;
use super::scanner::Place;
use crate::format::Base;
use crate::{Board, Result, Square};

/// The numbers of one line or one pair of brackets.
#[derive(Default)]
pub(super) struct Numbers {
    pub place: Place,
    pub values: Vec<u32>,
    /// How many brackets stand around them.
    pub depth: usize,
    /// Whether they were the digits of one word, as in `15863724`.
    pub packed: bool,
    // Only these two can be the first off the board, so no other place is kept.
    largest: (u32, Place),
    first_zero: Option<Place>,
}

impl Numbers {
    pub(super) fn new(place: Place, depth: usize) -> Self {
        Self {
            place,
            depth,
            values: Vec::with_capacity(32),
            largest: (0, place),
            ..Self::default()
        }
    }

    /// The digits of a word that could be the columns of a board of four to ten rows.
    pub(super) fn unpack(word: &str, place: Place) -> Option<Self> {
        let is_column = |byte: u8| byte.is_ascii_digit() && usize::from(byte - b'0') <= word.len();
        if !(4..=10).contains(&word.len()) || !word.bytes().all(is_column) {
            return None;
        }
        let mut numbers = Self { packed: true, ..Self::new(place, 0) };
        for (index, digit) in word.bytes().enumerate() {
            numbers.push((digit - b'0').into(), place.after(&word[..index])).ok()?;
        }
        Some(numbers)
    }

    #[inline]
    pub(super) fn push(&mut self, value: u32, place: Place) -> Result<()> {
        if self.values.len() == limits::BOARD_SIZE as usize {
            return Err(place.limit(format!("a board is limited to {} rows", limits::BOARD_SIZE)));
        }
        self.values.push(value);
        if value > self.largest.0 {
            self.largest = (value, place);
        } else if value == 0 {
            self.first_zero.get_or_insert(place);
        }
        Ok(())
    }

    pub(super) fn largest(&self) -> (u32, Place) {
        self.largest
    }

    pub(super) fn is_binary(&self) -> bool {
        self.largest.0 <= 1
    }

    /// Whether the numbers count up from 0 or 1, as those over a diagram do.
    pub(super) fn counts_up(&self) -> bool {
        (0..=1).any(|first| self.values.iter().copied().eq((first..).take(self.values.len())))
    }

    pub(super) fn pair(&self) -> Result<Pair> {
        match self.values[..] {
            [row, column] => Ok((Square::new(row, column), self.place)),
            _ => {
                Err(self.place.error(format!("a square is two numbers, not {}", self.values.len())))
            }
        }
    }

    /// The numbers as a row of a 0/1 matrix.
    pub(super) fn row(&self) -> Result<Row> {
        let (largest, place) = self.largest;
        if !self.is_binary() {
            return Err(place.error(format!("a matrix holds only 0 and 1, not {largest}")));
        }
        let symbols = self.values.iter().map(|&value| b".1"[value as usize]).collect();
        Ok(Row { place: self.place, symbols, numbered: false })
    }

    /// The base that the numbers show: 1 if they hold n and no 0.
    pub(super) fn base(&self) -> Option<Base> {
        match self.first_zero {
            Some(_) => Some(Base::Zero),
            None => (self.largest.0 as usize >= self.values.len()).then_some(Base::One),
        }
    }

    /// Refuses a number alone on its line, unless it can be the board of side 1 and one is plausible.
    pub(super) fn check_lone(&self, is_plausible: bool) -> Result<()> {
        match self.values[..] {
            [number] if self.depth == 0 && (number > 1 || !is_plausible) => {
                Err(self.place.error(format!(
                    "the lone number {number} is not a board; a title such as `Total: {number}` \
                     is passed over"
                )))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn board(&self, base: Base) -> Result<Board> {
        let (size, first) = (self.values.len() as u32, base.offset());
        let too_small = self.first_zero.filter(|_| base == Base::One).map(|place| (0, place));
        let too_large = Some(self.largest).filter(|largest| largest.0 >= size + first);
        let Some((column, place)) = too_small.or(too_large) else {
            let queens = self.values.iter().enumerate();
            return Board::new(size, queens.map(|(row, column)| (row as u32, column - first)));
        };
        Err(place.error(format!(
            "column {column} is off the {size} by {size} board, numbered from {first}"
        )))
    }
}
