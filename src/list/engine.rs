//! The fast engine as a whole: what it takes, and how its work is cut and done.

use super::allowed::{Allowed, Columns, MAX_SIZE};
use super::roots::{Batch, Roots};
use super::sweep::Sweep;
use super::{ListOptions, pilot, tail, unique};
use crate::board::{Puzzle, Rules};
use crate::method::Method;

/// A batch this long takes about a millisecond, against which handing it over costs little.
const MAX_ROOTS: usize = 1024;

/// The list of a larger open board starts with a long barren stretch, and never ends.
const MAX_OPEN_SIZE: usize = 23;

/// A puzzle that the fast engine has taken on.
#[derive(Debug)]
pub(crate) struct Listing {
    pub(super) roots: Roots,
    pub(super) options: ListOptions,
}

impl Listing {
    /// `None` if the options or the puzzle call for another search.
    pub(crate) fn new(puzzle: &Puzzle, options: &ListOptions) -> Option<Self> {
        let most = if puzzle.is_open() { MAX_OPEN_SIZE } else { MAX_SIZE };
        let fits = (tail::ROWS + 1..=most).contains(&(puzzle.size() as usize));
        let fits = fits && puzzle.rules() == Rules::Queens;
        if !fits || options.method != Method::Auto || options.symmetry.is_some() {
            return None;
        }
        let stages = match Allowed::new(puzzle) {
            Some(allowed) if options.unique => unique::stages(allowed),
            Some(allowed) if !puzzle.is_open() && !pilot::pays(allowed, options.backend) => {
                return None;
            }
            allowed => Vec::from_iter(allowed),
        };
        Some(Self { roots: Roots::new(stages), options: options.clone() })
    }
}

/// One thread's part of the engine.
#[derive(Debug)]
pub(super) struct Worker {
    sweep: Sweep,
    unique: bool,
    /// How many solutions a batch should have.
    target: usize,
    /// How many roots to ask for next. It starts at one, so that the first solution comes at once.
    pub appetite: usize,
    /// The solutions of the last batch, in order.
    pub solutions: Vec<Columns>,
}

impl Worker {
    pub fn new(options: &ListOptions, target: usize) -> Self {
        let (sweep, unique) = (Sweep::new(options.backend), options.unique);
        Self { sweep, unique, target, appetite: 1, solutions: Vec::new() }
    }

    pub fn run(&mut self, batch: &Batch) {
        self.solutions.clear();
        self.sweep.run(batch, &mut self.solutions);
        if self.unique {
            self.solutions.retain(|columns| unique::is_least(&columns[..batch.allowed.size]));
        }
        let fitting = self.appetite * self.target / self.solutions.len().max(1);
        self.appetite = fitting.clamp(1, (2 * self.appetite).min(MAX_ROOTS));
    }
}
