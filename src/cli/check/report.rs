//! The report of `queens check` on one file.

use std::io::{self, Write};
use std::path::Path;

use queens::Status;
use queens::error::printable;
use queens::grade::{self, Grade, GradeOptions, Grader, Judged};

use super::json;
use super::judging::{Check, Question, exit_of};
use crate::cli::exit::{Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::input::{self, Input};
use crate::cli::output::Output;
use crate::cli::terminal;

/// Writes the report, and then the remarks. Faults are written as they are found, so that a list
/// may be of any length.
pub fn write(
    check: &Check,
    question: &Question,
    file: &Path,
    summary: bool,
    mut output: Output,
) -> Outcome {
    let input = input::open_boards(Some(file))?;
    let (name, is_json) = (input.name.clone(), check.format == Form::Json);
    let (outcome, written): (grade::Outcome, _) = match question {
        Question::Boards(options) if !summary && is_json => {
            let (grade, written) =
                json::write(|report| check.grade(options, input, report), &mut output)?;
            (grade.into(), written)
        }
        Question::Boards(options) if !summary => {
            let mut text = Text { out: &mut output, reported: 0, held: None };
            let grade = check.grade(options, input, |fault| Ok(text.fault(fault)?))?;
            let written = text.finish(&grade).map_err(Failure::from);
            (grade.into(), written)
        }
        _ => {
            let outcome = check.judge(question, input)?;
            let written = match is_json {
                true => output.json_line(&outcome),
                false => write_whole(&outcome, summary, &mut output).map_err(Failure::from),
            };
            (outcome, written)
        }
    };
    let exit = exit_of(outcome.status());
    written.and_then(|()| output.commit()).map_err(|it| it.after(exit))?;
    if let grade::Outcome::Boards(grade) = &outcome {
        input::warn(&name, grade.account.warnings());
        let causes = outcome.remarks().into_iter().filter(|_| !summary);
        grade.assumption().into_iter().chain(causes).for_each(terminal::say);
        if grade.list.is_some()
            && grade.boards == 0
            && !grade.counts.is_empty()
            && !grade.is_valid()
        {
            terminal::say(
                "the text holds a count but no board: to judge the count, leave out --all",
            );
        }
    }
    Ok(exit)
}

/// Writes a verdict that is known before the report starts.
fn write_whole(outcome: &grade::Outcome, summary: bool, out: &mut Output) -> io::Result<()> {
    writeln!(out, "{outcome}")?;
    let indent = if summary { "" } else { "  " };
    outcome.remarks().iter().try_for_each(|remark| writeln!(out, "{indent}{remark}"))
}

/// Writes the input with what each line was taken for, even if it is then refused. The verdict goes
/// to standard error.
pub fn show_lines(
    check: &Check,
    options: &GradeOptions,
    file: &Path,
    mut output: Output,
) -> Outcome {
    let Input { name, reader } = input::open_boards(Some(file))?;
    let mut grader = Grader::new(options)?;
    let read = grader.faults(reader, &check.control).try_for_each(|fault| fault.map(drop));
    let lines = &grader.account().lines;
    let width = lines.iter().map(|line| line.label().len()).max().unwrap_or(0);
    let mut text = String::new();
    for line in lines {
        let shown = Vec::from_iter(line.text.split('\t').map(printable)).join("\t");
        text += format!("{:width$} | {shown}", line.label()).trim_end();
        text += "\n";
    }
    let grade = read.and_then(|()| grader.finish(&check.control));
    let exit = exit_of(grade.as_ref().map_or(Status::Error, Grade::status));
    let written = output.write_all(text.as_bytes()).map_err(Failure::from);
    written.and_then(|()| output.commit()).map_err(|failure| failure.after(exit))?;
    terminal::say(grade.map_err(|error| Failure::from(error).about(name))?);
    Ok(exit)
}

/// The lines about each board.
struct Text<'a> {
    out: &'a mut Output,
    /// The number of the last board that has been reported.
    reported: u64,
    /// The fault of board 1, held back until it is known whether more boards follow. A lone board
    /// is reported without a number.
    held: Option<Judged>,
}

impl Text<'_> {
    fn fault(&mut self, fault: Judged) -> io::Result<()> {
        if fault.board == 1 {
            self.held = Some(fault);
            return Ok(());
        }
        self.catch_up(fault.board - 1)?;
        self.numbered(&fault)
    }

    fn finish(&mut self, grade: &Grade) -> io::Result<()> {
        if let Some(fault) = self.held.take_if(|_| grade.boards == 1 && grade.list.is_none()) {
            return self.explain(&fault);
        }
        let is_incomplete = grade.list.as_ref().is_some_and(|list| !list.complete);
        if self.reported > 0 || self.held.is_some() || is_incomplete {
            self.catch_up(grade.boards)?;
        }
        grade.details().iter().try_for_each(|line| writeln!(self.out, "{line}"))?;
        writeln!(self.out, "{grade}")
    }

    /// Reports every board up to this one: the held fault, and the rest as valid.
    fn catch_up(&mut self, last: u64) -> io::Result<()> {
        if let Some(fault) = self.held.take() {
            self.numbered(&fault)?;
        }
        match self.reported + 1 {
            first if first > last => Ok(()),
            first if first == last => writeln!(self.out, "board {first}: valid"),
            first => writeln!(self.out, "boards {first} to {last}: valid"),
        }
    }

    fn numbered(&mut self, fault: &Judged) -> io::Result<()> {
        self.reported = fault.board;
        write!(self.out, "board {} (line {}): ", fault.board, fault.line)?;
        self.explain(fault)
    }

    fn explain(&mut self, fault: &Judged) -> io::Result<()> {
        writeln!(self.out, "{fault}")?;
        fault.reasons().iter().try_for_each(|reason| writeln!(self.out, "  {reason}"))
    }
}
