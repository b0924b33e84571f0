//! Splits a line of prose, in any script.

use crate::format::read::text::{is_among, leading_digits};

/// The words, numbers and marks of a line.
pub fn tokens(mut line: &str) -> Vec<&str> {
    // Chinese has no spaces, so a word also ends where the script changes.
    let is_chinese = |letter: char| letter > '\u{2E7F}';
    let mut all = Vec::with_capacity(8);
    loop {
        line = line.trim_start_matches([' ', '\t', '\n', '"', '\'', '_', '*']);
        let Some(first) = line.chars().next() else { return all };
        let ends_word = |it: char| !it.is_alphabetic() || is_chinese(it) != is_chinese(first);
        let (token, rest) = line.split_at(match first {
            '0'..='9' => number_length(line.as_bytes()),
            _ if first.is_alphabetic() => line.find(ends_word).unwrap_or(line.len()),
            _ => first.len_utf8(),
        });
        all.push(token);
        line = rest;
    }
}

/// The length of a number with its decimals and its thousands.
fn number_length(bytes: &[u8]) -> usize {
    let mut length = leading_digits(bytes);
    while let Some(mark) = bytes.get(length)
        && let (b'.', group @ 1..) | (b',', group @ 3) =
            (mark, leading_digits(&bytes[length + 1..]))
    {
        length += 1 + group;
    }
    length
}

/// The value of a token that is a whole number.
pub fn number(token: &str) -> Option<u128> {
    let is_number = token.starts_with(|it: char| it.is_ascii_digit());
    if is_number { token.replace(',', "").parse().ok() } else { None }
}

/// Whether any token is among the words of a list.
pub fn has(tokens: &[&str], list: &str) -> bool {
    tokens.iter().any(|token| is_among(token, list))
}

/// Whether any token holds one of the Chinese words of a list, which no spaces set apart.
pub fn mentions(tokens: &[&str], list: &str) -> bool {
    let mut chinese = tokens.iter().filter(|token| !token.is_ascii());
    chinese.any(|token| list.split(' ').any(|word| token.contains(word)))
}
