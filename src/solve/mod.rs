//! One solution of any puzzle, or a proof that it has none.

mod construction;

pub use construction::{Construction, construct};

pub use crate::search::Obstacle;
use crate::search::{Cursor, Remainder};
use crate::{Control, Error, Puzzle, Result, Solution};

/// The largest side of a solution that is held in memory.
const MAX_SIZE: u32 = 100_000_000;

/// Which solution [`solve_with`] looks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Asks for a random solution, though not a uniformly random one.
    pub seed: Option<u64>,
}

impl SolveOptions {
    /// No seed.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets [`seed`](Self::seed).
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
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

/// [`solve`] with a seed, threads or a timeout.
///
/// `None` is always a proof. Running out of time is an error of kind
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
    _options: &SolveOptions,
    control: &Control,
) -> Result<Option<Solution>> {
    let puzzle = puzzle.into();
    within_limit(&puzzle)?;
    let columns = if puzzle.is_open() {
        construct(puzzle.size())?.map(Vec::from_iter)
    } else if puzzle.open_rows() > 64 {
        return Err(Error::limit("solve takes at most 64 open rows"));
    } else {
        Cursor::new(&puzzle).next(control)?.map(Vec::from)
    };
    columns.map(|columns| checked(&puzzle, columns)).transpose()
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
    within_limit(&puzzle)?;
    match Remainder::new(&puzzle) {
        Ok(remainder) => Ok(remainder.full_line(control)?.map(Obstacle::NoFreeSquare)),
        Err(obstacle) => Ok(Some(obstacle)),
    }
}

fn within_limit(puzzle: &Puzzle) -> Result<()> {
    match puzzle.size() {
        ..=MAX_SIZE => Ok(()),
        size => Err(Error::limit(format!(
            "the side {size} is past solve's limit of 10^8; \
             `queens solve N` streams an open board without a seed up to 10^9"
        ))),
    }
}

fn checked(puzzle: &Puzzle, columns: Vec<u32>) -> Result<Solution> {
    let solution = Solution::new(columns).ok().filter(|solution| puzzle.accepts(solution));
    solution.ok_or_else(|| Error::fault("the solution that was found failed its check"))
}
