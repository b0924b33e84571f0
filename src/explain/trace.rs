//! Runs a method under an observer.

use std::iter::FusedIterator;

use super::recorder::Recorder;
use super::totals::Totaller;
use super::{Cause, Event, ExplainOptions, Method, State, Step, Totals};
use crate::board::Puzzle;
use crate::control::Control;
use crate::error::{self, Result};
use crate::textbook::vegas::{Driver, Ending, VegasOptions};
use crate::textbook::{Observer, Paused, Safety, Search, Sets, check_open_rows, finish};

/// The steps of `scan` up to the first solution.
///
/// ```
/// // Steps are made as they are asked for, so any board starts at once.
/// assert_eq!(queens::explain::trace(64)?.take(10).count(), 10);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn trace(puzzle: impl Into<Puzzle>) -> Result<Trace> {
    trace_with(puzzle, &ExplainOptions::new())
}

/// [`trace`], with options.
pub fn trace_with(puzzle: impl Into<Puzzle>, options: &ExplainOptions) -> Result<Trace> {
    let puzzle = puzzle.into();
    let engine = Engine::new(&puzzle, options)?;
    let state = match (&engine, options.method) {
        (Engine::Vegas(driver), _) => driver.state(),
        (_, Method::Sets) => Sets::default().state(),
        (_, Method::Bitmask) => State::Bitmask { row: 0, columns: 0, diffs: 0, sums: 0, free: 0 },
        _ => State::Scan { scanned: Vec::new() },
    };
    let mut recorder = Recorder::new(puzzle, state);
    if let Engine::Search(Search::Hopeless(square)) = engine
        && let Some(cause) = Cause::in_puzzle(&recorder.puzzle, square)
    {
        recorder.record(Event::Reject { square, cause });
    }
    Ok(Trace { engine: Some(engine), recorder, options: options.clone() })
}

/// The totals at the end of a trace, without the cost of making its steps.
///
/// ```
/// use queens::Control;
/// use queens::explain::{self, ExplainOptions, Method};
///
/// let options = ExplainOptions::new().with_method(Method::Sets).with_all(true);
/// let totals = explain::totals(8, &options, &Control::new())?;
/// assert_eq!((totals.tests, totals.solutions), (15_720, 92));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn totals(
    puzzle: impl Into<Puzzle>,
    options: &ExplainOptions,
    control: &Control,
) -> Result<Totals> {
    let puzzle = puzzle.into();
    let (mut engine, mut totaller) = (Engine::new(&puzzle, options)?, Totaller::new(puzzle.size()));
    while finish(control, || engine.advance(&mut totaller))? {
        totaller.totals.solutions += 1;
        if !options.all {
            break;
        }
    }
    Ok(totaller.totals)
}

/// The steps of a search, made as they are asked for. Its memory does not grow as it goes.
///
/// A clone goes on from the same step, which is a cheap way to step back.
#[derive(Clone, Debug)]
pub struct Trace {
    /// `None` once the search has ended.
    engine: Option<Engine>,
    recorder: Recorder,
    options: ExplainOptions,
}

impl Trace {
    /// The puzzle being searched.
    pub fn puzzle(&self) -> &Puzzle {
        &self.recorder.puzzle
    }

    /// The options that the trace was made with.
    pub fn options(&self) -> &ExplainOptions {
        &self.options
    }
}

impl Iterator for Trace {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.recorder.steps.is_empty()
            && let Ok(found) = self.engine.as_mut()?.advance(&mut self.recorder)
        {
            if found {
                self.recorder.totaller.totals.solutions += 1;
                self.recorder.record(Event::Solution);
            }
            if !(found && self.options.all) {
                self.engine = None;
            }
        }
        self.recorder.steps.pop_front()
    }
}

impl FusedIterator for Trace {}

#[derive(Clone, Debug)]
enum Engine {
    Search(Search),
    Vegas(Driver),
}

impl Engine {
    fn new(puzzle: &Puzzle, options: &ExplainOptions) -> Result<Self> {
        puzzle.check_ordinary(error::Task::Explain)?;
        if let Some(method) = options.method.exhaustive() {
            return Ok(Self::Search(Search::new(puzzle, method)?));
        }
        check_open_rows(puzzle)?;
        if !puzzle.is_open() || options.all {
            return Err(error::Cause::BeyondVegas { constraints: !puzzle.is_open() }.into());
        }
        let vegas = VegasOptions { stop: options.stop, seed: options.seed, attempts: None };
        Ok(Self::Vegas(Driver::new(puzzle.size(), &vegas)?))
    }

    /// Goes on to the next solution, and says whether there is one.
    fn advance(&mut self, observer: &mut impl Observer) -> Result<bool, Paused> {
        match self {
            Self::Search(search) => search.advance(observer),
            Self::Vegas(driver) => Ok(driver.run(observer)? == Ending::Solved),
        }
    }
}
