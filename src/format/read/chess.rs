//! Squares by their chess names: `b4 d3 a2 c1`. Files run on past z as aa, ab.

use super::limits;
use super::pairs::first_repeat;
use super::scanner::{Place, quote};
use crate::{Board, Result, Square};

/// A square whose row is not known until the side is.
pub(super) struct Name {
    pub place: Place,
    column: u32,
    rank: u32,
    word: String,
}

pub(super) fn is_square(word: &str) -> bool {
    column_and_rank(word).is_some()
}

fn column_and_rank(word: &str) -> Option<(u32, u32)> {
    let (file, rank) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    // No board is wide enough for a file qa, so that Q is the piece.
    let file =
        file.strip_prefix(['Q', 'q', '♛', '♕']).filter(|file| !file.is_empty()).unwrap_or(file);
    let is_file =
        matches!(file.len(), 1 | 2) && file.bytes().all(|byte| byte.is_ascii_alphabetic());
    if !is_file || rank.starts_with('0') || !rank.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let letters = file.bytes().map(|letter| u32::from(letter.to_ascii_lowercase() - b'a') + 1);
    Some((letters.fold(0, |sum, letter| 26 * sum + letter) - 1, rank.parse().unwrap_or(u32::MAX)))
}

impl Name {
    pub(super) fn new(word: &str, place: Place) -> Result<Self> {
        let word = word.trim();
        match column_and_rank(word) {
            Some((column, rank)) if column.max(rank - 1) < limits::CHESS_SIZE => {
                Ok(Self { place, column, rank, word: word.to_owned() })
            }
            Some(_) => Err(place.limit(format!("{} is past {}", quote(word), limit()))),
            None => Err(place.error(format!("{} is not a square such as b4", quote(word)))),
        }
    }
}

fn limit() -> String {
    format!("the limit of chess notation, a side of {}", limits::CHESS_SIZE)
}

/// Unless the side is given, there are as many rows as queens.
pub(super) fn board(names: &[Name], start: Place, given: Option<u32>) -> Result<Board> {
    let size = given.unwrap_or(names.len() as u32);
    if size > limits::CHESS_SIZE {
        return Err(start.limit(format!("a side of {size} is past {}", limit())));
    }
    let mut squares = Vec::with_capacity(names.len());
    for Name { place, column, rank, word } in names {
        if *column >= size || *rank > size {
            let advice = super::pairs::size_advice(given);
            return Err(
                place.error(format!("square {word} is off the {size} by {size} board{advice}"))
            );
        }
        squares.push((Square::new(size - rank, *column), *place));
    }
    match first_repeat(&squares) {
        Some((_, place)) => Err(place.error("two queens stand on this square")),
        None => Board::new(size, squares.iter().map(|square| square.0)),
    }
}
