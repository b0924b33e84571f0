//! Chooses how to fill a table. Every tactic gives the same cells.

use super::color::Color;
use super::family::Family;
use super::placements::MAX_ROWS;
use super::{Split, dense};
use crate::random::Random;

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
    /// The longest lists that are built whole. A color with longer ones is counted in parts.
    pub(super) max_lanes: f64,
    pub(super) max_walkers: f64,
}

impl Tactic {
    /// A kernel that folds its tables, and cuts only what it must.
    pub(super) fn whole(kind: Kind) -> Self {
        Self { kind, folded: true, max_lanes: f64::INFINITY, max_walkers: f64::INFINITY }
    }

    /// The fastest tactic for a color, as measured. Halving or doubling a limit changes little.
    pub(super) fn best(split: &Split, color: &Color) -> Self {
        let queens = color.lanes.rows().len() + color.walkers.rows().len();
        let folded = queens >= 10 && split.size >= 18;
        let long = |kind| Self { kind, folded, max_lanes: 2e6, max_walkers: 8e6 };
        if queens < 12 {
            return long(Kind::Dense);
        }
        // The bulk kernel pays for each lane and column set of the walkers, the sparse one for
        // each survivor.
        match color.survivors_per_set() {
            0.02.. => long(Kind::Bulk),
            few => {
                // Each step of a staircase runs the sieve anew, which only many survivors repay.
                let folded = split.size >= 24 && few > 0.004;
                Self { kind: Kind::Sparse, folded, max_lanes: 1e6, max_walkers: 1e6 }
            }
        }
    }

    /// If a family is too large for the kernel, whether to cut its lanes rather than its walkers.
    pub(super) fn cut(&self, family: &Family) -> Option<bool> {
        let Color { lanes, walkers, .. } = &family.colors[0];
        let max_walker_rows = match self.kind {
            Kind::Dense => dense::MAX_WALKER_ROWS,
            Kind::Bulk | Kind::Sparse => MAX_ROWS,
        };
        let may_cut_lanes = family.shared > 0;
        if walkers.rows().len() > max_walker_rows {
            Some(false)
        } else if lanes.rows().len() > MAX_ROWS
            || may_cut_lanes && lanes.expected_placements() > self.max_lanes
        {
            Some(true)
        } else {
            // Either cut shortens the walkers, but each part of theirs costs the bulk kernel's lanes anew.
            (walkers.expected_placements() > self.max_walkers)
                .then_some(may_cut_lanes && self.kind == Kind::Bulk)
        }
    }

    /// One of the parts that a color is counted in, and the odds against drawing it.
    pub(super) fn random_part(&self, mut family: Family, random: &mut Random) -> (Family, f64) {
        let mut odds = 1.0;
        while let Some(of_lanes) = self.cut(&family)
            && let parts @ [_, ..] = &Vec::from_iter(family.parts(of_lanes))[..]
        {
            (family, odds) = (parts[random.index(parts.len())].clone(), odds * parts.len() as f64);
        }
        (family, odds)
    }
}
