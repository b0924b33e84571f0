//! The sparse kernel, for crowded colors, whose survivors are few enough to tally one by one.
//!
//! ```text
//! for walker in walkers:
//!     for lane in lanes:
//!         if they share no diagonal:
//!             table[lane's columns][walker's columns] += 1
//! ```
//!
//! 1. The color comes cut by the walkers' first queens, each of which leaves a third of the lanes.
//! 2. The `Sieve` does the same to the walkers with the lanes' first queens.
//! 3. A walker is tested against a block of 512 lanes at once.
//! 4. A `Batch` finds the survivors without a branch on any of them.
//! 5. They are added to `LowBytes`, which fit a cache that the table would not.

mod batch;
mod low_bytes;

use batch::{Batch, Places};
use low_bytes::LowBytes;

use super::family::Family;
use super::layout::Step;
use super::sieve::{Block, Sieve};
use super::table::Table;
use super::tactic::Job;
use crate::backend::Backend;
use crate::error::Result;

/// The kernel's working memory.
pub(super) struct Kernel {
    backend: Backend,
    batch: Box<Batch>,
    pub(super) low_bytes: LowBytes,
}

impl Kernel {
    pub(super) fn new(backend: Backend) -> Self {
        Self { backend, batch: Batch::new(), low_bytes: LowBytes::default() }
    }

    /// Counts the pairs that share no diagonal. Part of each count stays in `low_bytes`.
    pub(super) fn tally(
        &mut self,
        family: &Family,
        job: Job,
        sieve: &mut Sieve,
        table: &mut Table,
    ) -> Result<()> {
        let places = Places::new(family.walkers(), &job.layout.walkers);
        let visit = &mut |block: Block| {
            self.batch.run(&block, &places, &mut self.low_bytes, table, self.backend)
        };
        for Step { rows, columns } in &job.layout.steps {
            sieve.run(family, job, *rows, columns.clone(), visit)?;
        }
        Ok(())
    }
}
