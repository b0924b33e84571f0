//! One solution under other rules than the ordinary ones.

use super::completion::{self, FEW_ROWS};
use super::{SolveStats, SolveStep, scatter, torus};
use crate::board::{BitSet, Puzzle, Rules, Square};
use crate::control::Control;
use crate::error::{Cause, Result, Task};
use crate::random::Random;
use crate::search::{Cover, Prover, Remainder, Verdict};

/// The most open rows that the complete search takes.
const MAX_OPEN_ROWS: u32 = 1000;
/// The complete search quickly fills a torus with up to this many open rows.
const EASY_TORUS: u32 = 25;
/// A seed stands for the solution that the complete search finds, so motions may replace that search
/// only where it could never end. By its growth up to 73 rows, this many would take centuries.
const SEEDED_TORUS: u32 = 150;
/// The search steps for repairing an ordinary solution into one without knight's moves: a tenth of
/// a second or less.
const REPAIR_STEPS: u64 = 1 << 22;
/// How many ordinary solutions are tried, each with more rows freed for its repair.
const MAX_REPAIRS: u32 = 20;

/// The columns of a solution, or `None` if there is none. The quick ways come first, and then the
/// complete search.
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
        && let Some(columns) = torus::straight_line(puzzle, seed.map(|_| &mut random), control)?
    {
        return Ok(Some(columns));
    }
    let Ok(remainder) = Remainder::new(puzzle) else {
        stats.step = SolveStep::Obstacle;
        return Ok(None);
    };
    if is_torus
        && rows > if seed.is_some() { SEEDED_TORUS } else { EASY_TORUS }
        && let Some(columns) = torus::unchanged_by_a_motion(puzzle, &mut random.clone(), control)?
    {
        return Ok(Some(columns));
    }
    match puzzle.rules() {
        Rules::Superqueens => superqueens(&remainder, &mut random, stats, control),
        _ => search_all(&remainder, &mut random, stats, control),
    }
}

/// Repairs ordinary solutions, for as long as that leaves less to search than the whole puzzle.
fn superqueens(
    remainder: &Remainder,
    random: &mut Random,
    stats: &mut SolveStats,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    let freed = (0..MAX_REPAIRS).map(|repair| (FEW_ROWS << repair).min(MAX_OPEN_ROWS as usize));
    for freed in freed.take_while(|&freed| freed < remainder.rows.len()) {
        let ordinary = remainder.puzzle.under_ordinary_rules();
        let Ok(ordinary) = Remainder::new(&ordinary) else { return Ok(None) };
        let seed = Some(random.next_u64());
        let Some(mut columns) = completion::complete(&ordinary, seed, stats, control)? else {
            return Ok(None);
        };
        let part = without_knight_moves(remainder, &columns, freed, random, control)?;
        if let Some(queens) = search(&part, REPAIR_STEPS, random, stats, control)? {
            queens.into_iter().for_each(|queen| columns[queen.row as usize] = queen.column);
            return Ok(Some(columns));
        }
    }
    search_all(remainder, random, stats, control)
}

fn search_all(
    remainder: &Remainder,
    random: &mut Random,
    stats: &mut SolveStats,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    let rows = remainder.rows.len() as u32;
    if rows > MAX_OPEN_ROWS {
        stats.step = SolveStep::Obstacle;
        return match remainder.full_line(control)? {
            Some(_) => Ok(None),
            None => Err(Cause::RowLimit { task: Task::Solve, rows, limit: MAX_OPEN_ROWS }.into()),
        };
    }
    let queens = search(remainder, u64::MAX, random, stats, control)?;
    Ok(queens.map(|queens| remainder.completed(queens)))
}

/// What is left to do after keeping the queens of an ordinary solution, except those a knight's move
/// apart, and `freed` others that leave room to place them anew. A random solution has about four
/// such pairs.
fn without_knight_moves<'a>(
    remainder: &Remainder<'a>,
    columns: &[u32],
    freed: usize,
    random: &mut Random,
    control: &Control,
) -> Result<Remainder<'a>> {
    let (puzzle, mut rows) = (remainder.puzzle, remainder.rows.clone());
    scatter::shuffle(&mut rows, random, control)?;
    let mut is_freed = BitSet::new(columns.len());
    rows[..freed].iter().for_each(|&row| _ = is_freed.insert(row as usize));
    let is_queen = |square: Square| columns[square.row as usize] == square.column;
    let is_kept = |queen: Square| {
        !is_freed.contains(queen.row as usize)
            && !puzzle.rules().leaps_from(queen, puzzle.size()).any(is_queen)
    };
    remainder.keeping(columns, is_kept, control)
}

/// The queens of a solution, if the complete search finds one in about so many steps.
fn search(
    remainder: &Remainder,
    steps: u64,
    random: &mut Random,
    stats: &mut SolveStats,
    control: &Control,
) -> Result<Option<Vec<Square>>> {
    stats.step = SolveStep::Obstacle;
    let Some(cover) = Cover::shuffled(remainder, random) else { return Ok(None) };
    Ok(Prover::new(cover).run(steps, stats, control)?.and_then(Verdict::queens))
}
