//! What the words of a line say. Only those of a crash, a side, a total and a heading matter.

mod crash;
mod side;
mod tokens;
mod total;

use self::tokens::tokens;
pub use self::total::{StatedTotal, Wording};
use super::printed::names_row;
use super::stated::fields::Field;
use super::text::{Line, is_among, is_comment, words};

/// What a line says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    pub is_crash: bool,
    /// The side that it states, as `n = 8` does.
    pub side: Option<u32>,
    /// A number that may be the side, as in `8-queens`. It counts only if a board bears it out.
    pub likely_side: Option<u32>,
    pub total: Option<StatedTotal>,
    /// Whether it heads a table whose first field is the column, or else the row.
    pub is_column_first: Option<bool>,
}

impl Remark {
    /// The remark of a line. Of an object, only the fields that are numbers count, and its side
    /// does not hold for the lines after it.
    pub fn of_line(line: &Line) -> Self {
        let Some(object) = line.object else { return Self::of(line.text) };
        let short = Field::of_object(object).into_iter().filter(|field| field.value.len() < 40);
        let numbers = short.filter(|it| it.value.trim_matches('"').parse::<u128>().is_ok());
        let text = String::from_iter(numbers.map(|it| format!("{}: {}; ", it.name, it.value)));
        let remark = Self::of(&text);
        Self { side: None, likely_side: remark.side, is_column_first: None, ..remark }
    }

    fn of(line: &str) -> Self {
        let line = line[..line.floor_char_boundary(300)].to_ascii_lowercase();
        let tokens = tokens(&line);
        let [side, likely_side] = side::sides(&tokens);
        let is_column_first = match Vec::from_iter(words(&line).take(3).map(names_row))[..] {
            [Some(is_row), Some(_)] => Some(!is_row),
            _ => None,
        };
        let is_crash = crash::is_told(&tokens) && !is_comment(&line);
        Self { is_crash, side, likely_side, total: total::find(&tokens), is_column_first }
    }
}

/// Whether a word starts the answer to a problem statement's example.
pub fn is_answer(word: &str) -> bool {
    is_among(
        word.trim_matches(['*', ' ', ':']),
        "output expected explanation 输出 輸出 解释 预期结果",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn totals() {
        for (line, total) in [
            ("Found 3 solutions in 20 ms", Some(3)),
            ("The total is 2,279,184 for n 15", Some(2_279_184)),
            ("Number of solutions for N=8: 92", Some(92)),
            ("8-queens has 92 distinct solutions", Some(92)),
            ("8皇后问题共有92种解法", Some(92)),
            ("The answer is 92.", Some(92)),
            ("No solution exists", Some(0)),
            ("Solutions for n = 8:", None),
            ("Solution No. 3", None),
            ("Total time: 5", None),
            ("Solutions tested: 2057", None),
            ("第1种", None),
        ] {
            assert_eq!(Remark::of(line).total.map(|it| it.count), total, "{line}");
        }
    }

    #[test]
    fn sides() {
        for (line, sides) in [
            ("Board size: 8", (Some(8), Some(8))),
            ("Enter the number of queens: 8", (None, Some(8))),
            ("Solutions to queens(7): 40", (None, Some(7))),
            ("A 6x6 board", (None, Some(6))),
            ("Enter n: 1 3 0 2", (None, None)),
        ] {
            assert_eq!((Remark::of(line).side, Remark::of(line).likely_side), sides, "{line}");
        }
    }
}
