//! Squares as a row and a column: `[0,3]`, and lists of them.

use std::collections::HashSet;

use super::bracket::{self, Bracket};
use super::scanner::{Place, Text};
use super::token;
use crate::format::Base;
use crate::{Board, Result, Square};

/// A square as it was written, and where.
pub(super) type Pair = (Square, Place);

/// Reads two numbers in brackets.
#[inline]
pub(super) fn pair(text: &mut Text) -> Result<Square> {
    let place = text.place();
    if !text.peek().is_some_and(token::is_opener) {
        return Err(text.expected("a square such as [0,3]"));
    }
    let bracket = Bracket::open(text, 0)?;
    let misshapen = || place.error("a square is two numbers, as in [0,3]");
    let mut number =
        || if bracket.has_item(text)? { token::natural(text) } else { Err(misshapen()) };
    let square = Square::new(number()?, number()?);
    if bracket.has_item(text)? { Err(misshapen()) } else { Ok(square) }
}

/// Reads two numbers, with or without brackets.
pub(super) fn bare_pair(text: &mut Text) -> Result<Square> {
    if text.peek().is_some_and(token::is_opener) {
        return pair(text);
    }
    let row = token::natural(text)?;
    text.skip(token::is_separator);
    Ok(Square::new(row, token::natural(text)?))
}

/// Reads a list of squares in brackets.
pub(super) fn pairs(text: &mut Text) -> Result<Vec<Pair>> {
    bracket::list(text, pair)
}

/// The square from 0 that a pair stands for, if the board has it. `advice` ends the message if not.
#[inline]
pub(super) fn on_board(
    &(pair, place): &Pair,
    size: u32,
    base: Base,
    advice: &str,
) -> Result<Square> {
    let first = base.offset();
    let square = Square::new(pair.row.wrapping_sub(first), pair.column.wrapping_sub(first));
    square.within(size).map_err(|_| {
        let board = format_args!("the {size} by {size} board, numbered from {first}");
        place.error(format!("square {pair} is off {board}{advice}"))
    })
}

pub(super) fn all_on_board(
    pairs: &[Pair],
    size: u32,
    base: Base,
    advice: &str,
) -> Result<Vec<Square>> {
    pairs.iter().map(|pair| on_board(pair, size, base, advice)).collect()
}

/// The first pair that repeats an earlier one.
pub(super) fn first_repeat<'a>(pairs: impl IntoIterator<Item = &'a Pair>) -> Option<Pair> {
    let mut seen = HashSet::new();
    pairs.into_iter().copied().find(|&(square, _)| !seen.insert(square))
}

/// What to add to the message about a square that is off a board whose side may be a guess.
pub(super) fn size_advice(given: Option<u32>) -> &'static str {
    if given.is_some() { "" } else { "; give --size if the board is larger" }
}

/// The base that the pairs show: 1 if they hold the side and no 0.
pub(super) fn base(pairs: &[Pair], given: Option<u32>) -> Option<Base> {
    let holds = |number| pairs.iter().any(|(pair, _)| pair.row == number || pair.column == number);
    if holds(0) { Some(Base::Zero) } else { holds(side(pairs, given)).then_some(Base::One) }
}

/// Unless the side is given, there are as many rows as queens.
fn side(pairs: &[Pair], given: Option<u32>) -> u32 {
    given.unwrap_or(pairs.len() as u32)
}

pub(super) fn board(pairs: &[Pair], given: Option<u32>, base: Base) -> Result<Board> {
    let size = side(pairs, given);
    Board::new(size, all_on_board(pairs, size, base, size_advice(given))?).map_err(|error| {
        let repeat = first_repeat(pairs);
        repeat.map_or(error, |(pair, place)| place.error(format!("two queens stand on {pair}")))
    })
}
