//! Fills one color's table: runs its kernel on each of its parts.

use super::cache::{Cache, Key};
use super::family::Family;
use super::lattice::Lattice;
use super::layout::Layout;
use super::lists::Lists;
use super::sieve::Sieve;
use super::table::Table;
use super::tactic::{Kind, Tactic};
use super::{bulk, dense, sparse};
use crate::backend::Backend;
use crate::control::Control;
use crate::error::Result;

/// Which table to fill, and how.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) layout: &'a Layout,
    /// Whether it is for the second color, which takes the columns that a cell's sets leave.
    pub(super) second: bool,
    pub(super) tactic: Tactic,
    pub(super) control: &'a Control,
}

impl Job<'_> {
    /// The key under which a list for this job is cached.
    pub(super) fn key(&self, lattice: Lattice) -> Key {
        Key { lattice, second: self.second, folded: self.tactic.folded }
    }
}

/// The kernels with their working memory. A table takes `start`, `tally` and `finish`.
pub(super) struct Kernels {
    backend: Backend,
    dense: dense::Kernel,
    dense_lanes: Cache<dense::Lanes>,
    dense_walkers: Cache<dense::Walkers>,
    lists: Lists,
    sieve: Sieve,
    bulk: bulk::Kernel,
    sparse: sparse::Kernel,
}

impl Kernels {
    pub(super) fn new(backend: Backend) -> Self {
        Self {
            backend,
            dense: dense::Kernel::new(backend),
            dense_lanes: Cache::new(dense::Lanes::bytes),
            dense_walkers: Cache::new(dense::Walkers::bytes),
            lists: Lists::new(backend),
            sieve: Sieve::new(backend),
            bulk: bulk::Kernel::new(backend),
            sparse: sparse::Kernel::new(backend),
        }
    }

    /// Drops the lists, whose order means nothing with other column sets.
    pub(super) fn forget(&mut self) {
        self.dense_lanes.clear();
        self.dense_walkers.clear();
        self.lists.forget();
    }

    /// Empties a table, which gets the rows of the job's layout for each color of the family.
    pub(super) fn start(&mut self, family: &Family, job: Job, table: &mut Table) {
        table.reset(family.colors.len() * job.layout.lanes.len(), job.layout.walkers.len());
        if job.tactic.kind == Kind::Sparse {
            self.sparse.start(table);
        }
    }

    /// Counts a family's placements, in parts if it is too large for its kernel.
    pub(super) fn tally(&mut self, family: &Family, job: Job, table: &mut Table) -> Result<()> {
        let Job { layout, tactic, control, .. } = job;
        control.poll()?;
        if let Some(of_lanes) = tactic.cut(family) {
            return family.parts(of_lanes).try_for_each(|part| self.tally(&part, job, table));
        }
        let (backend, lists, sieve) = (self.backend, &mut self.lists, &mut self.sieve);
        if tactic.kind != Kind::Dense {
            lists.make(family, job);
        }
        match tactic.kind {
            Kind::Bulk => self.bulk.tally(family, job, lists, sieve, table),
            Kind::Sparse => self.sparse.tally(family, job, lists, sieve, table),
            Kind::Dense => {
                let color = &family.colors[0];
                let lanes = || dense::Lanes::new(&color.lanes, &layout.lanes, backend);
                let lanes = self.dense_lanes.get(job.key(color.lanes), lanes);
                let walkers = || dense::Walkers::new(&color.walkers, &layout.walkers, backend);
                let walkers = self.dense_walkers.get(job.key(color.walkers), walkers);
                self.dense.tally(color, layout, lanes, walkers, table, control)
            }
        }
    }

    /// Brings all that has been tallied into the table.
    pub(super) fn finish(&mut self, job: Job, table: &mut Table) {
        if job.tactic.kind == Kind::Sparse {
            self.sparse.finish(table);
        }
    }
}
