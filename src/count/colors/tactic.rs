//! Chooses how to fill a table. Every tactic gives the same cells.

use super::cache::Key;
use super::color::{Color, Cut};
use super::family::Family;
use super::lattice::Lattice;
use super::layout::{Axis, Layout};
use super::placements::MAX_ROWS;
use super::split::Split;
use crate::control::Control;
use crate::count::tuning;
use crate::random::Random;

/// The dense kernel's walkers have at most three pairs of queens.
const MAX_DENSE_WALKER_ROWS: usize = 6;

/// Which table a kernel is to fill, and how.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) layout: &'a Layout,
    /// Whether it is for the second color, which takes the columns that a cell's sets leave.
    pub(super) second: bool,
    pub(super) tactic: Tactic,
    pub(super) control: &'a Control,
}

impl Job<'_> {
    /// The key under which a list is cached that is ranked by this axis of the layout.
    pub(super) fn key(&self, lattice: Lattice, axis: &Axis) -> Key {
        Key { lattice, second: self.second, limit: self.layout.is_folded().then_some(axis.len()) }
    }
}

/// The kernels, from the loosest colors to the most crowded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Dense,
    Bulk,
    Sparse,
}

impl Kind {
    pub(super) const ALL: [Self; 3] = [Self::Dense, Self::Bulk, Self::Sparse];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tactic {
    pub(super) kind: Kind,
    /// Whether to count only the staircase of a `Layout`, where the board allows it.
    pub(super) folded: bool,
    /// Whether the bulk and sparse kernels cache their lists, as the dense one always does.
    pub(super) cached: bool,
    /// The longest lists that are built whole. A color with longer ones is counted in parts.
    pub(super) max_lanes: f64,
    pub(super) max_walkers: f64,
}

impl Tactic {
    /// A tactic that folds its tables, and builds each list whole and anew.
    pub(super) fn whole(kind: Kind) -> Self {
        let (max_lanes, max_walkers) = (f64::INFINITY, f64::INFINITY);
        Self { kind, folded: true, cached: false, max_lanes, max_walkers }
    }

    /// The fastest tactic for a color.
    pub(super) fn best(split: &Split, color: &Color) -> Self {
        let queens = color.lanes.rows().len() + color.walkers.rows().len();
        let folded = queens >= tuning::FOLDED_FROM.0 && split.size >= tuning::FOLDED_FROM.1;
        let cached = split.open_rows.count_ones() <= tuning::MOST_CACHED_ROWS;
        let (max_lanes, max_walkers) = tuning::LONGEST_LISTS;
        if queens < tuning::SIEVED_QUEENS {
            return Self { kind: Kind::Dense, folded, cached, max_lanes, max_walkers };
        }
        // The bulk kernel pays for each lane and column set of the walkers, the sparse one for
        // each survivor.
        let survivors = color.survivors_per_set();
        if survivors >= tuning::BULK_SURVIVORS {
            return Self { kind: Kind::Bulk, folded, cached, max_lanes, max_walkers };
        }
        let (least_survivors, least_size) = tuning::SPARSE_FOLDED_FROM;
        let (max_lanes, max_walkers) = tuning::LONGEST_SPARSE_LISTS;
        let folded = survivors > least_survivors && split.size >= least_size;
        Self { kind: Kind::Sparse, folded, cached, max_lanes, max_walkers }
    }

    /// Which lattice to cut by its first queen, if a family is too large for the kernel.
    pub(super) fn cut(&self, family: &Family) -> Option<Cut> {
        let Color { lanes, walkers, .. } = &family.colors[0];
        let max_walker_rows = match self.kind {
            Kind::Dense => MAX_DENSE_WALKER_ROWS,
            Kind::Bulk | Kind::Sparse => MAX_ROWS,
        };
        let may_cut_lanes = family.shared > 0;
        if walkers.rows().len() > max_walker_rows {
            Some(Cut::Walkers)
        } else if lanes.rows().len() > MAX_ROWS
            || may_cut_lanes && lanes.expected_placements() > self.max_lanes
        {
            Some(Cut::Lanes)
        } else if walkers.expected_placements() > self.max_walkers {
            // Fixing a queen of either lattice leaves fewer walkers. The bulk kernel prefers to cut
            // the lanes, since it would process every lane again for each part of the walkers.
            Some(if may_cut_lanes && self.kind == Kind::Bulk { Cut::Lanes } else { Cut::Walkers })
        } else {
            None
        }
    }

    /// A random one of the parts that a family is counted in, and 1 / the probability of choosing
    /// it.
    pub(super) fn random_part(&self, mut family: Family, random: &mut Random) -> (Family, f64) {
        let mut odds = 1.0;
        while let Some(cut) = self.cut(&family)
            && let parts @ [_, ..] = &Vec::from_iter(family.parts(cut))[..]
        {
            (family, odds) = (parts[random.index(parts.len())].clone(), odds * parts.len() as f64);
        }
        (family, odds)
    }
}
