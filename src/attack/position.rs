use crate::board::Square;
use crate::error::{Cause, Result, Task};

/// A king, the queens that may attack him, and other pieces that only block their way.
///
/// Every piece is on the board and has a square to itself.
///
/// ```
/// use queens::{Position, Square};
///
/// let position = Position::new(8, (0, 0), [(0, 4), (3, 3)])?.with_blockers([(0, 2)])?;
/// assert_eq!(position.king(), Square::new(0, 0));
/// assert!(Position::new(8, (0, 0), [(0, 0)]).is_err());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    size: u32,
    king: Square,
    queens: Vec<Square>,
    blockers: Vec<Square>,
}

impl Position {
    /// The longest side of a board.
    pub const MAX_SIZE: u32 = 1_000_000_000;

    /// A king and queens on a board with this side.
    pub fn new(
        size: u32,
        king: impl Into<Square>,
        queens: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self> {
        Task::Attack.hold(size, Self::MAX_SIZE)?;
        let queens = queens.into_iter().map(Into::into).collect();
        Self { size, king: king.into(), queens, blockers: Vec::new() }.checked()
    }

    /// Adds pieces that attack nothing, and that no queen can pass.
    pub fn with_blockers(
        mut self,
        blockers: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self> {
        let before = self.blockers.len();
        self.blockers.extend(blockers.into_iter().map(Into::into));
        if self.blockers.len() == before { Ok(self) } else { self.checked() }
    }

    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// Where the king stands.
    pub fn king(&self) -> Square {
        self.king
    }

    /// The queens, in the order given.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The other pieces, in the order given.
    pub fn blockers(&self) -> &[Square] {
        &self.blockers
    }

    fn checked(self) -> Result<Self> {
        let mut keys = Vec::with_capacity(1 + self.queens.len() + self.blockers.len());
        for piece in [self.king].iter().chain(&self.queens).chain(&self.blockers) {
            let Square { row, column } = piece.within(self.size)?;
            keys.push(u64::from(row) << 32 | u64::from(column));
        }
        // Sorting finds a shared square sooner than a hash set or a radix sort does.
        keys.sort_unstable();
        match keys.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(&[key, _]) => {
                let (row, column) = ((key >> 32) as u32, key as u32);
                Err(Cause::SharedSquare { pieces: "pieces", row, column }.into())
            }
            _ => Ok(self),
        }
    }
}
