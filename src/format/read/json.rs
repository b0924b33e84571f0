//! Puzzles as JSON objects.

use super::bracket::{self, Bracket};
use super::pairs::{all_on_board, pairs};
use super::scanner::{Place, Text, quote};
use super::token;
use crate::format::Base;
use crate::{Puzzle, Result, Square};

const KEYS: [&str; 6] = ["n", "queens", "blocked", "blocks", "sums", "diffs"];

/// A puzzle as one line of JSON, which is the same for equal puzzles. Empty lists are left out.
///
/// ```
/// let puzzle = queens::Puzzle::new(8).with_queens([(0, 3)])?.with_diffs([-1])?;
/// assert_eq!(queens::format::puzzle_json(&puzzle), r#"{"n":8,"queens":[[0,3]],"diffs":[-1]}"#);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn puzzle_json(puzzle: &Puzzle) -> String {
    fn field<T>(key: &str, items: &[T], write: impl Fn(&T) -> String) -> String {
        match items {
            [] => String::new(),
            _ => format!(",\"{key}\":[{}]", items.iter().map(write).collect::<Vec<_>>().join(",")),
        }
    }
    let square = |square: &Square| format!("[{},{}]", square.row, square.column);
    format!(
        "{{\"n\":{}{}{}{}{}}}",
        puzzle.size(),
        field("queens", puzzle.queens(), square),
        field("blocked", puzzle.blocked(), square),
        field("sums", puzzle.sums(), u64::to_string),
        field("diffs", puzzle.diffs(), i64::to_string),
    )
}

/// Reads the object that starts here, inside `depth` brackets.
pub(super) fn puzzle(text: &mut Text, depth: usize, warnings: &mut Vec<String>) -> Result<Puzzle> {
    let start = text.place();
    let object = Bracket::open(text, depth)?;
    let (mut size, mut seen) = (None, Vec::new());
    let (mut queens, mut blocked, mut sums, mut diffs) = (vec![], vec![], vec![], vec![]);
    while object.has_item(text)? {
        let place = text.place();
        let key = token::key(text)?;
        match key.as_str() {
            _ if seen.contains(&key) => return Err(given_twice(&key, place)),
            "n" | "size" => {
                let side = token::size(text)?;
                if size.replace(side).is_some_and(|other| other != side) {
                    return Err(place.error("`n` and `size` give different sides"));
                }
            }
            "queens" => queens = pairs(text)?,
            "blocked" | "blocks" => blocked.extend(pairs(text)?),
            "sums" => sums = bracket::list(text, token::natural)?,
            "diffs" => diffs = bracket::list(text, token::integer)?,
            _ => {
                if let Some(meant) = near_miss(&key) {
                    let (line, key) = (place.line, quote(&key));
                    warnings.push(format!(
                        "line {line}: the key {key} is ignored; is `{meant}` meant?"
                    ));
                }
                bracket::skip_value(text, depth + 1)?;
                continue;
            }
        }
        seen.push(key);
    }
    let size = size.ok_or_else(|| start.error("this puzzle has no size: add the key `n`"))?;
    let puzzle = Puzzle::new(size)
        .with_queens(all_on_board(&queens, size, Base::Zero, "")?)?
        .with_blocked(all_on_board(&blocked, size, Base::Zero, "")?)?;
    ban(puzzle, &sums, &diffs)
}

pub(super) fn given_twice(key: &str, place: Place) -> crate::Error {
    place.error(format!("{} is given twice", quote(key)))
}

/// Bans diagonals, and points at the first that is off the board.
fn ban(puzzle: Puzzle, sums: &[(u32, Place)], diffs: &[(i64, Place)]) -> Result<Puzzle> {
    let open = || Puzzle::new(puzzle.size());
    for &(sum, place) in sums {
        open().with_sums([sum.into()]).map_err(|error| place.mark(error))?;
    }
    for &(diff, place) in diffs {
        open().with_diffs([diff]).map_err(|error| place.mark(error))?;
    }
    puzzle
        .with_sums(sums.iter().map(|sum| sum.0.into()))?
        .with_diffs(diffs.iter().map(|diff| diff.0))
}

/// The key that an unknown one was probably meant to be.
fn near_miss(key: &str) -> Option<&'static str> {
    let key = key.trim().to_ascii_lowercase();
    match key.as_str() {
        "n" | "size" => Some("n"),
        "init" | "fixed" => Some("queens"),
        "block" | "blockers" | "forbidden" => Some("blocked"),
        "diags" | "diagonals" | "differences" => Some("diffs"),
        _ => {
            KEYS[1..].iter().copied().find(|known| one_slip_apart(key.as_bytes(), known.as_bytes()))
        }
    }
}

/// Whether adding, dropping or changing a letter, or swapping two, is all it takes.
fn one_slip_apart(a: &[u8], b: &[u8]) -> bool {
    let shared = a.iter().zip(b).take_while(|(x, y)| x == y).count();
    match (&a[shared..], &b[shared..]) {
        ([w, x, a @ ..], [y, z, b @ ..]) if (w, x, a) == (z, y, b) => true,
        (a @ [_, a_rest @ ..], b @ [_, b_rest @ ..]) => {
            a_rest == b_rest || a_rest == b || a == b_rest
        }
        (a, b) => a.len() + b.len() <= 1,
    }
}
