//! Sizes and squares that stand alone, as on a command line or in a form.

use super::scanner::{self, Place, Text, quote};
use super::{limits, pairs, token};
use crate::format::Base;
use crate::{Error, ErrorKind, Result, Square};

/// Reads the side of a board, up to 10^9: `8`, `1_000_000`, `1,000,000`, `1e6` or `10^6`.
///
/// ```
/// assert_eq!(queens::format::read_size("1e6")?, 1_000_000);
/// assert!(queens::format::read_size("-8").is_err());
/// # Ok::<(), queens::Error>(())
/// ```
pub fn read_size(text: &str) -> Result<u32> {
    let plain =
        scanner::parse(text.trim().as_bytes(), |text| Ok(text.peek_while(|_| true).to_owned()));
    match plain.ok().as_deref().and_then(spelled_number) {
        Some(..0) => {
            Err(Error::input(format!("a board size cannot be negative, as {} is", quote(text))))
        }
        Some(size) if size <= limits::SIZE.into() => Ok(size as u32),
        Some(_) => Err(Error::limit(token::too_large(text))),
        None => Err(Error::input(format!("{} is not a board size, such as 8", quote(text)))),
    }
}

fn spelled_number(word: &str) -> Option<i64> {
    if let Some((base, exponent)) = word.split_once('^') {
        let exponent = u32::try_from(token::integer_in(exponent)?.min(64)).ok()?;
        return Some(token::integer_in(base).filter(|&base| base >= 0)?.saturating_pow(exponent));
    }
    let in_thousands = word.split([',', '_']).skip(1).all(|group| group.len() == 3);
    token::integer_in(&word.replace([',', '_'], "")).filter(|_| in_thousands)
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
    let written =
        scanner::parse(text.as_bytes(), lone_square).map_err(|error| match error.kind() {
            ErrorKind::Limit => Error::limit(token::too_large(text)),
            _ => {
                Error::input(format!("{} is not a square: give ROW,COLUMN, as in 2,3", quote(text)))
            }
        })?;
    pairs::on_board(&(written, Place::START), u32::MAX - 1, base, "").map_err(|_| {
        Error::input(format!("square {written} is off the board, which is numbered from 1"))
    })
}

fn lone_square(text: &mut Text) -> Result<Square> {
    text.skip(token::is_blank);
    let square = pairs::bare_pair(text)?;
    match text.skip(token::is_blank) {
        None => Ok(square),
        Some(_) => Err(text.expected("no more")),
    }
}
