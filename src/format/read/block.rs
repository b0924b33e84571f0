//! Rows that line up, and the grids that they make.
//!
//! A block ends when it is as high as it is wide, not counting labels. One that ends sooner is
//! several grids side by side, a grid that was cut short, or no grid at all.

use super::found::{Found, Shape, Subject};
use super::grid::{Grid, unknown_glyph};
use super::limits;
use super::lines::Place;
use super::row::Row;
use crate::error::{Error, Result, TextCause};

pub struct Block {
    pub subject: Subject,
    /// Each row, with what it was found as: a row, a run, or a number such as `0100`.
    pub rows: Vec<(Row, Found)>,
    /// The side of the latest grid.
    pub latest_size: usize,
    /// Whether a list of columns has come since then.
    pub after_columns: bool,
}

impl Block {
    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, |(row, _)| row.width)
    }

    /// Whether a row is only a line that is drawn beside `other`.
    pub fn is_rule_beside(&self, row: &Row, other: &Row) -> bool {
        let look = |row: &Row| (row.width, row.is_spaced, row.has_bars);
        let is_alike = look(row) == look(other);
        let is_rule = self.subject == Subject::Board && row.is_rule();
        is_rule && !(is_alike && other.cells.contains(&row.cells[..1]))
    }

    pub fn is_complete(&self) -> bool {
        // Rows that show only a queen do not show how wide they are.
        let is_indented = self.width() == 1 && self.rows[0].1.depth == 0;
        let side = if is_indented { limits::GRID_SIZE.0 as usize } else { self.width() };
        self.rows.len() + self.labels() >= side || self.rows.len() == 1 && self.flat().is_some()
    }

    /// How many cells of each row are labels: the first, if it counts up or down, and the last if
    /// it repeats the first.
    pub fn labels(&self) -> usize {
        let label = |index: usize| self.rows.get(index)?.0.label;
        let (Some((first, twice)), Some((second, _))) = (label(0), label(1)) else { return 0 };
        let counts = match self.rows.get(2) {
            Some(_) => label(2).is_some_and(|(third, _)| third - second == second - first),
            None => self.rows.iter().all(|(row, _)| row.cells.contains(['Q', 'k', 'K'])),
        };
        let twice = twice && self.rows.iter().all(|(row, _)| row.label.is_some_and(|it| it.1));
        usize::from(counts && first.abs_diff(second) == 1) << usize::from(twice)
    }

    /// The grids that the rows make, which are none if they make no square.
    pub fn grids(&self) -> Result<Vec<Grid>> {
        let (labels, height) = (self.labels(), self.rows.len());
        let (width, is_matrix) = (self.width() - labels, self.is_matrix());
        let cut = |start: usize| {
            let skipped = start + labels.min(1);
            Grid::of(self.rows.iter().map(|it| it.0.cells.chars().skip(skipped).take(height)))
        };
        let queens = |grid: &Grid| grid.queens().map_or(0, <[_]>::len);
        let mut grids = Vec::new();
        if self.width() == 1 {
            grids = self.placed_by_indent();
        } else if height == 1 {
            grids.extend(self.flat());
        } else if height == width {
            // Lists of columns can look like a matrix, though not like one with a queen a row.
            let is_grid = |it: &Grid| {
                self.is_grid_like()
                    || self.is_known() && !is_matrix
                    || is_matrix && queens(it) == height
            };
            grids.extend(Some(cut(0)).filter(is_grid));
        } else if height > 3 && self.subject == Subject::Board {
            // Side by side, framed grids have an empty cell between them.
            let stride = (height..height + 2).find(|it| (width + it - height).is_multiple_of(*it));
            grids.extend(stride.into_iter().flat_map(|it| (0..width).step_by(it).map(cut)));
            grids.truncate(if grids.iter().all(|it| queens(it) + 1 >= height) { width } else { 0 });
        }
        grids.iter().try_for_each(|grid| self.check_glyphs(grid))?;
        Ok(grids)
    }

    /// The grid of a first row that holds all the rows, one after another.
    fn flat(&self) -> Option<Grid> {
        let ((row, found), side) = (&self.rows[0], self.width().isqrt());
        let cells =
            (side > 2 && side * side == row.width).then(|| Vec::from_iter(row.cells.chars()))?;
        let grid = Grid::of(cells.chunks(side).map(|row| row.iter().copied()));
        let is_flat = match self.subject {
            Subject::Board if side == self.latest_size => grid.queens()?.len() + 1 >= side,
            Subject::Board => grid.queens()?.iter().map(|queen| queen.row).eq(0..grid.size),
            _ => found.depth > 0 && !row.is_spaced,
        };
        is_flat.then_some(grid)
    }

    /// The grids of rows that show only their queen, with spaces for empty squares.
    fn placed_by_indent(&self) -> Vec<Grid> {
        let (first, height) = (&self.rows[0].0, self.rows.len());
        let columns =
            Vec::from_iter(self.rows.iter().map(|(_, found)| found.place.column as usize));
        let least = columns.iter().min().unwrap_or(&0);
        let pitch = columns.iter().fold(0, |pitch, it| greatest_divisor(pitch, it - least)).max(1);
        let width = columns.iter().max().map_or(0, |most| (most - least) / pitch) + 1;
        let is_apart = height == 1 || self.rows[1].1.place.line > self.rows[0].1.last_line + 1;
        if self.subject != Subject::Board || width == 1 && is_apart {
            let known = self.rows.iter().filter(|(row, _)| self.subject.knows(&row.cells));
            return known.map(|(row, _)| Grid::of([row.cells.chars()].into_iter())).collect();
        }
        let is_queens = self.rows.iter().all(|(row, _)| row.cells == first.cells)
            && (first.cells == "Q" || width > 1 && height > 3);
        let side = if width > 3 && height.is_multiple_of(width) { width } else { height };
        let grids = columns.chunks(side).filter(|_| is_queens && width <= side).map(|columns| {
            let mut grid = Grid { size: side as u32, ..Grid::default() };
            (0..)
                .zip(columns)
                .for_each(|(row, it)| grid.put(row, ((it - least) / pitch) as u32, 'Q'));
            grid
        });
        grids.collect()
    }

    fn is_matrix(&self) -> bool {
        matches!(self.rows[0].1.shape, Shape::Run(_))
    }

    fn is_known(&self) -> bool {
        self.rows.iter().all(|(row, _)| self.subject.knows(&row.cells))
    }

    /// Whether the rows could be part of a board, so that they must not be passed over.
    pub fn is_grid_like(&self) -> bool {
        let ((first, found), width, height) = (&self.rows[0], self.width(), self.rows.len());
        let rows = || self.rows.iter().map(|(row, _)| &row.cells);
        let is_board = self.subject == Subject::Board;
        let shows_queen = |row: &String| row.contains('Q') && !row.chars().all(char::is_alphabetic);
        let is_once_a_row = |glyph| rows().all(|row| row.matches(glyph).count() == 1);
        let is_binary = |it: &Found| !matches!(&it.shape, Shape::Run(run) if run.largest.0 > 1);
        match found.shape {
            Shape::Run(_) => {
                height > 1 && !self.after_columns && self.rows.iter().all(|it| is_binary(&it.1))
            }
            Shape::Number(_) if !is_board => true,
            Shape::Number(_) if height == 1 => width > 3 && width == self.latest_size,
            _ if self.rows.iter().all(|(row, _)| row.is_rule()) => false,
            _ if !is_board => height > 2 || rows().any(|row| self.subject.knows(row)),
            _ if width < 3 => {
                first.cells == "Q"
                    || (height > 1 || width == self.latest_size) && rows().any(shows_queen)
            }
            _ if rows().any(shows_queen) => true,
            _ if height > 1 => self.is_known() || first.cells.chars().any(is_once_a_row),
            _ => {
                let is_like_latest =
                    width == self.latest_size && first.cells.chars().any(is_once_a_row);
                is_like_latest || self.is_known() && first.cells.matches('.').count() + 1 == width
            }
        }
    }

    /// Why rows that are like a grid are none, where a row of another width may be `next`.
    pub fn fault(&self, next: Option<(usize, Place)>) -> Error {
        let (width, height) = (self.width() - self.labels(), self.rows.len());
        let (first, may_be_columns) = (self.width(), self.is_matrix());
        match next.filter(|(_, place)| place.line <= self.rows[height - 1].1.last_line + 1) {
            Some((width, place)) => place.error(TextCause::Ragged { width, first }),
            None => {
                self.rows[0].1.place.error(TextCause::NotSquare { width, height, may_be_columns })
            }
        }
    }

    /// A board may be drawn in any glyphs, but each of a puzzle or position has a meaning.
    fn check_glyphs(&self, grid: &Grid) -> Result<()> {
        let is_known =
            |it: char| self.subject == Subject::Board || self.subject.knows(&it.to_string());
        let Some((&glyph, squares)) = grid.glyphs.iter().find(|it| !is_known(*it.0)) else {
            return Ok(());
        };
        let (row, Found { place, .. }) =
            &self.rows[(squares[0].row as usize).min(self.rows.len() - 1)];
        let column = place.column + if row.is_spaced { 0 } else { squares[0].column.into() };
        Err(unknown_glyph(glyph, self.subject, Place { column, ..*place }))
    }
}

fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}
