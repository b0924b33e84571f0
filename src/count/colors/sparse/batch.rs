//! Tests the live walkers against one block, and tallies the survivors.
//!
//! Whether a pair survives cannot be predicted, so no loop here branches on it. Each writes a
//! list for the next, and moves on past an entry only if it is wanted.
//!
//! ```text
//!   live walkers -> vectors with survivors -> words with survivors -> cells
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u64x4};

use super::{BYTES, LANES, Walkers};
use crate::count::bits::ones;
use crate::count::colors::planes::Pairs;
use crate::count::colors::table::Table;

/// The most vectors of a batch, which stay in the first-level cache.
const VECTORS: usize = 256;
/// The most words: those of a batch, and those that wait from earlier ones.
const WORDS: usize = 8 * VECTORS;
/// Fewer unfinished words than this wait for the next batch, since short loops are slow.
const WAITING: usize = 128;

#[repr(C, align(32))]
pub(super) struct Batch {
    vectors: [[u64; 4]; VECTORS],
    /// For each vector, its walker.
    walkers: [usize; VECTORS],
    words: [u64; WORDS],
    /// For each word, its walker's rank * 256 + its first lane.
    tags: [u32; WORDS],
    cells: [u32; WORDS],
    /// Where each lane's row of the table starts.
    rows: [u32; LANES],
}

impl Batch {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            vectors: [[0; 4]; _],
            walkers: [0; _],
            words: [0; _],
            tags: [0; _],
            cells: [0; _],
            rows: [0; _],
        })
    }

    #[inline(always)]
    pub(super) fn run<S: Simd>(
        &mut self,
        simd: S,
        pairs: &Pairs<BYTES>,
        lanes: &[u16; LANES],
        walkers: &Walkers,
        mut alive: &[(usize, u64)],
        table: &mut Table,
    ) {
        for (row, &rank) in self.rows.iter_mut().zip(lanes) {
            *row = u32::from(rank) * table.stride as u32;
        }
        let mut words = 0;
        while !alive.is_empty() {
            let vectors = match walkers.pairs {
                3 => self.test::<S, 3>(simd, pairs, &walkers.addresses, &mut alive),
                4 => self.test::<S, 4>(simd, pairs, &walkers.addresses, &mut alive),
                5 => self.test::<S, 5>(simd, pairs, &walkers.addresses, &mut alive),
                _ => self.test::<S, 6>(simd, pairs, &walkers.addresses, &mut alive),
            };
            words = self.split(&walkers.ranks, vectors, words);
            while words > if alive.is_empty() { 0 } else { WAITING } {
                words = self.tally_lowest(words, &mut table.cells);
            }
        }
    }

    /// Takes live walkers until the batch is full, and returns how many had survivors.
    #[inline(always)]
    fn test<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        pairs: &Pairs<BYTES>,
        addresses: &[u16],
        alive: &mut &[(usize, u64)],
    ) -> usize {
        let (addresses, mut hits) = (addresses.as_chunks::<PAIRS>().0.as_chunks::<64>().0, 0);
        while hits + 64 <= VECTORS
            && let Some(&(word, bits)) = alive.split_off_first()
        {
            let addresses = &addresses[word];
            for bit in ones(bits) {
                let survivors: u64x4<S> = pairs.survivors::<S, u8x32<S>>(simd, &addresses[bit]).bitcast();
                survivors.store_array(&mut self.vectors[hits % VECTORS]);
                self.walkers[hits % VECTORS] = 64 * word + bit;
                hits += usize::from(survivors.simd_eq(0).any_false());
            }
        }
        hits
    }

    /// Adds the vectors' words that have survivors to those waiting, and returns how many there are.
    #[inline(always)]
    fn split(&mut self, ranks: &[u16], vectors: usize, mut words: usize) -> usize {
        for (vector, &walker) in self.vectors.iter().zip(&self.walkers[..vectors]) {
            let tag = u32::from(ranks[walker]) * LANES as u32;
            for (first_lane, &word) in [0, 64, 128, 192].into_iter().zip(vector) {
                (self.words[words % WORDS], self.tags[words % WORDS]) = (word, tag + first_lane);
                words += usize::from(word != 0);
            }
        }
        words
    }

    /// Tallies the lowest survivor of each word, and returns how many words have more.
    #[inline(always)]
    fn tally_lowest(&mut self, words: usize, cells: &mut [u32]) -> usize {
        let mut unfinished = 0;
        for index in 0..words.min(WORDS) {
            let (word, tag) = (self.words[index], self.tags[index]);
            self.cells[index] =
                self.rows[(tag + word.trailing_zeros()) as usize % LANES] + tag / LANES as u32;
            let rest = word & word.wrapping_sub(1);
            (self.words[unfinished % WORDS], self.tags[unfinished % WORDS]) = (rest, tag);
            unfinished += usize::from(rest != 0);
        }
        // Cells repeat. Within the loop above, that would make each load wait for every store.
        for &cell in &self.cells[..words] {
            cells[cell as usize] = cells[cell as usize].saturating_add(1);
        }
        unfinished
    }
}
