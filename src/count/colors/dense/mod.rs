//! The dense kernel, for colors where many pairs survive: test all, and count bits by the byte.
//!
//! ```text
//! for walker in walkers:
//!     for lane in lanes:
//!         if they share no diagonal:
//!             table[lane's columns][walker's columns] += 1
//! ```
//!
//! 1. A walker is tested against a block of 512 lanes at once, by three look-ups in `Pairs`.
//! 2. Each byte of a block holds lanes of one column set:
//!
//!    ```text
//!      byte 0     byte 1     byte 2         byte 63
//!    [aaaaaaaa] [aaaaa...] [bbbbbbb.] ... [zzzzzzzz]    a, b, z: column sets; .: an empty lane
//!    ```
//!
//! 3. Walkers come by column set too, so counting their survivors byte by byte fills dozens of
//!    cells at once.
//! 4. They come in couples, whose survivors a full adder merges, so that only carries are counted.
//! 5. The counts are transposed, and added to the table sixteen cells at a time.

mod counts;
mod lists;

use counts::{Counts, HALF, add_transposed};
use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u8x64};
use lists::{Block, BySet, Couple, Walkers, blocks};

use super::cache::Cache;
use super::color::Color;
use super::layout::Layout;
use super::planes::{BYTES, Pairs, Planes, Vector, add};
use super::table::{TILE, Table};
use super::tactic::Job;
use crate::backend::{Backend, baseline, vectorized};
use crate::error::Result;

/// A byte's count that reaches this may have overflowed, and is made again.
const FULL: u8 = 128;

/// The kernel's working memory.
pub(super) struct Kernel {
    backend: Backend,
    by_set: BySet,
    lanes: Cache<Vec<Block>>,
    walkers: Cache<Walkers>,
    tester: Tester,
}

/// Tests the walkers against one block at a time.
struct Tester {
    pairs: Box<Pairs>,
    /// An entry for each column of the table, with its padding.
    counts: Vec<Counts>,
}

impl Kernel {
    pub(super) fn new(backend: Backend) -> Self {
        Self {
            backend,
            by_set: BySet::default(),
            lanes: Cache::new(|blocks| size_of_val(&blocks[..])),
            walkers: Cache::new(Walkers::bytes),
            tester: Tester { pairs: Pairs::new(), counts: Vec::new() },
        }
    }

    pub(super) fn forget(&mut self) {
        self.lanes.clear();
        self.walkers.clear();
    }

    /// Adds the pairs that share no diagonal to the table.
    pub(super) fn tally(&mut self, color: &Color, job: Job, table: &mut Table) -> Result<()> {
        let (backend, by_set, tester) = (self.backend, &mut self.by_set, &mut self.tester);
        let Layout { lanes, walkers, .. } = job.layout;
        let blocks = self.lanes.get(job.key(color.lanes, lanes), || {
            // A folded table's blocks serve only one key, and so can leave out the other sets.
            let sets = if job.layout.is_folded() { lanes.len() } else { lanes.all_sets };
            blocks(&by_set.of(&color.lanes, lanes, backend)[..sets], &color.lanes, backend)
        });
        let walkers = self.walkers.get(job.key(color.walkers, walkers), || {
            Walkers::new(&by_set.of(&color.walkers, walkers, backend))
        });
        let lists = walkers.lists(table.walker_sets);
        tester.counts.clear();
        tester.counts.resize(table.stride, Counts([0; BYTES]));
        for Block { planes, rows } in blocks {
            job.control.poll()?;
            let rows = &rows[..rows.partition_point(|&row| usize::from(row) < table.lane_sets)];
            let Some(&first) = rows.first() else { break };
            let lists = &lists[..job.layout.width(first.into())];
            if rows.len() > HALF {
                vectorized!(backend, simd => {
                    tester.block::<_, u8x64<_>>(simd, color, planes, rows, lists, table)
                });
            } else {
                vectorized!(backend, simd => {
                    tester.block::<_, u8x32<_>>(simd, color, planes, rows, lists, table)
                });
            }
        }
        Ok(())
    }
}

impl Tester {
    /// Tallies as much of a block as a vector `V` holds.
    #[inline(always)]
    fn block<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        color: &Color,
        planes: &Planes,
        rows: &[u16],
        lists: &[&[Couple]],
        table: &mut Table,
    ) {
        let pairs = color.walkers.rows().len().div_ceil(2).max(2);
        self.pairs.fill::<S, V>(simd, planes, &color.walkers, color.to_lanes, pairs);
        let all_bits = match pairs {
            2 => self.count_lists::<S, V, 2>(simd, lists),
            _ => self.count_lists::<S, V, 3>(simd, lists),
        };
        if all_bits.as_slice().iter().fold(0, |all, bits| all | bits) >= FULL {
            self.recount_full_lists(pairs, rows, lists, table);
        }
        add_transposed(simd, &self.counts[..lists.len().next_multiple_of(TILE)], rows, table);
    }

    /// Sets the counts of every list, and returns them ORed together.
    #[inline(always)]
    fn count_lists<S: Simd, V: Vector<S>, const PAIRS: usize>(
        &mut self,
        simd: S,
        lists: &[&[Couple]],
    ) -> V {
        let (mut all_bits, pairs) = (V::splat(simd, 0), &*self.pairs);
        for (slot, list) in self.counts.iter_mut().zip(lists) {
            let counts = count::<S, V, PAIRS>(simd, pairs, list);
            counts.store_slice(&mut slot.0[..V::LEN]);
            all_bits |= counts;
        }
        all_bits
    }

    /// Recounts each list whose count reached `FULL` in some byte, adding its survivors straight to
    /// the table one walker at a time.
    #[cold]
    fn recount_full_lists(
        &mut self,
        pairs: usize,
        rows: &[u16],
        lists: &[&[Couple]],
        table: &mut Table,
    ) {
        for (column, (slot, list)) in self.counts.iter_mut().zip(lists).enumerate() {
            if slot.0.iter().all(|&count| count < FULL) {
                continue;
            }
            slot.0.fill(0);
            for walker in list.as_flattened() {
                let survivors: u8x64<_> = self.pairs.survivors(baseline(), &walker[..pairs]);
                for (&row, byte) in rows.iter().zip(survivors.as_slice()) {
                    table.cells[usize::from(row) * table.stride + column] += byte.count_ones();
                }
            }
        }
    }
}

/// The survivors of some walkers in each byte, or 255 for that many or more.
///
/// Counting bits costs more than adding them, so each lane first adds its survivals in binary,
/// and only the carries are counted.
#[inline(always)]
fn count<S: Simd, V: Vector<S>, const PAIRS: usize>(
    simd: S,
    pairs: &Pairs,
    couples: &[Couple],
) -> V {
    let [mut ones, mut carries] = [V::splat(simd, 0); 2];
    for [first, second] in couples {
        let first = pairs.survivors(simd, &first[..PAIRS]);
        let second = pairs.survivors(simd, &second[..PAIRS]);
        carries = carries.saturating_add(add(&mut ones, first, second).count_ones());
    }
    carries.saturating_add(carries).saturating_add(ones.count_ones())
}
