//! One long list of columns that runs over several lines, without brackets to say so.

use super::candidate::{Candidate, Finding, Notation, Skip};
use super::lists::run_length;
use crate::format::read::options::ReadOptions;
use crate::format::read::shapes::{Run, distinct};
use crate::format::read::text::{Line, Number, has_letters, is_bracket, text_of};

/// Takes lines until there are as many numbers as the largest of them needs.
pub fn find<'a>(lines: &[Line<'a>], _: &ReadOptions) -> Finding<'a> {
    let first = last_run(&lines[0]).filter(|run| run.len() > 3).ok_or(Skip(1))?;
    let (mut values, mut taken, mut next) = (Vec::new(), 0, Some(first));
    let (mut largest, mut has_zero) = (0, false);
    while let Some(run) = next {
        values.extend(run.iter().map(|number| number.value));
        largest = run.iter().fold(largest, |largest, number| largest.max(number.value));
        has_zero |= run.iter().any(|number| number.value == 0);
        taken += 1;
        let is_short = values.len() < largest as usize + usize::from(has_zero);
        let line = lines.get(taken).filter(|line| is_short && !has_letters(line.text));
        next = line.and_then(|line| last_run(line).filter(|run| run.len() == line.numbers().len()));
    }
    // Where the page ends, the list may go on.
    let is_board = 4 * distinct(&values) >= 3 * values.len() || taken == lines.len() && taken > 100;
    if taken == 1 || !is_board {
        return Err(Skip(taken));
    }
    let run = Run::new(values, text_of(lines[0].text, first));
    Ok(vec![Candidate::columns(run, Notation::List).in_lines(0..taken)])
}

/// The run that a line ends with, if it is in no brackets.
fn last_run<'l>(line: &'l Line) -> Option<&'l [Number]> {
    let mut rest = line.numbers();
    let tail = &line.text[rest.last()?.end as usize..];
    if has_letters(tail) || tail.contains(is_bracket) {
        return None;
    }
    while let length = run_length(line.text, rest)
        && length < rest.len()
    {
        rest = &rest[length..];
    }
    Some(rest)
}

#[cfg(test)]
#[test]
fn lines_are_joined_until_they_make_a_board() {
    super::candidate::assert_finds(
        find,
        &[
            ("queens: 0, 4, 7, 5,\n  2, 6, 1,\n  3\n1 3 0 2", "0 4 7 5 2 6 1 3"),
            ("1 3 0 2\n2 0 3 1", ""),
            ("1 3 0 7\n2 0 3 1", ""),
        ],
    );
}
