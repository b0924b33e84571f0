//! Cuts the lanes into blocks, and finds for each the few walkers that are worth testing.
//!
//! ```text
//!   the lanes' first queens     the walkers that are still alive
//!   (none yet)                  abcdefghijklmnopqrstuvwxyz
//!   +- 3                        abdhikpqv
//!      +- 3 0                   bhiq
//!         +- 3 0 5      block   h
//!         +- 3 0 {6,9}  block   bq
//! ```
//!
//! Lanes are in lexicographic order, so those of a block start with the same queens. Each such
//! queen attacks about two thirds of the walkers, and the rest are copied, in order, to a shorter
//! list. So the lists that are read most stay in cache.

use std::ops::Range;

use fearless_simd::u8x64;

use super::color::Shift;
use super::family::{Family, MAX_COLORS};
use super::lattice::SIDE;
use super::lists::Lists;
use super::placements::{AT_ONCE, MAX_ROWS, NO_PLACEMENT, Patterns, Placements, column};
use super::planes::{LANES, Pairs, Planes};
use super::tactic::{Job, Kind};
use crate::backend::{Backend, vectorized};
use crate::count::bits::ones;
use crate::error::Result;

/// Up to 512 lanes, ready for tests, and the walkers that may have survivors among them.
pub(super) struct Block<'a> {
    pub(super) pairs: &'a Pairs,
    /// Whether the walkers need all four pairs of queens, or only three.
    pub(super) four_pairs: bool,
    /// The table row of each lane, and any row for an empty lane.
    pub(super) rows: &'a [u16; LANES],
    /// A multiple of `AT_ONCE`, from which on all lanes are empty.
    pub(super) lanes: usize,
    pub(super) walkers: &'a Placements,
}

/// What stays the same during one run.
struct Run<'a> {
    family: &'a Family,
    job: Job<'a>,
    visit: &'a mut dyn FnMut(Block),
}

/// For each color, a stretch of its lanes. They all have the same first queens.
type Branch = [Range<usize>; MAX_COLORS];

/// The sieve's working memory.
pub(super) struct Sieve {
    backend: Backend,
    /// They must be made for a family before its first run.
    pub(super) lists: Lists,
    /// The walkers that the first 0, 1, 2, ... queens of the current lanes spare.
    alive: [Placements; MAX_ROWS + 1],
    rows: [u16; LANES],
    planes: Box<Planes>,
    pairs: Box<Pairs>,
}

impl Sieve {
    pub(super) fn new(backend: Backend) -> Self {
        Self {
            backend,
            lists: Lists::new(),
            alive: Default::default(),
            rows: [0; _],
            planes: Box::new(Planes::EMPTY),
            pairs: Pairs::new(),
        }
    }

    /// Calls `visit` with blocks, so that each lane of a table's first `rows` rows meets each walker
    /// of these `columns` in exactly one block, if they share no diagonal. Later runs on the same
    /// lists cannot have more rows.
    pub(super) fn run(
        &mut self,
        family: &Family,
        job: Job,
        rows: usize,
        columns: Range<usize>,
        visit: &mut dyn FnMut(Block),
    ) -> Result<()> {
        self.lists.narrow(family, rows, self.backend);
        match job.tactic.kind {
            Kind::Bulk => self.alive[0].copy_ranks(&self.lists.walkers, columns),
            _ => self.alive[0].with_ranks(&self.lists.walkers, columns, self.backend),
        }
        let mut all = Branch::default();
        for (all, lanes) in all.iter_mut().zip(&self.lists.lanes[..family.colors.len()]) {
            all.end = lanes.len();
        }
        self.descend(&mut Run { family, job, visit }, &all, 0)
    }

    /// Sieves lanes that have the same first `depth` queens.
    fn descend(&mut self, run: &mut Run, lanes: &Branch, depth: usize) -> Result<()> {
        run.job.control.poll()?;
        if depth == run.family.shared {
            self.visit_unsieved(run, lanes, depth);
            return Ok(());
        }
        let color = &run.family.colors[0];
        let row = color.lanes.rows()[depth];
        let targets = Patterns::new(color.walkers.rows(), |from| color.to_lanes.targets(from, row));
        vectorized!(self.backend, simd => self.alive[depth].mark_attacks(simd, targets));
        let (branches, mut left) = branches(&self.lists.lanes, lanes, depth);
        while left != 0 {
            let (columns, fit) = pack(&branches, ones(left));
            left ^= columns;
            let [all, spared, ..] = &mut self.alive[depth..] else {
                unreachable!("there is a list for each row, and one more");
            };
            // Only the bulk kernel needs the ranks of a block's walkers.
            vectorized!(self.backend, simd => match run.job.tactic.kind {
                Kind::Bulk => spared.sparing::<_, true>(simd, all, columns),
                _ => spared.sparing::<_, false>(simd, all, columns),
            });
            if spared.len() == 0 {
                continue;
            }
            let first = columns.trailing_zeros() as usize;
            match fit {
                true => self.visit(run, &branches, columns, depth + 1),
                false => self.descend(run, &branches[first], depth + 1)?,
            }
        }
        Ok(())
    }

    /// Visits lanes that have no further row in common, a block at a time.
    fn visit_unsieved(&mut self, run: &mut Run, lanes: &Branch, depth: usize) {
        for (color, lanes) in lanes.iter().enumerate() {
            for start in lanes.clone().step_by(LANES) {
                let mut branch = Branch::default();
                branch[color] = start..lanes.end.min(start + LANES);
                self.visit(run, &[branch], 1, depth);
            }
        }
    }

    /// Makes a block of the `chosen` branches, and visits it with the walkers of this depth.
    fn visit(&mut self, run: &mut Run, branches: &[Branch], chosen: u32, depth: usize) {
        let (mut used, walkers) = (0, run.family.walkers());
        let four_pairs = walkers.rows().len() > 6;
        vectorized!(self.backend, simd => {
            let mut words = [NO_PLACEMENT; LANES];
            for (index, (color, lanes)) in run.family.colors.iter().zip(&self.lists.lanes).enumerate() {
                let (start, first_row) = (used, (index * run.job.layout.lanes.len()) as u16);
                for stretch in ones(chosen).map(|branch| branches[branch][index].clone()) {
                    words[used..][..stretch.len()].copy_from_slice(&lanes.words()[stretch.clone()]);
                    let tags = &lanes.padded_tags()[stretch.clone()];
                    for (row, &tag) in self.rows[used..].iter_mut().zip(tags) {
                        *row = first_row + tag as u16;
                    }
                    used += stretch.len();
                }
                let end = used.next_multiple_of(AT_ONCE);
                self.rows[used..end].fill(0);
                used = end;
                self.planes.put(simd, start, &words[start..end], &color.lanes, color.to_lanes.reversed());
            }
            self.planes.transpose(simd, used);
            let pairs = 3 + usize::from(four_pairs);
            self.pairs.fill::<_, u8x64<_>>(simd, &self.planes, walkers, Shift::NONE, pairs);
        });
        let (pairs, rows, walkers) = (&*self.pairs, &self.rows, &self.alive[depth]);
        (run.visit)(Block { pairs, four_pairs, rows, lanes: used, walkers });
    }
}

/// Splits a branch by the column of its queen in one more row. Also returns the columns in use.
fn branches(lanes: &[Placements], parent: &Branch, row: usize) -> ([Branch; SIDE], u32) {
    let (mut branches, mut columns) = (<[Branch; SIDE]>::default(), 0);
    for (color, (lanes, parent)) in lanes.iter().zip(parent).enumerate() {
        let (mut start, digit) = (parent.start, 15 << (4 * row));
        while start < parent.end {
            let words = &lanes.words()[start..parent.end];
            let end = start + words.partition_point(|word| word & digit == words[0] & digit);
            branches[column(words[0], row)][color] = start..end;
            columns |= 1 << column(words[0], row);
            start = end;
        }
    }
    (branches, columns)
}

/// Chooses the first branch in `order`, and each later one that still fits in the same block.
/// Returns their columns and `true`, or only the first column and `false` if that branch alone is
/// too large for a block.
fn pack(branches: &[Branch; SIDE], order: impl Iterator<Item = usize>) -> (u32, bool) {
    let (mut chosen, mut lanes) = (0, [0; MAX_COLORS]);
    for column in order {
        let with = std::array::from_fn(|color| lanes[color] + branches[column][color].len());
        if with.iter().map(|len: &usize| len.next_multiple_of(AT_ONCE)).sum::<usize>() <= LANES {
            (chosen, lanes) = (chosen | 1 << column, with);
        } else if chosen == 0 {
            return (1 << column, false);
        }
    }
    (chosen, true)
}
