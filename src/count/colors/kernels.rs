//! Fills one color's table: chooses a kernel, and cuts the color into parts that suit it.

use super::cache::Cache;
use super::columns::Columns;
use super::lattice::Color;
use super::table::Table;
use super::{dense, sparse};
use crate::{Backend, Control, Result};

/// The longest list that is built whole, at about 50 bytes a placement while it is being built.
pub(super) const MAX_PLACEMENTS: f64 = (1 << 23) as f64;

pub(super) fn knob(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
}

/// How to fill a table. Every tactic gives the same cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tactic {
    pub(super) sparse: bool,
    /// A lattice with more rows is cut into parts, one for each queen of its first row.
    pub(super) lane_rows: usize,
    pub(super) walker_rows: usize,
}

impl Tactic {
    pub(super) const DENSE: Self =
        Self { sparse: false, lane_rows: dense::MAX_ROWS, walker_rows: dense::MAX_ROWS };
    pub(super) const SPARSE: Self =
        Self { sparse: true, lane_rows: usize::MAX, walker_rows: sparse::MAX_WALKER_ROWS };

    /// The fastest tactic for a color with this many queens.
    pub(super) fn best(queens: u32, size: u32) -> Self {
        static KNOBS: std::sync::LazyLock<[usize; 3]> =
            std::sync::LazyLock::new(|| [knob("SPARSE", 13), knob("DL", 6), knob("DW", 6)]);
        let _ = size;
        if queens as usize >= KNOBS[0] {
            Self::SPARSE
        } else {
            Self { sparse: false, lane_rows: KNOBS[1], walker_rows: KNOBS[2] }
        }
    }
}

/// The bytes that each of the four caches may hold.
///
/// A unit needs about a dozen lists of each kind, and they grow threefold with each two rows.
pub(super) fn cache_budget(size: u32) -> usize {
    (10 << 20) * 3usize.pow(size.saturating_sub(21).min(6) / 2)
}

/// Both kernels, each with the lists that it was lately given.
pub(super) struct Kernels {
    backend: Backend,
    dense: dense::Kernel,
    dense_lanes: Cache<dense::Lanes>,
    dense_walkers: Cache<dense::Walkers>,
    sparse: sparse::Kernel,
    sparse_lanes: Cache<sparse::Lanes>,
    sparse_walkers: Cache<sparse::Walkers>,
}

/// Which table to fill, and how.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) columns: &'a Columns,
    /// Whether it is for the second color, which takes the columns that a cell's sets leave.
    pub(super) second: bool,
    pub(super) tactic: Tactic,
    pub(super) control: &'a Control,
}

impl Kernels {
    pub(super) fn new(size: u32, backend: Backend) -> Self {
        let budget = cache_budget(size) * knob("BUDGET", 1);
        Self {
            backend,
            dense: dense::Kernel::new(backend),
            dense_lanes: Cache::new(budget, dense::Lanes::bytes),
            dense_walkers: Cache::new(budget, dense::Walkers::bytes),
            sparse: sparse::Kernel::new(backend),
            sparse_lanes: Cache::new(budget, sparse::Lanes::bytes),
            sparse_walkers: Cache::new(budget, sparse::Walkers::bytes),
        }
    }

    /// Drops the lists, whose ranks mean nothing with other column sets.
    pub(super) fn forget(&mut self) {
        self.dense_lanes.clear();
        self.dense_walkers.clear();
        self.sparse_lanes.clear();
        self.sparse_walkers.clear();
    }

    /// Adds a color's placements to the table.
    pub(super) fn tally(&mut self, color: &Color, job: Job, table: &mut Table) -> Result<()> {
        job.control.poll()?;
        let (lanes, walkers) =
            (color.lanes.expected_placements(), color.walkers.expected_placements());
        let cut_lanes = if color.walkers.rows().len() > job.tactic.walker_rows {
            false
        } else if color.lanes.rows().len() > job.tactic.lane_rows {
            true
        } else if lanes.max(walkers) > MAX_PLACEMENTS {
            lanes > walkers
        } else {
            return self.tally_whole(color, job, table);
        };
        color.parts(cut_lanes).try_for_each(|part| self.tally(&part, job, table))
    }

    fn tally_whole(&mut self, color: &Color, job: Job, table: &mut Table) -> Result<()> {
        let (Job { columns, second, control, .. }, backend) = (job, self.backend);
        // Lists have every column set, to serve tables of any size. Only the sparse kernel's
        // lanes are in an order from which it cannot leave some out.
        let lane_sets = if job.tactic.sparse { table.lane_sets } else { columns.lanes.sets.len() };
        let lanes = (&color.lanes, columns.lanes.ranks(second, lane_sets));
        let walkers = (&color.walkers, columns.walkers.ranks(second, columns.walkers.sets.len()));
        if job.tactic.sparse {
            let lanes = self
                .sparse_lanes
                .get(lanes, |lattice, ranks| sparse::Lanes::new(lattice, ranks, backend));
            let walkers = self
                .sparse_walkers
                .get(walkers, |lattice, ranks| sparse::Walkers::new(lattice, ranks, backend));
            self.sparse.tally(color, lanes, walkers, table, control)
        } else {
            let lanes = self
                .dense_lanes
                .get(lanes, |lattice, ranks| dense::Lanes::new(lattice, ranks, backend));
            let walkers = self.dense_walkers.get(walkers, dense::Walkers::new);
            self.dense.tally(color, lanes, walkers, table, control)
        }
    }
}
