//! The fast path for a long line of plain numbers. It gives what `lists` would, in less memory.

use super::candidate::{Candidate, Finding, Notation, Skip};
use crate::format::read::options::ReadOptions;
use crate::format::read::shapes::Run;
use crate::format::read::text::{Line, long, without_label};

const LEAST_BYTES: usize = 1 << 12;

pub fn find<'a>(lines: &[Line<'a>], _: &ReadOptions) -> Finding<'a> {
    let text = Some(lines[0].text).filter(|text| text.len() >= LEAST_BYTES).ok_or(Skip(1))?;
    let text = without_label(text).trim_start_matches([' ', '[']).trim_end_matches([' ', ']']);
    let values =
        long::numbers(text.as_bytes(), [b" "]).or_else(|| long::numbers(text.as_bytes(), [b","]));
    // Long numbers alone may each be the digits of a board, and zeros are the row of a matrix.
    let is_list = |values: &Vec<i32>| {
        values.iter().any(|&it| it < 100) && values.iter().filter(|&&it| it == 0).count() < 2
    };
    let values = values.map(Vec::into_flattened).filter(is_list).ok_or(Skip(1))?;
    Ok(vec![Candidate::columns(Run { values, text, flaw: None }, Notation::List)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::read::printed::lists;
    use crate::format::read::text::Page;

    #[test]
    fn it_agrees_with_the_general_path() {
        let numbers = Vec::from_iter((0..2003).map(|row| (row * 77 % 2003).to_string()));
        for (before, between, after) in [("", " ", " "), ("[", ",", "]"), ("x 1: [", ", ", "]")] {
            let text = format!("{before}{}{after}", numbers.join(between));
            let (lines, options) = (Page::inside(&text), ReadOptions::new());
            let [Ok(fast), Ok(general)] = [find, lists::find].map(|it| it(&lines, &options)) else {
                panic!("{before}{between}{after} is not found");
            };
            assert_eq!((fast[0].values(), fast[0].text), (general[0].values(), general[0].text));
        }
    }
}
