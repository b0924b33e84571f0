//! The number of solutions, as a line of prose gives it.

use super::crash::RETRIES;
use super::tokens::{has, mentions, number};
use crate::format::read::text::is_among;

/// What a total counts. The vague words may also count something else.
pub const SOLUTIONS: &str = "solutions answers ways soluciones soluzioni soluções lösungen решений";
const VAGUE: &str =
    "total count arrangements placements placings possibilities configurations boards";
/// What may stand between those words and the number.
const FILLERS: &str = "total count the is are number of found solution valid all possible : =";
/// How the word after a Chinese total starts, and how the word before one ends.
const CHINESE_AFTER: &str = "种 種 组 組 个解 個解 个方 个可 个不 个答 个结 个摆";
const CHINESE_BEFORE: &str =
    "共 共有 总计 总数 總數 解数 解的个数 解的個數 解的数量 方案数 解法数 种数";
/// With one of these, a number measures the search, or counts only some solutions.
const NOT_ALL: &str = "time per / tried tested explored visited checked evaluated generated examined \
                       considered limit max maximum first more remaining other partial candidate";
const UNIQUE: &str = "unique fundamental distinct essentially";

/// What a total is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// `Output: 92`. Beside boards, it may number them.
    Answer,
    /// `Count: 92`, or a number alone.
    Vague,
    /// `92 solutions`.
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedTotal {
    pub count: u128,
    pub wording: Wording,
    /// Whether it is said to be of unique solutions.
    pub is_unique: bool,
}

impl StatedTotal {
    pub fn new(count: u128, wording: Wording) -> Self {
        Self { count, wording, is_unique: false }
    }
}

/// The first total among the tokens of a line, before any list.
pub fn find(tokens: &[&str]) -> Option<StatedTotal> {
    let prose = tokens.split(|it| matches!(*it, "[" | "{")).next()?;
    let counted = prose.split(|it| matches!(*it, "," | ";" | "(" | "|")).find_map(in_clause);
    let denied = || denies_solutions(tokens).then(|| StatedTotal::new(0, Wording::Clear));
    let answered = || Some(StatedTotal::new(answer(tokens)?, Wording::Answer));
    counted.or_else(denied).or_else(answered)
}

fn in_clause(clause: &[&str]) -> Option<StatedTotal> {
    let total =
        |at: usize| number(clause[at]).filter(|_| is_total(&clause[..at], &clause[at + 1..]));
    let count = (0..clause.len()).find_map(total).filter(|_| !has(clause, NOT_ALL))?;
    let is_clear =
        has(clause, SOLUTIONS) || has(clause, "solution") || !clause.iter().all(|it| it.is_ascii());
    let is_unique = has(clause, UNIQUE) || mentions(clause, "本质 独立");
    let wording = if is_clear { Wording::Clear } else { Wording::Vague };
    Some(StatedTotal { count, wording, is_unique })
}

/// Whether a number between these tokens counts solutions.
fn is_total(before: &[&str], after: &[&str]) -> bool {
    let label = before.iter().rfind(|it| it.starts_with(char::is_alphabetic)).map_or("", |it| *it);
    let is_side = matches!(before, [.., "n" | "size"] | [.., "n" | "size", ":" | "=" | "is"]);
    let is_in_list = matches!(before, [.., one, two] if number(one).and(number(two)).is_some());
    if is_side || is_in_list || label.ends_with('第') {
        return false;
    }
    // The words after the number decide, as in `92 distinct solutions`, or else those before it.
    let is_title = after.contains(&":");
    let is_counted =
        |it: &&str| is_among(it, SOLUTIONS) || is_among(it, "arrangements configurations");
    let is_filler = |it: &&str| [FILLERS, VAGUE, UNIQUE].iter().any(|list| is_among(it, list));
    match after.first().copied().unwrap_or("") {
        next if CHINESE_AFTER.split(' ').any(|it| next.starts_with(it)) => !next.contains("皇后"),
        "solution" => !is_title,
        "-" | "queen" | "queens" | "x" => false,
        next if next.starts_with(char::is_alphanumeric) && !is_among(next, "for in") => {
            let words = after.iter().take_while(|it| it.starts_with(char::is_alphabetic));
            words.take(3).any(is_counted)
        }
        _ if has(before, SOLUTIONS) => {
            !is_title && before.last().is_some_and(|it| is_among(it, FILLERS))
        }
        _ if has(before, VAGUE) => !is_title && before.iter().all(is_filler),
        _ => {
            let label = label.trim_end_matches(['为', '為', '是']);
            CHINESE_BEFORE.split(' ').any(|word| label.ends_with(word))
        }
    }
}

/// The number of a line such as `Output: 92`, `The answer is 92.` or `Q(8) = 92`.
fn answer(tokens: &[&str]) -> Option<u128> {
    if let [.., "(", _, ")", "=", count] = tokens {
        return number(count);
    }
    let mut backwards = tokens.iter().rev().filter(|it| !matches!(**it, "." | ":" | "=" | "is"));
    let count = number(backwards.next()?)?;
    let word = backwards.next()?.trim_end_matches(['为', '是']);
    is_among(word, "output answer ans result 输出 答案 结果").then_some(count)
}

/// Whether a line says that there is no solution.
fn denies_solutions(tokens: &[&str]) -> bool {
    let is_serial = |two: &[&str]| two[0] == "no" && (two[1] == "." || number(two[1]).is_some());
    let is_sentence = has(tokens, "no not nothing")
        && has(tokens, "solution solutions exist exists found")
        && !has(tokens, "more further other yet command file")
        && !has(tokens, RETRIES)
        && !tokens.windows(2).any(is_serial);
    let is_word = tokens.len() < 3 && has(tokens, "none null unsat unsatisfiable impossible");
    is_sentence || is_word || mentions(tokens, "无解 無解 没有解 不存在")
}
