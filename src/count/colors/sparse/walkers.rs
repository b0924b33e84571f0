//! The walkers as bit planes, which tell 64 at a time whom a queen of the lanes attacks.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::{BYTES, LANES};
use crate::Backend;
use crate::backend::vectorized;
use crate::count::colors::color::Shift;
use crate::count::colors::columns::Ranks;
use crate::count::colors::lattice::{Lattice, Queen};
use crate::count::colors::planes::{Pairs, Planes};

/// A set of walkers: the index and the bits of each word that is not empty.
///
/// Walkers are in lexicographic order too, so an attack on their first rows empties whole words.
pub(super) type Alive = Vec<(usize, u64)>;

pub(in super::super) struct Walkers {
    pub(super) pairs: usize,
    /// `pairs` addresses for each walker.
    pub(super) addresses: Vec<u16>,
    /// Padded to whole words with ranks that no table has.
    pub(super) ranks: Vec<u16>,
    /// For each diagonal in turn, a bit for each walker that uses it.
    planes: Vec<u64>,
}

impl Walkers {
    pub(in super::super) fn new(lattice: &Lattice, ranks: Ranks, backend: Backend) -> Self {
        let (placements, pairs) =
            (lattice.placements(ranks), lattice.rows().len().div_ceil(2).max(3));
        let mut addresses = vec![0; pairs * placements.len().next_multiple_of(64)];
        for (walker, addresses) in placements.iter().zip(addresses.chunks_exact_mut(pairs)) {
            Pairs::<BYTES>::locate(lattice, walker, addresses);
        }
        let mut ranks: Vec<u16> = placements.iter().map(|walker| walker.rank).collect();
        ranks.resize(ranks.len().max(1).next_multiple_of(LANES), u16::MAX);
        let mut planes = vec![0; ranks.len()];
        for (index, walkers) in placements.chunks(LANES).enumerate() {
            let mut block = Planes::<BYTES>::EMPTY;
            for (lane, walker) in walkers.iter().enumerate() {
                block.put(lane, walker.diagonals);
            }
            vectorized!(backend, simd => block.transpose(simd));
            for (plane, bytes) in planes.chunks_exact_mut(ranks.len() / 64).zip(block.0) {
                for (word, &bytes) in plane[index * LANES / 64..].iter_mut().zip(bytes.as_chunks().0) {
                    *word = u64::from_le_bytes(bytes);
                }
            }
        }
        Self { pairs, addresses, ranks, planes }
    }

    pub(in super::super) fn bytes(&self) -> usize {
        size_of_val(&*self.addresses) + size_of_val(&*self.ranks) + size_of_val(&*self.planes)
    }

    fn plane(&self, diagonal: usize) -> &[u64] {
        let words = self.planes.len() / 64;
        &self.planes[diagonal * words..][..words]
    }

    /// Finds the walkers whose rank is below a limit.
    #[inline(always)]
    pub(super) fn below<S: Simd>(&self, simd: S, limit: usize, alive: &mut Alive) {
        alive.clear();
        for (word, ranks) in self.ranks.as_chunks::<64>().0.iter().enumerate() {
            let mut bits = 0;
            for (quarter, &ranks) in ranks.as_chunks().0.iter().enumerate() {
                bits |= u16x16::load_array(simd, ranks).simd_lt(limit as u16).to_bitmask()
                    << (16 * quarter);
            }
            alive.extend((bits != 0).then_some((word, bits)));
        }
    }

    /// Keeps the walkers that at least one of these queens of the lanes spares, or all if there are none.
    pub(super) fn spared(
        &self,
        before: &Alive,
        queens: &[Queen],
        to_walkers: Shift,
        after: &mut Alive,
    ) {
        after.clone_from(before);
        let Some((&last, others)) = queens.split_last() else { return };
        let planes = |queen| to_walkers.apply(queen).map(|diagonal| self.plane(diagonal));
        // Each word first narrows to the walkers that all the queens attack.
        for [sums, diffs] in others.iter().copied().map(planes) {
            for (word, attacked) in after.iter_mut() {
                *attacked &= sums[*word] | diffs[*word];
            }
        }
        let ([sums, diffs], slots, mut kept) = (planes(last), &mut after[..], 0);
        for (index, &(word, bits)) in before.iter().enumerate() {
            let spared = bits & !(slots[index].1 & (sums[word] | diffs[word]));
            slots[kept] = (word, spared);
            kept += usize::from(spared != 0);
        }
        after.truncate(kept);
    }
}
