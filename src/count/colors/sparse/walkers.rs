//! Lists of walkers, and the sieve that makes a shorter list of a longer one.

use fearless_simd::prelude::*;

use super::MAX_WALKER_ROWS;
use crate::backend::{Backend, vectorized};
use crate::count::colors::columns::Ranks;
use crate::count::colors::lattice::Lattice;
use crate::count::colors::planes::{MAX_AT_ONCE, entry_of};

/// A walker in one word: a byte for the entry of each pair of its queens, and then its rank.
pub(super) type Walker = [u8; 8];

/// The bits of a walker below its rank.
pub(super) const RANK_SHIFT: u32 = 8 * MAX_WALKER_ROWS as u32 / 2;

/// The list is padded with a vector of walkers that have every diagonal and too great a rank.
#[derive(Clone, Default)]
pub(in super::super) struct Walkers {
    walkers: Vec<Walker>,
    diagonals: Vec<u64>,
    len: usize,
}

impl Walkers {
    pub(in super::super) fn new(lattice: &Lattice, ranks: Ranks) -> Self {
        let (placements, mut new) = (lattice.placements(ranks), Self::default());
        new.make_room(placements.len());
        for (index, placement) in placements.iter().enumerate() {
            let mut walker = (u64::from(placement.rank) << RANK_SHIFT).to_le_bytes();
            for (pair, entry) in walker[..MAX_WALKER_ROWS / 2].iter_mut().enumerate() {
                *entry = entry_of(lattice, placement, pair);
            }
            (new.walkers[index], new.diagonals[index]) = (walker, placement.diagonals);
        }
        new.close(placements.len());
        new
    }

    pub(in super::super) fn bytes(&self) -> usize {
        size_of_val(&*self.walkers) + size_of_val(&*self.diagonals)
    }

    pub(super) fn all(&self) -> &[Walker] {
        &self.walkers[..self.len]
    }

    /// Becomes the walkers of `all` whose rank is below a limit.
    pub(super) fn below(&mut self, all: &Self, limit: usize, backend: Backend) {
        vectorized!(backend, simd => self.keep(simd, all, Wanted::<0>::Below(limit as u64), true));
    }

    /// Becomes the walkers of `all` that a queen with these diagonals spares.
    pub(super) fn spared_by(&mut self, all: &Self, queen: u64, backend: Backend) {
        vectorized!(backend, simd => self.keep(simd, all, Wanted::SparedByAny([queen]), true));
    }

    /// Becomes the walkers of `all` that any of these queens spares, without the diagonals that
    /// another sieve would need.
    pub(super) fn spared_by_any<const N: usize>(
        &mut self,
        all: &Self,
        queens: [u64; N],
        backend: Backend,
    ) {
        vectorized!(backend, simd => self.keep(simd, all, Wanted::SparedByAny(queens), false));
    }

    #[inline(always)]
    fn keep<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        all: &Self,
        wanted: Wanted<N>,
        with_diagonals: bool,
    ) {
        self.make_room(all.len);
        let (at_once, mut kept) = (S::u64s::LEN, 0);
        let end = all.len.next_multiple_of(at_once);
        let (to_walkers, to_diagonals) = (&mut self.walkers[..end], &mut self.diagonals[..end]);
        let walkers = all.walkers[..end].chunks_exact(at_once);
        for (walkers, diagonals) in walkers.zip(all.diagonals[..end].chunks_exact(at_once)) {
            let walkers: S::u64s = S::u8s::from_slice(simd, walkers.as_flattened()).bitcast();
            let diagonals = S::u64s::from_slice(simd, diagonals);
            let wanted = wanted.among::<S>(simd, walkers, diagonals);
            let walkers: S::u8s = walkers.compress(wanted).bitcast();
            walkers.store_slice(to_walkers[kept..kept + at_once].as_flattened_mut());
            if with_diagonals {
                diagonals.compress(wanted).store_slice(&mut to_diagonals[kept..kept + at_once]);
            }
            kept += wanted.to_bitmask().count_ones() as usize;
        }
        // A queen whose diagonals both miss the walkers spares the padding too.
        self.close(kept.min(all.len));
    }

    #[inline(always)]
    fn make_room(&mut self, len: usize) {
        if self.walkers.len() < len + MAX_AT_ONCE {
            self.walkers.resize(len + MAX_AT_ONCE, [0; _]);
            self.diagonals.resize(len + MAX_AT_ONCE, 0);
        }
    }

    #[inline(always)]
    fn close(&mut self, len: usize) {
        self.len = len;
        self.walkers[len..][..MAX_AT_ONCE].fill([u8::MAX; _]);
        self.diagonals[len..][..MAX_AT_ONCE].fill(u64::MAX);
    }
}

#[derive(Clone, Copy)]
enum Wanted<const N: usize> {
    Below(u64),
    SparedByAny([u64; N]),
}

impl<const N: usize> Wanted<N> {
    #[inline(always)]
    fn among<S: Simd>(self, simd: S, walkers: S::u64s, diagonals: S::u64s) -> S::mask64s {
        match self {
            Self::Below(limit) => (walkers >> RANK_SHIFT).simd_lt(limit),
            Self::SparedByAny(queens) => {
                let mut spared = S::mask64s::splat(simd, false);
                for queen in queens {
                    spared |= (diagonals & queen).simd_eq(0);
                }
                spared
            }
        }
    }
}
