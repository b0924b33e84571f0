//! A list of squares, as the answer to an exercise.

use std::io::Read;

use super::scan;
use crate::board::Square;
use crate::error::{Result, TextCause};
use crate::format::read::options::ReadOptions;
use crate::format::read::printed::{Candidate, Notation, Shape};
use crate::format::read::remarks::Remark;
use crate::format::read::shapes::Squares;
use crate::format::read::stated::USUAL_SIZE;
use crate::format::read::text::{Flaw, Input, Line, Page, Parsed, excerpt, is_comment, refuse};

/// Reads a list of squares, such as the queens that attack a king: from 0, in order and with any
/// repeats. `[]` and `none` are empty lists. Where a text has an `Output:`, the list follows that.
///
/// Of the options, `encoding`, `base`, `size` and `last` apply.
pub fn read_squares(input: impl Read, options: &ReadOptions) -> Result<Vec<Square>> {
    let mut squares = Vec::new();
    Input::new(input, options).read_page(usize::MAX..=usize::MAX, |page| {
        squares = answer(page, options).map_err(|flaw| page.locate(flaw))?;
        Ok(0)
    })?;
    Ok(squares)
}

fn answer<'a>(page: &Page<'a>, options: &ReadOptions) -> Parsed<'a, Vec<Square>> {
    // The answer reaches from `Output:` to `Explanation:`, if there are such lines.
    let starts_answer =
        |line: &Line| matches!(scan::fields(line), (fields, true) if fields.is_empty());
    let lines =
        page.lines.chunk_by(|_, next| !starts_answer(next)).find(|it| starts_answer(&it[0]));
    let lines = lines.unwrap_or(&page.lines);

    // Single squares on several lines are one list.
    let (mut lists, mut follows_single) = (Vec::<Squares>::new(), false);
    for set in
        lines.iter().filter(|it| !is_comment(it.text)).flat_map(scan::lists).filter_map(of_list)
    {
        let is_single = set.list.len() == 1;
        match lists.last_mut() {
            Some(last) if follows_single && is_single && last.is_chess == set.is_chess => {
                last.append(set)
            }
            _ => lists.push(set),
        }
        follows_single = is_single;
    }
    let says_none = |line: &Line| Remark::of_line(line).total.is_some_and(|it| it.count == 0);
    let (text, wanted) = (page.text, "square");
    match &mut lists[..] {
        [] if lines.iter().any(says_none) => Ok(Vec::new()),
        [] if text.trim().is_empty() => {
            refuse(text, TextCause::Empty { wanted, may_be_meant: false })
        }
        [] => refuse(text, TextCause::NothingFound { wanted, text: excerpt(text) }),
        [_, second, ..] if !options.last => refuse(second.text, TextCause::SecondList),
        [.., last] => {
            let (size, base) =
                (options.size.unwrap_or(USUAL_SIZE), options.base.unwrap_or_default());
            last.settle(size, base, options.size.is_none())
        }
    }
}

/// The squares of a list, if it is one: of pairs, of chess names, of two numbers, or empty.
pub fn of_list(list: Candidate) -> Option<Squares> {
    match list.shape {
        Shape::Squares(set) if list.notation != Notation::Sentences => Some(set),
        Shape::Columns(run) if run.values.len() == 2 => {
            Some(Squares::of_pairs([[run.values[0], run.values[1]]], run.text))
        }
        Shape::Columns(run) if list.is_bare => {
            let flaw =
                Flaw::new(run.text, TextCause::NotAPair { numbers: run.values.len() as u64 });
            Some(Squares { flaw: Some(flaw), ..Squares::of_pairs([[0, 0]], run.text) })
        }
        Shape::Empty { is_board: false } => Some(Squares::of_pairs([], list.text)),
        _ => None,
    }
}
