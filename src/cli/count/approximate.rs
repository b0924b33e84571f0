//! The answer of `count --approximate`.

use queens::{Approximation, Puzzle};

use super::report::{ReportArgs, ReportFormat};
use crate::cli::terminal;
use crate::format::object;

/// Also warns if the error cannot be trusted.
pub fn describe(puzzle: &Puzzle, found: Approximation, report: &ReportArgs) -> String {
    let Approximation { log10, relative_error, reliable, runs, .. } = found;
    if !reliable {
        let doubt = match log10.is_finite() {
            true => "are too few for this error to be trusted",
            false => "met no solution, which does not prove that there is none",
        };
        terminal::say(format!("warning: {runs} runs {doubt}: give a longer --timeout"));
    }
    let fields = object! {
        "approximate": true,
        "log10": log10,
        "relative_error": relative_error,
        "reliable": reliable,
        "runs": runs.to_string(),
    };
    match report.format() {
        ReportFormat::Json => report.object(puzzle, fields),
        _ => found.to_string(),
    }
}
