//! Several boards in one picture.

use super::{Anchor, Canvas, Color, Font, drawable};
use crate::board::{Base, Board};
use crate::error::{Cause, Result};

/// Enough for every solution of n = 12.
const MAX_BOARDS: usize = 20_000;
/// Rows and queens are what a board costs to draw.
const MAX_MARKS: usize = 1_000_000;

const GAP: f64 = 20.0;
const CAPTION: f64 = 16.0;

/// Draws boards side by side, numbered from 1, and marks their faults as [`board`](super::board)
/// does. A lone board is drawn large.
///
/// A sheet holds up to 20,000 boards, and up to a million rows and queens in all.
///
/// ```
/// use queens::{Board, draw, format::Base};
///
/// let boards = [Board::from_columns(&[1, 3, 0, 2])?, Board::from_columns(&[2, 0, 3, 1])?];
/// assert!(draw::sheet(boards, Base::Zero)?.contains("2 boards"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn sheet(boards: impl IntoIterator<Item = Board>, base: Base) -> Result<String> {
    let mut sheet = Sheet::new(base);
    boards.into_iter().try_for_each(|board| sheet.push(board))?;
    sheet.finish()
}

/// Boards that wait to be drawn, because a picture's size comes first in its file.
#[derive(Debug)]
pub(crate) struct Sheet {
    base: Base,
    boards: Vec<Board>,
    marks: usize,
}

impl Sheet {
    pub(crate) fn new(base: Base) -> Self {
        Self { base, boards: Vec::new(), marks: 0 }
    }

    /// Fails as soon as the sheet is past a limit.
    pub(crate) fn push(&mut self, board: Board) -> Result<()> {
        drawable(board.size())?;
        let marks = self.marks + board.size() as usize + board.queens().len();
        if self.boards.len() == MAX_BOARDS || marks > MAX_MARKS {
            return Err(Cause::SheetLimit { boards: MAX_BOARDS, marks: MAX_MARKS }.into());
        }
        self.marks = marks;
        self.boards.push(board);
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<String> {
        match &self.boards[..] {
            [] => Ok(blank()),
            [board] => super::board(board, self.base),
            boards => Ok(tiled(boards)),
        }
    }
}

fn blank() -> String {
    let mut canvas = Canvas::new();
    canvas.text((80.0, 24.0), "no boards", Font::new(Color::Muted, 13.0, Anchor::Middle));
    canvas.finish(160.0, 48.0, "No boards")
}

fn tiled(boards: &[Board]) -> String {
    let largest = boards.iter().map(Board::size).fold(1, u32::max);
    let cell = f64::from((144 / largest).clamp(6, 28));
    let slot = (cell * f64::from(largest)).max(84.0);
    let (across, down) = (slot + GAP, slot + CAPTION + GAP);
    // As wide as a page until that would make a long strip, and with rows of even length.
    let most = ((1000.0 / across) as usize).max(boards.len().isqrt()).max(1);
    let rows = boards.len().div_ceil(most);
    let columns = boards.len().div_ceil(rows);

    let mut canvas = Canvas::new();
    for (index, board) in boards.iter().enumerate() {
        let (x, y) =
            (GAP + (index % columns) as f64 * across, GAP + (index / columns) as f64 * down);
        let side = cell * f64::from(board.size());
        canvas.board((x, y), side, board.size(), |squares| squares.answer(board));
        let (remark, color) = match crate::check::check(board).is_valid() {
            true => ("", Color::Muted),
            false => (": invalid", Color::Bad),
        };
        let (caption, font) =
            (format!("{}{remark}", index + 1), Font::new(color, 12.0, Anchor::Middle));
        canvas.text((x + side / 2.0, y + side + 13.0), caption, font);
    }
    let (width, height) = (GAP + columns as f64 * across, GAP / 2.0 + rows as f64 * down + 4.0);
    canvas.finish(width, height, format_args!("{} boards of queens", boards.len()))
}
