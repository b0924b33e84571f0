//! The middle rows: many boards advance together, eight to a vector, with no branch on the data.
//!
//! A pass over a level gives every board a queen on its lowest untried square. The new boards go
//! down a level, and those with more squares to try stay for another pass. That loses the order,
//! so each board carries a path, by which the few that have solutions are sorted:
//!
//! ```text
//! bit   31 .. 25   24 .. 20   19 .. 15   14 .. 10   9 .. 5     4 .. 0
//!       root       column     column     column     column     column in the fifth row
//! ```

use fearless_simd::prelude::*;

use super::level::{CAPACITY, Level, SLOTS, lowest_bit, nonzero, place_of};
use super::tail::{self, Hit};
use super::{Allowed, Columns, MAX_SIZE};
use crate::backend::{Backend, vectorized};
use crate::textbook::Masks;

/// The most rows that a sweep fills.
pub(super) const ROWS: usize = 5;

const COLUMN_BITS: u32 = MAX_SIZE.ilog2();

/// As many roots are swept together as a path can tell apart.
pub(super) const ROOTS: usize = 1 << (u32::BITS - ROWS as u32 * COLUMN_BITS);

/// A board whose upper rows are filled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Root {
    pub masks: Masks,
    pub columns: Columns,
}

/// Roots that follow each other in the list.
#[derive(Clone, Debug)]
pub(super) struct Batch {
    pub allowed: Allowed,
    /// The number of rows that each root has filled.
    pub depth: usize,
    pub roots: Vec<Root>,
    /// The queens that were placed to find them.
    pub steps: u32,
}

/// One thread's working memory.
#[derive(Clone, Debug)]
pub(super) struct Sweep {
    backend: Backend,
    levels: Vec<Level>,
    hits: Vec<Hit>,
    /// For each hit, its path and then its index.
    order: Vec<u64>,
    /// The queens that have been placed so far.
    pub steps: u64,
}

impl Sweep {
    pub fn new(backend: Backend) -> Self {
        let levels = vec![Level::new(); ROWS + 1];
        Self { backend, levels, hits: Vec::new(), order: Vec::new(), steps: 0 }
    }

    /// Appends the solutions below the batch's roots, in order.
    pub fn run(&mut self, batch: &Batch, solutions: &mut Vec<Columns>) {
        let allowed = &batch.allowed[batch.depth..];
        let whole_row = (1 << batch.allowed.len()) - 1;
        let swept = allowed.len() - tail::ROWS;
        let banned = tail::banned(&batch.allowed);
        for roots in batch.roots.chunks(ROOTS) {
            for (Root { masks, .. }, path) in roots.iter().zip(0..) {
                if masks.free != 0 {
                    let open = whole_row ^ masks.columns;
                    let board = [open, masks.sums, masks.diffs, masks.free, path];
                    self.levels[0].push(board.map(|field| field as u32));
                }
            }
            for level in 0..=swept {
                self.drain(level, allowed, &banned);
            }
            self.collect(roots, batch.depth, swept, solutions);
        }
    }

    /// Empties a level into the next, and that one too whenever it might overflow.
    fn drain(&mut self, level: usize, allowed: &[u32], banned: &[u8; MAX_SIZE]) {
        let rows_below = &allowed[level + 1..];
        if rows_below.len() < tail::ROWS {
            let (last, hits) = (&mut self.levels[level], &mut self.hits);
            return vectorized!(self.backend, simd => tail::finish(simd, last, banned, hits));
        }
        while self.levels[level].len > 0 {
            if self.levels[level].len + self.levels[level + 1].len > CAPACITY {
                self.drain(level + 1, allowed, banned);
            }
            let (above, below) = self.levels.split_at_mut(level + 1);
            let (parents, children, next) = (&mut above[level], &mut below[0], rows_below[0]);
            self.steps += parents.len as u64;
            // Looking at every row below pays only before the tail, where a board costs the most.
            match <[u32; tail::ROWS]>::try_from(rows_below) {
                Ok(rows) => vectorized!(self.backend, simd => pass(simd, parents, children, rows)),
                Err(_) => vectorized!(self.backend, simd => pass(simd, parents, children, [next])),
            }
        }
    }

    /// Sorts the hits and spells out their solutions.
    fn collect(
        &mut self,
        roots: &[Root],
        depth: usize,
        swept: usize,
        solutions: &mut Vec<Columns>,
    ) {
        self.order.clear();
        self.order
            .extend(self.hits.iter().zip(0..).map(|(hit, at)| u64::from(hit.path) << 32 | at));
        self.order.sort_unstable();
        for hit in self.order.iter().map(|&key| &self.hits[key as u32 as usize]) {
            let root = &roots[(hit.path >> (swept as u32 * COLUMN_BITS)) as usize];
            let path = hit.path << ((ROWS - swept) as u32 * COLUMN_BITS);
            hit.for_each_ending(|ending| {
                solutions.push(root.columns);
                let last = solutions.len() - 1;
                let columns = &mut solutions[last][depth..][..ROWS + tail::ROWS];
                for (rows_after, column) in (0..).zip(columns[..ROWS].iter_mut().rev()) {
                    *column = ((path >> (rows_after * COLUMN_BITS)) % MAX_SIZE as u32) as u8;
                }
                columns[swept..][..tail::ROWS].copy_from_slice(&ending);
            });
        }
        self.hits.clear();
    }
}

/// Tries one more square on each board of `parents`. `children` must have room for them all.
///
/// A new board is kept if each of the `allowed` rows below has a free square, and, where those
/// are all its rows, if each open column has one too.
#[inline(always)]
fn pass<S: Simd, const AHEAD: usize>(
    simd: S,
    parents: &mut Level,
    children: &mut Level,
    allowed: [u32; AHEAD],
) {
    let (mut kept, mut born) = (0, children.len);
    for at in (0..parents.len).step_by(SLOTS) {
        let ([open, sums, diffs, untried, path], present) = parents.load(simd, at);
        let queen = lowest_bit(untried);
        let untried = untried ^ queen;
        kept += parents.store(kept, [open, sums, diffs, untried, path], nonzero(untried) & present);

        let (open, sums, diffs) = (open ^ queen, (sums | queen) >> 1, (diffs | queen) << 1);
        let untried = open & !(sums | diffs) & allowed[0];
        let (mut least, mut reached) = (untried, untried);
        for down in 1..AHEAD as u32 {
            let free = open & !(sums >> down | diffs << down) & allowed[down as usize];
            (least, reached) = (least.min(free), reached | free);
        }
        let mut alive = nonzero(least) & present;
        if AHEAD == tail::ROWS {
            alive &= !nonzero(open ^ reached);
        }
        let path = path << COLUMN_BITS | place_of(queen);
        born += children.store(born, [open, sums, diffs, untried, path], alive);
    }
    (parents.len, children.len) = (kept, born);
}
