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

/// The lanes of one vector.
pub(super) const LANES: usize = 256;

/// Up to 256 placements, transposed.
#[derive(Clone)]
#[repr(align(32))]
pub(super) struct Planes(pub(super) [[u64; 4]; 64]);

/// The one bit that is no diagonal and that `NO_DIAGONAL` does not use: it marks lanes in use.
const OCCUPIED: usize = 63;

impl Planes {
    pub(super) const EMPTY: Self = Self([[0; 4]; 64]);

    /// Puts a placement in a lane. Call `transpose` after the last.
    #[inline(always)]
    pub(super) fn put(&mut self, lane: usize, diagonals: u64) {
        self.0[lane % 64][lane / 64] = diagonals | 1 << OCCUPIED;
    }

    /// Transposes four 64 by 64 bit matrices side by side, by swapping ever smaller corners.
    #[inline(always)]
    pub(super) fn transpose<S: Simd>(&mut self, simd: S) {
        for corner in [32, 16, 8, 4, 2, 1] {
            let low_halves = u64::MAX / ((1 << corner) + 1);
            for rows in self.0.chunks_exact_mut(2 * corner as usize) {
                let (uppers, lowers) = rows.split_at_mut(corner as usize);
                for (upper, lower) in uppers.iter_mut().zip(lowers) {
                    let (a, b) = (u64x4::load_array(simd, *upper), u64x4::load_array(simd, *lower));
                    let change = ((a >> corner) ^ b) & low_halves;
                    (a ^ (change << corner)).store_array(upper);
                    (b ^ change).store_array(lower);
                }
            }
        }
    }

    #[inline(always)]
    fn plane<S: Simd>(&self, simd: S, index: usize) -> u8x32<S> {
        u64x4::load_array(simd, self.0[index % 64]).to_bytes()
    }
}

/// For each two rows of the walkers and each two columns in them, the lanes that survive.
///
/// An entry holds `SLOTS` vectors. Any `u16` address is in bounds, so no look-up needs a check.
#[repr(align(64))]
pub(super) struct Pairs<const SLOTS: usize>([u8; (1 << 16) + 64]);

impl<const SLOTS: usize> Pairs<SLOTS> {
    /// An entry that three pairs of rows never reach, and that so spares no lane.
    pub(super) const NOBODY: u16 = (3 * SIDE * SIDE * SLOTS * 32) as u16;

    pub(super) fn new() -> Box<Self> {
        Box::new(Self([0; _]))
    }

    /// Entries lie without gaps, so that all of them stay in the first-level cache.
    #[inline(always)]
    fn address(width: usize, pair: usize, columns: [usize; 2]) -> u16 {
        (((pair * width + columns[1]) * width + columns[0]) * SLOTS * 32) as u16
    }

    /// Writes where a walker's pairs are. A row that the lattice lacks counts as column 0.
    #[inline(always)]
    pub(super) fn locate(walkers: &Lattice, walker: &Placement, addresses: &mut [u16]) {
        for (pair, address) in addresses.iter_mut().enumerate() {
            let columns = [walker.column(2 * pair), walker.column(2 * pair + 1)];
            *address = Self::address(walkers.width, pair, columns);
        }
    }

    /// Fills the entries of `pairs` pairs of rows, but for queens on the `shunned` diagonals.
    #[inline(always)]
    pub(super) fn fill<S: Simd, const USED: usize>(
        &mut self,
        simd: S,
        lanes: &[Planes; USED],
        color: &Color,
        pairs: usize,
        shunned: u64,
    ) {
        let mut firsts = [(0, [u8x32::splat(simd, 0); USED]); SIDE];
        let columns = |row: usize| match color.walkers.rows().get(row) {
            Some(row) => ones(row.free & !row.attacked(shunned)),
            None => ones(1u32),
        };
        for pair in 0..pairs {
            let mut count = 0;
            for column in columns(2 * pair) {
                let address = Self::address(color.walkers.width, pair, [column, 0]);
                firsts[count] = (address, spared(simd, lanes, color, 2 * pair, column));
                count += 1;
            }
            for column in columns(2 * pair + 1) {
                let second = spared(simd, lanes, color, 2 * pair + 1, column);
                let offset = Self::address(color.walkers.width, 0, [0, column]);
                for (address, first) in &firsts[..count] {
                    let address = address.wrapping_add(offset);
                    for slot in 0..USED {
                        let entry = &mut self.0[usize::from(address) + 32 * slot..][..32];
                        (first[slot] & second[slot]).store_slice(entry);
                    }
                }
            }
        }
    }

    /// The lanes of one slot that share no diagonal with a walker.
    #[inline(always)]
    pub(super) fn survivors<S: Simd>(&self, simd: S, walker: &[u16], slot: usize) -> u8x32<S> {
        let mut survivors = u8x32::splat(simd, u8::MAX);
        for &address in walker {
            survivors &= u8x32::from_slice(simd, &self.0[usize::from(address) + 32 * slot..][..32]);
        }
        survivors
    }
}

/// The lanes that a walker's queen does not attack.
#[inline(always)]
fn spared<S: Simd, const USED: usize>(
    simd: S,
    lanes: &[Planes; USED],
    color: &Color,
    row: usize,
    column: usize,
) -> [u8x32<S>; USED] {
    let mut spared = [u8x32::splat(simd, 0); USED];
    for (spared, planes) in spared.iter_mut().zip(lanes) {
        *spared = planes.plane(simd, OCCUPIED);
        if let Some(row) = color.walkers.rows().get(row) {
            let [sum, diff] = color.to_lanes.apply(row.diagonals(column));
            *spared &= !(planes.plane(simd, sum) | planes.plane(simd, diff));
        }
    }
    spared
}
