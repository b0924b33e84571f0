//! What the words of a line say. Only those of a crash, a side, a total, an answer, and of row
//! and column matter.

use super::cut::{Kind, Token, is_among, items, tokens};
use super::lines::excerpt;
use super::squares::chess_square;

const CRASHES: &str = "abort aborted crash crashed dumped exceeded failed fatal fault killed \
                       overflow panic panicked segfault terminate traceback";
/// These may also end a name, such as `IndexError`.
const CRASH_ENDINGS: &str = "error errors exception exceptions interrupt";
const CHINESE_CRASHES: &str = "错误 錯誤 异常 異常 崩溃 崩潰";
/// With one of these, `failed` tells of a search that starts again.
const RETRIES: &str = "attempt attempts restart restarts restarting retrying tries trial trials";
/// What a total counts, and what it may be called by itself.
const COUNTED: &str = "solutions answers arrangements placements ways";
const CHINESE_COUNTED: &str = "种 種 组 組 个解 個解 个方 个可 个不";
const TOTALS: &str = "total count";
const CHINESE_TOTALS: &str = "共 共有 总计 总数 總數 解数 个数 個數 数量 方案数 解法数";
const FILLERS: &str = "total count the is are number of found solution : =";

/// What else stands on a line with some data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Company {
    #[default]
    Alone,
    /// Words up to a `:` or `=`, and none after it.
    Label,
    Words,
}

/// What a line says around its data.
#[derive(Default)]
pub struct Line {
    pub company: Company,
    pub excerpt: String,
    /// Its first words, without numbers. All lines that one statement printed have the same.
    pub wording: String,
    /// The latest side and total that were stated, on this line or before it.
    pub size: Option<u32>,
    pub total: Option<u128>,
    /// Whether the latest heading of two words put the column before the row.
    pub is_column_first: bool,
}

impl Line {
    /// The next line, if it has nothing but data.
    pub fn bare(&self) -> Self {
        let Self { size, total, is_column_first, .. } = *self;
        Self { size, total, is_column_first, ..Self::default() }
    }

    /// A line of the same words as this one, which follows the `latest`.
    pub fn again(&self, text: &str, latest: &Self) -> Self {
        Self {
            company: self.company,
            excerpt: excerpt(text),
            wording: self.wording.clone(),
            ..latest.bare()
        }
    }

    /// The next line, of whose `whole` text only the `head` is outside comments and objects.
    pub fn next(&self, head: &str, whole: &str) -> Self {
        let mut line = Self { excerpt: excerpt(whole), ..self.bare() };
        let is_label = |end: usize| !head[end + 1..].trim().is_empty() && !has_prose(&head[end..]);
        if has_prose(head) {
            let has_label = head.rfind([':', '=']).is_some_and(is_label);
            line.company = if has_label { Company::Label } else { Company::Words };
            (line.wording, line.total) = (wording(head), stated_total(head).or(self.total));
            if let [Some(first), Some(_)] = Vec::from_iter(items(head).take(3).map(names_row))[..] {
                line.is_column_first = !first;
            }
        }
        line.size = head.contains([':', '=']).then(|| stated_size(head)).flatten().or(self.size);
        line
    }
}

/// Whether a word starts the answer to a problem statement's example.
pub fn is_answer(word: &str) -> bool {
    is_among(word.trim_matches('*'), "output expected explanation 输出 輸出 解释 预期结果")
}

/// Whether a number in a text says something, so that other digits in its place would too.
pub fn has_telling_number(text: &str) -> bool {
    stated_total(text).is_some()
        || stated_size(text).is_some()
        || tells_of_crash(&text.replace('0', "1"))
}

/// Whether a word means a row, or else a column.
pub fn names_row(word: &str) -> Option<bool> {
    let is_row = is_among(word, "row r rank line") || word.ends_with('行');
    (is_row || is_among(word, "column col c file") || word.ends_with('列')).then_some(is_row)
}

/// Whether there is a word that no board is written with.
fn has_prose(text: &str) -> bool {
    let is_word = |token: &Token| token.kind == Kind::Word && token.text.len() > 1;
    text.bytes().any(|byte| byte > b'@' && !b"Q[]".contains(&byte))
        && tokens(text).filter(is_word).any(|word| chess_square(word.text).is_none())
}

fn wording(line: &str) -> String {
    let mut words = Vec::new();
    for token in tokens(line).filter(|token| token.kind == Kind::Word).take(16) {
        let word = token.text.trim_matches(|c: char| !c.is_alphabetic());
        let is_ordinal = token.gap.is_empty() && token.is_among("st nd rd th");
        if !is_ordinal && chess_square(token.text).is_none() && !words.contains(&word) {
            words.push(word);
        }
    }
    words.concat()
}

/// Whether a line tells of a crash, or of an exit code other than 0.
pub fn tells_of_crash(line: &str) -> bool {
    // `Failed: 1 3 0 2` is a board with a label.
    let data = line.rsplit_once([':', '=']).map_or("", |(_, data)| data);
    let (lower, has_board) = (line.to_lowercase(), items(data).count() > 2 && !has_prose(data));
    let all = Vec::from_iter(tokens(&lower).take(100));
    let is_at = |index: usize, words| all.get(index).is_some_and(|token| token.is_among(words));
    let tells = |(index, token): (usize, &Token)| {
        let follows = |words| is_at(index.wrapping_sub(1), words);
        // `-Werror` is a flag, and `0 errors` and `failed attempts` are statistics.
        let is_harmless = follows("-") && token.gap.is_empty()
            || follows("0 no")
            || is_at(index + 1, "runs nodes placements rate")
            || token.text == "failed" && all.iter().any(|token| token.is_among(RETRIES));
        let is_crash = token.is_among(CRASHES)
            || CRASH_ENDINGS.split(' ').any(|ending| token.text.ends_with(ending))
            || CHINESE_CRASHES.split(' ').any(|word| token.text.contains(word));
        let is_exit_code = follows("code status value") && lower.contains("exit");
        if let Kind::Number(code) = token.kind {
            code != 0 && is_exit_code
        } else {
            is_crash && !is_harmless
        }
    };
    !has_board && all.iter().enumerate().any(tells)
}

/// The side that a line states, as in `Input: n = 8`, though not in `population size: 50`.
fn stated_size(line: &str) -> Option<u32> {
    let all = Vec::from_iter(tokens(line).take(100));
    all.windows(3).enumerate().find_map(|(index, three)| {
        let qualifier = all[..index].last().filter(|other| other.kind == Kind::Word);
        let is_board = qualifier.is_none_or(|it| it.is_among("board chessboard grid the of for"));
        let is_side = three[0].is_among("n") || three[0].is_among("size") && is_board;
        three[2].text.parse().ok().filter(|_| is_side && three[1].is_among(": ="))
    })
}

/// The number of solutions that a line states: `Found 92 solutions`, `Total: 92` or `共92种`.
pub fn stated_total(line: &str) -> Option<u128> {
    let start = line[..line.floor_char_boundary(200)].split(['[', '{']).next()?.replace('_', " ");
    let is_thousands = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let parts = start.split(',').flat_map(|it| [if is_thousands(it) { "" } else { ";" }, it]);
    String::from_iter(parts).split([';', '(', '\t', '|']).find_map(|clause| {
        let all = Vec::from_iter(tokens(clause));
        // This may be the number of all solutions, or of their classes.
        if all.iter().any(|token| token.is_among("unique fundamental")) {
            return None;
        }
        let mut totals = (0..all.len()).filter(|&at| is_total(&all[..at], &all[at + 1..]));
        totals.find_map(|at| all[at].text.trim_end_matches('.').parse().ok())
    })
}

/// Whether a number between these tokens counts solutions.
fn is_total(before: &[Token], after: &[Token]) -> bool {
    let label = before.iter().rfind(|it| it.kind != Kind::Mark).map_or("", |label| label.text);
    let has = |words| before.iter().any(|token| token.is_among(words));
    let is_title = after.iter().any(|token| token.text == ":");
    let mut nouns = after.iter().take(3).take_while(|token| token.kind == Kind::Word);
    match after.first() {
        _ if is_among(label, "n size first") || label.ends_with('第') => false,
        Some(next) if CHINESE_COUNTED.split(' ').any(|word| next.text.starts_with(word)) => true,
        Some(next) if next.is_among("solution") => !is_title,
        Some(next) if next.kind != Kind::Mark && !next.is_among("for in") => {
            !next.is_among("queen queens") && nouns.any(|noun| noun.is_among(COUNTED))
        }
        _ if has("time per /") => false,
        _ if has(COUNTED) => before.last().is_some_and(|token| token.is_among(FILLERS)),
        _ if has(TOTALS) => before.iter().all(|token| token.is_among(FILLERS)) && !is_title,
        _ => CHINESE_TOTALS
            .split(' ')
            .any(|word| label.trim_end_matches(['为', '為', '是']).ends_with(word)),
    }
}
