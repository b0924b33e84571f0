//! What a puzzle allows, worked out once so that the methods stay as the textbooks have them.

use std::collections::HashMap;

use crate::board::{Line, Puzzle, Square};

#[derive(Clone, Debug)]
enum Row {
    Fixed(u32),
    /// For each column, whether the square is neither forbidden nor attacked by a fixed queen.
    Open(Box<[bool]>),
}

/// The squares on which a queen could stand if the fixed queens were the only ones.
#[derive(Clone, Debug)]
pub(crate) struct Allowed {
    rows: Vec<Row>,
}

impl Allowed {
    /// Fails if a fixed queen is on a forbidden square or is attacked by an earlier one. The error
    /// is that queen.
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Self, Square> {
        let mut held: HashMap<Line, Square> = HashMap::new();
        for &queen in puzzle.queens() {
            let clashes = |line| held.insert(line, queen).is_some();
            if puzzle.forbids(queen) || queen.lines().into_iter().any(clashes) {
                return Err(queen);
            }
        }
        let allows = |square: Square| {
            !square.lines().iter().any(|line| held.contains_key(line)) && !puzzle.forbids(square)
        };
        let rule = |row| match held.get(&Line::Row(row)) {
            Some(queen) => Row::Fixed(queen.column),
            None => Row::Open((0..puzzle.size()).map(|c| allows(Square::new(row, c))).collect()),
        };
        Ok(Self { rows: (0..puzzle.size()).map(rule).collect() })
    }

    pub(crate) fn size(&self) -> u32 {
        self.rows.len() as u32
    }

    /// The column of the row's fixed queen.
    pub(crate) fn fixed(&self, row: u32) -> Option<u32> {
        match self.rows.get(row as usize)? {
            Row::Fixed(column) => Some(*column),
            Row::Open(_) => None,
        }
    }

    /// A bit for each allowed square of a row. The side is at most 64.
    pub(crate) fn bits(&self, row: u32) -> u64 {
        let columns = (0..self.size()).filter(|&column| self.allows(Square::new(row, column)));
        columns.map(|column| 1 << column).sum()
    }

    pub(crate) fn allows(&self, square: Square) -> bool {
        match &self.rows[square.row as usize] {
            Row::Fixed(column) => square.column == *column,
            Row::Open(allowed) => allowed[square.column as usize],
        }
    }
}
