//! The lanes and the walkers of the dense kernel, grouped by their column sets.

use crate::backend::{Backend, vectorized};
use crate::count::colors::color::Shift;
use crate::count::colors::lattice::Lattice;
use crate::count::colors::layout::Axis;
use crate::count::colors::placements::{AT_ONCE, NO_PLACEMENT, Placements};
use crate::count::colors::planes::{Addresses, BYTES, LANES, Planes, addresses};

/// Scratch space for sorting placements by their column sets.
#[derive(Default)]
pub(super) struct BySet {
    all: Placements,
    sorted: Placements,
}

impl BySet {
    /// The placements of each column set, in order of rank.
    pub(super) fn of(&mut self, lattice: &Lattice, axis: &Axis, backend: Backend) -> Vec<&[u32]> {
        self.all.list(lattice, &axis.ranks, &mut self.sorted, backend);
        let starts = self.sorted.sort(&self.all, axis.all_sets);
        starts.windows(2).map(|ends| &self.sorted.words()[ends[0]..ends[1]]).collect()
    }
}

/// Up to 512 lanes, of which those in one byte have one column set.
pub(super) struct Block {
    pub(super) planes: Planes,
    /// The table row of each byte in use, in ascending order.
    pub(super) rows: Vec<u16>,
}

/// Packs the lanes of each column set into blocks.
pub(super) fn blocks(by_set: &[&[u32]], lattice: &Lattice, backend: Backend) -> Vec<Block> {
    let mut bytes = Vec::new();
    for (row, lanes) in (0..).zip(by_set) {
        bytes.extend(lanes.chunks(8).map(|lanes| (row, lanes)));
    }
    let block = |bytes: &[(u16, &[u32])]| {
        let mut words = [NO_PLACEMENT; LANES];
        for (byte, (_, lanes)) in bytes.iter().enumerate() {
            for (bit, &word) in (8 * byte..).zip(*lanes) {
                words[bit % 32 * AT_ONCE + bit / 32] = word;
            }
        }
        let mut planes = Planes::EMPTY;
        vectorized!(backend, simd => {
            planes.put(simd, 0, &words, lattice, Shift::NONE);
            planes.transpose(simd, LANES);
        });
        Block { planes, rows: bytes.iter().map(|&(row, _)| row).collect() }
    };
    bytes.chunks(BYTES).map(block).collect()
}

/// Two walkers of one column set, which are tested together.
pub(super) type Couple = [Addresses; 2];

/// The walkers of each column set, two by two.
pub(super) struct Walkers {
    couples: Vec<Couple>,
    /// Where in `couples` each column set starts, and then the end.
    starts: Vec<usize>,
}

impl Walkers {
    pub(super) fn new(by_set: &[&[u32]]) -> Self {
        let couple =
            |words: &[u32]| [words[0], *words.get(1).unwrap_or(&NO_PLACEMENT)].map(addresses);
        let length = by_set.iter().map(|words| words.len().div_ceil(2)).sum();
        let (mut couples, mut starts) = (Vec::with_capacity(length), vec![0]);
        for words in by_set {
            couples.extend(words.chunks(2).map(couple));
            starts.push(couples.len());
        }
        Self { couples, starts }
    }

    /// The couples of each of the first `sets` column sets.
    pub(super) fn lists(&self, sets: usize) -> Vec<&[Couple]> {
        self.starts[..=sets].windows(2).map(|ends| &self.couples[ends[0]..ends[1]]).collect()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.couples) + size_of_val(&*self.starts)
    }
}
