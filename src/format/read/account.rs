//! What a text holds beside its boards.

use super::text::{Page, Place, excerpt, is_rule, words};
use crate::error::{Error, TextCause};

/// What a [`BoardReader`](super::BoardReader) has found beside the boards. It is whole once the
/// reading has ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// How many lines hold no board, side or total. Empty lines and the frames of grids do not count.
    pub passed_over: u64,
    /// The first of those lines: its number, from 1, and how it starts.
    pub first_passed_over: Option<(u64, String)>,
    /// Every number of solutions that the text states.
    pub totals: Vec<Total>,
    /// The sides that headings such as `n = 8` state, in order.
    pub sides: Vec<u32>,
    /// Whether some board was written with numbers that count from 0 or from 1.
    pub is_numbered: bool,
    /// Each line and what it was taken for, if the options ask for that.
    pub lines: Vec<MarkedLine>,
    /// How many boards were read in another numbering than most, and the line of the first.
    pub(super) renumbered: Option<(u64, u64)>,
    /// The first line that is not blank.
    first: Option<(u64, String)>,
    /// The number of the latest line that was passed over.
    last_passed_over: u64,
}

/// A number of solutions that a text states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Total {
    /// Its line, from 1.
    pub line: u64,
    /// The side that its line or heading names, or else that of the boards or of the options.
    pub size: Option<u32>,
    /// The number.
    pub count: u128,
    /// Whether it is said to count unique or distinct solutions, which may mean their classes.
    pub is_unique: bool,
}

/// A line of a text, and what it was taken for.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MarkedLine {
    /// Its number, from 1.
    pub line: u64,
    /// What it holds.
    pub kind: LineKind,
    /// The number, from 1, of the first board that it holds or is part of.
    pub board: Option<u64>,
    /// The line as it was read: without color codes, and with ASCII for look-alikes.
    pub text: String,
}

/// What a line was taken for. Of several things in one line, it is the first in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, strum::Display)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum LineKind {
    /// A board, or a part of one.
    Board,
    /// A number of solutions.
    Total,
    /// The side of the boards that follow.
    Side,
    /// Something else, which was passed over.
    Nothing,
    /// An empty line, or a frame.
    Blank,
}

impl MarkedLine {
    /// A word or two to lead the line with, such as `board 2`. A blank line has none.
    pub fn label(&self) -> String {
        match (self.kind, self.board) {
            (LineKind::Blank, _) => String::new(),
            (kind, Some(number)) => format!("{kind} {number}"),
            (kind, None) => kind.to_string(),
        }
    }
}

impl Account {
    /// What a user should be told about the reading, though it went well.
    pub fn warnings(&self) -> Vec<Error> {
        let (lines, first) = (self.passed_over, self.first_passed_over.clone());
        let passed_over = first.map(|(line, text)| TextCause::PassedOver { lines, line, text });
        let renumbered =
            self.renumbered.map(|(boards, line)| TextCause::Renumbered { boards, line });
        [passed_over, renumbered].into_iter().flatten().map(Error::from).collect()
    }

    /// Notes what a line of a page holds, and says whether any of it is passed over. Since brackets
    /// decide where such a line ends, it may be several lines of the input, or part of one.
    pub(super) fn note(
        &mut self,
        page: &Page,
        index: usize,
        kind: LineKind,
        board: Option<u64>,
        keep: bool,
    ) -> bool {
        let before = self.passed_over;
        for (line, text) in (page.place(index).line..).zip(page.lines[index].text.split('\n')) {
            let is_blank =
                || page.lines[index].is_prompt || words(text).next().is_none() || is_rule(text);
            let kind = if kind == LineKind::Nothing && is_blank() { LineKind::Blank } else { kind };
            if kind != LineKind::Blank {
                self.first.get_or_insert_with(|| (line, excerpt(text)));
            }
            if kind == LineKind::Nothing && line > self.last_passed_over {
                (self.passed_over, self.last_passed_over) = (self.passed_over + 1, line);
                self.first_passed_over.get_or_insert_with(|| (line, excerpt(text)));
            }
            if let Some(marked) = self.lines.last_mut().filter(|it| it.line == line) {
                (marked.kind, marked.board) = (marked.kind.min(kind), marked.board.or(board));
                marked.text += text;
            } else if keep {
                self.lines.push(MarkedLine { line, kind, board, text: text.into() });
            }
        }
        self.passed_over > before
    }

    /// Takes back the sides so far, and the marks of the latest board.
    pub(super) fn forget_boards(&mut self) {
        self.sides.clear();
        let earlier = self.lines.iter_mut().rev().skip_while(|it| it.board.is_none());
        for marked in earlier.take_while(|it| it.board.is_some()) {
            (marked.kind, marked.board) = (LineKind::Nothing, None);
        }
    }

    /// Sets the totals. Any other line that was marked as a total is then marked as nothing.
    pub(super) fn set_totals(&mut self, totals: Vec<Total>) {
        for marked in self.lines.iter_mut().filter(|it| it.kind == LineKind::Total) {
            if !totals.iter().any(|total| total.line == marked.line) {
                marked.kind = LineKind::Nothing;
            }
        }
        self.totals = totals;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    /// The error for a text in which no `wanted` thing was found.
    pub(super) fn nothing(&self, wanted: &'static str) -> Error {
        match self.first_passed_over.clone().or(self.first.clone()) {
            Some((line, text)) => {
                Place { line, column: 1 }.mark(TextCause::NothingFound { wanted, text })
            }
            None => Place::START.mark(TextCause::Empty { wanted, may_be_meant: false }),
        }
    }
}
