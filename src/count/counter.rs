//! One thread's means of counting, sampling and auditing units.

use super::colors::{self, Engine, Units};
use super::plan::{Cut, Plan};
use super::rows::{self, Rows};
use crate::backend::Backend;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::method::Method;
use crate::random::Random;
use crate::search;

/// A sample should take no more CPU cycles than this: a few tenths of a second.
const SAMPLE_CYCLES: f64 = 1e9;

pub(crate) struct Counter<'a>(Means<'a>);

enum Means<'a> {
    Colors(&'a Units, Box<Engine<'a>>),
    Rows(&'a Rows, Backend),
}

/// What a small random part of a unit says about the whole unit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    /// An unbiased estimate of the unit's subtotal.
    pub subtotal: f64,
    /// About how long the whole unit takes.
    pub seconds: f64,
}

impl<'a> Counter<'a> {
    pub(super) fn new(plan: &'a Plan, backend: Backend) -> Self {
        Self(match &plan.0 {
            Cut::Colors(units) => {
                Means::Colors(units, Box::new(Engine::new(&units.split, backend)))
            }
            Cut::Rows(rows) => Means::Rows(rows, backend),
        })
    }

    /// A unit's subtotal.
    pub(crate) fn count(&mut self, unit: u64, control: &Control) -> Result<u128> {
        match &mut self.0 {
            Means::Colors(units, engine) => {
                units.terms(unit).into_iter().map(|term| engine.term(term, control)).sum()
            }
            Means::Rows(rows, backend) => rows.count(unit, *backend, control),
        }
    }

    /// A unit's subtotal again, slice by slice, with no table taken from another slice.
    pub(crate) fn recount(&mut self, unit: u64, control: &Control) -> Result<u128> {
        let Means::Colors(units, engine) = &mut self.0 else { return self.count(unit, control) };
        let afresh = |term| {
            engine.forget_tables();
            engine.term(term, control)
        };
        units.terms(unit).into_iter().map(afresh).sum()
    }

    /// Counts a small random part of a unit by both the fast code and plain code, and compares.
    pub(crate) fn audit(&mut self, unit: u64, seed: u64, control: &Control) -> Result<()> {
        let random = &mut Random::new(seed);
        match &mut self.0 {
            Means::Colors(units, engine) => {
                let terms = units.terms(unit);
                engine.audit(terms[random.index(terms.len())], random, control)
            }
            Means::Rows(rows, backend) => {
                let (part, _) = rows.random_part(unit, random)?;
                match search::count(&part, *backend, control)?
                    == rows::count_by(Method::Auto, &part, control)?
                {
                    true => Ok(()),
                    false => Err(Error::fault("the constrained search disagrees with plain code")),
                }
            }
        }
    }

    /// Counts as much of a unit as takes a moment, timed by the caller's clock.
    pub(crate) fn sample(
        &mut self,
        unit: u64,
        seed: u64,
        clock: &dyn Fn() -> f64,
        control: &Control,
    ) -> Result<Sample> {
        let (random, began) = (&mut Random::new(seed), clock());
        let (subtotal, odds) = match &mut self.0 {
            Means::Colors(units, engine) if units.cycles(unit) > SAMPLE_CYCLES => {
                let terms = units.terms(unit);
                let (value, seconds) =
                    engine.sample(terms[random.index(terms.len())], random, clock, control)?;
                let steps = colors::steps(&units.split, &terms).into_iter().zip(seconds);
                let seconds = steps.map(|(times, seconds)| times as f64 * seconds).sum();
                return Ok(Sample { subtotal: value * terms.len() as f64, seconds });
            }
            Means::Colors(..) => (self.count(unit, control)?, 1.0),
            Means::Rows(rows, backend) => {
                let (part, odds) = rows.random_part(unit, random)?;
                (search::count(&part, *backend, control)?, odds)
            }
        };
        Ok(Sample { subtotal: subtotal as f64 * odds, seconds: (clock() - began) * odds })
    }
}
