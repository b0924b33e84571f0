//! Packs the lanes so that each byte of a block belongs to one column set.

use crate::backend::{Backend, vectorized};
use crate::count::colors::columns::Ranks;
use crate::count::colors::lattice::Lattice;
use crate::count::colors::placement::Placement;
use crate::count::colors::planes::{BYTES, Planes};

pub(super) const HALF: usize = BYTES / 2;

pub(super) struct Block {
    pub(super) planes: Planes,
    /// The column set of each byte in use, in ascending order.
    pub(super) ranks: Vec<u16>,
    /// Whether the second half has the column sets of the first, which halves the table's updates.
    pub(super) doubled: bool,
}

/// Doubled blocks, and then others for the ends of lists that would leave a half empty.
pub(in super::super) struct Lanes(pub(super) Vec<Block>);

impl Lanes {
    pub(in super::super) fn new(lattice: &Lattice, ranks: Ranks, backend: Backend) -> Self {
        let (placements, lists) = lattice.placements_by_rank(ranks);
        let pieces = lists.into_iter().flat_map(|list| placements[list].chunks(16));
        let (mut long, mut short): (Vec<_>, Vec<_>) = pieces.partition(|piece| piece.len() > 8);
        // The pieces of a last, part empty block are halved if that saves half a block.
        let spare = long.len() % HALF;
        if (short.len() + 2 * spare).div_ceil(HALF) < short.len().div_ceil(HALF) + 2 {
            short.extend(long.drain(long.len() - spare..).flat_map(|piece| piece.chunks(8)));
            short.sort_by_key(|piece| piece[0].rank);
        }
        let doubled = long.chunks(HALF).map(|pieces| Block::new(pieces, true, backend));
        let others = short.chunks(BYTES).map(|pieces| Block::new(pieces, false, backend));
        Self(doubled.chain(others).collect())
    }

    pub(in super::super) fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}

impl Block {
    fn new(pieces: &[&[Placement]], doubled: bool, backend: Backend) -> Self {
        let mut planes = Planes::EMPTY;
        for (byte, piece) in pieces.iter().enumerate() {
            for (index, lane) in piece.iter().enumerate() {
                planes.put(8 * (byte + index / 8 * HALF) + index % 8, lane.diagonals);
            }
        }
        vectorized!(backend, simd => planes.transpose(simd));
        Self { planes, ranks: pieces.iter().map(|piece| piece[0].rank).collect(), doubled }
    }
}
