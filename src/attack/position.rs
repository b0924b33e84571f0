use std::collections::HashSet;

use crate::{Error, Result, Square};

/// A king, the queens that are after it, and other pieces that only stand in the way.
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
        if size > Self::MAX_SIZE {
            let limit = Self::MAX_SIZE;
            return Err(Error::limit(format!("a side of {size} is past the limit of {limit}")));
        }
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

    // Hashing keeps the time linear, which sorting would not.
    fn checked(self) -> Result<Self> {
        let mut taken = HashSet::with_capacity(1 + self.queens.len() + self.blockers.len());
        for &piece in [self.king].iter().chain(&self.queens).chain(&self.blockers) {
            piece.within(self.size)?;
            if !taken.insert(u64::from(piece.row) << 32 | u64::from(piece.column)) {
                return Err(Error::input(format!("two pieces stand on {piece}, from 0")));
            }
        }
        Ok(self)
    }
}
