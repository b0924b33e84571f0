//! Takes the boards of an answer from a text, or as values.

use std::collections::HashMap;
use std::io::Read;
use std::iter;

use super::judged::Judged;
use super::options::GradeOptions;
use super::result::Grade;
use super::tally::Tally;
use crate::board::{Base, Board};
use crate::check::check;
use crate::control::Control;
use crate::error::{CheckCause, Error, Result};
use crate::format::{Account, BoardReader, Entry, Total};

/// Takes boards and counts, from a text or as values, and gives their [`Grade`].
///
/// Its memory is bounded, except that it keeps each different solution if all are expected.
#[derive(Debug)]
pub struct Grader {
    tally: Tally,
    account: Account,
    /// The side of the list that [`add`](Self::add) fills.
    added_size: Option<u32>,
    /// Whether a text was not read to its end.
    is_cut_short: bool,
}

impl Grader {
    /// Fails if the options do not [go together](GradeOptions::check).
    pub fn new(options: &GradeOptions) -> Result<Self> {
        let tally = Tally::new(options.settled()?);
        let added_size = tally.options.reading.default_size;
        Ok(Self { tally, account: Account::default(), added_size, is_cut_short: false })
    }

    /// Reads the boards of a text, and yields each with its faults.
    ///
    /// An error ends the reading. If the grader is finished after that, or before the end of the
    /// text, the rest counts as one unreadable board.
    pub fn read(
        &mut self,
        input: impl Read,
        control: &Control,
    ) -> impl Iterator<Item = Result<Judged>> {
        self.read_boards(input, false, control)
    }

    /// Like [`read`](Self::read), but it yields only the faulty boards, and is faster for that.
    pub fn faults(
        &mut self,
        input: impl Read,
        control: &Control,
    ) -> impl Iterator<Item = Result<Judged>> {
        let judged = self.read_boards(input, true, control);
        judged.filter(|judged| judged.as_ref().map_or(true, Judged::is_faulty))
    }

    /// Takes boards as values, and returns the faulty ones. An error counts as an unreadable board.
    ///
    /// Without a puzzle, a list of all solutions has the side of most boards in the first call.
    pub fn add(
        &mut self,
        boards: impl IntoIterator<Item = Result<Board>>,
        control: &Control,
    ) -> Result<Vec<Judged>> {
        let boards = Vec::from_iter(boards);
        self.added_size = self.added_size.or_else(|| usual_size(&boards));
        let any_size = (!self.tally.options.all).then_some(0);
        let mut faulty = Vec::new();
        for board in boards {
            let columns = board.as_ref().ok().and_then(Board::columns);
            if columns.is_some_and(|columns| self.tally.take_solution(&columns)) {
                continue;
            }
            let list_size = self.added_size.or(any_size).ok_or(CheckCause::EmptyList)?;
            let size = board.as_ref().map_or(list_size, Board::size);
            let mut entry = Entry::new(0, Base::Zero, size, board);
            entry.list_size = list_size;
            faulty.extend(Some(self.tally.judge(entry, control)?).filter(Judged::is_faulty));
        }
        Ok(faulty)
    }

    /// Takes a number that is given as the count of the solutions of this side.
    pub fn add_count(&mut self, size: u32, count: u128) {
        self.account.totals.push(Total { line: 0, size: Some(size), count, is_unique: false });
    }

    /// What the text holds beside its boards, once the reading has ended, even in an error.
    pub fn account(&self) -> &Account {
        &self.account
    }

    /// Looks for missing solutions and likely causes, and judges the stated numbers. Fails if no
    /// board, no text and no option tells a side.
    pub fn finish(mut self, control: &Control) -> Result<Grade> {
        if self.is_cut_short {
            self.tally.add_unread_rest();
        }
        self.tally.finish(self.account, control)
    }

    fn read_boards(
        &mut self,
        input: impl Read,
        skips_solutions: bool,
        control: &Control,
    ) -> impl Iterator<Item = Result<Judged>> {
        let mut unfinished = Some(BoardReader::new(input, &self.tally.options.reading));
        self.is_cut_short = true;
        iter::from_fn(move || {
            let reader = unfinished.as_mut()?;
            let entry = self.next_entry(reader, skips_solutions, control).transpose();
            let judged = entry.map(|entry| self.tally.judge(entry?, control));
            if !matches!(judged, Some(Ok(_))) {
                self.account = reader.account().clone();
                (self.is_cut_short, unfinished) = (judged.is_some(), None);
            }
            judged
        })
    }

    fn next_entry(
        &mut self,
        reader: &mut BoardReader<impl Read>,
        skips_solutions: bool,
        control: &Control,
    ) -> Result<Option<Entry>> {
        if skips_solutions && let Some(entry) = self.tally.skip_solutions(reader, control)? {
            return Ok(Some(entry));
        }
        let Some(entry) = reader.next_entry().transpose()? else { return Ok(None) };
        let options = &self.tally.options;
        if entry.is_level && options.puzzle.is_none() {
            return Err(Error::new(CheckCause::LevelWithoutPuzzle).at(entry.line, 1));
        }
        // With `last`, an answer that tries some boards and then says "no solution" is judged by
        // that statement, and the boards are dropped.
        let is_none_after = |total: &Total| total.count == 0 && total.line > entry.line;
        let is_withdrawn =
            options.reading.last && reader.account().totals.last().is_some_and(is_none_after);
        Ok(Some(entry).filter(|_| !is_withdrawn))
    }
}

/// The side of most boards. A tie goes to the first solution, or else to the first board.
fn usual_size(boards: &[Result<Board>]) -> Option<u32> {
    let mut counts = HashMap::<u32, usize>::new();
    boards.iter().flatten().for_each(|board| *counts.entry(board.size()).or_default() += 1);
    let rating =
        |board: &&Board| (counts[&board.size()], counts.len() > 1 && check(board).is_valid());
    boards.iter().flatten().rev().max_by_key(rating).map(Board::size)
}
