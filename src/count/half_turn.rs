//! Counts the solutions that a half turn leaves unchanged, by splitting the board by color.
//!
//! Each queen of the upper half stands for herself and her image, which has her color. Together they
//! take a pair of rows, a pair of columns and two pairs of diagonals. As in [`colors`](super::colors),
//! a *term* deals out the rows, and then the two colors can clash only in their columns:
//!
//! ```text
//! solutions = sum over terms and column sets C of  light(C) * dark(all other columns)
//! ```
//!
//! With half as many queens, a color's placements are few enough to list whole. A list grows a row
//! at a time, and terms that deal the first rows alike share the lists of those rows.

use super::bits::ODD;
use super::partial::Partials;
use crate::backend::Backend;
use crate::board::{Puzzle, Square};
use crate::control::{Control, Meter};
use crate::error::Result;
use crate::parallel;

/// The lists of a larger board would take gigabytes.
pub(super) const MAX_SIZE: u32 = 35;
/// A placement is one word, with this many bits each for its pairs of columns, sums and diffs.
const FIELD: u32 = 20;
/// With fewer open rows in the upper half, the count takes under a millisecond and uses one thread.
const THREADED_ROWS: usize = 10;

/// An open row of the upper half.
struct Row {
    number: u32,
    /// The lines of each square where its queen may stand: those in even columns, and in odd ones.
    queens: [Vec<u64>; 2],
}

/// `free` has each open row of the upper half, at least one, with its free columns.
pub(super) fn count(
    puzzle: &Puzzle,
    free: Vec<(u32, Vec<u32>)>,
    backend: Backend,
    control: &Control,
) -> Result<u128> {
    let (size, last) = (puzzle.size(), puzzle.size() - 1);
    let lines = |Square { row, column }| {
        let (sum, diff) = ((row + column).abs_diff(last) / 2, row.abs_diff(column) / 2);
        1 << column.min(last - column) | 1 << (FIELD + sum) | 1 << (2 * FIELD + diff)
    };
    let mut rows = Vec::new();
    for (number, columns) in free.into_iter().rev() {
        // On an open board, the first queen takes only one of two squares that mirror each other.
        let is_mirrored = |column| if size % 2 == 0 { column % 2 == 1 } else { 2 * column > last };
        let is_halved = puzzle.is_open() && rows.is_empty();
        let mut queens = [Vec::new(), Vec::new()];
        for column in columns.into_iter().filter(|&column| !(is_halved && is_mirrored(column))) {
            queens[column as usize % 2].push(lines(Square::new(number, column)));
        }
        rows.push(Row { number, queens });
    }
    let all = rows.iter().flat_map(|row| row.queens.concat()).fold(0, |all, queen| all | queen);
    let open_columns = columns(all);
    // A term has a bit for each row, the first row's highest: whether its queen's column is odd. On
    // a board of odd side both columns of a pair have one parity, which fixes how many bits are set.
    let odd_columns = (open_columns as u32 & ODD).count_ones();
    let is_possible = |&term: &u32| size % 2 == 0 || term.count_ones() == odd_columns;
    let first_bits = if rows[0].queens[1].is_empty() { 1 } else { 2 };
    let terms = Vec::from_iter((0..first_bits << (rows.len() - 1)).filter(is_possible));

    let meter = Meter::new(control, terms.len() as u64);
    let control = &match rows.len() {
        ..THREADED_ROWS => control.clone().with_threads(1),
        _ => control.on_cores(),
    };
    let start = || (Lists::new(rows.len(), size), 0);
    let add = |(lists, sum): &mut (Lists, u128), index| {
        let colors = lists.fill(&rows, terms[index as usize], backend);
        *sum += u128::from(lists.product(colors, open_columns));
        meter.advance(1);
        Ok(())
    };
    let threads = parallel::run_in_stretches(control, terms.len() as u64, start, add)?;
    let sum: u128 = threads.iter().map(|(_, sum)| sum).sum();
    Ok(if puzzle.is_open() { 2 * sum } else { sum })
}

fn columns(placement: u64) -> usize {
    placement as usize % (1 << FIELD)
}

/// One thread's working memory.
struct Lists {
    /// First the list of the empty placement. Then for each row, the placements of its color on
    /// that row and the color's rows before it.
    lists: Vec<Partials>,
    /// The term that the lists are of.
    term: Option<u32>,
    /// A count for each set of columns. It is all zeros between terms.
    table: Vec<u32>,
}

impl Lists {
    fn new(rows: usize, size: u32) -> Self {
        Self {
            lists: vec![Partials::start(); rows + 1],
            term: None,
            table: vec![0; 1 << (size / 2)],
        }
    }

    /// Makes the lists of a term, and tells where the whole list of each color is.
    fn fill(&mut self, rows: &[Row], term: u32, backend: Backend) -> [usize; 2] {
        let (before, mut newest) = (self.term.replace(term), [0, 0]);
        for (index, row) in rows.iter().enumerate() {
            let up_to_here = |term: u32| term >> (rows.len() - 1 - index);
            let parity = up_to_here(term) as usize % 2;
            let color = (row.number as usize + parity) % 2;
            if before.map(up_to_here) != Some(up_to_here(term)) {
                let (earlier, later) = self.lists.split_at_mut(index + 1);
                later[0].extend(&earlier[newest[color]], &row.queens[parity], backend);
            }
            newest[color] = index + 1;
        }
        newest
    }

    /// Counts the pairs of placements, one from each list, that together use each open column once.
    fn product(&mut self, lists: [usize; 2], open_columns: usize) -> u64 {
        let mut lists = lists.map(|index| self.lists[index].words());
        lists.sort_by_key(|list| list.len());
        let ([short, long], table) = (lists, &mut self.table[..]);
        short.iter().for_each(|&placement| table[columns(placement)] += 1);
        let partners = |&placement: &u64| u64::from(table[columns(placement) ^ open_columns]);
        let pairs = long.iter().map(partners).sum();
        short.iter().for_each(|&placement| table[columns(placement)] = 0);
        pairs
    }
}
