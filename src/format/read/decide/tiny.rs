//! The boards of sides 0 and 1, which leave too little text to be rated.

use crate::format::read::options::{InputFormat, ReadOptions};
use crate::format::read::printed::{Candidate, Notation, Role, Shape};
use crate::format::read::shapes::is_queen;

/// A lone 0 or 1, or a lone glyph, is a board only if the side is 1, if the text holds nothing else,
/// or if boards of growing sides follow. A lone queen always is.
pub fn settle_side_1(candidates: &mut Vec<Candidate>, stand_alone: bool) {
    let is_bit = |it: &Candidate| it.is_lone_number() && matches!(it.values(), [0 | 1]);
    let is_square = |it: &Candidate| matches!(it.shape, Shape::Grid(_)) && it.side() == 1;
    let starts_text = candidates.first().is_some_and(|first| first.lines.start == 0);
    let is_all = stand_alone
        && (candidates.iter().all(is_bit) || starts_text && candidates.iter().all(is_square));
    let later = || candidates.iter().skip(1).map(|it| it.values().len());
    let mut sides_grow =
        later().next() == Some(4) && later().next_back() > Some(4) && later().is_sorted();
    candidates.retain_mut(|it| {
        // This can hold only for the first candidate.
        let is_first_of_sides = std::mem::take(&mut sides_grow);
        let is_board = it.expected_size.map_or(is_all || is_first_of_sides, |size| size == 1);
        if is_bit(it) && is_board {
            it.notation = Notation::List;
        }
        match &it.shape {
            Shape::Grid(grid) if grid.size == 1 => is_board || !grid.select(is_queen).is_empty(),
            _ => true,
        }
    });
}

/// `[]` is the board of side 0, or a list of no boards. The format tells which, or else the side.
pub fn settle_empty_lists(candidates: &mut [Candidate], has_boards: bool, options: &ReadOptions) {
    for candidate in candidates {
        let Shape::Empty { is_board } = candidate.shape else { continue };
        let by_format = options.format.map(|format| format != InputFormat::Leetcode);
        let by_side = candidate.expected_size.map(|size| size == 0);
        candidate.role = match is_board.then_some(true).or(by_format).or(by_side) {
            Some(true) => Role::Board,
            None if !has_boards => Role::Doubt,
            _ => Role::Nothing,
        };
    }
}
