//! Rows that line up, and the grids that they make.
//!
//! Without its labels, frames and titles, a block of rows is one grid, several below or beside each
//! other, a grid that is cut short, or none.

use super::candidate::{Candidate, Finding, Notation, Shape, Skip, stretch};
use super::row::{Row, is_plain, is_usual};
use crate::board::Square;
use crate::error::TextCause;
use crate::format::read::limits;
use crate::format::read::options::{InputFormat, ReadOptions};
use crate::format::read::shapes::{Grid, is_queen};
use crate::format::read::text::{Flaw, Line, has_letters, is_rule, is_separator};

/// Rows of one width, each with the index of its line.
pub struct Block<'a> {
    rows: Vec<(usize, Row<'a>)>,
    /// How many cells on the left are labels or lie outside the frame, and how many are squares.
    margin: usize,
    side: usize,
}

pub fn find<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Finding<'a> {
    let is_grid_format = matches!(options.format, Some(InputFormat::Matrix | InputFormat::Grid));
    // Two numbers are a square, and with a format given, 0 and 1 may be columns.
    let may_be_row =
        |row: &Row| !row.is_numeric || is_grid_format || options.format.is_none() && row.width > 2;
    let first = Row::read(lines[0].text).filter(may_be_row).ok_or(Skip(1))?;
    let mut rows = Vec::new();
    let taken = stretch(lines, |line| {
        rows.push(Row::read(line.text).filter(|row| may_be_row(row) && row.is_like(&first)));
        rows[rows.len() - 1].is_some() || is_rule(line.text)
    });
    let end = taken[taken.len() - 1] + 1;
    // Single glyphs below each other are the rows of something else, unless the side is 1.
    let is_column = first.width == 1 && matches!(&rows[..], [_, Some(_), ..]) && taken[1] == 1;
    if is_column && options.default_size != Some(1) {
        return Err(Skip(end));
    }
    let rows = taken.into_iter().zip(rows).filter_map(|(index, row)| Some((index, row?)));
    let mut block = Block::new(rows.collect());
    if let Err(cause) = limits::GRID_SIZE.hold(block.side) {
        return Ok(vec![Candidate::broken(Flaw::new(first.text, cause), Notation::Drawing)]);
    }
    let skip = Skip(if block.rows.len() > 2 { end } else { 1 });
    if block.rows.len() != block.side {
        block.drop_rules_and_titles();
    }
    let next = lines.get(end).map(|line| line.text);
    // One row is missing.
    if block.rows.len() > 2 && (block.rows.len() + 1).is_multiple_of(block.side) {
        block.rows.extend(next.and_then(|line| before_prompt(line, &first)).map(|row| (end, row)));
    }
    let found = block.grids(next.and_then(Row::read));
    if found.is_empty() { Err(skip) } else { Ok(found) }
}

/// The last row of a grid, if a prompt follows it on its line.
fn before_prompt<'a>(line: &'a str, first: &Row) -> Option<Row<'a>> {
    let (start, prompt) = line.split_at_checked(first.text.trim_end().len())?;
    Row::read(start).filter(|row| row.is_like(first) && has_letters(prompt))
}

impl<'a> Block<'a> {
    /// Finds the margins of some rows, of which there is at least one.
    pub fn new(rows: Vec<(usize, Row<'a>)>) -> Self {
        let Row { width, has_bars, .. } = rows[0].1;
        let all = || rows.iter().map(|(_, row)| row).take(200);
        let outside_bars = [
            has_bars && all().all(|row| row.glyphs.starts_with(' ')),
            has_bars && all().all(|row| row.glyphs.ends_with(' ')),
        ];
        let inside = width.saturating_sub(outside_bars.into_iter().map(usize::from).sum());
        // Labels count up or down, and make the rows longer than they are many.
        let is_square = || inside == rows.iter().filter(|(_, row)| !is_rule(row.text)).count();
        let has_labels = |end: usize| {
            let labels = Vec::from_iter(all().filter_map(|row| row.labels[end]).take(4));
            let is_step = |step: i64| labels.windows(2).all(|two| two[1] - two[0] == step);
            labels.len() > 2 && (is_step(1) || is_step(-1)) && inside > 3 && !is_square()
        };
        let [left, right] =
            [0, 1].map(|end| usize::from(outside_bars[end]) + usize::from(has_labels(end)));
        Self { rows, margin: left, side: width.saturating_sub(left + right).max(1) }
    }

    /// Drops the lines that only happen to be as long as a row: rules such as `----`, and titles.
    fn drop_rules_and_titles(&mut self) {
        self.rows.retain(|(_, row)| !is_rule(row.text));
        if self.rows.len() > 1 && self.side > 3 {
            let is_title = Vec::from_iter((0..self.rows.len()).map(|at| self.is_title(at)));
            let mut is_title = is_title.into_iter();
            self.rows.retain(|_| is_title.next() == Some(false));
        }
    }

    /// Whether half the glyphs of a row occur in no row near it.
    fn is_title(&self, at: usize) -> bool {
        let (row, reach) = (&self.rows[at].1, self.side.min(16));
        let others =
            self.rows[..at].iter().rev().take(reach).chain(self.rows[at + 1..].iter().take(reach));
        let is_new = |&glyph: &char| !others.clone().any(|(_, other)| other.glyphs.contains(glyph));
        !is_plain(row.text) && 2 * row.glyphs.chars().take(64).filter(is_new).count() >= row.width
    }

    /// The grids of the block. The `next` row, if it has another width, shows why one is cut short.
    pub fn grids(&self, next: Option<Row<'a>>) -> Vec<Candidate<'a>> {
        if let Some(grids) = self.side_by_side() {
            return grids.into_iter().map(|it| candidate(&self.rows, Shape::Grid(it))).collect();
        }
        let mut found = Vec::new();
        for rows in self.rows.chunks(self.side) {
            let is_drawn = self.is_drawn(rows);
            let shape = if rows.len() == self.side {
                Some(self.cut(rows, 0))
                    .filter(|it| is_drawn || is_evident_board(it))
                    .map(Shape::Grid)
            } else {
                let is_cut_short = is_drawn && (!found.is_empty() || self.shows_a_board(rows));
                is_cut_short.then(|| Shape::Broken(self.flaw(rows, next.as_ref())))
            };
            let Some(shape) = shape else { return Vec::new() };
            found.push(candidate(rows, shape));
        }
        found
    }

    /// The grid of some rows whose first column is `start` cells past the margin.
    fn cut(&self, rows: &[(usize, Row)], start: usize) -> Grid {
        let (skipped, side) = (self.margin + start, rows.len());
        Grid::of(rows.iter().map(|(_, row)| row.glyphs.chars().skip(skipped).take(side)))
    }

    fn side_by_side(&self) -> Option<Vec<Grid>> {
        let (width, height) = (self.side, self.rows.len());
        if height < 4 || height >= width || !self.rows[0].1.text.trim().contains(is_separator) {
            return None;
        }
        // Their frames may leave an empty cell or two between them.
        let gap = (0..3).find(|gap| (width + gap).is_multiple_of(height + gap))?;
        let grids =
            Vec::from_iter((0..width).step_by(height + gap).map(|it| self.cut(&self.rows, it)));
        let is_full = |grid: &Grid| grid.queens().is_some_and(|it| it.len().abs_diff(height) < 2);
        grids.iter().all(is_full).then_some(grids)
    }

    /// Whether rows are drawn as grids are: mostly in usual glyphs, or with one glyph once in each.
    fn is_drawn(&self, rows: &[(usize, Row)]) -> bool {
        let sample = rows.iter().take(20).map(|it| it.1.glyphs.chars().skip(self.margin).take(200));
        let all = sample.clone().flatten();
        if rows.iter().all(|it| is_plain(&it.1.glyphs)) {
            return true;
        } else if rows[0].1.is_numeric {
            return all.into_iter().all(|glyph| ".01 ".contains(glyph));
        }
        let mut kinds = Vec::from_iter(all.clone());
        kinds.sort_unstable();
        kinds.dedup();
        let marks = all.clone().filter(|&it| is_usual(it) && !it.is_alphabetic());
        let is_once_a_row =
            |glyph: &char| sample.clone().all(|row| row.filter(|it| it == glyph).count() == 1);
        kinds.iter().copied().all(is_usual)
            || 2 * marks.count() > all.count()
            || rows.len() > 1 && kinds.len() < 4 && kinds.iter().any(is_once_a_row)
    }

    /// Whether rows that make no square are too much like a board to be passed over.
    fn shows_a_board(&self, rows: &[(usize, Row)]) -> bool {
        let [(_, row)] = rows else { return true };
        if row.glyphs.contains(is_queen) {
            return self.side > 2 && !row.glyphs.chars().all(char::is_alphabetic);
        }
        let has_one_mark_among_dots = row.text.matches('.').count() + 1 == row.width;
        row.width > 3 && has_one_mark_among_dots && !row.text.contains(char::is_alphanumeric)
    }

    /// Why rows are no square: the `next` has another width, or there are too few.
    fn flaw(&self, rows: &[(usize, Row<'a>)], next: Option<&Row<'a>>) -> Flaw<'a> {
        let Row { text, width: first, is_numeric: may_be_columns, .. } = rows[0].1;
        match next.filter(|next| next.width != first && next.glyphs.chars().all(is_usual)) {
            Some(next) => Flaw::new(next.text, TextCause::Ragged { width: next.width, first }),
            None => {
                let (width, height) = (self.side, rows.len());
                Flaw::new(text, TextCause::NotSquare { width, height, may_be_columns })
            }
        }
    }
}

fn candidate<'a>(rows: &[(usize, Row<'a>)], shape: Shape<'a>) -> Candidate<'a> {
    Candidate::drawing(shape, rows[0].1.text, rows[0].0..rows[rows.len() - 1].0 + 1)
}

/// Whether a square in unusual glyphs is a board all the same: it has a queen in each row, or is a
/// level with marks.
fn is_evident_board(grid: &Grid) -> bool {
    let fills_rows = |queens: Vec<_>| queens.iter().map(|it: &Square| it.row).eq(0..grid.size);
    grid.size > 3 && grid.queens().is_some_and(|queens| grid.is_level() || fills_rows(queens))
}

#[cfg(test)]
#[test]
fn a_block_is_cut_into_grids() {
    super::candidate::assert_finds(
        find,
        &[
            ("4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1", "4: 1 3 0 2"),
            (" |Q| | \n-+-+-\n | | |Q\n-+-+-\nQ| | | \n-+-+-\n | |Q| ", "4: 1 3 0 2"),
            ("-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--", "4: 1 3 0 2; 4: 2 0 3 1"),
            ("----\nQ--Q\n----\n----", "4: 0 3"),
            (
                "0 1 0 0  0 0 1 0\n0 0 0 1  1 0 0 0\n1 0 0 0  0 0 0 1\n0 0 1 0  0 1 0 0",
                "4: 1 3 0 2; 4: 2 0 3 1",
            ),
            (". 0 . .\n. . . 1\n2 . . .\n. . 3 .me@box:~$", "4: 1 3 0 2"),
            ("A*BB\nAAB*\n*CCD\nCC*D", "4: 1 3 0 2"),
            ("No.1\n.Q..\n...Q\nQ...\n..Q.\nDone", "4: 1 3 0 2"),
            (".Q..\n...Q\nQ..", "ragged"),
            (".Q\nQ.\n.Q", "2: 1 0; not_square"),
            ("0 0 0 0\n0 0 0 1\n0 0 0 2\n0 0 0 3", ""),
            ("THAT\nWORD\nSAID\nTWAS", ""),
        ],
    );
}
