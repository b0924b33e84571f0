//! The solutions that a turn leaves unchanged: backtracking that places a queen together with her
//! *orbit*, which is all her images under the turn.

use crate::board::{Puzzle, Square, Turn, ones};
use crate::control::Control;
use crate::error::{Result, Task};

/// Rows and columns are the bits of a `u64`.
const MAX_SIZE: u32 = 64;
/// With this few rows left, a search is over in microseconds.
const UNPOLLED_ROWS: u32 = 14;

/// The lines that some queens take, a bit each.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Taken {
    rows: u64,
    columns: u64,
    sums: u128,
    /// Bit `size - 1 - (row - column)`.
    diffs: u128,
}

impl Taken {
    fn of(queen: Square, size: u32) -> Self {
        let Square { row, column } = queen;
        Self {
            rows: 1 << row,
            columns: 1 << column,
            sums: 1 << (row + column),
            diffs: 1 << (size - 1 - row + column),
        }
    }

    fn with(self, other: Self) -> Self {
        Self {
            rows: self.rows | other.rows,
            columns: self.columns | other.columns,
            sums: self.sums | other.sums,
            diffs: self.diffs | other.diffs,
        }
    }

    /// The lines of these different queens, if the puzzle lets them all stand.
    fn of_all(mut queens: impl Iterator<Item = Square>, puzzle: &Puzzle) -> Option<Self> {
        queens.try_fold(Self::default(), |all, queen| {
            let own = Self::of(queen, puzzle.size());
            let is_attacked = all.rows & own.rows | all.columns & own.columns != 0
                || all.sums & own.sums | all.diffs & own.diffs != 0;
            (!is_attacked && !puzzle.forbids(queen)).then(|| all.with(own))
        })
    }
}

/// One puzzle and one turn.
#[derive(Clone, Debug)]
pub(crate) struct Orbits {
    size: u32,
    turn: Turn,
    /// For each square of the upper half, the lines of its orbit.
    lines: Vec<Taken>,
    /// For each row of the upper half, the columns whose orbit may stand.
    usable: Vec<u64>,
    /// The queens that every solution has.
    given: Vec<Square>,
    /// Their lines, or `None` if they cannot all stand.
    pub(crate) start: Option<Taken>,
}

impl Orbits {
    /// Fails if the board is too large, or has other rules.
    pub(crate) fn check(puzzle: &Puzzle) -> Result<()> {
        puzzle.check_ordinary(Task::Symmetry)?;
        Task::Symmetry.hold(puzzle.size(), MAX_SIZE)
    }

    pub(crate) fn new(puzzle: &Puzzle, turn: Turn) -> Result<Self> {
        let size = puzzle.size();
        Self::check(puzzle)?;
        let (mut lines, mut usable) = (Vec::new(), vec![0; size as usize / 2]);
        for queen in (0..size / 2 * size).map(|index| Square::new(index / size, index % size)) {
            let orbit = Taken::of_all(turn.orbit(queen, size), puzzle);
            usable[queen.row as usize] |= u64::from(orbit.is_some()) << queen.column;
            lines.push(orbit.unwrap_or_default());
        }
        // A half turn keeps the middle row of an odd board, so its queen is central.
        let center = (size % 2 == 1).then_some(Square::new(size / 2, size / 2));
        let given = puzzle.queens().iter().copied().chain(center);
        let mut given = Vec::from_iter(given.flat_map(|queen| turn.orbit(queen, size)));
        given.sort_unstable();
        given.dedup();
        let start = Taken::of_all(given.iter().copied(), puzzle);
        Ok(Self { size, turn, lines, usable, start, given })
    }

    fn empty_upper_rows(&self, taken: Taken) -> u64 {
        !taken.rows & ((1 << (self.size / 2)) - 1)
    }

    /// The columns where a queen may stand in an empty row of the upper half.
    ///
    /// What is taken is itself symmetric, so the images of a safe queen are safe too.
    #[inline]
    fn safe_columns(&self, taken: Taken, row: u32) -> u64 {
        let diagonals = taken.sums >> row | taken.diffs >> (self.size - 1 - row);
        self.usable[row as usize] & !(taken.columns | diagonals as u64)
    }

    /// Each open row of the upper half with its free columns. There are none without a `start`.
    pub(crate) fn free_squares(&self) -> Vec<(u32, Vec<u32>)> {
        let Some(start) = self.start else { return Vec::new() };
        let numbers = |set| ones(set).map(|number| number as u32);
        let free = |row| (row, numbers(self.safe_columns(start, row)).collect());
        numbers(self.empty_upper_rows(start)).map(free).collect()
    }

    /// Takes the least of `columns` out, and adds the orbit of its queen in `row`.
    #[inline]
    fn place_least(&self, taken: Taken, row: u32, columns: &mut u64) -> Option<(Square, Taken)> {
        let column = (*columns != 0).then(|| columns.trailing_zeros())?;
        *columns &= *columns - 1;
        let orbit = self.lines[(row * self.size + column) as usize];
        Some((Square::new(row, column), taken.with(orbit)))
    }

    /// Every way to fill the empty row nearest above the middle, where choices are fewest, or
    /// `None` if the board is full.
    #[inline]
    pub(crate) fn extensions(&self, taken: Taken) -> Option<impl Iterator<Item = Taken>> {
        let row = self.empty_upper_rows(taken).checked_ilog2()?;
        let mut columns = self.safe_columns(taken, row);
        Some(std::iter::from_fn(move || Some(self.place_least(taken, row, &mut columns)?.1)))
    }

    /// The number of solutions that have these queens.
    pub(crate) fn completions(&self, taken: Taken, control: &Control) -> Result<u128> {
        if self.size - taken.rows.count_ones() <= UNPOLLED_ROWS {
            return Ok(self.few_completions(taken).into());
        }
        control.poll()?;
        self.extensions(taken)
            .into_iter()
            .flatten()
            .map(|next| self.completions(next, control))
            .sum()
    }

    fn few_completions(&self, taken: Taken) -> u64 {
        self.extensions(taken).map_or(1, |all| all.map(|next| self.few_completions(next)).sum())
    }
}

/// Steps through the symmetric solutions in lexicographic order, by filling the top empty row.
#[derive(Clone, Debug)]
pub(crate) struct SymmetricCursor {
    orbits: Orbits,
    board: Vec<u32>,
    /// The queens to go on from, before any on the stack.
    node: Option<Taken>,
    /// The rows being filled: the lines taken before each, and the columns left to try.
    stack: Vec<(Taken, u32, u64)>,
    steps: usize,
}

impl SymmetricCursor {
    pub(crate) fn new(puzzle: &Puzzle, turn: Turn) -> Result<Self> {
        let orbits = Orbits::new(puzzle, turn)?;
        let mut board = vec![0; orbits.size as usize];
        orbits.given.iter().for_each(|queen| board[queen.row as usize] = queen.column);
        Ok(Self { board, node: orbits.start, stack: Vec::new(), steps: 0, orbits })
    }

    /// The columns of the next solution. After an error, another call goes on from where it was.
    pub(crate) fn next(&mut self, control: &Control) -> Result<Option<&[u32]>> {
        let orbits = &self.orbits;
        loop {
            self.steps = self.steps.wrapping_add(1);
            control.poll_now_and_then(self.steps)?;
            if let Some(taken) = self.node.take() {
                let row = match orbits.empty_upper_rows(taken) {
                    0 => return Ok(Some(&self.board)),
                    empty => empty.trailing_zeros(),
                };
                self.stack.push((taken, row, orbits.safe_columns(taken, row)));
            }
            let Some((taken, row, columns)) = self.stack.last_mut() else { return Ok(None) };
            let Some((queen, next)) = orbits.place_least(*taken, *row, columns) else {
                self.stack.pop();
                continue;
            };
            for image in orbits.turn.orbit(queen, orbits.size) {
                self.board[image.row as usize] = image.column;
            }
            self.node = Some(next);
        }
    }
}
