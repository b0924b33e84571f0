//! The upper rows: plain backtracking, which cuts the list into batches that keep its order.

use super::sweep::{self, Batch, Root};
use super::{Allowed, Columns, MAX_SIZE, tail};
use crate::control::Control;
use crate::error::Result;
use crate::textbook::Masks;

/// A batch ends after this many steps even if it is not full, so that it comes within a moment.
const MAX_STEPS: u32 = 1 << 16;

/// Progress is reported in this many steps.
const STEPS: u64 = 1 << 48;

/// Walks the roots of several *stages*, one after another. Each is a set of allowed squares.
#[derive(Debug)]
pub(super) struct Roots {
    stages: Vec<Allowed>,
    finished: usize,
    /// The masks of each row down to the one being filled. It is empty between stages.
    stack: Vec<Masks>,
    columns: Columns,
    pub control: Control,
}

impl Roots {
    pub fn new(stages: Vec<Allowed>, control: &Control) -> Self {
        let (stack, columns) = (Vec::new(), [0; MAX_SIZE]);
        Self { stages, finished: 0, stack, columns, control: control.clone() }
    }

    /// The next roots: up to `most`, and perhaps none although more follow.
    pub fn next(&mut self, most: usize) -> Result<Option<Batch>> {
        self.control.poll()?;
        let Some(allowed) = self.stages.get(self.finished) else { return Ok(None) };
        let depth = allowed.len().saturating_sub(sweep::ROWS + tail::ROWS).max(1);
        let (mut roots, mut steps) = (Vec::with_capacity(most), 0);
        if self.stack.is_empty() {
            self.stack.push(Masks::top(allowed[0].into()));
        }
        while let Some(row) = self.stack.len().checked_sub(1) {
            let masks = &mut self.stack[row];
            if masks.free == 0 {
                self.stack.pop();
                continue;
            } else if roots.len() == most || steps == MAX_STEPS {
                break;
            }
            steps += 1;
            let queen = masks.take();
            let masks = masks.below(queen, allowed[row + 1].into());
            self.columns[row] = queen.trailing_zeros() as u8;
            if row + 1 == depth {
                roots.push(Root { masks, columns: self.columns });
            } else {
                self.stack.push(masks);
            }
        }
        let batch = Batch { allowed: allowed.clone(), depth, roots, steps };
        let share =
            ((self.finished + 1) as f64 - self.share_left(allowed)) / self.stages.len() as f64;
        self.finished += usize::from(self.stack.is_empty());
        self.control.report((share * STEPS as f64) as u64, STEPS);
        Ok(Some(batch))
    }

    /// The share of the current stage that is left, if each safe square of a row costs the same.
    fn share_left(&self, allowed: &Allowed) -> f64 {
        self.stack.iter().zip(allowed).rev().fold(0.0, |below, (masks, &allowed)| {
            let safe = u64::from(allowed) & !(masks.columns | masks.diffs | masks.sums);
            (f64::from(masks.free.count_ones()) + below) / f64::from(safe.count_ones())
        })
    }
}
