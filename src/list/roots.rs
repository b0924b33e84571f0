//! The upper rows: the textbook's backtracking, which cuts the list into batches that keep its
//! order.

use super::sweep::{self, Batch, Root};
use super::{Allowed, MAX_SIZE, tail};
use crate::control::Control;
use crate::error::Result;
use crate::textbook::{Bitmask, Observer, Paused};

/// A batch ends after this many steps even if it is not full, so that it comes within a moment.
const MAX_STEPS: u32 = 1 << 16;

/// Progress is reported in this many steps.
const STEPS: u64 = 1 << 48;

/// Walks the roots of several *stages*, one after another. Each is a set of allowed squares.
#[derive(Debug)]
pub(super) struct Roots {
    stages: Vec<Allowed>,
    finished: usize,
    /// The search of the current stage, once it has begun.
    walk: Option<Bitmask>,
    pub control: Control,
}

impl Roots {
    pub fn new(stages: Vec<Allowed>, control: &Control) -> Self {
        Self { stages, finished: 0, walk: None, control: control.clone() }
    }

    /// The next roots: up to `most`, and perhaps none although more follow.
    pub fn next(&mut self, most: usize) -> Result<Option<Batch>> {
        self.control.poll()?;
        let Some(allowed) = self.stages.get(self.finished) else { return Ok(None) };
        let depth = allowed.len().saturating_sub(sweep::ROWS + tail::ROWS).max(1);
        let upper_rows = || Vec::from_iter(allowed[..depth].iter().map(|&row| u64::from(row)));
        let walk = self.walk.get_or_insert_with(|| Bitmask::new(&upper_rows(), 0));
        let roots = Vec::with_capacity(most);
        let mut batch = Batch { allowed: allowed.clone(), depth, roots, steps: 0 };
        while batch.roots.len() < most {
            match walk.advance(&mut batch) {
                Ok(true) => batch.roots.push(root(walk)),
                Ok(false) => {
                    (self.finished, self.walk) = (self.finished + 1, None);
                    self.report(0.0);
                    return Ok(Some(batch));
                }
                Err(Paused) => break,
            }
        }
        if let Some(last) = batch.roots.last() {
            self.report(share_before(&last.columns[..depth], allowed));
        }
        Ok(Some(batch))
    }

    fn report(&self, share_of_stage: f64) {
        let share = (self.finished as f64 + share_of_stage) / self.stages.len() as f64;
        self.control.report((share * STEPS as f64) as u64, STEPS);
    }
}

impl Observer for Batch {
    fn proceed(&mut self) -> Result<(), Paused> {
        self.steps += 1;
        if self.steps < MAX_STEPS { Ok(()) } else { Err(Paused) }
    }
}

fn root(walk: &Bitmask) -> Root {
    let mut columns = [0; MAX_SIZE];
    columns.iter_mut().zip(walk.columns()).for_each(|(narrow, &column)| *narrow = column as u8);
    Root { masks: walk.masks(), columns }
}

/// The share of a search that comes before these columns, if each allowed square of a row costs
/// the same.
fn share_before(columns: &[u8], allowed: &[u32]) -> f64 {
    columns.iter().zip(allowed).rev().fold(0.0, |below, (column, row)| {
        let to_the_left = row & ((1 << column) - 1);
        (f64::from(to_the_left.count_ones()) + below) / f64::from(row.count_ones())
    })
}
