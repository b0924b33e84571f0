//! The complete search for one solution. It branches on where queens stand, and on a tight cover it
//! alternates with the search in [`totals`](super::totals).

use super::cover::Cover;
use super::prices::{self, Prices};
use super::searcher::Searcher;
use super::team::{Team, Verdict};
use super::totals::Totals;
use super::{SolveStats, SolveStep};
use crate::backend::Backend;
use crate::control::Control;
use crate::error::Result;

/// The search by totals starts only after this many steps of the search by queens: about a
/// hundredth of a second.
const HEAD_START: u64 = 1 << 19;

#[derive(Debug)]
pub(crate) struct Prover {
    root: Cover,
    prices: Prices,
    by_queens: Team<Searcher>,
    by_totals: Option<Team<Totals>>,
    /// Whether a solution that the search by totals finds may be the verdict.
    takes_any_solution: bool,
    /// Whether the search by totals found a solution that it may not return, and so has stopped.
    is_solvable: bool,
}

impl Prover {
    pub(crate) fn new(root: Cover) -> Self {
        Self {
            root,
            prices: Prices::Moving,
            by_queens: Team::new(Searcher::new(Backend::best())),
            by_totals: None,
            takes_any_solution: true,
            is_solvable: false,
        }
    }

    /// If `seeded`, only the search by queens may return a solution, so that a seed keeps giving
    /// the same one. The search by totals then only proves that there is none.
    pub(crate) fn seeded(self, seeded: bool) -> Self {
        Self { takes_any_solution: !seeded, ..self }
    }

    /// The work so far, in kernel steps or their like. The search by totals may add as much again.
    pub(crate) fn spent(&self) -> u64 {
        self.by_queens.spent
    }

    /// Searches until it has a verdict, or has spent about so many `steps` in all.
    pub(crate) fn run(
        &mut self,
        steps: u64,
        stats: &mut SolveStats,
        control: &Control,
    ) -> Result<Option<Verdict>> {
        let mut verdict = None;
        while verdict.is_none() && self.spent() < steps {
            verdict = self.round(stats, control)?;
        }
        Ok(verdict)
    }

    /// Searches on, for about as long as it has so far and at most a fraction of a second.
    pub(crate) fn round(
        &mut self,
        stats: &mut SolveStats,
        control: &Control,
    ) -> Result<Option<Verdict>> {
        let (size, spent) = (self.root.candidates.len() as u64, self.spent());
        if spent > 0 && self.prices == Prices::Moving {
            let sweeps = (spent / (4 * size + 1)).clamp(32, 512).min((1 << 23) / (size + 1));
            self.prices = prices::improve(&mut self.root, sweeps as u32);
            self.by_queens.spent += sweeps * size;
        }
        if self.prices == Prices::Refuting {
            stats.step = SolveStep::Prices;
            return Ok(Some(Verdict::Impossible));
        }
        let spent = self.spent();
        if self.by_totals.is_none() && spent >= HEAD_START && Totals::suits(&self.root) {
            self.by_totals = Some(Team::new(Totals::new(&self.root)));
        }
        while let Some(team) = &mut self.by_totals
            && team.spent < spent
            && !self.is_solvable
        {
            stats.step = SolveStep::Totals;
            match team.round(&self.root, &mut stats.nodes, control)? {
                Some(Verdict::Solved(_)) if !self.takes_any_solution => self.is_solvable = true,
                Some(verdict) => return Ok(Some(verdict)),
                None => {}
            }
        }
        stats.step = SolveStep::Search;
        self.by_queens.round(&self.root, &mut stats.nodes, control)
    }
}
