//! The fast engine as a whole: what it takes, and how its work is cut and done.

use super::roots::{Batch, Request, Roots};
use super::rules::{Columns, MAX_SIZE, Rules};
use super::scout::Scout;
use super::sweep::Sweep;
use super::{ListOptions, tail, unique};
use crate::{Method, Puzzle};

/// A batch this long takes about a millisecond, against which handing it over costs little.
const MAX_ROOTS: usize = 1024;

/// A puzzle that the fast engine has taken on.
#[derive(Debug)]
pub(crate) struct Listing {
    pub(super) roots: Roots,
    pub(super) options: ListOptions,
}

impl Listing {
    /// `None` if the options or the puzzle's size call for another search.
    pub(crate) fn new(puzzle: &Puzzle, options: &ListOptions) -> Option<Self> {
        let fits = (tail::ROWS + 1..=MAX_SIZE).contains(&(puzzle.size() as usize));
        (fits && options.method == Method::Auto).then(|| {
            let stages = match Rules::new(puzzle) {
                Some(rules) if options.unique => unique::stages(rules),
                rules => Vec::from_iter(rules),
            };
            Self { roots: Roots::new(stages, Scout::new(puzzle)), options: options.clone() }
        })
    }
}

/// One thread's part of the engine.
#[derive(Debug)]
pub(super) struct Worker {
    sweep: Sweep,
    unique: bool,
    /// How many solutions a batch should have.
    target: usize,
    /// This starts at one root, so that the first solution comes at once.
    pub request: Request,
    /// The solutions of the last batch, in order.
    pub solutions: Vec<Columns>,
}

impl Worker {
    pub fn new(options: &ListOptions, target: usize) -> Self {
        let (sweep, unique) = (Sweep::new(options.backend), options.unique);
        Self {
            sweep,
            unique,
            target,
            request: Request { most: 1, barren: false },
            solutions: Vec::new(),
        }
    }

    pub fn run(&mut self, batch: &Batch) {
        self.solutions.clear();
        self.sweep.run(batch, &mut self.solutions);
        let most = self.request.most;
        self.request.barren = most == MAX_ROOTS && self.solutions.is_empty();
        if self.unique {
            self.solutions.retain(|columns| unique::is_least(&columns[..batch.rules.size]));
        }
        let fitting = most * self.target / self.solutions.len().max(1);
        self.request.most = fitting.clamp(1, (2 * most).min(MAX_ROOTS));
    }
}
