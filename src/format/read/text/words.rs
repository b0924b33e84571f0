//! Words, and what stands between them.

pub const QUOTES: [char; 3] = ['"', '\'', '`'];
pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];

/// What may stand between the items of a list.
pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '\n' | ',' | ';' | '|' | '"' | '\'' | '`')
}

pub fn is_bracket(symbol: char) -> bool {
    matches!(symbol, '[' | '(' | '{' | ']' | ')' | '}')
}

/// What stands between separators and brackets.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|it| is_separator(it) || is_bracket(it)).filter(|word| !word.is_empty())
}

/// The stretches of letters in a text, without the `st` of `1st`.
pub fn letters(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    let stretches = text.split(|it: char| !it.is_alphabetic());
    stretches.filter(|word| !matches!(*word, "" | "st" | "nd" | "rd" | "th"))
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether a word is among those of a `list`, which has spaces between them. Case is ignored.
pub fn is_among(word: &str, list: &str) -> bool {
    let mut known = list.as_bytes().split(|&byte| byte == b' ');
    known.any(|known| word.as_bytes().eq_ignore_ascii_case(known))
}

/// What comes before `part`, which is a slice of `text`.
pub fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..part.as_ptr().addr() - text.as_ptr().addr()]
}

/// What comes after `part`, which is a slice of `text`.
pub fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[before(text, part).len() + part.len()..]
}

/// The slice of `text` from the start of `first` to the end of `last`.
pub fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[before(text, first).len()..before(text, last).len() + last.len()]
}

/// A line without the label or prompt that leads it, such as `Row 1:` or `How many?`.
pub fn without_label(line: &str) -> &str {
    let start = &line[..line.floor_char_boundary(200)];
    let end = start.rfind([':', '=']).or(start.rfind("? ").filter(|&at| has_letters(&start[..at])));
    let is_label = |&end: &usize| start[..end].contains(|it: char| it.is_alphanumeric());
    end.filter(is_label).map_or(line, |end| &line[end + 1..])
}

/// Whether a line is a comment, a command that was typed, or the fence of a block of code.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let rest = line.trim_start_matches(['#', '$', '%', '/']);
    // `# 1: 1 3 0 2` is a board with its number.
    let is_numbered = || rest.split_once(':').is_some_and(|it| it.0.trim().parse::<u64>().is_ok());
    rest.len() < line.len() && rest.starts_with(' ') && !is_numbered()
        || line.starts_with(">>> ")
        || line.starts_with("?- ")
        || line.strip_prefix("```").is_some_and(|rest| !rest.contains('`'))
}

/// Whether a line is only drawn between rows or around them, as `+---+---+` is. A mark that occurs
/// once may be a queen.
pub fn is_rule(line: &str) -> bool {
    let occurs_once = |mark| line.matches(mark).count() == 1;
    line.bytes().all(|byte| b"-+=|_~:*# \t".contains(&byte))
        && !line.trim().is_empty()
        && !['+', '*', '#'].into_iter().any(occurs_once)
}
