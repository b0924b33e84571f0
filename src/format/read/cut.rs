//! Cuts text into numbers, words and marks.

/// What may stand between the items of a list.
pub fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'' | b'`')
}

pub fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

pub fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b')' | b'}')
}

/// The index of the first bracket of a text, or its length.
pub fn first_bracket(text: &str) -> usize {
    let closer = memchr::memchr3(b']', b')', b'}', text.as_bytes()).unwrap_or(text.len());
    memchr::memchr3(b'[', b'(', b'{', &text.as_bytes()[..closer]).unwrap_or(closer)
}

pub const QUOTES: [char; 3] = ['"', '\'', '`'];

/// What stands between separators.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_ascii() && is_separator(c as u8)).filter(|item| !item.is_empty())
}

/// What comes before `part`, which is a slice of `text`.
pub fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..part.as_ptr().addr() - text.as_ptr().addr()]
}

/// Whether a word is among those of a `list`, which has spaces between them. Case is ignored.
pub fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes()
        .split(|&byte| byte == b' ')
        .any(|known| word.as_bytes().eq_ignore_ascii_case(known))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number, as `7`, `-7`, `7.0` or `7e+00`. A huge one is clamped.
    Number(i64),
    /// Any other number, as `0.5` or `10^6`.
    Figure,
    /// A word for no value, such as `None`.
    Nothing,
    /// Other letters, perhaps with digits after them; or a date or a time.
    Word,
    /// Any other character.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The separators before it.
    pub gap: &'a str,
}

impl Token<'_> {
    pub fn is_among(&self, list: &str) -> bool {
        is_among(self.text, list)
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let at = end + text[end..].bytes().position(|byte| !is_separator(byte))?;
        let (gap, rest) = (&text[end..at], &text[at..]);
        let (last, first) = (text[..at].bytes().last().unwrap_or(b' '), rest.chars().next()?);
        let is_sign = matches!(first, '-' | '+') && !last.is_ascii_alphanumeric() && last != b'-';
        let (kind, length) = match digits(&rest.as_bytes()[usize::from(is_sign)..]) {
            0 if matches!(first, '#' | 'N' | 'n') && spreadsheet_gap(rest) > 0 => {
                (Kind::Nothing, spreadsheet_gap(rest))
            }
            0 if first.is_alphabetic() => word(rest),
            0 => (Kind::Mark, first.len_utf8()),
            whole => number(rest, usize::from(is_sign) + whole, last),
        };
        end = at + length;
        Some(Token { kind, text: &rest[..length], gap })
    })
}

fn digits(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// The length of the `n/a` or `#REF!` that starts `text`, or 0.
fn spreadsheet_gap(text: &str) -> usize {
    let starts = |gap: &&str| text.get(..gap.len()).is_some_and(|it| it.eq_ignore_ascii_case(gap));
    "n/a #n/a #ref! #value! #div/0! #num! #name? #null!".split(' ').find(starts).map_or(0, str::len)
}

/// The kind and length of the word that starts `text`. Digits are part of `q12`, but not of `第12`.
fn word(text: &str) -> (Kind, usize) {
    let mut after_ascii = false;
    let is_end = |c: char| {
        let takes_digit = std::mem::replace(&mut after_ascii, c.is_ascii());
        !(c.is_alphabetic() || takes_digit && (c.is_ascii_digit() || c == '_'))
    };
    let length = text.find(is_end).unwrap_or(text.len());
    let is_nothing =
        length > 2 && is_among(&text[..length], "none null nil nan undefined inf infinity");
    (if is_nothing { Kind::Nothing } else { Kind::Word }, length)
}

/// The same for `text` that starts with `whole` bytes of sign and digits, after the byte `last`.
fn number(text: &str, whole: usize, last: u8) -> (Kind, usize) {
    let bytes = text.as_bytes();
    // The end of a mark and the digits after it, if they stand at `at`.
    let group = |at: usize, marks: &[u8]| {
        let length = digits(bytes.get(at + 1..)?);
        (marks.contains(&bytes[at]) && length > 0).then_some(at + 1 + length)
    };
    // Exactly three groups are a date or a time.
    if let Some(&joint) = bytes.get(whole).filter(|&&joint| joint != last)
        && let Some(end) = group(whole, b"-:/.").and_then(|second| group(second, &[joint]))
        && group(end, &[joint]).is_none()
    {
        return (Kind::Word, group(end, b".,").filter(|_| joint == b':').unwrap_or(end));
    }
    let has_point = bytes.get(whole) == Some(&b'.') && bytes.get(whole + 1) != Some(&b'.');
    let mut end = group(whole, b".").unwrap_or(whole + usize::from(has_point));
    if matches!(bytes.get(end), Some(b'e' | b'E')) {
        end = group(end, b"eE").or(group(end + 1, b"+-")).unwrap_or(end);
    }
    while let Some(further) = group(end, b"^_*+") {
        end = further;
    }
    (integer_in(&text[..end]).map_or(Kind::Figure, Kind::Number), end)
}

/// The whole number that a word spells, as [`Kind::Number`] has it.
pub fn integer_in(word: &str) -> Option<i64> {
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    match unsigned.split_at(digits(unsigned.as_bytes())) {
        // These zeros may be thousands.
        ("", _) | (_, ".000") => None,
        (_, "") if unsigned.len() < 19 => word.parse().ok(),
        _ => word.parse::<f64>().ok().filter(|it| it.trunc() == *it).map(|it| it as i64),
    }
}
