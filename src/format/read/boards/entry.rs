//! A board as a reader gives it.

use crate::board::{Base, Board};
use crate::error::Result;

/// Something in a text that has the shape of a board.
#[derive(Debug)]
pub struct Entry {
    /// The line, from 1, on which it starts.
    pub line: u64,
    /// The numbering of the boards like it.
    pub base: Base,
    /// The side that it has, or was taken to have.
    pub size: u32,
    /// The side of its list: the one that was given or stated, or else that of most boards.
    pub list_size: u32,
    /// Whether it is drawn on a level of color regions, with a mark for each queen.
    pub is_level: bool,
    /// The board, or why it is none: a number off the board, say.
    pub board: Result<Board>,
    /// The board in its own numbering, if its only fault is that most others have another.
    pub(super) renumbered: Option<(Base, Board)>,
}

impl Entry {
    pub(crate) fn new(line: u64, base: Base, size: u32, board: Result<Board>) -> Self {
        Self { line, base, size, list_size: size, is_level: false, board, renumbered: None }
    }

    /// Takes the board in its own numbering, if that is another than most have. Says whether it is.
    pub(super) fn renumber(&mut self) -> bool {
        let Some((base, board)) = self.renumbered.take() else { return false };
        (self.base, self.board) = (base, Ok(board));
        true
    }
}
