//! Counts survivors one by one, in cells that come in no order.

use crate::backend::{Backend, vectorized};
use crate::count::colors::table::Table;

/// A byte for each cell of a table, which carries into the cell.
///
/// The bytes take a quarter of the room, and so stay in cache on boards where the table would not.
#[derive(Default)]
pub(in super::super) struct LowBytes(Vec<u8>);

impl LowBytes {
    pub(in super::super) fn reset(&mut self, table: &Table) {
        self.0.clear();
        self.0.resize(table.cells.len(), 0);
    }

    #[inline(always)]
    pub(super) fn add_one_to(&mut self, cells: impl Iterator<Item = usize>, table: &mut Table) {
        let bytes = &mut self.0[..];
        for cell in cells {
            bytes[cell] = bytes[cell].wrapping_add(1);
            if bytes[cell] == 0 {
                table.cells[cell] = table.cells[cell].saturating_add(256);
            }
        }
    }

    pub(in super::super) fn add_to(&self, table: &mut Table, backend: Backend) {
        vectorized!(backend, _simd => for (cell, &byte) in table.cells.iter_mut().zip(&self.0) {
            *cell = cell.saturating_add(byte.into());
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_carries_into_its_cell_which_saturates() {
        for backend in Backend::available() {
            let (mut table, mut bytes) = (Table::default(), LowBytes::default());
            table.reset(1, 3);
            table.cells[1..3].copy_from_slice(&[u32::MAX - 100, u32::MAX - 300]);
            bytes.reset(&table);
            bytes.add_one_to((0..3 * 400).map(|survivor| survivor % 3), &mut table);
            bytes.add_to(&mut table, backend);
            assert_eq!(table.cells[..4], [400, u32::MAX, u32::MAX, 0], "{backend}");
        }
    }
}
