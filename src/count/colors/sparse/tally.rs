//! Counts survivors one by one, in cells that come in no order.

use crate::backend::{Backend, vectorized};
use crate::count::colors::table::Table;

/// A table, and beside it a byte for each cell, which carries into the cell.
///
/// The bytes take a quarter of the room, and so stay in cache on boards where the table would not.
pub(super) struct Tally<'a> {
    cells: &'a mut [u32],
    low_bytes: &'a mut [u8],
    pub(super) stride: usize,
}

impl<'a> Tally<'a> {
    pub(super) fn new(table: &'a mut Table, low_bytes: &'a mut Vec<u8>) -> Self {
        low_bytes.clear();
        low_bytes.resize(table.cells.len(), 0);
        Self { cells: &mut table.cells, low_bytes, stride: table.stride }
    }

    #[inline(always)]
    pub(super) fn add_one_to(&mut self, cells: impl Iterator<Item = usize>) {
        let low_bytes = &mut *self.low_bytes;
        for cell in cells {
            low_bytes[cell] = low_bytes[cell].wrapping_add(1);
            if low_bytes[cell] == 0 {
                self.cells[cell] = self.cells[cell].saturating_add(256);
            }
        }
    }

    pub(super) fn finish(self, backend: Backend) {
        let Self { cells, low_bytes, .. } = self;
        vectorized!(backend, _simd => for (cell, &byte) in cells.iter_mut().zip(&*low_bytes) {
            *cell = cell.saturating_add(byte.into());
        });
    }
}
