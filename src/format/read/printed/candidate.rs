//! What a recognizer finds: something that has the shape of a board.

use std::ops::Range;

use crate::board::{Base, Regions};
use crate::format::read::options::{InputFormat, ReadOptions};
use crate::format::read::shapes::{Grid, Run, Squares};
use crate::format::read::text::{Flaw, Line};

pub enum Shape<'a> {
    Columns(Run<'a>),
    Squares(Squares<'a>),
    Grid(Grid),
    /// A puzzle of color regions.
    Level(Regions),
    /// `[]`, which is a list of no boards, or else `[[]]`, which is a board without queens.
    Empty {
        is_board: bool,
    },
    /// A row of a table of counts.
    Count {
        size: u32,
        count: u128,
    },
    /// Part of a board that cannot be read, such as a grid that is cut short.
    Broken(Flaw<'a>),
}

/// How a candidate is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// `1 3 0 2`, in any brackets.
    List,
    /// `1302`, or any other number by itself.
    Digits,
    /// `(0,1) (1,3)`.
    Pairs,
    /// `row 0, column 1` or `x[0] = 1`.
    Sentences,
    /// `b4 d3`.
    Chess,
    /// A glyph for each square, or a SAT variable.
    Drawing,
    Fen,
}

impl Notation {
    pub fn is_in(self, format: InputFormat) -> bool {
        use InputFormat::*;
        match self {
            Self::List | Self::Digits => matches!(format, Columns | Json),
            Self::Pairs => matches!(format, Pairs | Json),
            Self::Sentences => matches!(format, Pairs | Json | Columns),
            Self::Chess => format == Chess,
            Self::Drawing => matches!(format, Grid | Leetcode | Matrix | Fen),
            Self::Fen => format == Fen,
        }
    }
}

/// What a candidate is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Board,
    /// It may or may not be a board, so the text is refused there.
    Doubt,
    Nothing,
}

pub struct Candidate<'a> {
    pub shape: Shape<'a>,
    pub notation: Notation,
    /// Its text, or at least the start of it.
    pub text: &'a str,
    /// The indices of its lines.
    pub lines: Range<usize>,
    /// The first word before it on its line.
    pub word: &'a str,
    /// The bracket that it starts after.
    pub bracket: Option<char>,
    /// Whether its line has no word beside the candidates.
    pub is_bare: bool,
    /// The side that it must have, since the caller or the text says so.
    pub stated_size: Option<u32>,
    /// The stated side, or else the one that the caller expects.
    pub expected_size: Option<u32>,

    // The rest is filled in by `decide`.
    pub role: Role,
    /// The number of its print statement.
    pub statement: usize,
    /// The numbering of the boards like it.
    pub base: Base,
    /// The numbering that it shows by itself, if all its numbers are then on the board.
    pub own_base: Option<Base>,
    /// Whether the text bears out its side and numbering, so that any fault is the board's own.
    pub is_borne_out: bool,
}

impl<'a> Candidate<'a> {
    /// A candidate in the first line.
    pub fn new(shape: Shape<'a>, notation: Notation, text: &'a str) -> Self {
        Self {
            shape,
            notation,
            text,
            lines: 0..1,
            word: "",
            bracket: None,
            is_bare: true,
            stated_size: None,
            expected_size: None,
            role: Role::Nothing,
            statement: usize::MAX,
            base: Base::Zero,
            own_base: None,
            is_borne_out: false,
        }
    }

    /// A candidate that is drawn, and starts with this text.
    pub fn drawing(shape: Shape<'a>, text: &'a str, lines: Range<usize>) -> Self {
        Self::new(shape, Notation::Drawing, text).in_lines(lines)
    }

    pub fn in_lines(self, lines: Range<usize>) -> Self {
        Self { lines, ..self }
    }

    pub fn columns(run: Run<'a>, notation: Notation) -> Self {
        let text = run.text;
        Self::new(Shape::Columns(run), notation, text)
    }

    pub fn squares(set: Squares<'a>, notation: Notation) -> Self {
        let text = set.text;
        Self::new(Shape::Squares(set), notation, text)
    }

    pub fn broken(flaw: Flaw<'a>, notation: Notation) -> Self {
        let text = flaw.at;
        Self::new(Shape::Broken(flaw), notation, text)
    }

    /// Its numbers, if it is a run.
    pub fn values(&self) -> &[i32] {
        if let Shape::Columns(run) = &self.shape { &run.values } else { &[] }
    }

    /// Whether it is a number alone on its line.
    pub fn is_lone_number(&self) -> bool {
        self.notation == Notation::Digits && self.is_bare
    }

    /// Whether it is written with numbers that count from 0 or from 1.
    pub fn is_numbered(&self) -> bool {
        matches!(self.shape, Shape::Columns(_) | Shape::Squares(_))
            && self.notation != Notation::Chess
    }

    /// The side that it would have as a board. Squares do not show theirs, so they take the
    /// expected one, unless they overflow that and fit a board with a row for each of them.
    pub fn side(&self) -> u32 {
        match &self.shape {
            Shape::Columns(run) => run.values.len() as u32,
            Shape::Squares(set) => {
                let count = set.list.len() as u32;
                let is_possible = |&size: &u32| size == count || set.fit(size) || !set.fit(count);
                self.stated_size.or_else(|| self.expected_size.filter(is_possible)).unwrap_or(count)
            }
            Shape::Grid(grid) => grid.size,
            Shape::Level(regions) => regions.size(),
            _ => self.expected_size.unwrap_or(0),
        }
    }

    /// Whether its side is just the number of its squares.
    pub fn has_guessed_side(&self) -> bool {
        matches!(self.shape, Shape::Squares(_)) && self.expected_size != Some(self.side())
    }

    /// The numbering that its numbers show, and whether all of them are then on the board.
    pub fn shown_base(&self) -> Option<(Base, bool)> {
        match &self.shape {
            Shape::Columns(run) => run.shown_base(),
            Shape::Squares(set) => Some((set.shown_base(self.side())?, set.fit(self.side()))),
            _ => None,
        }
    }
}

/// Finds the candidates that start in the first of some lines.
pub type Recognizer = for<'a> fn(&[Line<'a>], &ReadOptions) -> Finding<'a>;

/// A recognizer found nothing, and will find nothing in this many lines.
pub struct Skip(pub usize);

/// The candidates that start in the first of some lines, in order.
pub type Finding<'a> = Result<Vec<Candidate<'a>>, Skip>;

/// The finding of a recognizer that looks at one line.
pub fn in_one_line(found: Vec<Candidate>) -> Finding {
    if found.is_empty() { Err(Skip(1)) } else { Ok(found) }
}

/// The indices of the lines from the first on, for as long as each `belongs`. A paste from a web page
/// may have an empty line after each, so if one follows the first line, one may follow any.
pub fn stretch<'a>(lines: &[Line<'a>], mut belongs: impl FnMut(&Line<'a>) -> bool) -> Vec<usize> {
    let (mut taken, mut next) = (Vec::<usize>::new(), 0);
    loop {
        let may_skip = taken.len() == 1 || taken.get(1).is_some_and(|&second| second > 1);
        next += usize::from(may_skip && lines.get(next).is_some_and(Line::is_blank));
        match lines.get(next) {
            Some(line) if !line.is_blank() && belongs(line) => taken.push(next),
            _ => return taken,
        }
        next += 1;
    }
}

/// Checks what a recognizer finds at the start of each text: the columns of each run, the squares
/// of each set, the side and queens of each grid, the labels of a level, or the name of a flaw.
#[cfg(test)]
#[track_caller]
pub fn assert_finds(recognize: Recognizer, cases: &[(&str, &str)]) {
    fn join(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
        Vec::from_iter(items.into_iter().map(|it| it.to_string())).join(between)
    }
    let describe = |candidate: Candidate| match candidate.shape {
        Shape::Columns(Run { flaw: Some(flaw), .. })
        | Shape::Squares(Squares { flaw: Some(flaw), .. })
        | Shape::Broken(flaw) => flaw.error.cause().name().into(),
        Shape::Columns(run) => join(run.values, " "),
        Shape::Squares(set) => join(set.list, ""),
        Shape::Grid(grid) => {
            let columns = grid.queens().unwrap_or_default().into_iter().map(|it| it.column);
            format!("{}: {}", grid.size, join(columns, " "))
        }
        Shape::Level(regions) => regions.labels().concat(),
        Shape::Empty { is_board } => if is_board { "no queens" } else { "no boards" }.into(),
        Shape::Count { size, count } => format!("{size}={count}"),
    };
    for (text, expected) in cases {
        let lines = crate::format::read::text::Page::inside(text);
        let found = recognize(&lines, &Default::default()).unwrap_or_default();
        assert_eq!(join(found.into_iter().map(describe), "; "), *expected, "{text}");
    }
}
