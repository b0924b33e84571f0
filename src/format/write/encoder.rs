//! The text of each format, a row at a time.

use super::grid::{self, Mark};
use super::{Format, Look, chess};
use crate::board::Base;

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

impl Encoder {
    pub fn punctuation(self) -> Punctuation {
        let line = Punctuation { after_board: "\n", ..Punctuation::default() };
        match self.format {
            Format::Grid => Punctuation { between_boards: "\n", ..Punctuation::default() },
            Format::Columns | Format::Chess => Punctuation { between_rows: " ", ..line },
            Format::Digits => line,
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
    /// For chess and the formats that write bare columns, there must be exactly one.
    #[inline]
    pub fn row(self, text: &mut Vec<u8>, size: u32, row: u32, columns: &[u32]) {
        let queens = columns.iter().map(|&column| (column, Mark::Queen));
        match self.format {
            Format::Columns | Format::Digits | Format::Json => {
                number(text, columns[0] + self.base.offset())
            }
            Format::Grid => grid::row(text, self.look, Some(row), size, queens),
            Format::Leetcode => {
                text.push(b'"');
                grid::plain_row(text, size, queens);
                text.push(b'"');
            }
            Format::Chess => {
                chess::file(text, columns[0]);
                number(text, size - row);
            }
            Format::Fen => {
                let mut next = 0;
                for &column in columns {
                    gap(text, column - next);
                    text.push(b'Q');
                    next = column + 1;
                }
                gap(text, size - next);
            }
            Format::Svg => {}
        }
    }
}

#[inline]
fn number(text: &mut Vec<u8>, number: u32) {
    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

fn gap(text: &mut Vec<u8>, empty_squares: u32) {
    if empty_squares > 0 {
        number(text, empty_squares);
    }
}
