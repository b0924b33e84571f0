//! What a text is found to hold, before anyone decides what it means.

use std::sync::Arc;

use super::grid::Grid;
use super::lines::Place;
use super::row::Row;
use super::run::Run;
use super::squares::Squares;
use super::words::{Company, Line};
use crate::board::{Regions, Rules};

/// What a text is read for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Board,
    Puzzle,
    Position,
}

impl Subject {
    pub fn name(self) -> &'static str {
        ["board", "puzzle", "position"][self as usize]
    }
}

pub enum Shape {
    /// `1 3 0 2`.
    Run(Run),
    /// `(0,1) (1,3)`, `b4 d3`, or `x[0] = 1` and lines like it.
    Squares(Squares),
    /// A block of rows, or a FEN.
    Grid(Grid),
    /// The regions of a puzzle.
    Regions(Box<Regions>),
    /// The value of a puzzle's key `rules`.
    Rules(Rules),
    /// A number by itself, as it is written: a side, a total, or the digits of a board.
    Number(String),
    /// `[]`, or `None` by itself.
    Empty,
    /// Lines that hold none of these.
    Words,
    /// The word before a `=` or `:`, in a puzzle or position.
    Name(String),
    /// The text of an object, with its braces.
    Object(String),
    // The rest never leave the finder.
    Row(Row),
    EmptyLine,
    /// A bracket or a line end that no set of squares and no block runs past.
    Break,
}

pub struct Found {
    pub shape: Shape,
    pub place: Place,
    pub last_line: u64,
    /// How many brackets stand around its numbers.
    pub depth: u8,
    pub company: Company,
    pub line: Arc<Line>,
}

impl Found {
    pub fn new(shape: Shape, place: Place, line: &Arc<Line>) -> Self {
        let (last_line, company) = (place.line, line.company);
        Self { shape, place, last_line, depth: 0, company, line: line.clone() }
    }

    pub fn is_alone(&self) -> bool {
        self.company == Company::Alone
    }

    pub fn is_amid_words(&self) -> bool {
        self.company == Company::Words
    }

    /// The side that it would have as a board.
    pub fn length(&self) -> usize {
        match &self.shape {
            Shape::Run(run) => run.values.len(),
            Shape::Squares(set) => set.list.len(),
            Shape::Grid(grid) => grid.size as usize,
            Shape::Number(word) => word.len(),
            _ => 0,
        }
    }
}
