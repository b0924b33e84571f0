//! Counts the solutions that a turn leaves unchanged, and from them the classes.
//!
//! No solution with more than one queen is its own reflection. So by Burnside's lemma,
//! classes = (all + half_turn + 2 * quarter_turn) / 8, and a remainder exposes a wrong total.

use crate::board::{Puzzle, Turn};
use crate::control::{Control, Meter};
use crate::error::{Error, Result};
use crate::parallel;
use crate::search::Orbits;

/// The number of classes under rotation and reflection, given the number of all solutions.
pub(crate) fn classes(size: u32, all: u128, control: &Control) -> Result<u128> {
    let half_turn = unchanged_by(Turn::Half, &size.into(), &control.silent())?;
    classes_given(size, all, half_turn, control)
}

/// The classes of the solutions that a turn leaves unchanged, given the number of those.
pub(super) fn symmetric_classes(
    size: u32,
    turn: Turn,
    all: u128,
    control: &Control,
) -> Result<u128> {
    match turn {
        Turn::Half => classes_given(size, all, all, control),
        Turn::Quarter => Ok(if size <= 1 { all } else { all / 2 }),
    }
}

/// The classes of `all` solutions, among which are all the symmetric ones.
fn classes_given(size: u32, all: u128, half_turn: u128, control: &Control) -> Result<u128> {
    if size <= 1 {
        return Ok(all);
    }
    let quarter_turn = unchanged_by(Turn::Quarter, &size.into(), &control.silent())?;
    match all.checked_add(half_turn + 2 * quarter_turn) {
        Some(sum) if sum % 8 == 0 => Ok(sum / 8),
        _ => Err(Error::fault(format!(
            "the total for size {size} fails the symmetry check, so some part of it is wrong"
        ))),
    }
}

/// Counts the solutions that a turn leaves unchanged.
pub(super) fn unchanged_by(turn: Turn, puzzle: &Puzzle, control: &Control) -> Result<u128> {
    let orbits = Orbits::new(puzzle, turn)?;
    let mut tasks = Vec::from_iter(orbits.start);
    for _ in 0..(puzzle.open_rows() / 8).min(3) {
        let cut = |taken| orbits.extensions(taken).map_or_else(|| vec![taken], Vec::from_iter);
        tasks = tasks.into_iter().flat_map(cut).collect();
    }
    let meter = Meter::new(control, tasks.len() as u64);
    let count = |sum: &mut u128, task| {
        *sum += orbits.completions(tasks[task as usize], control)?;
        meter.advance(1);
        Ok(())
    };
    Ok(parallel::run(control, tasks.len() as u64, || 0, count)?.iter().sum())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::ErrorKind;

    /// OEIS A032522 and A033148, from size 2.
    const HALF_TURN: [u128; 20] = [
        0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18104, 44184, 144620,
        375664,
    ];
    const QUARTER_TURN: [u128; 20] =
        [0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480, 704];

    #[test]
    fn symmetric_solutions_are_as_published() {
        let counts = |turn| {
            Vec::from_iter(
                (2..22).map(|size| unchanged_by(turn, &size.into(), &Control::new()).unwrap()),
            )
        };
        assert_eq!(counts(Turn::Half), HALF_TURN);
        assert_eq!(counts(Turn::Quarter), QUARTER_TURN);
    }

    #[test]
    fn a_total_that_breaks_the_identity_is_a_fault() {
        assert_eq!(classes(8, 92, &Control::new()).unwrap(), 12);
        for wrong in 93..100 {
            assert_eq!(classes(8, wrong, &Control::new()).unwrap_err().kind(), ErrorKind::Fault);
        }
    }
}
