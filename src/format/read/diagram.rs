//! What a grid or a FEN shows, and what its symbols mean on a board, in a puzzle and in a position.

use super::scanner::Place;
use crate::{Board, Position, Puzzle, Result, Square};

/// What a diagram is of, which decides the symbols that it may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Board,
    Puzzle,
    Position,
}

impl Subject {
    /// The ASCII symbol that a character stands for, if it has a meaning here.
    #[inline]
    pub(super) fn symbol(self, character: char) -> Option<u8> {
        Some(match (self, character) {
            (_, '.' | '_' | '-' | 'Q' | '*' | '#') => character as u8,
            (_, '□' | '◻' | '⬜' | '☐') => b'.',
            (Self::Position, '♔'..='♟') => b"KQRBNPkqrbnp"[character as usize - '♔' as usize],
            (Self::Position, _) if "KRBNPkqrbnp".contains(character) => character as u8,
            (Self::Position, _) => return None,
            (_, 'q' | '♛' | '♕' | '👑') => b'Q',
            (_, 'x' | 'X') => b'x',
            (Self::Puzzle, _) => return None,
            (Self::Board, '0' | '+' | '⬛' | '○') => b'.',
            (Self::Board, 'o' | 'O') => b'o',
            (Self::Board, '1' | '@' | '■' | '●' | '★') => b'1',
            (Self::Board, _) => return None,
        })
    }

    /// Ends the message about a character that is no symbol.
    pub(super) fn legend(self) -> &'static str {
        match self {
            Self::Board => "a board has Q for a queen and . for an empty square",
            Self::Puzzle => {
                "a puzzle has Q for a queen, . for a free square and x for a blocked one"
            }
            Self::Position => "a position has K, Q and the other pieces, and . for an empty square",
        }
    }
}

pub(super) fn is_empty_square(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'_' | b'-')
}

/// The symbols of a square board, other than those of empty squares, in reading order.
pub(super) struct Diagram {
    pub place: Place,
    pub size: u32,
    pub symbols: Vec<(Square, u8)>,
    pub is_fen: bool,
}

impl Diagram {
    fn squares(&self, test: impl Fn(u8) -> bool) -> impl Iterator<Item = Square> {
        self.symbols.iter().filter(move |symbol| test(symbol.1)).map(|symbol| symbol.0)
    }

    fn count(&self, symbol: u8) -> usize {
        self.squares(|other| other == symbol).count()
    }

    /// Where there is a `Q`, other marks are empty squares. Where there is none, they may be queens.
    pub(super) fn board(&self) -> Result<Board> {
        let queen = if self.count(b'Q') > 0 { b'Q' } else { self.queen_mark()? };
        Board::new(self.size, self.squares(|symbol| symbol == queen || symbol == b'1'))
    }

    fn queen_mark(&self) -> Result<u8> {
        let mut marks: Vec<u8> =
            b"1*x#o".iter().copied().filter(|&mark| self.count(mark) > 0).collect();
        if marks.len() > 1 {
            marks.retain(|&mark| self.count(mark) == self.size as usize);
            if marks.len() != 1 {
                return Err(self
                    .place
                    .error("this grid has several marks and no Q: write queens as Q"));
            }
        }
        Ok(marks.pop().unwrap_or(b'Q'))
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle> {
        Puzzle::new(self.size)
            .with_queens(self.squares(|symbol| symbol == b'Q'))?
            .with_blocked(self.squares(|symbol| symbol != b'Q'))
    }

    /// The queens of the other color attack the king, and every other piece blocks.
    ///
    /// A grid that shows nothing but a king and queens of one color means them as enemies.
    pub(super) fn position(&self, chosen: Option<Square>) -> Result<Position> {
        let is_piece = |symbol: u8| symbol != b'*';
        let (king, color) = self.king(chosen)?;
        let two_colors =
            self.count(b'Q') > 0 && self.count(b'q') > 0 || self.count(b'K') + self.count(b'k') > 1;
        let enemies: &[u8] = match color.filter(|_| self.is_fen || two_colors) {
            Some(b'K') => b"q",
            Some(_) => b"Q",
            None => b"Qq",
        };
        let others = self.squares(|symbol| is_piece(symbol) && !enemies.contains(&symbol));
        Position::new(self.size, king, self.squares(|symbol| enemies.contains(&symbol)))
            .and_then(|position| position.with_blockers(others.filter(|&other| other != king)))
            .map_err(|error| self.place.mark(error))
    }

    /// The king's square, and his symbol if the diagram shows him.
    fn king(&self, chosen: Option<Square>) -> Result<(Square, Option<u8>)> {
        let kings: Vec<_> =
            self.symbols.iter().filter(|king| matches!(king.1, b'K' | b'k')).collect();
        let fail = |message: &str| Err(self.place.error(message));
        match (chosen, &kings[..]) {
            (None, []) => fail("this position has no king: add a K, or give --king R,C"),
            (None, [king]) => Ok((king.0, Some(king.1))),
            (None, _) => fail(&format!(
                "this position has {} kings: choose one with --king R,C",
                kings.len()
            )),
            (Some(square), []) if square.within(self.size).is_err() => {
                fail(&format!("--king is off this {0} by {0} board", self.size))
            }
            (Some(square), [])
                if self.squares(|symbol| symbol != b'*').any(|piece| piece == square) =>
            {
                fail("another piece stands on the square that --king names")
            }
            (Some(square), []) => Ok((square, None)),
            (Some(square), _) => match kings.iter().find(|king| king.0 == square) {
                Some(king) => Ok((square, Some(king.1))),
                None => fail("no king stands on the square that --king names; row 0 is on top"),
            },
        }
    }
}
