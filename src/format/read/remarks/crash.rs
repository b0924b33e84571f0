//! The lines in which a program tells of its crash.

use super::tokens::{has, mentions, number};
use crate::format::read::text::is_among;

const CRASHES: &str = "abort aborted crash crashed dumped exceeded failed fatal fault killed \
                       overflow panic panicked segfault terminate traceback";
/// These may also end a name, such as `IndexError`.
const ENDINGS: &str = "error errors exception exceptions interrupt";
const CHINESE: &str = "错误 錯誤 异常 異常 崩溃 崩潰";
/// With one of these, a failure is that of a search which starts again.
pub const RETRIES: &str =
    "attempt attempts restart restarts restarting retrying tries trial trials";

/// Whether the tokens of a line tell of a crash, or of an exit code other than 0.
pub fn is_told(tokens: &[&str]) -> bool {
    let is_fatal = |token: &str| {
        is_among(token, CRASHES)
            || ENDINGS.split(' ').any(|ending| token.ends_with(ending))
            || mentions(&[token], CHINESE)
    };
    let Some(at) = tokens.iter().position(|token| token.len() > 4 && is_fatal(token)) else {
        let is_bad_code =
            |two: &[&str]| is_among(two[0], "code status value") && number(two[1]) > Some(0);
        return tokens.iter().any(|it| it.starts_with("exit"))
            && tokens.windows(2).any(is_bad_code);
    };
    // `Errors: 0` is a statistic, and `Failed: 1 3 0 2` a label.
    let value = tokens.rsplit(|it| is_among(it, ": =")).next().unwrap_or_default();
    let is_label = !value.is_empty() && !value.iter().any(|it| it.starts_with(char::is_alphabetic));
    // `no errors` denies a crash, and `-Werror` is a flag.
    let is_denied = at > 0 && is_among(tokens[at - 1], "0 no without -");
    let is_of_search = has(tokens, RETRIES) || has(tokens, "runs nodes placements rate");
    !(is_label || is_denied || tokens[at] == "failed" && is_of_search)
}
