//! The small pieces that the formats share: words, numbers, strings and keys.

use super::limits;
use super::scanner::{Place, Text, quote};
use crate::Result;

pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n')
}

/// What may stand between the items of a list, on one line.
pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|')
}

pub(super) fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

pub(super) fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

pub(super) fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b')' | b'}')
}

#[inline]
pub(super) fn in_word(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, ends, mut index) = ([true; 256], b" \t\n,;|\"'`[](){}:=", 0);
        while index < ends.len() {
            table[ends[index] as usize] = false;
            index += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// The whole number that a word spells, as `7`, `-7`, `7.0` or `7e+00`; a huge one is clamped.
#[inline]
pub(super) fn integer_in(word: &str) -> Option<i64> {
    let (sign, unsigned) = match word.as_bytes() {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] | rest => (1, rest),
    };
    match unsigned.split_at(unsigned.iter().take_while(|byte| byte.is_ascii_digit()).count()) {
        ([], _) => None,
        (digits, []) if digits.len() > 18 => Some(sign * i64::MAX),
        (digits, []) => {
            Some(sign * digits.iter().fold(0, |sum, digit| 10 * sum + i64::from(digit - b'0')))
        }
        // These zeros may be thousands.
        (_, b".000") => None,
        _ if word.len() > 32 => None,
        _ => word
            .parse::<f64>()
            .ok()
            .filter(|value| value.trunc() == *value)
            .map(|value| (value as i64).max(-i64::MAX)),
    }
}

/// Reads a whole number, perhaps in quotes, that could name a line of some board.
#[inline]
pub(super) fn integer(text: &mut Text) -> Result<i64> {
    let quoted = text.peek().is_some_and(is_quote);
    if quoted {
        text.bump();
        text.skip(is_space);
    }
    let place = text.place();
    let word = text.peek_while(in_word);
    let (value, length) = match integer_in(word) {
        Some(value) if value.abs() <= 2 * i64::from(limits::SIZE) => (value, word.len()),
        Some(_) => return Err(place.limit(too_large(word))),
        None if word.is_empty() => return Err(text.expected("a number")),
        None => return Err(place.error(format!("{} is not a whole number", quote(word)))),
    };
    text.take(length);
    if quoted {
        close_quote(text)?;
    }
    Ok(value)
}

/// The word ahead, inside the quote if one comes first.
#[inline]
pub(super) fn peek_word<'a>(text: &'a mut Text) -> &'a str {
    let start = usize::from(text.peek().is_some_and(is_quote));
    text.peek_from(start, in_word)
}

/// Reads a word, or all that stands between two quotes, and hands it to `read` with its place.
pub(super) fn item<T>(text: &mut Text, read: impl FnOnce(&str, Place) -> Result<T>) -> Result<T> {
    let quoted = text.peek().is_some_and(is_quote);
    let length = if quoted {
        text.bump();
        text.peek_while(|byte| !is_quote(byte) && byte != b'\n').len()
    } else {
        text.peek_while(in_word).len()
    };
    if length == 0 {
        return Err(text.expected("a square"));
    }
    let place = text.place();
    let value = read(text.take(length), place)?;
    if quoted {
        close_quote(text)?;
    }
    Ok(value)
}

fn close_quote(text: &mut Text) -> Result<()> {
    if !text.skip(is_space).is_some_and(is_quote) {
        return Err(text.expected("a closing quote"));
    }
    text.bump();
    Ok(())
}

pub(super) fn too_large(word: &str) -> String {
    format!("the number {} is too large: no board has a side over {}", quote(word), limits::SIZE)
}

/// Reads a row, a column or a count.
#[inline]
pub(super) fn natural(text: &mut Text) -> Result<u32> {
    let place = text.place();
    let value = integer(text)?;
    u32::try_from(value).map_err(|_| place.error(format!("{value} is negative: count from 0 or 1")))
}

/// Reads the side of a board.
pub(super) fn size(text: &mut Text) -> Result<u32> {
    let place = text.place();
    let value = integer(text)?;
    match u32::try_from(value) {
        Ok(size @ ..=limits::SIZE) => Ok(size),
        Ok(_) => Err(place.limit(too_large(&value.to_string()))),
        Err(_) => Err(place.error(format!("a board size cannot be negative, as {value} is"))),
    }
}

/// Reads a string in quotes, and returns as much of it as a key could need.
pub(super) fn string(text: &mut Text) -> Result<String> {
    let (place, opener) = (text.place(), text.peek());
    text.bump();
    let (mut start, mut escaped) = (String::new(), false);
    loop {
        let Some(byte) = text.peek() else {
            return Err(place.error("this quote is never closed"));
        };
        let character = text.peek_char();
        text.bump();
        // An editor may have curled only the first quote of the two.
        if !escaped && (Some(byte) == opener || byte == b'"') {
            return Ok(start);
        }
        escaped = !escaped && byte == b'\\';
        if start.len() < 64 {
            start.extend(character);
        }
    }
}

/// Reads `name:`, `"name":`, `name =` or `name be`, and moves to the value.
pub(super) fn key(text: &mut Text) -> Result<String> {
    let name = match text.peek() {
        Some(byte) if is_quote(byte) => string(text)?,
        Some(byte) if in_word(byte) => {
            let length = text.peek_while(in_word).len();
            text.take(length).chars().take(64).collect()
        }
        _ => return Err(text.expected("a name")),
    };
    text.skip(is_blank);
    if !(text.eat(b':') || text.eat(b'=') || eat_word(text, "be")) {
        return Err(text.expected(format_args!("`:` or `=` after {}", quote(&name))));
    }
    text.skip(is_blank);
    Ok(name)
}

/// Moves past this word, if it is next.
pub(super) fn eat_word(text: &mut Text, word: &str) -> bool {
    let found = text.peek_while(in_word) == word;
    if found {
        text.take(word.len());
    }
    found
}

/// Whether a word, perhaps in quotes, and then `:` or `=` come next.
pub(super) fn is_key_next(text: &mut Text) -> bool {
    let head = text.head().as_bytes();
    let name = match head {
        [first, rest @ ..] if is_quote(*first) => {
            rest.iter().position(|&b| is_quote(b)).map_or(0, |end| end + 2)
        }
        _ => head.iter().take_while(|&&byte| in_word(byte)).count(),
    };
    name > 0 && matches!(head[name..].trim_ascii_start(), [b':' | b'=', ..])
}

/// The first byte of the first item inside the bracket that is next.
pub(super) fn peek_inside(text: &mut Text) -> Option<u8> {
    let blanks = text.peek_from(1, is_blank).len();
    text.peek_at(1 + blanks)
}
