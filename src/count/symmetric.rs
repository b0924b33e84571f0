//! Solutions that a turn leaves unchanged, and from them the number of classes.
//!
//! No solution with more than one queen is its own reflection. So by Burnside's lemma,
//! classes = (all + half_turn + 2 * quarter_turn) / 8, and a remainder exposes a wrong total.

use crate::board::{Square, Symmetry};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::parallel;

/// The number of classes under rotation and reflection, given the number of all solutions.
pub(crate) fn classes(size: u32, all: u128, control: &Control) -> Result<u128> {
    if size <= 1 {
        return Ok(all);
    }
    let half_turn = unchanged_by(Symmetry::HalfTurn, size, control)?;
    let quarter_turn = unchanged_by(Symmetry::QuarterTurn, size, control)?;
    match all.checked_add(half_turn + 2 * quarter_turn) {
        Some(sum) if sum % 8 == 0 => Ok(sum / 8),
        _ => Err(Error::fault(format!(
            "the total for size {size} fails the symmetry check, so some part of it is wrong"
        ))),
    }
}

/// Counts the solutions that a half or quarter turn leaves unchanged.
fn unchanged_by(turn: Symmetry, size: u32, control: &Control) -> Result<u128> {
    let search = Search::new(turn, size);
    // An odd board's middle row turns into itself or into the middle column: its queen is central.
    let center = Square::new(size / 2, size / 2);
    let start = if size % 2 == 1 { Taken::of(center, size) } else { Taken::default() };
    let mut tasks = vec![start];
    for _ in 0..(size / 8).min(3) {
        tasks = tasks.into_iter().flat_map(|taken| search.extensions(taken)).collect();
    }
    let sums = parallel::run(
        control,
        tasks.len() as u64,
        || 0,
        |sum, task| {
            *sum += search.completions(tasks[task as usize], control)?;
            Ok(())
        },
    )?;
    Ok(sums.iter().sum())
}

/// The lines that some queens take, a bit each.
#[derive(Clone, Copy, Default)]
struct Taken {
    rows: u64,
    columns: u64,
    sums: u64,
    /// Bit `size - 1 - (row - column)`.
    diffs: u64,
}

impl Taken {
    fn of(queen: Square, size: u32) -> Self {
        let Square { row, column } = queen;
        Self {
            rows: 1 << row,
            columns: 1 << column,
            sums: 1 << (row + column),
            diffs: 1 << (size - 1 - row + column),
        }
    }

    fn with(self, other: Self) -> Self {
        Self {
            rows: self.rows | other.rows,
            columns: self.columns | other.columns,
            sums: self.sums | other.sums,
            diffs: self.diffs | other.diffs,
        }
    }
}

/// Backtracking that places a queen together with all its images under the turn.
struct Search {
    size: u32,
    /// For each square, the lines of its queen and her images.
    orbits: Vec<[Taken; 32]>,
    /// For each row, the columns whose queen does not attack her own images.
    usable: Vec<u64>,
}

impl Search {
    /// With this few rows left, a search is over in microseconds.
    const UNPOLLED_ROWS: u32 = 14;

    fn new(turn: Symmetry, size: u32) -> Self {
        let mut orbits = vec![[Taken::default(); 32]; size as usize];
        let mut usable = vec![0; size as usize];
        for queen in (0..size * size).map(|index| Square::new(index / size, index % size)) {
            let turned =
                |&image: &Square| Some(turn.apply(image, size)).filter(|&next| next != queen);
            let images = std::iter::successors(Some(queen), turned);
            let orbit = images
                .clone()
                .map(|image| Taken::of(image, size))
                .fold(Taken::default(), Taken::with);
            let queens = images.count() as u32;
            let peaceful = [orbit.rows, orbit.columns, orbit.sums, orbit.diffs]
                .iter()
                .all(|lines| lines.count_ones() == queens);
            orbits[queen.row as usize][queen.column as usize] = orbit;
            usable[queen.row as usize] |= u64::from(peaceful) << queen.column;
        }
        Self { size, orbits, usable }
    }

    /// Every way to fill the empty row nearest above the middle, where choices are fewest.
    ///
    /// What is taken is itself symmetric, so the images of a safe queen are safe too.
    fn extensions(&self, taken: Taken) -> impl Iterator<Item = Taken> {
        let row = (!taken.rows & ((1 << (self.size / 2)) - 1)).ilog2();
        let attacked = taken.columns | taken.sums >> row | taken.diffs >> (self.size - 1 - row);
        let orbits = &self.orbits[row as usize];
        super::bits::ones(self.usable[row as usize] & !attacked)
            .map(move |column| taken.with(orbits[column]))
    }

    fn completions(&self, taken: Taken, control: &Control) -> Result<u128> {
        let empty_rows = self.size - taken.rows.count_ones();
        if empty_rows <= Self::UNPOLLED_ROWS {
            return Ok(self.few_completions(taken).into());
        }
        control.poll()?;
        self.extensions(taken).map(|next| self.completions(next, control)).sum()
    }

    fn few_completions(&self, taken: Taken) -> u64 {
        if taken.rows == (1 << self.size) - 1 {
            return 1;
        }
        self.extensions(taken).map(|next| self.few_completions(next)).sum()
    }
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
            Vec::from_iter((2..22).map(|size| unchanged_by(turn, size, &Control::new()).unwrap()))
        };
        assert_eq!(counts(Symmetry::HalfTurn), HALF_TURN);
        assert_eq!(counts(Symmetry::QuarterTurn), QUARTER_TURN);
    }

    #[test]
    fn a_total_that_breaks_the_identity_is_a_fault() {
        assert_eq!(classes(8, 92, &Control::new()).unwrap(), 12);
        for wrong in 93..100 {
            assert_eq!(classes(8, wrong, &Control::new()).unwrap_err().kind(), ErrorKind::Fault);
        }
    }
}
