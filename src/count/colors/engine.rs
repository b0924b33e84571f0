//! Computes terms, and reuses what the last one left.

use std::collections::BTreeSet;

use super::color::Color;
use super::columns::Columns;
use super::crowding::is_overcrowded;
use super::kernels::{Job, Kernels, MAX_PLACEMENTS, Tactic};
use super::table::Table;
use super::{Split, Term, plain};
use crate::backend::Backend;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::random::Random;

/// The random cells of each table that an audit recounts.
const AUDITED_CELLS: usize = 8;

/// One thread's state.
pub(in crate::count) struct Engine<'a> {
    split: &'a Split,
    backend: Backend,
    /// Tests change these two, to take small boards down every path.
    pub(super) tactic: fn(u32, u32) -> Tactic,
    pub(super) max_placements: f64,
    columns: Columns,
    kernels: Kernels,
    tables: [Table; 2],
    /// The color and key for which each table is full.
    contents: [Option<(Color, u32)>; 2],
}

impl<'a> Engine<'a> {
    pub(in crate::count) fn new(split: &'a Split, backend: Backend) -> Self {
        Self {
            split,
            backend,
            tactic: Tactic::best,
            max_placements: MAX_PLACEMENTS,
            columns: Columns::new(split, (0, 0)),
            kernels: Kernels::new(split.size, backend),
            tables: Default::default(),
            contents: [None; 2],
        }
    }

    /// Makes the next term compute both its tables.
    pub(in crate::count) fn forget_tables(&mut self) {
        self.contents = [None; 2];
    }

    pub(in crate::count) fn term(&mut self, term: Term, control: &Control) -> Result<u128> {
        if self.is_hopeless(term) {
            return Ok(0);
        }
        self.fill(term, control)?;
        self.product(term)
    }

    /// Estimates a term from a random part of each color: its value, and the seconds for its
    /// first table, its second table and their product.
    ///
    /// The two parts are drawn independently, so the value is unbiased.
    pub(in crate::count) fn sample(
        &mut self,
        term: Term,
        random: &mut Random,
        clock: &dyn Fn() -> f64,
        control: &Control,
    ) -> Result<(f64, [f64; 3])> {
        let (mut both_odds, mut seconds) = (1.0, [0.0; 3]);
        if self.is_hopeless(term) {
            return Ok((0.0, seconds));
        }
        self.forget_tables();
        for (side, seconds) in seconds[..2].iter_mut().enumerate() {
            let color = self.color(term, side);
            let (kernels, job, table) = self.start_table(term, side, control);
            let ((part, odds), began) = (job.random_part(color, random), clock());
            kernels.tally(&part, job, table)?;
            (both_odds, *seconds) = (both_odds * odds, (clock() - began) * odds);
        }
        let began = clock();
        let value = self.product(term)? as f64 * both_odds;
        seconds[2] = clock() - began;
        Ok((value, seconds))
    }

    /// Computes a term's tables, and recounts their greatest cells and some random ones plainly.
    pub(in crate::count) fn audit(
        &mut self,
        term: Term,
        random: &mut Random,
        control: &Control,
    ) -> Result<()> {
        if self.is_hopeless(term) {
            return Ok(());
        }
        self.fill(term, control)?;
        for (second, table) in [false, true].into_iter().zip(&self.tables) {
            let any =
                |_| random.index(table.lane_sets) * table.stride + random.index(table.walker_sets);
            let mut cells = BTreeSet::from_iter((0..AUDITED_CELLS).map(any));
            cells.extend((0..table.cells.len()).rev().max_by_key(|&cell| table.cells[cell]));
            for cell in cells {
                let ranks = (cell / table.stride, cell % table.stride);
                let plain = plain::cell(self.split, term, second, &self.columns, ranks, control)?;
                if plain != u64::from(table.cells[cell]) {
                    return Err(Error::fault(format!(
                        "the {} back end disagrees with plain code",
                        self.backend
                    )));
                }
            }
        }
        Ok(())
    }

    fn is_hopeless(&self, term: Term) -> bool {
        self.split
            .sides(term)
            .iter()
            .any(|&(rows, _)| is_overcrowded(rows, self.split.open_columns))
    }

    fn color(&self, term: Term, side: usize) -> Color {
        let (rows, lane_parity) = self.split.sides(term)[side];
        Color::new(self.split, rows, lane_parity)
    }

    fn product(&self, term: Term) -> Result<u128> {
        let [first, second] = &self.tables;
        Ok(u128::from(term.weight) * first.dot(second, &self.columns, term.key, self.backend)?)
    }

    /// Computes those of a term's tables that the last term did not leave.
    fn fill(&mut self, term: Term, control: &Control) -> Result<()> {
        for side in 0..2 {
            let color = self.color(term, side);
            if self.columns.queens != term.queens()
                || self.contents[side] != Some((color, term.key))
            {
                let (kernels, job, table) = self.start_table(term, side, control);
                kernels.tally(&color, job, table)?;
                self.contents[side] = Some((color, term.key));
            }
        }
        Ok(())
    }

    /// Empties one of a term's tables, and gives all that it takes to fill it.
    fn start_table<'b>(
        &'b mut self,
        term: Term,
        side: usize,
        control: &'b Control,
    ) -> (&'b mut Kernels, Job<'b>, &'b mut Table) {
        if self.columns.queens != term.queens() {
            self.columns = Columns::new(self.split, term.queens());
            self.kernels.forget();
            self.forget_tables();
        }
        // A table that is interrupted half full must not pass for its old contents.
        self.contents[side] = None;
        let (columns, table) = (&self.columns, &mut self.tables[side]);
        table.reset(columns.lanes.limit(term.key), columns.walkers.limit(term.key));
        let tactic = (self.tactic)(self.split.sides(term)[side].0.count_ones(), self.split.size);
        let job = Job {
            columns,
            second: side == 1,
            tactic,
            max_placements: self.max_placements,
            control,
        };
        (&mut self.kernels, job, table)
    }
}
