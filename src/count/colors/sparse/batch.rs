//! Tests the live walkers against one block, and finds the cells of the survivors.
//!
//! Whether a pair survives cannot be predicted, so no loop here branches on it. Each writes a
//! list for the next, and moves on past an entry only if it is wanted.
//!
//! ```text
//!   live walkers -> walkers with survivors -> groups of 32 lanes with survivors -> cells
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u32x16};

use super::low_bytes::LowBytes;
use crate::backend::{Backend, vectorized};
use crate::count::colors::compress::Dropped;
use crate::count::colors::lattice::Lattice;
use crate::count::colors::layout::Axis;
use crate::count::colors::placements::{AT_ONCE, Patterns};
use crate::count::colors::planes::{Addresses, LANES, Pairs, set_addresses};
use crate::count::colors::sieve::Block;
use crate::count::colors::table::Table;

/// The most walkers of a batch, whose lists stay in the first-level cache.
const WALKERS: usize = 224;
/// Fewer unfinished groups than this wait for the next batch, since short loops are slow.
const WAITING: usize = 256;
/// The capacity for one batch's groups plus those left waiting. It is a power of two, so that
/// `% GROUPS` can replace a bounds check.
const GROUPS: usize = (WALKERS * LANES / 32 + WAITING).next_power_of_two();
/// Room for a whole vector at any group.
const ROOM: usize = GROUPS + AT_ONCE;

/// Finds the column of the table that belongs to a walker.
pub(super) struct Places<'a> {
    queens: Patterns,
    fixed: u32,
    of_set: &'a [u16],
}

impl<'a> Places<'a> {
    pub(super) fn new(walkers: &Lattice, axis: &'a Axis) -> Self {
        Self {
            queens: Patterns::new(walkers.rows(), |_| 1),
            fixed: walkers.fixed,
            of_set: &axis.ranks,
        }
    }
}

#[repr(C, align(64))]
pub(super) struct Batch {
    walkers: [Addresses; WALKERS],
    /// For each walker, a bit for each word of a vector, which is set if the word has no survivors.
    empty: [u32; WALKERS],
    /// The walkers that have survivors, and their sets of columns.
    hits: [u32; WALKERS],
    sets: [u32; WALKERS],
    /// A bit for each survivor of a group.
    groups: [u32; ROOM],
    /// For each group, its walker's column of the table * 512 + its first lane.
    firsts: [u32; ROOM],
    /// For each group, its walker's column of the table * 512 + the lane of its lowest survivor.
    lowest: [u32; ROOM],
}

impl Batch {
    pub(super) fn new() -> Box<Self> {
        let (walkers, [empty, hits, sets]) = ([[0; _]; _], [[0; _]; _]);
        Box::new(Self {
            walkers,
            empty,
            hits,
            sets,
            groups: [0; _],
            firsts: [0; _],
            lowest: [0; _],
        })
    }

    pub(super) fn run(
        &mut self,
        block: &Block,
        places: &Places,
        low_bytes: &mut LowBytes,
        table: &mut Table,
        backend: Backend,
    ) {
        let (rows, stride) = (block.rows, table.stride);
        let cell = move |&survivor: &u32| {
            usize::from(rows[survivor as usize % LANES]) * stride + survivor as usize / LANES
        };
        // The padding has no survivors.
        let end = block.walkers.len().next_multiple_of(AT_ONCE);
        let (mut groups, mut batches) = (0, block.walkers.padded_words()[..end].chunks(WALKERS));
        vectorized!(backend, simd => while let Some(words) = batches.next() {
            groups = match block.four_pairs {
                false => self.add_groups::<_, 3>(simd, block.pairs, words, places, groups),
                true => self.add_groups::<_, 4>(simd, block.pairs, words, places, groups),
            };
            while groups > if batches.len() == 0 { 0 } else { WAITING } {
                let unfinished = self.take_lowest(simd, groups);
                low_bytes.add_one_to(self.lowest[..groups].iter().map(cell), table);
                groups = unfinished;
            }
        });
    }

    /// Lists the walkers that have survivors, and returns how many there are.
    #[inline(always)]
    fn find_hits<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        pairs: &Pairs,
        words: &[u32],
    ) -> usize {
        set_addresses(simd, words, &mut self.walkers);
        let walkers = self.walkers[..words.len()].as_chunks::<4>().0;
        for (walkers, empty) in walkers.iter().zip(self.empty.as_chunks_mut::<4>().0) {
            for (walker, empty) in walkers.iter().zip(empty) {
                let survivors: u32x16<S> =
                    pairs.survivors::<S, u8x64<S>>(simd, &walker[..PAIRS]).bitcast();
                let mut any = S::u32s::splat(simd, 0);
                for words in survivors.as_slice().chunks_exact(S::u32s::LEN) {
                    any |= S::u32s::from_slice(simd, words);
                }
                *empty = any.simd_eq(0).to_bitmask() as u32;
            }
        }
        let (at_once, mut hits) = (S::u32s::LEN, 0);
        for (words, empty) in words.chunks_exact(at_once).zip(self.empty.chunks_exact(at_once)) {
            let (misses, room) = (
                S::u32s::from_slice(simd, empty).simd_eq((1 << at_once) - 1),
                hits..hits + at_once,
            );
            Dropped(misses).compress(simd, S::u32s::from_slice(simd, words), &mut self.hits[room]);
            hits += Dropped::<S>(misses).kept();
        }
        hits
    }

    /// Adds the groups that have survivors to those waiting, and returns how many there are.
    #[inline(always)]
    fn add_groups<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        pairs: &Pairs,
        words: &[u32],
        places: &Places,
        mut groups: usize,
    ) -> usize {
        let (at_once, first_lanes) = (S::u32s::LEN, S::u32s::from_fn(simd, |word| word as u32));
        let hits = self.find_hits::<S, PAIRS>(simd, pairs, words);
        let found = &self.hits[..hits.next_multiple_of(at_once)];
        set_addresses(simd, found, &mut self.walkers);
        for (words, sets) in found.chunks_exact(at_once).zip(self.sets.chunks_exact_mut(at_once)) {
            (places.queens.of(simd, S::u32s::from_slice(simd, words)) | places.fixed)
                .store_slice(sets);
        }
        for hit in 0..hits.min(WALKERS) {
            let walker = &self.walkers[hit][..PAIRS];
            let survivors: u32x16<S> = pairs.survivors::<S, u8x64<S>>(simd, walker).bitcast();
            let column = u32::from(places.of_set[self.sets[hit] as usize]);
            let mut firsts = first_lanes | (column * LANES as u32);
            for words in survivors.as_slice().chunks_exact(at_once) {
                groups = self.push(simd, groups, S::u32s::from_slice(simd, words), firsts);
                firsts += at_once as u32;
            }
        }
        groups
    }

    /// Takes the lowest survivor out of each group, and returns how many groups have more.
    #[inline(always)]
    fn take_lowest<S: Simd>(&mut self, simd: S, groups: usize) -> usize {
        let (at_once, mut unfinished) = (S::u32s::LEN, 0);
        self.groups[groups..][..at_once].fill(0);
        for at in (0..groups.min(GROUPS)).step_by(at_once) {
            let bits = S::u32s::from_slice(simd, &self.groups[at..][..at_once]);
            let firsts = S::u32s::from_slice(simd, &self.firsts[at..][..at_once]);
            let (below, rest) = ((bits - 1) & !bits, (bits - 1) & bits);
            let lowest = firsts + below.count_ones() * AT_ONCE as u32;
            lowest.store_slice(&mut self.lowest[at..][..at_once]);
            unfinished = self.push(simd, unfinished, rest, firsts);
        }
        unfinished
    }

    /// Writes the groups that have survivors after the first `groups`, and returns the new length.
    #[inline(always)]
    fn push<S: Simd>(&mut self, simd: S, groups: usize, bits: S::u32s, firsts: S::u32s) -> usize {
        let empty = Dropped(bits.simd_eq(0));
        empty.compress(simd, bits, &mut self.groups[groups % GROUPS..]);
        empty.compress(simd, firsts, &mut self.firsts[groups % GROUPS..]);
        groups + empty.kept()
    }
}
