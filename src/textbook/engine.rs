//! Starts any textbook method, and runs it.

use super::allowed::Allowed;
use super::backtrack::Backtracker;
use super::forward::Forward;
use super::local::LocalSearch;
use super::vegas::{Driver, VegasOptions};
use super::{Bitmask, Event, ExplainOptions, Masks, Observer, Outcome, Paused, Safety, Scan, Sets};
use super::{State, Totaller, Totals, finish};
use crate::board::{Puzzle, Square};
use crate::control::Control;
use crate::error::{Cause, Result, Task};
use crate::method::Method;

const MAX_OPEN_ROWS: u32 = 64;

/// Refuses a puzzle with more rows to fill than backtracking, or any trace, takes.
pub(crate) fn check_open_rows(puzzle: &Puzzle) -> Result<()> {
    match puzzle.open_rows() {
        0..=MAX_OPEN_ROWS => Ok(()),
        rows => Err(Cause::RowLimit { task: Task::Explain, rows, limit: MAX_OPEN_ROWS }.into()),
    }
}

/// The largest side that a method takes, unless it checks that itself.
fn max_size(method: Method) -> u32 {
    match method {
        // The grid takes a byte for each square.
        Method::Scan => 10_000,
        // A row must fit in a word.
        Method::Bitmask => u64::BITS,
        // Each level of the stack holds up to n² squares.
        Method::Forward | Method::Mrv => 256,
        Method::MinConflicts => 10_000_000,
        _ if method.is_local() => 1000,
        _ => u32::MAX,
    }
}

/// A search under way.
#[derive(Clone, Debug)]
pub(crate) enum Engine {
    Scan(Backtracker<Scan>),
    Sets(Backtracker<Sets>),
    Bitmask(Box<Bitmask>),
    Forward(Box<Forward>),
    Vegas(Driver),
    Local(LocalSearch),
    /// The puzzle rules out this fixed queen, so there is nothing to search.
    Hopeless(Square),
}

impl Engine {
    pub(crate) fn new(puzzle: &Puzzle, options: &ExplainOptions) -> Result<Self> {
        options.check(puzzle)?;
        let ExplainOptions { method, stop, seed, attempts, .. } = *options;
        let (size, limit, seed) = (puzzle.size(), max_size(method), seed.unwrap_or(0));
        if matches!(method, Method::Scan | Method::Sets | Method::Bitmask) {
            check_open_rows(puzzle)?;
        }
        Ok(match method {
            _ if size > limit => {
                return Err(Cause::MethodLimit { method: method.name(), size, limit }.into());
            }
            _ if method.is_local() => Self::Local(LocalSearch::new(size, method, seed, attempts)),
            Method::Vegas => {
                Self::Vegas(Driver::new(size, &VegasOptions { stop, seed, attempts })?)
            }
            Method::Forward | Method::Mrv => {
                Self::Forward(Box::new(Forward::new(puzzle, method == Method::Mrv)))
            }
            _ => {
                puzzle.check_ordinary(Task::List)?;
                Self::backtracking(puzzle, method)
            }
        })
    }

    fn backtracking(puzzle: &Puzzle, method: Method) -> Self {
        let size = puzzle.size();
        match (Allowed::new(puzzle), method) {
            (Err(queen), _) => Self::Hopeless(queen),
            (Ok(allowed), Method::Scan) => Self::Scan(Backtracker::new(allowed, Scan::new(size))),
            (Ok(allowed), Method::Sets) => Self::Sets(Backtracker::new(allowed, Sets::default())),
            (Ok(allowed), _) => {
                let rows = Vec::from_iter((0..size).map(|row| allowed.bits(row)));
                let fixed = puzzle.queens().iter().map(|queen| 1 << queen.row).sum();
                Self::Bitmask(Box::new(Bitmask::new(&rows, fixed)))
            }
        }
    }

    /// Goes on to the next solution, or to the end.
    pub(crate) fn advance(&mut self, observer: &mut impl Observer) -> Result<Outcome, Paused> {
        let proven = |is_solved| if is_solved { Outcome::Solved } else { Outcome::NoSolution };
        let outcome = match self {
            Self::Scan(search) => proven(search.advance(observer)?),
            Self::Sets(search) => proven(search.advance(observer)?),
            Self::Bitmask(search) => proven(search.advance(observer)?),
            Self::Forward(search) => proven(search.advance(observer)?),
            Self::Vegas(driver) => driver.run(observer)?,
            Self::Local(search) => search.run(observer)?,
            Self::Hopeless(_) => Outcome::NoSolution,
        };
        if outcome == Outcome::Solved {
            observer.tell(Event::Solution);
        }
        Ok(outcome)
    }

    /// Runs to the first solution, or past `all` of them, and tells the work even if it is stopped.
    pub(crate) fn run(
        &mut self,
        size: u32,
        all: bool,
        control: &Control,
    ) -> (Result<Outcome>, Totals) {
        let mut totaller = Totaller::new(size);
        loop {
            match finish(control, || self.advance(&mut totaller)) {
                Ok(Outcome::Solved) if all => {}
                outcome => return (outcome, totaller.totals),
            }
        }
    }

    /// The solution that it has just found.
    pub(crate) fn columns(&self) -> &[u32] {
        match self {
            Self::Scan(search) => &search.columns,
            Self::Sets(search) => &search.columns,
            Self::Bitmask(search) => search.columns(),
            Self::Forward(search) => &search.columns,
            Self::Vegas(driver) => driver.rows.columns(),
            Self::Local(search) => search.columns(),
            Self::Hopeless(_) => &[],
        }
    }

    /// The state before the first step.
    pub(crate) fn first_state(&self, method: Method) -> State {
        match (self, method) {
            (Self::Vegas(driver), _) => driver.state(),
            (Self::Forward(search), _) => search.state(),
            (_, Method::Sets) => Sets::default().state(),
            (_, Method::Bitmask) => Masks::default().state(0),
            _ => State::Scan { scanned: Vec::new() },
        }
    }
}
