//! Chess names of squares, as in `b4 d3 a2 c1`, in one line or one to a line.

use super::candidate::{Candidate, Finding, Notation, Skip, in_one_line, stretch};
use crate::board::Square;
use crate::format::read::options::{InputFormat, ReadOptions};
use crate::format::read::shapes::{Squares, chess_square, is_between_names};
use crate::format::read::text::{Line, letters, span, words};

/// The usual case, which needs no look at other recognizers: a line of nothing but names.
pub fn whole_line<'a>(lines: &[Line<'a>], _: &ReadOptions) -> Finding<'a> {
    if lines[0].text.starts_with(char::is_alphabetic)
        && let Some(set) = Squares::of_chess(lines[0].text)
        && set.list.len() > 3
        && !heads_table(&set)
    {
        return Ok(vec![Candidate::squares(set, Notation::Chess)]);
    }
    Err(Skip(1))
}

pub fn find<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Finding<'a> {
    // In the format that is named so, each line is a board.
    let lines = if options.format == Some(InputFormat::Chess) { &lines[..1] } else { lines };
    let lists = lists(lines[0].text);
    if let Some(name) = only_name(&lists) {
        return one_to_a_line(lines, name.text);
    }
    let boards = lists.into_iter().filter(|set| set.list.len() > 1 && !heads_table(set));
    in_one_line(boards.map(|set| Candidate::squares(set, Notation::Chess)).collect())
}

fn only_name<'l, 'a>(lists: &'l [Squares<'a>]) -> Option<&'l Squares<'a>> {
    lists.first().filter(|first| lists.len() == 1 && first.list.len() == 1)
}

/// The board of lines that each have one name in the same words, starting with the `first` name.
fn one_to_a_line<'a>(lines: &[Line<'a>], first: &'a str) -> Finding<'a> {
    let wording = |line: &Line<'a>| {
        words(line.text).filter(|word| chess_square(word).is_none()).flat_map(letters)
    };
    let mut list = Vec::new();
    let taken = stretch(lines, |line| {
        let Some(square) = only_name(&lists(line.text)).map(|it| it.list[0]) else { return false };
        // `a1` is a whole board, and may be printed again.
        let belongs = list != [square] && wording(line).eq(wording(&lines[0]));
        list.extend(belongs.then_some(square));
        belongs
    });
    // Among words, one or two such names may be anything.
    if taken.len() < 3 && wording(&lines[0]).next().is_some() {
        return Err(Skip(1));
    }
    let set = Squares { list, is_chess: true, text: first, flaw: None };
    Ok(vec![Candidate::squares(set, Notation::Chess).in_lines(0..taken[taken.len() - 1] + 1)])
}

/// Each stretch of names in a line. A closing bracket ends one that has several.
fn lists(text: &str) -> Vec<Squares<'_>> {
    let mut lists = Vec::new();
    let has_several = text.matches(']').count() > 1;
    for part in text.split(|it| it == ']' && has_several) {
        let unlabelled = words(part).filter_map(|word| word.rsplit([':', '=']).next());
        let names = Vec::from_iter(unlabelled.filter(|word| !is_between_names(word)));
        for stretch in names.split(|word| chess_square(word).is_none()) {
            if let Some((first, last)) = stretch.first().zip(stretch.last()) {
                lists.extend(Squares::of_chess(span(part, first, last)));
            }
        }
    }
    lists
}

/// Whether these are the names of a table's columns, such as `q1 q2 q3 q4`.
fn heads_table(set: &Squares) -> bool {
    let first = set.list[0];
    let is_next = |two: &[Square]| two[0].column == two[1].column && two[1].row - 1 == two[0].row;
    let counts_up = set.list.windows(2).all(is_next);
    // As a file, that letter would be off a board with so few queens.
    counts_up && (3..=first.column as usize).contains(&set.list.len())
}

#[cfg(test)]
#[test]
fn names_are_found_in_a_line_or_down_a_column() {
    super::candidate::assert_finds(
        find,
        &[
            ("Queens:Qb4, d3 and ♛a2.", "(4,1)(3,3)(2,0)"),
            ("Queen at b4\nQueen at d3\nQueen at a2", "(4,1)(3,3)(2,0)"),
            ("solution,q1,q2,q3,q4", ""),
            ("solver v2", ""),
        ],
    );
}
