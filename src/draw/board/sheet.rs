//! Several boards in one picture.

use super::pictures::Numbered;
use super::{Anchor, Canvas, Color, Font, Squares, drawable, limit};
use crate::board::{Base, Board, Puzzle, Rules};
use crate::check::{Verdict, judge};
use crate::control::Control;
use crate::error::{Cause, PictureCause, Result};

/// Enough for every solution of n = 12.
pub(super) const MAX_BOARDS: usize = 20_000;
/// A limit on the work of drawing a sheet. Each board counts its rows, its queens and its blocked
/// squares, or all its squares if it has regions.
pub(super) const MAX_MARKS: usize = 1_000_000;

const GAP: f64 = 20.0;
const CAPTION: f64 = 16.0;

/// Draws a board of side 256 or less.
///
/// Queens that attack each other are ringed and joined, rows without a queen are outlined, and a
/// caption counts both. Like every picture here, it follows the reader's light or dark theme and
/// needs no chess font.
///
/// ```
/// use queens::{Board, draw, format::Base};
///
/// let svg = draw::board(&Board::from_columns(&[0, 2, 4, 1, 3, 5])?, Base::Zero)?;
/// assert!(svg.starts_with("<svg") && svg.contains("1 attacking pair"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn board(board: &Board, base: Base) -> Result<String> {
    let mut sheet = Sheet::new(base);
    sheet.add_board(board.clone())?;
    sheet.finish()
}

/// Draws a puzzle of side 256 or less: its regions, its fixed queens, and a cross on each square it
/// forbids.
///
/// ```
/// use queens::{Puzzle, draw, format::Base};
///
/// let puzzle = Puzzle::new(8).with_queens([(0, 3)])?.with_blocked([(2, 2)])?;
/// assert!(draw::puzzle(&puzzle, Base::Zero)?.starts_with("<svg"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn puzzle(puzzle: &Puzzle, base: Base) -> Result<String> {
    let mut sheet = Sheet::new(base);
    sheet.add_puzzle(puzzle, "")?;
    sheet.finish()
}

/// Boards and puzzles side by side, numbered from 1. A lone one is drawn large.
///
/// It holds up to 20,000 boards, and up to a million rows and queens in all. Each addition fails at
/// once if it passes a limit.
///
/// ```
/// use queens::{Puzzle, draw::Sheet, format::Base};
///
/// let (puzzle, mut sheet) = (Puzzle::new(6).with_queens([(0, 1)])?, Sheet::new(Base::Zero));
/// sheet.add_puzzle(&puzzle, "to solve")?;
/// sheet.add_answer(&puzzle, (&queens::solve(&puzzle)?.unwrap()).into())?;
/// assert!(sheet.finish()?.contains("1: to solve"));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Debug)]
pub struct Sheet {
    base: Base,
    /// The boards are kept until `finish`, since the layout depends on all of them.
    tiles: Vec<Tile>,
    marks: usize,
}

#[derive(Debug)]
struct Tile {
    puzzle: Puzzle,
    board: Option<Board>,
    remark: String,
}

impl Sheet {
    /// An empty sheet. A lone board has its rows and columns numbered from `base`.
    pub fn new(base: Base) -> Self {
        Self { base, tiles: Vec::new(), marks: 0 }
    }

    /// Adds any queens, with their faults marked.
    pub fn add_board(&mut self, board: Board) -> Result<()> {
        self.add_answer(&Puzzle::new(board.size()), board)
    }

    /// Adds queens on the board of a puzzle, with their faults under its rules marked. The puzzle
    /// must have their side.
    pub fn add_answer(&mut self, puzzle: &Puzzle, board: Board) -> Result<()> {
        if board.size() != puzzle.size() {
            return Err(Cause::NotOfPuzzle.into());
        }
        self.add(Tile { puzzle: puzzle.clone(), board: Some(board), remark: String::new() })
    }

    /// Adds a puzzle, with a few words after its number unless they are empty.
    pub fn add_puzzle(&mut self, puzzle: &Puzzle, remark: &str) -> Result<()> {
        self.add(Tile { puzzle: puzzle.clone(), board: None, remark: remark.into() })
    }

    fn add(&mut self, tile: Tile) -> Result<()> {
        let size = tile.puzzle.size() as usize;
        drawable(tile.puzzle.size())?;
        let queens = tile.board.as_ref().map_or(tile.puzzle.queens(), Board::queens).len();
        let squares = tile.puzzle.regions().map_or(tile.puzzle.blocked().len(), |_| size * size);
        let marks = self.marks + size + queens + squares;
        if self.tiles.len() == MAX_BOARDS || marks > MAX_MARKS {
            return Err(PictureCause::SheetLimit { boards: MAX_BOARDS, marks: MAX_MARKS }.into());
        }
        self.marks = marks;
        self.tiles.push(tile);
        Ok(())
    }

    /// Fails if the picture would be too large for PNG and TikZ, without drawing it.
    pub fn check_pixels(&self) -> Result<()> {
        let layout = (self.tiles.len() > 1).then(|| Layout::of(&self.tiles));
        layout.map_or(Ok(()), |it| limit::admit(it.width, it.height))
    }

    /// The picture.
    pub fn finish(self) -> Result<String> {
        match &self.tiles[..] {
            [] => Ok(blank()),
            [tile] => tile.alone(self.base),
            tiles => tiled(tiles),
        }
    }
}

impl Tile {
    fn verdict(&self) -> Result<Option<Verdict>> {
        let check = |board| judge(board, Some(&self.puzzle), Rules::Queens, &Control::new());
        self.board.as_ref().map(check).transpose()
    }

    fn mark(&self, squares: &mut Squares<'_>) {
        match &self.board {
            Some(board) => squares.answer(&self.puzzle, board),
            None => squares.puzzle(&self.puzzle),
        }
    }

    fn alone(&self, base: Base) -> Result<String> {
        let size = self.puzzle.size();
        let (title, caption) = match self.verdict()? {
            Some(it) => (format!("Queens on a {size} by {size} board, {it}"), it.summary()),
            None => (format!("A puzzle on a {size} by {size} board"), self.remark.clone()),
        };
        let caption = with_rules(&self.puzzle, &caption);
        Ok(Numbered::on(&self.puzzle, base, &caption, |squares| self.mark(squares)).finish(&title))
    }
}

/// A caption, after the name of any rules that the board does not show.
fn with_rules(puzzle: &Puzzle, caption: &str) -> String {
    match (puzzle.rules(), caption) {
        (Rules::Queens | Rules::Regions, _) => caption.into(),
        (rules, "") => rules.to_string(),
        (rules, _) => format!("{rules}, {caption}"),
    }
}

fn blank() -> String {
    let mut canvas = Canvas::default();
    canvas.text((80.0, 24.0), "no boards", Font::new(Color::Muted, 13.0, Anchor::Middle));
    canvas.finish(160.0, 48.0, "No boards")
}

/// How two or more tiles fill a sheet, in pixels.
struct Layout {
    cell: f64,
    /// From a tile to the next.
    across: f64,
    down: f64,
    columns: usize,
    width: f64,
    height: f64,
}

impl Layout {
    fn of(tiles: &[Tile]) -> Self {
        let largest = tiles.iter().map(|tile| tile.puzzle.size()).fold(1, u32::max);
        // Puzzles and boards with regions get larger squares, so that a printout can be solved by
        // hand.
        let is_roomy = |tile: &Tile| tile.board.is_none() || tile.puzzle.regions().is_some();
        let cell = f64::from(match tiles.iter().any(is_roomy) {
            true => (300 / largest).clamp(14, 40),
            false => (144 / largest).clamp(6, 28),
        });
        let slot = (cell * f64::from(largest)).max(84.0);
        let (across, down) = (slot + GAP, slot + CAPTION + GAP);
        // A sheet is at most about 1000 pixels wide, unless it has so many boards that a square
        // layout is wider. The boards are spread evenly over the rows.
        let most = ((1000.0 / across) as usize).max(tiles.len().isqrt()).max(1);
        let rows = tiles.len().div_ceil(most);
        let columns = tiles.len().div_ceil(rows);
        let (width, height) = (GAP + columns as f64 * across, GAP / 2.0 + rows as f64 * down + 4.0);
        Self { cell, across, down, columns, width, height }
    }
}

fn tiled(tiles: &[Tile]) -> Result<String> {
    let Layout { cell, across, down, columns, width, height } = Layout::of(tiles);
    let mut canvas = Canvas::default();
    for (index, tile) in tiles.iter().enumerate() {
        let (x, y) =
            (GAP + (index % columns) as f64 * across, GAP + (index / columns) as f64 * down);
        let side = cell * f64::from(tile.puzzle.size());
        let (remark, color) = match tile.verdict()? {
            Some(verdict) if !verdict.is_valid() => ("invalid", Color::Bad),
            _ => (&*tile.remark, Color::Muted),
        };
        let remark = with_rules(&tile.puzzle, remark);
        let caption = format!("{}{}{remark}", index + 1, if remark.is_empty() { "" } else { ": " });
        canvas.part(index, |canvas| {
            canvas.board((x, y), side, &tile.puzzle, |squares| tile.mark(squares));
            // A large board has a larger caption, which stays legible when a page shrinks both.
            let height = (side / 17.0).clamp(12.0, 17.0).round();
            let font = Font::new(color, height, Anchor::Middle);
            canvas.text((x + side / 2.0, y + side + height + 1.0), caption, font);
        });
    }
    Ok(canvas.finish(width, height, format_args!("{} boards of queens", tiles.len())))
}
