//! Boards that are told in words, found by what repeats between their numbers.
//!
//! | text | between the numbers | gives |
//! | --- | --- | --- |
//! | `1 -> 3 -> 0 -> 2` | `->` each time | a run |
//! | `x[0]=1, x[1]=3, x[2]=0, x[3]=2` | `]=` and `, x[` in turn | four squares |
//! | `Queen 2 is in row 2, column 4` | nothing twice | one square, of the last two numbers |
//!
//! A square by itself means little. It becomes part of a board if lines of the same wording follow.

use super::cut::{Kind, before, tokens};
use super::found::Shape;
use super::lines::Place;
use super::run::Run;
use super::squares::{Notation, Squares};
use super::words::names_row;

/// Fewer repeats than this could be chance.
const LEAST_REPEATS: usize = 4;

/// The runs and squares of a line that starts at `place`.
pub fn read(text: &str, place: Place) -> Vec<Shape> {
    let (numbers, joints) = split(text);
    let square = |first: usize| {
        let (one, other) = (numbers[first], numbers[first + 1]);
        let row_is_first = is_row(&joints[first..]).or(is_row(&joints[first + 1..]).map(|it| !it));
        let pair = if row_is_first == Some(false) { [other, one] } else { [one, other] };
        Run::of(pair, place).square(place)
    };
    let set = |squares: Vec<_>| Shape::Squares(Squares::of(Notation::Sentences, squares, place));
    let (mut shapes, mut start) = (Vec::new(), 0);
    while start < numbers.len() {
        let stretch = (1..=3).find_map(|period| {
            let later = start + period + 1..numbers.len();
            let length =
                period + 1 + later.take_while(|&at| joints[at] == joints[at - period]).count();
            let is_long = length / period >= LEAST_REPEATS && joints[start + 1] != ".";
            is_long.then_some((start + length % period..start + length, period))
        });
        start = stretch.as_ref().map_or(start + 1, |(range, _)| range.end);
        shapes.extend(stretch.map(|(range, period)| match period {
            1 => Shape::Run(Run::of(numbers[range].iter().copied(), place)),
            _ => set(range.skip(period - 2).step_by(period).map(square).collect()),
        }));
    }
    if shapes.is_empty() && numbers.len() > 1 {
        shapes.push(set(vec![square(numbers.len() - 2)]));
    }
    shapes
}

/// The whole numbers of a text, and its joints: what stands before each, and after the last.
fn split(text: &str) -> (Vec<i32>, Vec<&str>) {
    let (mut numbers, mut joints, mut rest) = (Vec::new(), Vec::new(), text);
    for token in tokens(text) {
        let after = &text[before(text, token.text).len() + token.text.len()..];
        // `q3 = 5` names row 3.
        let is_indexed = token.kind == Kind::Word
            && after.trim_start_matches([' ', '"', '\'']).starts_with([':', '=', '-']);
        let prefix = token.text.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = if is_indexed { &token.text[prefix.len()..] } else { token.text };
        if let Ok(number) = digits.trim_end_matches('.').parse() {
            numbers.push(number);
            joints.push(before(rest, digits).trim());
            rest = after;
        }
    }
    joints.push(rest.trim());
    (numbers, joints)
}

/// Whether the number between the first two `joints` is called a row, or else a column.
fn is_row(joints: &[&str]) -> Option<bool> {
    let before = tokens(joints[0]).filter_map(|word| names_row(word.text)).last();
    // In `第3行` the word comes after.
    let after = joints[1].get(..3).filter(|word| !word.is_ascii()).and_then(names_row);
    if joints[0].ends_with('第') { after } else { before.or(after) }
}
