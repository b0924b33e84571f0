//! Reads the boards of one page after another, and notes what every other line is.

use std::collections::VecDeque;

use super::entry::Entry;
use super::headings::{self, Heading, Said};
use super::outcome::{self, Found, Outcome};
use super::pattern::Pattern;
use super::totals::Totals;
use super::twins;
use crate::board::Board;
use crate::error::{Error, Result, TextCause};
use crate::format::read::account::{Account, LineKind, Total};
use crate::format::read::decide::Decisions;
use crate::format::read::limits;
use crate::format::read::options::ReadOptions;
use crate::format::read::printed;
use crate::format::read::remarks::{Remark, StatedTotal, Wording};
use crate::format::read::text::{
    Flaw, Line, Page, Place, excerpt, has_letters, is_rule, letters, words,
};

#[derive(Default)]
pub struct Reading {
    pub options: ReadOptions,
    decisions: Decisions,
    heading: Heading,
    pub totals: Totals,
    /// Whether the text has had `[]` as a list of no boards.
    has_empty_list: bool,
    /// Whether a line before any board was passed over that may have been meant as one.
    has_unread_data: bool,
    /// The error that ends the reading after its line. With the option `last`, a later board
    /// cancels it.
    refusal: Option<Error>,
    /// The boards that have been read and not yet given out.
    pub ready: VecDeque<Entry>,
    pub pattern: Option<Pattern>,
    pub account: Account,
}

impl Reading {
    pub fn new(options: &ReadOptions) -> Self {
        let mut options = options.clone();
        options.default_size.take_if(|size| *size > limits::BOARD_SIZE.0);
        options.default_size = options.size.or(options.default_size);
        Self { options, ..Self::default() }
    }

    /// Reads as many lines of a page as no later text can change, and says how many.
    pub fn read(&mut self, page: &Page) -> Result<usize> {
        let settled = page.settled();
        let lines = if settled > 0 { &page.lines[..] } else { &[] };
        let mut candidates = printed::find(printed::BOARDS, lines, &self.options);
        let said = headings::read(lines, &mut candidates, self.heading, &self.options);
        let unfinished = candidates.iter().find(|it| it.lines.end > settled);
        let mut end = unfinished.map_or(settled, |it| it.lines.start.min(settled));
        // A board that the page may have cut short must not set the side of the others.
        candidates.pop_if(|last| {
            !page.is_last && last.lines.len() > 1 && last.lines.end + 1 >= lines.len()
        });
        if end > 0 {
            let is_whole_text = page.is_last && self.account.is_empty();
            let stand_alone = is_whole_text && !lines.iter().any(is_drawn);
            self.decisions.decide(&mut candidates, stand_alone, &self.options);
            let found =
                candidates.into_iter().filter_map(|it| outcome::of(it, page, &self.options));
            let mut found = Vec::from_iter(found);
            if !self.options.last {
                twins::join(&mut found, page);
            }
            if let Some(whole) = whole_boards(&found, end) {
                end = whole[whole.len() - 1].lines.end;
                self.pattern = self.learn(whole, &said, page);
            }
            self.take(found, &said[..end], page)?;
        }
        if page.is_last && page.failure.is_ok() {
            self.finish()?;
        }
        Ok(end)
    }

    /// The pattern of the last board, if only blank lines part it from one like it.
    fn learn(&self, found: &[Found], said: &[Said], page: &Page) -> Option<Pattern> {
        let [.., previous, last] = found else { return None };
        let (Outcome::Board { statement: earlier, .. }, Outcome::Board { entry, statement, .. }) =
            (&previous.outcome, &last.outcome)
        else {
            return None;
        };
        let is_plain = earlier == statement
            && page.lines.get(previous.lines.end..last.lines.start)?.iter().all(Line::is_blank)
            && said[last.lines.clone()].iter().all(|it| it.remark == Remark::default())
            && self.list_size(said[last.lines.start].heading, entry) == entry.size
            && !(entry.is_level || self.options.last || self.options.keep_lines);
        let columns = entry.board.as_ref().ok()?.columns().filter(|it| is_plain && it.len() > 3)?;
        let text = &page.text[page.starts[previous.lines.end].0..page.starts[last.lines.end].0];
        let lead_lines = entry.line - page.place(previous.lines.end).line;
        Pattern::learn(text, columns, entry.base.offset(), lead_lines)
    }

    fn list_size(&self, heading: Heading, entry: &Entry) -> u32 {
        self.options.size.or(heading.side).or(self.decisions.side).unwrap_or(entry.size)
    }

    /// Takes what was `found` and `said` in the first lines of a page. `said` has an item for each.
    fn take(&mut self, found: Vec<Found>, said: &[Said], page: &Page) -> Result<()> {
        let last_number = found.iter().rfind(|it| matches!(it.outcome, Outcome::Number(_)));
        let last_number = last_number.map(|it| it.lines.start);
        let mut found = found.into_iter().peekable();
        // The number of the first board that each line is part of.
        let mut boards = vec![None; page.lines.len()];
        for (index, said) in said.iter().enumerate() {
            let (text, line) = (page.lines[index].text, page.place(index).line);
            let mut kind = self.take_remark(said, text, line);
            while let Some(Found { lines, outcome }) = found.next_if(|it| it.lines.start <= index) {
                let mut board = None;
                match outcome {
                    Outcome::Board { entry, is_numbered, .. } => {
                        board = self.add_board(entry, is_numbered)
                    }
                    Outcome::Twin(first) => board = boards[first],
                    Outcome::Refusal(error) => self.refuse(error),
                    Outcome::Count { size, count } => {
                        let total = StatedTotal::new(count, Wording::Clear);
                        kind = self.claim(total, line, Some(size), "");
                    }
                    Outcome::Number(_) if said.gives_side => {}
                    Outcome::Number(count) => {
                        kind = self.number_alone(count, line, last_number == Some(index))
                    }
                    Outcome::NoBoards => (kind, self.has_empty_list) = (LineKind::Blank, true),
                }
                boards[lines].iter_mut().for_each(|it| *it = it.or(board));
            }
            if boards[index].is_none() && said.remark.is_crash {
                self.refuse(page.locate(Flaw::new(text, TextCause::Crash { text: excerpt(text) })));
            }
            self.note(page, index, boards[index].map_or(kind, |_| LineKind::Board), boards[index]);
            self.refusal.take_if(|_| !self.options.last).map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    fn refuse(&mut self, error: Error) {
        self.refusal.get_or_insert(error);
    }

    /// Enters a line in the account. A strict reading allows nothing but boards and bare sides.
    fn note(&mut self, page: &Page, index: usize, kind: LineKind, board: Option<u64>) {
        let line = &page.lines[index];
        let is_passed_over = self.account.note(page, index, kind, board, self.options.keep_lines);
        if self.totals.boards == 0 && (is_passed_over || kind == LineKind::Side) {
            let has_other_number = line.numbers().len() > usize::from(kind == LineKind::Side);
            let is_mostly_marks =
                2 * letters(line.text).map(str::len).sum::<usize>() < line.text.trim().len();
            self.has_unread_data |= has_other_number || is_passed_over && is_mostly_marks;
        }
        let is_remark = kind == LineKind::Total || kind == LineKind::Side && has_letters(line.text);
        if self.options.strict && (is_passed_over || is_remark) {
            self.refuse(page.place(index).mark(TextCause::StrayLine { text: excerpt(line.text) }));
        }
    }

    /// Takes what the words of a line say, and gives its kind unless it holds a board.
    fn take_remark(&mut self, said: &Said, text: &str, line: u64) -> LineKind {
        let Remark { side, likely_side, total, .. } = said.remark;
        self.heading = said.heading;
        if said.gives_side && self.account.sides.last().copied() != self.heading.side {
            self.account.sides.extend(self.heading.side);
        }
        if let Some(total) = total {
            let word = letters(text).next().unwrap_or("").trim_end_matches('s');
            return self.claim(total, line, side.or(likely_side), word);
        } else if said.gives_side {
            return LineKind::Side;
        } else if self.totals.boards == 0 && likely_side.is_some() && has_letters(text) {
            self.totals.recent_side = likely_side;
        }
        LineKind::Nothing
    }

    /// A number alone is a total, unless it is the 0 that ends a list or echoes the side before one.
    fn number_alone(&mut self, count: u128, line: u64, is_last: bool) -> LineKind {
        let side = self.heading.side.or(self.totals.recent_side);
        let is_given_side = self.options.default_size.map(u128::from) == Some(count);
        if count == 0 && side.is_some_and(|side| self.totals.shown_sides.contains(&side)) {
            LineKind::Blank
        } else if is_given_side && !is_last && self.totals.boards == 0 {
            LineKind::Side
        } else {
            self.claim(StatedTotal::new(count, Wording::Vague), line, None, "")
        }
    }

    /// Adds a total, whose line may name its side and start with a word.
    fn claim(&mut self, total: StatedTotal, line: u64, size: Option<u32>, word: &str) -> LineKind {
        let of_boards = self.heading.side.or(self.decisions.side);
        let size = size.or(of_boards).or(self.options.default_size).or(self.totals.recent_side);
        let StatedTotal { count, wording, is_unique } = total;
        self.totals.add(Total { line, size, count, is_unique }, word, wording);
        LineKind::Total
    }

    /// Gives the board's number, unless the text has been refused before it.
    fn add_board(&mut self, mut entry: Entry, is_numbered: bool) -> Option<u64> {
        if self.options.last {
            (self.totals, self.refusal) = Default::default();
            self.ready.clear();
            self.account.forget_boards();
            entry.renumber();
        } else if self.refusal.is_some() {
            return None;
        } else {
            entry.list_size = self.list_size(self.heading, &entry);
        }
        self.account.is_numbered |= is_numbered;
        self.totals.add_board(entry.size);
        self.ready.push_back(entry);
        Some(self.totals.boards)
    }

    /// Settles the totals, and what a text without a board means.
    fn finish(&mut self) -> Result<()> {
        self.refusal.take().map_or(Ok(()), Err)?;
        let size = self.options.default_size;
        limits::BOARD_SIZE.hold(size.unwrap_or(0) as usize).map_err(|it| Place::START.mark(it))?;
        self.account.set_totals(self.totals.judged(self.options.last));
        match size {
            _ if self.shows_list() || !self.account.totals.is_empty() => {}
            Some(0) => {
                let base = self.options.base.unwrap_or_default();
                self.ready.push_back(Entry::new(1, base, 0, Board::from_columns(&[])));
            }
            Some(_) if self.account.is_empty() && self.options.format.is_none() => {
                return Err(
                    Place::START.mark(TextCause::Empty { wanted: "board", may_be_meant: true })
                );
            }
            // Words alone show no board. Anything else may be one that was not understood.
            Some(size)
                if !self.has_unread_data && self.account.sides.iter().all(|&it| it == size) => {}
            _ => return Err(self.account.nothing("board")),
        }
        Ok(())
    }

    /// Whether the text has shown a board, or a list of none.
    pub fn shows_list(&self) -> bool {
        self.totals.boards > 0 || self.has_empty_list
    }
}

/// Whether a line is several marks and nothing else, as the row of an unknown drawing may be.
fn is_drawn(line: &Line) -> bool {
    let mut marks = words(line.text).flat_map(str::chars);
    !line.text.contains(char::is_alphanumeric) && !is_rule(line.text) && marks.nth(1).is_some()
}

/// What is found before the first board that reaches past the line `end`, up to the last form of a
/// board. The page is cut there, so that no board is parted from its other forms, and a pattern can
/// take over.
fn whole_boards(found: &[Found], end: usize) -> Option<&[Found]> {
    let is_board = |it: &&Found| matches!(it.outcome, Outcome::Board { .. });
    let next = found.iter().filter(is_board).find(|it| it.lines.end > end)?;
    let before = &found[..found.partition_point(|it| it.lines.end <= next.lines.start)];
    let last =
        before.iter().rposition(|it| is_board(&it) || matches!(it.outcome, Outcome::Twin(_)))?;
    Some(&before[..=last])
}
