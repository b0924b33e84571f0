//! Some columns of a table, with a byte for each cell so that they stay in cache.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::backend::{Backend, vectorized};
use crate::count::colors::planes::BYTES;
use crate::count::colors::table::Table;

/// The most column sets of a tile: a vector holds four bits for each.
pub(super) const SETS: usize = 2 * BYTES;

/// A row is emptied into the table once a byte has reached this, long before it could wrap.
const FULL: u8 = 128;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row([u8; SETS]);

pub(super) struct Strip<'a> {
    bytes: &'a mut [Row],
    table: &'a mut Table,
    columns: Range<usize>,
}

/// Up to `SETS` columns of a strip.
pub(super) struct Tile<'a> {
    bytes: &'a mut [Row],
    cells: &'a mut [u32],
    stride: usize,
    pub(super) columns: Range<usize>,
}

impl<'a> Strip<'a> {
    pub(super) fn new(
        bytes: &'a mut Vec<Row>,
        table: &'a mut Table,
        columns: Range<usize>,
    ) -> Self {
        bytes.clear();
        bytes.resize(table.lane_sets * columns.len().div_ceil(SETS), Row([0; _]));
        Self { bytes, table, columns }
    }

    pub(super) fn tiles(&self) -> usize {
        self.columns.len().div_ceil(SETS)
    }

    pub(super) fn tile(&mut self, index: usize) -> Tile<'_> {
        let (start, rows) = (self.columns.start + index * SETS, self.table.lane_sets);
        let (bytes, stride) = (&mut self.bytes[index * rows..][..rows], self.table.stride);
        let columns = start..self.columns.end.min(start + SETS);
        Tile { bytes, cells: &mut self.table.cells, stride, columns }
    }

    /// Empties the rows that have been added to into the table.
    pub(super) fn finish(mut self, rows: impl Iterator<Item = usize> + Clone, backend: Backend) {
        for index in 0..self.tiles() {
            let mut tile = self.tile(index);
            vectorized!(backend, _simd => for row in rows.clone() {
                tile.empty(row);
            });
        }
    }
}

impl Tile<'_> {
    /// Adds counts of four bits: the low halves of the bytes to the cells of a row from `first` on,
    /// and the high halves to those 64 further.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, row: usize, first: usize, counts: S::u32s) {
        let mut all_bits = S::u8s::splat(simd, 0);
        for half in 0..2 {
            let bytes = &mut self.bytes[row].0[half * BYTES + first..][..S::u8s::LEN];
            let counts: S::u8s = (counts >> (4 * half as u32) & 0x0F0F_0F0F).bitcast();
            let sums = S::u8s::from_slice(simd, bytes) + counts;
            sums.store_slice(bytes);
            all_bits |= sums;
        }
        if all_bits.simd_ge(FULL).any_true() {
            self.empty_full(simd, row);
        }
    }

    /// Adds to one cell.
    #[inline(always)]
    pub(super) fn add_to_cell(&mut self, row: usize, set: usize, count: u32) {
        let cell = &mut self.cells[row * self.stride + self.columns.start + set];
        *cell = cell.saturating_add(count);
    }

    #[cold]
    #[inline(never)]
    fn empty_full<S: Simd>(&mut self, simd: S, row: usize) {
        simd.vectorize(
            #[inline(always)]
            || self.empty(row),
        );
    }

    #[inline(always)]
    fn empty(&mut self, row: usize) {
        let cells = &mut self.cells[row * self.stride..][self.columns.clone()];
        for (cell, &byte) in cells.iter_mut().zip(&self.bytes[row].0) {
            *cell = cell.saturating_add(byte.into());
        }
        self.bytes[row].0 = [0; _];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_byte_is_emptied_into_its_cell_which_saturates() {
        for backend in Backend::available() {
            let (mut table, mut bytes) = (Table::default(), Vec::new());
            table.reset(1, SETS);
            table.cells[1] = u32::MAX - 100;
            let mut strip = Strip::new(&mut bytes, &mut table, 0..SETS);
            vectorized!(backend, simd => for _ in 0..50 {
                let counts = SimdBase::splat(simd, 0x1F1F_1F1F);
                strip.tile(0).add(simd, 0, 0, counts);
            });
            strip.finish(0..1, backend);
            let cells = [0, 1, BYTES].map(|column| table.cell((0, column)));
            assert_eq!(cells, [50 * 15, u32::MAX, 50], "{backend}");
        }
    }
}
