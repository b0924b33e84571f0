//! Lanes as bit planes, and the tables that test a walker against all of them at once.
//!
//! ```text
//!                    lane 0 1 2 3 ... 255
//!   plane of diagonal 0   0 1 0 0 ...  0     set where the lane's placement uses the diagonal
//!   plane of diagonal 1   1 0 0 1 ...  0
//!   ...
//!   a walker's queen      0 0 1 0 ...  1     neither of her two planes: the lanes that she spares
//!   a pair of queens      0 0 1 0 ...  0     both queens' vectors ANDed: an entry of `Pairs`
//! ```
//!
//! A walker is stored as the addresses of its pairs. ANDing those entries leaves its survivors.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u64x4};

use super::color::Color;
use super::lattice::{Lattice, SIDE};
use super::placement::Placement;
use crate::count::bits::ones;

#[cfg(target_endian = "big")]
compile_error!("the kernels take the low byte of a word to be its first");

/// A vector of bytes, with a lane in each bit.
pub(super) trait Vector<S: Simd>: SimdInt<S, Element = u8> {}

impl<S: Simd, V: SimdInt<S, Element = u8>> Vector<S> for V {}

/// Up to `8 * BYTES` placements, transposed.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Planes<const BYTES: usize>(pub(super) [[u8; BYTES]; 64]);

/// The one bit that is no diagonal and that `NO_DIAGONAL` does not use: it marks lanes in use.
const OCCUPIED: usize = 63;

impl<const BYTES: usize> Planes<BYTES> {
    pub(super) const EMPTY: Self = Self([[0; BYTES]; 64]);

    /// Puts a placement in a lane. Call `transpose` after the last.
    #[inline(always)]
    pub(super) fn put(&mut self, lane: usize, diagonals: u64) {
        self.0[lane % 64].as_chunks_mut().0[lane / 64] = (diagonals | 1 << OCCUPIED).to_le_bytes();
    }

    /// Transposes 64 by 64 bit matrices side by side, by swapping ever smaller corners.
    #[inline(always)]
    pub(super) fn transpose<S: Simd>(&mut self, simd: S) {
        let vectors = self.0.as_flattened_mut().as_chunks_mut::<32>().0;
        for corner in [32, 16, 8, 4, 2, 1] {
            let (low_halves, half) = (u64::MAX / ((1 << corner) + 1), corner as usize * BYTES / 32);
            for rows in vectors.chunks_exact_mut(2 * half) {
                let (uppers, lowers) = rows.split_at_mut(half);
                for (upper, lower) in uppers.iter_mut().zip(lowers) {
                    let a: u64x4<S> = u8x32::load_array(simd, *upper).bitcast();
                    let b: u64x4<S> = u8x32::load_array(simd, *lower).bitcast();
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
    fn spared<S: Simd, V: Vector<S>>(&self, simd: S, color: &Color, row: usize, column: usize) -> V {
        let occupied: V = self.plane(simd, OCCUPIED);
        let Some(row) = color.walkers.rows().get(row) else { return occupied };
        let [sum, diff] = color.to_lanes.apply(row.diagonals(column));
        occupied & !(self.plane::<S, V>(simd, sum) | self.plane::<S, V>(simd, diff))
    }
}

/// For each two rows of the walkers and each two columns in them, the lanes that survive.
///
/// An entry has `BYTES` bytes. Any `u16` address is in bounds, so no look-up needs a check.
#[repr(align(64))]
pub(super) struct Pairs<const BYTES: usize>([u8; (1 << 16) + 64]);

impl<const BYTES: usize> Pairs<BYTES> {
    /// An entry that three pairs of rows never reach, and that so spares no lane.
    pub(super) const NOBODY: u16 = (3 * SIDE * SIDE * BYTES) as u16;

    pub(super) fn new() -> Box<Self> {
        Box::new(Self([0; _]))
    }

    /// Entries lie without gaps, so that all of them stay in the first-level cache.
    #[inline(always)]
    fn address(width: usize, pair: usize, columns: [usize; 2]) -> u16 {
        (((pair * width + columns[1]) * width + columns[0]) * BYTES) as u16
    }

    /// Writes where a walker's pairs are. A row that the lattice lacks counts as column 0.
    #[inline(always)]
    pub(super) fn locate(walkers: &Lattice, walker: &Placement, addresses: &mut [u16]) {
        for (pair, address) in addresses.iter_mut().enumerate() {
            let columns = [walker.column(2 * pair), walker.column(2 * pair + 1)];
            *address = Self::address(walkers.width, pair, columns);
        }
    }

    /// Fills one vector of each entry for `pairs` pairs of rows, but for queens on the `shunned`
    /// diagonals.
    #[inline(always)]
    pub(super) fn fill<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        lanes: &Planes<BYTES>,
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
                let address = Self::address(color.walkers.width, pair, [column, 0]);
                firsts[count] = (address, lanes.spared(simd, color, 2 * pair, column));
                count += 1;
            }
            for column in columns(2 * pair + 1) {
                let second: V = lanes.spared(simd, color, 2 * pair + 1, column);
                let offset = Self::address(color.walkers.width, 0, [0, column]);
                for &(address, first) in &firsts[..count] {
                    let entry = &mut self.0[usize::from(address.wrapping_add(offset))..];
                    (first & second).store_slice(&mut entry[..V::LEN]);
                }
            }
        }
    }

    /// The lanes that share no diagonal with a walker.
    #[inline(always)]
    pub(super) fn survivors<S: Simd, V: Vector<S>>(&self, simd: S, walker: &[u16]) -> V {
        let mut survivors = V::splat(simd, u8::MAX);
        for &address in walker {
            survivors &= V::from_slice(simd, &self.0[usize::from(address)..][..V::LEN]);
        }
        survivors
    }
}
