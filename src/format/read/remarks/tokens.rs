//! Splits a line of prose, in any script.

use crate::format::read::text::is_among;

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
    let digits = |from: usize| bytes[from..].iter().take_while(|it| it.is_ascii_digit()).count();
    let mut length = digits(0);
    while let Some(mark) = bytes.get(length)
        && let (b'.', group @ 1..) | (b',', group @ 3) = (mark, digits(length + 1))
    {
        length += 1 + group;
    }
    length
}

/// The value of a token that is a whole number.
pub fn number(token: &str) -> Option<u128> {
    token
        .starts_with(|it: char| it.is_ascii_digit())
        .then(|| token.replace(',', "").parse().ok())?
}

/// Whether any token is among the words of a list.
pub fn has(tokens: &[&str], list: &str) -> bool {
    tokens.iter().any(|token| is_among(token, list))
}
