//! Lists the few solutions of a small color-region puzzle, in less time than a cover takes to set up.
//!
//! A set of squares is four words, with 16 bits for each row. The search branches on the row, column
//! or region with the fewest free squares.

use crate::board::{Puzzle, Square, ones};

const MAX_SIZE: usize = 16;
/// A puzzle with more solutions or nodes than this is left to the complete search.
const MAX_SOLUTIONS: usize = 16;
const MAX_NODES: u32 = 4000;
/// The squares of column 0 in one word.
const COLUMN: u64 = 0x0001_0001_0001_0001;

type Squares = [u64; 4];

/// The column of each row.
pub(super) type Columns = [u8; MAX_SIZE];

/// Every solution, in reverse order, or `None` for a puzzle that this search does not suit.
pub(super) fn solutions(puzzle: &Puzzle) -> Option<Vec<Columns>> {
    let size = puzzle.size() as usize;
    let regions = puzzle.regions().filter(|_| size <= MAX_SIZE && puzzle.queens().is_empty())?;
    let mut search = Search::default();
    let mut free = [0; 4];
    for square in Square::all(puzzle.size()) {
        let (row, column) = (square.row as usize, square.column as usize);
        let (region, bit) = (regions.of(square) as usize, 1 << (row % 4 * 16 + column));
        search.region_at[row][column] = region as u8;
        search.regions[region][row / 4] |= bit;
        free[row / 4] |= if puzzle.forbids(square) { 0 } else { bit };
    }
    search.visit(free, [(1 << size) - 1; 3])?;
    search.found.sort_unstable_by(|one, other| other.cmp(one));
    Some(search.found)
}

#[derive(Default)]
struct Search {
    regions: [Squares; MAX_SIZE],
    region_at: [[u8; MAX_SIZE]; MAX_SIZE],
    columns: Columns,
    found: Vec<Columns>,
    nodes: u32,
}

impl Search {
    /// The second argument has a bit for each row, column and region that lacks a queen.
    fn visit(&mut self, free: Squares, [rows, columns, regions]: [u32; 3]) -> Option<()> {
        self.nodes += 1;
        if self.nodes > MAX_NODES || self.found.len() > MAX_SOLUTIONS {
            return None;
        } else if rows == 0 {
            self.found.push(self.columns);
            return Some(());
        }
        for (word, choices) in self.fewest(free, [rows, columns, regions]).into_iter().enumerate() {
            for bit in ones(choices) {
                let (row, column) = (4 * word + bit / 16, bit % 16);
                let region = self.region_at[row][column];
                let mut left = free;
                for (left, own) in left.iter_mut().zip(self.regions[usize::from(region)]) {
                    *left &= !(own | COLUMN << column);
                }
                let beside = 7 << column >> 1 & 0xFFFF;
                let near = [(row.wrapping_sub(1), beside), (row, 0xFFFF), (row + 1, beside)];
                for (row, bits) in near.into_iter().filter(|&(row, _)| row < MAX_SIZE) {
                    left[row / 4] &= !(bits << (row % 4 * 16));
                }
                self.columns[row] = column as u8;
                self.visit(left, [rows ^ 1 << row, columns ^ 1 << column, regions ^ 1 << region])?;
            }
        }
        Some(())
    }

    /// The free squares of the open group that has the fewest. Columns are counted only up to two.
    fn fewest(&self, free: Squares, [rows, columns, regions]: [u32; 3]) -> Squares {
        let (mut once, mut twice, mut best) = (0, 0, (u32::MAX, [0; 4]));
        for row in ones(rows) {
            let bits = free[row / 4] >> (row % 4 * 16) & 0xFFFF;
            (once, twice) = (once | bits, twice | once & bits);
            if bits.count_ones() < best.0 {
                best = (bits.count_ones(), [0; 4]);
                best.1[row / 4] = bits << (row % 4 * 16);
            }
        }
        if best.0 == 0 || once != u64::from(columns) {
            return [0; 4];
        } else if let Some(column) = ones(once & !twice).next() {
            best = (1, free.map(|word| word & COLUMN << column));
        }
        for region in ones(regions) {
            let own: Squares = std::array::from_fn(|at| free[at] & self.regions[region][at]);
            let count = own.iter().map(|word| word.count_ones()).sum();
            if count <= best.0 {
                best = (count, own);
            }
        }
        best.1
    }
}
