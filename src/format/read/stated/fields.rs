//! Named values: the members of a JSON object, or statements such as `letting n = 8`.
//!
//! What is not JSON is read by a small grammar, which forgives these:
//!
//! - a name may be bare or in any quotes, in any case, and be followed by `=`, `:` or `be`;
//! - a list may have any brackets, spaces for commas, and a comma at its end;
//! - a whole number may be written `4.0`, and a square `b4`;
//! - words or a comment may follow a value.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::TextCause;
use crate::format::read::argument::read_size;
use crate::format::read::shapes::{Run, Squares};
use crate::format::read::text::{
    At, CLOSERS, Flaw, Number, OPENERS, Parsed, QUOTES, before, excerpt, is_among, is_bracket,
    is_separator, joints, long, numbers, refuse,
};

#[derive(Clone)]
pub struct Field<'a> {
    /// Its name in lower case.
    pub name: Cow<'a, str>,
    /// Its name as it is written.
    pub key: &'a str,
    pub value: &'a str,
    /// Whether it stands in braces.
    pub is_member: bool,
}

impl<'a> Field<'a> {
    pub fn new(key: &'a str, value: &'a str) -> Self {
        let mut name = Cow::from(key.trim_matches(QUOTES));
        if name.contains(|it: char| it.is_ascii_uppercase() || it == '\\') {
            let unescaped = serde_json::from_str::<String>(key);
            name = unescaped.as_deref().unwrap_or(&name).to_ascii_lowercase().into();
        }
        Self { name, key, value, is_member: false }
    }

    /// The side that a number alone states.
    pub fn of_size(size: &'a str) -> Self {
        Self { name: "n".into(), ..Self::new(size, size) }
    }

    /// The members of an object, in order and with any repeats.
    pub fn of_object(object: &'a str) -> Vec<Self> {
        let json = serde_json::Deserializer::from_str(object).deserialize_map(Members);
        let fields = json.unwrap_or_else(|_| Self::of_statements(&object[1..object.len() - 1]));
        fields.into_iter().map(|field| Self { is_member: true, ..field }).collect()
    }

    /// The statements of a text. Each value reaches to the next name outside brackets and strings.
    pub fn of_statements(text: &'a str) -> Vec<Self> {
        let names = names(text);
        let ends = names.iter().skip(1).map(|(key, _)| before(text, key).len()).chain([text.len()]);
        let field = |(&(key, start), end): (&(&'a str, usize), usize)| {
            let value = text[start.min(end)..end].trim_end().trim_end_matches("letting");
            Self::new(key, value.trim_matches([' ', '\t', '\n', ',', ';', '*', '`']))
        };
        names.iter().zip(ends).map(field).collect()
    }

    /// Whether it is a number alone, and has no name of its own.
    pub fn is_lone(&self) -> bool {
        std::ptr::eq(self.key, self.value)
    }

    pub fn is_null(&self) -> bool {
        is_among(self.value, "null none")
    }

    /// The flaw of a value that is not of the kind that its name needs.
    pub fn misshapen(&self) -> Flaw<'a> {
        Flaw::new(self.value, TextCause::BadValue { name: excerpt(&self.name) })
    }

    /// The value as a string, without its quotes.
    pub fn string(&self) -> String {
        serde_json::from_str(self.value).unwrap_or_else(|_| self.value.trim_matches(QUOTES).into())
    }

    pub fn size(&self) -> Parsed<'a, u32> {
        let value = self.value.split([';', '$', '%']).next().unwrap_or("");
        let (word, rest) = value.split_once([' ', '\n']).unwrap_or((value, ""));
        if word.is_empty() || word.starts_with(OPENERS) {
            return Err(self.misshapen());
        }
        let size =
            read_size(word.trim_matches(QUOTES).trim_end_matches([',', '.', ':'])).at(self.value)?;
        // `8, 9, 10` and `2 * 4` are more than a number and a remark.
        let goes_on = rest.trim_start_matches([' ', ',', '*', '+']).starts_with(char::is_numeric);
        if goes_on { Err(self.misshapen()) } else { Ok(size) }
    }

    /// A list of squares, or with `is_one` a single square.
    pub fn squares(&self, is_one: bool) -> Parsed<'a, Squares<'a>> {
        let text = self.list();
        let inside = text.strip_prefix("[[").and_then(|it| it.strip_suffix("]]"));
        let plain = inside.and_then(|it| long::numbers(it.as_bytes(), [b",", b"],["]));
        let set = match plain {
            Some(pairs) => Squares::of_pairs(pairs, text),
            _ if self.is_null() => Squares::of_pairs([], text),
            _ => Squares::of_chess(text).map_or_else(|| self.pairs(is_one), Ok)?,
        };
        if is_one && set.list.len() != 1 { Err(self.misshapen()) } else { Ok(set) }
    }

    fn pairs(&self, is_one: bool) -> Parsed<'a, Squares<'a>> {
        let (text, numbers) = (self.list(), self.numbers()?);
        // `[0,1]` is a square, and no list of them.
        if !is_one
            && text.starts_with('[')
            && !numbers.is_empty()
            && text.matches(OPENERS).count() == 1
        {
            return Err(self.misshapen());
        }
        let groups = numbers.chunk_by(|one, next| {
            !one.until(*next, text).contains(|it| is_bracket(it) || it == ';')
        });
        let pair = |group: &[Number]| match group {
            [row, column] => Ok([row.value, column.value]),
            _ => refuse(group[0].text(text), TextCause::NotAPair { numbers: group.len() as u64 }),
        };
        Ok(Squares::of_pairs(groups.map(pair).collect::<Parsed<Vec<_>>>()?, text))
    }

    /// A list of numbers, some of which may be `None`.
    pub fn run(&self) -> Parsed<'a, Run<'a>> {
        if self.is_null() {
            return Ok(Run::new([], self.value));
        } else if self.list().matches(OPENERS).count() != 1 {
            return Err(self.misshapen());
        }
        Ok(Run::new(self.numbers()?.iter().map(|number| number.value), self.list()))
    }

    /// The value without the words or the comment after it.
    fn list(&self) -> &'a str {
        let tail = self.value.floor_char_boundary(self.value.len().saturating_sub(200));
        let last_line = tail + self.value[tail..].rfind('\n').unwrap_or(0);
        let comment = self.value[last_line..].find(['$', '%', '#', '/']).map(|at| last_line + at);
        let value = self.value[..comment.unwrap_or(self.value.len())].trim_end();
        match value.rfind(CLOSERS) {
            Some(end) if !value[end..].contains(char::is_numeric) => &value[..=end],
            _ => value,
        }
    }

    /// The numbers of a value that has only brackets and separators beside them.
    fn numbers(&self) -> Parsed<'a, Vec<Number>> {
        let (text, numbers) = (self.list(), numbers(self.list()));
        let is_punctuation = |it: char| is_separator(it) || is_bracket(it) || it == '.';
        let is_list =
            !text.is_empty() && joints(text, &numbers).flat_map(str::chars).all(is_punctuation);
        if is_list { Ok(numbers) } else { Err(self.misshapen()) }
    }
}

/// Each name outside brackets and strings, and the offset of its value.
fn names(text: &str) -> Vec<(&str, usize)> {
    let (mut names, mut depth, mut at) = (Vec::new(), 0_usize, 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        let mut name =
            |sign: &str| names.extend(last_name(&text[..at]).map(|it| (it, at + sign.len())));
        match byte {
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' => {
                depth = depth.saturating_sub(1);
                at += long::pairs_length(&text.as_bytes()[at + 1..]);
            }
            b'"' | b'\'' if !text[..at].ends_with(char::is_alphanumeric) => {
                at += text[at + 1..].find(char::from(byte)).map_or(0, |length| length + 1);
            }
            b':' | b'=' if depth == 0 => name("="),
            b' ' if depth == 0 && text[at..].starts_with(" be ") && text.contains("letting") => {
                name(" be ");
            }
            _ => {}
        }
        at += 1;
    }
    names
}

/// The name that a text ends with, with any quotes.
fn last_name(text: &str) -> Option<&str> {
    let text = text.trim_end_matches([' ', '*', '`']);
    let bare = text.trim_end_matches(QUOTES);
    let before = bare.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_');
    let start = before.strip_suffix(QUOTES).unwrap_or(before).len();
    bare[before.len()..].starts_with(char::is_alphabetic).then(|| &text[start..])
}

/// Takes the members of a JSON object as they are written.
struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Field<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            fields.push(Field::new(key.get(), value.get()));
        }
        Ok(fields)
    }
}

#[cfg(test)]
#[test]
fn json_and_statements_give_the_same_fields() {
    let pairs = |fields: Vec<Field>| {
        Vec::from_iter(fields.iter().map(|it| format!("{}={}", it.name, it.value)))
    };
    for fields in [
        Field::of_object(r#"{"n": 4, "\u0069nit": [[0,1]]}"#),
        Field::of_object("{N: 4, 'init': [[0,1]],}"),
        Field::of_statements("letting n be 4 letting init be [[0,1]]"),
    ] {
        assert_eq!(pairs(fields), ["n=4", "init=[[0,1]]"]);
    }
}
