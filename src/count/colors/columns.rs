//! The ways to deal the columns to the two colors, in the order of a table's cells.

use super::split::{Split, copies};
use crate::count::bits::{self, Ring};

/// The sets of even, or of odd, columns that the first color may have, by ascending key.
pub(super) struct Sets {
    pub(super) sets: Vec<Set>,
    /// The open columns of this parity, numbered as in a lattice.
    pub(super) open: u32,
    ranks: Vec<u16>,
}

#[derive(Clone, Copy)]
pub(super) struct Set {
    pub(super) columns: u32,
    key: u32,
    /// For how many sets this one stands.
    copies: u32,
}

/// The rank of a set that its mirror image stands for. It is above every limit.
const UNRANKED: u16 = u16::MAX;

impl Sets {
    fn new(split: &Split, parity: u32, members: u32) -> Self {
        let open = bits::every_other(split.open_columns, parity);
        let ring = Ring(open.count_ones());
        let set = |picks| {
            let (key, copies) = match (split.symmetric, split.cyclic, parity) {
                (true, true, _) => (split.key(picks), 1),
                (true, false, 0) => (split.key(picks), copies(picks, ring.reverse(picks))),
                _ => (0, 1),
            };
            Set { columns: bits::select(open, picks), key, copies }
        };
        let mut sets: Vec<Set> = ring.sets(members).map(set).filter(|set| set.copies > 0).collect();
        sets.sort_by_key(|set| set.key);
        let mut ranks = vec![UNRANKED; open as usize + 1];
        for (rank, set) in (0..).zip(&sets) {
            ranks[set.columns as usize] = rank;
        }
        Self { sets, open, ranks }
    }

    /// The number of sets that a term with this key counts.
    pub(super) fn limit(&self, key: u32) -> usize {
        self.sets.partition_point(|set| set.key <= key)
    }

    /// The number of sets whose key is below this one.
    pub(super) fn below(&self, key: u32) -> usize {
        self.sets.partition_point(|set| set.key < key)
    }

    /// How the first or the second color finds its place in a table.
    pub(super) fn ranks(&self, second: bool) -> Ranks<'_> {
        Ranks {
            ranks: &self.ranks,
            complement: if second { self.open } else { 0 },
            limit: self.sets.len(),
        }
    }
}

/// From the columns of a placement to a row or column of a table.
#[derive(Clone, Copy)]
pub(super) struct Ranks<'a> {
    ranks: &'a [u16],
    pub(super) complement: u32,
    pub(super) limit: usize,
}

impl Ranks<'_> {
    pub(super) fn below(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// The rank, if it is below the limit.
    #[inline(always)]
    pub(super) fn of(self, columns: u32) -> Option<u16> {
        let rank = self.ranks[(columns ^ self.complement) as usize];
        (usize::from(rank) < self.limit).then_some(rank)
    }
}

/// The column sets of both lattices of the first color.
pub(super) struct Columns {
    /// The first color's queens in even and in odd columns.
    pub(super) queens: (u32, u32),
    pub(super) walkers: Sets,
    pub(super) lanes: Sets,
}

impl Columns {
    pub(super) fn new(split: &Split, queens: (u32, u32)) -> Self {
        Self {
            queens,
            walkers: Sets::new(split, 0, queens.0),
            lanes: Sets::new(split, 1, queens.1),
        }
    }
}

/// How often a cell counts in a term with this key.
///
/// Transposing a solution swaps its rows and columns. So one whose columns have the lesser key
/// stands for its transpose too, and one with equal keys stands for itself.
pub(super) fn weight(key: u32, walkers: Set, lanes: Set) -> u32 {
    walkers.copies * copies(walkers.key.max(lanes.key), key)
}
