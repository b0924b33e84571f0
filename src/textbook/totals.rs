//! The work of a search, and how it ended.

use serde::Serialize;

use super::Event;
use super::observer::{Observer, Pacer, Paused};
use crate::decimal;
use crate::error::{Cause, Error};
use crate::method::Method;

/// The work of a search. Its JSON has the moves only if there were any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Totals {
    /// Safety tests: one for each square, except that `bitmask` makes one for each row.
    #[serde(serialize_with = "decimal::string")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub tests: u64,
    /// What the tests cost: the squares that `scan` looked at, the lookups of `sets`, Las Vegas
    /// and local search, the masks that `bitmask` combined, or the pairs that `forward` compared.
    #[serde(serialize_with = "decimal::string")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub reads: u64,
    /// Queens put down.
    #[serde(serialize_with = "decimal::string")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub placements: u64,
    /// Queens taken back.
    #[serde(serialize_with = "decimal::string")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub backtracks: u64,
    /// Attempts that failed and were followed by another.
    #[serde(serialize_with = "decimal::string")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub restarts: u64,
    /// Solutions found.
    #[serde(serialize_with = "decimal::string")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub solutions: u64,
    /// The moves that a local search tried, or the generations that it bred.
    #[serde(serialize_with = "decimal::string", default, skip_serializing_if = "is_zero")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub moves: u64,
    /// How many of those moves were made. It is less than `moves` only for `anneal`.
    #[serde(serialize_with = "decimal::string", default, skip_serializing_if = "is_zero")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub moves_made: u64,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It found a solution.
    Solved,
    /// It tried everything, which proves that there is no solution.
    NoSolution,
    /// Las Vegas search failed once and stopped, since its side, 2 or 3, is known to have no
    /// solution. The failed attempt is not the proof.
    KnownNoSolution,
    /// It used up its attempts, which proves nothing.
    GaveUp,
}

/// A whole search: the last line of `queens explain --format json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "event", rename = "totals")]
#[cfg_attr(feature = "typescript", ts(rename = "Summary"))]
#[non_exhaustive]
pub struct Summary {
    /// The method.
    pub method: Method,
    /// Its work.
    #[serde(flatten)]
    pub totals: Totals,
    /// How it ended. The JSON has this only if it found no solution.
    #[serde(default, skip_serializing_if = "is_solved")]
    pub outcome: Outcome,
}

fn is_solved(outcome: &Outcome) -> bool {
    *outcome == Outcome::Solved
}

impl Summary {
    /// `last` is how the search's last run ended. A search for all solutions always ends with "no
    /// solution", so the outcome is `Solved` whenever any solution was found.
    pub(crate) fn new(method: Method, totals: Totals, last: Outcome) -> Self {
        Self { method, totals, outcome: if totals.solutions > 0 { Outcome::Solved } else { last } }
    }

    /// The error that says so, if the search gave up.
    pub fn gave_up(&self) -> Option<Error> {
        let attempts = self.totals.restarts + 1;
        (self.outcome == Outcome::GaveUp).then(|| match self.method.is_local() {
            true => Cause::Stuck { attempts }.into(),
            false => Cause::OutOfAttempts { attempts }.into(),
        })
    }
}

/// An observer that only counts.
#[derive(Clone, Debug)]
pub(crate) struct Totaller {
    pub(crate) totals: Totals,
    pacer: Pacer,
}

impl Totaller {
    pub(crate) fn new(size: u32) -> Self {
        Self { totals: Totals::default(), pacer: Pacer::new(size) }
    }
}

impl Observer for Totaller {
    fn proceed(&mut self) -> Result<(), Paused> {
        self.pacer.proceed()
    }

    #[inline]
    fn tell(&mut self, event: Event) {
        let totals = &mut self.totals;
        match event {
            Event::Place { .. } => totals.placements += 1,
            Event::Backtrack { .. } => totals.backtracks += 1,
            Event::Restart => totals.restarts += 1,
            Event::Solution => totals.solutions += 1,
            Event::Decline { .. } => totals.moves += 1,
            Event::Move { .. } | Event::Breed => {
                totals.moves += 1;
                totals.moves_made += 1;
            }
            _ => {}
        }
    }

    fn count(&mut self, tests: u64, reads: u64) {
        self.totals.tests += tests;
        self.totals.reads += reads;
    }
}
