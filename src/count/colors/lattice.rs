//! The squares of one color in the even columns, or in the odd ones.
//!
//! ```text
//!   W . W . W .      W: the walkers' lattice, in even columns
//!   . L . L . L      L: the lanes' lattice, in odd columns
//!   W . W . W .
//! ```
//!
//! A lattice numbers its rows from its own top row, so that one moved up or down the board is
//! equal to itself, and its list of placements need not be built again.

use super::split::Split;
use crate::count::bits::ones;

/// The most rows and columns of a lattice.
pub(super) const SIDE: usize = 16;

/// Diagonals are numbered from 0 to 30 by row + column, and from 32 to 62 by column - row.
/// This number belongs to none, and stands for any that miss the lattice.
pub(super) const NO_DIAGONAL: usize = 31;
/// Nor does this number. Its plane marks the bits that stand for a placement.
pub(super) const OCCUPIED: usize = 63;

/// A queen, as her two diagonals.
pub(super) type Queen = [usize; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Lattice {
    rows: [Row; SIDE],
    row_count: usize,
    /// The number of columns.
    pub(super) width: usize,
    /// The columns of queens that have been fixed, and whose rows are gone.
    pub(super) fixed: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Row {
    index: u32,
    /// The columns where its queen may stand.
    pub(super) free: u32,
}

impl Row {
    /// The two diagonals through a square of this row.
    #[inline(always)]
    pub(super) fn diagonals(self, column: usize) -> Queen {
        [column + self.index as usize, column + 47 - self.index as usize]
    }

    /// The columns where this row meets any of a set of diagonals.
    #[inline(always)]
    pub(super) fn attacked(self, diagonals: u64) -> u32 {
        (diagonals >> self.index | diagonals >> (47 - self.index)) as u32
    }
}

#[inline(always)]
pub(super) fn as_set([sum, diff]: Queen) -> u64 {
    1 << sum | 1 << diff
}

impl Lattice {
    /// These rows of the board, which have one parity, in the columns of `parity`.
    pub(super) fn new(split: &Split, rows: u32, parity: u32) -> Self {
        let mut lattice = Self {
            rows: Default::default(),
            row_count: rows.count_ones() as usize,
            width: ((split.size + 1 - parity) / 2) as usize,
            fixed: 0,
        };
        for (slot, row) in lattice.rows.iter_mut().zip(ones(rows)) {
            let index = (row as u32 - rows.trailing_zeros()) / 2;
            *slot = Row { index, free: split.free[row][parity as usize] };
        }
        let sum = lattice.rows.iter().map(|row| row.index).sum();
        lattice.sort_rows(|row| (row.index * rows.count_ones()).abs_diff(sum));
        lattice
    }

    pub(super) fn sort_rows<K: Ord>(&mut self, key: impl Fn(Row) -> K) {
        self.rows[..self.row_count].sort_by_key(|&row| key(row));
    }

    /// The rows that need a queen, central ones first, since their queens attack the most.
    #[inline(always)]
    pub(super) fn rows(&self) -> &[Row] {
        &self.rows[..self.row_count]
    }

    /// A rough number of placements, usually too high by a half.
    pub(super) fn expected_placements(&self) -> f64 {
        let columns = self.free_columns();
        // Two random queens of a lattice share a diagonal about 4 times in 3 * width.
        let peaceful = 1.0 - 4.0 / (3.0 * self.width.max(2) as f64);
        let (mut placements, mut unused, mut unattacked) = (1.0, 1.0, 1.0);
        let per_column = 1.0 / columns.max(1.0);
        for row in self.rows() {
            placements *= f64::from(row.free.count_ones()) * f64::max(unused, 0.0) * unattacked;
            (unused, unattacked) = (unused - per_column, unattacked * peaceful);
        }
        placements
    }

    /// The expected placements on one set of the columns that are free anywhere.
    pub(super) fn placements_per_set(&self) -> f64 {
        let factors = (0..self.row_count as u32).map(f64::from);
        let sets: f64 = factors.map(|k| (self.free_columns() - k) / (k + 1.0)).product();
        self.expected_placements() / sets.max(1.0)
    }

    fn free_columns(&self) -> f64 {
        self.rows().iter().fold(0, |all, row| all | row.free).count_ones().into()
    }

    /// Fixes the first row's queen, so that only the other rows are left.
    pub(super) fn fix(&mut self, column: usize) {
        let queen = self.rows[0].diagonals(column);
        self.rows.copy_within(1.., 0);
        self.row_count -= 1;
        self.rows[self.row_count] = Row::default();
        self.fixed |= 1 << column;
        self.avoid(1 << column, as_set(queen));
    }

    /// Takes away these columns, and the squares on these diagonals.
    pub(super) fn avoid(&mut self, columns: u32, diagonals: u64) {
        for row in &mut self.rows {
            row.free &= !(columns | row.attacked(diagonals));
        }
    }
}
