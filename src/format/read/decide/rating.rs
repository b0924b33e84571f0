//! How much like a board one candidate is.

use std::borrow::Cow;

use crate::format::read::printed::{Candidate, Notation, Shape};
use crate::format::read::shapes::{distinct, is_permutation, is_solution};

/// Checking a larger board here would only repeat the work of whoever reads it.
const LARGEST_CHECKED: usize = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rating {
    Unfit,
    /// It would fit, but figures such as a timing or the log of a search look the same.
    Chance,
    /// It would fit, but has fewer than four queens.
    Short,
    /// Three quarters of its numbers are on a board of its side.
    Fits,
    /// A square grid, or a solution of side 4 or more.
    Sure,
}

pub fn rate(candidate: &Candidate) -> Rating {
    let side = candidate.side();
    let (count, on_board) = match &candidate.shape {
        Shape::Columns(run) => {
            // A row that was never filled in has -1 or the like.
            let is_on_board = |&&column: &&i32| column <= side as i32 && (column >= -1 || side > 3);
            (run.values.len(), run.values.iter().filter(is_on_board).count())
        }
        Shape::Squares(set) => (set.list.len(), set.on_board(side)),
        _ if side > 1 => return Rating::Sure,
        _ => return Rating::Short,
    };
    let is_expected = candidate.expected_size.map(|size| size == side);
    let columns = columns(candidate);
    let is_solved = count < LARGEST_CHECKED && on_board == count && is_solution(&columns);
    let is_off = on_board < count || count < 4 || is_expected == Some(false);
    match candidate.notation {
        _ if 4 * on_board < 3 * count => Rating::Unfit,
        // Four digits after a label are a solution by chance far too often.
        Notation::Digits if is_off && count == 4 && !candidate.is_bare => Rating::Unfit,
        _ if is_solved => Rating::Sure,
        Notation::Digits if is_off => Rating::Unfit,
        Notation::Digits if is_expected.is_none() && !is_permutation(&columns) => Rating::Chance,
        Notation::Sentences if is_like_a_log(&columns) => Rating::Chance,
        // Where the side is known, a few squares are a board with empty rows.
        Notation::Pairs | Notation::Chess if is_expected.is_some() && count > 1 => Rating::Fits,
        _ if count > 3 => Rating::Fits,
        _ => Rating::Short,
    }
}

/// The column of the first queen in each row that has one.
fn columns<'c>(candidate: &'c Candidate) -> Cow<'c, [i32]> {
    let Shape::Squares(set) = &candidate.shape else { return candidate.values().into() };
    let mut squares = set.list.clone();
    squares.sort_unstable();
    squares.chunk_by(|one, next| one.row == next.row).map(|it| it[0].column as i32).collect()
}

/// Whether numbers only rise, only fall or often repeat, as those of `step 2: 1 conflict` do.
fn is_like_a_log(numbers: &[i32]) -> bool {
    numbers.is_sorted()
        || numbers.iter().rev().is_sorted()
        || 4 * distinct(numbers) < 3 * numbers.len()
}
