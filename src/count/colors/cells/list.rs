//! The placements of one lattice, set of columns by set of columns.

use std::ops::Range;

use crate::board::Square;
use crate::control::Control;
use crate::count::bits::ones;
use crate::count::colors::Split;
use crate::error::Result;

/// The most columns of a lattice.
pub(super) const WIDTH: usize = 16;

/// Which of its lattice's columns the queen of each row has: four bits a row, the top row lowest.
#[derive(Clone, Copy)]
pub(super) struct Placement(u64);

impl Placement {
    #[inline(always)]
    pub(super) fn column(self, row: usize) -> usize {
        (self.0 >> (4 * row)) as usize % WIDTH
    }
}

pub(super) struct List {
    /// The lattice's rows on the board.
    pub(super) rows: Vec<u32>,
    /// The parity of its columns on the board.
    parity: u32,
    pub(super) placements: Vec<Placement>,
    /// Where the placements of each set are, in lexicographic order.
    pub(super) sets: Vec<Range<usize>>,
}

/// The two diagonals through a square, numbered among the 64 of its color.
#[inline(always)]
pub(super) fn diagonals(Square { row, column }: Square) -> [usize; 2] {
    [row + column, 95 + row - column].map(|diagonal| diagonal as usize / 2 % 64)
}

impl List {
    pub(super) fn new(
        split: &Split,
        rows: u32,
        parity: u32,
        sets: impl Iterator<Item = u32>,
        control: &Control,
    ) -> Result<Self> {
        let rows = Vec::from_iter(ones(rows).map(|row| row as u32));
        let steps = rows.iter().map(|&row| (row / 2, split.free[row as usize][parity as usize]));
        let (steps, mut placements, mut ranges) = (Vec::from_iter(steps), Vec::new(), Vec::new());
        for set in sets {
            control.poll()?;
            let start = placements.len();
            extend(&steps, Partial { unused: set, ..Partial::default() }, &mut placements);
            ranges.push(start..placements.len());
        }
        Ok(Self { rows, parity, placements, sets: ranges })
    }

    /// The board's square for a row and a column of the lattice.
    #[inline(always)]
    pub(super) fn square(&self, row: usize, column: usize) -> Square {
        Square::new(self.rows[row], 2 * column as u32 + self.parity)
    }

    #[inline(always)]
    pub(super) fn queens(&self, placement: Placement) -> impl Iterator<Item = Square> {
        (0..self.rows.len()).map(move |row| self.square(row, placement.column(row)))
    }
}

/// The queens of a lattice's upper rows.
#[derive(Clone, Copy, Default)]
struct Partial {
    columns: u64,
    filled: u32,
    unused: u32,
    sums: u32,
    diffs: u32,
}

impl Partial {
    /// Every way to add a queen in the next row, given its height in the lattice and free columns.
    #[inline(always)]
    fn longer(self, (height, free): (u32, u32)) -> impl Iterator<Item = Self> {
        let depth = WIDTH as u32 - height;
        let safe = self.unused & free & !(self.sums >> height | self.diffs >> depth);
        ones(safe).map(move |column| Self {
            columns: self.columns | (column as u64) << (4 * self.filled),
            filled: self.filled + 1,
            unused: self.unused ^ 1 << column,
            sums: self.sums | 1 << column << height,
            diffs: self.diffs | 1 << column << depth,
        })
    }
}

fn extend(rows: &[(u32, u32)], start: Partial, out: &mut Vec<Placement>) {
    match *rows {
        [] => out.push(Placement(start.columns)),
        // Most calls would be for the last rows, and cost more than their work.
        [first, second, third] => {
            for one in start.longer(first) {
                for two in one.longer(second) {
                    out.extend(two.longer(third).next().map(|whole| Placement(whole.columns)));
                }
            }
        }
        [first, ..] => start.longer(first).for_each(|longer| extend(&rows[1..], longer, out)),
    }
}
