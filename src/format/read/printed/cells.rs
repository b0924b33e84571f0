//! Splits a row of a grid into cells, and gives each cell one glyph.

use crate::format::read::shapes::is_queen;
use crate::format::read::text::{
    CLOSERS, OPENERS, QUOTES, integer_in, is_among, is_bracket, is_separator, words,
};

/// The words of a row, and whether bars stand between them. A blank cell is an empty word.
pub fn split(text: &str) -> (Vec<&str>, bool) {
    let has_bars = text.matches('|').nth(1).is_some();
    if let Some(cells) = boxes(text) {
        (cells, false)
    } else if let Some(cells) = fields(text, has_bars) {
        (cells, has_bars)
    } else {
        (spaced(text), false)
    }
}

/// The cells of `[ ][Q][ ][ ]`, with any label before them.
fn boxes(text: &str) -> Option<Vec<&str>> {
    let boxes = text.trim_end().strip_suffix(CLOSERS)?.split(CLOSERS);
    let mut cells = Vec::new();
    for (index, part) in boxes.enumerate() {
        let (before, inside) =
            part.split_once(OPENERS).filter(|it| it.1.trim().chars().count() < 2)?;
        cells.extend(words(before).next().filter(|_| index == 0));
        cells.push(inside.trim());
    }
    Some(cells).filter(|cells| cells.len() > 2)
}

/// The cells of `| |Q| | |` or `,Q,,`.
fn fields(text: &str, has_bars: bool) -> Option<Vec<&str>> {
    if !has_bars && !text.contains([',', ';']) {
        return None;
    }
    let marks: &[char] = if has_bars { &['|'] } else { &[',', ';'] };
    let fields = Vec::from_iter(text.split(marks).map(str::trim));
    let blanks = fields.iter().filter(|field| field.is_empty()).count();
    let is_cell = |field: &&str| glyph(field, true).is_some() && !field.contains(QUOTES);
    // Bars that only frame a row, and commas without blank cells, are ordinary separators.
    let has_cells = if has_bars { fields.len() - blanks > 1 || blanks > 2 } else { blanks > 1 };
    (has_cells && fields.iter().all(is_cell)).then_some(fields)
}

/// The strings in quotes, and the words between separators.
pub fn spaced(mut text: &str) -> Vec<&str> {
    let mut cells = Vec::with_capacity(16);
    loop {
        text = text.trim_start_matches(|it| is_separator(it) && !QUOTES.contains(&it));
        if text.is_empty() {
            return cells;
        } else if let Some(rest) = text.strip_prefix(QUOTES) {
            let closed = rest.split_once(QUOTES);
            cells.extend(closed.map(|(string, _)| string));
            text = closed.map_or(rest, |(_, rest)| rest);
            continue;
        }
        let (word, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
        // `[]` may be an empty square, and `(A)` a queen on a level.
        let is_cell = matches!(
            word.as_bytes(),
            [b'[' | b'(', b']' | b')'] | [b'[' | b'(', b'A'..=b'Z', b']' | b')']
        );
        let word = if is_cell { word } else { word.trim_matches(is_bracket) };
        if !word.is_empty() {
            cells.push(word);
        }
        text = rest;
    }
}

/// The glyph of a word that is one cell. In a row of many cells, almost any short word is one.
pub fn glyph(word: &str, among_many: bool) -> Option<char> {
    if let [byte] = word.as_bytes() {
        return Some(char::from(*byte));
    }
    let bold = word.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
    let word = bold.filter(|it| !it.is_empty()).unwrap_or(word).trim();
    let (first, length) = (word.chars().next().unwrap_or(' '), word.chars().take(10).count());
    match integer_in(word) {
        _ if word.contains('…') || word.ends_with("->") => None,
        _ if length < 2 => Some(first),
        // NumPy writes `1.` or `1e+00`.
        Some(digit @ 0..=9) if word.contains(['.', 'e', 'E']) => char::from_digit(digit as u32, 10),
        _ if is_among(word, "false #f none null nil") => Some('.'),
        _ if is_among(word, "true #t") => Some('1'),
        _ if !among_many => None,
        // A numbered queen, as in `Q3`.
        _ if length < 4 && word.contains(is_queen) && !word.contains(char::is_lowercase) => {
            Some('Q')
        }
        // The label of a row, as in `12` or `row_12`.
        _ if label_value(word).is_some() && (length < 3 || first != '0') => {
            (length < 4 || length < 10 && first.is_alphabetic()).then(|| stand_in(word))
        }
        _ if length > 3 => None,
        // A wide cell, as in `##`.
        _ if word.chars().all(|it| it == first) => Some(first),
        // The marked label of a region, as in `A*` or `(A)`.
        _ if word.trim_matches(['*', '!', '[', ']', '(', ')']).len() == 1 => Some('*'),
        _ if word.contains(|it: char| it.is_ascii_lowercase() || it.is_ascii_digit()) => None,
        _ => Some(stand_in(word)),
    }
}

/// A glyph for a word, from the characters for private use. Equal words get equal glyphs.
fn stand_in(word: &str) -> char {
    let hash = word.chars().fold(0, |sum, it| (31 * sum + it as u32) % 6400);
    char::from_u32(0xE000 + hash).unwrap_or('?')
}

/// The number of a row or column, as in `3`, `3)`, `R3`, `col_3` or `c`.
pub fn label_value(word: &str) -> Option<i64> {
    let word = word.trim_matches(['.', ')', '*']);
    match word.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(letter.into()),
        _ => {
            let number = word.trim_matches(|it: char| it.is_alphabetic() || "_ ".contains(it));
            number.parse::<u16>().ok().map(i64::from)
        }
    }
}
