//! A list that the sweep makes: whether it suits a puzzle, and its solutions one by one.

use super::roots::Roots;
use super::sweep::{self, Batch, Sweep};
use super::{Allowed, Columns, ListOptions, unique};
use crate::board::Puzzle;
use crate::control::Control;
use crate::error::Result;
use crate::search::Remainder;

/// The solutions that are found ahead of a reader who takes one at a time: a quarter of a megabyte.
const LOOKAHEAD: usize = 8192;
/// The most roots in a batch: about a millisecond of work, far more than passing it to a thread.
const MAX_ROOTS: usize = 1024;

/// The length of the trial in steps of the sweep: about three milliseconds.
const TRIAL_STEPS: u64 = 2_000_000;
/// With this many solutions in the trial, the sweep is about as fast as the complete search.
const ENOUGH: usize = 1000;
/// A step in the upper rows is scalar and branches unpredictably, so it costs this many steps of
/// the sweep.
const UPPER_STEP: u64 = 4;

#[derive(Debug)]
pub(crate) struct Listing {
    pub(super) roots: Roots,
    pub(super) worker: Worker,
    /// How many of the worker's solutions have been handed out.
    pub(super) taken: usize,
}

impl Listing {
    pub(super) fn new(puzzle: &Puzzle, options: &ListOptions, control: &Control) -> Self {
        let stages = match allowed(puzzle) {
            Some(allowed) if options.unique => unique::stages(&allowed),
            allowed => Vec::from_iter(allowed),
        };
        let worker = Worker {
            sweep: Sweep::new(options.backend),
            unique: options.unique,
            target: LOOKAHEAD,
            batch_size: 1,
            solutions: Vec::new(),
        };
        Self { roots: Roots::new(stages, control), worker, taken: 0 }
    }

    /// Whether a short trial finishes the puzzle or finds enough solutions.
    ///
    /// The sweep places a queen in a nanosecond or so, but looks only a few rows ahead. The
    /// complete search spends a microsecond or more on each solution, but wastes much less time on
    /// dead ends.
    pub(super) fn pays(mut self) -> bool {
        let Worker { sweep, solutions, .. } = &mut self.worker;
        while let Ok(Some(batch)) = self.roots.next(sweep::ROOTS) {
            sweep.run(&batch, solutions);
            sweep.steps += UPPER_STEP * u64::from(batch.steps);
            if solutions.len() >= ENOUGH || sweep.steps >= TRIAL_STEPS {
                return solutions.len() >= ENOUGH;
            }
        }
        true
    }

    #[inline]
    pub(super) fn next(&mut self) -> Result<Option<&Columns>> {
        while self.taken == self.worker.solutions.len() {
            let Some(batch) = self.roots.next(self.worker.batch_size)? else { return Ok(None) };
            self.worker.run(&batch);
            self.taken = 0;
        }
        self.taken += 1;
        Ok(self.worker.solutions.get(self.taken - 1))
    }
}

/// Leaves out what the fixed queens attack. `None` if they cannot all stand.
fn allowed(puzzle: &Puzzle) -> Option<Allowed> {
    let rest = Remainder::new(puzzle).ok()?;
    let mut allowed = vec![0; puzzle.size() as usize];
    let free = rest.rows.iter().flat_map(|&row| rest.free_squares(row));
    for square in free.chain(puzzle.queens().iter().copied()) {
        allowed[square.row as usize] |= 1 << square.column;
    }
    Some(allowed)
}

/// One thread's state for the sweep.
#[derive(Clone, Debug)]
pub(super) struct Worker {
    sweep: Sweep,
    unique: bool,
    /// How many solutions a batch should have.
    pub target: usize,
    /// How many roots to ask for next. It starts at one, so that the first solution comes at once.
    pub batch_size: usize,
    /// The solutions of the last batch, in order.
    pub solutions: Vec<Columns>,
}

impl Worker {
    pub fn run(&mut self, batch: &Batch) -> &[Columns] {
        self.solutions.clear();
        self.sweep.run(batch, &mut self.solutions);
        if self.unique {
            self.solutions.retain(|columns| unique::is_least(&columns[..batch.allowed.len()]));
        }
        let fitting = self.batch_size * self.target / self.solutions.len().max(1);
        self.batch_size = fitting.clamp(1, (2 * self.batch_size).min(MAX_ROOTS));
        &self.solutions
    }
}
