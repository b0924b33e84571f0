//! One color's squares as two lattices, and the placements of queens on a lattice.
//!
//! ```text
//!   W . W . W .      W: the walkers' lattice, in even columns
//!   . L . L . L      L: the lanes' lattice, in odd columns
//!   W . W . W .
//! ```
//!
//! A lattice numbers its rows from its own top row, so that one moved up or down the board is
//! equal to itself, and its list of placements need not be built again.

use std::hash::{Hash, Hasher};

use super::Scheme;
use super::columns::Ranks;
use crate::count::bits::ones;

/// The most rows and columns of a lattice.
pub(super) const SIDE: usize = 16;

/// Diagonals are numbered from 0 to 30 by row + column, and from 32 to 62 by column - row.
/// This number belongs to none, and stands for any that miss the lattice.
pub(super) const NO_DIAGONAL: usize = 31;

/// A queen, as her two diagonals.
pub(super) type Queen = [usize; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lattice {
    rows: [Row; SIDE],
    row_count: usize,
    /// The number of columns.
    pub(super) width: usize,
    /// The columns of queens that have been fixed, and whose rows are gone.
    pub(super) fixed: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Row {
    index: u32,
    /// The columns where its queen may stand.
    pub(super) free: u32,
}

/// A queen in each row of a lattice, none attacking another.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement {
    pub(super) diagonals: u64,
    /// Four bits for each row, the first row lowest.
    columns: u64,
    /// The rank of its set of columns.
    pub(super) rank: u16,
}

impl Placement {
    #[inline(always)]
    pub(super) fn column(&self, row: usize) -> usize {
        (self.columns >> (4 * row)) as usize % SIDE
    }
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
    fn new(scheme: &Scheme, rows: u32, parity: u32) -> Self {
        let mut lattice = Self {
            rows: Default::default(),
            row_count: rows.count_ones() as usize,
            width: ((scheme.size + 1 - parity) / 2) as usize,
            fixed: 0,
        };
        for (slot, row) in lattice.rows.iter_mut().zip(ones(rows)) {
            let index = (row as u32 - rows.trailing_zeros()) / 2;
            *slot = Row { index, free: scheme.free[row][parity as usize] };
        }
        let sum = lattice.rows.iter().map(|row| row.index).sum();
        lattice.rows[..lattice.row_count]
            .sort_by_key(|row| (row.index * rows.count_ones()).abs_diff(sum));
        lattice
    }

    /// The rows that need a queen, central ones first, since their queens attack the most.
    #[inline(always)]
    pub(super) fn rows(&self) -> &[Row] {
        &self.rows[..self.row_count]
    }

    /// A rough number of placements, usually too high by a half.
    pub(super) fn expected_placements(&self) -> f64 {
        let columns = f64::from(self.rows.iter().fold(0, |all, row| all | row.free).count_ones());
        // Two random queens of a lattice share a diagonal about 4 times in 3 * width.
        let peaceful = 1.0 - 4.0 / (3.0 * self.width.max(2) as f64);
        let choices = |(earlier, row): (i32, &Row)| {
            let unused = (1.0 - f64::from(earlier) / columns.max(1.0)).max(0.0);
            f64::from(row.free.count_ones()) * unused * peaceful.powi(earlier)
        };
        (0..).zip(self.rows()).map(choices).product()
    }

    /// Every placement that has a rank, in lexicographic order of its columns.
    pub(super) fn placements(&self, ranks: Ranks) -> Vec<Placement> {
        let mut placements = Vec::new();
        self.extend(0, Placement::default(), self.fixed, ranks, &mut placements);
        placements
    }

    fn extend(
        &self,
        row: usize,
        start: Placement,
        used: u32,
        ranks: Ranks,
        out: &mut Vec<Placement>,
    ) {
        let mut finish = |placement, used| {
            out.extend(ranks.of(used).map(|rank| Placement { rank, ..placement }))
        };
        match self.row_count - row {
            0 => finish(start, used),
            // Most calls would be for the last two rows, and cost more than their work.
            2 => {
                for (longer, used) in self.longer(row, start, used) {
                    self.longer(row + 1, longer, used)
                        .for_each(|(whole, used)| finish(whole, used));
                }
            }
            _ => {
                for (longer, used) in self.longer(row, start, used) {
                    self.extend(row + 1, longer, used, ranks, out);
                }
            }
        }
    }

    /// Every way to add the queen of one more row, with the columns that are then in use.
    #[inline(always)]
    fn longer(
        &self,
        row: usize,
        start: Placement,
        used: u32,
    ) -> impl Iterator<Item = (Placement, u32)> {
        let next = self.rows[row];
        ones(next.free & !used & !next.attacked(start.diagonals)).map(move |column| {
            let diagonals = start.diagonals | as_set(next.diagonals(0)) << column;
            let columns = start.columns | (column as u64) << (4 * row);
            (Placement { diagonals, columns, rank: 0 }, used | 1 << column)
        })
    }

    fn avoid(&mut self, columns: u32, diagonals: u64) {
        for row in &mut self.rows {
            row.free &= !(columns | row.attacked(diagonals));
        }
    }
}

impl Hash for Lattice {
    /// Few words, because a table of a small board takes only microseconds.
    fn hash<H: Hasher>(&self, state: &mut H) {
        let mix =
            |hash: u64, row: &Row| hash.rotate_left(11) ^ u64::from(row.free << 4 | row.index);
        state.write_u64(self.rows().iter().fold(self.fixed.into(), mix));
    }
}

/// From the diagonals of one lattice to the same diagonals as the other numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shift([isize; 2]);

impl Shift {
    #[inline(always)]
    pub(super) fn apply(self, [sum, diff]: Queen) -> Queen {
        let (sum, diff) = (sum.wrapping_add_signed(self.0[0]), diff.wrapping_add_signed(self.0[1]));
        let within = |diagonal: usize, first| match diagonal.wrapping_sub(first) < NO_DIAGONAL {
            true => diagonal,
            false => NO_DIAGONAL,
        };
        [within(sum, 0), within(diff, 32)]
    }

    /// Both diagonals as a set, without those that miss the other lattice.
    #[inline(always)]
    pub(super) fn apply_as_set(self, queen: Queen) -> u64 {
        as_set(self.apply(queen)) & !(1 << NO_DIAGONAL)
    }

    pub(super) fn reversed(self) -> Self {
        Self(self.0.map(|shift| -shift))
    }
}

/// All that decides a color's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Color {
    pub(super) lanes: Lattice,
    pub(super) walkers: Lattice,
    pub(super) to_lanes: Shift,
}

impl Color {
    pub(super) fn new(scheme: &Scheme, rows: u32, lane_parity: u32) -> Self {
        let lane_rows = rows & 0x5555_5555 << lane_parity;
        let walker_rows = rows ^ lane_rows;
        // The walkers' top left square is this odd number of rows lower, and one column left.
        let lower = walker_rows.trailing_zeros() as isize - lane_rows.trailing_zeros() as isize;
        Self {
            lanes: Lattice::new(scheme, lane_rows, 1),
            walkers: Lattice::new(scheme, walker_rows, 0),
            to_lanes: Shift([(lower - 1) / 2, (-lower - 1) / 2]),
        }
    }

    /// Smaller colors whose tables add up to this one's: one for each queen of a lattice's first row.
    pub(super) fn parts(&self, of_lanes: bool) -> impl Iterator<Item = Self> {
        // A lattice without rows has no parts: its first row has no free square.
        let row = if of_lanes { self.lanes.rows[0] } else { self.walkers.rows[0] };
        ones(row.free).map(move |column| {
            let mut part = *self;
            let (own, other, shift) = match of_lanes {
                true => (&mut part.lanes, &mut part.walkers, self.to_lanes.reversed()),
                false => (&mut part.walkers, &mut part.lanes, self.to_lanes),
            };
            own.rows.copy_within(1.., 0);
            own.row_count -= 1;
            own.rows[own.row_count] = Row::default();
            own.fixed |= 1 << column;
            own.avoid(1 << column, as_set(row.diagonals(column)));
            other.avoid(0, shift.apply_as_set(row.diagonals(column)));
            part
        })
    }
}
