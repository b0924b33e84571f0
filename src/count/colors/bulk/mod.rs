//! The bulk kernel, for colors with long lists and too many survivors to tally one by one.
//!
//! ```text
//! for walker in walkers:
//!     for lane in lanes:
//!         if they share no diagonal:
//!             table[lane's columns][walker's columns] += 1
//! ```
//!
//! 1. Walkers are sorted by their column sets, and taken a `Strip` of 256 sets at a time.
//! 2. The `Sieve` leaves a few of each set, still in order, for each block of 512 lanes.
//! 3. The survivors of one set's walkers add up in binary: four planes hold a count for each lane.
//! 4. Transposing the planes of a *tile* of up to 128 sets gives each lane a row of counts.
//! 5. That row is added to the strip's bytes for the lane's column set, a vector at a time.

mod counts;
mod strip;

use counts::Counts;
use strip::{Strip, tile_width};

use super::aligned::Aligned;
use super::family::Family;
use super::sieve::{Block, Sieve};
use super::table::Table;
use super::tactic::Job;
use crate::backend::{Backend, vectorized};
use crate::error::Result;

/// The most column sets of a strip. More would share the sieve's work, but outgrow the cache.
const STRIP: usize = 256;

/// The kernel's working memory.
pub(super) struct Kernel {
    backend: Backend,
    counts: Box<Counts>,
    bytes: Aligned<u8>,
}

impl Kernel {
    pub(super) fn new(backend: Backend) -> Self {
        Self { backend, counts: Counts::new(), bytes: Aligned::default() }
    }

    /// Adds the pairs that share no diagonal to the table.
    pub(super) fn tally(
        &mut self,
        family: &Family,
        job: Job,
        sieve: &mut Sieve,
        table: &mut Table,
    ) -> Result<()> {
        let (backend, lane_sets, mut done) = (self.backend, job.layout.lanes.len(), 0);
        let tile = vectorized!(backend, simd => tile_width(simd));
        for step in &job.layout.steps {
            // A strip may reach into the next step, whose rows are among this one's.
            while done < step.columns.end {
                let width = (step.columns.end - done).next_multiple_of(tile).min(STRIP);
                let mut strip = Strip::new(&mut self.bytes, table, done, width);
                let columns = strip.columns.clone();
                done = columns.end;
                let visit = &mut |block: Block| self.counts.tally(&block, &mut strip, backend);
                sieve.run(family, job, step.rows, columns, visit)?;
                let firsts = (0..family.colors.len()).map(|color| color * lane_sets);
                strip.finish(firsts.flat_map(|first| first..first + step.rows), backend);
            }
        }
        Ok(())
    }
}
