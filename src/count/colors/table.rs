//! One color's counts, for every way to deal out the columns.

use fearless_simd::prelude::*;
use fearless_simd::{u32x8, u64x4};

use super::aligned::Aligned;
use super::columns::{Columns, weight};
use crate::backend::{Backend, vectorized};
use crate::error::{Error, Result};

/// Rows are padded to this many cells, which the dense kernel adds at once.
pub(super) const TILE: usize = 16;

/// Cells below this bound, with a weight of at most 4, give products below 2^50, and so a row of
/// fewer than 2^14 of them cannot wrap a `u64`.
const CELL_BOUND: u32 = 1 << 24;

/// A row for each column set of the lanes, and a cell in it for each column set of the walkers.
///
/// No cell wraps: the sparse and the bulk kernel saturate, and the dense one has at most 11 queens,
/// with fewer than 2^32 placements on one set of columns.
#[derive(Default)]
pub(super) struct Table {
    pub(super) cells: Aligned<u32>,
    pub(super) stride: usize,
    pub(super) lane_sets: usize,
    pub(super) walker_sets: usize,
}

impl Table {
    /// Becomes a table of zeros.
    pub(super) fn reset(&mut self, lane_sets: usize, walker_sets: usize) {
        self.cells.resize(0);
        self.reshape(lane_sets, walker_sets);
    }

    /// Takes a new shape, with whatever it held in the cells.
    pub(super) fn reshape(&mut self, lane_sets: usize, walker_sets: usize) {
        self.stride = walker_sets.max(1).next_multiple_of(TILE);
        (self.lane_sets, self.walker_sets) = (lane_sets, walker_sets);
        self.cells.resize(lane_sets * self.stride);
    }

    pub(super) fn cell(&self, (row, column): (usize, usize)) -> u32 {
        self.cells[row * self.stride + column]
    }

    /// The row and column of a greatest cell.
    pub(super) fn greatest(&self) -> Option<(usize, usize)> {
        let row = |row| (0..self.walker_sets).map(move |column| (row, column));
        (0..self.lane_sets).flat_map(row).max_by_key(|&cell| self.cell(cell))
    }

    /// The weighted dot product of two tables, for a term with this key.
    pub(super) fn dot(
        &self,
        other: &Self,
        columns: &Columns,
        key: u32,
        backend: Backend,
    ) -> Result<u128> {
        let (mut total, mut weights) = (0, Vec::new());
        let ties = columns.lanes.below(key);
        let rows = self.cells.chunks_exact(self.stride).zip(other.cells.chunks_exact(self.stride));
        let mut all_bits = [0; 8];
        vectorized!(backend, simd => for (row, (ours, theirs)) in rows.enumerate() {
            // A row's weights depend only on whether its key ties with the term's.
            if row == 0 || row == ties {
                let weigh = |&set| weight(key, set, columns.lanes.sets[row]);
                weights.clear();
                weights.extend(columns.walkers.sets[..self.walker_sets].iter().map(weigh));
                weights.resize(self.stride, 0);
            }
            let (mut sums, mut bits) = (u64x4::splat(simd, 0), u32x8::load_array(simd, all_bits));
            let cells = ours.as_chunks().0.iter().zip(theirs.as_chunks().0);
            for ((&ours, &theirs), &weights) in cells.zip(weights.as_chunks().0) {
                let (ours, theirs) = (u32x8::load_array(simd, ours), u32x8::load_array(simd, theirs));
                let weighted: u64x4<_> = (ours * u32x8::load_array(simd, weights)).bitcast();
                let (low, factors): (u64, u64x4<_>) = (u32::MAX.into(), theirs.bitcast());
                sums += (weighted & low) * (factors & low) + (weighted >> 32) * (factors >> 32);
                bits |= ours | theirs;
            }
            total += u128::from(sums.reduce_sum());
            all_bits = bits.to_array();
        });
        if all_bits.iter().any(|&bits| bits >= CELL_BOUND) {
            return Err(Error::fault("a partial count is too large to multiply exactly"));
        }
        Ok(total)
    }
}
