//! The walkers of each column set, two by two.

use std::ops::Range;

use crate::count::colors::columns::Ranks;
use crate::count::colors::lattice::Lattice;
use crate::count::colors::planes::Pairs;

/// The addresses of a walker's pairs of queens, and a spare that makes it one word to copy.
type Walker = [u16; 4];

/// Two walkers of one column set, which are tested together.
pub(super) type Couple = [Walker; 2];

/// The partner of a walker that has none.
const NOBODY: Walker = [Pairs::<2>::NOBODY; 4];

#[derive(Default)]
pub(in super::super) struct Walkers {
    walkers: Vec<Walker>,
    diagonals: Vec<u64>,
    /// Each rank with its couples. They are sorted by length, so that their ends can be predicted.
    lists: Vec<(usize, Range<usize>)>,
}

impl Walkers {
    pub(in super::super) fn new(lattice: &Lattice, ranks: Ranks) -> Self {
        let (placements, lists) = lattice.placements_by_rank(ranks);
        let most = placements.len() + lists.len();
        let mut new = Self {
            walkers: vec![NOBODY; most],
            diagonals: vec![u64::MAX; most],
            lists: Vec::new(),
        };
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
    pub(in super::super) fn sieve(&mut self, all: &Self, limit: usize, shunned: u64) {
        self.walkers.resize(self.walkers.len().max(all.walkers.len() + 1), NOBODY);
        self.lists.clear();
        let mut start = 0;
        for (rank, couples) in all.lists.iter().filter(|(rank, _)| *rank < limit) {
            let list = 2 * couples.start..2 * couples.end;
            let (slots, mut kept) = (&mut self.walkers[start..], 0);
            for (&walker, diagonals) in all.walkers[list.clone()].iter().zip(&all.diagonals[list]) {
                slots[kept] = walker;
                kept += usize::from(diagonals & shunned == 0);
            }
            slots[kept] = NOBODY;
            start = self.close_list(*rank, start..start + kept);
        }
        self.sort_lists();
    }

    /// Notes a list of walkers, and returns where the next one starts.
    fn close_list(&mut self, rank: usize, list: Range<usize>) -> usize {
        let couples = list.start / 2..list.end.div_ceil(2);
        let end = 2 * couples.end;
        self.lists.extend((!list.is_empty()).then_some((rank, couples)));
        end
    }

    fn sort_lists(&mut self) {
        self.lists.sort_unstable_by_key(|(_, couples)| couples.end - couples.start);
    }

    /// The couples of each rank below `limit`.
    pub(super) fn lists(&self, limit: usize) -> Vec<(usize, &[Couple])> {
        let mut lists = Vec::with_capacity(limit);
        let wanted = self.lists.iter().filter(|(rank, _)| *rank < limit);
        lists.extend(wanted.map(|(rank, list)| (*rank, &self.walkers.as_chunks().0[list.clone()])));
        lists
    }

    pub(in super::super) fn bytes(&self) -> usize {
        size_of_val(&*self.walkers) + size_of_val(&*self.diagonals) + size_of_val(&*self.lists)
    }
}
