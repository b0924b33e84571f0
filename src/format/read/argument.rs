//! Sizes, squares and texts that stand alone, as on a command line or in a form.

use std::io::Read;
use std::ops::RangeInclusive;

use super::limits;
use super::options::ReadOptions;
use super::text::{Input, excerpt, integer_in};
use crate::board::{Base, Square};
use crate::error::{Result, TextCause};
use crate::memory;

/// Reads the side of a board, up to 10^9: `8`, `1_000_000`, `1,000,000`, `1e6` or `10^6`.
///
/// ```
/// assert_eq!(queens::format::read_size("1e6")?, 1_000_000);
/// assert!(queens::format::read_size("-8").is_err());
/// # Ok::<(), queens::Error>(())
/// ```
pub fn read_size(text: &str) -> Result<u32> {
    match spelled_number(&plain(text)) {
        Some(..0) => Err(TextCause::NegativeSize { word: excerpt(text) }.into()),
        Some(size) if size <= limits::SIZE.into() => Ok(size as u32),
        Some(_) => Err(too_large(text).into()),
        None => Err(TextCause::NotASize { word: excerpt(text) }.into()),
    }
}

/// Reads a range of sides that holds both its ends, such as `4..12`. `None` if it is no range.
pub fn read_sizes(text: &str) -> Option<Result<RangeInclusive<u32>>> {
    let (first, last) = text.split_once("..=").or_else(|| text.split_once(".."))?;
    spelled_number(&plain(first)).and(spelled_number(&plain(last)))?;
    Some(read_size(first).and_then(|first| match read_size(last)? {
        last if last < first => Err(TextCause::BackwardRange { first, last }.into()),
        last => Ok(first..=last),
    }))
}

/// Decodes a whole input, in the encoding of the options or else the one that it seems to have.
pub fn read_text(input: impl Read, options: &ReadOptions) -> Result<String> {
    let (mut decoder, mut text) = (Input::new(input, options).decoder, String::new());
    while !decoder.has_ended {
        decoder.read(&mut |chunk| {
            text.push_str(chunk);
            limits::ITEM_BYTES.hold(text.len())?;
            memory::ensure(text.len() as u64)
        })?;
    }
    Ok(text)
}

pub fn too_large(word: &str) -> TextCause {
    TextCause::NumberLimit { word: excerpt(word), limit: limits::SIZE }
}

/// An argument with ASCII for its look-alikes.
fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.trim().into();
    }
    Input::new(text.as_bytes(), &ReadOptions::new()).ahead(usize::MAX).trim().into()
}

fn spelled_number(word: &str) -> Option<i64> {
    if let Some((base, exponent)) = word.split_once('^') {
        let exponent = u32::try_from(integer_in(exponent)?.min(64)).ok()?;
        return Some(integer_in(base).filter(|&base| base >= 0)?.saturating_pow(exponent));
    }
    let in_thousands = word.split([',', '_']).skip(1).all(|group| group.len() == 3);
    integer_in(&word.replace([',', '_'], "")).filter(|_| in_thousands)
}

/// Reads one square: `0,3`, `(0, 3)` or `[0,3]`.
///
/// ```
/// use queens::Square;
/// use queens::format::{Base, read_square};
///
/// assert_eq!(read_square("1,4", Base::One)?, Square::new(0, 3));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn read_square(text: &str, base: Base) -> Result<Square> {
    let line = plain(text);
    let inside = ["()", "[]", "{}"]
        .iter()
        .find_map(|it| line.strip_prefix(&it[..1])?.strip_suffix(&it[1..]));
    let inside = inside.unwrap_or(&line).trim();
    let halves = inside.split_once([',', ';']).or(inside.split_once([' ', '\t']));
    let numbers = halves.and_then(|it| integer_in(it.0.trim()).zip(integer_in(it.1.trim())));
    let Some((row @ 0.., column @ 0..)) = numbers else {
        return Err(TextCause::NotASquare { word: excerpt(text) }.into());
    };
    if row.max(column) > 2 * i64::from(limits::SIZE) {
        return Err(too_large(text).into());
    }
    let written = Square::new(row as u32, column as u32);
    match [written.row, written.column].map(|number| number.checked_sub(base.offset())) {
        [Some(row), Some(column)] => Ok(Square::new(row, column)),
        _ => Err(TextCause::ZeroFromOne { square: written.to_string() }.into()),
    }
}
