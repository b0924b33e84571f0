//! The test of a square in words. Its picture uses the same words.

use super::text::{bits, spaced};
use super::{Method, SquareTest, State};
use crate::board::{Line, Square};
use crate::format::Base;

/// One of the three parts of a test.
pub(crate) struct Part {
    pub(crate) name: &'static str,
    pub(crate) line: Line,
    pub(crate) finding: String,
    /// Whether it found a queen.
    pub(crate) hit: bool,
}

impl SquareTest {
    /// The board, the three parts of the test and the verdict, on several lines.
    pub fn to_text(&self, base: Base) -> String {
        let boards = match self.method {
            Method::Sets => format!(
                "row - column\n{}\nrow + column\n{}",
                self.labeled(Line::Diff(self.square.diff()), base),
                self.labeled(Line::Sum(self.square.sum()), base)
            ),
            _ => self.grid(base, |square| format!("{} ", self.symbol(square))),
        };
        let parts = self.parts(base).map(|part| format!("{:<14} {}\n", part.name, part.finding));
        format!("{}\n\n{boards}\n{}\n{}\n", self.heading(base), parts.concat(), self.verdict(base))
    }

    pub(crate) fn heading(&self, base: Base) -> String {
        format!("How {} tests {}", self.method, base.square(self.square))
    }

    pub(crate) fn verdict(&self, base: Base) -> String {
        let square = base.square(self.square);
        match (self.cause(), self.attack) {
            (None, _) => format!("{square} is safe."),
            (Some(cause), Some(_)) => format!("{square} is {}.", cause.to_text(base)),
            (Some(cause), None) => {
                format!("{square} passes, but the puzzle rules it out: {}.", cause.to_text(base))
            }
        }
    }

    pub(crate) fn parts(&self, base: Base) -> [Part; 3] {
        let [_, column, sum, diff] = self.square.lines();
        let lines = [column, diff, sum];
        let names = match self.method {
            Method::Scan => ["up the column", "up and left", "up and right"],
            _ => ["columns", "diffs (r-c)", "sums (r+c)"],
        };
        let found_at = lines.iter().position(|&line| self.attack.is_some_and(|a| a.1 == line));
        [0, 1, 2].map(|index| {
            let (name, line, hit) = (names[index], lines[index], found_at == Some(index));
            let (finding, hit) = match self.state {
                State::Bitmask { columns, diffs, sums, .. } => {
                    let mask = [columns, diffs, sums][index];
                    let bit = mask >> self.square.column & 1;
                    let (bits, column) =
                        (bits(mask, self.puzzle.size()), base.square(self.square).column);
                    (format!("{bits} has {bit} in column {column}"), bit == 1)
                }
                _ if found_at.is_some_and(|at| at < index) => ("not needed".into(), false),
                _ => (self.finding(line, hit, base), hit),
            };
            Part { name, line, finding, hit }
        })
    }

    fn finding(&self, line: Line, hit: bool, base: Base) -> String {
        if let State::Sets { columns, diffs, sums } = &self.state {
            let members: Vec<Line> = match line {
                Line::Diff(_) => diffs.iter().copied().map(Line::Diff).collect(),
                Line::Sum(_) => sums.iter().copied().map(Line::Sum).collect(),
                _ => columns.iter().copied().map(Line::Column).collect(),
            };
            let members = spaced(members.into_iter().map(|member| number(member, base)));
            let relation = if hit { "is in" } else { "is not in" };
            return format!("{} {relation} {{{members}}}", number(line, base));
        }
        match spaced(self.scanned(line).map(|square| base.square(square))) {
            squares if squares.is_empty() => "off the board at once".into(),
            squares => format!("{squares}: {}", if hit { "a queen" } else { "no queen" }),
        }
    }

    /// The squares that `scan` looked at on one line.
    pub(crate) fn scanned(&self, line: Line) -> impl Iterator<Item = Square> {
        let all = if let State::Scan { scanned } = &self.state { &scanned[..] } else { &[] };
        all.iter().copied().filter(move |&square| line.contains(square))
    }

    /// The number of the diagonal through `square` that runs beside `diagonal`.
    pub(crate) fn label(square: Square, diagonal: Line, base: Base) -> i64 {
        match diagonal {
            Line::Sum(_) => number(Line::Sum(square.sum()), base),
            _ => square.diff(),
        }
    }

    fn symbol(&self, square: Square) -> char {
        let [_, column, sum, diff] = self.square.lines();
        let mut strokes = [(column, '|'), (diff, '\\'), (sum, '/')].into_iter();
        match strokes.find(|&(line, _)| self.scanned(line).any(|other| other == square)) {
            _ if square == self.square => '?',
            _ if self.puzzle.queens().contains(&square) => 'Q',
            Some((_, stroke)) => stroke,
            None if self.puzzle.forbids(square) => 'x',
            None => '.',
        }
    }

    /// Every square with its diagonal's number, in brackets along the diagonal being tested.
    fn labeled(&self, diagonal: Line, base: Base) -> String {
        self.grid(base, |square| {
            let number = Self::label(square, diagonal, base);
            let mark = Some(self.symbol(square)).filter(|symbol| "Q?".contains(*symbol));
            let mark = String::from_iter(mark);
            match diagonal.contains(square) {
                true => format!("[{mark}{number}]"),
                false => format!("{mark}{number} "),
            }
        })
    }

    /// The board, with its rows and columns numbered. A cell's last character hangs to the right.
    fn grid(&self, base: Base, cell: impl Fn(Square) -> String) -> String {
        let size = self.puzzle.size();
        // Among the numbers of the diagonals, bare numbers would be lost.
        let (r, c) = if self.method == Method::Sets { ("r", "c") } else { ("", "") };
        let number = |letter: &str, index: u32| format!("{letter}{} ", index + base.offset());
        let mut rows = vec![Vec::from_iter(
            [String::new()].into_iter().chain((0..size).map(|at| number(c, at))),
        )];
        for row in 0..size {
            let cells = (0..size).map(|column| cell(Square::new(row, column)));
            rows.push([number(r, row)].into_iter().chain(cells).collect());
        }
        let width = rows.iter().flatten().map(String::len).max().unwrap_or(0).max(3);
        let line = |cells: &Vec<String>| {
            let line = String::from_iter(cells.iter().map(|cell| format!("{cell:>width$}")));
            format!("{}\n", line.trim_end())
        };
        rows.iter().map(line).collect()
    }
}

fn number(line: Line, base: Base) -> i64 {
    base.line(line).named().1
}
