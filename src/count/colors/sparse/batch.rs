//! Tests the live walkers against one block, and finds the cells of the survivors.
//!
//! Whether a pair survives cannot be predicted, so no loop here branches on it. Each writes a
//! list for the next, and moves on past an entry only if it is wanted.
//!
//! ```text
//!   live walkers -> walkers with survivors -> words with survivors -> cells
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x8};

use super::tally::Tally;
use super::walkers::{RANK_SHIFT, Walker};
use crate::backend::{Backend, vectorized};
use crate::count::colors::planes::{LANES, MAX_AT_ONCE, Pairs};

/// The most walkers of a batch, whose lists stay in the first-level cache.
const WALKERS: usize = 128;
/// Fewer unfinished words than this wait for the next batch, since short loops are slow.
const WAITING: usize = 128;
/// More than the words of a batch and those that wait. A power of two spares checks of bounds.
const WORDS: usize = (WALKERS * LANES / 64 + WAITING).next_power_of_two();
/// Room for a whole vector at any word.
const ROOM: usize = WORDS + MAX_AT_ONCE;

#[repr(C, align(64))]
pub(super) struct Batch {
    /// The walkers that have survivors.
    hits: [Walker; WALKERS],
    words: [u64; ROOM],
    /// For each word, its walker's rank * 512 + its first lane.
    tags: [u64; ROOM],
    /// For each word, its walker's rank * 512 + the lane of its lowest survivor.
    lowest: [u64; ROOM],
}

impl Batch {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self { hits: [[0; _]; _], words: [0; _], tags: [0; _], lowest: [0; _] })
    }

    pub(super) fn run(
        &mut self,
        pairs: &Pairs,
        pair_count: usize,
        lane_ranks: &[u16; LANES],
        alive: &[Walker],
        tally: &mut Tally,
        backend: Backend,
    ) {
        let (mut words, mut batches, stride) = (0, alive.chunks(WALKERS), tally.stride);
        let cell = move |&survivor: &u64| {
            usize::from(lane_ranks[survivor as usize % LANES]) * stride + survivor as usize / LANES
        };
        while let Some(walkers) = batches.next() {
            words = vectorized!(backend, simd => match pair_count {
                3 => self.add_words::<_, 3>(simd, pairs, walkers, words),
                4 => self.add_words::<_, 4>(simd, pairs, walkers, words),
                5 => self.add_words::<_, 5>(simd, pairs, walkers, words),
                _ => self.add_words::<_, 6>(simd, pairs, walkers, words),
            });
            while words > if batches.len() == 0 { 0 } else { WAITING } {
                let unfinished = vectorized!(backend, simd => self.take_lowest(simd, words));
                tally.add_one_to(self.lowest[..words].iter().map(cell));
                words = unfinished;
            }
        }
    }

    /// Adds the words that have survivors to those waiting, and returns how many there are.
    #[inline(always)]
    fn add_words<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        pairs: &Pairs,
        walkers: &[Walker],
        mut words: usize,
    ) -> usize {
        let mut hits = 0;
        for walker in walkers {
            self.hits[hits % WALKERS] = *walker;
            hits += usize::from(survivors::<S, PAIRS>(simd, pairs, walker).simd_eq(0).any_false());
        }
        let at_once = S::u64s::LEN;
        let first_lanes = S::u64s::from_fn(simd, |word| 64 * word as u64);
        for hit in 0..hits {
            let walker = &self.hits[hit];
            let rank = S::u64s::splat(simd, u64::from_le_bytes(*walker)) >> RANK_SHIFT;
            let mut tags = rank << LANES.ilog2() | first_lanes;
            let survivors = survivors::<S, PAIRS>(simd, pairs, walker);
            for vector in survivors.chunks_exact(at_once) {
                words = self.push(words, S::u64s::from_slice(simd, vector), tags);
                tags += 64 * at_once as u64;
            }
        }
        words
    }

    /// Takes the lowest survivor out of each word, and returns how many words have more.
    #[inline(always)]
    fn take_lowest<S: Simd>(&mut self, simd: S, words: usize) -> usize {
        let (at_once, mut unfinished) = (S::u64s::LEN, 0);
        self.words[words..][..at_once].fill(0);
        for at in (0..words.min(WORDS)).step_by(at_once) {
            let vector = S::u64s::from_slice(simd, &self.words[at..][..at_once]);
            let tags = S::u64s::from_slice(simd, &self.tags[at..][..at_once]);
            let (below, rest) = ((vector - 1) & !vector, (vector - 1) & vector);
            (tags + below.count_ones()).store_slice(&mut self.lowest[at..][..at_once]);
            unfinished = self.push(unfinished, rest, tags);
        }
        unfinished
    }

    /// Writes the words that have survivors after the first `words`, and returns the new length.
    #[inline(always)]
    fn push<S: Simd, V: SimdInt<S, Element = u64>>(
        &mut self,
        words: usize,
        vector: V,
        tags: V,
    ) -> usize {
        let wanted = !vector.simd_eq(0);
        vector.compress(wanted).store_slice(&mut self.words[words % WORDS..][..V::LEN]);
        tags.compress(wanted).store_slice(&mut self.tags[words % WORDS..][..V::LEN]);
        words + wanted.to_bitmask().count_ones() as usize
    }
}

#[inline(always)]
fn survivors<S: Simd, const PAIRS: usize>(simd: S, pairs: &Pairs, walker: &Walker) -> u64x8<S> {
    let addresses: [_; PAIRS] = std::array::from_fn(|pair| Pairs::address(pair, walker[pair]));
    pairs.survivors::<S, u8x64<S>>(simd, &addresses).bitcast()
}
