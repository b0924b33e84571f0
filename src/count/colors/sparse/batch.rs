//! Tests the live walkers against one block, and tallies the survivors.
//!
//! Whether a pair survives cannot be predicted, so no loop here branches on it. Each writes a
//! list for the next, and moves on past an entry only if it is wanted.
//!
//! ```text
//!   live words -> walkers -> survivor vectors -> their words that are not zero -> cells
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u16x8, u64x4};

use super::Walkers;
use crate::count::colors::planes::{LANES, Pairs};
use crate::count::colors::table::Table;

/// The most walkers of a batch. Their survivors stay in the first-level cache.
const WALKERS: usize = 256;
/// The most words of survivors that a batch yields.
const WORDS: usize = 4 * WALKERS;
/// Fewer unfinished words than this wait for the next batch, since short loops are slow.
const WAITING: usize = 128;

/// For each byte, the places of its ones.
static PLACES: [[u16; 8]; 256] = {
    let (mut places, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        let (byte, bit) = (at / 8, at % 8);
        places[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u16;
        at += 1;
    }
    places
};

/// Writes where a byte's ones are at `list[*len..]`, and moves `place` on to the next byte.
#[inline(always)]
fn list_ones<S: Simd>(byte: u8, place: &mut u16x8<S>, list: &mut [u16], len: &mut usize) {
    let places = u16x8::load_array(place.simd, PLACES[usize::from(byte)]) + *place;
    places.store_slice(&mut list[*len..*len + 8]);
    *len += byte.count_ones() as usize;
    *place += 8;
}

#[repr(C, align(32))]
pub(super) struct Batch {
    survivors: [[u64; 4]; WALKERS],
    /// Each walker's place after the first word of the batch.
    walkers: [u16; WALKERS + 64 + 8],
    /// For each walker, a bit for each word of its survivors that is not zero.
    occupied: [u8; WALKERS + 2],
    /// Where those words are among all of `survivors`.
    hits: [u16; WORDS + 8],
    /// Words with survivors yet to tally.
    words: [u64; WORDS + WAITING],
    /// For each of them, the walker's rank * 256 + the word's first lane.
    tags: [u32; WORDS + WAITING],
    cells: [u32; WORDS + WAITING],
    /// Where each lane's row of the table starts.
    rows: [u32; LANES],
}

impl Batch {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            survivors: [[0; 4]; _],
            walkers: [0; _],
            occupied: [0; _],
            hits: [0; _],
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
        pairs: &Pairs<1>,
        lanes: &[u16; LANES],
        walkers: &Walkers,
        mut alive: &[(usize, u64)],
        table: &mut Table,
    ) {
        for (row, &rank) in self.rows.iter_mut().zip(lanes) {
            *row = u32::from(rank) * table.stride as u32;
        }
        let mut words = 0;
        while let Some(&(first_word, _)) = alive.first() {
            let count = self.pick(simd, &mut alive, first_word);
            let addresses = &walkers.addresses[64 * first_word * walkers.pairs..];
            match walkers.pairs {
                3 => self.test::<S, 3>(simd, pairs, addresses, count),
                4 => self.test::<S, 4>(simd, pairs, addresses, count),
                5 => self.test::<S, 5>(simd, pairs, addresses, count),
                _ => self.test::<S, 6>(simd, pairs, addresses, count),
            }
            words = self.collect(simd, &walkers.ranks[64 * first_word..], count, words);
            while words > if alive.is_empty() { 0 } else { WAITING } {
                words = self.tally_lowest(words, &mut table.cells);
            }
        }
    }

    /// Takes the next batch from the live walkers, and returns its size.
    #[inline(always)]
    fn pick<S: Simd>(&mut self, simd: S, alive: &mut &[(usize, u64)], first_word: usize) -> usize {
        let mut count = 0;
        while let [(word, bits), rest @ ..] = *alive
            && count + bits.count_ones() as usize <= WALKERS
            && let Ok(place) = u16::try_from(64 * (word - first_word))
        {
            let (mut place, mut picked) = (u16x8::splat(simd, place), 0);
            let list = &mut self.walkers[count..][..64 + 8];
            for byte in bits.to_le_bytes() {
                list_ones(byte, &mut place, list, &mut picked);
            }
            (count, *alive) = (count + picked, rest);
        }
        count
    }

    #[inline(always)]
    fn test<S: Simd, const PAIRS: usize>(
        &mut self,
        simd: S,
        pairs: &Pairs<1>,
        addresses: &[u16],
        count: usize,
    ) {
        let addresses = addresses.as_chunks::<PAIRS>().0;
        for index in 0..count.min(WALKERS) {
            let walker = &addresses[usize::from(self.walkers[index])];
            let survivors: u64x4<S> = pairs.survivors(simd, walker, 0).bitcast();
            survivors.store_array(&mut self.survivors[index]);
            self.occupied[index] = survivors.simd_eq(0).to_bitmask() as u8 ^ 0b1111;
        }
        self.occupied[count] = 0;
    }

    /// Adds the words that have survivors to those waiting, and returns how many there are now.
    #[inline(always)]
    fn collect<S: Simd>(&mut self, simd: S, ranks: &[u16], count: usize, waiting: usize) -> usize {
        let (mut hits, mut place) = (0, u16x8::splat(simd, 0));
        for &[low, high] in &self.occupied.as_chunks().0[..count.div_ceil(2)] {
            list_ones(low | high << 4, &mut place, &mut self.hits, &mut hits);
        }
        let slots = self.words[waiting..].iter_mut().zip(&mut self.tags[waiting..]);
        for (&hit, (word, tag)) in self.hits[..hits].iter().zip(slots) {
            let hit = usize::from(hit) % WORDS;
            *word = self.survivors.as_flattened()[hit];
            *tag = u32::from(ranks[usize::from(self.walkers[hit / 4])]) * 256 + hit as u32 % 4 * 64;
        }
        waiting + hits
    }

    /// Tallies the lowest survivor of each word, and returns how many words have more.
    #[inline(always)]
    fn tally_lowest(&mut self, words: usize, cells: &mut [u32]) -> usize {
        let mut unfinished = 0;
        for index in 0..words.min(WORDS + WAITING) {
            let (word, tag) = (self.words[index], self.tags[index]);
            self.cells[index] =
                self.rows[(tag + word.trailing_zeros()) as usize % LANES] + tag / 256;
            let rest = word & word.wrapping_sub(1);
            (self.words[unfinished], self.tags[unfinished]) = (rest, tag);
            unfinished += usize::from(rest != 0);
        }
        // Cells repeat. Within the loop above, that would make each load wait for every store.
        for &cell in &self.cells[..words] {
            cells[cell as usize] = cells[cell as usize].saturating_add(1);
        }
        unfinished
    }
}
