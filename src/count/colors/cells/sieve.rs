//! Tests one placement, a *probe*, against a whole list of the color's other lattice.
//!
//! Each placement of the list is a bit, and each of its sets has whole words to itself. For every
//! square of the probe's lattice, a mask has the bits that a queen there spares. So this loop
//!
//! ```text
//! for other in set { pairs += u32::from(probe.diagonals & other.diagonals == 0) }
//! ```
//!
//! becomes an AND for each queen of the probe, and a count of bits.

use std::ops::Range;

use super::list::{List, Placement, WIDTH, diagonals};
use crate::backend::{Backend, vectorized};
use crate::board::Square;
use crate::control::Control;
use crate::error::Result;

const BITS: usize = u32::BITS as usize;
/// The words that are tested at once.
const WORDS: usize = 16;
/// A look at the control follows this many probes.
const PROBES_PER_POLL: usize = 256;

type Tile = [u32; WORDS];

pub(super) struct Sieve {
    /// For each tile: a mask for each square of the probes' lattice, and then one of the bits in use.
    masks: Vec<Tile>,
    /// The rows of a probe.
    rows: usize,
    /// The words of each set.
    sets: Vec<Range<usize>>,
}

impl Sieve {
    pub(super) fn new(list: &List, probes: &List) -> Self {
        let mut words = 0;
        let sets = Vec::from_iter(list.sets.iter().map(|set| {
            let start = words;
            words += set.len().div_ceil(BITS);
            start..words
        }));
        // For each tile, the bits on each diagonal, and the bits in use.
        let mut tiles = vec![([Tile::default(); 64], Tile::default()); words.div_ceil(WORDS)];
        let chunks = list.sets.iter().flat_map(|set| list.placements[set.clone()].chunks(BITS));
        for (word, chunk) in chunks.enumerate() {
            let (on_diagonal, used) = &mut tiles[word / WORDS];
            used[word % WORDS] = u32::MAX >> (BITS - chunk.len());
            for row in 0..list.rows.len() {
                for (bit, placement) in chunk.iter().enumerate() {
                    for diagonal in diagonals(list.square(row, placement.column(row))) {
                        on_diagonal[diagonal][word % WORDS] |= 1 << bit;
                    }
                }
            }
        }
        let rows = probes.rows.len();
        let mut masks = Vec::with_capacity(tiles.len() * (rows * WIDTH + 1));
        for (on_diagonal, used) in &tiles {
            masks.extend((0..rows * WIDTH).map(|index| {
                let [sum, diff] = diagonals(probes.square(index / WIDTH, index % WIDTH));
                std::array::from_fn(|word| !(on_diagonal[sum][word] | on_diagonal[diff][word]))
            }));
            masks.push(*used);
        }
        Self { masks, rows, sets }
    }

    /// The masks of each tile.
    #[inline(always)]
    fn tiles(&self) -> std::slice::ChunksExact<'_, Tile> {
        self.masks.chunks_exact(self.rows * WIDTH + 1)
    }

    /// The bits of a tile that share no diagonal with the probe.
    #[inline(always)]
    fn spared(masks: &[Tile], probe: Placement) -> Tile {
        let (rows, used) = masks.as_chunks::<WIDTH>();
        let mut spared = used[0];
        for (row, masks) in rows.iter().enumerate() {
            let mask = &masks[probe.column(row)];
            spared = std::array::from_fn(|word| spared[word] & mask[word]);
        }
        spared
    }

    /// Tells `add` what the peaceful pairs are worth that have a probe's queen on each square.
    /// `worth` gives that of one pair, by its set of probes and its set of the list.
    pub(super) fn tally(
        &self,
        probes: &List,
        worth: impl Fn(usize, usize) -> u32,
        mut add: impl FnMut(Square, u128),
        backend: Backend,
        control: &Control,
    ) -> Result<()> {
        let mut worths = vec![Tile::default(); self.tiles().len()];
        let mut totals = vec![[0u128; WIDTH]; self.rows];
        for (own, set) in probes.sets.iter().enumerate() {
            for (other, words) in self.sets.iter().enumerate() {
                worths.as_flattened_mut()[words.clone()].fill(worth(own, other));
            }
            for chunk in probes.placements[set.clone()].chunks(PROBES_PER_POLL) {
                control.poll()?;
                vectorized!(backend, _simd => for &probe in chunk {
                    // A list has fewer than 2^32 placements, so these cannot wrap.
                    let mut sums = [0u64; WORDS];
                    for (masks, worths) in self.tiles().zip(&worths) {
                        let spared = Self::spared(masks, probe);
                        sums = std::array::from_fn(|word| {
                            sums[word] + u64::from(spared[word].count_ones()) * u64::from(worths[word])
                        });
                    }
                    let sum = u128::from(sums.iter().sum::<u64>());
                    for (row, totals) in totals.iter_mut().enumerate() {
                        totals[probe.column(row)] += sum;
                    }
                });
            }
        }
        for (index, &total) in
            totals.as_flattened().iter().enumerate().filter(|(_, total)| **total > 0)
        {
            add(probes.square(index / WIDTH, index % WIDTH), total);
        }
        Ok(())
    }
}
