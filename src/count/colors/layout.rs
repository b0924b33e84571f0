//! Which cells of a table a kernel fills, and how the others follow from them.
//!
//! On an open board, a cell keeps its count when its color's columns all move by two, or are
//! reflected about an even index, wherever they still fit. Such a *motion* takes every cell to one
//! whose columns touch an edge. On a board of even size the left edge is the walkers' and the right
//! edge the lanes', so with the column sets in three classes each, those cells are a staircase:
//!
//! ```text
//!                                     walkers
//!                             left edge   left edge,    no left edge
//!                                         mirrored
//!   lanes  right edge         ########    ########      ########
//!          right edge,
//!            mirrored         ########    ########
//!          no right edge      ########
//! ```
//!
//! "Mirrored" is the lesser of two sets that are each other's reflection at the same edge. The
//! kernel fills the staircase, some 60% of the cells, and `unfold` copies it to a whole table.

use std::collections::BTreeMap;
use std::ops::Range;

use super::columns::{Columns, Sets};
use super::table::Table;
use crate::count::bits::Ring;

/// The rows of a kernel's table, or its columns: one for each of some column sets.
pub(super) struct Axis {
    /// The place of each of the color's own sets. Those that the table leaves out come last, so the
    /// ranks of an unfolded table are the same for every key. A set that no table has gets
    /// `u16::MAX`.
    pub(super) ranks: Vec<u16>,
    /// The number of sets, with those that are left out.
    pub(super) all_sets: usize,
    /// The place where each of the three classes starts, and then the end of the table.
    starts: [usize; 4],
}

impl Axis {
    fn new(sets: &Sets, second: bool, key: u32, class: impl Fn(u32) -> usize) -> Self {
        let mut sorted = Vec::from_iter(sets.of_color(second));
        let included = &mut sorted[..sets.limit(key)];
        included.sort_by_key(|&set| class(set));
        let starts = [0, 1, 2, 3].map(|next| included.partition_point(|&set| class(set) < next));
        let mut ranks = vec![u16::MAX; sets.open as usize + 1];
        for (rank, &set) in (0..).zip(&sorted) {
            ranks[set as usize] = rank;
        }
        Self { ranks, all_sets: sorted.len(), starts }
    }

    /// The number of sets that the table includes.
    pub(super) fn len(&self) -> usize {
        self.starts[3]
    }
}

/// Some columns of a kernel's table, and the number of rows that it must fill in them.
pub(super) struct Step {
    pub(super) rows: usize,
    pub(super) columns: Range<usize>,
}

/// The shape of the table that a kernel fills for one color.
pub(super) struct Layout {
    pub(super) lanes: Axis,
    pub(super) walkers: Axis,
    /// The staircase from left to right, or just one step for a whole table.
    pub(super) steps: Vec<Step>,
    /// How to make a whole table of a staircase.
    unfolding: Option<Vec<Copies>>,
}

impl Layout {
    /// The layout for the first or the second color of terms with this key. `folded` asks for a
    /// staircase, which needs an open board of even size, and a queen in each lattice.
    pub(super) fn new(columns: &Columns, second: bool, key: u32, folded: bool) -> Self {
        let ring = Ring(columns.lanes.open.count_ones());
        let last = 1 << ring.0.saturating_sub(1);
        let lane_class = |set: u32| match set & last {
            _ if !folded => 0,
            0 => 2,
            _ => usize::from(set < ring.reverse(set) << set.trailing_zeros()),
        };
        let walker_class = |set: u32| match set & 1 {
            _ if !folded => 0,
            0 => 2,
            _ => usize::from(set & last != 0 && set < ring.reverse(set)),
        };
        let lanes = Axis::new(&columns.lanes, second, key, lane_class);
        let walkers = Axis::new(&columns.walkers, second, key, walker_class);
        let step = |class: usize| Step {
            rows: lanes.starts[3 - class],
            columns: walkers.starts[class]..walkers.starts[class + 1],
        };
        let steps = (0..3).map(step).filter(|step| step.rows * step.columns.len() > 0).collect();
        let mut layout = Self { lanes, walkers, steps, unfolding: None };
        layout.unfolding = folded.then(|| Copies::all(&layout, columns, second, ring));
        layout
    }

    /// Makes `whole` the table of one color of a family, with its sets in order of their keys.
    #[inline(never)]
    pub(super) fn unfold(&self, family: &Table, color: usize, whole: &mut Table) {
        whole.reshape(self.lanes.len(), self.walkers.len());
        let cells = &family.cells[color * whole.cells.len()..][..whole.cells.len()];
        let Some(unfolding) = &self.unfolding else { return whole.cells.copy_from_slice(cells) };
        let stride = whole.stride;
        for Copies { rows, columns, .. } in unfolding {
            for &[to, from] in rows {
                let row = &mut whole.cells[to * stride..][..stride];
                let source = &cells[from * stride..][..stride];
                for &[to, from] in columns {
                    row[usize::from(to)] = source[usize::from(from)];
                }
            }
        }
    }

    pub(super) fn is_folded(&self) -> bool {
        self.unfolding.is_some()
    }

    /// The number of cells that a kernel must fill in a row.
    pub(super) fn width(&self, row: usize) -> usize {
        self.steps.iter().rfind(|step| row < step.rows).map_or(0, |step| step.columns.end)
    }
}

/// Reflects column `c` to `n - 2 - c`, or not, and then moves it `2 * shift` to the right.
#[derive(Clone, Copy)]
struct Motion {
    reflected: bool,
    shift: i32,
}

impl Motion {
    /// The motions that keep a set of odd columns on the board, given how many unused odd columns
    /// lie to its `left` and to its `right`.
    fn all(left: u32, right: u32) -> impl Iterator<Item = Self> {
        let (left, right) = (left as i32, right as i32);
        let moves = (-left..=right).map(|shift| Self { reflected: false, shift });
        moves.chain((1 - right..=1 + left).map(|shift| Self { reflected: true, shift }))
    }

    /// The place that a set of even (0) or odd (1) columns moves to, if it stays on the board.
    fn place(self, set: u32, parity: i32, ring: Ring, axis: &Axis) -> Option<usize> {
        let (set, shift) = match self.reflected {
            true => (ring.reverse(set), self.shift - parity),
            false => (set, self.shift),
        };
        let moved = if shift < 0 { set >> -shift } else { set << shift };
        let rank = usize::from(*axis.ranks.get(moved as usize)?);
        (rank < axis.len()).then_some(rank)
    }
}

/// The cells of a whole table that one motion maps into the staircase: each of `rows` crossed with
/// each of `columns`.
struct Copies {
    motion: Motion,
    /// Pairs of an index in the whole table and the index to copy from in the staircase.
    rows: Vec<[usize; 2]>,
    columns: Vec<[u16; 2]>,
}

impl Copies {
    /// Where in the staircase each cell of a whole table is.
    fn all(layout: &Layout, columns: &Columns, second: bool, ring: Ring) -> Vec<Self> {
        let mut kinds = BTreeMap::new();
        for (to, set) in columns.lanes.of_color(second).take(layout.lanes.len()).enumerate() {
            let source = |motion: Motion| motion.place(set, 1, ring, &layout.lanes);
            // Sets move to the same classes if they have the same margins, and compare with their
            // own mirror images in the same way. Such sets are one *kind*.
            let (left, right) = (set.trailing_zeros(), ring.reverse(set).trailing_zeros());
            let lean = (set >> left).cmp(&(ring.reverse(set) >> right));
            let kind = kinds.entry((left, right, lean)).or_insert_with(|| {
                let width = |motion| Some((motion, layout.width(source(motion)?)));
                let motions = Vec::from_iter(Motion::all(left, right).filter_map(width));
                Self::of_kind(&motions, columns.walkers.of_color(second), &layout.walkers, ring)
            });
            for copies in kind {
                copies.rows.push([to, source(copies.motion).expect("its kind stays on the board")]);
            }
        }
        kinds.into_values().flatten().collect()
    }

    /// For one kind of row, assigns each column to the first motion that maps it into the filled
    /// part of the staircase. Each motion comes with the filled width of the row that it leads to.
    fn of_kind(
        motions: &[(Motion, usize)],
        sets: impl Iterator<Item = u32>,
        axis: &Axis,
        ring: Ring,
    ) -> Vec<Self> {
        let new = |&(motion, _)| Self { motion, rows: Vec::new(), columns: Vec::new() };
        let mut kind = Vec::from_iter(motions.iter().map(new));
        for (to, set) in (0..).zip(sets.take(axis.len())) {
            let found = motions.iter().zip(&mut kind).find_map(|(&(motion, width), copies)| {
                Some((copies, motion.place(set, 0, ring, axis).filter(|&from| from < width)?))
            });
            let (copies, from) = found.expect("a motion takes every cell to the staircase");
            copies.columns.push([to, from as u16]);
        }
        kind.retain(|copies| !copies.columns.is_empty());
        kind
    }
}
