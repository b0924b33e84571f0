//! The fast paths, for text as most programs write it. Each gives what the general path would.

use super::grid::Grid;
use super::lines::Place;
use super::run::Run;
use super::squares::{Notation, Squares};
use crate::board::Square;

/// Fewer pairs, or a smaller grid, could be something else.
const LEAST_PAIRS: usize = 8;
const LEAST_SIDE: usize = 4;

/// The number of up to nine digits that starts at `at`, which then moves past it.
#[inline]
fn number(bytes: &[u8], at: &mut usize) -> Option<u32> {
    let (start, mut end, mut value) = (*at, *at, 0_u32);
    while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
        (end, value) = (end + 1, value.wrapping_mul(10).wrapping_add((digit - b'0').into()));
    }
    *at = end;
    (end == start + 1 || (2..10).contains(&(end - start)) && bytes[start] != b'0').then_some(value)
}

/// Two or more numbers with ` `, `,` or `, ` between them.
pub fn run(text: &str, place: Place) -> Option<Run> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    bytes.first().filter(|first| first.is_ascii_digit())?;
    let joint = *bytes.iter().find(|it| !it.is_ascii_digit()).filter(|it| b" ,".contains(it))?;
    let mut run = Run { values: Vec::with_capacity(text.len() / 2 + 1), ..Run::of([], place) };
    while at < bytes.len() {
        let column = place.column + at as u64;
        run.push(number(bytes, &mut at)? as i32, Place { column, ..place });
        if bytes.get(at).is_some_and(|&next| next != joint) {
            return None;
        }
        at += 1 + usize::from(joint == b',' && bytes.get(at + 1) == Some(&b' '));
    }
    // A few large numbers may be the digits of several boards, or the rows of a matrix.
    let may_be_words = run.least.0 >= 1000 && (3..=1000).contains(&run.values.len());
    (run.values.len() > 1 && !may_be_words).then_some(run)
}

/// A run that is all of a text, perhaps in square brackets, with its place and its depth.
pub fn list(text: &str, place: Place) -> Option<(Run, Place, u8)> {
    let inside = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let place = Place { column: place.column + u64::from(inside.is_some()), ..place };
    Some((run(inside.unwrap_or(text), place)?, place, inside.is_some().into()))
}

/// The label and the rest of a line such as `Solution 7: 1 3 0 2`.
pub fn labelled(text: &str) -> Option<(&str, &str)> {
    let rest = text.rsplit_once([':', '='])?.1.trim_start();
    Some((&text[..text.len() - rest.len()], rest.trim_end()))
}

/// A label without its digits.
pub fn pattern(label: &str) -> impl Iterator<Item = u8> {
    label.bytes().filter(|byte| !byte.is_ascii_digit())
}

/// The pairs `[0,1],[1,3],` that start a text, and their length.
pub fn pairs(text: &str, place: Place) -> Option<(Squares, usize)> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    let pair = |mut at: usize| {
        let mut after = |mark: u8| {
            bytes.get(at).filter(|&&it| it == mark)?;
            at += 1;
            number(bytes, &mut at)
        };
        let square = Square::new(after(b'[')?, after(b',')?);
        bytes[at..].starts_with(b"],").then_some((square, at + 2))
    };
    let mut set = Squares::of(Notation::Twos, [], place);
    while let Some((square, next)) = pair(end) {
        set.push(Ok(square), Place { column: place.column + end as u64 + 1, ..place });
        end = next;
    }
    (set.list.len() >= LEAST_PAIRS).then_some((set, end))
}

/// The grid of `.` and `Q` that starts a text, with a `joint` between its rows, and its length.
pub fn grid(text: &str, joint: &str) -> Option<(Grid, usize)> {
    let side = text.bytes().take_while(|byte| matches!(byte, b'.' | b'Q')).count();
    let length =
        (side >= LEAST_SIDE).then(|| side.saturating_mul(side + joint.len()) - joint.len())?;
    let (rows, mut queens) = (text.as_bytes().get(..length)?, Vec::with_capacity(side));
    for (row, cells) in (0..).zip(rows.chunks(side + joint.len())) {
        let (cells, rest) = cells.split_at(side);
        for (column, &cell) in (0..).zip(cells).filter(|it| *it.1 != b'.') {
            queens.push((cell == b'Q').then_some(Square::new(row, column))?);
        }
        rest.iter().zip(joint.bytes()).all(|(&one, other)| one == other).then_some(())?;
    }
    let glyphs = (!queens.is_empty()).then_some([('Q', queens)])?.into();
    Some((Grid { size: side as u32, glyphs, is_fen: false }, length))
}
