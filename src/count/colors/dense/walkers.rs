//! The walkers of each column set, two by two.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u64x4};

use crate::Backend;
use crate::backend::vectorized;
use crate::count::colors::columns::Ranks;
use crate::count::colors::lattice::Lattice;
use crate::count::colors::planes::Pairs;

/// The addresses of a walker's pairs of queens, and a spare that makes it one word to copy.
type Walker = [u16; 4];

/// Two walkers of one column set, which are tested together.
pub(super) type Couple = [Walker; 2];

/// The partner of a walker that has none.
const NOBODY: Walker = [Pairs::<2>::NOBODY; 4];

/// The walkers that one vector of the sieve holds.
const AT_ONCE: usize = 4;

#[derive(Default)]
pub(in super::super) struct Walkers {
    walkers: Vec<Walker>,
    diagonals: Vec<u64>,
    /// Each rank with its walkers. They are sorted by length, so that their ends can be predicted.
    lists: Vec<(usize, Range<usize>)>,
}

impl Walkers {
    pub(in super::super) fn new(lattice: &Lattice, ranks: Ranks) -> Self {
        let (placements, lists) = lattice.placements_by_rank(ranks);
        let most = placements.len() + lists.len() + AT_ONCE;
        let mut new =
            Self { walkers: vec![NOBODY; most], diagonals: vec![0; most], lists: Vec::new() };
        let mut start = 0;
        for (rank, list) in lists.into_iter().enumerate() {
            for (at, placement) in (start..).zip(&placements[list.clone()]) {
                Pairs::<2>::locate(lattice, placement, &mut new.walkers[at][..3]);
                new.diagonals[at] = placement.diagonals;
            }
            start = new.close_list(rank, start..start + list.len());
        }
        new.sort_lists();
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
        self.walkers.resize(self.walkers.len().max(all.walkers.len() + AT_ONCE), NOBODY);
        self.lists.clear();
        let mut start = 0;
        vectorized!(backend, simd => for (rank, list) in all.lists.iter().filter(|(rank, _)| *rank < limit) {
            let span = list.start..list.start + list.len().next_multiple_of(AT_ONCE);
            let walkers = all.walkers[span.clone()].as_flattened().as_chunks().0;
            let (slots, mut kept, mut spared) = (&mut self.walkers[start..], 0, 0);
            for (&walkers, &diagonals) in walkers.iter().zip(all.diagonals[span.clone()].as_chunks().0) {
                let mask = (u64x4::load_array(simd, diagonals) & shunned).simd_eq(0);
                let walkers = u16x16::load_array(simd, walkers).bitcast::<u64x4<_>>().compress(mask);
                walkers.bitcast::<u16x16<_>>().store_slice(slots[kept..][..AT_ONCE].as_flattened_mut());
                spared = mask.to_bitmask();
                kept += spared.count_ones() as usize;
            }
            // The last vector may have reached into the next list.
            kept -= (spared >> (AT_ONCE - (span.end - list.end))).count_ones() as usize;
            slots[kept] = NOBODY;
            start = self.close_list(*rank, start..start + kept);
        });
        self.sort_lists();
    }

    /// Notes a list of walkers, and returns where the next one starts: after its last couple.
    #[inline(always)]
    fn close_list(&mut self, rank: usize, list: Range<usize>) -> usize {
        let end = list.end.next_multiple_of(2);
        self.lists.extend((!list.is_empty()).then_some((rank, list)));
        end
    }

    fn sort_lists(&mut self) {
        self.lists.sort_unstable_by_key(|(_, list)| (list.end - list.start).div_ceil(2));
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
