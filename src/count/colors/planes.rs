//! Lanes as bit planes, and the tables that test a walker against all of them at once.
//!
//! ```text
//!                    lane 0 1 2 3 ... 511
//!   plane of diagonal 0   0 1 0 0 ...  0     set where the lane's placement uses the diagonal
//!   plane of diagonal 1   1 0 0 1 ...  0
//!   ...
//!   a walker's queen      0 0 1 0 ...  1     neither of her two planes: the lanes that she spares
//!   a pair of queens      0 0 1 0 ...  0     both queens' vectors ANDed: an entry of `Pairs`
//! ```
//!
//! A walker is stored as the entries for its pairs. ANDing those leaves its survivors.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x8};

use super::color::Color;
use super::lattice::{Lattice, SIDE};
use super::placement::Placement;
use crate::count::bits::ones;

#[cfg(target_endian = "big")]
compile_error!("the kernels take the low byte of a word to be its first");

/// The bytes of a plane: a cache line, and one vector of the widest kind.
pub(super) const BYTES: usize = 64;
pub(super) const LANES: usize = 8 * BYTES;
/// The most words that one vector holds, and so the padding that a list of words needs.
pub(super) const MAX_AT_ONCE: usize = BYTES / 8;

/// A vector of bytes, with a lane in each bit.
pub(super) trait Vector<S: Simd>: SimdInt<S, Element = u8> {}

impl<S: Simd, V: SimdInt<S, Element = u8>> Vector<S> for V {}

/// Up to 512 placements, transposed.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Planes(pub(super) [[u8; BYTES]; 64]);

/// The one bit that is no diagonal and that `NO_DIAGONAL` does not use: it marks lanes in use.
const OCCUPIED: usize = 63;

impl Planes {
    pub(super) const EMPTY: Self = Self([[0; BYTES]; 64]);

    /// Puts a placement in a lane. Call `transpose` after the last.
    #[inline(always)]
    pub(super) fn put(&mut self, lane: usize, diagonals: u64) {
        self.0[lane % 64].as_chunks_mut().0[lane / 64] = (diagonals | 1 << OCCUPIED).to_le_bytes();
    }

    /// Transposes eight 64 by 64 bit matrices side by side, by swapping ever smaller corners.
    #[inline(always)]
    pub(super) fn transpose<S: Simd>(&mut self, simd: S) {
        for corner in [32, 16, 8, 4, 2, 1] {
            let low_halves = u64::MAX / ((1 << corner) + 1);
            for rows in self.0.chunks_exact_mut(2 * corner as usize) {
                let (uppers, lowers) = rows.split_at_mut(corner as usize);
                for (upper, lower) in uppers.iter_mut().zip(lowers) {
                    let a: u64x8<S> = u8x64::load_array(simd, *upper).bitcast();
                    let b: u64x8<S> = u8x64::load_array(simd, *lower).bitcast();
                    let change = ((a >> corner) ^ b) & low_halves;
                    (a ^ (change << corner)).to_bytes().store_array(upper);
                    (b ^ change).to_bytes().store_array(lower);
                }
            }
        }
    }

    #[inline(always)]
    fn plane<S: Simd, V: Vector<S>>(&self, simd: S, index: usize) -> V {
        V::from_slice(simd, &self.0[index % 64][..V::LEN])
    }

    /// The lanes that a walker's queen does not attack.
    #[inline(always)]
    fn spared<S: Simd, V: Vector<S>>(
        &self,
        simd: S,
        color: &Color,
        row: usize,
        column: usize,
    ) -> V {
        let occupied: V = self.plane(simd, OCCUPIED);
        let Some(row) = color.walkers.rows().get(row) else { return occupied };
        let [sum, diff] = color.to_lanes.apply(row.diagonals(column));
        occupied & !(self.plane::<S, V>(simd, sum) | self.plane::<S, V>(simd, diff))
    }
}

/// For each two rows of the walkers and each two columns in them, the lanes that survive.
///
/// Any address that a walker can hold is in bounds, so no look-up needs a check.
#[repr(align(64))]
pub(super) struct Pairs([u8; 1 << 17]);

impl Pairs {
    /// The entries from one pair of rows to the next: those that a byte can name, and enough more
    /// that the pairs do not crowd into the same sets of the first-level cache.
    const STRIDE: usize = 256 + 21;
    /// An entry that three pairs of rows never reach, and that so spares no lane.
    pub(super) const NOBODY: u16 = (3 * Self::STRIDE * BYTES) as u16;

    pub(super) fn new() -> Box<Self> {
        Box::new(Self([0; _]))
    }

    #[inline(always)]
    pub(super) fn address(pair: usize, entry: u8) -> usize {
        (pair * Self::STRIDE + usize::from(entry)) * BYTES
    }

    /// Fills one vector of each entry for `pairs` pairs of rows, but for queens on the `shunned`
    /// diagonals.
    #[inline(always)]
    pub(super) fn fill<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        lanes: &Planes,
        color: &Color,
        pairs: usize,
        shunned: u64,
    ) {
        let mut firsts = [(0, V::splat(simd, 0)); SIDE];
        let columns = |row: usize| match color.walkers.rows().get(row) {
            Some(row) => ones(row.free & !row.attacked(shunned)),
            None => ones(1u32),
        };
        for pair in 0..pairs {
            let mut count = 0;
            for column in columns(2 * pair) {
                let address = Self::address(pair, entry(&color.walkers, [column, 0]));
                firsts[count] = (address, lanes.spared(simd, color, 2 * pair, column));
                count += 1;
            }
            for column in columns(2 * pair + 1) {
                let second: V = lanes.spared(simd, color, 2 * pair + 1, column);
                let offset = Self::address(0, entry(&color.walkers, [0, column]));
                for &(address, first) in &firsts[..count] {
                    (first & second).store_slice(&mut self.0[address + offset..][..V::LEN]);
                }
            }
        }
    }

    /// The lanes that share no diagonal with a walker.
    #[inline(always)]
    pub(super) fn survivors<S: Simd, V: Vector<S>>(
        &self,
        simd: S,
        walker: &[impl Copy + Into<usize>],
    ) -> V {
        let mut survivors = V::splat(simd, u8::MAX);
        for &address in walker {
            survivors &= V::from_slice(simd, &self.0[address.into()..][..V::LEN]);
        }
        survivors
    }
}

/// The entry for two columns of the walkers.
#[inline(always)]
fn entry(walkers: &Lattice, [first, second]: [usize; 2]) -> u8 {
    (second * walkers.width + first) as u8
}

/// The entry for one pair of a walker's queens. A row that the lattice lacks counts as column 0.
#[inline(always)]
pub(super) fn entry_of(walkers: &Lattice, walker: &Placement, pair: usize) -> u8 {
    entry(walkers, [walker.column(2 * pair), walker.column(2 * pair + 1)])
}
