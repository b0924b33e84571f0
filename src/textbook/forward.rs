//! `forward` and `mrv`: each queen strikes out the squares that she attacks in the empty rows.
//!
//! Backtracking finds that a row has no safe square only when it gets there. Forward checking sees
//! it at once, and backs up:
//!
//! ```text
//! Q . . .        Q . . .
//! x x . .        x x Q .
//! x . x .        x x x x    no free square
//! x . . x        x . x x
//! ```
//!
//! `forward` fills the rows from the top. `mrv`, for "minimum remaining values", fills next the row
//! with the fewest free squares, where a failure comes soonest.

use super::{Choice, Event, Observer, Paused, State};
use crate::board::{Puzzle, Square};

#[derive(Clone, Debug)]
pub(crate) struct Forward {
    puzzle: Puzzle,
    fewest_first: bool,
    /// One level for the empty board, and one more for each queen that has been placed.
    stack: Vec<Level>,
    /// The column of the queen in each row, which means nothing while the row is empty.
    pub(super) columns: Vec<u32>,
}

#[derive(Clone, Debug)]
struct Level {
    /// The queen that led here, which the empty board lacks.
    queen: Option<Square>,
    /// The empty rows, from the top, each with its free squares.
    rows: Vec<(u32, Vec<Square>)>,
    /// How many squares of the chosen row have been tried.
    tried: usize,
}

impl Forward {
    pub(super) fn new(puzzle: &Puzzle, fewest_first: bool) -> Self {
        let is_free = |square: &Square| {
            let spares = |&queen| queen == *square || puzzle.attack(queen, *square).is_none();
            !puzzle.forbids(*square) && puzzle.queens().iter().all(spares)
        };
        let lines = 0..puzzle.size();
        let row =
            |row| lines.clone().map(|column| Square::new(row, column)).filter(is_free).collect();
        let rows = lines.clone().map(|at| (at, row(at))).collect();
        Self {
            puzzle: puzzle.clone(),
            fewest_first,
            stack: vec![Level { queen: None, rows, tried: 0 }],
            columns: vec![0; lines.len()],
        }
    }

    /// Goes on to the next solution, and says whether there is one.
    pub(super) fn advance(&mut self, observer: &mut impl Observer) -> Result<bool, Paused> {
        loop {
            observer.proceed()?;
            let Some(level) = self.stack.last_mut() else { return Ok(false) };
            let turn = level.tried;
            level.tried += 1;
            match level.choices(self.fewest_first).map(|squares| squares.get(turn).copied()) {
                None if turn == 0 => return Ok(true),
                Some(Some(queen)) => self.place(queen, observer),
                _ => self.take_back(observer),
            }
        }
    }

    pub(super) fn state(&self) -> State {
        state(self.stack.last().map_or(&[], |level| &level.rows))
    }

    fn place(&mut self, queen: Square, observer: &mut impl Observer) {
        let mut rows = self.stack[self.stack.len() - 1].rows.clone();
        rows.retain(|&(row, _)| row != queen.row);
        self.columns[queen.row as usize] = queen.column;
        let is_fixed = self.puzzle.queens().contains(&queen);
        let choice = if is_fixed { Choice::Fixed } else { Choice::Next };
        observer.change(|| state(&rows));
        observer.tell(Event::Place { square: queen, choice });

        let (mut tested, mut removed) = (0, 0);
        for (_, free) in &mut rows {
            let before = free.len();
            free.retain(|&square| self.puzzle.attack(queen, square).is_none());
            (tested, removed) = (tested + before, removed + before - free.len());
        }
        let emptied = rows.iter().find(|(_, free)| free.is_empty()).map(|&(row, _)| row);
        if !rows.is_empty() {
            observer.change(|| state(&rows));
            observer.count(tested as u64, tested as u64);
            observer.tell(Event::Prune { removed: removed as u32, emptied });
        }
        self.stack.push(Level { queen: Some(queen), rows, tried: 0 });
    }

    fn take_back(&mut self, observer: &mut impl Observer) {
        if let Some(square) = self.stack.pop().and_then(|level| level.queen) {
            observer.change(|| self.state());
            observer.tell(Event::Backtrack { square });
        }
    }
}

impl Level {
    /// The free squares of the row to fill next, or `None` if the board is full. A row with no
    /// free square is chosen first by both `forward` and `mrv`, so that the search backs up at
    /// once.
    fn choices(&self, fewest_first: bool) -> Option<&[Square]> {
        let rank = |free: &&[Square]| if fewest_first { free.len() } else { free.len().min(1) };
        self.rows.iter().map(|(_, free)| &free[..]).min_by_key(rank)
    }
}

fn state(rows: &[(u32, Vec<Square>)]) -> State {
    State::Forward { free: rows.iter().flat_map(|(_, free)| free).copied().collect() }
}
