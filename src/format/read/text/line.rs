//! Lines that each hold a whole list.
//!
//! Programs break their lists anywhere, or nowhere. So brackets decide where a line ends:
//!
//! | text | lines |
//! | --- | --- |
//! | a list of numbers, strings or pairs | one, however many line ends it holds |
//! | a list of longer lists, or of objects | one for each of them |
//! | an object in braces | one |
//! | a prompt and the output after it | two |
//! | a bracket that is left open in prose | as if it were not there |

use std::cell::OnceCell;

use super::flaw::Place;
use super::long;
use super::numbers::{Number, numbers};
use super::words::{QUOTES, has_letters, is_among, is_comment, letters, words};
use crate::error::{Result, TextCause};
use crate::format::read::limits::NESTING;

/// Past this many bytes, a list of pairs is worth trying the fast path on.
const LONG_LIST: usize = 1 << 10;

/// A program asks for its input within its first lines.
const PROMPT_LINES: u64 = 8;

pub struct Line<'a> {
    /// Its text, without a last line end.
    pub text: &'a str,
    /// Whether it is one item of a longer list.
    pub is_item: bool,
    /// Whether it is a question whose answer was not echoed, so that the output goes on in its line.
    pub is_prompt: bool,
    /// The object in braces that it ends with.
    pub object: Option<&'a str>,
    numbers: OnceCell<Vec<Number>>,
}

impl Line<'_> {
    pub fn numbers(&self) -> &[Number] {
        self.numbers.get_or_init(|| numbers(self.text))
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

/// Where a line starts, and inside how many brackets.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub place: Place,
    depth: usize,
    /// The place of the outermost of those brackets.
    outermost: Place,
}

impl Cursor {
    pub const START: Self = Self { place: Place::START, depth: 0, outermost: Place::START };

    /// The place of a bracket that is still open.
    pub fn open_bracket(&self) -> Option<Place> {
        (self.depth > 0).then_some(self.outermost)
    }

    /// Moves past the line that starts a text, and gives it and its length with its line end. It is
    /// `None` if the line may go on, which it cannot once the text `has_ended`.
    pub fn next_line<'a>(
        &mut self,
        text: &'a str,
        has_ended: bool,
    ) -> Result<Option<(Line<'a>, usize)>> {
        let (bytes, start, was_inside) = (text.as_bytes(), self.place, self.depth > 0);
        let place = |at: usize| start.after(&text[..at]);
        if start.line <= PROMPT_LINES
            && !was_inside
            && let Some(text) = prompt(text)
        {
            self.place = place(text.len());
            let numbers = OnceCell::new();
            return Ok(Some((
                Line { text, is_item: false, is_prompt: true, object: None, numbers },
                text.len(),
            )));
        }
        let (mut at, mut object, mut outermost) = (0, None, None);
        // Where the latest list opened, until some list closes.
        let mut list_start = None;
        // Where the text starts that may show an open bracket to be part of prose.
        let mut prose_start = 0;
        loop {
            at += next_mark(&bytes[at..], self.depth);
            let mark = bytes.get(at).copied();
            at = text.len().min(at + 1);
            match mark {
                Some(b'\n') | None => {
                    if self.depth > 0 && is_prose(&text[prose_start..at]) {
                        self.depth = 0;
                    }
                    if self.depth == 0 || mark.is_none() {
                        break;
                    }
                    prose_start = at;
                }
                Some(b'{') if starts_object(&text[at..]) => {
                    match object_length(&bytes[at..]).map_err(|it| place(at - 1).mark(it))? {
                        Some(length) => object = Some(&text[at - 1..at + length]),
                        None if has_ended => return Err(place(at - 1).mark(TextCause::NeverClosed)),
                        None => return Ok(None),
                    }
                    at += object.map_or(0, str::len) - 1;
                    at += self.close_item(&bytes[at..]);
                    break;
                }
                // `:(` at the end of a line is a sad face, and opens nothing.
                Some(b'(') if text[..at].ends_with(":(") && text[at..].starts_with('\n') => {}
                Some(b'[' | b'(' | b'{') => {
                    if self.depth == 0 {
                        (outermost, prose_start) = (Some(at - 1), at);
                    }
                    (list_start, self.depth) = (Some(at), self.depth + 1);
                    NESTING.hold(self.depth).map_err(|it| place(at - 1).mark(it))?;
                }
                // A closing bracket ends an item of a longer list, unless it only ends a pair.
                Some(_) => {
                    self.depth -= 1;
                    let is_pair = |start: usize| words(&text[start..at]).nth(2).is_none();
                    if self.depth > 0 && !list_start.take().is_some_and(is_pair) {
                        at += self.close_item(&bytes[at..]);
                        if self.depth > 0 || bytes[at - 1] == b'\n' {
                            break;
                        }
                    } else if self.depth > 0 && at > LONG_LIST {
                        at += long::pairs_length(&bytes[at..]);
                    }
                }
            }
        }
        let may_go_on = at == text.len() && (self.depth > 0 || !text.ends_with('\n'));
        if may_go_on && !has_ended {
            return Ok(None);
        }
        if let Some(bracket) = outermost.filter(|_| self.depth > 0) {
            self.outermost = place(bracket);
        }
        self.place = place(at);
        let text = text[..at].strip_suffix('\n').unwrap_or(&text[..at]);
        let is_item = was_inside || self.depth > 0;
        Ok(Some((Line { text, is_item, is_prompt: false, object, numbers: OnceCell::new() }, at)))
    }

    /// Takes the commas and closing brackets after an item, up to a line end. Gives their length.
    fn close_item(&mut self, bytes: &[u8]) -> usize {
        for (at, byte) in bytes.iter().enumerate() {
            match byte {
                b'\n' => return at + 1,
                b']' | b')' | b'}' => self.depth = self.depth.saturating_sub(1),
                b' ' | b',' | b';' => {}
                _ => return at,
            }
        }
        bytes.len()
    }
}

/// The distance to the next line end or bracket, or else to the end. Outside all brackets, a closing
/// one does not count.
fn next_mark(bytes: &[u8], depth: usize) -> usize {
    let is_mark = |byte: u8| {
        let is_opener = (byte == b'[') | (byte == b'(') | (byte == b'{');
        let is_closer = (byte == b']') | (byte == b')') | (byte == b'}');
        (byte == b'\n') | is_opener | is_closer & (depth > 0)
    };
    // Without an early exit, the test of a chunk is vectorized.
    let has_none = |chunk: &&[u8; 16]| !chunk.iter().fold(false, |any, &it| any | is_mark(it));
    let skipped = 16 * bytes.as_chunks().0.iter().take_while(has_none).count();
    skipped + bytes[skipped..].iter().take_while(|&&it| !is_mark(it)).count()
}

/// Whether a line has two words in a row, before any comment, that no list is written with.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| {
        let word = word.trim_end_matches([':', '.', '!', '\n']);
        word.len() > 1
            && word.chars().all(char::is_alphabetic)
            && !is_among(word, "true false none null nil nan")
    };
    let line = &line[..line.floor_char_boundary(500)];
    let data = line.find(['$', '%', '#', '/']).map_or(line, |comment| &line[..comment]);
    let mut neighbors = data.split(' ').zip(data.split(' ').skip(1));
    !data.contains(QUOTES) && neighbors.any(|(one, next)| is_word(one) && is_word(next))
}

/// The prompt that starts a text, such as `Enter n: ` or `n? `, if more than a number follows it.
fn prompt(text: &str) -> Option<&str> {
    let line = text[..text.floor_char_boundary(200)].lines().next().filter(|it| !is_comment(it))?;
    let (question, rest) = line.split_at(line.find([':', '?'])? + 1);
    let asks = letters(question).any(|word| is_among(word, "enter") || word.contains("请输入"))
        || question.ends_with('?') && rest.starts_with(' ') && has_letters(question);
    let is_answered = rest.trim().bytes().all(|byte| byte.is_ascii_digit());
    // A Chinese colon has no space after it.
    let length = question.len() + usize::from(question.is_ascii() && rest.starts_with(' '));
    (asks && !is_answered && !question.contains(['[', '{'])).then(|| &line[..length])
}

/// Whether the text after a `{` starts with a key, and is no list such as `{1, 3, 0, 2}`.
fn starts_object(text: &str) -> bool {
    let text = text.trim_start();
    let after_key = match text.strip_prefix(QUOTES) {
        Some(key) => key.split_once(QUOTES).map(|(_, rest)| rest),
        None => text
            .strip_prefix(char::is_alphabetic)
            .map(|rest| rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_')),
    };
    after_key.is_some_and(|rest| rest.trim_start().starts_with([':', '=']))
}

/// The length of an object after its `{`, if it ends in these bytes.
fn object_length(bytes: &[u8]) -> Result<Option<usize>, TextCause> {
    let (mut at, mut depth, mut in_string) = (0, 1, false);
    while let Some(byte) = bytes.get(at) {
        at += 1;
        match byte {
            b'"' => in_string = !in_string,
            b'\n' => in_string = false,
            b'\\' if in_string => at += 1,
            _ if in_string => {}
            b'{' | b'[' => {
                depth += 1;
                NESTING.hold(depth)?;
            }
            b'}' | b']' if depth == 1 => return Ok(Some(at)),
            b'}' | b']' => {
                depth -= 1;
                at += if at > LONG_LIST { long::pairs_length(&bytes[at..]) } else { 0 };
            }
            _ => {}
        }
    }
    Ok(None)
}

#[cfg(test)]
#[test]
fn brackets_decide_where_a_line_ends() {
    let pairs = format!("[{}[7,7]]", "[10,20], ".repeat(500));
    let (list, object) = (format!("{pairs},"), format!("{{a: {pairs}}},"));
    for (text, lines) in [
        ("a\n\nb", &["a", "", "b"][..]),
        ("x = [1,\n3]\n[[0,1],\n[1,3]]", &["x = [1,\n3]", "[[0,1],\n[1,3]]"]),
        ("[[1,3,0],\n [2,0,3]] too", &["[[1,3,0],", " [2,0,3]] too"]),
        ("[{\"a\":\"}\",\n\"b\":[1]},{\"a\":2}]", &["[{\"a\":\"}\",\n\"b\":[1]},", "{\"a\":2}]"]),
        ("Enter n: 1. 2 4\nEnter n: 4", &["Enter n: ", "1. 2 4", "Enter n: 4"]),
        ("# why? 1 3 0 2\n// enter: n = 5", &["# why? 1 3 0 2", "// enter: n = 5"]),
        ("1) (see the rest\nsorry :(\n1 3", &["1) (see the rest", "sorry :(", "1 3"]),
        (
            &format!("[{list}{object}{pairs}]"),
            &[&format!("[{list}"), &object, &format!("{pairs}]")],
        ),
    ] {
        assert_eq!(Vec::from_iter(super::Page::inside(text).iter().map(|it| it.text)), lines);
    }
}
