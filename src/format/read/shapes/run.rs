//! A run of numbers, such as `1 3 0 2`: the column of the queen in each row.

use crate::board::{Base, Board};
use crate::error::TextCause;
use crate::format::read::argument::too_large;
use crate::format::read::text::{BROKEN, Flaw, HOLE, Parsed, excerpt, integer_in, numbers, refuse};

pub struct Run<'a> {
    pub values: Vec<i32>,
    pub text: &'a str,
    /// An item that is missing, or is no number at all.
    pub flaw: Option<Flaw<'a>>,
}

impl<'a> Run<'a> {
    pub fn new(values: impl IntoIterator<Item = i32>, text: &'a str) -> Self {
        Self { values: Vec::from_iter(values), text, flaw: None }
    }

    /// The numbering that it shows, and whether every number is then a column. It is from 0 if it
    /// holds 0, or else from 1 if it reaches its length.
    pub fn shown_base(&self) -> Option<(Base, bool)> {
        let size = self.values.len() as i32;
        let range = |(least, most): (i32, i32), &value: &i32| (least.min(value), most.max(value));
        let (least, most) = self.values.iter().fold((i32::MAX, i32::MIN), range);
        if self.values.contains(&0) {
            Some((Base::Zero, least == 0 && most < size))
        } else {
            (most >= size).then_some((Base::One, least > 0 && most == size))
        }
    }

    /// Its numbers, which must be whole and at least so large.
    pub fn whole_numbers(self, least: i32) -> Parsed<'a, impl Iterator<Item = i64>> {
        match self.values.iter().find(|&&value| value < least) {
            Some(&value) => Err(no_coordinate(self.text, value)),
            None => Ok(self.values.into_iter().map(i64::from)),
        }
    }

    pub fn board(self, base: Base) -> Parsed<'a, Board> {
        self.flaw.map_or(Ok(()), Err)?;
        let (size, first) = (self.values.len() as u32, base.offset());
        let columns = self.values.into_iter().map(|value| (value as u32).wrapping_sub(first));
        let columns = Vec::from_iter(columns);
        Board::from_columns(&columns).or_else(|error| {
            let stray = columns.iter().find(|&&column| column >= size);
            match stray.map(|column| column.wrapping_add(first) as i32) {
                Some(value @ 0..) => {
                    let cause =
                        TextCause::ColumnOffBoard { column: value as u32, size, base: first };
                    refuse(find(self.text, value), cause)
                }
                Some(value) => Err(no_coordinate(self.text, value)),
                None => refuse(self.text, error),
            }
        })
    }
}

/// Why a negative value, which may stand for no number, is no row or column.
pub(super) fn no_coordinate(text: &str, value: i32) -> Flaw<'_> {
    let word = find(text, value);
    let cause = match value {
        HOLE => TextCause::NoValue,
        BROKEN if integer_in(word).is_some() => too_large(word),
        BROKEN => TextCause::NotWhole { word: excerpt(word) },
        _ => TextCause::Negative { number: value.into() },
    };
    Flaw::new(word, cause)
}

/// Where a value is written in a text.
fn find(text: &str, value: i32) -> &str {
    numbers(text).iter().find(|it| it.value == value).map_or(text, |number| number.text(text))
}

/// How many different numbers from 0 up to the length there are.
pub fn distinct(values: &[i32]) -> usize {
    let mut seen = vec![false; values.len() + 1];
    let mut is_new =
        |value: i32| seen.get_mut(value as usize).is_some_and(|it| !std::mem::replace(it, true));
    values.iter().filter(|&&value| is_new(value)).count()
}

/// Whether these are the numbers from 0, or from 1, each once.
pub fn is_permutation(values: &[i32]) -> bool {
    let has_both_ends = values.contains(&0) && values.contains(&(values.len() as i32));
    !has_both_ends && distinct(values) == values.len()
}

/// Whether queens in these columns are a solution of side 4 or more.
pub fn is_solution(values: &[i32]) -> bool {
    let are_apart = |diagonal: &dyn Fn(usize) -> usize| {
        let mut is_taken = vec![false; 2 * values.len() + 1];
        (0..values.len()).all(|row| !std::mem::replace(&mut is_taken[diagonal(row)], true))
    };
    values.len() > 3
        && is_permutation(values)
        && are_apart(&|row| values[row] as usize + row)
        && are_apart(&|row| values[row] as usize + values.len() - row)
}

/// Whether each number is one more than the last.
pub fn is_counting(values: &[i32]) -> bool {
    values.windows(2).all(|two| i64::from(two[0]) + 1 == i64::from(two[1]))
}
