//! Which queens attack a king.

mod position;

pub use position::Position;

use crate::board::Square;

/// The queens that attack the king, sorted: in each of eight directions, the nearest piece if it
/// is a queen.
///
/// The time is linear in the number of pieces, whatever the side of the board.
///
/// ```
/// use queens::{Position, Square, attackers};
///
/// // K Q . Q
/// // . . . .
/// // . Q Q .
/// // . . . .
/// let position = Position::new(4, (0, 0), [(0, 1), (0, 3), (2, 1), (2, 2)])?;
/// assert_eq!(attackers(&position), [Square::new(0, 1), Square::new(2, 2)]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn attackers(position: &Position) -> Vec<Square> {
    let nearest = nearest_pieces(position).into_iter().flatten();
    sorted(nearest.filter(|piece| piece.is_queen).map(|piece| piece.square))
}

/// The queens that share a line with the king but have another piece in the way, sorted.
///
/// ```
/// use queens::{Position, Square, blocked_attackers};
///
/// let position = Position::new(4, (0, 0), [(0, 1), (0, 3), (2, 1)])?;
/// assert_eq!(blocked_attackers(&position), [Square::new(0, 3)]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn blocked_attackers(position: &Position) -> Vec<Square> {
    let attackers = attackers(position);
    let in_line = |queen: &Square| ray(position.king(), *queen).is_some();
    sorted(position.queens().iter().copied().filter(in_line).filter(|q| !attackers.contains(q)))
}

impl Position {
    /// The piece that shields the king from `queen`: the nearest to him of those between the two.
    ///
    /// ```
    /// use queens::{Position, Square};
    ///
    /// // K Q Q Q
    /// let position = Position::new(4, (0, 0), [(0, 1), (0, 2), (0, 3)])?;
    /// assert_eq!(position.shield(Square::new(0, 3)), Some(Square::new(0, 1)));
    /// assert_eq!(position.shield(Square::new(0, 1)), None);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn shield(&self, queen: Square) -> Option<Square> {
        let (direction, distance) = ray(self.king(), queen)?;
        let nearest = nearest_pieces(self)[direction]?;
        (nearest.distance < distance).then_some(nearest.square)
    }
}

#[derive(Clone, Copy)]
struct Sighting {
    square: Square,
    distance: u32,
    is_queen: bool,
}

/// What the king sees, in a 3 by 3 table of directions whose middle stays empty.
fn nearest_pieces(position: &Position) -> [Option<Sighting>; 9] {
    let mut nearest = [None::<Sighting>; 9];
    for (pieces, is_queen) in [(position.queens(), true), (position.blockers(), false)] {
        for &square in pieces {
            if let Some((direction, distance)) = ray(position.king(), square)
                && nearest[direction].is_none_or(|seen| distance < seen.distance)
            {
                nearest[direction] = Some(Sighting { square, distance, is_queen });
            }
        }
    }
    nearest
}

/// The direction and distance from `king` to `piece`, if they share a line.
fn ray(king: Square, piece: Square) -> Option<(usize, u32)> {
    let (rows, columns) = (piece.row.abs_diff(king.row), piece.column.abs_diff(king.column));
    let side = |to: u32, from: u32| (to.cmp(&from) as isize + 1) as usize;
    let direction = 3 * side(piece.row, king.row) + side(piece.column, king.column);
    (rows == 0 || columns == 0 || rows == columns).then_some((direction, rows.max(columns)))
}

fn sorted(squares: impl Iterator<Item = Square>) -> Vec<Square> {
    let mut squares: Vec<_> = squares.collect();
    squares.sort_unstable();
    squares
}
