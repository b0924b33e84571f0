//! Fills one color's table: runs its kernel on each of its parts.

use super::family::Family;
use super::sieve::Sieve;
use super::table::Table;
use super::tactic::{Job, Kind};
use super::{bulk, dense, sparse};
use crate::backend::Backend;
use crate::error::Result;

/// The kernels with their working memory. A table takes `start`, `tally` and `finish`.
pub(super) struct Kernels {
    backend: Backend,
    dense: dense::Kernel,
    sieve: Sieve,
    bulk: bulk::Kernel,
    sparse: sparse::Kernel,
}

impl Kernels {
    pub(super) fn new(backend: Backend) -> Self {
        Self {
            backend,
            dense: dense::Kernel::new(backend),
            sieve: Sieve::new(backend),
            bulk: bulk::Kernel::new(backend),
            sparse: sparse::Kernel::new(backend),
        }
    }

    /// Clears the cached lists. Call it when the column sets change, since the lists are ordered by
    /// them.
    pub(super) fn forget(&mut self) {
        self.dense.forget();
        self.sieve.lists.forget();
    }

    /// Empties a table, which gets the rows of the job's layout for each color of the family.
    pub(super) fn start(&mut self, family: &Family, job: Job, table: &mut Table) {
        table.reset(family.colors.len() * job.layout.lanes.len(), job.layout.walkers.len());
        if job.tactic.kind == Kind::Sparse {
            self.sparse.low_bytes.reset(table);
        }
    }

    /// Counts a family's placements, in parts if it is too large for its kernel.
    pub(super) fn tally(&mut self, family: &Family, job: Job, table: &mut Table) -> Result<()> {
        job.control.poll()?;
        if let Some(cut) = job.tactic.cut(family) {
            return family.parts(cut).try_for_each(|part| self.tally(&part, job, table));
        }
        if job.tactic.kind != Kind::Dense {
            self.sieve.lists.make(family, job, self.backend);
        }
        match job.tactic.kind {
            Kind::Bulk => self.bulk.tally(family, job, &mut self.sieve, table),
            Kind::Sparse => self.sparse.tally(family, job, &mut self.sieve, table),
            Kind::Dense => self.dense.tally(&family.colors[0], job, table),
        }
    }

    /// Adds any counts that the kernel still buffers to the table.
    pub(super) fn finish(&mut self, job: Job, table: &mut Table) {
        if job.tactic.kind == Kind::Sparse {
            self.sparse.low_bytes.add_to(table, self.backend);
        }
    }
}
