//! The placement of a FEN, such as `1Q2/3Q/Q3/2Q1`.
//!
//! Beyond the standard, it takes any side, `.` for an empty square, and chess glyphs. It may stand
//! among other words, so the other fields of a FEN or an EPD record and the `[FEN "..."]` tag of a
//! PGN game need no grammar of their own.

use crate::error::TextCause;
use crate::format::read::limits;
use crate::format::read::shapes::{Grid, is_queen};
use crate::format::read::text::{At, Flaw, Parsed, excerpt, is_comment, words};

/// Each word of a line that is meant as a placement, and its pieces.
pub fn placements(line: &str) -> impl Iterator<Item = (&str, Parsed<'_, Grid>)> {
    let may_have_any = memchr::memchr(b'/', line.as_bytes()).is_some() && !is_comment(line);
    let words = words(if may_have_any { line } else { "" });
    let unlabelled = words.filter_map(|word| word.rsplit([':', '=']).next());
    unlabelled.filter(|word| word.contains('/') && word.chars().all(is_symbol)).filter_map(
        move |word| {
            let grid = placement(word);
            // Among words, `2/2` is a fraction.
            let has_piece = word.contains(['Q', 'q', 'K', 'k']) && word.contains(char::is_numeric);
            let is_meant = has_piece || grid.is_ok() && (word.len() > 3 || word == line.trim());
            is_meant.then_some((word, grid))
        },
    )
}

fn is_symbol(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '♔'..='♟')
        || "/._-*#xKRBNPkrbnp".contains(symbol)
        || is_queen(symbol)
}

/// The number of ranks gives the side, so no run of empty squares decides an allocation.
fn placement(word: &str) -> Parsed<'_, Grid> {
    let size = word.split('/').count() as u32;
    limits::BOARD_SIZE.hold(size as usize).at(word)?;
    let mut grid = Grid { size, ..Grid::default() };
    for (row, rank) in (0..).zip(word.split('/')) {
        let (mut width, mut gap) = (0u32, 0u32);
        for symbol in rank.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                gap = gap.saturating_mul(10).saturating_add(digit);
            } else {
                width = width.saturating_add(std::mem::take(&mut gap)).saturating_add(1);
                grid.put(row, width - 1, symbol);
            }
        }
        if width.saturating_add(gap) != size {
            return Err(Flaw::new(rank, TextCause::FenRank { size, rank: excerpt(rank) }));
        }
    }
    Ok(grid)
}

/// Refuses the placement of a board if it has other pieces than queens.
pub fn only_queens(grid: Grid, word: &str) -> Parsed<'_, Grid> {
    let is_other =
        |it: char| !is_queen(it) && (it.is_ascii_alphabetic() && it != 'x' || !it.is_ascii());
    match word.char_indices().find(|it| is_other(it.1)) {
        Some((at, glyph)) => {
            Err(Flaw::new(&word[at..], TextCause::UnknownGlyph { glyph, subject: "board" }))
        }
        None => Ok(grid),
    }
}

#[cfg(test)]
#[test]
fn a_placement_is_found_among_other_fields() {
    let sizes = |line| Vec::from_iter(placements(line).map(|it| it.1.ok().map(|grid| grid.size)));
    assert_eq!(sizes(r#"[FEN "1Q2/3Q/Q3/2Q1 w - - 0 1"]"#), [Some(4)]);
    assert_eq!(sizes("1Q2/3Q/Q4/2Q1"), [None]);
    assert_eq!(sizes("test 2/2 of a/b, 1/2-1/2"), []);
}
