//! The boards that wait at one row of the sweep, laid out for vectors.
//!
//! ```text
//!            slot 0    slot 1    ...   slot 7
//! open       board 0   board 1   ...   board 7     the columns without a queen
//! sums       board 0   board 1   ...   board 7     the squares attacked along a `/` diagonal
//! diffs      board 0   board 1   ...   board 7     and along a `\` diagonal
//! untried    board 0   board 1   ...   board 7     the free squares that have not had their turn
//! path       board 0   board 1   ...   board 7     the root and the queens since; see sweep.rs
//! ```

use fearless_simd::{Level as Instructions, prelude::*, u8x32, u32x8};

pub(super) const SLOTS: usize = 8;

/// The boards in one level. Two levels, read and written, fit a 32 KB cache.
pub(super) const CAPACITY: usize = 512;

/// The fields of a board: open, sums, diffs, untried and path.
pub(super) type Fields<T> = [T; 5];

#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Level {
    /// A whole vector is stored even where one slot counts, so each field has room past its end.
    fields: Fields<[u32; 2 * SLOTS + CAPACITY]>,
    pub len: usize,
}

impl Level {
    pub fn new() -> Self {
        Self { fields: [[0; _]; _], len: 0 }
    }

    pub fn push(&mut self, board: Fields<u32>) {
        for (field, value) in self.fields.iter_mut().zip(board) {
            field[self.len] = value;
        }
        self.len += 1;
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> Fields<u32> {
        self.fields.each_ref().map(|field| field[at])
    }

    /// The eight boards from `at` on, and a bit for each that is not past the end.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, at: usize) -> (Fields<u32x8<S>>, u8) {
        let present = (1u32 << (self.len - at).min(SLOTS)) - 1;
        let mut boards = [u32x8::splat(simd, 0); _];
        for (vector, field) in boards.iter_mut().zip(&self.fields) {
            *vector = u32x8::from_slice(simd, &field[at.min(CAPACITY)..][..SLOTS]);
        }
        (boards, present as u8)
    }

    /// Stores the boards that have a bit in `keep`, side by side from `at` on, and says how many.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, at: usize, boards: Fields<u32x8<S>>, keep: u8) -> usize {
        debug_assert!(at + keep.count_ones() as usize <= CAPACITY);
        for (field, vector) in self.fields.iter_mut().zip(boards) {
            // The `min` changes nothing, but spares a bounds check for each field.
            pack(vector, keep).store_slice(&mut field[at.min(CAPACITY)..][..SLOTS]);
        }
        keep.count_ones() as usize
    }
}

/// For each set of slots, the bytes of those slots in order.
static PACKINGS: [[u8; 4 * SLOTS]; 1 << SLOTS] = {
    let mut packings = [[0; _]; _];
    let mut at = 0;
    while at < packings.len() * 4 * SLOTS {
        let (keep, byte) = (at / (4 * SLOTS), at % (4 * SLOTS));
        if keep >> (byte / 4) & 1 != 0 {
            let slots_before = (keep & ((1 << (byte / 4)) - 1)).count_ones() as usize;
            packings[keep][4 * slots_before + byte % 4] = byte as u8;
        }
        at += 1;
    }
    packings
};

/// Moves the slots that have a bit in `keep` to the front.
#[inline(always)]
fn pack<S: Simd>(vector: u32x8<S>, keep: u8) -> u32x8<S> {
    let (simd, packing) = (vector.token(), &PACKINGS[usize::from(keep)]);
    let bytes = u8x32::load_array_ref(simd, packing);
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        let slots = bytes.bitcast::<u32x8<S>>() >> 2;
        return u32x8::load_array(simd, permute(avx2, vector.to_array(), slots.to_array()));
    }
    match simd.level() {
        Instructions::Fallback(_) => {
            u32x8::from_fn(simd, |slot| vector[usize::from(packing[4 * slot]) / 4 % SLOTS])
        }
        _ => vector.swizzle_dyn(bytes),
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// One instruction, where AVX2 needs six to move bytes between the halves of a vector.
    #[inline(always)]
    fn permute(avx2: Avx2, values: [u32; 8], slots: [u32; 8]) -> [u32; 8] {
        let (values, slots) = (u32x8::load_array(avx2, values), u32x8::load_array(avx2, slots));
        let moved = std::arch::x86_64::_mm256_permutevar8x32_epi32(values.into(), slots.into());
        u32x8::simd_from(avx2, moved).to_array()
    }
);

/// The lowest bit of each slot.
#[inline(always)]
pub(super) fn lowest_bit<S: Simd>(bits: u32x8<S>) -> u32x8<S> {
    bits & (u32x8::splat(bits.token(), 0) - bits)
}

/// The place of each slot's one bit, read from its exponent as a float, which is 127 + place.
#[inline(always)]
pub(super) fn place_of<S: Simd>(bit: u32x8<S>) -> u32x8<S> {
    let float: fearless_simd::f32x8<S> = bit.cast_signed().to_float();
    ((float.to_bits() >> 23) + 1) & 31
}

/// A bit for each slot that is not zero.
#[inline(always)]
pub(super) fn nonzero<S: Simd>(vector: u32x8<S>) -> u8 {
    !vector.simd_eq(0).to_bitmask() as u8
}
