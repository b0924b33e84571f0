//! How a method tests one square.

use super::recorder::Recorder;
use crate::board::{Line, Puzzle, Square};
use crate::error::{Cause, Result, Task};
use crate::method::Method;
use crate::textbook::{Masks, Rejection, Safety, Scan, Sets, State};

const MAX_SIZE: u32 = 64;

/// Tests `square` as a search would, with the puzzle's queens in the rows above it on the board.
///
/// ```
/// use queens::Method;
/// use queens::explain;
/// use queens::{Puzzle, format::Base};
///
/// let puzzle = Puzzle::new(8).with_queens([(2, 1)])?;
/// let cause = explain::square(puzzle, (5, 4), Method::Scan)?.cause().unwrap();
/// assert_eq!(cause.to_text(Base::Zero), "attacked by (2,1) along the diagonal r-c = 1");
/// # Ok::<(), queens::Error>(())
/// ```
pub fn square(
    puzzle: impl Into<Puzzle>,
    square: impl Into<Square>,
    method: Method,
) -> Result<SquareTest> {
    let puzzle = puzzle.into();
    let (size, square) = (puzzle.size(), square.into().within(puzzle.size())?);
    Task::SquareTest.hold(size, MAX_SIZE)?;
    puzzle.check_ordinary(Task::List)?;
    let above = Vec::from_iter(puzzle.queens().iter().copied().filter(|q| q.row < square.row));
    let mut recorder = Recorder::new(puzzle.clone(), State::Scan { scanned: Vec::new() });
    let (attack, state) = match method {
        Method::Scan => {
            let attack = holding(Scan::new(size), &above).attack(square, &mut recorder);
            (attack, State::Scan { scanned: recorder.scanned })
        }
        Method::Sets => {
            let sets = holding(Sets::default(), &above);
            (sets.attack(square, &mut recorder), sets.state())
        }
        Method::Bitmask => {
            let state = masks_at(square.row, size, &above).state(square.row as usize);
            (state.masked_line(square), state)
        }
        _ => return Err(Cause::NoSquareTest.into()),
    };
    let nearest = |line: Line| above.iter().rfind(|&&queen| line.contains(queen)).copied();
    let attack = attack.and_then(|line| Some((nearest(line)?, line)));
    Ok(SquareTest { puzzle, square, method, state, attack })
}

/// What [`square`] found. [`draw::square_test`](crate::draw::square_test) makes a picture of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareTest {
    pub(crate) puzzle: Puzzle,
    pub(crate) square: Square,
    pub(crate) method: Method,
    pub(crate) state: State,
    /// The queen above that the method found, and the line that it found it on.
    pub(crate) attack: Option<(Square, Line)>,
}

impl SquareTest {
    /// Why the square cannot take a queen, or `None` if it is safe.
    pub fn cause(&self) -> Option<Rejection> {
        let attack = self.attack.map(|(queen, line)| Rejection::Attacked { queen, line });
        attack.or_else(|| Rejection::in_puzzle(&self.puzzle, self.square))
    }
}

fn holding<S: Safety>(mut safety: S, queens: &[Square]) -> S {
    queens.iter().for_each(|&queen| safety.place(queen));
    safety
}

fn masks_at(row: u32, size: u32, queens: &[Square]) -> Masks {
    let whole = u64::MAX >> (u64::BITS - size);
    (0..row).fold(Masks::top(whole), |masks, row| {
        let in_row = queens.iter().filter(|queen| queen.row == row);
        masks.below(in_row.map(|queen| 1 << queen.column).sum(), whole)
    })
}
