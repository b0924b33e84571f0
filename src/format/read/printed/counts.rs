//! A table of sides and their numbers of solutions, perhaps among other figures.

use std::sync::OnceLock;

use super::candidate::{Candidate, Finding, Notation, Shape, Skip, stretch};
use super::lists::run_length;
use crate::format::read::options::ReadOptions;
use crate::format::read::shapes::{distinct, is_counting};
use crate::format::read::text::{Line, Number, has_letters, integer_in};

/// Counting up to this side takes a millisecond.
const LARGEST_COUNTED: usize = 11;

/// Each line starts with a larger side than the last. The column of counts is the one that is mostly
/// right, or else the only other one, if it has numbers that no board of that many rows has.
pub fn find<'a>(lines: &[Line<'a>], _: &ReadOptions) -> Finding<'a> {
    let mut rows = Vec::<Vec<Option<u128>>>::new();
    let taken = stretch(lines, |line| {
        let row = Some(line).filter(|it| may_be_row(it)).map(figures).unwrap_or_default();
        let goes_on = matches!(row[..], [Some(..100), _, ..])
            && rows.last().is_none_or(|last| last[0] < row[0]);
        rows.extend(goes_on.then_some(row));
        goes_on
    });
    let sides = Vec::from_iter(rows.iter().map(|row| row[0].unwrap_or(0) as i32));
    let column = |field: usize| rows.iter().map(|row| *row.get(field)?).collect::<Option<Vec<_>>>();
    let is_counts = |counts: &Vec<u128>| {
        let (width, last_side) = (rows[0].len(), sides[sides.len() - 1]);
        let as_columns = Vec::from_iter(counts.iter().map(|&it| it.min(1000) as i32));
        let may_be_board = distinct(&as_columns) == counts.len();

        let is_plain = width == 2 && !has_letters(lines[0].text) && is_counting(&sides);
        let is_only = is_plain && sides[0] > 3 && counts.iter().any(|&it| it > last_side as u128);

        let is_right = |&(&side, &count): &(&i32, &u128)| looks_right(side as usize, count);
        let right = sides.iter().zip(counts).filter(is_right).count();
        // Among many small numbers, some column holds 0, 0 and 2 by chance.
        let least_side = if width > 3 { 5 } else { 4 };
        let is_mostly_right = last_side >= least_side && right > 1 && 3 * right >= 2 * counts.len();
        !may_be_board && (is_only || is_mostly_right)
    };
    let fields = 1..rows.get(1).map_or(0, Vec::len);
    let counts = fields.filter_map(column).find(is_counts).ok_or(Skip(1))?;
    let row = |((index, size), count): ((usize, i32), u128)| {
        let shape = Shape::Count { size: size as u32, count };
        Candidate::new(shape, Notation::List, lines[index].text).in_lines(index..index + 1)
    };
    Ok(taken.into_iter().zip(sides).zip(counts).map(row).collect())
}

/// Whether a line has a few numbers that are not the columns of a board.
fn may_be_row(line: &Line) -> bool {
    let is_board = |run: &[Number]| {
        run.len() > 3 && run.iter().all(|it| (0..=run.len() as i32).contains(&it.value))
    };
    let numbers = line.numbers();
    (2..12).contains(&numbers.len())
        && !is_board(numbers)
        && !is_board(&numbers[..run_length(line.text, numbers)])
}

/// The whole numbers of a line. `14,200` is one if spaces part the others, and `8x8` is one.
fn figures(line: &Line) -> Vec<Option<u128>> {
    let (text, mut words) = (line.text, Vec::<String>::new());
    for (index, number) in line.numbers().iter().enumerate() {
        let word = number.text(text);
        let joint = index.checked_sub(1).map(|it| line.numbers()[it].until(*number, text));
        let may_be_thousands = word.len() == 3 && index > 1 && text.contains([' ', '\t']);
        match joint.zip(words.last_mut()) {
            Some((",", last)) if may_be_thousands && !word.contains('.') => *last += word,
            Some(("x" | " x ", last)) if last == word => {}
            _ => words.push(word.into()),
        }
    }
    // A spreadsheet may write 4 as `4.0` or `4E+00`.
    let value = |word: &String| word.parse().ok().or_else(|| integer_in(word)?.try_into().ok());
    words.iter().map(value).collect()
}

/// Whether a number is the count of a small side, or near that of a larger one. This only picks the
/// column: whoever reads the totals judges them.
fn looks_right(size: usize, count: u128) -> bool {
    static COUNTS: [OnceLock<u128>; LARGEST_COUNTED + 1] = [const { OnceLock::new() }; _];
    if let Some(known) = COUNTS.get(size) {
        return count == *known.get_or_init(|| crate::count::count(size as u32).unwrap_or(0));
    }
    // Simkin showed that the count grows as (0.143 n)^n. Up to side 27 it is 20 to 35 times that.
    let growth: f64 = (0..size).map(|_| 0.143 * size as f64).product();
    (15.0..50.0).contains(&(count as f64 / growth))
}

#[cfg(test)]
#[test]
fn the_column_of_counts_is_found() {
    super::candidate::assert_finds(
        find,
        &[
            ("4: 2\n5: 10\n6: 5", "4=2; 5=10; 6=5"),
            ("4x4 | 17 | 2 | 0.1\n5x5 | 54 | 10 | 0.2", "4=2; 5=10"),
            ("4.0,2.0\n5.0,10.0\n6.0,4.0", "4=2; 5=10; 6=4"),
            ("4E+00,2\n5E+00,1E+01\n6E+00,4", "4=2; 5=10; 6=4"),
            ("12 14,200\n13 73,712", "12=14200; 13=73712"),
            ("13: 9233 73712\n14: 45752 365596", "13=73712; 14=365596"),
            ("0 1\n1 3\n2 0\n3 2", ""),
            ("4 17 0.1\n5 54 0.2\n6 153 0.4", ""),
        ],
    );
}
