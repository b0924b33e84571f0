//! Gathers what follows line after line into one candidate: rows into a grid, squares into a set,
//! and lone numbers into a run.

use std::collections::VecDeque;

use super::block::Block;
use super::found::{Found, Shape, Subject};
use super::limits;
use super::lines::Place;
use super::options::InputFormat as Format;
use super::row::Row;
use super::run::Run;
use super::squares::{Notation, Squares};
use super::words::{Company, Line};
use crate::board::Square;
use crate::error::Result;

pub struct Gatherer {
    pub format: Option<Format>,
    block: Block,
    /// A set of squares, or lone numbers, that the next line may add to.
    list: Vec<Found>,
    /// A run such as `0 1 2 3`, which may number the columns of the rows that follow.
    header: Option<Found>,
    /// The line on which such a run would number the columns of the grid above it.
    footer_line: u64,
    pub done: VecDeque<Found>,
}

impl Gatherer {
    pub fn new(subject: Subject, format: Option<Format>) -> Self {
        let block = Block { subject, rows: Vec::new(), latest_size: 0, after_columns: false };
        Self {
            format,
            block,
            list: Vec::new(),
            header: None,
            footer_line: 0,
            done: VecDeque::new(),
        }
    }

    pub fn push(&mut self, mut found: Found) -> Result<()> {
        if let Some(row) = self.row_of(&mut found) {
            self.close_list();
            return self.push_row(row, found);
        }
        let is_double_spaced = match &self.block.rows[..] {
            [(_, first), (_, second), ..] => second.place.line > first.last_line + 1,
            [_] => true,
            [] => self.header.is_some(),
        };
        if is_double_spaced && matches!(found.shape, Shape::EmptyLine) {
            return Ok(());
        }
        let Some(mut found) = self.extend_list(found)? else { return Ok(()) };
        self.flush()?;
        let is_board = self.block.subject == Subject::Board;
        self.block.after_columns |= matches!(&found.shape, Shape::Run(run) if !run.is_header());
        let pairs = self.pair_notation(&found);
        match found.shape {
            Shape::Run(run) if pairs.is_some() => {
                let notation = pairs.unwrap_or(Notation::Twos);
                let square = pair(run, found.place, &found.line);
                found.shape = Shape::Squares(Squares::of(notation, [square], found.place));
                self.list.push(found);
            }
            Shape::Run(ref run) if run.is_header() && found.depth == 0 => {
                let is_footer = (found.length(), found.place.line)
                    == (self.block.latest_size, self.footer_line);
                self.header = (!is_footer).then_some(found);
            }
            Shape::Squares(_)
                if is_board && found.length() == 1 && self.format != Some(Format::Chess) =>
            {
                self.list.push(found)
            }
            Shape::Squares(ref mut set) if set.notation == Notation::Twos => {
                set.notation = if self.format == Some(Format::Pairs) {
                    Notation::Pairs
                } else {
                    Notation::Twos
                };
                self.list.push(found);
            }
            Shape::Grid(ref grid) if !grid.is_fen => {
                (self.block.latest_size, self.block.after_columns) = (grid.size as usize, false);
                self.done.push_back(found);
            }
            Shape::Number(_) if is_board => self.list.push(found),
            Shape::EmptyLine | Shape::Break => {}
            _ => self.done.push_back(found),
        }
        Ok(())
    }

    pub fn is_between_grids(&self) -> bool {
        self.block.rows.is_empty()
    }

    pub fn flush(&mut self) -> Result<()> {
        self.close_list();
        self.close_block(None)
    }

    fn row_of(&self, found: &mut Found) -> Option<Row> {
        let (subject, is_amid_words) = (self.block.subject, found.is_amid_words());
        let is_told = matches!(self.format, Some(Format::Matrix | Format::Grid));
        let may_be_row = self.format.is_none() && subject == Subject::Board;
        let is_wide = found.length() > 2 || found.length() == self.block.width().max(2);
        match &mut found.shape {
            Shape::Row(row) => Some(std::mem::take(row)),
            // Two numbers are a pair, unless they follow a row.
            Shape::Run(run)
                if is_told
                    || may_be_row
                        && (run.values.len() > 2 || is_wide && self.block.width() == 2) =>
            {
                Row::of_numbers(run)
            }
            Shape::Number(word) if is_told || may_be_row && is_wide && !is_amid_words => {
                Row::of_bits(word)
            }
            Shape::Number(word)
                if !may_be_row && self.format.is_none() && is_wide && word.starts_with('0') =>
            {
                Row::of_bits(word)
            }
            _ => None,
        }
    }

    fn push_row(&mut self, row: Row, found: Found) -> Result<()> {
        match &self.block.rows[..] {
            [(first, _)] if self.block.is_rule_beside(first, &row) => self.block.rows.clear(),
            [(first, _), ..] if first.width > 1 && self.block.is_rule_beside(&row, first) => {
                return Ok(());
            }
            [(first, _), ..] if first.width == 1 && first.cells != row.cells && row.width == 1 => {
                self.close_block(None)?
            }
            [(first, _), ..] if first.width != row.width => {
                self.close_block(Some((row.width, found.place)))?
            }
            _ => {}
        }
        limits::GRID_SIZE.hold(row.width - usize::from(row.label.is_some()), found.place)?;
        self.block.rows.push((row, found));
        let is_complete = self.block.is_complete() || self.format == Some(Format::Fen);
        if is_complete { self.close_block(None) } else { Ok(()) }
    }

    /// Ends the block, perhaps because a row of another width is `next`.
    fn close_block(&mut self, next: Option<(usize, Place)>) -> Result<()> {
        let block = &mut self.block;
        let Some(((first, found), (_, last))) = block.rows.first().zip(block.rows.last()) else {
            self.done.extend(self.header.take());
            return Ok(());
        };
        let grids = block.grids()?;
        if let Some(size) = grids.first().map(|grid| grid.size as usize) {
            // Columns can be numbered only where there is room for that.
            let is_drawn_wide = first.is_spaced && matches!(found.shape, Shape::Row(_));
            let is_numbered = is_drawn_wide || block.labels() > 0 || found.place.column > 4;
            let is_header =
                |run: &Found| is_numbered && (size..=block.width()).contains(&run.length());
            self.done.extend(self.header.take().filter(|run| !is_header(run)));
            self.footer_line = if is_numbered { last.last_line + 1 } else { 0 };
            let step = if first.width == 1 { size } else { 0 };
            self.done.extend(grids.into_iter().enumerate().map(|(index, grid)| {
                let Found { place, depth, company, ref line, .. } = block.rows[index * step].1;
                let (shape, last_line) = (Shape::Grid(grid), last.last_line);
                Found { shape, place, last_line, depth, company, line: line.clone() }
            }));
            (block.latest_size, block.after_columns) = (size, false);
            block.rows.clear();
        } else if block.is_grid_like() {
            return Err(block.fault(next));
        }
        self.done.extend(self.header.take());
        let others = block.rows.drain(..).filter(|(row, _)| !row.is_rule());
        self.done.extend(others.map(|(row, found)| match found.shape {
            Shape::Row(_) if found.line.excerpt.is_empty() => {
                let line = found.line.next("", &row.cells).into();
                Found { shape: Shape::Words, line, ..found }
            }
            Shape::Row(_) => Found { shape: Shape::Words, ..found },
            _ => found,
        }));
        Ok(())
    }

    fn pair_notation(&self, found: &Found) -> Option<Notation> {
        let may_be_pair =
            found.depth > 1 || self.format.is_none() && self.block.subject == Subject::Board;
        match self.format {
            Some(Format::Pairs) => Some(Notation::Pairs),
            Some(Format::Columns) => None,
            _ => (may_be_pair && found.length() == 2).then_some(Notation::Twos),
        }
    }

    /// Adds to the list at hand, or gives back what does not belong there.
    fn extend_list(&mut self, found: Found) -> Result<Option<Found>> {
        let (count, length) = (self.list.len(), found.length());
        let Some(last) = self.list.last_mut() else { return Ok(Some(found)) };
        let is_alike = found.line.wording == last.line.wording;
        let is_pair = last.depth > 1 || length == 2 && (is_alike || found.is_alone());
        let is_next_line = found.place.line == last.last_line + 1;
        match (&mut last.shape, found.shape) {
            (Shape::Number(_), shape @ Shape::Number(_))
                if is_alike && is_next_line && length < 4 && count < 1000 =>
            {
                self.list.push(Found { shape, ..found });
                return Ok(None);
            }
            (Shape::Squares(set), Shape::Run(run)) if is_pair && set.is_of_pairs() => {
                set.push(pair(run, found.place, &found.line), found.place);
            }
            (Shape::Squares(set), Shape::Squares(more))
                if set.is_of_pairs() && more.is_of_pairs() =>
            {
                set.append(more)
            }
            (Shape::Squares(set), Shape::Squares(one))
                if is_alike && length == 1 && goes_on(set, &one) =>
            {
                set.append(one)
            }
            (_, shape) => return Ok(Some(Found { shape, ..found })),
        }
        last.last_line = found.last_line;
        Ok(None)
    }

    fn close_list(&mut self) {
        let number =
            |it: &Found| if let Shape::Number(word) = &it.shape { word.parse().ok() } else { None };
        let column = self.list.iter().map(number).collect::<Option<Vec<i32>>>();
        let Some(first) = self.list.first_mut() else { return };
        if let Some(values) = column.filter(|values| values.len() > 3) {
            // A column of numbers is a run, though a doubtful one.
            first.last_line += values.len() as u64 - 1;
            (first.shape, first.company) =
                (Shape::Run(Run::of(values, first.place)), Company::Words);
            self.list.truncate(1);
        } else if let Shape::Squares(set) = &first.shape
            && let (Notation::Sentences, [square]) = (set.notation, &set.list[..])
        {
            // `Solution 3: 2499` is no square, but it may be a board.
            first.shape = Shape::Number(square.column.to_string());
            first.company = if first.is_alone() { Company::Label } else { first.company };
        }
        self.done.extend(self.list.drain(..));
    }
}

fn pair(run: Run, place: Place, line: &Line) -> Result<Square> {
    let square = run.square(place)?;
    Ok(if line.is_column_first { Square::new(square.column, square.row) } else { square })
}

/// Whether one more square belongs to a set, and does not start the rows again.
fn goes_on(set: &Squares, next: &Squares) -> bool {
    let is_back = set.list.len() > 3 && next.list[0].row == set.list[0].row;
    let is_whole = set.notation == Notation::Chess && set.fit(1) && next.fit(1);
    set.notation == next.notation && !is_whole && !(is_back && set.told_columns().is_some())
}
