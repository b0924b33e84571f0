use std::sync::Arc;

use super::rules::wrapped_diagonals;
use super::square::row_by_row;
use super::{Attack, BitSet, Regions, Rules, Solution, Square};
use crate::error::{Cause, Result, Task};

/// A board to fill with queens, perhaps with fixed queens, blocked squares and banned diagonals, and
/// perhaps under other [`Rules`]. [`Regions`] convert to a color-region puzzle.
///
/// Everything in a puzzle is on its board, but it need not have a solution. A bare size converts
/// to the open board, so every verb takes either.
///
/// ```
/// use queens::{Puzzle, Solution};
///
/// // . Q . .
/// // . . . .
/// // . . x .
/// // . . . .
/// let puzzle = Puzzle::new(4).with_queens([(0, 1)])?.with_blocked([(2, 2)])?;
/// assert!(puzzle.accepts(&Solution::new(vec![1, 3, 0, 2])?));
/// assert!(!puzzle.accepts(&Solution::new(vec![2, 0, 3, 1])?));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: u32,
    // Each list is sorted and without repeats, so the order of giving makes no difference.
    queens: Vec<Square>,
    blocked: Vec<Square>,
    sums: Vec<u64>,
    diffs: Vec<i64>,
    rules: Rules,
    /// Present just when the rules are those of regions.
    regions: Option<Arc<Regions>>,
}

impl Puzzle {
    /// The open board with this side.
    pub const fn new(size: u32) -> Self {
        Self {
            size,
            queens: Vec::new(),
            blocked: Vec::new(),
            sums: Vec::new(),
            diffs: Vec::new(),
            rules: Rules::Queens,
            regions: None,
        }
    }

    /// Changes a puzzle from the ordinary rules to `rules`. It fails if the puzzle already has
    /// different ones, or for [`Rules::Regions`]: such a puzzle is made from [`Regions`].
    ///
    /// ```
    /// use queens::{Puzzle, Rules};
    ///
    /// assert_eq!(queens::count(Puzzle::new(13).with_rules(Rules::Toroidal)?)?, 4524);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn with_rules(self, rules: Rules) -> Result<Self> {
        match (self.rules, rules) {
            (own, _) if own == rules => Ok(self),
            (Rules::Queens, Rules::Regions) => Err(Cause::NoRegions.into()),
            (Rules::Queens, _) => Ok(Self { rules, ..self }),
            (own, _) => Err(Cause::TwoRules { one: own.name(), other: rules.name() }.into()),
        }
    }

    /// The same constraints under the ordinary rules.
    pub(crate) fn under_ordinary_rules(&self) -> Self {
        Self { rules: Rules::Queens, regions: None, ..self.clone() }
    }

    /// Adds queens that every solution must keep.
    pub fn with_queens(
        mut self,
        queens: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self> {
        extend(&mut self.queens, queens.into_iter().map(|queen| queen.into().within(self.size)))?;
        Ok(self)
    }

    /// Adds squares where no queen may stand. They do not stop attacks.
    pub fn with_blocked(
        mut self,
        squares: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self> {
        extend(
            &mut self.blocked,
            squares.into_iter().map(|square| square.into().within(self.size)),
        )?;
        Ok(self)
    }

    /// Bans the diagonals with these values of row + column.
    pub fn with_sums(mut self, sums: impl IntoIterator<Item = u64>) -> Result<Self> {
        let size = self.size;
        let on_board = |sum: u64| match sum.div_ceil(2) < u64::from(size) {
            true => Ok(sum),
            false => Err(Cause::DiagonalOffBoard { line: "sum", value: sum.into(), size }.into()),
        };
        extend(&mut self.sums, sums.into_iter().map(on_board))?;
        Ok(self)
    }

    /// Bans the diagonals with these values of row - column.
    pub fn with_diffs(mut self, diffs: impl IntoIterator<Item = i64>) -> Result<Self> {
        let size = self.size;
        let on_board = |diff: i64| match diff.unsigned_abs() < u64::from(size) {
            true => Ok(diff),
            false => Err(Cause::DiagonalOffBoard { line: "diff", value: diff.into(), size }.into()),
        };
        extend(&mut self.diffs, diffs.into_iter().map(on_board))?;
        Ok(self)
    }

    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The fixed queens, sorted.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The blocked squares, sorted.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// The banned values of row + column, sorted.
    pub fn sums(&self) -> &[u64] {
        &self.sums
    }

    /// The banned values of row - column, sorted.
    pub fn diffs(&self) -> &[i64] {
        &self.diffs
    }

    /// What a queen attacks.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The regions of a color-region puzzle.
    pub fn regions(&self) -> Option<&Regions> {
        self.regions.as_deref()
    }

    /// Whether the puzzle is a bare board under the ordinary rules, with no constraint.
    pub fn is_open(&self) -> bool {
        self.rules == Rules::Queens && self.is_bare()
    }

    /// Whether the puzzle has no fixed queens, forbidden squares or regions, whatever its rules.
    /// It is then unchanged by every rotation and reflection.
    pub(crate) fn is_bare(&self) -> bool {
        let Self { size: _, rules: _, queens, blocked, sums, diffs, regions } = self;
        let bans_no_line = sums.is_empty() && diffs.is_empty();
        queens.is_empty() && blocked.is_empty() && bans_no_line && regions.is_none()
    }

    /// Whether this is a toroidal board whose side is divisible by 2 or 3. Such a board has no
    /// solution (Pólya, 1918).
    pub(crate) fn is_hopeless_torus(&self) -> bool {
        self.rules == Rules::Toroidal && self.size > 0 && !matches!(self.size % 6, 1 | 5)
    }

    /// Fails unless the puzzle has the ordinary rules. The error names `task`, which supports no
    /// others.
    pub(crate) fn check_ordinary(&self, task: Task) -> Result<()> {
        match self.rules {
            Rules::Queens => Ok(()),
            rules => Err(Cause::OtherRules { task, rules: rules.name() }.into()),
        }
    }

    /// Fails if `unique` asks for classes under rotation and reflection, which only an open board
    /// has.
    pub(crate) fn check_unique(&self, unique: bool) -> Result<()> {
        if unique {
            self.check_ordinary(Task::Unique)?;
        }
        match unique && !self.is_open() {
            true => Err(Cause::UniqueNeedsOpenBoard.into()),
            false => Ok(()),
        }
    }

    /// The number of rows without a fixed queen. The limits on listing and counting apply to this
    /// number, not to the side.
    pub fn open_rows(&self) -> u32 {
        self.size - self.queens.chunk_by(|a, b| a.row == b.row).count() as u32
    }

    /// Whether any square is blocked, or any diagonal banned.
    pub(crate) fn forbids_any(&self) -> bool {
        !(self.blocked.is_empty() && self.sums.is_empty() && self.diffs.is_empty())
    }

    /// Whether `square` is blocked or on a banned diagonal.
    pub fn forbids(&self, square: Square) -> bool {
        self.blocked.binary_search(&square).is_ok()
            || self.sums.binary_search(&square.sum()).is_ok()
            || self.diffs.binary_search(&square.diff()).is_ok()
    }

    /// How queens on two squares attack each other under the puzzle's rules, if they do. A square
    /// off the board attacks none.
    ///
    /// ```
    /// use queens::{Attack, Puzzle, Rules, Square};
    ///
    /// let puzzle = Puzzle::new(10).with_rules(Rules::Superqueens)?;
    /// assert_eq!(puzzle.attack(Square::new(0, 0), Square::new(1, 2)), Some(Attack::KnightMove));
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[inline]
    pub fn attack(&self, one: Square, other: Square) -> Option<Attack> {
        if one.row.max(one.column).max(other.row).max(other.column) >= self.size {
            return None;
        }
        self.rules.attack(self.size, one, other).or_else(|| {
            let regions = self.regions()?;
            (regions.of(one) == regions.of(other)).then_some(Attack::Region)
        })
    }

    /// Whether `solution` has this size, keeps the fixed queens, uses no forbidden square and
    /// obeys the rules.
    pub fn accepts(&self, solution: &Solution) -> bool {
        self.is_solved_by(solution.columns())
    }

    /// [`accepts`](Self::accepts) for any columns.
    pub(crate) fn is_solved_by(&self, columns: &[u32]) -> bool {
        self.keeps(columns) && self.check_peaceful(row_by_row(columns), |_| Ok(())).is_ok()
    }

    /// Whether the columns have this size, keep the fixed queens and use no forbidden square.
    pub(crate) fn keeps(&self, columns: &[u32]) -> bool {
        columns.len() == self.size as usize
            && self.queens.iter().all(|queen| columns[queen.row as usize] == queen.column)
            && !(self.forbids_any() && row_by_row(columns).any(|queen| self.forbids(queen)))
    }

    /// Fails at the first queen that is off the board, or that an earlier one attacks. The queens
    /// come one to a row, from the top. This can take seconds, so `poll` may stop it at any row.
    pub(crate) fn check_peaceful(
        &self,
        queens: impl Iterator<Item = Square>,
        poll: impl Fn(usize) -> Result<()>,
    ) -> Result<()> {
        let size = self.size as usize;
        let lines = if self.regions.is_some() { size * size } else { 2 * size };
        let [mut columns, mut thirds, mut fourths] = [size, lines, lines].map(BitSet::new);
        // No leap is longer than two rows.
        let mut last_two = [None; 2];
        for queen in queens {
            poll(queen.row as usize)?;
            let [_, column, third, fourth] =
                self.lines_through(queen.within(self.size)?).map(|line| line as usize);
            let are_free = columns.insert(column) & thirds.insert(third) & fourths.insert(fourth);
            let mut leaps = self.rules.leaps_from(queen, self.size);
            if !are_free || leaps.any(|leap| last_two.contains(&Some(leap))) {
                return Err(Cause::Attacked { row: queen.row, column: queen.column }.into());
            }
            last_two = [last_two[1], Some(queen)];
        }
        Ok(())
    }

    /// The indexes of the four "lines" through this square, where a line is a set of squares that
    /// holds at most one queen: its row, its column and its two diagonals. In a color-region
    /// puzzle, the square's region and its aligned 2 by 2 block replace the diagonals. These lines
    /// and [`Rules::leaps`] together express all the rules.
    #[inline]
    pub(crate) fn lines_through(&self, square: Square) -> [u64; 4] {
        let (row, column, size) = (square.row.into(), square.column.into(), u64::from(self.size));
        let [third, fourth] = match (self.rules, self.regions()) {
            (_, Some(regions)) => [regions.of(square).into(), row / 2 * size + column / 2],
            (Rules::Toroidal, _) => wrapped_diagonals(square, self.size).map(u64::from),
            _ => [row + column, row + size - column],
        };
        [row, column, third, fourth]
    }

    /// How many of the four kinds of line of [`lines_through`](Self::lines_through), counted from
    /// the first, have exactly n lines. Every line of those kinds must hold a queen.
    pub(crate) fn needed_kinds(&self) -> usize {
        match self.rules {
            Rules::Queens | Rules::Superqueens => 2,
            Rules::Regions => 3,
            Rules::Toroidal => 4,
        }
    }
}

fn extend<T: Ord>(list: &mut Vec<T>, items: impl Iterator<Item = Result<T>>) -> Result<()> {
    list.reserve_exact(items.size_hint().0);
    for item in items {
        list.push(item?);
    }
    list.sort_unstable();
    list.dedup();
    Ok(())
}

impl From<u32> for Puzzle {
    fn from(size: u32) -> Self {
        Self::new(size)
    }
}

impl From<Regions> for Puzzle {
    fn from(regions: Regions) -> Self {
        let open = Self::new(regions.size());
        Self { rules: Rules::Regions, regions: Some(Arc::new(regions)), ..open }
    }
}

impl From<&Puzzle> for Puzzle {
    fn from(puzzle: &Puzzle) -> Self {
        puzzle.clone()
    }
}
