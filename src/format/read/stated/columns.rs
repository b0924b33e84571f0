//! Fixed queens as a column for each row, with a mark for each row that has none.
//!
//! | list | numbered from |
//! | --- | --- |
//! | `[None, 3, None, None]` or `-1 3 -1 -1` | 0, unless it holds its length and no 0 |
//! | `0 4 0 0`, or `4 0 4 0 0` with its side first | 1 |

use crate::board::{Base, Square};
use crate::error::TextCause;
use crate::format::read::shapes::{Run, Squares};
use crate::format::read::text::{HOLE, Parsed, refuse};

/// Whether a list marks some rows as empty: by `None` or -1, or by more than one 0.
pub fn has_empty_rows(run: &Run) -> bool {
    run.values.iter().any(|&it| it < 0) || run.values.iter().filter(|&&it| it == 0).count() > 1
}

/// The side that a list shows.
pub fn side(run: &Run) -> u32 {
    let starts_with_side =
        run.values.iter().min() == Some(&0) && run.values[0] as usize == run.values.len() - 1;
    run.values.len() as u32 - u32::from(starts_with_side)
}

/// The queens of a list on a board of this side.
pub fn queens(mut run: Run, size: u32, base: Option<Base>) -> Parsed<Vec<Square>> {
    run.flaw.take().map_or(Ok(()), Err)?;
    let length = run.values.len() as u32;
    if size != length && size != side(&run) {
        return refuse(
            run.text,
            TextCause::WrongSide { size: length, expected: size, stated: true },
        );
    }
    let columns = &run.values[(length - size) as usize..];
    let base = match base {
        _ if columns.iter().min() == Some(&0) => Base::One,
        Some(base) => base,
        None if columns.contains(&(size as i32)) && !columns.contains(&0) => Base::One,
        None => Base::Zero,
    };
    let first = base.offset() as i32;
    let is_empty = |column: i32| column == HOLE || (-1..first).contains(&column);
    let rows = (first..).zip(columns).filter(|(_, column)| !is_empty(**column));
    Squares::of_pairs(rows.map(|(row, &column)| [row, column]), run.text).settle(size, base, false)
}
