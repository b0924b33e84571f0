//! How `count` and `merge` give their answer.

use queens::error::Cause;
use queens::ledger::Total;
use queens::{Control, Puzzle, Rules};

use crate::cli::exit::{Failure, Outcome};
use crate::cli::picture::{Choice, Formats};
use crate::cli::terminal::{self, ProgressBar};
use crate::format::{Object, object};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReportFormat {
    Text,
    Json,
    Csv,
    Svg,
}

impl ReportFormat {
    pub const ALL: &[Self] = &[Self::Text, Self::Json, Self::Csv, Self::Svg];
    /// The formats that a single number can have.
    pub const OF_NUMBERS: &[Self] = &[Self::Text, Self::Json];
}

impl Formats for ReportFormat {
    const SVG: Self = Self::Svg;

    fn name(self) -> &'static str {
        ["text", "json", "csv", "svg"][self as usize]
    }
}

#[derive(clap::Args)]
pub struct ReportArgs {
    /// Count classes under rotation and reflection; only for an open board
    #[arg(long)]
    pub unique: bool,

    /// A bare number, or a JSON object with the count as a decimal string [default: text]
    #[arg(short, long, value_name = "F", ignore_case = true, value_parser = Choice::among(ReportFormat::ALL))]
    pub format: Option<Choice<ReportFormat>>,
}

impl ReportArgs {
    pub fn choice(&self) -> Choice<ReportFormat> {
        self.format.unwrap_or(ReportFormat::Text.into())
    }

    pub fn format(&self) -> ReportFormat {
        self.choice().format
    }

    pub fn admit(&self, puzzle: &Puzzle) -> Outcome<()> {
        let why = "--unique needs an open board: a constraint breaks its rotations and reflections";
        puzzle.check_unique(self.unique).map_err(|error| match error.cause() {
            Cause::UniqueNeedsOpenBoard => Failure::refused(why),
            _ => error.into(),
        })
    }

    /// The line that answers with `count`. JSON also gets the fields of `more`.
    pub fn count(&self, puzzle: &Puzzle, count: u128, more: Object) -> String {
        match self.format() {
            ReportFormat::Json => {
                self.object(puzzle, object! { "count": count.to_string() }.and(more))
            }
            _ => count.to_string(),
        }
    }

    /// The same, from the total of a puzzle that was [admitted](Self::admit).
    pub fn total(&self, puzzle: &Puzzle, total: Total, more: Object) -> String {
        let count = if self.unique { total.unique } else { Some(total.count) };
        self.count(puzzle, count.expect("an open board has classes"), more)
    }

    /// A JSON object that says what was asked, followed by the fields of `answer`.
    pub fn object(&self, puzzle: &Puzzle, answer: Object) -> String {
        let rules = (puzzle.rules() != Rules::Queens).then(|| puzzle.rules().name());
        let asked = object! { "n": puzzle.size(), "unique": self.unique };
        asked.with_some("rules", rules).and(answer).to_string()
    }
}

/// Does some work under a progress bar of its own.
pub fn stage<T>(
    label: &'static str,
    control: &Control,
    work: impl FnOnce(&Control) -> queens::Result<T>,
) -> Outcome<T> {
    let (_bar, control) = ProgressBar::start(label, control.clone());
    Ok(work(&control)?)
}

/// Damage is reported off a terminal too: a batch job's log is where it will be looked for.
pub fn warn(warnings: &[String]) {
    for warning in warnings {
        terminal::say(format!("warning: {warning}"));
    }
}
