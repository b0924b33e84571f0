//! The report of `queens check` on a class or a batch: a row for each answer.

use std::io::{self, Write};

use queens::Status;
use queens::error::printable;
use queens::grade::{self, Class, Row, Score};
use serde_json::Value;

use super::judging::exit_of;
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::output::Output;
use crate::cli::{signals, terminal};

/// The columns of the CSV, which are keys of the JSON too.
const COLUMNS: &str = "file,status,n,base,boards,invalid,duplicates,found,missing,total,\
                       stated_total,passed_over,likely_causes,verdict";

/// The words that a spreadsheet reads as part of a number, a date or a time.
const NUMBER_WORDS: &str = "e t am pm 年 月 日 jan january feb february mar march apr april may jun \
    june jul july aug august sep sept september oct october nov november dec december";

/// Judges the answer of each name, by its place, and writes its row and at last the score. Only a
/// failed write, Ctrl-C or the time limit ends this early.
pub fn write(
    format: Form,
    names: Vec<String>,
    mut output: Output,
    mut judge: impl FnMut(usize, &str) -> Outcome<grade::Outcome>,
) -> Outcome {
    let width = names.iter().map(|name| cells(&printable(name))).max().unwrap_or(0);
    let (mut rows, mut worst, is_watched) = (Vec::new(), Status::Valid, output.is_terminal());
    let mut score = Score::default();
    if format == Form::Csv {
        writeln!(output, "{COLUMNS}")?;
    }
    for (place, name) in names.into_iter().enumerate() {
        let judged = match judge(place, &name) {
            Err(failure) if failure.exit != Exit::Refused => return Err(failure),
            judged => judged.map_err(|failure| reason(failure, &name)),
        };
        signals::check_interrupt()?;
        let row = Row::new(name, judged);
        worst = worst.max(row.status);
        score.add(row.status);
        let written = match format {
            Form::Csv => write_csv(&row, &mut output),
            Form::Json => {
                rows.push(row);
                Ok(())
            }
            _ => {
                let name = printable(&row.file);
                writeln!(output, "{name}{}  {}", " ".repeat(width - cells(&name)), printable(&row))
            }
        };
        // A closed pipe leaves the other answers unjudged, so it cannot end in success.
        let known = exit_of(if worst == Status::Valid { Status::Error } else { worst });
        let written = written.and_then(|()| if is_watched { output.flush() } else { Ok(()) });
        written.map_err(|error| Failure::from(error).after(known))?;
    }
    let written = match format {
        Form::Json => output.json_line(&Class::from(rows)),
        _ => Ok(()),
    };
    let exit = exit_of(worst);
    written.and_then(|()| output.commit()).map_err(|it| it.after(exit))?;
    terminal::say(score);
    Ok(exit)
}

/// The width of a name on a terminal, where Chinese, Japanese and Korean take two cells.
fn cells(name: &str) -> usize {
    let is_wide = |it| matches!(it, '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}');
    name.chars().map(|it| 1 + usize::from(is_wide(it))).sum()
}

/// The message without the file's name, which the row has already.
fn reason(failure: Failure, name: &str) -> String {
    failure.message.strip_prefix(&format!("{name}: ")).unwrap_or(&failure.message).to_owned()
}

fn write_csv(row: &Row, out: &mut Output) -> io::Result<()> {
    let row = serde_json::to_value(row)?;
    let mut csv = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    csv.write_record(COLUMNS.split(',').map(|column| cell(column, &row[column])))?;
    csv.flush()?;
    out.write_all(csv.get_ref())
}

/// One value of a JSON row as a cell of the CSV.
fn cell(column: &str, value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(name) if column == "file" && needs_apostrophe(name) => {
            format!("'{}", printable(name))
        }
        Value::String(text) => printable(text),
        Value::Object(findings) => cell(column, &findings["count"]),
        Value::Array(causes) => {
            Vec::from_iter(causes.iter().map(|cause| cell(column, &cause["name"]))).join(" ")
        }
        number => number.to_string(),
    }
}

/// Whether a spreadsheet would make a formula, a number, a date or a truth value of this name,
/// unless an apostrophe came first.
fn needs_apostrophe(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut words = name.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
    let is_number_word = |word| NUMBER_WORDS.split(' ').any(|known| known == word);
    name.starts_with(|it: char| "=+-@#'＝＋－＠".contains(it) || it.is_whitespace())
        || name.contains(char::is_numeric) && words.all(is_number_word)
        || ["true", "false"].contains(&name.as_str())
}
