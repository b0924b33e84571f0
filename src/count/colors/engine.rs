//! Computes terms, and reuses what the last one left.

use std::collections::BTreeSet;

use super::color::Color;
use super::columns::Columns;
use super::crowding::is_overcrowded;
use super::kernels::{Job, Kernels, MAX_PLACEMENTS, Tactic};
use super::table::Table;
use super::{Scheme, Term, plain};
use crate::random::Random;
use crate::{Backend, Control, Error, Result};

/// The random cells of each table that an audit recounts.
const AUDITED_CELLS: usize = 8;

/// One thread's state.
pub(in crate::count) struct Engine<'a> {
    scheme: &'a Scheme,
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
    pub(in crate::count) fn new(scheme: &'a Scheme, backend: Backend) -> Self {
        Self {
            scheme,
            backend,
            tactic: Tactic::best,
            max_placements: MAX_PLACEMENTS,
            columns: Columns::new(scheme, (0, 0)),
            kernels: Kernels::new(scheme.size, backend),
            tables: Default::default(),
            contents: [None; 2],
        }
    }

    /// Makes the next term compute both its tables.
    pub(in crate::count) fn forget_tables(&mut self) {
        self.contents = [None; 2];
    }

    pub(in crate::count) fn term(&mut self, term: Term, control: &Control) -> Result<u128> {
        self.product(term, self.colors(term), control)
    }

    /// A term with one random queen fixed in each color, and what share of the term that is.
    ///
    /// The two draws are independent, so the value divided by both shares is unbiased.
    pub(in crate::count) fn random_part(
        &mut self,
        term: Term,
        random: &mut Random,
        control: &Control,
    ) -> Result<(u128, [usize; 2])> {
        let (mut colors, mut choices) = (self.colors(term), [1; 2]);
        for (color, choices) in colors.iter_mut().zip(&mut choices) {
            let parts: Vec<Color> = color.parts(true).map(|(part, _)| part).collect();
            if !parts.is_empty() {
                (*color, *choices) = (parts[random.index(parts.len())], parts.len());
            }
        }
        Ok((self.product(term, colors, control)?, choices))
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
        self.fill(term, self.colors(term), control)?;
        for (second, table) in [false, true].into_iter().zip(&self.tables) {
            let any =
                |_| random.index(table.lane_sets) * table.stride + random.index(table.walker_sets);
            let mut cells = BTreeSet::from_iter((0..AUDITED_CELLS).map(any));
            cells.extend((0..table.cells.len()).rev().max_by_key(|&cell| table.cells[cell]));
            for cell in cells {
                let ranks = (cell / table.stride, cell % table.stride);
                let plain = plain::cell(self.scheme, term, second, &self.columns, ranks, control)?;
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
        self.scheme
            .sides(term)
            .iter()
            .any(|&(rows, _)| is_overcrowded(rows, self.scheme.open_columns))
    }

    fn colors(&self, term: Term) -> [Color; 2] {
        self.scheme
            .sides(term)
            .map(|(rows, lane_parity)| Color::new(self.scheme, rows, lane_parity))
    }

    fn product(&mut self, term: Term, colors: [Color; 2], control: &Control) -> Result<u128> {
        if self.is_hopeless(term) {
            return Ok(0);
        }
        self.fill(term, colors, control)?;
        let [first, second] = &self.tables;
        Ok(u128::from(term.weight) * first.dot(second, &self.columns, term.key, self.backend)?)
    }

    fn fill(&mut self, term: Term, colors: [Color; 2], control: &Control) -> Result<()> {
        if self.columns.queens != term.queens() {
            self.columns = Columns::new(self.scheme, term.queens());
            self.kernels.forget();
            self.forget_tables();
        }
        let columns = &self.columns;
        for (side, (rows, _)) in self.scheme.sides(term).into_iter().enumerate() {
            let wanted = Some((colors[side], term.key));
            // A table that is interrupted half full must not pass for its old contents.
            if self.contents[side].take() != wanted {
                let tactic = (self.tactic)(rows.count_ones(), self.scheme.size);
                let table = &mut self.tables[side];
                table.reset(columns.lanes.limit(term.key), columns.walkers.limit(term.key));
                self.kernels.tally(
                    &colors[side],
                    Job {
                        columns,
                        second: side == 1,
                        tactic,
                        max_placements: self.max_placements,
                        control,
                    },
                    table,
                )?;
            }
            self.contents[side] = wanted;
        }
        Ok(())
    }
}
