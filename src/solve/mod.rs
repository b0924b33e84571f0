//! One solution of any puzzle, or a proof that it has none.

mod completion;
mod construction;
mod repair;
mod scatter;
mod spread;
mod torus;
mod variants;

pub(crate) use completion::refutes;
pub use construction::{Construction, construct};

use crate::board::{Puzzle, Rules, Solution, row_by_row};
use crate::choice::{self, Solver};
use crate::control::Control;
use crate::error::{Cause, Error, ErrorKind, Result, Task};
use crate::memory;
use crate::method::Method;
use crate::random::Random;
use crate::search::{Diagonals, Remainder};
pub use crate::search::{Obstacle, SolveStats, SolveStep};
use crate::textbook::{Engine, ExplainOptions, Outcome, Summary};

/// The largest side of a solution that is held in memory.
const MAX_SIZE: u32 = crate::error::MAX_SOLVED_SIZE;
/// The largest side for superqueens, whose search needs about twice the memory for each row.
const MAX_SUPERQUEENS: u32 = 10_000_000;
const COLUMNS_PER_POLL: u32 = 1 << 18;

/// Which solution [`solve_with`] looks for.
#[derive(Clone, Debug, Default, PartialEq, Eq, derive_setters::Setters)]
#[setters(prefix = "with_", strip_option)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Asks for a random solution, though not a uniformly random one. The same seed gives the same
    /// solution on every platform and any number of threads.
    pub seed: Option<u64>,
    /// The algorithm. Of the textbook methods only a [random](Method::is_random) one takes a seed,
    /// which is otherwise 0.
    pub method: Method,
    /// The most starts that a random method makes before it gives up. By default Las Vegas search
    /// makes as many as it takes, and a local search 1000.
    pub attempts: Option<u64>,
}

impl SolveOptions {
    /// The fast engines, with no seed.
    pub fn new() -> Self {
        Self::default()
    }

    /// Fails if [`solve_with`] would refuse this puzzle. Call it to refuse a batch before any work.
    pub fn check(&self, puzzle: &Puzzle) -> Result<()> {
        if self.method.is_textbook() {
            return self.engine(puzzle).map(drop);
        }
        match puzzle.rules() {
            _ if self.attempts.is_some() => {
                Err(Cause::NotRandom { method: "auto", setting: "attempts" }.into())
            }
            _ if puzzle.is_hopeless_torus() => Ok(()),
            Rules::Superqueens => Task::Superqueens.hold(puzzle.size(), MAX_SUPERQUEENS),
            _ => Task::Solve.hold(puzzle.size(), MAX_SIZE),
        }
    }

    fn engine(&self, puzzle: &Puzzle) -> Result<Engine> {
        Task::Solve.hold(puzzle.size(), MAX_SIZE)?;
        let options = ExplainOptions::new().with_method(self.method);
        Engine::new(puzzle, &options.with_seed(self.seed).with_attempts(self.attempts))
    }
}

/// Finds a solution, or proves that there is none. The side is at most 10^8.
///
/// ```
/// use queens::{Puzzle, solve};
///
/// assert_eq!(solve(4)?.unwrap().columns(), [1, 3, 0, 2]);
/// assert_eq!(solve(Puzzle::new(6).with_queens([(0, 0)])?)?, None);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solve(puzzle: impl Into<Puzzle>) -> Result<Option<Solution>> {
    solve_with(puzzle, &SolveOptions::new(), &Control::new())
}

/// [`solve`] with a seed, a textbook method, threads or a timeout.
///
/// `None` is always a proof. Running out of time or attempts is an error of kind
/// [`GaveUp`](crate::ErrorKind::GaveUp).
///
/// ```
/// use queens::{Control, SolveOptions, solve_with};
///
/// let options = SolveOptions::new().with_seed(7);
/// let solution = solve_with(8, &options, &Control::new())?.unwrap();
/// assert_eq!(solve_with(8, &options, &Control::new().with_threads(1))?, Some(solution));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solve_with(
    puzzle: impl Into<Puzzle>,
    options: &SolveOptions,
    control: &Control,
) -> Result<Option<Solution>> {
    solve_with_stats(puzzle, options, control, &mut SolveStats::default())
}

/// [`solve_with`], which also notes in `stats` what the search took, even if it gives up.
///
/// ```
/// use queens::{Control, Puzzle, SolveOptions, SolveStats, SolveStep};
///
/// let (puzzle, mut stats) = (Puzzle::new(12).with_queens([(0, 0)])?, SolveStats::default());
/// let found = queens::solve_with_stats(puzzle, &SolveOptions::new(), &Control::new(), &mut stats)?;
/// assert!(found.is_some() && stats.step == SolveStep::Search && stats.nodes > 10);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solve_with_stats(
    puzzle: impl Into<Puzzle>,
    options: &SolveOptions,
    control: &Control,
    stats: &mut SolveStats,
) -> Result<Option<Solution>> {
    *stats = SolveStats::default();
    let puzzle = &puzzle.into();
    options.check(puzzle)?;
    control.poll()?;
    memory::ensure(bytes_needed(puzzle, options.method))?;
    let columns = match choice::solver(puzzle, options.method, options.seed) {
        Solver::Textbook => by_textbook(puzzle, options, stats, control)?,
        Solver::Construction => construct(puzzle.size())?.map(Vec::from_iter),
        Solver::Scatter(_) if construct(puzzle.size())?.is_none() => None,
        Solver::Scatter(seed) => {
            stats.step = SolveStep::Scatter;
            Some(random_columns(puzzle.size(), seed, control)?)
        }
        Solver::Completion => {
            stats.step = SolveStep::Obstacle;
            let Ok(remainder) = Remainder::new(puzzle) else { return Ok(None) };
            control.poll()?;
            completion::complete(&remainder, options.seed, stats, control)?
        }
        Solver::Variants => variants::complete(puzzle, options.seed, stats, control)?,
    };
    columns.map(|columns| checked(puzzle, columns, control)).transpose()
}

fn by_textbook(
    puzzle: &Puzzle,
    options: &SolveOptions,
    stats: &mut SolveStats,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    let mut engine = options.engine(puzzle)?;
    let (outcome, totals) = engine.run(puzzle.size(), false, control);
    stats.step = if options.method.is_local() { SolveStep::LocalSearch } else { SolveStep::Search };
    stats.nodes = totals.placements + totals.moves;
    let summary = Summary::new(options.method, totals, outcome?);
    summary.gave_up().map_or(Ok(()), Err)?;
    Ok((summary.outcome == Outcome::Solved).then(|| engine.columns().to_vec()))
}

/// A little more than the measured peak of finding a solution and checking it.
fn bytes_needed(puzzle: &Puzzle, method: Method) -> u64 {
    let for_a_row = match puzzle.rules() {
        _ if puzzle.is_hopeless_torus() => 0,
        _ if method.is_textbook() => 32,
        _ if puzzle.is_open() => 6,
        Rules::Superqueens => 36,
        _ => 18,
    };
    for_a_row * u64::from(puzzle.size())
}

/// A random solution of an open board that has one. Only a small board takes more than one try.
fn random_columns(size: u32, seed: u64, control: &Control) -> Result<Vec<u32>> {
    let mut random = Random::new(seed);
    loop {
        let (mut columns, taken) = (Vec::with_capacity(size as usize), Diagonals::new(size));
        // The system can take a second to hand over the memory of the largest board.
        for start in (0..size).step_by(COLUMNS_PER_POLL as usize) {
            control.poll()?;
            columns.extend(start..size.min(start + COLUMNS_PER_POLL));
        }
        let tried = scatter::scatter(columns, |at| at as u32, taken, &[], &mut random, control)?;
        if tried.complete {
            return Ok(tried.columns);
        }
    }
}

/// The simple reason why a puzzle has no solution, if there is one. The side is at most 10^8.
///
/// A puzzle without an obstacle may still have no solution.
///
/// ```
/// use queens::{Line, Obstacle, Puzzle, obstacle};
///
/// // Q . . .
/// // . . Q .
/// // . . . .   every square here is attacked
/// // . . . .
/// let puzzle = Puzzle::new(4).with_queens([(0, 0), (1, 2)])?;
/// assert_eq!(obstacle(puzzle)?, Some(Obstacle::NoFreeSquare(Line::Row(2))));
/// assert_eq!(obstacle(3)?, None);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn obstacle(puzzle: impl Into<Puzzle>) -> Result<Option<Obstacle>> {
    obstacle_with(puzzle, &Control::new())
}

/// [`obstacle`] with a timeout or a way to cancel.
pub fn obstacle_with(puzzle: impl Into<Puzzle>, control: &Control) -> Result<Option<Obstacle>> {
    let puzzle = puzzle.into();
    SolveOptions::new().check(&puzzle)?;
    memory::ensure(bytes_needed(&puzzle, Method::Auto))?;
    match Remainder::new(&puzzle) {
        Ok(remainder) => Ok(remainder.full_line(control)?.map(Obstacle::NoFreeSquare)),
        Err(obstacle) => Ok(Some(obstacle)),
    }
}

fn checked(puzzle: &Puzzle, columns: Vec<u32>, control: &Control) -> Result<Solution> {
    match puzzle.check_peaceful(row_by_row(&columns), |row| control.poll_now_and_then(row)) {
        Ok(()) if puzzle.keeps(&columns) => Ok(Solution::trusted(columns)),
        Err(stop) if stop.kind() != ErrorKind::Input => Err(stop),
        _ => Err(Error::fault("the solution that was found failed its check")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_check_of_a_large_solution_can_be_stopped() {
        let (puzzle, control) = (Puzzle::new(100_000), Control::new());
        let columns = || Vec::from_iter(construct(100_000).unwrap().unwrap());
        assert!(checked(&puzzle, columns(), &control).is_ok());
        assert_eq!(checked(&puzzle, vec![0; 4], &control).unwrap_err().kind(), ErrorKind::Fault);
        control.cancel();
        assert_eq!(checked(&puzzle, columns(), &control).unwrap_err().kind(), ErrorKind::Cancelled);
    }
}
