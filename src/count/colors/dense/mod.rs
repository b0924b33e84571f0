//! The dense kernel, for colors where many pairs survive: test all, and count bits by the byte.
//!
//! ```text
//!            byte 0     byte 1     byte 2         byte 31
//!   slot 0  [aaaaaaaa] [aaaaaaaa] [bbbbbbbb] ... [zzzzzzzz]    a, b, z: column sets of lanes
//!   slot 1  [aaaaaaaa] [aaaaa...] [bbbbbbb.] ... [zzzzzzzz]    .: an empty lane
//! ```
//!
//! A byte of a block belongs to one column set. So adding up the survivors of all the walkers of
//! one column set, byte by byte, gives 32 cells' worth of counts at once.

mod lanes;
mod walkers;

pub(super) use lanes::Lanes;
pub(super) use walkers::Walkers;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};
use lanes::{BYTES, Block};
use walkers::Couple;

use super::color::Color;
use super::planes::Pairs;
use super::table::{TILE, Table};
use crate::backend::vectorized;
use crate::{Backend, Control, Result};

/// Walkers have at most three pairs of queens.
pub(super) const MAX_WALKER_ROWS: usize = 6;

/// The kernel's working memory.
pub(super) struct Kernel {
    backend: Backend,
    pairs: Box<Pairs<2>>,
    /// For each column set of the walkers, its survivors in each byte of the current block.
    counts: Vec<[u8; BYTES]>,
}

impl Kernel {
    pub(super) fn new(backend: Backend) -> Self {
        Self { backend, pairs: Pairs::new(), counts: Vec::new() }
    }

    /// Adds the pairs that share no diagonal to the table.
    pub(super) fn tally(
        &mut self,
        color: &Color,
        lanes: &Lanes,
        walkers: &Walkers,
        table: &mut Table,
        control: &Control,
    ) -> Result<()> {
        let lists = walkers.lists(table.walker_sets);
        self.counts.clear();
        self.counts.resize(table.stride, [0; BYTES]);
        self.blocks(color, &lanes.double, &lists, table, control)?;
        self.blocks(color, &lanes.single, &lists, table, control)
    }

    fn blocks<const SLOTS: usize>(
        &mut self,
        color: &Color,
        blocks: &[Block<SLOTS>],
        lists: &[(usize, &[Couple])],
        table: &mut Table,
        control: &Control,
    ) -> Result<()> {
        let pairs = color.walkers.rows().len().div_ceil(2).max(2);
        for block in blocks {
            let ranks = &block.ranks
                [..block.ranks.partition_point(|&rank| usize::from(rank) < table.lane_sets)];
            if ranks.is_empty() {
                break;
            }
            control.poll()?;
            vectorized!(self.backend, simd => {
                self.pairs.fill(simd, &block.planes, color, pairs, 0);
                match pairs {
                    2 => self.count_lists::<_, 2, SLOTS>(simd, lists, ranks, table),
                    _ => self.count_lists::<_, 3, SLOTS>(simd, lists, ranks, table),
                }
                add_transposed(simd, &self.counts, ranks, table);
            });
        }
        Ok(())
    }

    #[inline(always)]
    fn count_lists<S: Simd, const PAIRS: usize, const SLOTS: usize>(
        &mut self,
        simd: S,
        lists: &[(usize, &[Couple])],
        ranks: &[u16],
        table: &mut Table,
    ) {
        for &(rank, list) in lists {
            let mut counts = count::<S, PAIRS, SLOTS>(simd, &self.pairs, list);
            if counts.simd_eq(u8::MAX).any_true() {
                // A byte is full, so these walkers go to the table a couple at a time.
                for couple in list.chunks(1) {
                    let counts = count::<S, PAIRS, SLOTS>(simd, &self.pairs, couple).to_array();
                    for (&row, count) in ranks.iter().zip(counts) {
                        table.cells[usize::from(row) * table.stride + rank] += u32::from(count);
                    }
                }
                counts = u8x32::splat(simd, 0);
            }
            counts.store_array(&mut self.counts[rank]);
        }
    }
}

/// The survivors of some walkers in each byte, or 255 for that many or more.
///
/// Counting bits costs more than adding them, so each lane first adds its survivals in binary,
/// in `ones` and `twos`, and only the carries are counted.
#[inline(always)]
fn count<S: Simd, const PAIRS: usize, const SLOTS: usize>(
    simd: S,
    pairs: &Pairs<2>,
    couples: &[Couple],
) -> u8x32<S> {
    let [mut ones, mut twos, mut carries] = [u8x32::splat(simd, 0); 3];
    for [first, second] in couples {
        let (first, second) = (&first[..PAIRS], &second[..PAIRS]);
        let mut carry =
            add(&mut ones, pairs.survivors(simd, first, 0), pairs.survivors(simd, second, 0));
        if SLOTS == 2 {
            let other =
                add(&mut ones, pairs.survivors(simd, first, 1), pairs.survivors(simd, second, 1));
            carry = add(&mut twos, carry, other);
        }
        carries = carries.saturating_add(carry.count_ones());
    }
    if SLOTS == 2 {
        carries = carries.saturating_add(carries).saturating_add(twos.count_ones());
    }
    carries.saturating_add(carries).saturating_add(ones.count_ones())
}

/// A full adder in every lane: adds two bits to `sum`, and returns the carry.
#[inline(always)]
fn add<S: Simd>(sum: &mut u8x32<S>, a: u8x32<S>, b: u8x32<S>) -> u8x32<S> {
    let odd = a ^ b;
    let carry = (a & b) | (odd & *sum);
    *sum ^= odd;
    carry
}

/// Adds each byte's counts to the table row of its column set.
#[inline(always)]
fn add_transposed<S: Simd>(simd: S, counts: &[[u8; BYTES]], ranks: &[u16], table: &mut Table) {
    for (tile, counts) in counts.as_chunks::<TILE>().0.iter().enumerate() {
        for (half, ranks) in ranks.chunks(TILE).enumerate() {
            let mut rows = [u8x16::splat(simd, 0); TILE];
            for (row, counts) in rows.iter_mut().zip(counts) {
                *row = u8x16::load_array(simd, counts.as_chunks().0[half]);
            }
            // Four perfect shuffles of 16 rows transpose them.
            for _ in 0..4 {
                let before = rows;
                for row in 0..TILE / 2 {
                    (rows[2 * row], rows[2 * row + 1]) =
                        before[row].interleave(before[row + TILE / 2]);
                }
            }
            for (&rank, row) in ranks.iter().zip(&rows) {
                let cells =
                    &mut table.cells[usize::from(rank) * table.stride + tile * TILE..][..TILE];
                for (cell, &count) in cells.iter_mut().zip(row.as_array()) {
                    *cell = cell.wrapping_add(u32::from(count));
                }
            }
        }
    }
}
