//! Cuts the lanes into blocks that start with the same queens.

use crate::backend::{Backend, vectorized};
use crate::count::colors::columns::Ranks;
use crate::count::colors::lattice::{Lattice, Queen};
use crate::count::colors::placement::Placement;
use crate::count::colors::planes::{LANES, Planes};

pub(super) struct Block {
    pub(super) planes: Planes,
    pub(super) ranks: [u16; LANES],
    /// The first queens of every lane.
    pub(super) common: Vec<Queen>,
    /// Every lane's next queen is one of these. Empty if no queen is left.
    pub(super) next: Vec<Queen>,
}

pub(in super::super) struct Lanes(pub(super) Vec<Block>);

impl Lanes {
    pub(in super::super) fn new(lattice: &Lattice, ranks: Ranks, backend: Backend) -> Self {
        let mut lanes = Self(Vec::new());
        lanes.cut(lattice, &lattice.placements(ranks), 0, backend);
        lanes
    }

    /// Cuts placements that share `depth` queens into blocks.
    fn cut(&mut self, lattice: &Lattice, mut rest: &[Placement], depth: usize, backend: Backend) {
        while let Some(first) = rest.first() {
            // A block takes as many whole branches as fit. One too large for a block is cut up.
            let overflow = rest.get(LANES).map_or(usize::MAX, |lane| lane.column(depth));
            let bound = overflow.max(first.column(depth) + 1);
            let (taken, later) =
                rest.split_at(rest.partition_point(|lane| lane.column(depth) < bound));
            match taken.len() {
                ..=LANES => self.0.push(Block::new(lattice, taken, depth, backend)),
                _ => self.cut(lattice, taken, depth + 1, backend),
            }
            rest = later;
        }
    }

    pub(in super::super) fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}

impl Block {
    fn new(lattice: &Lattice, lanes: &[Placement], depth: usize, backend: Backend) -> Self {
        let (mut planes, mut ranks) = (Planes::EMPTY, [0; LANES]);
        for (index, lane) in lanes.iter().enumerate() {
            planes.put(index, lane.diagonals);
            ranks[index] = lane.rank;
        }
        vectorized!(backend, simd => planes.transpose(simd));
        let queen = |lane: &Placement, row: usize| {
            Some(lattice.rows().get(row)?.diagonals(lane.column(row)))
        };
        let branches = lanes.chunk_by(|a, b| a.column(depth) == b.column(depth));
        Self {
            planes,
            ranks,
            common: (0..depth).filter_map(|row| queen(&lanes[0], row)).collect(),
            next: branches.filter_map(|branch| queen(&branch[0], depth)).collect(),
        }
    }
}
