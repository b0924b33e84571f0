//! A run of items, on one line or in one pair of brackets, and which kind of thing they are.

use super::bracket::Bracket;
use super::chess::{self, Name};
use super::columns::Numbers;
use super::diagram::Subject;
use super::grid::{Grid, Row};
use super::parts::Part;
use super::scanner::{Place, Text};
use super::{limits, token};
use crate::Result;

/// Where a run stands.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub subject: Subject,
    /// The bracket that ends it, if the line does not.
    pub bracket: Option<Bracket>,
    pub depth: usize,
    /// Whether the whole line stands in quotes.
    pub line_is_quoted: bool,
    /// Whether the row before had its number in front.
    pub after_numbered_row: bool,
}

impl Run {
    /// Reads from the first item to the end of the run.
    pub(super) fn read(self, text: &mut Text) -> Result<Part> {
        let word = token::peek_word(text);
        if self.subject == Subject::Board && chess::is_square(word) {
            return self.names(text);
        }
        let mut numbers =
            Numbers::new(self.bracket.map_or(text.place(), |bracket| bracket.place), self.depth);
        if let Some(word) = self.lone_digits(text) {
            if word.bytes().all(|digit| digit <= b'1') {
                return self.rows(text, &numbers);
            } else if let Some(digits) = Numbers::unpack(word, numbers.place) {
                text.skip(token::in_word);
                return Ok(Part::Numbers(digits));
            }
        }
        loop {
            plain_numbers(text, &mut numbers)?;
            let place = text.place();
            match number(text)? {
                Some(value) => numbers.push(value, place)?,
                None => return self.rows(text, &numbers),
            }
            if !self.has_item(text, true)? {
                return Ok(Part::Numbers(numbers));
            }
        }
    }

    /// Digits that may each be a square or a column: `0100` in quotes, or a word alone on its line.
    fn lone_digits<'a>(self, text: &'a mut Text) -> Option<&'a str> {
        if text.peek().is_some_and(token::is_quote) {
            let word = token::peek_word(text);
            return (word.len() > 3 && word.bytes().all(|b| matches!(b, b'0' | b'1')))
                .then_some(word);
        }
        let length = text.peek_while(|byte| byte.is_ascii_digit()).len();
        let spaces = text.peek_from(length, token::is_separator).len();
        let alone =
            self.bracket.is_none() && text.peek_at(length + spaces).is_none_or(|b| b == b'\n');
        (alone && length > 1 || length > limits::GRID_SIZE as usize)
            .then(|| text.peek_while(|byte| byte.is_ascii_digit()))
    }

    #[inline]
    fn has_item(self, text: &mut Text, hash_is_comment: bool) -> Result<bool> {
        if let Some(bracket) = self.bracket {
            return bracket.has_item(text);
        }
        if text.peek() == Some(b'\n') {
            return Ok(false);
        }
        text.skip(token::is_space);
        if (text.eat(b',') || text.eat(b';'))
            && matches!(text.skip(token::is_space), Some(b',' | b';'))
        {
            // A spreadsheet pads its short lines with commas, but a gap in a line is a lost item.
            let place = text.place();
            if text.skip(token::is_separator).is_some_and(|byte| byte != b'\n') {
                return Err(place.error("expected an item between two separators"));
            }
        }
        let is_comment = match text.skip(token::is_separator) {
            None | Some(b'\n') => return Ok(false),
            Some(b'#') => {
                hash_is_comment && text.head().contains(|c: char| c.is_alphabetic() && c != 'Q')
            }
            Some(b'/') => text.peek_at(1) == Some(b'/'),
            Some(byte) => return Ok(!(self.line_is_quoted && token::is_quote(byte))),
        };
        if is_comment {
            text.skip_line();
        }
        Ok(!is_comment)
    }

    fn names(self, text: &mut Text) -> Result<Part> {
        let mut names = vec![token::item(text, Name::new)?];
        // With one more than there are squares, two are sure to be the same.
        while names.len() <= limits::CHESS_SIZE.pow(2) as usize && self.has_item(text, true)? {
            names.push(token::item(text, Name::new)?);
        }
        Ok(Part::Names(names))
    }

    /// Reads squares, which `numbers` may lead: as zeros and ones, or as the number of the row.
    fn rows(self, text: &mut Text, numbers: &Numbers) -> Result<Part> {
        let starts_square =
            |word: &str| word.starts_with(|c| c == '…' || self.subject.symbol(c).is_some());
        let may_lead = numbers.is_binary() || numbers.values.len() == 1 && self.bracket.is_none();
        if !(numbers.values.is_empty() || may_lead && starts_square(token::peek_word(text))) {
            token::natural(text)?;
        }
        let quoted = text.peek().is_some_and(token::is_quote);
        let has_zeros = !numbers.values.is_empty() && text.head().contains('0');
        let read =
            |text: &mut Text| token::item(text, |word, place| Row::new(word, place, self.subject));
        let first = read(text)?;
        if !self.has_item(text, false)? {
            return self.led(numbers, first, has_zeros);
        }
        // Words of one length are the rows of a grid. Otherwise they are pieces of one spaced row.
        let second = read(text)?;
        let shortest = first.symbols.len().min(second.symbols.len());
        if numbers.values.is_empty() && (shortest > 1 || quoted && first.symbols.len() > 1) {
            let mut grid = Grid::new(&first);
            grid.push(&second)?;
            while self.has_item(text, false)? {
                grid.push(&read(text)?)?;
            }
            return Ok(Part::Diagram(grid.finish()?));
        }
        let mut row = first;
        row.symbols.extend(second.symbols);
        while self.has_item(text, false)? && !repeats_number(text, numbers) {
            row.symbols.extend(read(text)?.symbols);
            row.check_width()?;
        }
        self.led(numbers, row, has_zeros)
    }

    fn led(self, numbers: &Numbers, mut row: Row, has_zeros: bool) -> Result<Part> {
        if numbers.values.is_empty() {
            return Ok(Part::Row(row));
        }
        let is_numbering = self.after_numbered_row
            || self.subject != Subject::Board
            || !has_zeros && row.symbols.contains(&b'Q');
        row.numbered = numbers.values.len() == 1
            && self.bracket.is_none()
            && (is_numbering || !numbers.is_binary());
        if !row.numbered {
            if self.subject != Subject::Board {
                return Err(numbers
                    .place
                    .error(format!("cannot read a digit: {}", self.subject.legend())));
            }
            row.symbols.splice(..0, numbers.row()?.symbols);
            row.place = numbers.place;
        }
        Ok(Part::Row(row))
    }
}

/// The fast path: takes numbers for as long as a space or a comma and then a digit follow each.
fn plain_numbers(text: &mut Text, numbers: &mut Numbers) -> Result<()> {
    let (bytes, place) = (text.buffered(), text.place());
    let mut start = 0;
    loop {
        let (mut end, mut value) = (start, 0);
        while let Some(digit @ b'0'..=b'9') = bytes.get(end)
            && end < start + 9
        {
            (end, value) = (end + 1, 10 * value + u32::from(digit - b'0'));
        }
        let gap = match bytes[end..] {
            _ if end == start => break,
            [b' ' | b',', b'0'..=b'9', ..] => 1,
            [b',', b' ', b'0'..=b'9', ..] => 2,
            _ => break,
        };
        numbers.push(value, Place { column: place.column + start as u64, ..place })?;
        start = end + gap;
    }
    text.take(start);
    Ok(())
}

/// Reads a number or a truth value, if one is next.
#[inline]
fn number(text: &mut Text) -> Result<Option<u32>> {
    let word = token::peek_word(text);
    if token::integer_in(word).is_some() {
        return token::natural(text).map(Some);
    }
    match ["false", "true"].iter().position(|truth| word.eq_ignore_ascii_case(truth)) {
        Some(value) => token::item(text, |_, _| Ok(Some(value as u32))),
        None => Ok(None),
    }
}

/// Moves past the number of a row where it stands again at the row's end.
fn repeats_number(text: &mut Text, numbers: &Numbers) -> bool {
    let repeats = matches!(numbers.values[..], [number @ (1..)] if text.head().trim_end().parse() == Ok(number));
    if repeats {
        text.skip_line();
    }
    repeats
}
