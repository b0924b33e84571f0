//! Boards drawn square by square, in lines or in strings.

use super::diagram::{Diagram, Subject, is_empty_square};
use super::limits;
use super::scanner::{Place, quote};
use crate::{Error, Result, Square};

/// One row of a grid.
#[derive(Default)]
pub(super) struct Row {
    pub place: Place,
    pub symbols: Vec<u8>,
    /// Whether the row's number stood before it.
    pub numbered: bool,
}

impl Row {
    /// The squares of a word or string. An editor's `…` is three.
    pub(super) fn new(word: &str, place: Place, subject: Subject) -> Result<Self> {
        let mut row =
            Self { place, symbols: Vec::with_capacity(word.len().min(256)), numbered: false };
        for (index, character) in word.char_indices() {
            match (subject.symbol(character), character) {
                (Some(symbol), _) => row.symbols.push(symbol),
                (None, '…' | '⋯') => row.symbols.extend(b"..."),
                (None, ' ' | '\t') => {}
                (None, _) => return Err(unreadable(word, index, place, subject)),
            }
            row.check_width()?;
        }
        Ok(row)
    }

    /// The fast path, for a line of nothing but `.` and `Q`.
    pub(super) fn plain(line: &str, place: Place) -> Option<Self> {
        let is_plain = !line.is_empty() && line.bytes().all(|byte| matches!(byte, b'.' | b'Q'));
        is_plain.then(|| Self { place, symbols: line.into(), numbered: false })
    }

    /// A row of a table whose empty squares are left blank, as in `| |Q| | |` or `,Q,,`.
    pub(super) fn with_blanks(line: &str, place: Place, subject: Subject) -> Option<Self> {
        if line.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let line = line.trim();
        let framed = line.strip_prefix('|').and_then(|line| line.strip_suffix('|'));
        let fields = framed.unwrap_or(line).split(['|', ',', ';']).map(str::trim);
        let symbol = |field: &str| match field.parse::<char>() {
            _ if field.is_empty() => Some(b'_'),
            Ok(character) if !character.is_ascii_digit() => {
                subject.symbol(character).filter(|&s| !is_empty_square(s))
            }
            _ => None,
        };
        let symbols: Vec<u8> = fields.map(symbol).collect::<Option<_>>()?;
        let blanks = symbols.iter().filter(|&&symbol| symbol == b'_').count();
        (blanks > 1 && (framed.is_some() || blanks < symbols.len())).then_some(Self {
            place,
            symbols,
            numbered: false,
        })
    }

    #[inline]
    pub(super) fn check_width(&self) -> Result<()> {
        if self.symbols.len() <= limits::GRID_SIZE as usize {
            return Ok(());
        }
        let limit = limits::GRID_SIZE;
        Err(self
            .place
            .limit(format!("a grid is limited to a side of {limit}: write the columns or JSON")))
    }

    /// The one symbol of a row such as `-----`, which may be meant as a rule.
    pub(super) fn rule(&self) -> Option<u8> {
        let &first = self.symbols.first().filter(|first| b"-_*#".contains(first))?;
        (self.symbols.len() > 2 && self.symbols.iter().all(|&symbol| symbol == first))
            .then_some(first)
    }
}

/// Points at the whole of a word of prose, and else at the stray character.
fn unreadable(word: &str, index: usize, place: Place, subject: Subject) -> Error {
    if word.len() > 2 && word.chars().all(char::is_alphabetic) {
        return place.error(format!(
            "cannot read {}: it is not a title, a number or a row of squares",
            quote(word)
        ));
    }
    let (found, legend) = (quote(&word[index..]), subject.legend());
    place.after(&word[..index]).error(format!("cannot read {found}: {legend}"))
}

/// The rows of a grid so far. The first row gives the side.
pub(super) struct Grid {
    diagram: Diagram,
    rows: u32,
}

impl Grid {
    pub(super) fn new(first: &Row) -> Self {
        let size = first.symbols.len();
        let diagram = Diagram {
            place: first.place,
            size: size as u32,
            symbols: Vec::with_capacity(size),
            is_fen: false,
        };
        let mut grid = Self { diagram, rows: 0 };
        grid.add(first);
        grid
    }

    pub(super) fn is_full(&self) -> bool {
        self.rows >= self.diagram.size
    }

    pub(super) fn push(&mut self, row: &Row) -> Result<()> {
        let (width, size) = (row.symbols.len(), self.diagram.size);
        if width != size as usize {
            let message =
                format!("the grid is ragged: this row is {width} wide, and the first {size}");
            return Err(row.place.error(message));
        } else if self.is_full() {
            return Err(row
                .place
                .error(format!("the grid is {size} wide, so this row is one too many")));
        }
        self.add(row);
        Ok(())
    }

    fn add(&mut self, row: &Row) {
        let symbols = (0..).zip(&row.symbols).filter(|&(_, &symbol)| !is_empty_square(symbol));
        let number = self.rows;
        self.diagram
            .symbols
            .extend(symbols.map(|(column, &symbol)| (Square::new(number, column), symbol)));
        self.rows += 1;
    }

    /// The grid, if it is square.
    pub(super) fn finish(self) -> Result<Diagram> {
        let (size, rows) = (self.diagram.size, self.rows);
        if rows != size {
            let is_matrix = self.diagram.symbols.iter().any(|symbol| symbol.1 == b'1');
            let advice = if is_matrix { "; give --from columns if it is no matrix" } else { "" };
            let message =
                format!("this grid is not square: it is {size} wide and {rows} high{advice}");
            return Err(self.diagram.place.error(message));
        }
        Ok(self.diagram)
    }
}
