//! How `count` and `merge` give their answer.

use std::fmt::Display;

use queens::Control;
use serde::Serialize;

use crate::cli::exit::Outcome;
use crate::cli::form::Form;
use crate::cli::terminal::{self, ProgressBar};

#[derive(clap::Args)]
pub struct ReportArgs {
    /// Count classes under rotation and reflection; only for an open board
    #[arg(long)]
    pub unique: bool,

    /// A bare number, or a JSON object with the count as a decimal string
    #[arg(short, long, value_name = "F", default_value = "text", ignore_case = true, value_parser = Form::among(&[Form::Text, Form::Json, Form::Csv, Form::SVG]))]
    pub format: Form,
}

impl ReportArgs {
    /// The line that gives an answer: this `text`, or the `report` as JSON.
    pub fn line(&self, text: impl Display, report: &impl Serialize) -> String {
        match self.format {
            Form::Json => serde_json::to_string(report).expect("a report is JSON") + "\n",
            _ => format!("{text}\n"),
        }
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

/// Prints the warnings about a ledger, even if standard error is no terminal: a batch job's log
/// must show that a ledger is damaged.
pub fn warn(warnings: &[String]) {
    for warning in warnings {
        terminal::say(format!("warning: {warning}"));
    }
}
