//! A term that has been counted, and how to find its solution with a given index.
//!
//! A term's value counts each of its solutions as often as its cell's weight. Those copies are
//! numbered from 0: by cell, by the second color's pair of placements, by the first's. Pairs are in
//! order of their lanes and then of their walkers. Seeds rely on that order, so it may not change.

use super::list::{List, Placement};
use crate::board::Square;
use crate::control::Control;
use crate::count::bits::{EVEN, ones};
use crate::count::colors::color::{Color, Shift};
use crate::count::colors::columns::{Columns, weight};
use crate::count::colors::lattice::Lattice;
use crate::count::colors::split::{Split, Term};
use crate::count::colors::table::Table;
use crate::error::{Error, Result};

/// The cells of a term that has been counted.
pub(in crate::count) struct Cells<'a> {
    pub(in crate::count) value: u128,
    pub(in super::super) split: &'a Split,
    pub(in super::super) term: Term,
    pub(in super::super) columns: &'a Columns,
    pub(in super::super) tables: [&'a Table; 2],
}

/// One lattice of one color, with its rows from the top down, and where it lies on the board.
pub(super) struct Half {
    pub(super) lattice: Lattice,
    /// Converts this lattice's diagonal numbers to those of the color's other lattice.
    pub(super) to_other: Shift,
    /// This lattice's column set for each row of the table (lanes) or each column (walkers).
    pub(super) sets: Vec<u32>,
    rows: Vec<usize>,
    parity: usize,
}

impl Half {
    /// The board's square for a row and a column of the lattice.
    pub(super) fn square(&self, row: usize, column: usize) -> Square {
        Square::new(self.rows[row] as u32, (2 * column + self.parity) as u32)
    }

    fn queens(&self, placement: Placement) -> impl Iterator<Item = Square> {
        (0..self.rows.len()).map(move |row| self.square(row, placement.column(row)))
    }
}

impl Cells<'_> {
    /// Gives `found` the queens of the solutions with these ascending numbers, in their order.
    pub(in crate::count) fn pick(
        &self,
        numbers: impl Iterator<Item = u128>,
        mut found: impl FnMut(&[Square]),
        control: &Control,
    ) -> Result<()> {
        let (mut numbers, mut end, mut queens) = (numbers.peekable(), 0, Vec::new());
        if numbers.peek().is_none() {
            return Ok(());
        }
        let colors = [0, 1].map(|color| self.halves(color));
        let row = |lane| (0..self.tables[0].walker_sets).map(move |walker| (lane, walker));
        for cell in (0..self.tables[0].lane_sets).flat_map(row) {
            let [first, second] = self.tables.map(|table| u64::from(table.cell(cell)));
            let (start, copies) = (end, u128::from(self.weight(cell) * self.term.weight));
            end += copies * u128::from(first * second);
            match numbers.peek() {
                None => return Ok(()),
                Some(&number) if number >= end => continue,
                Some(_) => {}
            }
            let firsts = Pairs::new(&colors[0], cell, first, control)?;
            let seconds = Pairs::new(&colors[1], cell, second, control)?;
            while let Some(number) = numbers.next_if(|&number| number < end) {
                let solution = ((number - start) / copies) as u64;
                queens.clear();
                queens.extend(firsts.queens(solution % first));
                queens.extend(seconds.queens(solution / first));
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

    /// The lanes and the walkers of the first (0) or the second color.
    pub(super) fn halves(&self, color: usize) -> [Half; 2] {
        let (rows, lane_parity) = self.split.sides(self.term)[color];
        let Color { lanes, walkers, to_lanes } = Color::new(self.split, rows, lane_parity);
        let lanes = (lanes, to_lanes.reversed(), &self.columns.lanes, 1);
        let walkers = (walkers, to_lanes, &self.columns.walkers, 0);
        [lanes, walkers].map(|(mut lattice, to_other, sets, parity)| {
            lattice.sort_rows(|row| row.diagonals(0)[0]);
            let rows = ones(rows & EVEN << (lane_parity ^ parity ^ 1)).collect();
            let sets = sets.of_color(color == 1).collect();
            Half { lattice, to_other, sets, rows, parity: parity as usize }
        })
    }
}

/// The pairs of a lane and a walker that share no diagonal, in one cell of one color.
struct Pairs<'a> {
    halves: &'a [Half; 2],
    /// The lanes and the walkers, each with its diagonals as the lanes number them.
    lists: [Vec<(Placement, u64)>; 2],
    /// For each lane, the number of pairs of all earlier lanes, and at the end the total.
    starts: Vec<u64>,
}

impl<'a> Pairs<'a> {
    /// Lists the cell's pairs. Fails unless their number equals `counted`, the kernel's result.
    fn new(
        halves @ [lanes, walkers]: &'a [Half; 2],
        cell: (usize, usize),
        counted: u64,
        control: &Control,
    ) -> Result<Self> {
        let list = |half: &Half, set: usize, shift| -> Result<_> {
            let placements = List::new(&half.lattice, &[half.sets[set]], control)?.placements;
            Ok(placements.into_iter().map(|it| (it, it.diagonals(&half.lattice, shift))).collect())
        };
        let lists = [list(lanes, cell.0, Shift::NONE)?, list(walkers, cell.1, walkers.to_other)?];
        let mut pairs = Self { halves, lists, starts: vec![0] };
        for lane in 0..pairs.lists[0].len() {
            if lane % 256 == 255 {
                control.poll()?;
            }
            pairs.starts.push(pairs.starts[lane] + pairs.survivors(lane).count() as u64);
        }
        match pairs.starts.last() == Some(&counted) {
            true => Ok(pairs),
            false => Err(Error::fault("a recount of a cell differs from its kernel's count")),
        }
    }

    fn queens(&self, pair: u64) -> impl Iterator<Item = Square> {
        let lane = self.starts.partition_point(|&start| start <= pair) - 1;
        let walker = self.survivors(lane).nth((pair - self.starts[lane]) as usize);
        let walker = self.halves[1].queens(walker.expect("the lane's pairs were counted"));
        self.halves[0].queens(self.lists[0][lane].0).chain(walker)
    }

    fn survivors(&self, lane: usize) -> impl Iterator<Item = Placement> {
        let [lanes, walkers] = &self.lists;
        let taken = lanes[lane].1;
        walkers.iter().filter(move |&(_, own)| own & taken == 0).map(|&(walker, _)| walker)
    }
}
