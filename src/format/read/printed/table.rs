//! A board with a line for each queen: lines in the same words, each with a few numbers.
//!
//! A line may hold a column (`3`), a square (`1 3`, `x[1] = 3`), or more (`Queen 2: row 1, column 3`).

use super::candidate::{Candidate, Finding, Notation, Skip, stretch};
use super::lists::run_length;
use super::number::is_digits;
use super::sentence::{LEAST_RECORDS, fields, told};
use crate::format::read::options::{InputFormat, ReadOptions};
use crate::format::read::shapes::{Run, Squares, distinct, is_counting};
use crate::format::read::text::{HOLE, Line, has_letters, is_among, is_comment, joints, words};

/// The most numbers in the line of one queen.
const MOST_FIELDS: usize = 4;

pub fn find<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Finding<'a> {
    let (first, period) = (&lines[0], lines[0].numbers().len());
    if !(1..=MOST_FIELDS).contains(&period) || is_comment(first.text) {
        return Err(Skip(1));
    }
    let taken =
        stretch(lines, |line| line.numbers().len() == period && wording(line).eq(wording(first)));
    let end = taken.last().map_or(1, |last| last + 1);
    let numbers = taken.iter().flat_map(|&index| lines[index].numbers());
    let values = Vec::from_iter(numbers.map(|number| number.value));
    let field = |field: usize| Vec::from_iter(values[field..].iter().copied().step_by(period));

    let run = run_length(first.text, first.numbers());
    let is_pairs = run == 2 && period == 2 && !has_letters(first.text);
    let ends_in_digits =
        |&&index: &&usize| is_digits(lines[index].numbers()[period - 1].text(lines[index].text));
    let ends_in_run = period > 2 && run_length(first.text, &first.numbers()[period - 3..]) == 3;
    let is_table = match period {
        _ if is_pairs => {
            taken.len() > 1 && matches!(options.format, None | Some(InputFormat::Pairs))
        }
        _ if taken.len() < LEAST_RECORDS || values.iter().all(|&it| it == HOLE) => false,
        // Three numbers in a row are a board of side 3, unless the first numbers the lines.
        3 if run == 3 => is_counting(&field(0)),
        _ if run > 2 || ends_in_run => false,
        // In lines such as `No 1: 2413`, the last number is a board by itself.
        _ => 3 * taken.iter().filter(ends_in_digits).count() <= taken.len(),
    };
    if !is_table {
        return Err(Skip(if run == period || taken.len() >= LEAST_RECORDS { end } else { 1 }));
    }

    let [row, column] =
        if period > 1 { fields(first.text, first.numbers(), &values, period) } else { [0; 2] };
    let (rows, columns) = (field(row), field(column));
    let side = if period > 1 { rows_of_one_board(&rows) } else { rows.len() };
    let board = |start: usize| {
        let (own, text) = (start..rows.len().min(start + side), lines[taken[start]].text);
        let pairs = own.clone().map(|index| [rows[index], columns[index]]);
        let candidate = match period {
            1 => Candidate::columns(Run::new(columns.clone(), text), Notation::Sentences),
            _ if is_pairs => Candidate::squares(Squares::of_pairs(pairs, text), Notation::Pairs),
            _ => told(pairs.collect(), text),
        };
        candidate.in_lines(taken[start]..taken[own.end - 1] + 1)
    };
    Ok((0..rows.len()).step_by(side).map(board).collect())
}

/// The words and marks of a line between its numbers, without what parts or encloses them.
fn wording<'l>(line: &'l Line) -> impl Iterator<Item = char> + 'l {
    let words = joints(line.text, line.numbers()).flat_map(words);
    let words = words.filter(|word| !is_among(word, "st nd rd th"));
    words.flat_map(str::chars).filter(|&it| it != '.')
}

/// How many lines one board takes, where several may follow each other without a gap.
fn rows_of_one_board(rows: &[i32]) -> usize {
    let range = rows.iter().min().zip(rows.iter().max());
    let side = range.map_or(0, |(least, most)| most.abs_diff(*least) as usize).saturating_add(1);
    let is_several =
        side >= LEAST_RECORDS && rows.len() / 2 >= side && distinct(&rows[..side]) == side;
    if is_several { side } else { rows.len() }
}

#[cfg(test)]
#[test]
fn lines_in_the_same_words_make_a_board() {
    super::candidate::assert_finds(
        find,
        &[
            ("2\n4\n1\n3", "2 4 1 3"),
            ("0 1\n1 3", "(0,1)(1,3)"),
            ("R1 C2\n\nR2 C4\n\nR3 C1\n\nR4 C3", "2 4 1 3"),
            ("第2列第1行\n第4列第2行\n第1列第3行\n第3列第4行", "2 4 1 3"),
            ("x0=1\nx1=3\nx2=0\nx3=2\nx0=2\nx1=0\nx2=3\nx3=1", "1 3 0 2; 2 0 3 1"),
            ("q_0_1 1\nq_1_3 1\nq_2_0 1\nq_3_2 1", "1 3 0 2"),
            ("No 1: 2413\nNo 2: 3142\nNo 3: 2413\nNo 4: 3142", ""),
            ("1\n1302\n2\n2031", ""),
            ("== 1 ==\n2\n4\n1\n3", ""),
            ("nodes 1\ntime 3\nsteps 0\ndepth 2", ""),
        ],
    );
}
