//! Lists in brackets of any shape, with commas, semicolons or spaces between their items.

use super::limits;
use super::scanner::{Place, Text};
use super::token::{eat_word, in_word, is_closer, is_opener, is_quote, is_separator, string};
use crate::Result;

/// A bracket that has been opened.
#[derive(Clone, Copy)]
pub(super) struct Bracket {
    closer: u8,
    pub place: Place,
}

impl Bracket {
    /// Reads an opening bracket inside `depth` others.
    #[inline]
    pub(super) fn open(text: &mut Text, depth: usize) -> Result<Self> {
        let place = text.place();
        let closer = match text.peek() {
            Some(b'[') => b']',
            Some(b'(') => b')',
            Some(b'{') => b'}',
            _ => return Err(text.expected("a list in brackets")),
        };
        if depth >= limits::NESTING {
            return Err(place.limit(format!("brackets nest past the limit of {}", limits::NESTING)));
        }
        text.bump();
        Ok(Self { closer, place })
    }

    /// Moves to the next item inside the bracket, or past its end if there is none.
    #[inline]
    pub(super) fn has_item(self, text: &mut Text) -> Result<bool> {
        match skip_gap(text)? {
            Some(byte) if byte == self.closer => text.bump(),
            Some(byte) if is_closer(byte) => {
                return Err(text.expected(format_args!("`{}`", char::from(self.closer))));
            }
            Some(_) => return Ok(true),
            None => return Err(self.place.error("this bracket is never closed")),
        }
        Ok(false)
    }
}

/// Moves past what lies between two items in brackets, comments included, and peeks.
#[inline]
fn skip_gap(text: &mut Text) -> Result<Option<u8>> {
    let mut commas = 0;
    loop {
        match text.peek() {
            Some(b',') if commas == 1 => {
                return Err(text.expected("an item between two separators"));
            }
            Some(byte) if is_separator(byte) || byte == b'\n' => {
                commas += u32::from(byte == b',');
                text.bump();
            }
            Some(b'$' | b'%') => text.skip_line(),
            Some(b'/') if text.peek_at(1) == Some(b'/') => text.skip_line(),
            next => return Ok(next),
        }
    }
}

/// Moves past any JSON value that stands inside `depth` brackets.
pub(super) fn skip_value(text: &mut Text, depth: usize) -> Result<()> {
    match text.peek() {
        Some(byte) if is_quote(byte) => drop(string(text)?),
        Some(byte) if is_opener(byte) => {
            let bracket = Bracket::open(text, depth)?;
            while bracket.has_item(text)? {
                if !text.eat(b':') {
                    skip_value(text, depth + 1)?;
                }
            }
        }
        Some(byte) if in_word(byte) => drop(text.skip(in_word)),
        _ => return Err(text.expected("a value")),
    }
    Ok(())
}

/// Reads a list in brackets, or `null` for an empty one.
pub(super) fn list<T>(
    text: &mut Text,
    mut item: impl FnMut(&mut Text) -> Result<T>,
) -> Result<Vec<(T, Place)>> {
    let mut items = Vec::new();
    if !eat_word(text, "null") {
        let bracket = Bracket::open(text, 0)?;
        while bracket.has_item(text)? {
            let place = text.place();
            items.push((item(text)?, place));
        }
    }
    Ok(items)
}
