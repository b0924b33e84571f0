//! The side of the board, as a line of prose gives it.

use super::tokens::{has, number};
use super::total::SOLUTIONS;
use crate::format::read::text::is_among;

/// The side that a line states, as in `Input: n = 8`, and the one that it may mention, as in `8x8`.
pub fn sides(all: &[&str]) -> [Option<u32>; 2] {
    let (mut stated, mut likely) = (None, None);
    for (at, token) in all.iter().enumerate() {
        let Some(side) = number(token).and_then(|it| u32::try_from(it).ok()) else { continue };
        let (before, after) = (&all[..at], &all[at + 1..]);
        // A prompt that was not echoed is followed by a board.
        let starts_list = after.first().is_some_and(|it| number(it).is_some());
        if !starts_list {
            stated = stated.or(is_stated_side(before).then_some(side));
            likely = likely.or(is_likely_side(before, token, after).then_some(side));
        }
    }
    [stated, likely]
}

/// `n = 8` or `board size: 8`, though not `population size: 50`.
fn is_stated_side(before: &[&str]) -> bool {
    match before {
        [.., "n", ":" | "="] | ["size", ":" | "="] => true,
        [.., word, "size", ":" | "="] => is_among(word, "board chessboard grid the of for , ; { ("),
        _ => false,
    }
}

/// `8-queens`, `8x8`, `queens(8)` or `number of queens: 8`.
fn is_likely_side(before: &[&str], token: &str, after: &[&str]) -> bool {
    let is_queens = |word: &&str| word.starts_with("queen") || word.contains("皇后");
    let names_side = |word: &&str| is_queens(word) && *word != "queen" || is_among(word, "n size");
    // In `solutions for 8 queens: 92`, the last number is the total.
    let is_value = has(before, SOLUTIONS) && before.last().is_some_and(|it| is_among(it, ": = is"));
    after.iter().find(|it| **it != "-").is_some_and(is_queens)
        || matches!(after, ["x" | "by", other, ..] if *other == token)
        || before.iter().rfind(|it| !is_among(it, ": = ( ) is of")).is_some_and(names_side)
            && !is_value
}
