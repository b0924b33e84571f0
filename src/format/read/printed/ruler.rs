//! The labels of a board's columns, such as `0 1 2 3` or `a b c d`, which are no board themselves.

use super::candidate::{Candidate, Notation, Shape};
use super::cells::{label_value, split};
use crate::format::read::shapes::is_counting;
use crate::format::read::text::{Line, has_letters, is_rule};

/// How many columns some words label, if they do. One word may stand in the corner before them.
pub fn length(words: &[&str]) -> Option<usize> {
    let is_first = |value: &i64| [0, 1, 'a' as i64, 'A' as i64].contains(value);
    let mut values = words.iter().filter(|word| !word.is_empty()).map(|word| label_value(word));
    let first = values.by_ref().take(2).flatten().find(is_first)?;
    let length =
        values.try_fold(1, |count, value| (value == Some(first + count)).then_some(count + 1))?;
    (length > 2).then_some(length as usize)
}

/// Makes each ruler part of its grid, and drops the candidates that are only rulers.
pub fn remove(candidates: &mut Vec<Candidate>, lines: &[Line]) {
    let mut is_ruler = vec![false; lines.len()];
    for pair in candidates.windows(2) {
        is_ruler[pair[0].lines.start] |= heads_list(&pair[0], &pair[1]);
    }
    let is_grid = |it: &Candidate| matches!(it.shape, Shape::Grid(_));
    // A ruler between two grids belongs to the first alone, so that a page can end between them.
    let mut previous_end = 0;
    for grid in candidates.iter_mut().filter(|it| is_grid(it) && it.notation != Notation::Fen) {
        let is_drawn = |&index: &usize| !lines[index].is_blank() && !is_rule(lines[index].text);
        let labels = |&index: &usize| labels_grid(lines[index].text, grid, lines);
        let above = (previous_end..grid.lines.start).rev().take(3).find(is_drawn).filter(labels);
        let below = (grid.lines.end..lines.len()).take(2).find(is_drawn).filter(labels);
        [above, below].into_iter().flatten().for_each(|index| is_ruler[index] = true);
        grid.lines = above.unwrap_or(grid.lines.start)..below.map_or(grid.lines.end, |it| it + 1);
        previous_end = grid.lines.end;
    }
    candidates.retain(|it| is_grid(it) || !is_ruler[it.lines.start]);
}

/// Whether a list such as `row: 1 2 3 4` heads a table, whose lines may have serial numbers.
fn heads_list(list: &Candidate, next: &Candidate) -> bool {
    let is_labelled_count = list.notation == Notation::List
        && !list.is_bare
        && list.values().len() > 3
        && is_counting(list.values());
    is_labelled_count
        && (list.side()..list.side() + 2).contains(&next.side())
        && (list.lines.end..list.lines.end + 2).contains(&next.lines.start)
        && next.word != list.word
}

/// Whether a line labels the columns of a grid, or of several such grids side by side.
fn labels_grid(line: &str, grid: &Candidate, lines: &[Line]) -> bool {
    let has_gaps = || lines[grid.lines.start].text.trim().contains([' ', '\t', '|', ',', ';', '[']);
    // In one pair of brackets, or spaced over cells that touch, numbers are a list of columns.
    let is_list = || {
        line.matches('[').count() == 1
            || !has_gaps() && !line.starts_with(' ') && !has_letters(line)
    };
    line.contains(['1', 'b', 'B'])
        && length(&split(line).0).is_some_and(|it| it.is_multiple_of(grid.side() as usize))
        && !is_list()
}

#[cfg(test)]
#[test]
fn a_ruler_counts_up_from_the_first_column() {
    let rulers = ["a b c d", "# 0 1 2 3", "col_1 col_2 col_3", "2 3 4 5", "0 1 3 2", "0 1"];
    let lengths = rulers.map(|line| length(&split(line).0));
    assert_eq!(lengths, [Some(4), Some(4), Some(3), None, None, None]);
}
