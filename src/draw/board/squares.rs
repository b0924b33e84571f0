//! A board on a canvas, and the marks that its squares can carry.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::canvas::Number;
use super::{Canvas, Color, Pen, Point};
use crate::board::{Board, Line, Puzzle, Square};
use crate::error::{Cause, Result, Task};

/// The largest board that is drawn.
const MAX_SIZE: u32 = 256;

/// Refuses a board that is too large to draw.
pub(crate) fn drawable(size: u32) -> Result<()> {
    match size {
        0..=MAX_SIZE => Ok(()),
        _ => Err(Cause::SideLimit { task: Task::Draw, size, limit: MAX_SIZE }.into()),
    }
}

impl Canvas {
    /// A checkered board of `size` squares and `side` pixels, with whatever `mark` puts on it.
    pub(crate) fn board(
        &mut self,
        corner: Point,
        side: f64,
        size: u32,
        mark: impl FnOnce(&mut Squares<'_>),
    ) {
        self.rect(corner, side, side, Color::LightSquare);
        let [x, y, scale] = [corner.0, corner.1, side / f64::from(size.max(1))].map(Number);
        self.element(format_args!(r#"<g transform="translate({x} {y}) scale({scale})">"#));
        // A row's dark squares are the dashes of one thick line, so a board costs n and not n².
        let mut rows = String::new();
        for row in 0..size {
            write!(rows, "M{} {row}.5H{size}", 1 - row % 2).expect("a string takes any text");
        }
        let dark = Color::DarkSquare;
        self.element(format_args!(
            r#"<path class="s-{dark}" stroke-dasharray="1" stroke-linecap="butt" d="{rows}"/>"#
        ));
        mark(&mut Squares { canvas: self, size });
        self.element(format_args!("</g>"));
        self.frame(corner, side, side, Pen::new(Color::Rule, 1.0));
    }
}

/// The squares of a board being drawn. Lengths here are in squares, not pixels.
pub(crate) struct Squares<'a> {
    canvas: &'a mut Canvas,
    size: u32,
}

impl Squares<'_> {
    pub(crate) fn queen(&mut self, square: Square, color: Color) {
        self.piece("queen", square, color);
    }

    pub(crate) fn king(&mut self, square: Square, color: Color) {
        self.piece("king", square, color);
    }

    fn piece(&mut self, piece: &str, Square { row, column }: Square, color: Color) {
        self.canvas.element(format_args!(
            r##"<use href="#queens-{piece}" class="f-{color}" x="{column}" y="{row}"/>"##
        ));
    }

    /// A wash of color over a square.
    pub(crate) fn tint(&mut self, Square { row, column }: Square, color: Color) {
        self.canvas.element(format_args!(
            r#"<path class="f-{color}" opacity=".25" d="M{column} {row}h1v1h-1Z"/>"#
        ));
    }

    /// Covers the checkers, which would distort a shade.
    pub(super) fn clear(&mut self) {
        self.canvas.rect((0.0, 0.0), self.size.into(), self.size.into(), Color::Paper);
    }

    /// See [`Canvas::shade`].
    pub(super) fn shade(&mut self, Square { row, column }: Square, strength: f64, tip: &str) {
        self.canvas.shade((column.into(), row.into()), 1.0, 1.0, strength, tip);
    }

    /// An x on each of these squares.
    pub(crate) fn crosses(&mut self, squares: impl IntoIterator<Item = Square>, color: Color) {
        let cross =
            |Square { row, column }| format!("M{column}.33 {row}.33l.34 .34m0-.34l-.34 .34");
        let path: String = squares.into_iter().map(cross).collect();
        if !path.is_empty() {
            self.canvas.path(path, Pen::new(color, 0.07));
        }
    }

    /// A ringed disc to stand a piece on. It covers the lines that end there.
    pub(crate) fn halo(&mut self, square: Square, color: Color) {
        self.canvas.dot(center(square), 0.46, Color::Paper);
        self.canvas.ring(center(square), 0.46, Pen::new(color, 0.05));
    }

    /// A queen in a conflict. Its ring says so to those who cannot see its color.
    pub(super) fn attacker(&mut self, square: Square) {
        self.halo(square, Color::Bad);
        self.queen(square, Color::Bad);
    }

    /// A piece of no particular kind.
    pub(super) fn disc(&mut self, square: Square, color: Color) {
        self.canvas.dot(center(square), 0.24, color);
    }

    /// A line of attack, from center to center.
    pub(crate) fn ray(&mut self, from: Square, to: Square, color: Color) {
        self.canvas.line([center(from), center(to)], Pen::new(color, 0.07));
    }

    /// What a puzzle forbids as crosses, and its fixed queens on tinted squares.
    pub(crate) fn puzzle(&mut self, puzzle: &Puzzle) {
        let size = self.size;
        let all = (0..size).flat_map(|row| (0..size).map(move |column| Square::new(row, column)));
        self.crosses(all.filter(|&square| puzzle.forbids(square)), Color::Muted);
        for &queen in puzzle.queens() {
            self.canvas.rect((queen.column.into(), queen.row.into()), 1.0, 1.0, Color::Paper);
            self.tint(queen, Color::Accent);
        }
        self.queens(puzzle.queens());
    }

    /// Sorted queens. Those that attack each other are ringed and joined.
    pub(crate) fn queens(&mut self, queens: &[Square]) {
        let mut ends: BTreeMap<Line, (Square, Square)> = BTreeMap::new();
        let mut attacked = BTreeSet::new();
        for &queen in queens {
            for line in queen.lines() {
                let (first, last) = ends.entry(line).or_insert((queen, queen));
                if *first != queen {
                    *last = queen;
                    attacked.extend([*first, queen]);
                }
            }
        }
        for (first, last) in ends.into_values().filter(|(first, last)| first != last) {
            self.ray(first, last, Color::Bad);
        }
        for &queen in queens {
            match attacked.contains(&queen) {
                true => self.attacker(queen),
                false => self.queen(queen, Color::Ink),
            }
        }
    }

    /// Somebody's answer, with a dashed outline around each row that lacks a queen.
    pub(super) fn answer(&mut self, board: &Board) {
        let taken: BTreeSet<_> = board.queens().iter().map(|queen| queen.row).collect();
        for row in (0..self.size).filter(|row| !taken.contains(row)) {
            let (corner, width) = ((0.12, f64::from(row) + 0.12), f64::from(self.size) - 0.24);
            self.canvas.frame(corner, width, 0.76, Pen::new(Color::Bad, 0.035).dashed());
        }
        self.queens(board.queens());
    }
}

fn center(square: Square) -> Point {
    (f64::from(square.column) + 0.5, f64::from(square.row) + 0.5)
}
