use crate::backend::Backend;
use crate::board::{Puzzle, Turn};
use crate::count::CountOptions;
use crate::error::{Cause, Result, Task};
use crate::method::Method;

/// The most rows without a fixed queen that a listed puzzle may have.
const MAX_OPEN_ROWS: u32 = 64;

/// Which solutions to list, and how.
#[derive(Clone, Debug, Default, PartialEq, Eq, derive_setters::Setters)]
#[setters(prefix = "with_", into)]
#[non_exhaustive]
pub struct ListOptions {
    /// The algorithm. Every one lists the same solutions in the same order.
    pub method: Method,
    /// Whether to keep only the least solution of each class under rotation and reflection.
    pub unique: bool,
    /// The most solutions to list.
    pub limit: Option<u64>,
    /// The vector instructions for [`Method::Auto`].
    pub backend: Backend,
    /// The solutions to pass over before the first that is listed.
    ///
    /// They are counted and not visited, unless `unique` or `symmetry` is set.
    #[setters(into = false)]
    pub skip: u128,
    /// List only the solutions that this turn leaves unchanged. The side is then at most 64, and
    /// the method is [`Method::Auto`].
    pub symmetry: Option<Turn>,
}

impl ListOptions {
    /// Every solution, by the fastest method.
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses a puzzle that cannot be listed with these options.
    pub(crate) fn admit(&self, puzzle: &Puzzle) -> Result<()> {
        self.method.check("list", Method::can_list)?;
        if self.symmetry.is_some() {
            CountOptions::new()
                .with_symmetry(self.symmetry)
                .with_method(self.method)
                .check(puzzle)?;
        }
        let rows = puzzle.open_rows();
        if rows > MAX_OPEN_ROWS && !puzzle.is_hopeless_torus() {
            return Err(Cause::RowLimit { task: Task::List, rows, limit: MAX_OPEN_ROWS }.into());
        }
        puzzle.check_unique(self.unique)
    }
}
