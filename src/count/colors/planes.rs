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
//! Each byte of a walker's word names the entry for two of its queens. ANDing those entries
//! leaves its *survivors*: the lanes with which it shares no diagonal.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u32x16};

use super::bit_matrix::BitMatrix;
use super::color::Shift;
use super::lattice::{Lattice, OCCUPIED, Row, SIDE};
use super::placements::{AT_ONCE, MAX_ROWS, NO_PLACEMENT};
use crate::count::bits::ones;

#[cfg(target_endian = "big")]
compile_error!("the kernels take the low byte of a word to be its first");

/// The bytes of a plane: a cache line, and one vector of the widest kind.
pub(super) const BYTES: usize = 64;
/// The lanes of a block. Lane `i` is bit `i / 16` of a plane's word `i % 16`.
pub(super) const LANES: usize = 8 * BYTES;

/// A vector of bytes, with a lane in each bit.
pub(super) trait Vector<S: Simd>: SimdInt<S, Element = u8> {}

impl<S: Simd, V: SimdInt<S, Element = u8>> Vector<S> for V {}

/// A block of lanes, as a plane for each diagonal.
#[derive(Clone)]
pub(super) struct Planes([BitMatrix; 2]);

impl Planes {
    pub(super) const EMPTY: Self = Self([BitMatrix::ZERO; 2]);

    /// Puts placements in the lanes from `first` on, with their diagonals shifted. `NO_PLACEMENT`
    /// leaves a lane empty. `first` and `words.len()` are multiples of `AT_ONCE`. Call `transpose`
    /// after the last `put`.
    #[inline(always)]
    pub(super) fn put<S: Simd>(
        &mut self,
        simd: S,
        first: usize,
        words: &[u32],
        lattice: &Lattice,
        shift: Shift,
    ) {
        let (mut starts, rows) = ([[0; 2]; MAX_ROWS], lattice.rows());
        for (starts, &row) in starts.iter_mut().zip(rows) {
            *starts = shift.offsets(row).map(|offset| offset as u32);
        }
        let (zero, one) = (u32x16::splat(simd, 0), u32x16::splat(simd, 1));
        for (index, &words) in (first / AT_ONCE..).zip(words.as_chunks().0) {
            let words = u32x16::load_array(simd, words);
            let (mut rest, mut halves) = (words, [zero, one << (OCCUPIED % 32) as u32]);
            for starts in &starts[..rows.len()] {
                for (half, &start) in halves.iter_mut().zip(starts) {
                    // A diagonal out of range becomes bit 31: `NO_DIAGONAL` in the first half, and
                    // `OCCUPIED`, which is set anyway, in the second.
                    *half |= one << ((rest & 15) + start).min(31);
                }
                rest >>= 4;
            }
            for (matrix, half) in self.0.iter_mut().zip(halves) {
                words.simd_eq(NO_PLACEMENT).select(zero, half).store_array(&mut matrix.0[index]);
            }
        }
    }

    /// Makes planes of the first `used` lanes, and empties the others.
    #[inline(always)]
    pub(super) fn transpose<S: Simd>(&mut self, simd: S, used: usize) {
        for matrix in &mut self.0 {
            matrix.0[used / AT_ONCE..].fill([0; _]);
            for quad in 0..8 {
                let mut rows = [u32x16::splat(simd, 0); 4];
                for (row, &words) in rows.iter_mut().zip(&matrix.0[4 * quad..]) {
                    *row = u32x16::load_array(simd, words);
                }
                matrix.set_quad(simd, quad, rows);
            }
            matrix.transpose(simd);
        }
    }

    #[inline(always)]
    fn plane<S: Simd, V: Vector<S>>(&self, simd: S, index: usize) -> V {
        let words = u32x16::load_array(simd, self.0[index / 32 % 2].0[index % 32]);
        let bytes: u8x64<S> = words.bitcast();
        V::from_slice(simd, &bytes.as_slice()[..V::LEN])
    }

    /// The lanes that a walker's queen does not attack.
    #[inline(always)]
    fn spared<S: Simd, V: Vector<S>>(
        &self,
        simd: S,
        row: Option<&Row>,
        column: usize,
        shift: Shift,
    ) -> V {
        let occupied: V = self.plane(simd, OCCUPIED);
        let Some(row) = row else { return occupied };
        let [sum, diff] = shift.apply(row.diagonals(column));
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

    pub(super) fn new() -> Box<Self> {
        Box::new(Self([0; _]))
    }

    /// Fills the first `V::LEN` bytes of each entry, for `pairs` pairs of rows. `NO_PLACEMENT`
    /// gets no survivors.
    #[inline(always)]
    pub(super) fn fill<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        lanes: &Planes,
        walkers: &Lattice,
        to_planes: Shift,
        pairs: usize,
    ) {
        let mut firsts = [(0, V::splat(simd, 0)); SIDE];
        let columns = |row: Option<&Row>| ones(row.map_or(1, |row| row.free));
        for pair in 0..pairs {
            let (upper, lower) = (walkers.rows().get(2 * pair), walkers.rows().get(2 * pair + 1));
            let mut count = 0;
            for column in columns(upper) {
                firsts[count] = (column as u8, lanes.spared(simd, upper, column, to_planes));
                count += 1;
            }
            let entries = &mut self.0.as_chunks_mut::<BYTES>().0[pair * Self::STRIDE..][..256];
            for column in columns(lower) {
                let second: V = lanes.spared(simd, lower, column, to_planes);
                for &(low, first) in &firsts[..count] {
                    let entry = &mut entries[usize::from((column as u8) << 4 | low)];
                    (first & second).store_slice(&mut entry[..V::LEN]);
                }
            }
        }
        self.0[usize::from(addresses(NO_PLACEMENT)[0])..][..BYTES].fill(0);
    }

    /// The lanes that share no diagonal with a walker, given the addresses of all its pairs.
    #[inline(always)]
    pub(super) fn survivors<S: Simd, V: Vector<S>>(&self, simd: S, addresses: &[u16]) -> V {
        let mut survivors = V::splat(simd, u8::MAX);
        for (pair, &address) in addresses.iter().enumerate() {
            let entry = pair * Self::STRIDE * BYTES + usize::from(address);
            survivors &= V::from_slice(simd, &self.0[entry..][..V::LEN]);
        }
        survivors
    }
}

/// For each pair of a walker's queens, where its entry is among those for its two rows. A row that
/// the lattice lacks counts as column 0.
pub(super) type Addresses = [u16; 4];

#[inline(always)]
pub(super) const fn addresses(word: u32) -> Addresses {
    let ([a, b, c, d], size) = (word.to_le_bytes(), BYTES as u16);
    [a as u16 * size, b as u16 * size, c as u16 * size, d as u16 * size]
}

/// Sets the addresses of whole vectors of words.
#[inline(always)]
pub(super) fn set_addresses<S: Simd>(simd: S, words: &[u32], addresses: &mut [Addresses]) {
    let at_once = S::u32s::LEN;
    for (words, addresses) in words.chunks_exact(at_once).zip(addresses.chunks_exact_mut(at_once)) {
        let pairs: S::u8s = S::u32s::from_slice(simd, words).bitcast();
        let (first, second) = addresses.as_flattened_mut().split_at_mut(S::u16s::LEN);
        let (low, high) = pairs.widen();
        (low << BYTES.ilog2()).store_slice(first);
        (high << BYTES.ilog2()).store_slice(second);
    }
}

/// A full adder in every lane: adds two bits to `sum`, and returns the carry.
#[inline(always)]
pub(super) fn add<S: Simd, V: SimdInt<S>>(sum: &mut V, a: V, b: V) -> V {
    let odd = a ^ b;
    let carry = a ^ ((a ^ *sum) & odd);
    *sum ^= odd;
    carry
}
