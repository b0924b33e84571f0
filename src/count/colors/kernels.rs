//! Fills one color's table: chooses a kernel, and cuts the color into parts that suit it.

use super::cache::Cache;
use super::color::Color;
use super::columns::{Columns, Ranks};
use super::table::Table;
use super::{dense, sparse};
use crate::backend::Backend;
use crate::control::Control;
use crate::error::Result;
use crate::random::Random;

/// The longest list that is built whole, at about 90 bytes a placement with its sieved copies.
pub(super) const MAX_PLACEMENTS: f64 = (1 << 23) as f64;

/// How to fill a table. Every tactic gives the same cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tactic {
    Dense,
    /// The dense kernel for each first queen of the lanes, on just the walkers that she spares.
    Sieved,
    Sparse,
}

impl Tactic {
    /// The fastest tactic for a color with this many queens, as measured with AVX2 and AVX-512.
    ///
    /// The sparse kernel wins while a cell has only a few survivors, and they multiply by about
    /// five with each two rows of the board. Sieving pays once lists are long.
    pub(super) fn best(queens: u32, size: u32) -> Self {
        match (queens, size) {
            (..12, _) => Self::Dense,
            (12, 20..) | (13, 24..) | (14, 26..) => Self::Sieved,
            _ => Self::Sparse,
        }
    }
}

/// The bytes that each of the four caches may hold.
///
/// A unit needs about a dozen lists of each kind, and they grow threefold with each two rows.
pub(super) fn cache_budget(size: u32) -> usize {
    (16 << 20) * 3usize.pow(size.saturating_sub(21).min(4) / 2)
}

/// Both kernels, each with the lists that it was lately given.
pub(super) struct Kernels {
    backend: Backend,
    dense: dense::Kernel,
    sieved: dense::Walkers,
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
    pub(super) max_placements: f64,
    pub(super) control: &'a Control,
}

impl Job<'_> {
    /// If a color is too large for the kernel, whether to cut its lanes rather than its walkers.
    fn cut(&self, color: &Color) -> Option<bool> {
        let max_walker_rows = match self.tactic {
            Tactic::Dense | Tactic::Sieved => dense::MAX_WALKER_ROWS,
            Tactic::Sparse => sparse::MAX_WALKER_ROWS,
        };
        if color.walkers.rows().len() > max_walker_rows {
            return Some(false);
        }
        let (lanes, walkers) =
            (color.lanes.expected_placements(), color.walkers.expected_placements());
        (lanes.max(walkers) > self.max_placements).then_some(lanes > walkers)
    }

    /// One of the parts that a color is counted in, and the odds against drawing it.
    pub(super) fn random_part(&self, mut color: Color, random: &mut Random) -> (Color, f64) {
        let mut odds = 1.0;
        while let Some(of_lanes) = self.cut(&color)
            && let parts @ [_, ..] = &Vec::from_iter(color.parts(of_lanes))[..]
        {
            (color, odds) = (parts[random.index(parts.len())].0, odds * parts.len() as f64);
        }
        (color, odds)
    }
}

impl Kernels {
    pub(super) fn new(size: u32, backend: Backend) -> Self {
        let budget = cache_budget(size);
        Self {
            backend,
            dense: dense::Kernel::new(backend),
            sieved: dense::Walkers::default(),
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

    /// Adds a color's placements to the table, in parts if it is too large for its kernel.
    pub(super) fn tally(&mut self, color: &Color, job: Job, table: &mut Table) -> Result<()> {
        job.control.poll()?;
        match (job.cut(color), job.tactic) {
            (Some(of_lanes), _) => {
                color.parts(of_lanes).try_for_each(|(part, _)| self.tally(&part, job, table))
            }
            (None, Tactic::Sparse) => self.sparse(color, job, table),
            (None, Tactic::Dense | Tactic::Sieved) => self.dense(color, job, table),
        }
    }

    fn dense(&mut self, color: &Color, job: Job, table: &mut Table) -> Result<()> {
        // The lists have every column set, to serve tables of any size.
        let lane_ranks = job.columns.lanes.ranks(job.second);
        let walker_ranks = job.columns.walkers.ranks(job.second);
        let walkers = self.dense_walkers.get(&color.walkers, walker_ranks, dense::Walkers::new);
        let build = |lattice: &_, ranks: Ranks| dense::Lanes::new(lattice, ranks, self.backend);
        if job.tactic == Tactic::Dense || color.lanes.rows().is_empty() {
            let lanes = self.dense_lanes.get(&color.lanes, lane_ranks, build);
            return self.dense.tally(color, lanes, walkers, table, job.control);
        }
        color.parts(true).try_for_each(|(part, attacked)| {
            self.sieved.sieve(walkers, table.walker_sets, attacked, self.backend);
            let lanes = self.dense_lanes.get(&part.lanes, lane_ranks, build);
            self.dense.tally(&part, lanes, &self.sieved, table, job.control)
        })
    }

    fn sparse(&mut self, color: &Color, job: Job, table: &mut Table) -> Result<()> {
        // These lanes are in an order from which the kernel could not leave out a column set.
        let lane_ranks = job.columns.lanes.ranks(job.second).below(table.lane_sets);
        let lanes = self.sparse_lanes.get(&color.lanes, lane_ranks, |lattice, ranks| {
            sparse::Lanes::new(lattice, ranks, self.backend)
        });
        let walker_ranks = job.columns.walkers.ranks(job.second);
        let walkers = self.sparse_walkers.get(&color.walkers, walker_ranks, |lattice, ranks| {
            sparse::Walkers::new(lattice, ranks)
        });
        self.sparse.tally(color, lanes, walkers, table, job.control)
    }
}
