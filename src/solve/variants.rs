//! One answer under other rules than the ordinary ones.

use super::completion::{self, FEW_ROWS, counted_round};
use super::{SolveStats, SolveStep};
use crate::board::{Puzzle, Rules, Square};
use crate::control::Control;
use crate::error::{Cause, Result, Task};
use crate::random::Random;
use crate::search::{Cover, Prover, Remainder, Verdict};

/// The most open rows that the complete search takes.
const MAX_OPEN_ROWS: u32 = 1000;
/// The search soon finds a solution of a torus with no more open rows.
const EASY_TORUS: u32 = 25;
/// How many slopes of a line around the torus are tried.
const SLOPES: u64 = 1000;
/// The steps of search for mending the knight's moves of one solution: a tenth of a second or less.
const MENDING_STEPS: u64 = 1 << 22;

/// The columns of an answer, or `None` if there is none.
pub(super) fn complete(
    puzzle: &Puzzle,
    seed: Option<u64>,
    stats: &mut SolveStats,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    let (mut random, rows) = (Random::new(seed.unwrap_or(0)), puzzle.open_rows());
    let is_torus = puzzle.rules() == Rules::Toroidal && !puzzle.is_hopeless_torus();
    if is_torus
        && (seed.is_none() || rows > EASY_TORUS)
        && let Some(columns) = around_torus(puzzle, seed.map(|_| &mut random), control)?
    {
        return Ok(Some(columns));
    }
    let Ok(remainder) = Remainder::new(puzzle) else {
        stats.step = SolveStep::Obstacle;
        return Ok(None);
    };
    let mut freed = FEW_ROWS;
    while puzzle.rules() == Rules::Superqueens && freed < rows as usize {
        let ordinary = puzzle.under_ordinary_rules();
        let Ok(ordinary) = Remainder::new(&ordinary) else { return Ok(None) };
        let seed = Some(random.next_u64());
        let Some(columns) = completion::complete(&ordinary, seed, stats, control)? else {
            return Ok(None);
        };
        let part = without_knight_moves(&remainder, &columns, freed, &mut random)?;
        if let Ok(part) = Remainder::new(&part)
            && let Some(Verdict::Solved(queens)) =
                search(&part, MENDING_STEPS, &mut random, stats, control)?
        {
            return Ok(Some(part.completed(queens)));
        }
        freed = (2 * freed).min(MAX_OPEN_ROWS as usize);
    }
    if rows > MAX_OPEN_ROWS {
        return Err(Cause::RowLimit { task: Task::Solve, rows, limit: MAX_OPEN_ROWS }.into());
    }
    Ok(match search(&remainder, u64::MAX, &mut random, stats, control)? {
        Some(Verdict::Solved(queens)) => Some(remainder.completed(queens)),
        _ => None,
    })
}

/// A line, column = slope * row + start, that solves the puzzle. On a bare torus it does if the
/// side shares no factor with the slope or its two neighbors, so a slope of 2 always does.
fn around_torus(
    puzzle: &Puzzle,
    mut random: Option<&mut Random>,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    let size = u64::from(puzzle.size().max(1));
    let is_coprime = |number: u64| {
        let steps =
            std::iter::successors(Some((size, number)), |&(a, b)| Some((b, a.checked_rem(b)?)));
        steps.last() == Some((1, 0))
    };
    for turn in 0..SLOPES {
        control.poll()?;
        let (slope, start) = match &mut random {
            Some(random) if turn < SLOPES / 2 => (2 + random.below(size), random.below(size)),
            _ => (2 + turn % (SLOPES / 2), turn),
        };
        let start = puzzle.queens().first().map_or(start, |queen| {
            u64::from(queen.column) + size - slope * u64::from(queen.row) % size
        });
        let column = |row: u32| ((slope * u64::from(row) + start) % size) as u32;
        let queens = (0..puzzle.size()).map(|row| Square::new(row, column(row)));
        if (slope - 1..=slope + 1).all(is_coprime)
            && puzzle.queens().iter().all(|queen| column(queen.row) == queen.column)
            && !queens.clone().any(|queen| puzzle.forbids(queen))
        {
            return Ok(Some(queens.map(|queen| queen.column).collect()));
        }
    }
    Ok(None)
}

/// The puzzle with the queens of an ordinary solution fixed, but for those a knight's move apart,
/// and `freed` others that leave room to place them anew. A random solution has about four such pairs.
fn without_knight_moves(
    remainder: &Remainder,
    columns: &[u32],
    freed: usize,
    random: &mut Random,
) -> Result<Puzzle> {
    let (puzzle, mut rows) = (remainder.puzzle, remainder.rows.clone());
    random.shuffle(&mut rows);
    let queens = rows[freed..].iter().map(|&row| Square::new(row, columns[row as usize]));
    let is_queen = |square: Square| columns[square.row as usize] == square.column;
    let is_safe = |queen: &Square| !puzzle.rules().leaps_from(*queen, puzzle.size()).any(is_queen);
    puzzle.clone().with_queens(queens.filter(is_safe))
}

/// The complete search, for about so many steps.
fn search(
    remainder: &Remainder,
    steps: u64,
    random: &mut Random,
    stats: &mut SolveStats,
    control: &Control,
) -> Result<Option<Verdict>> {
    stats.step = SolveStep::Obstacle;
    let Some(cover) = Cover::shuffled(remainder, random) else {
        return Ok(Some(Verdict::Impossible));
    };
    let (mut prover, mut verdict) = (Prover::new(cover), None);
    while verdict.is_none() && prover.spent() < steps {
        verdict = counted_round(&mut prover, stats, control)?;
    }
    Ok(verdict)
}
