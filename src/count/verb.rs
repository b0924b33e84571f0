//! The verb `count`, with its options and its report.

use serde::Serialize;

use super::plan::Plan;
use super::scheme::Scheme;
use super::shard::Shard;
use super::{small, symmetric};
use crate::backend::Backend;
use crate::board::{Puzzle, Rules, Turn};
use crate::choice::{self, Counting};
use crate::control::Control;
use crate::error::{Cause, LedgerCause, Result, Task};
use crate::method::Method;
use crate::search::{self, Orbits};

/// What to count, and how.
#[derive(Clone, Debug, Default, derive_setters::Setters)]
#[setters(prefix = "with_", into)]
#[non_exhaustive]
pub struct CountOptions {
    /// The algorithm.
    pub method: Method,
    /// Count classes under rotation and reflection. Only an open board has them.
    pub unique: bool,
    /// The vector instructions of [`Method::Auto`].
    pub backend: Backend,
    /// How [`Method::Auto`] cuts the count into units; by default as suits the puzzle.
    pub scheme: Option<Scheme>,
    /// Count only the solutions that this turn leaves unchanged. The side may then be up to 64, and
    /// neither a method nor a scheme may be chosen.
    pub symmetry: Option<Turn>,
}

impl CountOptions {
    /// Every solution, by the fastest engine.
    pub fn new() -> Self {
        Self::default()
    }

    /// Fails if [`count_with`] would refuse this puzzle. Call it to refuse a
    /// batch before any work.
    pub fn check(&self, puzzle: &Puzzle) -> Result<()> {
        self.method.check("count", Method::can_count)?;
        puzzle.check_unique(self.unique)?;
        let incompatible = |other| Cause::Incompatible { one: "symmetry", other };
        let cause = match (self.symmetry, self.scheme, self.method) {
            (None, scheme, Method::Auto) | (None, scheme @ None, _) => {
                if !matches!(self.method, Method::Auto | Method::Forward | Method::Mrv) {
                    puzzle.check_ordinary(Task::List)?;
                }
                return Plan::check(puzzle, scheme);
            }
            (None, Some(scheme), method) => {
                Cause::SchemeNeedsAuto { scheme: scheme.name(), method: method.name() }
            }
            (Some(_), None, Method::Auto) => return Orbits::check(puzzle),
            (Some(_), None, _) => incompatible("a textbook method"),
            (Some(_), Some(_), _) => incompatible("a scheme"),
        };
        Err(cause.into())
    }

    /// Fails unless this count can be recorded in a ledger, or estimated, as this shard.
    pub(crate) fn check_long(&self, shard: Shard) -> Result<()> {
        let cause = if self.method != Method::Auto {
            LedgerCause::NeedsAuto { method: self.method.name() }
        } else if self.symmetry.is_some() {
            LedgerCause::NeedsAllSolutions
        } else if self.unique && shard != Shard::WHOLE {
            LedgerCause::UniqueShard
        } else {
            return Ok(());
        };
        Err(cause.into())
    }
}

/// What was counted. In JSON these are the first keys of every answer about a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Question {
    /// The side of the board.
    pub n: u32,
    /// Whether the answer is of classes under rotation and reflection.
    pub unique: bool,
    /// The rules, unless they are the ordinary ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
}

impl Question {
    pub(crate) fn new(puzzle: &Puzzle, unique: bool) -> Self {
        let rules = Some(puzzle.rules()).filter(|&rules| rules != Rules::Queens);
        Self { n: puzzle.size(), unique, rules }
    }
}

/// A count, with what it is a count of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct CountReport {
    /// What was counted.
    #[serde(flatten)]
    pub question: Question,
    /// The number of solutions, or of classes.
    #[serde(serialize_with = "crate::decimal::string")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub count: u128,
    /// The turn that leaves them unchanged, if only those were counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symmetry: Option<Turn>,
}

impl CountReport {
    /// The report of what [`count_with`] gave for this puzzle and these options.
    pub fn new(puzzle: &Puzzle, options: &CountOptions, count: u128) -> Self {
        Self { question: Question::new(puzzle, options.unique), count, symmetry: options.symmetry }
    }
}

/// Counts the solutions of a puzzle with at most 32 open rows, on every core.
///
/// ```
/// use queens::Puzzle;
///
/// assert_eq!(queens::count(8)?, 92);
/// assert_eq!(queens::count(Puzzle::new(7).with_queens([(0, 1)])?)?, 7);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn count(puzzle: impl Into<Puzzle>) -> Result<u128> {
    count_with(puzzle, &CountOptions::new(), &Control::new())
}

/// [`count`], with options and a way to watch and stop it.
///
/// ```
/// use queens::{Control, CountOptions};
///
/// let classes = CountOptions::new().with_unique(true);
/// assert_eq!(queens::count_with(8, &classes, &Control::new().with_threads(1))?, 12);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn count_with(
    puzzle: impl Into<Puzzle>,
    options: &CountOptions,
    control: &Control,
) -> Result<u128> {
    let puzzle = puzzle.into();
    options.check(&puzzle)?;
    control.poll()?;
    let all = match engine(&puzzle, options) {
        Counting::Symmetric(turn) => {
            symmetric::unchanged_by(turn, &puzzle, options.backend, control)?
        }
        Counting::Small => small::count(&puzzle, options.backend) as u128,
        Counting::Level(solutions) => solutions as u128,
        Counting::Search => search::count(&puzzle, options.backend, control)?,
        Counting::Plan => return by_plan(&puzzle, options, control),
    };
    control.report(1, 1);
    match options.unique {
        true => symmetric::classes(puzzle.size(), options.symmetry, all, control),
        false => Ok(all),
    }
}

fn by_plan(puzzle: &Puzzle, options: &CountOptions, control: &Control) -> Result<u128> {
    let (plan, mut sum) = (Plan::for_method(puzzle, options.scheme, options.method)?, 0);
    plan.run(&plan.units_of(Shard::WHOLE), options.backend, control, |_, subtotal| {
        sum += subtotal;
        Ok(())
    })?;
    Ok(plan.total(sum, control)?.of(options.unique))
}

fn engine(puzzle: &Puzzle, options: &CountOptions) -> Counting {
    let is_prescribed = options.method.is_textbook() || options.scheme.is_some();
    let as_level = || search::level::solutions(puzzle).map(|all| all.len());
    choice::counting(puzzle, options.symmetry, is_prescribed, as_level)
}

/// About how many CPU cycles [`count`] takes on one core: 0 for a moment, and infinity for hours.
pub(crate) fn predicted_cycles(puzzle: &Puzzle) -> f64 {
    match engine(puzzle, &CountOptions::new()) {
        // Even the plan of so large a board would take long.
        Counting::Plan if puzzle.is_open() && puzzle.size() > 23 => f64::INFINITY,
        Counting::Plan => Plan::new(puzzle, None).map_or(f64::INFINITY, |plan| plan.all_cycles()),
        _ => 0.0,
    }
}
