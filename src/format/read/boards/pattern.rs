//! The fast path for a long list: the text of one board is the pattern for the next.
//!
//! It takes a board only if its text differs from the pattern in nothing but the queens and a
//! serial number. Everything else is left to the general path, which would read those alike.

use crate::format::read::text::{Place, leading_digits};

/// How many bytes are compared at once.
const WORD: usize = 16;

pub struct Pattern {
    layout: Layout,
    /// The line ends before a board starts, and those in all of its text.
    lead_lines: u64,
    lines: u64,
    longest: usize,
    columns: Vec<u32>,
}

enum Layout {
    /// Columns that count from `first`, and the text around them.
    List { before: Vec<u8>, between: &'static [u8], after: Vec<u8>, first: u32 },
    /// A board without queens, the offset of each row's first cell, and the bytes from cell to cell.
    Grid { blank: Vec<u8>, rows: Vec<usize>, pitch: usize, queen: u8, empty: u8 },
}

impl Pattern {
    /// The pattern of a text that holds just one board with these columns, after so many line ends.
    pub fn learn(text: &str, columns: Vec<u32>, first: u32, lead_lines: u64) -> Option<Self> {
        let layout = list(text, &columns, first).or_else(|| grid(text.as_bytes(), &columns))?;
        let lines = text.matches('\n').count() as u64;
        Some(Self { layout, lead_lines, lines, longest: 2 * text.len() + WORD, columns })
    }

    /// How many bytes to have at hand for the next board.
    pub fn longest(&self) -> usize {
        self.longest
    }

    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The line of a board whose text has this start and length, and the place after it.
    pub fn places(&self, start: Place, length: usize) -> (u64, Place) {
        let column = start.column + if self.lines == 0 { length as u64 } else { 0 };
        (start.line + self.lead_lines, Place { line: start.line + self.lines, column })
    }

    /// Reads the columns of the board that starts a text, and gives its length.
    #[inline]
    pub fn read(&mut self, text: &[u8]) -> Option<usize> {
        match &mut self.layout {
            Layout::List { before, between, after, first } => {
                let start = label_length(text, before)?;
                let end = start + read_list(&text[start..], between, *first, &mut self.columns)?;
                starts_with(&text[end..], after).then_some(end + after.len())
            }
            Layout::Grid { blank, rows, pitch, queen, empty } => {
                let (text, size) = (text.get(..blank.len())?, rows.len());
                for (column, &row) in self.columns.iter_mut().zip(&*rows) {
                    let offset = first_difference(&text[row..], &blank[row..])?;
                    let cell = if *pitch == 1 { offset } else { offset / *pitch };
                    *column = (cell < size).then_some(cell as u32)?;
                }
                // The queens are put on the blank board, which must then be the text.
                let length = blank.len() - WORD;
                let cells = rows
                    .iter()
                    .zip(&self.columns)
                    .map(|(row, &column)| row + column as usize * *pitch);
                cells.clone().for_each(|cell| blank[cell] = *queen);
                let is_same = blank[..length] == text[..length];
                cells.for_each(|cell| blank[cell] = *empty);
                is_same.then_some(length)
            }
        }
    }
}

fn list(text: &str, columns: &[u32], first: u32) -> Option<Layout> {
    let numbers = Vec::from_iter(columns.iter().map(|column| (column + first).to_string()));
    [" ", ",", ", ", "\t"].into_iter().find_map(|between| {
        let (before, after) = text.rsplit_once(&numbers.join(between))?;
        // A serial number may vary, but digits that touch the list would be part of it.
        let is_apart = !before.ends_with(|it: char| it.is_ascii_digit())
            && !after.starts_with(|it: char| it.is_ascii_digit());
        let (before, between, after) = (before.into(), between.as_bytes(), Vec::from(after));
        (is_apart && !after.is_empty()).then_some(Layout::List { before, between, after, first })
    })
}

fn grid(text: &[u8], columns: &[u32]) -> Option<Layout> {
    let with_glyph = |queen| (1..=4).find_map(|pitch| grid_with(text, columns, queen, pitch));
    b"Q1q*X#".iter().copied().find_map(with_glyph)
}

/// The layout of a grid, if this is its queen, and its cells are so many bytes apart.
fn grid_with(text: &[u8], columns: &[u32], queen: u8, pitch: usize) -> Option<Layout> {
    let (size, queens) = (columns.len(), Vec::from_iter(memchr::memchr_iter(queen, text)));
    if queens.len() != size {
        return None;
    }
    let row_start = |(at, &column): (&usize, &u32)| at.checked_sub(column as usize * pitch);
    let rows = queens.iter().zip(columns).map(row_start).collect::<Option<Vec<_>>>()?;
    let empty = *text.get(rows[0] + if columns[0] == 0 { pitch } else { 0 })?;
    let mut blank = text.to_vec();
    queens.iter().for_each(|&at| blank[at] = empty);

    let is_next_row = |two: &[usize]| {
        two[1] > two[0] + (size - 1) * pitch && two[1] - two[0] == rows[1] - rows[0]
    };
    let is_empty = |row: &usize| (0..size).all(|it| blank.get(row + it * pitch) == Some(&empty));
    // Spaces do not show the columns of a board that leaves some unused.
    let is_grid = rows.windows(2).all(is_next_row) && empty != b' ' && rows.iter().all(is_empty);
    blank.extend([0; WORD]);
    is_grid.then_some(Layout::Grid { blank, rows, pitch, queen, empty })
}

/// The length of the start of a text that is like a label, with any digits in place of its own.
#[inline]
fn label_length(text: &[u8], mut label: &[u8]) -> Option<usize> {
    let mut at = 0;
    while let Some(&byte) = label.first() {
        if byte.is_ascii_digit() && text.get(at)?.is_ascii_digit() {
            label = &label[leading_digits(label)..];
            at += leading_digits(&text[at..]);
        } else if *text.get(at)? == byte {
            (label, at) = (&label[1..], at + 1);
        } else {
            return None;
        }
    }
    Some(at)
}

/// Reads as many numbers as there are `columns`, and gives their length.
#[inline]
fn read_list(text: &[u8], between: &[u8], first: u32, columns: &mut [u32]) -> Option<usize> {
    let (size, mut at, mut seen) = (columns.len() as u32, 0, 0_u64);
    let digit = |byte: u8| u32::from(byte.wrapping_sub(b'0'));
    for (index, column) in columns.iter_mut().enumerate() {
        if index > 0 {
            at += starts_with(&text[at..], between).then_some(between.len())?;
        }
        // The processor cannot predict whether there is one digit or two, so this has no branch.
        let [one, two] = text.get(at..)?.first_chunk()?.map(digit);
        let (is_number, has_two) = (one < 10, two < 10);
        let mut value = std::hint::select_unpredictable(has_two, 10 * one + two, one);
        at += 1 + usize::from(has_two);
        while let next @ 0..10 = digit(*text.get(at)?) {
            (value, at) = (value.checked_mul(10)?.checked_add(next)?, at + 1);
        }
        *column = Some(value.wrapping_sub(first)).filter(|&it| is_number && it < size)?;
        seen |= 1 << (value % 64);
    }
    // Few different numbers may be a row of a matrix, and numbers in order its column labels.
    (seen.count_ones() > 3 && !columns.is_sorted()).then_some(at)
}

/// For a prefix of a byte or two, this is faster than a call of `memcmp`.
#[inline]
fn starts_with(text: &[u8], prefix: &[u8]) -> bool {
    match prefix {
        [only] => text.first() == Some(only),
        _ => text.len() >= prefix.len() && text.iter().zip(prefix).all(|(one, other)| one == other),
    }
}

/// The offset of the first byte that differs, unless it is among the last few.
#[inline]
fn first_difference(one: &[u8], other: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        let word =
            |bytes: &[u8]| Some(u128::from_le_bytes(*bytes.get(at..)?.first_chunk::<WORD>()?));
        match word(one)? ^ word(other)? {
            0 => at += WORD,
            bits => return Some(at + bits.trailing_zeros() as usize / 8),
        }
    }
}
