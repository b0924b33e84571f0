//! `queens rate`.

use std::io::Write;

use queens::hint;

use crate::cli::args::{BaseArg, ControlArgs, OutputArg};
use crate::cli::exit::{Exit, Outcome};
use crate::cli::form::Form;
use crate::cli::input::PuzzleArgs;

const EXAMPLES: &str = "\
Examples:
  queens rate level.txt
  queens rate levels.jsonl --format json    a line for each

The difficulty is that of the hardest step that `queens hint --all` takes. The score adds up all
the steps, and so orders puzzles of one difficulty. The steps, from the simplest:
  last square        a row, column or region has one free square
  confinement        the free squares of some of those lie within as many others
  would-empty step   a queen here would leave one of those no free square
  what-if            she would do so after forcing other queens
The side is at most 64. The exit code is 0 for any rating, also of a puzzle without a solution.";

/// Say whether a puzzle has exactly one solution, and how hard it is
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Words or JSON lines
    #[arg(short, long, value_name = "F", default_value = "text", ignore_case = true, value_parser = Form::among(&[Form::Text, Form::Json]))]
    format: Form,
    #[command(flatten)]
    control: ControlArgs,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    base: BaseArg,
}

pub fn run(args: Args) -> Outcome {
    let batch = args.puzzle.batch(args.base.base, &args.output)?;
    let mut output = args.output.open()?;
    let control = args.control.start();
    for puzzle in batch.each() {
        let rating = hint::rate_with(puzzle?, &control)?;
        match args.format {
            Form::Json => output.json_line(&rating)?,
            _ => writeln!(output, "{rating}")?,
        }
        output.flush()?;
    }
    output.commit()?;
    Ok(Exit::Answered)
}
