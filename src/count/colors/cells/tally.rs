//! For each square, counts the solutions of one term that have a queen on it.
//!
//! ```text
//! for probe in one lattice of a color:
//!     for other in its other lattice:
//!         if they share no diagonal:
//!             each square of probe += the other color's cell for their columns
//! ```
//!
//! 1. Each `other` is a bit, and each set of columns has whole words to itself.
//! 2. For every square of the probes, a mask has the bits that a queen there spares. So the test is
//!    an AND for each queen of the probe, and a word's bits are counted and multiplied at once.
//! 3. The two lattices then change roles. Their lists and bits are cached from term to term.

use fearless_simd::prelude::*;
use fearless_simd::{u32x16, u64x8};

use super::list::{List, Placement};
use super::term::{Cells, Half};
use crate::backend::{Backend, vectorized};
use crate::board::Square;
use crate::control::Control;
use crate::count::bits::ones;
use crate::count::colors::cache::{Cache, Key};
use crate::count::colors::color::Shift;
use crate::count::colors::columns::weight;
use crate::count::colors::lattice::{Lattice, NO_DIAGONAL, OCCUPIED, SIDE};
use crate::error::Result;

/// To keep memory small, a lattice's placements are listed for this many column sets at a time...
const BLOCK_SETS: usize = 256;
/// ...or for fewer if it has more queens than this, since each extra queen makes its lists about
/// eight times as long.
const FEW_QUEENS: usize = 8;
/// The control is polled after this many probes.
const PROBES_PER_POLL: usize = 256;

/// The words that are tested at once.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Tile([u32; 16]);

/// Some column sets of a lattice, as a list and as bits.
struct Block {
    list: List,
    /// For each tile and each diagonal, a bit for each placement that uses the diagonal. The plane
    /// of `NO_DIAGONAL` is all zeros.
    planes: Vec<[Tile; 64]>,
    /// For each 32-bit word of the tiles, the index of the column set whose placements it holds.
    word_sets: Vec<usize>,
}

impl Block {
    fn new(lattice: &Lattice, sets: &[u32], control: &Control) -> Result<Self> {
        let (list, mut planes, mut word_sets) =
            (List::new(lattice, sets, control)?, vec![], vec![]);
        for (set, range) in list.sets.iter().enumerate() {
            for placements in list.placements[range.clone()].chunks(32) {
                let (tile, word) = (word_sets.len() / 16, word_sets.len() % 16);
                planes.resize(tile + 1, [Tile::default(); 64]);
                for (bit, placement) in placements.iter().enumerate() {
                    for plane in ones(placement.diagonals(lattice, Shift::NONE) | 1 << OCCUPIED) {
                        planes[tile][plane].0[word] |= 1 << bit;
                    }
                }
                word_sets.push(set);
            }
        }
        Ok(Self { list, planes, word_sets })
    }

    fn bytes(&self) -> usize {
        2 * (size_of_val(&*self.list.placements) + size_of_val(&*self.planes))
    }
}

/// One thread's working memory.
pub(in crate::count) struct Tally {
    backend: Backend,
    /// The blocks of the lanes, and of the walkers.
    caches: [Cache<Block>; 2],
}

impl Tally {
    pub(in crate::count) fn new(backend: Backend) -> Self {
        Self { backend, caches: [(); 2].map(|()| Cache::new(Block::bytes)) }
    }

    /// Calls `add` with squares and the weighted number of the term's solutions that have a queen
    /// there. The same square may be reported several times.
    pub(in crate::count) fn term(
        &mut self,
        cells: &Cells,
        mut add: impl FnMut(Square, u128),
        control: &Control,
    ) -> Result<()> {
        let (Cells { term, columns, tables, .. }, backend) = (cells, self.backend);
        let (lane_sets, walker_sets) = (tables[0].lane_sets, tables[0].walker_sets);
        let mut add = |square, sum: u128| add(square, sum * u128::from(term.weight));
        for (color, other) in [(0, tables[1]), (1, tables[0])] {
            // A lane-walker pair of this color counts once for each placement of the other color in
            // the same cell, times the cell's weight. That is the pair's *worth*.
            let mut worths = Vec::with_capacity(lane_sets * walker_sets);
            for (row, &lanes) in other.cells.chunks(other.stride).zip(&columns.lanes.sets) {
                let row = row[..walker_sets].iter().zip(&columns.walkers.sets);
                worths.extend(row.map(|(cell, &walkers)| cell * weight(term.key, walkers, lanes)));
            }
            let ([lanes, walkers], [lane_cache, walker_cache]) =
                (cells.halves(color), &mut self.caches);
            for first_lane in (0..lane_sets).step_by(block_length(&lanes)) {
                let lanes = Part::new(&lanes, color, first_lane..lane_sets, lane_cache, control)?;
                for first in (0..walker_sets).step_by(block_length(&walkers)) {
                    let walkers =
                        Part::new(&walkers, color, first..walker_sets, walker_cache, control)?;
                    let worths = &worths[first_lane * walker_sets + first..];
                    lanes.probe(&walkers, worths, [walker_sets, 1], &mut add, backend, control)?;
                    walkers.probe(&lanes, worths, [1, walker_sets], &mut add, backend, control)?;
                }
            }
        }
        Ok(())
    }
}

fn block_length(half: &Half) -> usize {
    (BLOCK_SETS >> (3 * half.lattice.rows().len().saturating_sub(FEW_QUEENS))).max(1)
}

/// The first `sets` sets of a block: those that a term counts.
struct Part<'a> {
    half: &'a Half,
    block: &'a Block,
    sets: usize,
}

impl<'a> Part<'a> {
    /// As many of the `wanted` sets as one block has.
    fn new(
        half: &'a Half,
        color: usize,
        wanted: std::ops::Range<usize>,
        cache: &'a mut Cache<Block>,
        control: &Control,
    ) -> Result<Self> {
        let end = half.sets.len().min(wanted.start + block_length(half));
        let key = Key { lattice: half.lattice, second: color == 1, limit: Some(end) };
        let build = || Block::new(&half.lattice, &half.sets[wanted.start..end], control);
        Ok(Self {
            half,
            block: cache.try_get(key, build)?,
            sets: end.min(wanted.end) - wanted.start,
        })
    }

    /// Pairs each placement of this part with each of `other` that it does not attack, and calls
    /// `add` with the total worth of the pairs for each square of this part. The worth of this
    /// part's set `i` with `other`'s set `j` is `worths[i * strides[0] + j * strides[1]]`.
    fn probe(
        &self,
        other: &Part,
        worths: &[u32],
        strides: [usize; 2],
        add: &mut impl FnMut(Square, u128),
        backend: Backend,
        control: &Control,
    ) -> Result<()> {
        let (rows, word_sets) = (self.half.lattice.rows(), &other.block.word_sets);
        let word_sets = &word_sets[..word_sets.partition_point(|&set| set < other.sets)];
        let tiles = word_sets.len().div_ceil(16);
        // For each row and column of the probes, a mask in each tile of the placements that a queen
        // there does not attack. Rows are padded to one of a few compiled lengths, and a padding
        // row attacks nothing.
        let padded_rows = [4, 6, 8].into_iter().find(|&most| rows.len() <= most).unwrap_or(SIDE);
        let mut masks = Vec::with_capacity(padded_rows * SIDE * tiles);
        for (row, column) in (0..padded_rows * SIDE).map(|at| (at / SIDE, at % SIDE)) {
            let queen = rows.get(row).map(|row| self.half.to_other.apply(row.diagonals(column)));
            let [sum, diff] = queen.unwrap_or([NO_DIAGONAL; 2]);
            masks.extend(other.block.planes[..tiles].iter().map(|planes| {
                let [used, sum, diff] = [OCCUPIED, sum, diff].map(|plane| &planes[plane].0);
                Tile(std::array::from_fn(|word| used[word] & !(sum[word] | diff[word])))
            }));
        }
        let (mut word_worths, mut totals) = (vec![[0; 16]; tiles], vec![[0u128; SIDE]; rows.len()]);
        for (own, range) in self.block.list.sets[..self.sets].iter().enumerate() {
            let worths = &worths[own * strides[0]..];
            for (worth, set) in word_worths.as_flattened_mut().iter_mut().zip(word_sets) {
                *worth = worths[set * strides[1]];
            }
            for probes in self.block.list.placements[range.clone()].chunks(PROBES_PER_POLL) {
                control.poll()?;
                vectorized!(backend, simd => for &probe in probes {
                    let worth = match padded_rows {
                        4 => worth_of::<_, 4>(simd, probe, &masks, &word_worths),
                        6 => worth_of::<_, 6>(simd, probe, &masks, &word_worths),
                        8 => worth_of::<_, 8>(simd, probe, &masks, &word_worths),
                        _ => worth_of::<_, SIDE>(simd, probe, &masks, &word_worths),
                    };
                    for (row, totals) in totals.iter_mut().enumerate() {
                        totals[probe.column(row)] += u128::from(worth);
                    }
                });
            }
        }
        for (at, &total) in totals.as_flattened().iter().enumerate().filter(|it| *it.1 > 0) {
            add(self.half.square(at / SIDE, at % SIDE), total);
        }
        Ok(())
    }
}

/// The total worth of the placements that `probe` does not attack. A block has fewer than 2^32
/// placements, so the sum cannot overflow.
#[inline(always)]
fn worth_of<S: Simd, const ROWS: usize>(
    simd: S,
    probe: Placement,
    masks: &[Tile],
    worths: &[[u32; 16]],
) -> u64 {
    let (tiles, mut rows) = (worths.len(), [masks; ROWS]);
    for (row, own) in rows.iter_mut().enumerate() {
        *own = &masks[(row * SIDE + probe.column(row)) * tiles..][..tiles];
    }
    let (mut sums, low) = (u64x8::splat(simd, 0), u64::from(u32::MAX));
    for tile in 0..tiles {
        let mut spared = u32x16::splat(simd, u32::MAX);
        for masks in rows {
            spared &= u32x16::load_array(simd, masks[tile].0);
        }
        let counts: u64x8<S> = spared.count_ones().bitcast();
        let worths: u64x8<S> = u32x16::load_array(simd, worths[tile]).bitcast();
        sums += (counts & low) * (worths & low) + (counts >> 32) * (worths >> 32);
    }
    sums.reduce_sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Puzzle, Solution};
    use crate::count::colors::{Engine, Split, Units};
    use crate::search::Remainder;

    /// Side 21 is the least whose terms have several blocks.
    #[test]
    fn a_term_of_several_blocks_has_the_value_that_the_kernels_count() {
        let (puzzle, control) = (Puzzle::new(21).with_blocked([(0, 0)]).unwrap(), Control::new());
        let units = Units::new(Split::new(&Remainder::new(&puzzle).unwrap()));
        let (mut top_row, mut picked, backend) = (0, Vec::new(), Backend::best());
        let mut keep = |queens: &[Square]| {
            let mut queens = queens.to_vec();
            queens.sort_unstable();
            picked.push(Solution::new(queens.iter().map(|queen| queen.column).collect()).unwrap());
        };
        let look = |cells: Cells| {
            assert!(cells.tables[0].walker_sets > BLOCK_SETS);
            assert!(cells.pick([cells.value].into_iter(), |_| (), &control).is_err());
            cells.pick([0, cells.value / 2, cells.value - 1].into_iter(), &mut keep, &control)?;
            let add = |square: Square, count| top_row += count * u128::from(square.row == 0);
            Tally::new(backend).term(&cells, add, &control)
        };
        let terms = &units.terms(units.len() / 2)[3..4];
        let value =
            Engine::new(&units.split, backend).subtotal(terms, &control, drop, look).unwrap();
        assert_eq!(top_row, value);
        assert!(picked.len() == 3 && picked.iter().all(|solution| puzzle.accepts(solution)));
    }
}
