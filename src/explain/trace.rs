//! Runs a method under an observer.

use std::iter::FusedIterator;

use super::recorder::Recorder;
use super::{Event, ExplainOptions, Outcome, Rejection, Step, Summary};
use crate::board::Puzzle;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::textbook::{Engine, Observer, check_open_rows};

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
    check_open_rows(&puzzle)?;
    let engine = Engine::new(&puzzle, options)?;
    let mut recorder = Recorder::new(puzzle, engine.first_state(options.method));
    if let Engine::Hopeless(square) = engine
        && let Some(cause) = Rejection::in_puzzle(&recorder.puzzle, square)
    {
        recorder.tell(Event::Reject { square, cause });
    }
    Ok(Trace { engine, outcome: None, recorder, options: options.clone() })
}

/// The totals at the end of a [`trace`] and its outcome, without the cost of making its steps.
pub fn totals(puzzle: impl Into<Puzzle>) -> Result<Summary> {
    totals_with(puzzle, &ExplainOptions::new(), &Control::new())
}

/// [`totals`] of any search. One that uses up its attempts has the outcome [`Outcome::GaveUp`].
///
/// ```
/// use queens::Control;
/// use queens::Method;
/// use queens::explain::{self, ExplainOptions};
///
/// let options = ExplainOptions::new().with_method(Method::Sets).with_all(true);
/// let totals = explain::totals_with(8, &options, &Control::new())?.totals;
/// assert_eq!((totals.tests, totals.solutions), (15_720, 92));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn totals_with(
    puzzle: impl Into<Puzzle>,
    options: &ExplainOptions,
    control: &Control,
) -> Result<Summary> {
    let puzzle = puzzle.into();
    let mut engine = Engine::new(&puzzle, options)?;
    let (outcome, totals) = engine.run(puzzle.size(), options.all, control);
    Ok(Summary::new(options.method, totals, outcome?))
}

/// The steps of a search, made as they are asked for. Its memory does not grow as it goes.
///
/// A clone goes on from the same step, which is a cheap way to step back.
#[derive(Clone, Debug)]
pub struct Trace {
    engine: Engine,
    /// How the search has ended, once it has.
    outcome: Option<Outcome>,
    recorder: Recorder,
    options: ExplainOptions,
}

impl Trace {
    /// The puzzle being searched.
    pub fn puzzle(&self) -> &Puzzle {
        &self.recorder.puzzle
    }

    /// The totals and the outcome, once `next` has given `None`.
    pub fn summary(&self) -> Option<Summary> {
        let last = self.outcome.filter(|_| self.recorder.steps.is_empty())?;
        Some(Summary::new(self.options.method, self.recorder.totaller.totals, last))
    }

    /// If the steps have ended because the attempts were used up, the error that says so.
    pub fn gave_up(&self) -> Option<Error> {
        self.summary()?.gave_up()
    }
}

impl Iterator for Trace {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.recorder.steps.is_empty()
            && self.outcome.is_none()
            && let Ok(outcome) = self.engine.advance(&mut self.recorder)
            && !(outcome == Outcome::Solved && self.options.all)
        {
            self.outcome = Some(outcome);
        }
        self.recorder.steps.pop_front()
    }
}

impl FusedIterator for Trace {}
