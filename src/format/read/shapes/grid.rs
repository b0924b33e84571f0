//! A square of glyphs, and which of them are queens.

use std::collections::BTreeMap;

use crate::board::Square;

#[derive(Default)]
pub struct Grid {
    pub size: u32,
    /// The squares of each glyph, in reading order. Those that are plainly empty are left out.
    pub glyphs: BTreeMap<char, Vec<Square>>,
}

pub fn is_queen(glyph: char) -> bool {
    matches!(glyph, 'Q' | 'q' | '♛' | '♕' | '👑' | '👸' | '后' | '皇')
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
        if !matches!(glyph, '.' | '_' | '-' | ' ' | '□' | '◻' | '⬜' | '☐') {
            let room = || Vec::with_capacity(self.size.min(64) as usize);
            self.glyphs.entry(glyph).or_insert_with(room).push(Square::new(row, column));
        }
    }

    /// The squares of the glyphs that pass a test.
    pub fn select(&self, test: impl Fn(char) -> bool) -> Vec<Square> {
        self.glyphs.iter().filter(|it| test(*it.0)).flat_map(|it| it.1).copied().collect()
    }

    /// Whether it is a level of color regions: many glyphs, which leave hardly a square empty.
    pub fn is_level(&self) -> bool {
        let size = self.size as usize;
        let filled = self.glyphs.values().map(Vec::len).sum::<usize>();
        let common = self.glyphs.values().filter(|squares| squares.len() > 1).count();
        let largest = self.glyphs.values().map(Vec::len).max().unwrap_or(0);
        size > 3
            && self.glyphs.len() > 3
            && common > 2
            && 2 * filled > size * size
            && largest < filled - size
    }

    /// The queens of a board, or `None` if nothing stands out as one.
    pub fn queens(&self) -> Option<Vec<Square>> {
        let size = self.size as usize;
        if self.is_level() {
            return self.marks_on_level();
        } else if self.glyphs.keys().copied().any(is_queen) {
            return Some(self.select(is_queen));
        }
        // Each queen may be shown by her own number or letter.
        let numbered = self.select(|glyph| self.glyphs[&glyph].len() == 1);
        if size > 2 && numbered.len() + 1 >= size && numbered.len() <= size {
            return Some(numbered);
        }
        // Otherwise it is the glyph that occurs nearest to once a row. One that often stands for an
        // empty square must occur exactly so often, and loses a tie.
        let mut nearest = Vec::new();
        for (&glyph, squares) in &self.glyphs {
            let (distance, may_be_empty) =
                (squares.len().abs_diff(size), "0oO+⬛○".contains(glyph));
            if distance == 0 || !may_be_empty {
                nearest.push(((distance, may_be_empty), squares));
            }
        }
        nearest.sort_unstable();
        match nearest[..] {
            [] => Some(Vec::new()),
            [(best, _), (next, _), ..] if best == next || 2 * best.0 > size => None,
            [(_, squares), ..] => Some(squares.clone()),
        }
    }

    /// On a level, the mark is punctuation, a queen, or the glyph that is once in each row and column.
    fn marks_on_level(&self) -> Option<Vec<Square>> {
        let is_spread = |squares: &[Square]| {
            let mut columns = Vec::from_iter(squares.iter().map(|it| it.column));
            columns.sort_unstable();
            squares.iter().map(|it| it.row).eq(0..self.size) && columns.into_iter().eq(0..self.size)
        };
        if let Some(spread) = self.glyphs.values().find(|squares| is_spread(squares)) {
            return Some(spread.clone());
        }
        let marks = self.select(|glyph| glyph.is_ascii_punctuation() || is_queen(glyph));
        let size = self.size as usize;
        (2 * marks.len().abs_diff(size) <= size).then_some(marks)
    }
}
