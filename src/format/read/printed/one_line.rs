//! A whole grid in one line: a word or string for each row, or just all its cells.

use super::block::Block;
use super::candidate::{Candidate, Finding, Shape, Skip, in_one_line};
use super::cells::spaced;
use super::row::{Row, is_figures};
use crate::format::read::options::{InputFormat, ReadOptions};
use crate::format::read::shapes::Grid;
use crate::format::read::text::{Line, QUOTES, integer_in, without_label};

/// `[".Q..","...Q","Q...","..Q."]`, with any quotes or none, or with `\n` or `;` between the rows.
pub fn rows<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Finding<'a> {
    let text = without_label(lines[0].text);
    let parts = match text {
        _ if is_figures(text) && !text.contains([';', '\\']) => return Err(Skip(1)),
        _ if text.contains("\\n") => text.split("\\n").map(|it| it.trim_matches(QUOTES)).collect(),
        _ if text.matches(';').nth(1).is_some() && text.contains(' ') => text.split(';').collect(),
        _ => spaced(text),
    };
    let parts = parts.iter().map(|it| it.trim_start_matches(QUOTES));
    let rows = parts.filter(|part| !part.trim().is_empty()).map(|part| row_of(part, options));
    let mut rows = rows.collect::<Option<Vec<_>>>().filter(|it| it.len() > 1).ok_or(Skip(1))?;
    let (width, height) = (rows[1].width, rows.len());
    let alike = rows.iter().take_while(|row| row.is_like(&rows[0])).count();
    // Short words are more likely the cells of one row than the rows of several grids.
    let may_be_several = width > 3 || text.contains("],");
    let is_square = alike == height && (height == width || may_be_several && height % width == 0);
    // Strings are rows even if they make no square, which is then a flaw.
    let is_strings =
        text.contains(QUOTES) && (width > 2 || height < 4) && integer_in(rows[0].text).is_none();
    if !is_square && !is_strings {
        return Err(Skip(1));
    }
    let next = rows.drain(alike..).next();
    in_one_line(Block::new(rows.into_iter().map(|row| (0, row)).collect()).grids(next))
}

fn row_of<'a>(part: &'a str, options: &ReadOptions) -> Option<Row<'a>> {
    // The spaces of `" Q  "` are squares, and those of `". Q . ."` are not.
    if part.trim().chars().count() == 1 && part.contains(' ') {
        return Row::read(&part.replace(' ', ".")).map(|row| Row { text: part, ..row });
    }
    Row::read(part).filter(|row| row.width > 1 || options.size == Some(1))
}

/// `0 1 0 0 0 0 0 1 ...`: a square number of cells, with about one queen for each row.
pub fn cells<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Finding<'a> {
    let row = Row::read(lines[0].text).ok_or(Skip(1))?;
    let side = row.width.isqrt();
    if side * side != row.width || side < 2 || options.format == Some(InputFormat::Columns) {
        return Err(Skip(1));
    }
    let cells = Vec::from_iter(row.glyphs.chars());
    let grid = Grid::of(cells.chunks(side).map(|row| row.iter().copied()));
    let rows = Vec::from_iter(grid.queens().unwrap_or_default().iter().map(|queen| queen.row));
    let is_nested = row.text.contains("],") && row.text.matches('[').count() > 2;
    // Four or nine cells are far more often one row, so they must show more.
    let is_grid = match side {
        2 => is_nested && (!row.is_numeric || options.format == Some(InputFormat::Matrix)),
        3 => !is_nested && rows == [0, 1, 2] && grid.glyphs.len() < 3,
        _ => {
            let filled_rows = rows.chunk_by(u32::eq).count();
            rows.len() <= side + 1 && filled_rows + 1 >= side && grid.glyphs.len() < 4
        }
    };
    let found = is_grid.then(|| Candidate::drawing(Shape::Grid(grid), row.text, 0..1));
    in_one_line(Vec::from_iter(found))
}

#[cfg(test)]
#[test]
fn a_line_may_hold_all_the_rows() {
    use super::candidate::assert_finds;
    let grid = "4: 1 3 0 2";
    assert_finds(
        rows,
        &[
            (r#"输出: [". Q . .", "… Q", "Q   ", '..Q.']"#, grid),
            (r#""_Q__\n___Q\nQ___\n__Q_""#, grid),
            ("[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]", grid),
            (r#"[".Q..","...Q","Q..."]"#, "not_square"),
            (".Q.. ..Q.", ""),
        ],
    );
    assert_finds(cells, &[("0100000110000010", grid), ("0 0 0 0 0 1 1 1 0", "")]);
}
