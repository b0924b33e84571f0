//! The walkers of each column set, two by two.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::backend::{Backend, vectorized};
use crate::count::colors::columns::Ranks;
use crate::count::colors::lattice::Lattice;
use crate::count::colors::planes::{MAX_AT_ONCE, Pairs, entry_of};

/// The addresses of a walker's pairs of queens, and a spare that makes it one word to copy.
type Walker = [u16; 4];

/// Two walkers of one column set, which are tested together.
pub(super) type Couple = [Walker; 2];

/// The partner of a walker that has none.
const NOBODY: Walker = [Pairs::NOBODY; 4];

#[derive(Default)]
pub(in super::super) struct Walkers {
    walkers: Vec<Walker>,
    diagonals: Vec<u64>,
    /// Each rank with its walkers, by their length before any sieve, so that ends can be predicted.
    lists: Vec<(usize, Range<usize>)>,
}

impl Walkers {
    pub(in super::super) fn new(lattice: &Lattice, ranks: Ranks) -> Self {
        let (placements, lists) = lattice.placements_by_rank(ranks);
        let most = placements.len() + lists.len() + MAX_AT_ONCE;
        let mut new =
            Self { walkers: vec![NOBODY; most], diagonals: vec![0; most], lists: Vec::new() };
        let mut start = 0;
        for (rank, list) in lists.into_iter().enumerate() {
            for (at, placement) in (start..).zip(&placements[list.clone()]) {
                for (pair, address) in new.walkers[at][..3].iter_mut().enumerate() {
                    *address = Pairs::address(pair, entry_of(lattice, placement, pair)) as u16;
                }
                new.diagonals[at] = placement.diagonals;
            }
            start = new.close_list(rank, start..start + list.len());
        }
        new.lists.sort_unstable_by_key(|(_, list)| list.len().div_ceil(2));
        new
    }

    /// Becomes the walkers of `all`, with ranks below `limit`, that use none of these diagonals.
    pub(in super::super) fn sieve(
        &mut self,
        all: &Self,
        limit: usize,
        shunned: u64,
        backend: Backend,
    ) {
        self.walkers.resize(self.walkers.len().max(all.walkers.len() + MAX_AT_ONCE), NOBODY);
        self.lists.clear();
        let mut start = 0;
        vectorized!(backend, simd => for (rank, list) in &all.lists {
            if *rank < limit {
                let kept = all.copy_spared(simd, list.clone(), shunned, &mut self.walkers[start..]);
                start = self.close_list(*rank, start..start + kept);
            }
        });
    }

    /// Copies the walkers of a list that use none of these diagonals, and returns their number.
    #[inline(always)]
    fn copy_spared<S: Simd>(
        &self,
        simd: S,
        list: Range<usize>,
        shunned: u64,
        copies: &mut [Walker],
    ) -> usize {
        let at_once = S::u64s::LEN;
        let span = list.start..list.start + list.len().next_multiple_of(at_once);
        let (mut kept, mut spared) = (0, 0);
        let diagonals = self.diagonals[span.clone()].chunks_exact(at_once);
        for (walkers, diagonals) in self.walkers[span.clone()].chunks_exact(at_once).zip(diagonals)
        {
            let mask = (S::u64s::from_slice(simd, diagonals) & shunned).simd_eq(0);
            let walkers: S::u64s = S::u16s::from_slice(simd, walkers.as_flattened()).bitcast();
            let walkers: S::u16s = walkers.compress(mask).bitcast();
            walkers.store_slice(copies[kept..kept + at_once].as_flattened_mut());
            spared = mask.to_bitmask();
            kept += spared.count_ones() as usize;
        }
        // The last vector may have reached into the next list.
        kept -= (spared >> (at_once - (span.end - list.end))).count_ones() as usize;
        copies[kept] = NOBODY;
        kept
    }

    /// Notes a list of walkers, and returns where the next one starts: after its last couple.
    #[inline(always)]
    fn close_list(&mut self, rank: usize, list: Range<usize>) -> usize {
        let end = list.end.next_multiple_of(2);
        self.lists.extend((!list.is_empty()).then_some((rank, list)));
        end
    }

    /// The couples of each rank below `limit`.
    pub(super) fn lists(&self, limit: usize) -> Vec<(usize, &[Couple])> {
        let couples =
            |list: &Range<usize>| &self.walkers.as_chunks().0[list.start / 2..list.end.div_ceil(2)];
        let wanted = self.lists.iter().filter(|(rank, _)| *rank < limit);
        let mut lists = Vec::with_capacity(limit);
        lists.extend(wanted.map(|(rank, list)| (*rank, couples(list))));
        lists
    }

    pub(in super::super) fn bytes(&self) -> usize {
        size_of_val(&*self.walkers) + size_of_val(&*self.diagonals) + size_of_val(&*self.lists)
    }
}
