//! Packs the lanes so that each byte of a block belongs to one column set.

use crate::Backend;
use crate::backend::vectorized;
use crate::count::colors::columns::Ranks;
use crate::count::colors::lattice::Lattice;
use crate::count::colors::placement::Placement;
use crate::count::colors::planes::{LANES, Planes};

/// The bytes of a vector.
pub(super) const BYTES: usize = LANES / 8;

pub(super) struct Block<const SLOTS: usize> {
    pub(super) planes: [Planes; SLOTS],
    /// The column set of each byte in use, in ascending order.
    pub(super) ranks: Vec<u16>,
}

/// Blocks of two slots, and blocks of one for the ends of lists that would leave a slot empty.
pub(in super::super) struct Lanes {
    pub(super) double: Vec<Block<2>>,
    pub(super) single: Vec<Block<1>>,
}

impl Lanes {
    pub(in super::super) fn new(lattice: &Lattice, ranks: Ranks, backend: Backend) -> Self {
        let (placements, lists) = lattice.placements_by_rank(ranks);
        let pieces = lists.into_iter().flat_map(|list| placements[list].chunks(16));
        let (mut double, mut single): (Vec<_>, Vec<_>) = pieces.partition(|piece| piece.len() > 8);
        // The pieces of a last, part empty block are halved if that saves a slot.
        let spare = double.len() % BYTES;
        if (single.len() + 2 * spare).div_ceil(BYTES) < single.len().div_ceil(BYTES) + 2 {
            single.extend(double.drain(double.len() - spare..).flat_map(|piece| piece.chunks(8)));
            single.sort_by_key(|piece| piece[0].rank);
        }
        Self { double: pack(&double, backend), single: pack(&single, backend) }
    }

    pub(in super::super) fn bytes(&self) -> usize {
        size_of_val(&*self.double) + size_of_val(&*self.single)
    }
}

fn pack<const SLOTS: usize>(pieces: &[&[Placement]], backend: Backend) -> Vec<Block<SLOTS>> {
    let block = |pieces: &[&[Placement]]| {
        let mut planes = [Planes::EMPTY; SLOTS];
        for (byte, piece) in pieces.iter().enumerate() {
            for (index, lane) in piece.iter().enumerate() {
                planes[index / 8].put(8 * byte + index % 8, lane.diagonals);
            }
        }
        vectorized!(backend, simd => for slot in &mut planes {
            slot.transpose(simd);
        });
        Block { planes, ranks: pieces.iter().map(|piece| piece[0].rank).collect() }
    };
    pieces.chunks(BYTES).map(block).collect()
}
