//! A board on a canvas, and the marks that its squares can carry.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use super::canvas::Paint;
use super::{Anchor, Canvas, Color, Font, Pen, Point};
use crate::board::{Base, Board, Puzzle, Square};
use crate::error::{Result, Task};

/// The largest board that is drawn.
const MAX_SIZE: u32 = 256;
/// The strength of the color on a tinted square.
const TINT: f64 = 0.25;
/// On a board with regions, pieces and rings are scaled by this factor, to leave a corner free for
/// the region's label.
const REGION_PIECE_SCALE: f64 = 0.72;

/// Refuses a board that is too large to draw.
pub(crate) fn drawable(size: u32) -> Result<()> {
    Task::Draw.hold(size, MAX_SIZE)
}

impl Canvas {
    /// A puzzle's bare board, `side` pixels wide, with whatever `mark` puts on it.
    pub(crate) fn board(
        &mut self,
        corner: Point,
        side: f64,
        puzzle: &Puzzle,
        mark: impl FnOnce(&mut Squares<'_>),
    ) {
        let size = puzzle.size();
        self.rect(corner, side, side, Color::LightSquare);
        self.group(corner, side / f64::from(size.max(1)), |canvas| {
            canvas.stays_light = puzzle.regions().is_some();
            match puzzle.regions() {
                Some(regions) => canvas.regions(regions),
                None => {
                    // Fill the odd rows and odd columns by the even-odd rule. That gives the dark
                    // squares with n stripes instead of n²/2 squares.
                    let stripes = |odd| format!("M0 {odd}h{size}v1H0ZM{odd} 0v{size}h1V0Z");
                    canvas.area(
                        String::from_iter((1..size).step_by(2).map(stripes)),
                        Color::DarkSquare,
                    );
                }
            }
            let scale = if puzzle.regions().is_some() { REGION_PIECE_SCALE } else { 1.0 };
            mark(&mut Squares { canvas, size, scale });
            if let Some(regions) = puzzle.regions() {
                canvas.labels(regions);
            }
            canvas.stays_light = false;
        });
        if puzzle.regions().is_none() {
            self.rect(corner, side, side, Pen::new(Color::Rule, 1.0));
        }
    }

    /// Numbers the rows and columns of a board whose squares are `cell` pixels wide. Where those
    /// are small, only every second, fifth or tenth gets its number.
    pub(crate) fn numbers(&mut self, (left, top): Point, cell: f64, size: u32, base: Base) {
        let stride = [1, 2, 5].into_iter().find(|&stride| f64::from(stride) * cell >= 24.0);
        let font = |anchor| Font::new(Color::Muted, 12.0, anchor);
        for index in 0..size {
            let (number, along) = (index + base.offset(), (f64::from(index) + 0.5) * cell);
            if number.is_multiple_of(stride.unwrap_or(10)) {
                self.text((left + along, top - 13.0), number, font(Anchor::Middle));
                self.text((left - 8.0, top + along), number, font(Anchor::End));
            }
        }
    }
}

/// The squares of a board being drawn. Lengths here are in squares, not pixels.
pub(crate) struct Squares<'a> {
    canvas: &'a mut Canvas,
    size: u32,
    /// The size of pieces and rings.
    scale: f64,
}

impl Squares<'_> {
    pub(crate) fn queen(&mut self, square: Square, color: Color) {
        self.piece("queen", square, color);
    }

    pub(crate) fn king(&mut self, square: Square, color: Color) {
        self.piece("king", square, color);
    }

    fn piece(&mut self, piece: &str, Square { row, column }: Square, color: Color) {
        let fill = color.paint(!self.canvas.stays_light);
        let put = |canvas: &mut Canvas, (x, y): (u32, u32)| {
            canvas.element(format_args!(
                r##"<use xlink:href="#queens-{piece}" {fill} x="{x}" y="{y}"/>"##
            ));
        };
        let margin = (1.0 - self.scale) / 2.0;
        if margin == 0.0 {
            return put(self.canvas, (column, row));
        }
        let corner = (f64::from(column) + margin, f64::from(row) + margin);
        self.canvas.group(corner, self.scale, |canvas| put(canvas, (0, 0)));
    }

    /// A wash of color on a square, which hides what was drawn there.
    pub(crate) fn tint(&mut self, square: Square, color: Color) {
        let is_dark = (square.row + square.column) % 2 == 1;
        let ground = if is_dark { Color::DarkSquare } else { Color::LightSquare };
        self.wash(square, &color.translucent(TINT, ground), "");
    }

    /// See [`Canvas::wash`].
    pub(super) fn wash(&mut self, Square { row, column }: Square, wash: &str, tip: &str) {
        self.canvas.wash((column.into(), row.into()), 1.0, 1.0, wash, tip);
    }

    /// A word or number on a square. The font's size is in squares.
    pub(crate) fn text(&mut self, square: Square, text: impl Display, font: Font) {
        self.canvas.small_text(center(square), text, font);
    }

    /// A dot in the middle of a square.
    pub(super) fn dot(&mut self, square: Square, radius: f64, color: Color) {
        self.canvas.circle(center(square), radius, color);
    }

    /// A thick line around these sorted squares.
    pub(super) fn outline(&mut self, squares: &[Square], color: Color) {
        // An edge that comes twice lies between two of them.
        let mut edges = BTreeSet::new();
        for &Square { row, column } in squares {
            for edge in [
                (column, row, 'h'),
                (column, row + 1, 'h'),
                (column, row, 'v'),
                (column + 1, row, 'v'),
            ] {
                if !edges.remove(&edge) {
                    edges.insert(edge);
                }
            }
        }
        let path = String::from_iter(edges.iter().map(|(x, y, along)| format!("M{x} {y}{along}1")));
        self.canvas.path(&path, Pen::new(Color::Paper, 0.18));
        self.canvas.path(&path, Pen::new(color, 0.11));
    }

    /// Paints over the checkerboard, whose light and dark squares would distort a heat map's
    /// colors.
    pub(super) fn clear(&mut self) {
        self.canvas.rect((0.0, 0.0), self.size.into(), self.size.into(), Color::Paper);
    }

    /// An x on each of these squares.
    pub(crate) fn crosses(&mut self, squares: impl IntoIterator<Item = Square>, color: Color) {
        let cross = |Square { row, column }| match self.scale < 1.0 {
            true => format!("M{column}.39 {row}.39l.22 .22m0-.22l-.22 .22"),
            false => format!("M{column}.33 {row}.33l.34 .34m0-.34l-.34 .34"),
        };
        let path: String = squares.into_iter().map(cross).collect();
        self.canvas.path(&path, Pen::new(color, 0.07 * self.scale));
    }

    /// A ringed disc to stand a piece on. It covers the lines that end there.
    pub(crate) fn halo(&mut self, square: Square, color: Color) {
        self.canvas.circle(center(square), 0.46 * self.scale, Color::Paper);
        self.canvas.circle(center(square), 0.46 * self.scale, Pen::new(color, 0.05));
    }

    /// A queen in a conflict. Its ring says so to those who cannot see its color.
    pub(crate) fn attacker(&mut self, square: Square) {
        self.halo(square, Color::Bad);
        self.queen(square, Color::Bad);
    }

    /// A line of attack, from center to center.
    pub(crate) fn ray(&mut self, from: Square, to: Square, color: Color) {
        self.canvas.line([center(from), center(to)], Pen::new(color, 0.07));
    }

    /// What a puzzle forbids as crosses, and its fixed queens on tinted squares.
    pub(crate) fn puzzle(&mut self, puzzle: &Puzzle) {
        self.constraints(puzzle);
        self.queens(puzzle, puzzle.queens());
    }

    fn constraints(&mut self, puzzle: &Puzzle) {
        if !puzzle.is_open() {
            let color = if puzzle.regions().is_some() { Color::Ink } else { Color::Muted };
            self.crosses(Square::all(self.size).filter(|&it| puzzle.forbids(it)), color);
        }
        // A tint would pass for the color of another region.
        for &queen in puzzle.queens().iter().filter(|_| puzzle.regions().is_none()) {
            self.canvas.area(format_args!("M{} {}h1v1h-1Z", queen.column, queen.row), Color::Paper);
            self.wash(queen, &Color::Accent.translucent(TINT, Color::Paper), "");
        }
    }

    /// Sorted queens. Those that attack each other under the puzzle's rules are ringed and joined.
    pub(crate) fn queens(&mut self, puzzle: &Puzzle, queens: &[Square]) {
        // A queen is joined to the one before her on each of her lines, and to those a leap away.
        let (mut last_on_line, mut attacks) = (BTreeMap::new(), BTreeSet::new());
        for &queen in queens {
            let lines = puzzle.lines_through(queen).into_iter().enumerate();
            let in_line = lines.filter_map(|line| last_on_line.insert(line, queen));
            let leaps = puzzle.rules().leaps_from(queen, self.size);
            let leaps = leaps.filter(|other| *other < queen && queens.binary_search(other).is_ok());
            attacks.extend(in_line.chain(leaps).map(|other| [other, queen]));
        }
        attacks.iter().for_each(|&[one, other]| self.ray(one, other, Color::Bad));
        let attacked = BTreeSet::from_iter(attacks.into_iter().flatten());
        for &queen in queens {
            match attacked.contains(&queen) {
                true => self.attacker(queen),
                false => self.queen(queen, Color::Ink),
            }
        }
    }

    /// Somebody's answer, with a dashed outline around each row that lacks a queen.
    pub(super) fn answer(&mut self, puzzle: &Puzzle, board: &Board) {
        self.constraints(puzzle);
        let taken: BTreeSet<_> = board.queens().iter().map(|queen| queen.row).collect();
        for row in (0..self.size).filter(|row| !taken.contains(row)) {
            let (corner, width) = ((0.12, f64::from(row) + 0.12), f64::from(self.size) - 0.24);
            self.canvas.rect(corner, width, 0.76, Pen::new(Color::Bad, 0.035).dashed());
        }
        self.queens(puzzle, board.queens());
    }
}

fn center(square: Square) -> Point {
    (f64::from(square.column) + 0.5, f64::from(square.row) + 0.5)
}
