//! Finds the numbers in a text. Every shape that is made of numbers is told by what stands between
//! them.

use super::words::{is_among, letters};

/// The value of a word for no value, such as `None`.
pub const HOLE: i32 = i32::MIN;
/// The value of a number that is not whole, or is too large for any board.
pub const BROKEN: i32 = i32::MIN + 1;

const NO_VALUE: &str = "none null nil nan undefined inf n/a #n/a #ref! #value! #div/0! #num!";

/// A number, and the bytes of the text that it takes.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: i32,
    pub start: u32,
    pub end: u32,
}

impl Number {
    pub fn text(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }

    /// What stands between this number and a later one.
    pub fn until(self, later: Self, text: &str) -> &str {
        &text[self.end as usize..later.start as usize]
    }
}

/// The numbers of a text, such as `7`, `-7`, `7.0`, `7e+00` or the `3` of `q3`. Words for no value
/// count too, and so does the letter in `column E`. Dates, times and the digits of `int64(` do not.
pub fn numbers(text: &str) -> Vec<Number> {
    let (bytes, mut at, mut found) = (text.as_bytes(), 0, Vec::with_capacity(16));
    while at < bytes.len() {
        let (start, value, end) = match bytes[at] {
            b'0'..=b'9' => number(text, at),
            b'a'..=b'z' | b'A'..=b'Z' | b'#' => word(text, at),
            _ => (at, None, at + 1),
        };
        found.extend(value.map(|value| Number { value, start: start as u32, end: end as u32 }));
        at = end;
    }
    found
}

/// The text from the first of some numbers to the last.
pub fn text_of<'a>(text: &'a str, numbers: &[Number]) -> &'a str {
    &text[numbers[0].start as usize..numbers[numbers.len() - 1].end as usize]
}

/// What stands before the first of the numbers of a text, between each two, and after the last.
pub fn joints<'a>(text: &'a str, numbers: &[Number]) -> impl Iterator<Item = &'a str> {
    let starts = [0].into_iter().chain(numbers.iter().map(|it| it.end as usize));
    let ends = numbers.iter().map(|it| it.start as usize).chain([text.len()]);
    starts.zip(ends).map(|(start, end)| &text[start..end])
}

/// The start, the value and the end of the number whose first digit is at `at`.
fn number(text: &str, at: usize) -> (usize, Option<i32>, usize) {
    let bytes = text.as_bytes();
    let digits_end = |from: usize| from + leading_digits(&bytes[from..]);
    // The end of one of these marks and the digits after it.
    let group = |at: usize, marks: &[u8]| {
        let is_group = marks.contains(bytes.get(at)?) && bytes.get(at + 1)?.is_ascii_digit();
        is_group.then(|| digits_end(at + 1))
    };
    let behind = |distance| at.checked_sub(distance).map_or(b' ', |index| bytes[index]);
    let is_negative = behind(1) == b'-' && b" \t\n,;|[({=:\"'".contains(&behind(2));
    let (start, whole) = (at - usize::from(is_negative), digits_end(at));

    // Most numbers are just a few digits.
    if whole - at < 10 && !matches!(bytes.get(whole), Some(b'-' | b':' | b'/' | b'.' | b'e' | b'E'))
    {
        let value =
            bytes[at..whole].iter().fold(0, |sum, digit| 10 * sum + i32::from(digit - b'0'));
        return (start, Some(if is_negative { -value } else { value }), whole);
    }
    // Exactly three groups are a date or a time.
    if let Some(second) = group(whole, b"-:/.").filter(|_| behind(1) != bytes[whole])
        && let Some(third) = group(second, &[bytes[whole]])
        && group(third, &[bytes[whole]]).is_none()
    {
        let fraction_of_second = group(third, b".,").filter(|_| bytes[whole] == b':');
        return (start, None, fraction_of_second.unwrap_or(third));
    }
    let mut end = group(whole, b".").unwrap_or(whole);
    if matches!(bytes.get(end), Some(b'e' | b'E')) {
        end = group(end, b"eE").or(group(end + 1, b"+-")).unwrap_or(end);
    }
    let value = integer_in(&text[start..end]).filter(|value| value.abs() <= 2_000_000_000);
    (start, Some(value.map_or(BROKEN, |value| value as i32)), end)
}

/// The start, the value and the end of the word at `at`. Only `None` and its like, and the letter
/// of a column, have a value.
fn word(text: &str, at: usize) -> (usize, Option<i32>, usize) {
    let bytes = text.as_bytes();
    let end = at + 1 + bytes[at + 1..].iter().take_while(|it| it.is_ascii_alphabetic()).count();
    if matches!(bytes[at], b'n' | b'N' | b'u' | b'i' | b'#') {
        let starts_here = |known: &&str| {
            let is_whole = at + known.len() >= end;
            is_whole
                && text.get(at..at + known.len()).is_some_and(|it| it.eq_ignore_ascii_case(known))
        };
        if let Some(known) = NO_VALUE.split(' ').find(starts_here) {
            return (at, Some(HOLE), at + known.len());
        }
    }
    let name_end = end + leading_digits(&bytes[end..]);
    if name_end > end {
        // The digits of `int64(` and `utf8mb` are part of a name, and those of `q3` are a number.
        let is_name =
            end - at > 2 && bytes.get(name_end).is_some_and(|&it| it == b'(' || it >= b'a');
        return (at, None, if is_name { name_end } else { end });
    }
    let is_column = end == at + 1
        && bytes[at] != b'#'
        && text[..at].ends_with(' ')
        && letters(&text[..at]).next_back().is_some_and(|it| {
            is_among(it, "column col file") && text[..at].trim_end_matches([' ', ':']).ends_with(it)
        });
    (at, is_column.then(|| i32::from(bytes[at].to_ascii_lowercase() - b'a') + 1), end)
}

/// How many digits some bytes start with.
#[inline]
pub fn leading_digits(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// The whole number that a word spells, as `7`, `-7`, `7.0` or `7e+00`. A huge one is clamped.
pub fn integer_in(word: &str) -> Option<i64> {
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    let (whole, rest) = unsigned.split_at(leading_digits(unsigned.as_bytes()));
    // The zeros of `1.000` may be thousands.
    if whole.is_empty() || rest == ".000" {
        return None;
    }
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    let (fraction, rest) = rest.split_at(leading_digits(rest.as_bytes()));
    let exponent: i16 =
        if rest.is_empty() { 0 } else { rest.strip_prefix(['e', 'E'])?.parse().ok()? };

    // The exponent moves the point, and only zeros may follow that.
    let point = whole.len().saturating_add_signed(exponent.into());
    let mut all = whole.bytes().chain(fraction.bytes()).map(|digit| i64::from(digit - b'0'));
    let value = (0..point)
        .fold(0_i64, |sum, _| sum.saturating_mul(10).saturating_add(all.next().unwrap_or(0)));
    all.all(|digit| digit == 0).then_some(if word.starts_with('-') { -value } else { value })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_counts_as_a_number() {
        for (text, expected) in [
            ("1, -3 0. 2.0e+00", &[1, -3, 0, 2][..]),
            ("1-2, q3=4", &[1, 2, 3, 4]),
            ("None 0.5 #REF! 99999999999 nonsense", &[HOLE, BROKEN, HOLE, BROKEN]),
            ("2024-03-09 14:02:11,408 np.int64(7)", &[7]),
            ("Row 1, column E", &[1, 5]),
        ] {
            assert_eq!(Vec::from_iter(numbers(text).iter().map(|it| it.value)), expected, "{text}");
        }
    }
}
