//! Looks inside the cells of a term, for where the queens stand.
//!
//! The kernels only count. This code takes their tables, and lists the placements behind a cell
//! again, in the board's own coordinates.
//!
//! A term's value counts each of its solutions as often as its cell's weight. Those copies are
//! numbered from 0: by cell, by the second color's pair of placements, by the first's. Seeds are held
//! to that order, so it may not change.

mod list;
mod pairs;
mod sieve;

use std::ops::Range;

use super::columns::{Columns, weight};
use super::table::Table;
use super::{Split, Term};
use crate::backend::Backend;
use crate::board::Square;
use crate::control::Control;
use crate::error::{Error, Result};
use list::List;
use pairs::Pairs;
use sieve::Sieve;

/// To keep memory small, a tally lists so many column sets of a lattice at a time...
const BLOCK_SETS: usize = 256;
/// ...unless it has more queens than this. Each one more makes its lists eight times as long.
const FEW_QUEENS: u32 = 8;

/// The cells of a term that has been counted.
pub(in crate::count) struct Cells<'a> {
    pub(in crate::count) value: u128,
    pub(super) split: &'a Split,
    pub(super) term: Term,
    pub(super) columns: &'a Columns,
    pub(super) tables: [&'a Table; 2],
}

impl Cells<'_> {
    /// Tells `add` of squares, and of the part of the value that has a queen there.
    pub(in crate::count) fn tally(
        &self,
        mut add: impl FnMut(Square, u128),
        backend: Backend,
        control: &Control,
    ) -> Result<()> {
        let mut add = |queen, sum: u128| add(queen, sum * u128::from(self.term.weight));
        for (color, other) in [(0, 1), (1, 0)] {
            for lane_sets in self.blocks(color, 1, self.tables[0].lane_sets) {
                let lanes = self.list(color, 1, lane_sets.clone(), control)?;
                for walker_sets in self.blocks(color, 0, self.tables[0].walker_sets) {
                    let walkers = self.list(color, 0, walker_sets.clone(), control)?;
                    // A pair of this color is worth the ways to finish its cell.
                    let worth = |lane: usize, walker: usize| {
                        let cell = (lane_sets.start + lane, walker_sets.start + walker);
                        self.weight(cell) * self.tables[other].cell(cell)
                    };
                    Sieve::new(&walkers, &lanes)
                        .tally(&lanes, worth, &mut add, backend, control)?;
                    let worth = |walker, lane| worth(lane, walker);
                    Sieve::new(&lanes, &walkers)
                        .tally(&walkers, worth, &mut add, backend, control)?;
                }
            }
        }
        Ok(())
    }

    /// Gives `found` the queens of the solutions with these ascending numbers, in their order.
    pub(in crate::count) fn pick(
        &self,
        numbers: impl Iterator<Item = u128>,
        mut found: impl FnMut(&[Square]),
        control: &Control,
    ) -> Result<()> {
        let (mut numbers, mut end, mut queens) = (numbers.peekable(), 0, Vec::new());
        let row = |lane| (0..self.tables[0].walker_sets).map(move |walker| (lane, walker));
        for cell in (0..self.tables[0].lane_sets).flat_map(row) {
            let [first, second] = self.tables.map(|table| u64::from(table.cell(cell)));
            let (start, copies) = (end, u128::from(self.weight(cell) * self.term.weight));
            end += copies * u128::from(first * second);
            match numbers.peek() {
                None => break,
                Some(&number) if number >= end => continue,
                Some(_) => {}
            }
            let colors = [self.pairs(0, cell, control)?, self.pairs(1, cell, control)?];
            while let Some(number) = numbers.next_if(|&number| number < end) {
                let solution = ((number - start) / copies) as u64;
                queens.clear();
                queens.extend(colors[0].queens(solution % first));
                queens.extend(colors[1].queens(solution / first));
                found(&queens);
            }
        }
        match numbers.peek() {
            None => Ok(()),
            Some(_) => Err(Error::fault("the cells of a term do not add up to its value")),
        }
    }

    #[inline]
    fn weight(&self, (lane, walker): (usize, usize)) -> u32 {
        weight(self.term.key, self.columns.walkers.sets[walker], self.columns.lanes.sets[lane])
    }

    fn pairs(&self, color: usize, cell: (usize, usize), control: &Control) -> Result<Pairs> {
        let list = |parity, set: usize| self.list(color, parity, set..set + 1, control);
        let pairs = Pairs::new(list(1, cell.0)?, list(0, cell.1)?, control)?;
        match pairs.count() == u64::from(self.tables[color].cell(cell)) {
            true => Ok(pairs),
            false => Err(Error::fault("a cell's placements are not as many as its kernel counted")),
        }
    }

    /// Those of a color's rows in which its squares have columns of this parity.
    fn rows(&self, color: usize, parity: u32) -> u32 {
        let (rows, lane_parity) = self.split.sides(self.term)[color];
        rows & 0x5555_5555 << (lane_parity ^ parity ^ 1)
    }

    /// A color's placements on some of the sets of odd, or of even, columns.
    fn list(
        &self,
        color: usize,
        parity: u32,
        ranks: Range<usize>,
        control: &Control,
    ) -> Result<List> {
        let sets = if parity == 1 { &self.columns.lanes } else { &self.columns.walkers };
        let own = sets.of_color(color == 1).take(ranks.end).skip(ranks.start);
        List::new(self.split, self.rows(color, parity), parity, own, control)
    }

    fn blocks(&self, color: usize, parity: u32, sets: usize) -> impl Iterator<Item = Range<usize>> {
        let more_queens = self.rows(color, parity).count_ones().saturating_sub(FEW_QUEENS);
        let length = (BLOCK_SETS >> (3 * more_queens)).max(1);
        (0..sets).step_by(length).map(move |start| start..sets.min(start + length))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Puzzle, Solution};
    use crate::count::colors::{Engine, Units};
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
            assert!(cells.blocks(0, 0, cells.tables[0].walker_sets).count() > 1);
            assert!(cells.pick([cells.value].into_iter(), |_| (), &control).is_err());
            cells.pick([0, cells.value / 2, cells.value - 1].into_iter(), &mut keep, &control)?;
            let add = |square: Square, count| top_row += count * u128::from(square.row == 0);
            cells.tally(add, backend, &control)
        };
        let terms = &units.terms(units.len() / 2)[3..4];
        let value = Engine::new(&units.split, backend).open(terms, &control, drop, look).unwrap();
        assert_eq!(top_row, value);
        assert!(picked.len() == 3 && picked.iter().all(|solution| puzzle.accepts(solution)));
    }
}
