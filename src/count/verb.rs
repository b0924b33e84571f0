//! The verb `count`.

use super::options::CountOptions;
use super::plan::Plan;
use super::shard::Shard;
use super::{small, symmetric};
use crate::board::Puzzle;
use crate::choice::{self, Counting};
use crate::control::Control;
use crate::error::Result;
use crate::search;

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
