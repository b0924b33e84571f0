//! One color of a term: two lattices, and how their diagonals line up.

use super::lattice::{Lattice, NO_DIAGONAL, Queen, Row, SIDE, as_set};
use super::split::Split;
use crate::count::bits::EVEN;

/// The offsets that convert one lattice's diagonal numbers to another's, for both directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shift([isize; 2]);

impl Shift {
    /// Leaves the numbers unchanged.
    pub(super) const NONE: Self = Self([0, 0]);

    /// The columns of row `to` that a queen in column 0 of row `from` attacks along diagonals, each
    /// as bit `SIDE + column`. Shift left by `c` for a queen in column `c`: the bits below `SIDE`
    /// are targets left of the board, which may then move onto it.
    #[inline(always)]
    pub(super) fn targets(self, from: Row, to: Row) -> u32 {
        let target = |way: usize| {
            let diagonal = from.diagonals(SIDE)[way].wrapping_add_signed(self.0[way]);
            1u32.unbounded_shl(diagonal.wrapping_sub(to.diagonals(0)[way]) as u32)
        };
        target(0) | target(1)
    }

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

    /// The diagonals of a row's column 0 in the other lattice, each counted from the first of its
    /// direction. They may lie outside.
    #[inline(always)]
    pub(super) fn offsets(self, row: Row) -> [isize; 2] {
        let [sum, diff] = row.diagonals(0);
        [sum as isize + self.0[0], diff as isize - 32 + self.0[1]]
    }

    /// How many rows of the board a row is below the top row of the other lattice.
    pub(super) fn height(self, row: Row) -> isize {
        let [sum, diff] = self.offsets(row);
        sum - diff + SIDE as isize - 1
    }

    /// The sum of the distances on the board from a row to each row of the other lattice.
    pub(super) fn distance(self, from: Row, to: &Lattice) -> usize {
        to.rows().iter().map(|&row| self.height(from).abs_diff(Self::NONE.height(row))).sum()
    }

    pub(super) fn reversed(self) -> Self {
        Self(self.0.map(|shift| -shift))
    }
}

/// The lattice whose first queen is fixed, to cut a color into parts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    Lanes,
    Walkers,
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
        let lane_rows = rows & EVEN << lane_parity;
        let walker_rows = rows ^ lane_rows;
        // The walkers' top left square is one column left of the lanes', and `lower` rows below it.
        let lower = walker_rows.trailing_zeros() as isize - lane_rows.trailing_zeros() as isize;
        Self {
            lanes: Lattice::new(split, lane_rows, 1),
            walkers: Lattice::new(split, walker_rows, 0),
            to_lanes: Shift([(lower - 1) / 2, (-lower - 1) / 2]),
        }
    }

    /// About how many walkers of one column set share no diagonal with a given lane. The estimate
    /// is usually within a factor of two.
    pub(super) fn survivors_per_set(&self) -> f64 {
        let pairs = self.lanes.rows().len() * self.walkers.rows().len();
        let distance = |&row| self.to_lanes.distance(row, &self.lanes);
        let distances: usize = self.walkers.rows().iter().map(distance).sum();
        // Two rows `d` apart on the board have `2 * width - d` pairs of squares on a diagonal.
        let width = self.lanes.width.max(1);
        let attacks = (2 * width * pairs).saturating_sub(distances) as f64 / width.pow(2) as f64;
        // The chance that a pair has no attack, by a formula fitted to boards of side 20 to 28.
        let no_attack_chance = (-2.5 * attacks.powi(2) / (pairs.max(1) as f64).sqrt()).exp();
        self.walkers.placements_per_set() * no_attack_chance
    }

    /// The part of this color that has the first queen of the lanes, or of the walkers, in a column.
    pub(super) fn part(mut self, cut: Cut, column: usize) -> Self {
        let (own, other, shift) = match cut {
            Cut::Lanes => (&mut self.lanes, &mut self.walkers, self.to_lanes.reversed()),
            Cut::Walkers => (&mut self.walkers, &mut self.lanes, self.to_lanes),
        };
        other.avoid(0, shift.apply_as_set(own.rows()[0].diagonals(column)));
        own.fix(column);
        self
    }
}
