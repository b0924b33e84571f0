//! The words around the data: titles, labels, comments and rules.
//!
//! A line is passed over only if nothing in it could be a board, so none is ever lost.

use super::{chess, token};

/// Words that make a line with a number in it a title.
const TITLE_WORDS: &[&str] = &[
    "answer", "answers", "board", "boards", "case", "example", "found", "no", "output", "position",
    "puzzle", "queen", "queens", "result", "results", "sol", "solution", "test", "解", "方案",
    "第", "种", "種", "输出", "輸出", "结果", "示例", "样例", "皇后", "棋盘", "摆法",
];

/// Words that show that what follows a label is a remark, such as a total, and not a board.
const REMARK_WORDS: &[&str] = &[
    "count",
    "elapsed",
    "explanation",
    "input",
    "n",
    "nodes",
    "note",
    "runtime",
    "seconds",
    "seed",
    "size",
    "solutions",
    "time",
    "total",
    "共",
    "总",
    "總",
    "数",
    "數",
    "解释",
    "说明",
    "输入",
    "輸入",
    "用时",
    "耗时",
    "时间",
];

/// Words that show that a program broke down, however like a title its message is.
const CRASH_WORDS: &[&str] =
    &["crash", "crashed", "exceeded", "failed", "fault", "panicked", "segfault", "traceback"];

/// The same, also at the end of a name such as `IndexError`.
const CRASH_ENDINGS: &[&str] = &["error", "errors", "exception", "exceptions"];

const CHINESE_CRASH_WORDS: &[&str] = &["错误", "錯誤", "异常", "異常", "崩溃", "崩潰"];

const FILLER_WORDS: &[&str] = &["all", "are", "exists", "for", "of", "problem", "the", "there"];

/// How a line begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lead {
    /// With data, after a label of this many bytes, or none.
    Label(usize),
    /// The line holds no data, and ends the board before it.
    Title,
    /// The line is a border, which may run through a grid.
    Rule,
}

/// Classifies a line, given without its leading spaces.
pub(super) fn lead(line: &str) -> Lead {
    let only_data = |byte: u8| matches!(byte, b'0'..=b'9' | b' ' | b',' | b'[' | b']');
    if line.bytes().all(only_data) && !(line.starts_with('[') && bullet_length(line).is_some()) {
        return Lead::Label(0);
    }
    let line = line.trim_end();
    if is_rule(line) {
        return Lead::Rule;
    }
    if is_comment(line) || is_file_header(line) {
        return Lead::Title;
    }
    let Some(length) = label_length(line) else {
        return if is_title(line) && !tells_of_crash(line) { Lead::Title } else { Lead::Label(0) };
    };
    let (label, rest) = line.split_at(length);
    if tells_of_crash(line) && !holds_data(rest) {
        return Lead::Label(0);
    }
    let is_remark = has_word(label, REMARK_WORDS) && !holds_data(rest);
    if is_remark || rest.bytes().all(token::is_separator) {
        Lead::Title
    } else {
        Lead::Label(length)
    }
}

/// The side that some words state, as in `Input: n = 8`.
pub(super) fn stated_size(words: &str) -> Option<u32> {
    words.match_indices(['=', ':']).find_map(|(index, _)| {
        let name = words[..index].trim_end().rsplit([' ', ':', ',']).next()?;
        let digits = words[index + 1..].trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok().filter(|_| matches!(name, "n" | "N" | "size"))
    })
}

fn is_rule(line: &str) -> bool {
    let drawn = line.bytes().all(|byte| b"=+-~:| ".contains(&byte));
    drawn && (line.contains(['=', '+', '~']) || line.contains('|') && line.contains("--"))
}

fn is_comment(line: &str) -> bool {
    let is_fence = line.strip_prefix("```").is_some_and(|rest| !rest.contains('`'));
    // `#` is also a blocked square.
    let after_hash = line.strip_prefix('#').map(|rest| rest.trim_start_matches(['#', ' ']));
    let is_heading = after_hash.is_some_and(|rest| {
        let in_no_grid = |c: char| c.is_alphanumeric() && !"QqKkXxOo".contains(c);
        // `#1: 1 3 0 2` is a label.
        let is_label =
            rest.split_once(':').is_some_and(|(number, _)| number.parse::<u64>().is_ok());
        !is_label && rest.contains(in_no_grid) && (rest.contains(' ') || !rest.contains(['.', '#']))
    });
    let is_marked = is_heading && !line.contains(". .")
        || line.starts_with(['$', '%'])
        || line.starts_with("//");
    // Data is commented out only by a mark that stands apart: `#REF!,3,0,2` is a broken board.
    let stands_apart = line.trim_start_matches(['#', '$', '%', '/']).starts_with(' ');
    is_fence || is_marked && (stands_apart || !holds_data(line))
}

/// `a b c d`, above or below a diagram.
fn is_file_header(line: &str) -> bool {
    let files = || line.bytes().filter(|&byte| !token::is_separator(byte));
    files().count() > 1
        && files().map(|file| file.to_ascii_lowercase()).eq((b'a'..=b'z').take(files().count()))
}

/// The length of `Solution 1:`, `queens =` or a bullet at the start of a line.
fn label_length(line: &str) -> Option<usize> {
    let before_object = line.split('{').next()?;
    let ends = before_object.match_indices([':', '=']).map(|(index, _)| index + 1);
    let named = ends.take_while(|&end| !holds_data(&line[..end].replace("Out[", ""))).last();
    // Markdown may close its bold after the colon.
    let bold =
        |end: usize| if line.starts_with("**") && line[end..].starts_with("**") { 2 } else { 0 };
    named.map(|end| end + bold(end)).or_else(|| bullet_length(line))
}

/// The length of `1.`, `1)`, `[1]`, `-` or `>` before an item of a list.
fn bullet_length(line: &str) -> Option<usize> {
    let (bullet, rest) = line.split_once(' ').unwrap_or((line, ""));
    let rest = rest.trim_start();
    let is_count = |digits: &str| digits.parse::<u64>().is_ok();
    let is_bullet = match bullet.as_bytes() {
        b">" | b">>>" => true,
        b"-" | b"*" => {
            rest.starts_with('[') || has_adjacent_numbers(rest) && !rest.contains(['-', '*'])
        }
        [b'[' | b'(', .., b']' | b')'] => {
            is_count(&bullet[1..bullet.len() - 1]) && has_adjacent_numbers(rest)
        }
        // NumPy ends every number with a point.
        [.., b'.']
            if rest
                .split(' ')
                .next()
                .is_some_and(|next| next.strip_suffix('.').is_some_and(is_count)) =>
        {
            false
        }
        [.., b'.' | b')'] => is_count(&bullet[..bullet.len() - 1]),
        _ => false,
    };
    is_bullet.then_some(bullet.len())
}

fn is_title(line: &str) -> bool {
    let known = |word: &str| {
        [TITLE_WORDS, REMARK_WORDS, FILLER_WORDS].iter().any(|list| has_word(word, list))
    };
    // A lone `n` may be a knight.
    let on_topic = words(line).any(|word| {
        word.len() > 1 && (has_word(word, TITLE_WORDS) || has_word(word, REMARK_WORDS))
    });
    on_topic
        && !holds_data(line)
        && (line.contains(|c: char| c.is_ascii_digit()) || words(line).all(known))
}

fn tells_of_crash(line: &str) -> bool {
    let is_crash = |word: &str| {
        let end = |known: &str| &word[word.len().saturating_sub(known.len())..];
        CRASH_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known))
            || CRASH_ENDINGS.iter().any(|known| end(known).eq_ignore_ascii_case(known))
    };
    line.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()).any(is_crash)
        || !line.is_ascii() && has_word(line, CHINESE_CRASH_WORDS)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Chinese has no spaces, so its words count wherever they stand.
fn has_word(text: &str, list: &[&str]) -> bool {
    words(text).any(|word| match word.is_ascii() {
        true => list.iter().any(|known| word.eq_ignore_ascii_case(known)),
        false => list.iter().any(|known| !known.is_ascii() && word.contains(known)),
    })
}

/// Whether any part of `text` could be a board or a row of one.
fn holds_data(text: &str) -> bool {
    let items = || {
        text.split(|c: char| c.is_ascii() && !token::in_word(c as u8))
            .filter(|item| !item.is_empty())
    };
    let is_diagram = |item: &str| {
        let is_square = |c: char| c.is_ascii_digit() || "QqKk♛♕.…_/".contains(c);
        let is_fen = item.matches('/').count() > 1 && item.contains(char::is_alphabetic);
        is_fen || item.chars().all(is_square) && item.contains(['Q', 'q', '♛', '♕'])
    };
    text.contains(['[', '{'])
        || has_adjacent_numbers(text)
        || items().any(is_diagram)
        || items().filter(|item| chess::is_square(item)).count() > 1
}

/// Whether two numbers have only separators between them, other than a comma for thousands.
fn has_adjacent_numbers(text: &str) -> bool {
    let runs: Vec<_> =
        text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
    runs.windows(3).any(|window| {
        let is_thousands = window[1] == b"," && window[2].len() == 3;
        window[1].iter().all(|&byte| token::is_separator(byte)) && !is_thousands
    })
}
