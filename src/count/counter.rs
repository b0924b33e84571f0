//! One thread's state for counting, timing and auditing units of any scheme.

use super::colors::{self, Cells, Engine, Units};
use super::plan::{CYCLES_PER_NODE, Cut, Plan};
use super::rows::{Rows, SMALL_SEARCH};
use super::tuning::LONG_UNIT_CYCLES;
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::method::Method;
use crate::random::Random;
use crate::search;
use crate::textbook;

pub(crate) struct Counter<'a> {
    plan: &'a Plan,
    means: UnitEngine<'a>,
    /// It reports no progress, since that of one unit is not that of the count.
    control: Control,
}

enum UnitEngine<'a> {
    Colors(&'a Units, Box<Engine<'a>>),
    Rows(&'a Rows, Backend),
}

/// Some of the solutions that a unit counts.
pub(super) enum Found<'a> {
    /// All those of one term.
    Term(Cells<'a>),
    /// The columns of one solution, and how many times the subtotal has it.
    Solution(&'a [u32], u128),
}

impl<'a> Counter<'a> {
    pub(crate) fn new(plan: &'a Plan, backend: Backend, control: &Control) -> Self {
        let means = match &plan.cut {
            Cut::Colors(units) => {
                UnitEngine::Colors(units, Box::new(Engine::new(&units.split, backend)))
            }
            Cut::Rows(rows) => UnitEngine::Rows(rows, backend),
        };
        Self { plan, means, control: control.silent() }
    }

    /// A unit's subtotal. The color split calls `advance` with the fraction of the unit done so
    /// far.
    pub(super) fn count(&mut self, unit: u64, advance: impl FnMut(f64)) -> Result<u128> {
        match self.means {
            UnitEngine::Rows(rows, backend) if rows.method == Method::Auto => {
                Ok(rows.weight(unit) * search::count(&rows.puzzle(unit)?, backend, &self.control)?)
            }
            _ => self.visit(unit, advance, |_| Ok(())),
        }
    }

    /// Like [`count`](Self::count), and shows the solutions to `look`, in an order that seeds rely on.
    pub(super) fn visit(
        &mut self,
        unit: u64,
        advance: impl FnMut(f64),
        mut look: impl FnMut(Found) -> Result<()>,
    ) -> Result<u128> {
        let control = &self.control;
        match &mut self.means {
            UnitEngine::Colors(units, engine) => {
                let terms = units.terms(self.plan.place(unit));
                engine.subtotal(&terms, control, advance, |cells| look(Found::Term(cells)))
            }
            UnitEngine::Rows(rows, _) => {
                let (puzzle, weight, mut subtotal) = (rows.puzzle(unit)?, rows.weight(unit), 0);
                let mut found = |columns: &[u32]| {
                    subtotal += weight;
                    look(Found::Solution(columns, weight))
                };
                if rows.method.is_textbook() {
                    let mut cursor = textbook::Cursor::new(&puzzle, rows.method)?;
                    while let Some(columns) = cursor.next(control)? {
                        found(columns)?;
                    }
                } else {
                    let mut cursor = search::Cursor::new(&puzzle);
                    while let Some(columns) = cursor.next(control)? {
                        found(columns)?;
                    }
                }
                Ok(subtotal)
            }
        }
    }

    /// A unit's subtotal by plain code that shares nothing with the kernels, and is far slower.
    pub(crate) fn recount_plainly(&self, unit: u64) -> Result<u128> {
        match self.means {
            UnitEngine::Colors(units, _) => {
                let plain = |term| colors::plain_term(&units.split, term, &self.control);
                units.terms(self.plan.place(unit)).into_iter().map(plain).sum()
            }
            UnitEngine::Rows(rows, _) => {
                Ok(rows.weight(unit) * by_textbook(&rows.puzzle(unit)?, &self.control)?)
            }
        }
    }

    /// A unit's subtotal, with no table taken from another term. First it counts a small random part
    /// by both the fast code and plain code, and fails if they differ.
    pub(crate) fn recount(&mut self, unit: u64, seed: u64) -> Result<u128> {
        let (random, control) = (&mut Random::new(seed), &self.control);
        match &mut self.means {
            UnitEngine::Colors(units, engine) => {
                let terms = units.terms(self.plan.place(unit));
                engine.audit(&terms, random, control)?;
                terms.into_iter().map(|term| engine.term(term, control)).sum()
            }
            UnitEngine::Rows(rows, backend) => {
                let (part, _) = rows.random_part(unit, random)?;
                if search::count(&part, *backend, control)? != by_textbook(&part, control)? {
                    return Err(Error::fault("the complete search disagrees with plain code"));
                }
                self.count(unit, drop)
            }
        }
    }

    /// Whether [`time`](Self::time) counts this whole unit by the color split, which also fills the
    /// caches that the next units use.
    pub(super) fn times_whole(&self, unit: u64) -> bool {
        matches!(self.means, UnitEngine::Colors(..)) && self.plan.cost(unit) <= LONG_UNIT_CYCLES
    }

    /// Estimates a unit's seconds on `clock`, by timing all of a short unit or a random part of a
    /// long one. Also returns about how many CPU cycles the timing took.
    pub(super) fn time(
        &mut self,
        unit: u64,
        random: &mut Random,
        clock: &dyn Fn() -> f64,
    ) -> Result<(f64, f64)> {
        let (cost, began) = (self.plan.cost(unit), clock());
        if self.times_whole(unit) {
            self.count(unit, drop)?;
            return Ok((clock() - began, cost));
        }
        match &mut self.means {
            UnitEngine::Colors(units, engine) => {
                let terms = units.terms(self.plan.place(unit));
                Ok((engine.time(&terms, random, clock, &self.control)?, LONG_UNIT_CYCLES))
            }
            UnitEngine::Rows(rows, backend) => {
                let (part, odds) = rows.random_part(unit, random)?;
                search::count(&part, *backend, &self.control)?;
                Ok(((clock() - began) * odds, cost.min((CYCLES_PER_NODE * SMALL_SEARCH) as f64)))
            }
        }
    }
}

/// Counts by the fastest textbook method that knows the puzzle's rules.
pub(super) fn by_textbook(puzzle: &Puzzle, control: &Control) -> Result<u128> {
    let (mut cursor, mut count) = (textbook::Cursor::new(puzzle, Method::Auto)?, 0);
    while cursor.next(control)?.is_some() {
        count += 1;
    }
    Ok(count)
}
