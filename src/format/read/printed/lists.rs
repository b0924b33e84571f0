//! The lists of numbers in one line, told by what stands between the numbers.
//!
//! | between them | gives |
//! | --- | --- |
//! | separators, as in `1, 3, 0, 2` | a run |
//! | two kinds of separator in turn, as in `1 3 0 2; 2 0 3 1` or `0,1 1,3 2,0 3,2` | several runs, or squares |
//! | brackets around each two, as in `(0,1) (1,3)` | squares |
//! | any words or marks that repeat | what `sentence` finds |

use super::candidate::{Candidate, Finding, Notation, Shape, in_one_line};
use super::sentence;
use crate::error::TextCause;
use crate::format::read::options::{InputFormat, ReadOptions};
use crate::format::read::shapes::{Run, Squares, is_permutation};
use crate::format::read::text::{
    BROKEN, CLOSERS, Flaw, HOLE, Line, Number, OPENERS, QUOTES, after, before, has_letters,
    is_separator, text_of,
};

pub fn find<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Finding<'a> {
    let (text, mut rest, mut found) = (lines[0].text, lines[0].numbers(), Vec::new());
    let may_be_pairs = !matches!(options.format, Some(InputFormat::Columns));
    while !rest.is_empty() {
        let run = &rest[..run_length(text, rest)];
        let pairs = if may_be_pairs { pairs(text, rest) } else { None };
        let taken = match pairs {
            Some((set, length)) if set.list.len() > 1 => {
                found.push(Candidate::squares(set, Notation::Pairs));
                length
            }
            _ if run.len() > 2 => {
                found.extend(runs(text, run));
                run.len()
            }
            _ => match sentence::find(text, rest) {
                Some((candidate, length)) => {
                    found.push(candidate);
                    length
                }
                None => {
                    found.extend(short_list(text, run, options));
                    if pairs.is_some() { 2 } else { 1 }
                }
            },
        };
        rest = &rest[taken..];
    }
    if let Some(flaw) = found.iter().find_map(|it| elision(text, it.text)) {
        return Ok(vec![Candidate::broken(flaw, Notation::List)]);
    }
    found.extend(empty_list(text).filter(|_| found.is_empty()));
    in_one_line(found)
}

/// What stands between two numbers of a run apart from separators, if they are of one run: nothing,
/// or a stray item such as the `x` of `1 3 x 2`.
fn stray_item(joint: &str) -> Option<&str> {
    // NumPy ends every number with a point.
    let inside = joint.strip_prefix('.').unwrap_or(joint);
    match inside.trim_matches(is_separator) {
        _ if !inside.starts_with(is_separator) => None,
        "" | "and" => Some(""),
        item @ ("x" | "?" | "_" | "*") if inside.ends_with(is_separator) => Some(item),
        _ => None,
    }
}

/// How many numbers the run has that starts with the first.
pub fn run_length(text: &str, numbers: &[Number]) -> usize {
    let is_linked = |two: &&[Number]| stray_item(two[0].until(two[1], text)).is_some();
    1 + numbers.windows(2).take_while(is_linked).count()
}

/// The lists in a run of three or more numbers.
fn runs<'a>(text: &'a str, run: &[Number]) -> Vec<Candidate<'a>> {
    let run = without_ends(text, run);
    let values = Vec::from_iter(run.iter().map(|number| number.value));
    // Where a second kind of separator comes at even steps, it parts one list from the next.
    let kind = |index: usize| separator_before(text, run, index);
    let length = (2..run.len()).find(|&index| kind(index) != kind(1)).unwrap_or(run.len());
    let is_parted = length < run.len()
        && run.len() > 4
        && (1..run.len()).all(|index| (kind(index) == kind(1)) == (index % length != 0))
        && !is_permutation(&values);
    if is_parted && length == 2 && run.len().is_multiple_of(2) {
        let set = Squares::of_pairs(values.as_chunks().0.iter().copied(), text_of(text, run));
        return vec![Candidate::squares(set, Notation::Pairs)];
    }
    let lists = run.chunks(if is_parted { length } else { run.len() });
    lists.map(|list| Candidate::columns(read_run(text, list), Notation::List)).collect()
}

/// A run without what only stands next to it: a serial number or a timing.
fn without_ends<'n>(text: &str, mut run: &'n [Number]) -> &'n [Number] {
    let kind = |run: &[Number], index: usize| separator_before(text, run, index);
    let is_even = |run: &[Number]| (2..run.len()).all(|index| kind(run, index) == kind(run, 1));
    let is_whole = |run: &[Number]| is_permutation(&Vec::from_iter(run.iter().map(|it| it.value)));
    while let [first, rest @ ..] = run
        && rest.len() > 3
    {
        // Numbers that are aligned to the right have narrow and wide gaps.
        let is_padded =
            [kind(run, 1), kind(run, 2)].iter().all(|it| matches!(it, ' ' | '\t' | '\n'));
        let stands_apart = kind(run, 1) != kind(run, 2) && !is_padded && is_even(rest);
        if first.value != BROKEN && !stands_apart {
            break;
        }
        run = rest;
    }
    while let [rest @ .., last] = run
        && rest.len() > 3
    {
        let is_measure = text[last.end as usize..].trim_start().starts_with(char::is_alphabetic);
        let stands_apart =
            last.value == BROKEN || is_measure || kind(run, rest.len()) != kind(run, 1);
        if !stands_apart || !is_even(rest) || !is_whole(rest) || is_whole(run) {
            break;
        }
        run = rest;
    }
    run
}

/// One character for the kind of separator before a number of a run. `and` is like a comma, and a
/// wide gap like a tab.
fn separator_before(text: &str, run: &[Number], index: usize) -> char {
    let joint = run[index - 1].until(run[index], text);
    match joint.trim_start().chars().next() {
        _ if joint.contains(QUOTES) => '"',
        Some('a') => ',',
        Some(mark) if is_separator(mark) || mark == '.' => mark,
        _ if joint.contains('\n') => '\n',
        None if joint.len() > 2 || joint.contains('\t') => '\t',
        _ => ' ',
    }
}

/// The run of some numbers, with a hole for each item that is missing or is no number.
fn read_run<'a>(text: &'a str, numbers: &[Number]) -> Run<'a> {
    let (mut values, mut flaw) = (Vec::with_capacity(numbers.len()), None);
    if numbers[0].start == 1 && text.starts_with([',', ';']) {
        flaw = Some(Flaw::new(text, TextCause::MissingItem));
        values.push(HOLE);
    }
    values.push(numbers[0].value);
    for two in numbers.windows(2) {
        if let Some(hole) = hole(two[0].until(two[1], text)) {
            flaw.get_or_insert(hole);
            values.push(HOLE);
        }
        values.push(two[1].value);
    }
    Run { values, text: text_of(text, numbers), flaw }
}

/// The flaw of what stands between two numbers of a run, if that takes the place of a third.
fn hole(joint: &str) -> Option<Flaw<'_>> {
    if joint.len() < 2 {
        return None;
    }
    match stray_item(joint) {
        Some("") | None => {
            Some(Flaw::new(joint.matches([',', ';']).nth(1)?, TextCause::MissingItem))
        }
        Some(item) => Some(Flaw::new(item, TextCause::NotWhole { word: item.into() })),
    }
}

/// Whether brackets stand right around some numbers.
fn is_bracketed(text: &str, numbers: &[Number]) -> bool {
    let list = text_of(text, numbers);
    before(text, list).trim_end_matches(is_separator).ends_with(OPENERS)
        && after(text, list)
            .trim_start_matches(|it| is_separator(it) || it == '.')
            .starts_with(CLOSERS)
}

/// The squares of the bracketed pairs that the numbers start with, and how many numbers they take.
fn pairs<'a>(text: &'a str, numbers: &[Number]) -> Option<(Squares<'a>, usize)> {
    let (mut pairs, mut taken, mut flaw) = (Vec::new(), 0, None);
    while taken < numbers.len() {
        let group = &numbers[taken..taken + run_length(text, &numbers[taken..])];
        // A short word may name each pair, but a second closing bracket ends the list.
        let is_next = |joint: &str| {
            let words = joint.trim_end_matches(OPENERS).split_whitespace();
            joint.matches(CLOSERS).count() == 1 && words.map(str::len).sum::<usize>() < 16
        };
        let goes_on = match taken {
            0 => group.len() == 2,
            _ => is_next(numbers[taken - 1].until(group[0], text)) && group.len() < 4,
        };
        if !goes_on || !is_bracketed(text, group) {
            break;
        } else if group.len() != 2 && flaw.is_none() {
            let cause = TextCause::NotAPair { numbers: group.len() as u64 };
            flaw = Some(Flaw::new(text_of(text, group), cause));
        }
        pairs.push([group[0].value, group[group.len() - 1].value]);
        taken += group.len();
    }
    let set = (taken > 0).then(|| Squares::of_pairs(pairs, text_of(text, &numbers[..taken])))?;
    Some((Squares { flaw: flaw.or(set.flaw), ..set }, taken))
}

/// One or two numbers are a list only in brackets, or where they are all that their line holds.
fn short_list<'a>(text: &'a str, run: &[Number], options: &ReadOptions) -> Option<Candidate<'a>> {
    let list = text_of(text, run);
    let (before, after) = (before(text, list).trim_end(), after(text, list));
    let ends_line = after.chars().all(|it| is_separator(it) || CLOSERS.contains(&it));
    let is_listed = match run {
        [_] => ends_line && before.ends_with('[') && is_bracketed(text, run),
        _ if is_bracketed(text, run) => true,
        // `14,200` is one number.
        [one, two] if one.until(*two, text) == "," && two.text(text).len() == 3 => false,
        _ => ends_line && (before.is_empty() || before.ends_with([':', '='])),
    };
    if !is_listed {
        return None;
    }
    let size = options.size.or(options.default_size);
    let is_square = match (run, options.format) {
        ([_, _], Some(InputFormat::Pairs)) => true,
        ([_, _], Some(InputFormat::Json)) => before.ends_with("[["),
        ([_], _) | (_, Some(InputFormat::Columns)) => false,
        // `[[0,0]]` is one square, since a list of one board would have two columns that differ.
        _ => {
            before.ends_with("[[")
                && (run[0].value == run[1].value || size.is_some_and(|it| it != 2))
        }
    };
    if is_square {
        let set = Squares::of_pairs([[run[0].value, run[1].value]], list);
        return Some(Candidate::squares(set, Notation::Pairs));
    }
    Some(Candidate::columns(read_run(text, run), Notation::List))
}

/// The flaw of a list that was printed with `...` in place of some of its numbers.
fn elision<'a>(text: &'a str, list: &'a str) -> Option<Flaw<'a>> {
    let rest = after(text, list).trim_start_matches(is_separator);
    let dots = rest.trim_start_matches(['.', '…']);
    let is_elided = (rest.starts_with("...") || rest.starts_with('…'))
        && (dots.starts_with(CLOSERS)
            || dots.contains(|it: char| it.is_ascii_digit()) && !has_letters(dots));
    is_elided.then(|| Flaw::new(rest, TextCause::Elided))
}

/// `[]` or `[[]]` at the end of a line.
fn empty_list(text: &str) -> Option<Candidate<'_>> {
    let text = text.trim_end_matches([' ', ';', ',']);
    let start = text.trim_end_matches(['[', ']', ' ', '\n']);
    let brackets = text[start.len()..].trim();
    let is_board = match &*brackets.replace([' ', '\n'], "") {
        "[]" => false,
        "[[]]" => true,
        _ => return None,
    };
    let is_alone = start.is_empty() || start.ends_with([':', '=']);
    is_alone.then(|| Candidate::new(Shape::Empty { is_board }, Notation::List, brackets))
}

#[cfg(test)]
#[test]
fn runs_and_pairs_are_found_among_words() {
    super::candidate::assert_finds(
        find,
        &[
            ("found 1, 3, 0 and 2 after 7 tries", "1 3 0 2"),
            ("5. 2 4 1 3", "2 4 1 3"),
            ("0.25 1 3 0 2 12 ms", "1 3 0 2"),
            ("1 3 0 2; 2 0 3 1", "1 3 0 2; 2 0 3 1"),
            ("0,1 1,3 2,0", "(0,1)(1,3)(2,0)"),
            ("[q(1, 2), q(2, 4)]", "(1,2)(2,4)"),
            ("[[0,1],[2,2],[0,1,2]]", "not_a_pair"),
            ("1 3 x 2", "not_whole"),
            ("[4, 10, 7|...]", "elided"),
            ("x = [1]", "1"),
            ("Output: []", "no boards"),
            ("took 3 4 times", ""),
        ],
    );
}
