//! Completes a constrained puzzle: quick tries first, then local and complete search by turns.
//!
//! Every share of the work is counted in steps and never in time, so the answer is repeatable.

use super::repair::Repair;
use super::scatter::{Scattered, scatter};
use super::{SolveStats, SolveStep, construct, spread};
use crate::board::{Puzzle, Solution, Square, Symmetry};
use crate::control::Control;
use crate::error::Result;
use crate::random::Random;
use crate::search::{Cover, Prover, Remainder, Verdict};

/// Up to this many open rows, the complete search is quick to start.
pub(super) const FEW_ROWS: usize = 64;
/// The steps of complete search after which a puzzle counts as hard: a tenth of a second or less.
const HARD: u64 = 1 << 22;
/// The most free squares that the complete search holds, at about a hundred bytes each.
const MAX_SQUARES: usize = 1 << 20;

/// The columns of a solution, or `None` if there is none.
pub(super) fn complete(
    remainder: &Remainder,
    seed: Option<u64>,
    stats: &mut SolveStats,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    stats.step = SolveStep::Spread;
    if spread::is_too_wide(remainder, control)? {
        return Ok(None);
    }
    let Remainder { puzzle, rows, columns, closed, .. } = remainder;
    let (mut start, mut random) = (None, Random::new(seed.unwrap_or(0)));
    if rows.len() > FEW_ROWS {
        stats.step = SolveStep::Scatter;
        let (row, blocked) = (|at: usize| rows[at], puzzle.blocked());
        let tried = scatter(columns.clone(), row, closed.clone(), blocked, &mut random, control)?;
        if tried.complete {
            let queens = rows.iter().zip(tried.columns).map(|(&row, at)| Square::new(row, at));
            return Ok(Some(remainder.completed(queens)));
        }
        stats.step = SolveStep::Obstacle;
        if remainder.full_line(control)?.is_some() {
            return Ok(None);
        }
        if let Some(solution) = constructed(puzzle) {
            stats.step = SolveStep::Construction;
            return Ok(Some(solution.into_columns()));
        }
        start = Some(tried);
    }
    let verdict = search(remainder, start, random, seed.is_some(), stats, control)?;
    Ok(verdict.queens().map(|queens| remainder.completed(queens)))
}

/// Whether about so many steps of search prove that a remainder of few rows has no solution.
pub(crate) fn refutes(remainder: &Remainder, steps: u64, control: &Control) -> Result<bool> {
    let has_diagonals = remainder.puzzle.regions().is_none();
    if has_diagonals && spread::is_too_wide(remainder, control)? {
        return Ok(true);
    }
    let Some(mut prover) = Cover::of(remainder).map(Prover::new) else { return Ok(true) };
    Ok(prover.run(steps, &mut SolveStats::default(), control)? == Some(Verdict::Impossible))
}

fn search(
    remainder: &Remainder,
    start: Option<Scattered>,
    mut random: Random,
    seeded: bool,
    stats: &mut SolveStats,
    control: &Control,
) -> Result<Verdict> {
    let open = remainder.rows.len();
    let mut repair = Repair::new(remainder, start, Random::new(random.next_u64()));
    if open > FEW_ROWS {
        // Listing the free squares takes open² looks, so it waits until that much has been spent.
        let looks = (open as u64).pow(2);
        if let Some(verdict) = search_sparsely(&mut repair, 4 * looks, stats, control)? {
            return Ok(verdict);
        }
    }
    let Some(mut squares) = few_free_squares(remainder, control)? else {
        loop {
            if let Some(verdict) = search_sparsely(&mut repair, u64::MAX, stats, control)? {
                return Ok(verdict);
            }
        }
    };
    random.shuffle(&mut squares);
    let Some(cover) = Cover::new(remainder.puzzle, &squares, &remainder.needed_lines()) else {
        stats.step = SolveStep::Obstacle;
        return Ok(Verdict::Impossible);
    };
    // Local search seldom wins on a small cover, so it gets only 1/16 of the prover's effort there.
    // On a large cover, where the prover is slow, both get the same.
    let prover_share = if squares.len() < 1 << 13 { 16 } else { 1 };
    let mut prover = Prover::new(cover).seeded(seeded);
    loop {
        let before = prover.spent();
        if let Some(verdict) = prover.round(stats, control)? {
            return Ok(verdict);
        }
        let effort = (prover.spent() - before) / prover_share;
        if let Some(queens) = repair.run(effort, control)? {
            stats.step = SolveStep::LocalSearch;
            return Ok(Verdict::Solved(queens));
        }
        if open <= FEW_ROWS
            && (before..prover.spent()).contains(&HARD)
            && let Some(solution) = constructed(remainder.puzzle)
        {
            stats.step = SolveStep::Construction;
            return Ok(Verdict::Solved(solution.queens().collect()));
        }
    }
}

/// An image of the closed-form solution that the puzzle accepts.
///
/// People often make puzzles by removing queens from the closed-form solution. It is so regular
/// that such a puzzle may have almost no other completion.
fn constructed(puzzle: &Puzzle) -> Option<Solution> {
    let solution = Solution::trusted(construct(puzzle.size()).ok()??.collect());
    let mut images = Symmetry::ALL.into_iter().map(|symmetry| solution.transformed(symmetry));
    images.find(|image| puzzle.keeps(image.columns()))
}

/// Runs local search until it has spent `limit`. Between its turns, tries to prove that the rows
/// and columns with few free squares cannot all be filled. Memory stays linear in the side.
fn search_sparsely(
    repair: &mut Repair,
    limit: u64,
    stats: &mut SolveStats,
    control: &Control,
) -> Result<Option<Verdict>> {
    while repair.spent < limit {
        let effort = repair.spent.max(1 << 14);
        stats.step = SolveStep::LocalSearch;
        if let Some(queens) = repair.run(effort, control)? {
            return Ok(Some(Verdict::Solved(queens)));
        }
        stats.step = SolveStep::ShortLines;
        let most_squares = (effort / 256).min(MAX_SQUARES as u64) as usize;
        let Some(mut prover) = repair.short_lines(most_squares).map(Prover::new) else {
            return Ok(Some(Verdict::Impossible));
        };
        let verdict = prover.run(effort / 4, stats, control);
        stats.step = SolveStep::ShortLines;
        if verdict? == Some(Verdict::Impossible) {
            return Ok(Some(Verdict::Impossible));
        }
    }
    Ok(None)
}

/// The free squares, unless there are too many to hold.
fn few_free_squares(remainder: &Remainder, control: &Control) -> Result<Option<Vec<Square>>> {
    let mut squares = Vec::new();
    for &row in &remainder.rows {
        control.poll()?;
        squares.extend(remainder.free_squares(row));
        if squares.len() > MAX_SQUARES {
            return Ok(None);
        }
    }
    Ok(Some(squares))
}
