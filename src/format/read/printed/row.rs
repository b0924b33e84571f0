//! A line that may be a row of a grid, in any glyphs.

use super::cells::{glyph, label_value, split};
use super::ruler;
use crate::format::read::shapes::{chess_square, is_queen};
use crate::format::read::text::{integer_in, without_label, words};

/// Glyphs that grids are often drawn with. Rows of others must look more like a grid to be one.
const USUAL_GLYPHS: &str = "._-*#+@xXoO01 □◻⬜☐■●★⬛○KRBNPkrbnp";

#[derive(Clone, Default)]
pub struct Row<'a> {
    pub text: &'a str,
    /// A glyph for each cell. A number or letter at either end is a cell too, since only the rows
    /// around it show whether it is a label.
    pub glyphs: String,
    pub width: usize,
    /// The values of the first and the last cell as labels.
    pub labels: [Option<i64>; 2],
    /// Whether bars stand between the cells.
    pub has_bars: bool,
    /// Whether its cells are numbers, as in a matrix.
    pub is_numeric: bool,
}

pub fn is_usual(glyph: char) -> bool {
    is_queen(glyph) || USUAL_GLYPHS.contains(glyph) || ('♔'..='♟').contains(&glyph)
}

/// The fast path for the commonest rows, which have nothing but `.` and `Q`.
pub fn is_plain(line: &str) -> bool {
    !line.is_empty() && line.bytes().fold(true, |all, it| all & matches!(it, b'.' | b'Q'))
}

impl<'a> Row<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        if is_plain(line) {
            return Some(Self::new(line, line.into()));
        }
        let text = without_label(line);
        let is_empty = words(text).next().is_none() && !text.contains(['|', '[', '(']);
        if is_empty || text.len() > 1 << 20 || is_figures(text) {
            return None;
        }
        let (words, has_bars) = split(text);
        if ruler::length(&words).is_some() {
            return None;
        }
        let of_cells = |cells| Some(Self { has_bars, ..Self::of_cells(text, cells)? });
        // A prompt or a remark may share the line, if the cells beside it are usual ones.
        let beside_words = || {
            let cells =
                words.split(|word| glyph(word, true).is_none()).max_by_key(|it| it.len())?;
            of_cells(cells).filter(|row| row.width > 3 && row.glyphs.chars().skip(1).all(is_usual))
        };
        of_cells(&words).or_else(|| Self::of_characters(text, &words)).or_else(beside_words)
    }

    fn new(text: &'a str, glyphs: String) -> Self {
        Self { text, width: glyphs.chars().count(), glyphs, ..Self::default() }
    }

    /// A row whose words are each one cell, as in `. Q . .`.
    fn of_cells(text: &'a str, cells: &[&str]) -> Option<Self> {
        if cells.len() < 2 || cells.iter().all(|it| chess_square(it).is_some()) {
            return None;
        }
        let glyphs: String =
            cells.iter().map(|cell| glyph(cell, cells.len() > 3)).collect::<Option<_>>()?;
        let mut filled = cells.iter().copied().filter(|cell| !cell.is_empty());
        let count = filled.clone().count();
        let is_numeric = count > 1
            && count + 2 >= cells.len()
            && filled.clone().all(|cell| integer_in(cell).is_some());
        // Apart from a label and a queen, the numbers of a matrix are all the same, or are 0 and 1.
        let is_background = |glyph: char| glyphs.matches(glyph).count() + 2 >= count;
        let is_matrix = || {
            glyphs.chars().all(|it| "01 ".contains(it))
                || cells.len() > 3 && glyphs.chars().take(4).any(is_background)
        };
        if is_numeric && !is_matrix() {
            return None;
        }
        let labels = [filled.next(), filled.next_back()].map(|cell| label_value(cell?));
        Some(Self { labels, is_numeric, ..Self::new(text, with_empty_zeros(glyphs)) })
    }

    /// A row in which each character is a cell, as in `.Q..`, perhaps between labels.
    fn of_characters(text: &'a str, words: &[&str]) -> Option<Self> {
        let (labels, inside) = match words {
            [first, inside @ .., last] if first == last && is_label(first, inside) => {
                ([label_value(first); 2], inside)
            }
            [first, inside @ ..] if is_label(first, inside) => ([label_value(first), None], inside),
            _ => ([None; 2], words),
        };
        let length = inside.first()?.chars().count();
        let is_even = inside.iter().all(|it| it.chars().count() == length) || text.contains('…');
        if !is_even || !inside.iter().all(|word| is_drawn(word)) {
            return None;
        }
        let cells = with_empty_zeros(inside.concat().replace('…', "..."));
        // Any glyph will do for the cell of a label.
        let [left, right] = labels.map(|label| if label.is_some() { "1" } else { "" });
        let is_numeric = inside.iter().all(|word| integer_in(word).is_some());
        Some(Self { labels, is_numeric, ..Self::new(text, [left, &cells, right].concat()) })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.width, self.has_bars) == (other.width, other.has_bars)
    }
}

/// Whether a word is the label of the longer words after it.
fn is_label(word: &str, rest: &[&str]) -> bool {
    rest.first().is_some_and(|next| word.len() < next.len()) && label_value(word).is_some()
}

/// A quick test for a line that cannot be a row: one number with other digits than 0 and 1, or a
/// list that starts with four different numbers.
pub fn is_figures(text: &str) -> bool {
    let small_number = |word: &str| word.parse::<u8>().ok().filter(|_| word.len() < 3);
    let numbers = words(text).take(8).map_while(small_number);
    let seen = numbers.fold(0_u128, |seen, number| seen | 1 << number);
    let is_number = text.bytes().all(|it| it.is_ascii_digit()) && text.bytes().any(|it| it > b'1');
    let has_mark = || text.contains(|it| is_queen(it) || it == '*' || it == '#');
    is_number || seen.count_ones() > 3 && !has_mark()
}

/// Whether each character of a word may be a cell, so that it is neither a number nor prose.
fn is_drawn(word: &str) -> bool {
    let is_bits = word.len() > 1 && word.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    let joins_digits =
        |three: &[u8]| matches!(three, [b'0'..=b'9', b'.' | b'-', b'0'..=b'9' | b'>']);
    let is_figure = integer_in(word).is_some()
        || word.as_bytes().windows(3).any(joins_digits)
        || word.contains([':', '/'])
        || chess_square(word).is_some();
    // In a row, only the queen's glyph occurs just once.
    let is_prose = word.len() <= 100
        && word.chars().all(char::is_alphabetic)
        && word.contains(|it: char| it.is_lowercase() && !is_usual(it))
        && word.matches(|it| word.matches(it).count() == 1).count() > 1;
    // Chinese has no spaces to part its words from its numbers.
    let is_sentence = word.contains(|it: char| it.is_ascii_digit())
        && word.contains(|it: char| it.is_alphabetic() && !it.is_ascii());
    is_bits || !(is_figure || is_prose || is_sentence)
}

/// Zeros are empty squares, unless there is just one, which may be a queen.
fn with_empty_zeros(glyphs: String) -> String {
    let is_empty = glyphs.matches('0').nth(1).is_some() || glyphs.len() < 4;
    if is_empty { glyphs.replace('0', ".") } else { glyphs }
}

#[cfg(test)]
#[test]
fn each_cell_becomes_a_glyph() {
    for (line, glyphs) in [
        ("Row 0: . Q . .", Some(".Q..")),
        ("[ ][Q][ ][ ]", Some(" Q  ")),
        ("| | **Q** | | |", Some("  Q   ")),
        ("[' ', 'Q', ' ', ' '],", Some(" Q  ")),
        ("[0. 1. 0. 0.]", Some(".1..")),
        ("False True False", Some(".1.")),
        (".. Q1 .. ..", Some(".Q..")),
        ("3 …Q 3", Some("1...Q1")),
        ("1 3 0 2", None),
        ("a b c d", None),
        ("1-3-0-2", None),
        ("```", None),
        (",,,", None),
        ("Solutions", None),
        ("it is not so", None),
    ] {
        assert_eq!(Row::read(line).map(|row| row.glyphs).as_deref(), glyphs, "{line}");
    }
}
