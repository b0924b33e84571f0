//! What is only there for the eye: comments, frames and empty lines.

use super::cut::{is_separator, items};
use super::found::{Shape, Subject};
use super::row::rows;

/// If a whole line is such a thing, what to make of it. A frame may run through a grid, and is
/// nothing at all.
pub fn whole_line(line: &str, subject: Subject) -> Option<Option<Shape>> {
    let is_empty_row = line.starts_with('|') && line.matches('|').count() > 2;
    if items(line).next().is_none() && !is_empty_row {
        Some(Some(Shape::EmptyLine))
    } else if is_comment(line, subject) {
        Some(Some(if subject == Subject::Board { Shape::Words } else { Shape::Break }))
    } else {
        is_frame(line).then_some(None)
    }
}

/// `#`, `//`, `$` or `%`, and among boards a space. These are glyphs too, so a row is no comment.
fn is_comment(line: &str, subject: Subject) -> bool {
    let rest = line.trim_start_matches(['#', '$', '%', '/']);
    let is_label = rest.split_once(':').is_some_and(|(it, _)| it.trim().parse::<u64>().is_ok());
    let is_marked = subject != Subject::Board || rest.starts_with(' ') && !is_label;
    let is_row =
        || line.matches(char::is_numeric).count() < 2 && rows(line, subject, false).is_some();
    rest.len() < line.len() && is_marked && !is_row()
        || line.strip_prefix("```").is_some_and(|rest| !rest.contains('`'))
        || subject == Subject::Puzzle && line.starts_with("language ")
}

/// A border, or the letters `a b c d` over or under a grid.
fn is_frame(line: &str) -> bool {
    let is_drawn = line.bytes().all(|byte| b"=+-~:| ".contains(&byte));
    // `+` may also be a queen among `-`, or every empty square.
    let is_row = line.contains(" + ") && line.matches('+').count() == 1 || line.contains("+ + +");
    let is_border = line.contains(['=', '+', '~']) || line.contains('|') && line.contains("--");
    let files = line.bytes().filter(|&byte| !is_separator(byte)).take(27);
    let is_files =
        files.clone().map(|it| it.to_ascii_lowercase()).eq((b'a'..).take(files.count().max(2)));
    is_drawn && is_border && !is_row || is_files
}

/// A line up to any comment that follows its data, as in `1 3 0 2 # the first`.
pub fn without_comment(line: &str, subject: Subject) -> &str {
    let is_comment = |&at: &usize| {
        let data = line[..at].trim_end_matches([' ', '\t', ',', ';']);
        let is_mark = match line.as_bytes()[at..] {
            [b'/', b'/', ..] => true,
            [b'#', b'0'..=b'9' | b'(', ..] => false,
            [b'#', _, ..] => data.contains(',') || items(data).count() > 2,
            [first, ..] => first != b'/' && subject != Subject::Board,
            [] => false,
        };
        let is_in_string = data.matches('"').count() % 2 == 1;
        is_mark
            && !is_in_string
            && data.ends_with(|c: char| c.is_ascii_digit() || "])}".contains(c))
    };
    let mut marks = line.bytes().enumerate().filter(|it| b"#/$%".contains(&it.1)).map(|it| it.0);
    &line[..marks.by_ref().take(8).find(is_comment).unwrap_or(line.len())]
}
