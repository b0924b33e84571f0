//! The text of each format, a row at a time.

use std::iter::repeat_n;

use super::{Format, Look};
use crate::format::Base;

/// Everything that decides how a board is spelled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Encoder {
    pub format: Format,
    pub base: Base,
    pub look: Look,
}

/// The fixed text of a format.
#[derive(Default)]
pub(super) struct Punctuation {
    pub before_list: &'static str,
    pub between_boards: &'static str,
    pub before_board: &'static str,
    pub between_rows: &'static str,
    pub after_board: &'static str,
    pub after_list: &'static str,
}

/// Black on a light square and on a dark one, from the 256 colors that terminals share.
const SQUARE_COLORS: [&str; 2] = ["\x1b[38;5;16;48;5;223m", "\x1b[38;5;16;48;5;137m"];
const NO_COLOR: &str = "\x1b[0m";

impl Encoder {
    pub fn punctuation(self) -> Punctuation {
        let line = Punctuation { after_board: "\n", ..Punctuation::default() };
        match self.format {
            Format::Grid => Punctuation { between_boards: "\n", ..Punctuation::default() },
            Format::Columns | Format::Chess => Punctuation { between_rows: " ", ..line },
            Format::Fen => Punctuation { between_rows: "/", ..line },
            Format::Json => {
                Punctuation { before_board: "[", between_rows: ",", after_board: "]\n", ..line }
            }
            Format::Leetcode => Punctuation {
                before_list: "[",
                between_boards: ",",
                before_board: "[",
                between_rows: ",",
                after_board: "]",
                after_list: "]\n",
            },
            Format::Svg => Punctuation::default(),
        }
    }

    /// Appends a row whose queens stand in these ascending columns.
    ///
    /// For the formats that write bare columns, there must be exactly one.
    #[inline]
    pub fn row(self, text: &mut Vec<u8>, size: u32, row: u32, columns: &[u32]) {
        match (self.format, self.look) {
            (Format::Columns | Format::Json, _) => {
                number(text, columns[0] + self.base.offset());
            }
            (Format::Grid, Look::Plain) => {
                cells(text, size, columns);
                text.push(b'\n');
            }
            (Format::Grid, _) => self.glyphs(text, size, row, columns),
            (Format::Leetcode, _) => {
                text.push(b'"');
                cells(text, size, columns);
                text.push(b'"');
            }
            (Format::Chess, _) => {
                for (index, &column) in columns.iter().enumerate() {
                    text.extend((index > 0).then_some(b' '));
                    file(text, column);
                    number(text, size - row);
                }
            }
            (Format::Fen, _) => {
                let mut next = 0;
                for &column in columns {
                    gap(text, column - next);
                    text.push(b'Q');
                    next = column + 1;
                }
                gap(text, size - next);
            }
            (Format::Svg, _) => {}
        }
    }

    /// Empty squares keep their dots, so that a board copied from a terminal can be read back.
    fn glyphs(self, text: &mut Vec<u8>, size: u32, row: u32, columns: &[u32]) {
        let colored = self.look == Look::Color;
        for column in 0..size {
            if colored {
                text.extend(SQUARE_COLORS[(row + column) as usize % 2].bytes());
            }
            text.extend(if columns.binary_search(&column).is_ok() { "♛" } else { "." }.bytes());
            text.extend((colored || column + 1 < size).then_some(b' '));
        }
        if colored {
            text.extend(NO_COLOR.bytes());
        }
        text.push(b'\n');
    }
}

#[inline]
pub(super) fn number(text: &mut Vec<u8>, number: u32) {
    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

fn cells(text: &mut Vec<u8>, size: u32, columns: &[u32]) {
    let start = text.len();
    text.extend(repeat_n(b'.', size as usize));
    for &column in columns {
        text[start + column as usize] = b'Q';
    }
}

/// a to z, then aa, ab and so on.
fn file(text: &mut Vec<u8>, column: u32) {
    if column >= 26 {
        file(text, column / 26 - 1);
    }
    text.push(b'a' + (column % 26) as u8);
}

fn gap(text: &mut Vec<u8>, empty_squares: u32) {
    if empty_squares > 0 {
        number(text, empty_squares);
    }
}
