//! Adds a block's counts to the table. They are computed one walker column set at a time, but a row
//! of the table is one lane column set, so they must be transposed.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x16};

use crate::count::colors::planes::BYTES;
use crate::count::colors::table::{TILE, Table};

pub(super) const HALF: usize = BYTES / 2;

/// The survivors of one column set of the walkers, in each byte of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Counts(pub(super) [u8; BYTES]);

/// Adds each byte's counts to the table row of its column set.
#[inline(always)]
pub(super) fn add_transposed<S: Simd>(
    simd: S,
    counts: &[Counts],
    places: &[u16],
    table: &mut Table,
) {
    let (cells, stride) = (table.cells.as_chunks_mut::<TILE>().0, table.stride / TILE);
    for (tile, counts) in counts.as_chunks::<TILE>().0.iter().enumerate() {
        for (half, places) in places.chunks(HALF).enumerate() {
            let mut rows = [u8x32::splat(simd, 0); TILE];
            for (row, counts) in rows.iter_mut().zip(counts) {
                *row = u8x32::load_array(simd, counts.0.as_chunks().0[half % 2]);
            }
            // Four perfect shuffles of 16 rows transpose them.
            for _ in 0..4 {
                let before = rows;
                for row in 0..TILE / 2 {
                    (rows[2 * row], rows[2 * row + 1]) =
                        before[row].interleave(before[row + TILE / 2]);
                }
            }
            let mut bytes = [[0; HALF]; TILE];
            for (row, bytes) in rows.iter().zip(&mut bytes) {
                row.store_array(bytes);
            }
            for (&place, counts) in places.iter().zip(bytes.as_flattened().as_chunks::<TILE>().0) {
                let cells = &mut cells[usize::from(place) * stride + tile];
                let counts = u32x16::from_fn(simd, |index| counts[index].into());
                (u32x16::load_array(simd, *cells) + counts).store_array(cells);
            }
        }
    }
}
