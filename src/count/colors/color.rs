//! One color of a term: two lattices, and how their diagonals line up.

use super::Split;
use super::lattice::{Lattice, NO_DIAGONAL, Queen, as_set};
use crate::count::bits::ones;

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
    pub(super) fn new(split: &Split, rows: u32, lane_parity: u32) -> Self {
        let lane_rows = rows & 0x5555_5555 << lane_parity;
        let walker_rows = rows ^ lane_rows;
        // The walkers' top left square is this odd number of rows lower, and one column left.
        let lower = walker_rows.trailing_zeros() as isize - lane_rows.trailing_zeros() as isize;
        Self {
            lanes: Lattice::new(split, lane_rows, 1),
            walkers: Lattice::new(split, walker_rows, 0),
            to_lanes: Shift([(lower - 1) / 2, (-lower - 1) / 2]),
        }
    }

    /// Smaller colors whose tables add up to this one's: one for each queen of the first row of
    /// the lanes, or of the walkers. Each comes with her diagonals in the other lattice.
    pub(super) fn parts(&self, of_lanes: bool) -> impl Iterator<Item = (Self, u64)> {
        let cut = if of_lanes { &self.lanes } else { &self.walkers };
        let row = cut.rows().first().copied().unwrap_or_default();
        ones(row.free).map(move |column| {
            let mut part = *self;
            let (own, other, shift) = match of_lanes {
                true => (&mut part.lanes, &mut part.walkers, self.to_lanes.reversed()),
                false => (&mut part.walkers, &mut part.lanes, self.to_lanes),
            };
            let attacked = shift.apply_as_set(row.diagonals(column));
            own.fix(column);
            other.avoid(0, attacked);
            (part, attacked)
        })
    }
}
