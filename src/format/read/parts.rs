//! Cuts a text into the parts that boards are made of, whatever lines and brackets hold them.

use super::bracket::{self, Bracket};
use super::chess::Name;
use super::columns::Numbers;
use super::diagram::{Diagram, Subject};
use super::grid::{Grid, Row};
use super::prose::{self, Lead};
use super::run::Run;
use super::scanner::{HEAD, Place, Text};
use super::{fen, token};
use crate::Result;

/// The keys under which a JSON object may hold boards.
const BOARD_KEYS: &[&str] =
    &["board", "boards", "columns", "grid", "matrix", "queens", "solution", "solutions"];

/// What programs print before a list.
const WRAPPERS: &[&str] = &["array", "list", "np.array", "tensor", "vec!"];

pub(super) enum Part {
    Numbers(Numbers),
    Row(Row),
    Names(Vec<Name>),
    Diagram(Diagram),
    /// `[]`, and whether it stands in another list.
    EmptyList(Place, bool),
    EmptyLine,
    /// A title or the end of a list of lists, which no board runs past.
    Break,
    End,
}

/// A bracket that holds more than one run.
enum Outer {
    List(Bracket),
    Object { bracket: Bracket, board_key: Option<&'static str> },
}

pub(super) struct Parts {
    subject: Subject,
    outer: Vec<Outer>,
    peeked: Option<Part>,
    /// Whether the start of this line has been dealt with.
    in_line: bool,
    line_is_quoted: bool,
    runs_in_line: usize,
    after_numbered_row: bool,
    after_object: bool,
    /// The side that the latest `n = 8` gave, or the `"n": 8` of the object at hand.
    pub stated_size: Option<u32>,
}

impl Parts {
    pub(super) fn new(subject: Subject) -> Self {
        Self {
            subject,
            outer: Vec::new(),
            peeked: None,
            in_line: false,
            line_is_quoted: false,
            runs_in_line: 0,
            after_numbered_row: false,
            after_object: false,
            stated_size: None,
        }
    }

    #[inline]
    pub(super) fn next(&mut self, text: &mut Text) -> Result<Part> {
        if let Some(part) = self.peeked.take() {
            return Ok(part);
        }
        if std::mem::take(&mut self.after_object) {
            self.stated_size = None;
        }
        loop {
            let part = match self.outer.last() {
                None if self.in_line => self.in_line(text)?,
                None => self.line_start(text)?,
                Some(&Outer::List(bracket)) => self.in_list(text, bracket)?,
                Some(Outer::Object { .. }) => self.in_object(text)?,
            };
            if let Some(part) = part {
                return Ok(part);
            }
        }
    }

    pub(super) fn is_in_object(&self) -> bool {
        self.outer.iter().any(|outer| matches!(outer, Outer::Object { .. }))
    }

    /// Whether the latest part stands this many lists deep under the key `queens`.
    pub(super) fn is_under_queens(&self, lists: usize) -> bool {
        let object = self.outer.iter().rev().nth(lists);
        matches!(object, Some(Outer::Object { board_key: Some("queens"), .. }))
    }

    /// Makes `part` the next again.
    pub(super) fn put_back(&mut self, part: Part) {
        self.peeked = Some(part);
    }

    /// The next part that is not an empty line.
    pub(super) fn next_filled(&mut self, text: &mut Text) -> Result<Part> {
        loop {
            match self.next(text)? {
                Part::EmptyLine => {}
                part => return Ok(part),
            }
        }
    }

    /// Reads the rest of a grid. Empty lines end it, unless one follows its first row too.
    pub(super) fn grid(&mut self, text: &mut Text, first: &Row) -> Result<Diagram> {
        let (mut grid, mut double_spaced) = (Grid::new(first), true);
        while !grid.is_full() {
            let row = match self.next(text)? {
                Part::EmptyLine if double_spaced => continue,
                Part::Row(row) if self.is_rule(&row, first) => continue,
                Part::Row(row) => row,
                Part::Numbers(row) if self.subject == Subject::Board => row.row()?,
                _ => break,
            };
            double_spaced &= row.place.line > first.place.line + 1;
            grid.push(&row)?;
        }
        grid.finish()
    }

    /// The next diagram of a text that holds nothing else, or `None` at its end.
    pub(super) fn diagram(&mut self, text: &mut Text) -> Result<Option<Diagram>> {
        loop {
            let place = match self.next(text)? {
                Part::Diagram(diagram) => return Ok(Some(diagram)),
                Part::Row(row) => return self.grid(text, &row).map(Some),
                Part::End => return Ok(None),
                Part::EmptyLine | Part::Break => continue,
                Part::Numbers(numbers) if self.is_header(text, &numbers)? => continue,
                Part::Numbers(Numbers { place, .. }) | Part::EmptyList(place, _) => place,
                Part::Names(names) => names[0].place,
            };
            return Err(place.error(format!("this is not a grid: {}", self.subject.legend())));
        }
    }

    /// Whether these are the numbers of the columns, over a diagram whose rows are numbered too.
    pub(super) fn is_header(&mut self, text: &mut Text, numbers: &Numbers) -> Result<bool> {
        if !numbers.counts_up() || self.is_in_object() {
            return Ok(false);
        }
        let next = self.next(text)?;
        let numbered = matches!(&next, Part::Row(row) if row.numbered);
        self.put_back(next);
        Ok(numbered)
    }

    /// Whether `row` is a line such as `-----` and no part of the board that `other` is a row of.
    pub(super) fn is_rule(&self, row: &Row, other: &Row) -> bool {
        row.rule().is_some_and(|symbol| {
            let fits = row.symbols.len() == other.symbols.len() && other.symbols.contains(&symbol);
            self.subject == Subject::Board && !fits
        })
    }

    fn line_start(&mut self, text: &mut Text) -> Result<Option<Part>> {
        (self.in_line, self.line_is_quoted, self.runs_in_line) = (true, false, 0);
        text.skip(token::is_space);
        let place = text.place();
        let line = text.head();
        let (length, is_whole) = (line.len(), line.len() < HEAD - 4);
        if is_whole
            && let Some(row) =
                Row::plain(line, place).or_else(|| Row::with_blanks(line, place, self.subject))
        {
            self.after_numbered_row = false;
            text.take(length);
            return Ok(Some(Part::Row(row)));
        } else if let [b',' | b';', b'0'..=b'9', ..] = line.as_bytes() {
            return Err(place.error("expected an item before this separator"));
        }
        let lead = prose::lead(line);
        let words = match lead {
            Lead::Label(length) => &line[..length],
            _ => line,
        };
        if !words.is_empty() {
            self.stated_size = prose::stated_size(words).or(self.stated_size);
        }
        let Lead::Label(length) = lead else {
            text.skip_line();
            return Ok((lead == Lead::Title).then_some(Part::Break));
        };
        let data = line[length..].trim();
        self.line_is_quoted = is_quoted(data);
        let is_empty = is_whole && data.bytes().all(token::is_separator);
        text.take(length);
        if self.line_is_quoted {
            text.skip(token::is_space);
            text.bump();
        }
        Ok(is_empty.then_some(Part::EmptyLine))
    }

    fn in_line(&mut self, text: &mut Text) -> Result<Option<Part>> {
        let quoted = self.line_is_quoted;
        match text.skip(|byte| token::is_separator(byte) || quoted && token::is_quote(byte)) {
            None => Ok(Some(Part::End)),
            Some(b'\n') => {
                text.bump();
                self.in_line = false;
                // `(0,1) (1,3) (2,0) (3,2)` is a whole board.
                Ok((self.runs_in_line > 1).then_some(Part::Break))
            }
            Some(b'.' | b'#' | b'/') if self.runs_in_line > 0 && ends_in_remark(text.head()) => {
                text.skip_line();
                Ok(None)
            }
            Some(_) => {
                self.runs_in_line += 1;
                self.value(text)
            }
        }
    }

    fn in_list(&mut self, text: &mut Text, bracket: Bracket) -> Result<Option<Part>> {
        if bracket.has_item(text)? {
            return self.value(text);
        }
        self.outer.pop();
        // An object may still give the side of the board.
        Ok((!matches!(self.outer.last(), Some(Outer::Object { .. }))).then_some(Part::Break))
    }

    fn in_object(&mut self, text: &mut Text) -> Result<Option<Part>> {
        let depth = self.outer.len();
        let Some(Outer::Object { bracket, board_key }) = self.outer.last_mut() else {
            return Ok(None);
        };
        if !bracket.has_item(text)? {
            if board_key.is_none() {
                return Err(bracket
                    .place
                    .error("this object has no list under `queens`, `columns` or `board`"));
            }
            self.outer.pop();
            self.after_object = true;
            return Ok(Some(Part::Break));
        }
        match token::key(text)?.as_str() {
            "n" | "size" => self.stated_size = Some(token::size(text)?),
            key if BOARD_KEYS.contains(&key)
                && board_key.is_none()
                && text.peek() == Some(b'[') =>
            {
                *board_key = BOARD_KEYS.iter().copied().find(|&known| known == key);
                return self.value(text);
            }
            _ => bracket::skip_value(text, depth)?,
        }
        Ok(None)
    }

    /// Reads a run or a FEN, or opens a bracket that holds some.
    fn value(&mut self, text: &mut Text) -> Result<Option<Part>> {
        let word = token::peek_word(text);
        if word.contains('/') {
            return Ok(Some(Part::Diagram(fen::read(text, self.subject)?)));
        } else if WRAPPERS.contains(&word) {
            text.skip(token::in_word);
        } else if self.outer.is_empty() && !text.peek().is_some_and(token::is_opener) {
            return self.run(text, None).map(Some);
        }
        let (place, is_brace) = (text.place(), text.peek() == Some(b'{'));
        let bracket = Bracket::open(text, self.outer.len())?;
        if !bracket.has_item(text)? {
            return Ok(Some(Part::EmptyList(
                place,
                matches!(self.outer.last(), Some(Outer::List(_))),
            )));
        }
        if is_brace && token::is_key_next(text) {
            self.stated_size = None;
            self.outer.push(Outer::Object { bracket, board_key: None });
        } else if holds_lists(text) {
            self.outer.push(Outer::List(bracket));
        } else {
            return self.run(text, Some(bracket)).map(Some);
        }
        Ok(None)
    }

    fn run(&mut self, text: &mut Text, bracket: Option<Bracket>) -> Result<Part> {
        let Self { subject, line_is_quoted, after_numbered_row, .. } = *self;
        let depth = self.outer.len() + usize::from(bracket.is_some());
        let part =
            Run { subject, bracket, depth, line_is_quoted, after_numbered_row }.read(text)?;
        self.after_numbered_row = matches!(&part, Part::Row(row) if row.numbered);
        Ok(part)
    }
}

fn holds_lists(text: &mut Text) -> bool {
    let word = token::peek_word(text);
    word.contains('/') || WRAPPERS.contains(&word) || text.peek().is_some_and(token::is_opener)
}

/// Whether the text is one string, as Markdown or a spreadsheet may make of a line.
fn is_quoted(data: &str) -> bool {
    match data.as_bytes() {
        &[first, ref inside @ .., last] if token::is_quote(first) && token::is_quote(last) => {
            !inside.iter().any(|&byte| byte == first || byte == last)
        }
        _ => false,
    }
}

/// Whether the rest of a line is a full stop or a comment.
fn ends_in_remark(rest: &str) -> bool {
    rest.trim_end() == "." || rest.starts_with('#') || rest.starts_with("//")
}
