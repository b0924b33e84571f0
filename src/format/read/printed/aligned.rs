//! Grids that are read by where in its line each queen stands: those whose empty squares are blank,
//! and those whose cells are several characters wide.

use super::candidate::{Candidate, Finding, Shape, Skip};
use crate::error::TextCause;
use crate::format::read::options::ReadOptions;
use crate::format::read::shapes::{Grid, is_permutation, is_queen};
use crate::format::read::text::{Flaw, Line, is_rule};

/// A line with one queen.
struct Marked {
    index: usize,
    glyph: char,
    /// How many characters stand before her.
    offset: usize,
    /// How many characters the row has without its label, unless it is blank but for her.
    width: Option<usize>,
}

pub fn find<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Finding<'a> {
    let first = marked(0, lines[0].text).ok_or(Skip(1))?;
    let is_like = |row: &Marked| (row.glyph, row.width) == (first.glyph, first.width);
    let drawn = lines.iter().enumerate().filter(|(index, line)| *index == 0 || !is_rule(line.text));
    let rows =
        Vec::from_iter(drawn.map_while(|(index, line)| marked(index, line.text).filter(is_like)));

    // Each column of a solution has a queen, so their offsets show how far apart the cells are.
    let least = rows.iter().map(|row| row.offset).min().unwrap_or(0);
    let pitch = rows.iter().map(|row| row.offset - least).fold(0, greatest_divisor).max(1);
    let columns = Vec::from_iter(rows.iter().map(|row| ((row.offset - least) / pitch) as i32));
    let (width, height) = (columns.iter().max().map_or(1, |&it| it as usize + 1), rows.len());
    // Several grids may follow each other without a gap.
    let side = if width > 3 && height >= 2 * width { width } else { height };
    let is_grid = match first.width {
        None if is_queen(first.glyph) => width > 1 || height > 3 && options.size != Some(1),
        None => width > 1 && height > 3,
        // Any other grid with wide cells is left to `block`, which can count them.
        Some(characters) => {
            let is_filled = characters + 1 < (side + 1) * pitch;
            pitch > 1 && side > 3 && is_filled && columns.chunks(side).all(is_permutation)
        }
    };
    if !is_grid {
        return Err(Skip(rows[height - 1].index + 1));
    }
    let grid = |(rows, columns): (&[Marked], &[i32])| {
        let (text, height) = (lines[rows[0].index].text, rows.len());
        let shape = if height == side && width <= side {
            let mut grid = Grid { size: side as u32, ..Grid::default() };
            (0..).zip(columns).for_each(|(row, &column)| grid.put(row, column as u32, 'Q'));
            Shape::Grid(grid)
        } else {
            let cause = TextCause::NotSquare { width, height, may_be_columns: false };
            Shape::Broken(Flaw::new(text, cause))
        };
        Candidate::drawing(shape, text, rows[0].index..rows[height - 1].index + 1)
    };
    Ok(rows.chunks(side).zip(columns.chunks(side)).map(grid).collect())
}

/// The one mark of a line that is otherwise blank, or its one queen among other glyphs than letters.
fn marked(index: usize, line: &str) -> Option<Marked> {
    let row = match line.trim_start().strip_prefix(|it: char| it.is_ascii_digit()) {
        Some(label) => {
            label.trim_start_matches(|it: char| it.is_ascii_digit() || ":.".contains(it))
        }
        None => line,
    };
    let is_letter = |glyph: char| glyph.is_alphanumeric() || is_queen(glyph);
    let inside = row.trim_matches([' ', '\t', '|']);
    let is_blank = inside.chars().nth(1).is_none() && row.matches('|').nth(2).is_none();
    let glyph = match is_blank {
        true => inside.chars().find(|&it| !it.is_ascii_digit() && !"._-[](){},".contains(it))?,
        false => inside.chars().find(|&it| is_letter(it)).filter(|&it| is_queen(it))?,
    };
    let (_, rest) = row.split_once(glyph)?;
    // A wide cell may show her twice.
    if rest.strip_prefix(glyph).unwrap_or(rest).contains(is_letter) {
        return None;
    }
    let offset = line[..line.len() - rest.len()].chars().count();
    Some(Marked { index, glyph, offset, width: (!is_blank).then(|| row.chars().count()) })
}

fn greatest_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_divisor(other, one % other) }
}

#[cfg(test)]
#[test]
fn the_offsets_give_the_columns() {
    super::candidate::assert_finds(
        find,
        &[
            (" *\n   *\n*\n  *", "4: 1 3 0 2"),
            ("1   Q\n2       Q\n3 Q\n4     Q", "4: 1 3 0 2"),
            ("##Q ##  \n  ##  Q \nQ   ##  \n  ##Q ##", "4: 1 3 0 2"),
            ("..QQ....\n......QQ\nQQ......\n....QQ..", "4: 1 3 0 2"),
            ("    Q\nQ\n Q", "not_square"),
            (". Q . . .\n. . . Q .\nQ . . . .\n. . Q . .", ""),
        ],
    );
}
