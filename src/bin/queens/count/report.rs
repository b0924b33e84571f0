//! How `count` and `merge` give their answer.

use std::fs::File;
use std::io::Read;
use std::path::{self, Path};

use queens::ledger::Total;
use queens::{Control, Puzzle};
use serde_json::{Value, json};

use crate::args::OutputArg;
use crate::exit::{Failure, Outcome};
use crate::output::Output;
use crate::terminal::{self, ProgressBar};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct ReportArgs {
    /// Count classes under rotation and reflection; only for an open board
    #[arg(long)]
    pub unique: bool,

    /// A bare number, or a JSON object with the count as a decimal string
    #[arg(short, long, value_name = "F", default_value = "text", ignore_case = true)]
    pub format: ReportFormat,
}

impl ReportArgs {
    pub fn admit(&self, puzzle: &Puzzle) -> Outcome<()> {
        match self.unique && !puzzle.is_open() {
            true => Err(Failure::refused(
                "--unique needs an open board: a constraint breaks its rotations and reflections",
            )),
            false => Ok(()),
        }
    }

    /// The line that answers with `count`. JSON also gets the fields of `more`.
    pub fn count(&self, puzzle: &Puzzle, count: u128, more: Value) -> String {
        match self.format {
            ReportFormat::Text => count.to_string(),
            ReportFormat::Json => self.object(puzzle, [json!({"count": count.to_string()}), more]),
        }
    }

    /// The same, from the total of a puzzle that was [admitted](Self::admit).
    pub fn total(&self, puzzle: &Puzzle, total: Total, more: Value) -> String {
        let count = if self.unique { total.unique } else { Some(total.count) };
        self.count(puzzle, count.expect("an open board has classes"), more)
    }

    /// A JSON object that says what was asked, followed by the fields of each part.
    pub fn object(&self, puzzle: &Puzzle, parts: impl IntoIterator<Item = Value>) -> String {
        let asked = json!({"n": puzzle.size(), "unique": self.unique});
        let fields = |part: Value| part.as_object().cloned().unwrap_or_default();
        Value::Object([asked].into_iter().chain(parts).flat_map(fields).collect()).to_string()
    }
}

/// Opens the output, unless the answer would replace the days of work in a ledger.
pub fn open(output: &OutputArg, checkpoint: Option<&Path>) -> Outcome<Output> {
    match output.output.as_deref() {
        Some(path)
            if is_ledger(path) || checkpoint.is_some_and(|other| same_place(path, other)) =>
        {
            Err(Failure::refused("--output would replace a ledger").about(path.display()))
        }
        _ => output.open(),
    }
}

fn is_ledger(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = |file: File| file.take(32).read_to_end(&mut start);
    path.is_file()
        && File::open(path).and_then(read).is_ok()
        && String::from_utf8_lossy(&start).contains("queens-ledger ")
}

/// Whether two paths, which need not exist yet, name one entry of one folder.
fn same_place(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let path = path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    place(one).is_some_and(|found| Some(found) == place(other))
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
