//! The lists that the sieve works from.

use super::cache::Cache;
use super::family::{Family, MAX_COLORS};
use super::placements::Placements;
use super::tactic::{Job, Kind};
use crate::backend::Backend;

/// A family's placements, each ranked by the place of its column set in a layout.
pub(super) struct Lists {
    /// For the bulk kernel, these are in order of rank.
    pub(super) walkers: Placements,
    /// The lanes of each color, in lexicographic order. They are those of the first `rows` rows.
    pub(super) lanes: [Placements; MAX_COLORS],
    rows: usize,
    /// Scratch lists. A list swaps buffers with its scratch list, so the walkers have their own:
    /// otherwise every list of lanes could end up with a buffer as large as theirs.
    spare_walkers: Placements,
    spare_lanes: Placements,
    cached_walkers: Cache<Placements>,
    cached_lanes: Cache<Placements>,
}

impl Lists {
    pub(super) fn new() -> Self {
        let (walkers, lanes, rows, spare_walkers, spare_lanes) = Default::default();
        let [cached_walkers, cached_lanes] = [(); 2].map(|()| Cache::new(Placements::bytes));
        Self { walkers, lanes, rows, spare_walkers, spare_lanes, cached_walkers, cached_lanes }
    }

    pub(super) fn forget(&mut self) {
        self.cached_walkers.clear();
        self.cached_lanes.clear();
    }

    /// Lists the placements of a family whose column sets the job's layout has.
    pub(super) fn make(&mut self, family: &Family, job: Job, backend: Backend) {
        let (axis, spare) = (&job.layout.lanes, &mut self.spare_lanes);
        self.rows = axis.len();
        for (color, lanes) in family.colors.iter().zip(&mut self.lanes) {
            let all = if job.tactic.cached {
                self.cached_lanes.get(job.key(color.lanes, axis), || {
                    spare.list(&color.lanes, &axis.ranks, lanes, backend);
                    spare.trimmed()
                })
            } else {
                spare.list(&color.lanes, &axis.ranks, lanes, backend);
                &*spare
            };
            lanes.with_ranks(all, 0..axis.len(), backend);
        }
        let (axis, lattice) = (&job.layout.walkers, family.walkers());
        let (walkers, spare) = (&mut self.walkers, &mut self.spare_walkers);
        if job.tactic.cached {
            let all = self.cached_walkers.get(job.key(*lattice, axis), || {
                walkers.list(lattice, &axis.ranks, spare, backend);
                spare.sort(walkers, axis.all_sets);
                spare.trimmed()
            });
            walkers.copy_ranks(all, 0..axis.len());
        } else {
            spare.list(lattice, &axis.ranks, walkers, backend);
            walkers.with_ranks(spare, 0..axis.len(), backend);
            if job.tactic.kind == Kind::Bulk {
                std::mem::swap(walkers, spare);
                walkers.sort(spare, axis.len());
            }
        }
    }

    /// Keeps only the lanes of a table's first `rows` rows.
    pub(super) fn narrow(&mut self, family: &Family, rows: usize, backend: Backend) {
        if rows == std::mem::replace(&mut self.rows, rows) {
            return;
        }
        for lanes in &mut self.lanes[..family.colors.len()] {
            self.spare_lanes.with_ranks(lanes, 0..rows, backend);
            std::mem::swap(lanes, &mut self.spare_lanes);
        }
    }
}
