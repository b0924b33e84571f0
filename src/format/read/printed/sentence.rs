//! Boards that are told in words or marks, found by what repeats between their numbers.
//!
//! | text | between the numbers | gives |
//! | --- | --- | --- |
//! | `1 -> 3 -> 0 -> 2` | `->` each time | a run |
//! | `x[0]=1, x[1]=3, x[2]=0, x[3]=2` | `]=` and `, x[` in turn | four squares |
//! | `Q1 in row 0, column 1; Q2 in ...` | three things in turn | a square for each three numbers |

use super::candidate::{Candidate, Notation};
use crate::format::read::shapes::{Run, Squares, is_counting};
use crate::format::read::text::{Number, has_letters, is_among, letters, text_of};

/// Fewer squares than this could be chance.
pub const LEAST_RECORDS: usize = 4;

/// The board that starts with the first of some numbers of a line, and how many of them it takes.
pub fn find<'a>(text: &'a str, numbers: &[Number]) -> Option<(Candidate<'a>, usize)> {
    let joint = |index: usize| numbers[index - 1].until(numbers[index], text);
    let is_same = |one: &str, other: &str| {
        let marks =
            |joint| str::split_whitespace(joint).filter(|word| *word != "and").flat_map(str::bytes);
        one == other || marks(one).eq(marks(other))
    };
    // The period is how many numbers are told of each queen. They are her record.
    (1..=3).find_map(|period| {
        let later = period + 1..numbers.len();
        let repeats = later.take_while(|&at| is_same(joint(at), joint(at - period))).count();
        let length = (period + 1 + repeats).min(numbers.len());
        // A number too many is a serial number before the board, which the next try leaves out.
        if length / period < LEAST_RECORDS || length % period != 0 {
            return None;
        }
        let own = text_of(text, &numbers[..length]);
        let values = Vec::from_iter(numbers[..length].iter().map(|number| number.value));
        if period == 1 {
            // `int64(1), int64(3)` is a run, and `Solution 1  Solution 2` is none.
            let is_run = !has_letters(joint(1)) || joint(1).ends_with('(');
            let run = Candidate::columns(Run::new(values, own), Notation::List);
            return is_run.then_some((run, length));
        }
        let fields = fields(text, &numbers[period..=2 * period], &values, period);
        let pairs = values.chunks(period).map(|record| fields.map(|field| record[field]));
        Some((told(pairs.collect(), own), length))
    })
}

/// Which two of the `period` numbers of each record are its row and column. Words may name them in
/// the `model`, which is the numbers of one record. Otherwise they are the last two that vary.
pub fn fields(text: &str, model: &[Number], values: &[i32], period: usize) -> [usize; 2] {
    let named =
        |is_row: bool| (0..period).rfind(|&field| is_named_row(text, model[field]) == Some(is_row));
    let varies =
        |&field: &usize| values[field..].iter().step_by(period).any(|&it| it != values[field]);
    let mut free = Vec::from_iter((0..period).filter(varies));
    if free.len() < 2 {
        free = Vec::from_iter(0..period);
    }
    let other = |taken: usize| free.iter().copied().rfind(|&it| it != taken).unwrap_or(0);
    match (named(true), named(false)) {
        (Some(row), Some(column)) => [row, column],
        (Some(row), None) => [row, other(row)],
        (None, Some(column)) => [other(column), column],
        (None, None) => [free[free.len() - 2], free[free.len() - 1]],
    }
}

/// `Some(true)` if the word next to a number calls it a row, and `Some(false)` if a column.
pub fn is_named_row(text: &str, number: Number) -> Option<bool> {
    let (before, after) = (&text[..number.start as usize], &text[number.end as usize..]);
    let before = before.rsplit(|it: char| it.is_ascii_digit()).next()?;
    // In `第3行` and `3rd row` the word comes after.
    let follows = before.trim_end().ends_with('第')
        || ["st", "nd", "rd", "th"].iter().any(|it| after.starts_with(it));
    let word = if follows { letters(after).next()? } else { letters(before).next_back()? };
    // Of Chinese, only the first character counts, which has three bytes.
    names_row(if follows && !word.is_ascii() { word.get(..3)? } else { word })
}

/// `Some(true)` if a word means a row, and `Some(false)` if it means a column.
pub fn names_row(word: &str) -> Option<bool> {
    let is_row = is_among(word, "row r rank line") || word.ends_with('行');
    (is_row || is_among(word, "column col c file") || word.ends_with('列')).then_some(is_row)
}

/// The candidate of squares that are told in words. If they go through the rows in order, only
/// their columns count, so rows may start from 1 and columns from 0.
pub fn told<'a>(pairs: Vec<[i32; 2]>, text: &'a str) -> Candidate<'a> {
    let rows = Vec::from_iter(pairs.iter().map(|pair| pair[0]));
    if matches!(rows[0], 0 | 1) && is_counting(&rows) {
        Candidate::columns(Run::new(pairs.iter().map(|pair| pair[1]), text), Notation::Sentences)
    } else {
        Candidate::squares(Squares::of_pairs(pairs, text), Notation::Sentences)
    }
}

#[cfg(test)]
#[test]
fn what_repeats_tells_the_board() {
    use super::candidate::{Finding, Skip, assert_finds};
    use crate::format::read::{ReadOptions, text::Line};
    fn in_line<'a>(lines: &[Line<'a>], _: &ReadOptions) -> Finding<'a> {
        Ok(vec![find(lines[0].text, lines[0].numbers()).ok_or(Skip(1))?.0])
    }
    assert_finds(
        in_line,
        &[
            ("1 -> 3 -> 0 -> 2", "1 3 0 2"),
            ("{0: 1, 1: 3, 2: 0, 3: 2}", "1 3 0 2"),
            ("Q1(0,1) Q2(1,3) Q3(2,0) Q4(3,2)", "1 3 0 2"),
            ("col 1 row 0; col 0 row 2; col 3 row 1; col 2 row 3", "(0,1)(2,0)(1,3)(3,2)"),
            ("Solution 1  Solution 2  Solution 3  Solution 4", ""),
            ("a=1, b=3, a=0", ""),
        ],
    );
}
