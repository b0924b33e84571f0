//! Fills one color's table: runs its kernel on each of its parts.

use super::family::Family;
use super::lists::Lists;
use super::sieve::Sieve;
use super::table::Table;
use super::tactic::{Job, Kind};
use super::{bulk, dense, sparse};
use crate::backend::Backend;
use crate::error::Result;

/// The kernels with their working memory. A table takes `start`, `tally` and `finish`.
pub(super) struct Kernels {
    dense: dense::Kernel,
    lists: Lists,
    sieve: Sieve,
    bulk: bulk::Kernel,
    sparse: sparse::Kernel,
}

impl Kernels {
    pub(super) fn new(backend: Backend) -> Self {
        Self {
            dense: dense::Kernel::new(backend),
            lists: Lists::new(backend),
            sieve: Sieve::new(backend),
            bulk: bulk::Kernel::new(backend),
            sparse: sparse::Kernel::new(backend),
        }
    }

    /// Clears the cached lists. Call it when the column sets change, since the lists are ordered by
    /// them.
    pub(super) fn forget(&mut self) {
        self.dense.forget();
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
        let Job { tactic, control, .. } = job;
        control.poll()?;
        if let Some(cut) = tactic.cut(family) {
            return family.parts(cut).try_for_each(|part| self.tally(&part, job, table));
        }
        let (lists, sieve) = (&mut self.lists, &mut self.sieve);
        if tactic.kind != Kind::Dense {
            lists.make(family, job);
        }
        match tactic.kind {
            Kind::Bulk => self.bulk.tally(family, job, lists, sieve, table),
            Kind::Sparse => self.sparse.tally(family, job, lists, sieve, table),
            Kind::Dense => self.dense.tally(&family.colors[0], job, table),
        }
    }

    /// Adds any counts that the kernel still buffers to the table.
    pub(super) fn finish(&mut self, job: Job, table: &mut Table) {
        if job.tactic.kind == Kind::Sparse {
            self.sparse.finish(table);
        }
    }
}
