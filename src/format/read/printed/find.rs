//! The tables of recognizers, and the loop that tries them on each line.
//!
//! The first recognizer that finds something takes its lines. So in a table, those that take
//! several lines come before those that would take one of them.

use super::candidate::{Candidate, Finding, Notation, Recognizer, Shape, Skip, in_one_line};
use super::{
    aligned, block, chess, counts, level, lists, long_list, number, object, one_line, ruler, table,
    wrapped,
};
use crate::format::read::options::{InputFormat, ReadOptions};
use crate::format::read::stated::{fen, sat};
use crate::format::read::text::{
    Line, OPENERS, Page, after, before, has_letters, is_comment, letters,
};

pub const BOARDS: &[Recognizer] = &[
    long_list::find,
    in_object,
    chess::whole_line,
    fens,
    one_line::rows,
    one_line::cells,
    aligned::find,
    block::find,
    // Only now, since grids are drawn with `#` too.
    comment,
    sat_model,
    counts::find,
    table::find,
    wrapped::find,
    chess::find,
    number::several,
    lists::find,
    number::one,
];
/// The ways to draw a position or a puzzle.
pub const POSITIONS: &[Recognizer] = &[one_line::rows, block::find];
pub const PUZZLES: &[Recognizer] = &[level::in_words, level::find, one_line::rows, block::find];
/// Lists of numbers or of chess names.
pub const LISTS: &[Recognizer] = &[chess::find, lists::find];

/// The candidates in some lines, in order.
pub fn find<'a>(
    table: &[Recognizer],
    lines: &[Line<'a>],
    options: &ReadOptions,
) -> Vec<Candidate<'a>> {
    let (mut all, mut at) = (Vec::new(), 0);
    // For each recognizer, the next line at which it could find something.
    let mut next_try = [0; BOARDS.len()];
    while at < lines.len() {
        if lines[at].is_blank() {
            at += 1;
            continue;
        }
        let mut found = Vec::new();
        for (recognize, next_try) in table.iter().zip(&mut next_try).filter(|(_, it)| **it <= at) {
            match recognize(&lines[at..], options) {
                Ok(candidates) => {
                    found = candidates;
                    break;
                }
                Err(Skip(count)) => *next_try = at + count,
            }
        }
        for candidate in &mut found {
            candidate.lines = candidate.lines.start + at..candidate.lines.end + at;
        }
        found.chunk_by_mut(|one, next| one.lines == next.lines).for_each(|it| describe(it, lines));
        at = found.last().map_or(at + 1, |last| last.lines.end);
        all.append(&mut found);
    }
    ruler::remove(&mut all, lines);
    all
}

/// Notes what stands around the candidates that start in one line.
fn describe<'a>(candidates: &mut [Candidate<'a>], lines: &[Line<'a>]) {
    let (first, last) = (&candidates[0], &candidates[candidates.len() - 1]);
    let line = &lines[first.lines.start];
    // What was found inside an object has been described there.
    let is_inside = line.object.is_some_and(object::has_contents);
    if is_inside || matches!(first.shape, Shape::Grid(_) | Shape::Level(_) | Shape::Broken(_)) {
        return;
    }
    let word = letters(before(line.text, first.text)).next().unwrap_or("");
    let is_bare = word.is_empty() && !has_letters(after(line.text, last.text));
    for candidate in candidates {
        let before = before(line.text, candidate.text).trim_end_matches([' ', '\n', '"', '\'']);
        candidate.bracket = before.chars().next_back().filter(|it| OPENERS.contains(it));
        // Only the first item of a list follows the list's label, so that label is left out.
        if !line.is_item {
            (candidate.word, candidate.is_bare) = (word, is_bare);
        }
    }
}

/// A comment is taken, and holds nothing.
fn comment<'a>(lines: &[Line<'a>], _: &ReadOptions) -> Finding<'a> {
    if is_comment(lines[0].text) { Ok(Vec::new()) } else { Err(Skip(1)) }
}

/// Whatever is found inside an object in braces.
fn in_object<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Finding<'a> {
    let object = lines[0].object.filter(|it| object::has_contents(it)).ok_or(Skip(1))?;
    let contents = match object::contents(object) {
        Ok(contents) => contents,
        Err(flaw) => return Ok(vec![Candidate::broken(flaw, Notation::List)]),
    };
    let mut options = options.clone().with_size(contents.size.or(options.size));
    if contents.is_one_board && contents.text.replace([' ', '\n'], "").starts_with("[[") {
        options.format = options.format.or(Some(InputFormat::Pairs));
    }
    let mut found = find(BOARDS, &Page::inside(contents.text), &options);
    for candidate in &mut found {
        candidate.lines = 0..1;
        candidate.stated_size = candidate.stated_size.or(contents.size);
        if let Shape::Empty { is_board } = &mut candidate.shape {
            *is_board |= contents.is_one_board;
        }
    }
    Ok(found)
}

fn fens<'a>(lines: &[Line<'a>], _: &ReadOptions) -> Finding<'a> {
    let found = fen::placements(lines[0].text).map(|(text, grid)| {
        let grid = grid.and_then(|grid| fen::only_queens(grid, text));
        Candidate::new(grid.map_or_else(Shape::Broken, Shape::Grid), Notation::Fen, text)
    });
    in_one_line(found.collect())
}

fn sat_model<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Finding<'a> {
    let (grid, length) = sat::model(lines, options.size.or(options.default_size)).ok_or(Skip(1))?;
    Ok(vec![Candidate::drawing(Shape::Grid(grid), lines[0].text, 0..length)])
}
