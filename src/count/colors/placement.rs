//! Lists the placements of queens on a lattice.

use std::ops::Range;

use super::columns::Ranks;
use super::lattice::{Lattice, SIDE, as_set};
use crate::count::bits::ones;

/// A queen in each row of a lattice, none attacking another.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement {
    pub(super) diagonals: u64,
    /// Four bits for each row, the first row lowest.
    columns: u64,
    /// The rank of its set of columns.
    pub(super) rank: u16,
}

impl Placement {
    #[inline(always)]
    pub(super) fn column(&self, row: usize) -> usize {
        (self.columns >> (4 * row)) as usize % SIDE
    }
}

impl Lattice {
    /// Every placement that has a rank, in lexicographic order of its columns.
    pub(super) fn placements(&self, ranks: Ranks) -> Vec<Placement> {
        let mut placements = Vec::with_capacity(self.expected_placements() as usize);
        self.extend(0, Placement::default(), self.fixed, ranks, &mut placements);
        placements
    }

    /// The placements sorted by rank, and where the list of each rank is.
    pub(super) fn placements_by_rank(&self, ranks: Ranks) -> (Vec<Placement>, Vec<Range<usize>>) {
        let placements = self.placements(ranks);
        let mut lists = vec![0..0; ranks.limit];
        for placement in &placements {
            lists[usize::from(placement.rank)].end += 1;
        }
        let mut start = 0;
        for list in &mut lists {
            start += std::mem::replace(list, start..start).end;
        }
        let mut sorted = vec![Placement::default(); placements.len()];
        for placement in placements {
            let list = &mut lists[usize::from(placement.rank)];
            sorted[list.end] = placement;
            list.end += 1;
        }
        (sorted, lists)
    }

    fn extend(
        &self,
        row: usize,
        start: Placement,
        used: u32,
        ranks: Ranks,
        out: &mut Vec<Placement>,
    ) {
        let mut finish = |placement, used| {
            out.extend(ranks.of(used).map(|rank| Placement { rank, ..placement }))
        };
        match self.rows().len() - row {
            0 => finish(start, used),
            // Most calls would be for the last two rows, and cost more than their work.
            2 => {
                for (longer, used) in self.longer(row, start, used) {
                    self.longer(row + 1, longer, used)
                        .for_each(|(whole, used)| finish(whole, used));
                }
            }
            _ => {
                for (longer, used) in self.longer(row, start, used) {
                    self.extend(row + 1, longer, used, ranks, out);
                }
            }
        }
    }

    /// Every way to add the queen of one more row, with the columns that are then in use.
    #[inline(always)]
    fn longer(
        &self,
        row: usize,
        start: Placement,
        used: u32,
    ) -> impl Iterator<Item = (Placement, u32)> {
        let next = self.rows()[row];
        ones(next.free & !used & !next.attacked(start.diagonals)).map(move |column| {
            let diagonals = start.diagonals | as_set(next.diagonals(0)) << column;
            let columns = start.columns | (column as u64) << (4 * row);
            (Placement { diagonals, columns, rank: 0 }, used | 1 << column)
        })
    }
}
