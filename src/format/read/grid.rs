//! A square of glyphs, from a block of rows or a FEN, and what its glyphs mean.

use std::collections::BTreeMap;

use super::found::Subject;
use super::limits;
use super::lines::{Place, excerpt};
use crate::board::Square;
use crate::error::{Error, Result, TextCause};

#[derive(Default)]
pub struct Grid {
    pub size: u32,
    /// The squares of each glyph, in reading order. Those that are plainly empty are left out.
    pub glyphs: BTreeMap<char, Vec<Square>>,
    pub is_fen: bool,
}

impl Grid {
    /// A grid of these rows of glyphs.
    pub fn of(rows: impl ExactSizeIterator<Item = impl Iterator<Item = char>>) -> Self {
        let mut grid = Self { size: rows.len() as u32, ..Self::default() };
        for (row, glyphs) in (0..).zip(rows) {
            (0..).zip(glyphs).for_each(|(column, glyph)| grid.put(row, column, glyph));
        }
        grid
    }

    #[inline]
    pub fn put(&mut self, row: u32, column: u32, glyph: char) {
        if !matches!(glyph, '.' | '_' | '-') {
            let room = || Vec::with_capacity(self.size.min(64) as usize);
            self.glyphs.entry(glyph).or_insert_with(room).push(Square::new(row, column));
        }
    }

    /// The squares of the glyphs that pass a test.
    pub fn select(&self, test: impl Fn(char) -> bool) -> Vec<Square> {
        self.glyphs.iter().filter(|it| test(*it.0)).flat_map(|it| it.1).copied().collect()
    }

    /// The queens: the squares of `Q`, or else of the glyph that occurs nearest to once a row.
    /// `None` if no glyph stands out.
    pub fn queens(&self) -> Option<&[Square]> {
        if let Some(queens) = self.glyphs.get(&'Q') {
            return Some(queens);
        }
        let (size, has_ones) = (self.size as usize, self.glyphs.contains_key(&'1'));
        let all = self
            .glyphs
            .iter()
            .map(|(&it, squares)| (squares.len().abs_diff(size), "0+⬛○".contains(it), squares));
        // Faint glyphs are empty squares, unless nothing else can be the queens.
        let mut misses =
            Vec::from_iter(all.filter(|&(miss, faint, _)| !faint || miss == 0 && !has_ones));
        misses.sort_unstable();
        match misses[..] {
            [best, next, ..] if (best.0, best.1) == (next.0, next.1) || 2 * best.0 > size => None,
            _ => Some(misses.first().map_or(&[], |best| best.2)),
        }
    }

    /// Reads a word such as `1Q2/3Q/Q3/2Q1`, or gives `None` if it is not meant as a FEN.
    pub fn of_fen(word: &str, place: Place, subject: Subject) -> Option<Result<Self>> {
        let mut pieces = word.matches(|c: char| c != '/' && !c.is_ascii_digit());
        let is_fen = pieces.all(|it| Subject::Position.knows(it) || Subject::Board.knows(it));
        let grid = (is_fen && word.contains('/')).then(|| placement(word, place, subject))?;
        let has_piece = word.contains(['Q', 'q', 'K', 'k']) && word.contains(char::is_numeric);
        (grid.is_ok() || has_piece).then_some(grid)
    }
}

/// The number of ranks gives the side, so no run of empty squares decides an allocation.
fn placement(word: &str, mut place: Place, subject: Subject) -> Result<Grid> {
    let size = word.split('/').count() as u32;
    limits::BOARD_SIZE.hold(size as usize, place)?;
    let mut grid = Grid { size, is_fen: true, ..Grid::default() };
    for (row, rank) in (0..).zip(word.split('/')) {
        let (mut width, mut gap) = (0u32, 0u32);
        for (index, symbol) in rank.char_indices() {
            if let Some(digit) = symbol.to_digit(10) {
                gap = gap.saturating_mul(10).saturating_add(digit);
            } else if subject.knows(&rank[index..][..symbol.len_utf8()]) {
                width = width.saturating_add(std::mem::take(&mut gap)).saturating_add(1);
                grid.put(row, width - 1, subject.glyph(symbol));
            } else {
                return Err(unknown_glyph(symbol, subject, place.after(&rank[..index])));
            }
        }
        if width.saturating_add(gap) != size {
            return Err(place.error(TextCause::FenRank { size, rank: excerpt(rank) }));
        }
        place = place.after(rank).after("/");
    }
    Ok(grid)
}

pub fn unknown_glyph(glyph: char, subject: Subject, place: Place) -> Error {
    place.error(TextCause::UnknownGlyph { glyph, subject: subject.name() })
}
