//! `queens vegas`.

use std::io::Write;

use queens::draw;
use queens::format::{Base, Format};
use queens::vegas::{self, TableOptions, VegasOptions};

use crate::cli::args::{ControlArgs, OutputArg, SeedArg, whole_number};
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::input;
use crate::cli::terminal::{self, ProgressBar};

/// Find one solution by Las Vegas search, or tabulate what that costs
///
/// The first rows take random safe columns and backtracking fills the rest. If that fails, the
/// search starts again. Columns are numbered from 1, as in the textbooks.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens vegas 12 --stop 4 --step 5 -o Queen.txt
  queens vegas 1000 --seed 7
  queens vegas 12 --table
  queens vegas 12 --table -o cost.svg
  queens vegas 100 --trials 1000")]
pub struct Args {
    /// The side of the board, up to 1000
    #[arg(value_name = "N")]
    size: String,

    #[command(flatten)]
    stop: StopArgs,

    #[command(flatten)]
    seed: SeedArg,

    /// Give up, with exit code 3, after this many attempts
    #[arg(long, value_name = "A", conflicts_with_all = ["table", "trials"], value_parser = whole_number(1, u64::MAX))]
    attempts: Option<u64>,

    /// Work out the exact cost of each stop, for N up to 16
    #[arg(long)]
    table: bool,

    /// Measure the cost of each stop with T attempts, and give 95% confidence intervals
    #[arg(long, value_name = "T", value_parser = whole_number(1, u64::MAX))]
    trials: Option<u64>,

    /// How to write the board [default: columns], or a table: text, json or a picture [default: text]
    #[arg(short, long, value_name = "F", ignore_case = true, value_parser = Form::among(&Form::boards_and(&[Form::Text])))]
    format: Option<Form>,

    #[command(flatten)]
    control: ControlArgs,

    #[command(flatten)]
    output: OutputArg,

    /// The number of the first row and column
    #[arg(long, value_name = "0|1", default_value = "1")]
    base: Base,
}

// The flags that `explain --method vegas` takes too.
#[derive(clap::Args)]
pub struct StopArgs {
    /// How many rows Las Vegas search fills at random [default: a good number for the board]
    #[arg(long, value_name = "K", value_parser = whole_number(0, vegas::MAX_SIZE))]
    stop: Option<u32>,

    /// The row, from 1, where its backtracking starts: one more than --stop
    #[arg(long, value_name = "K+1", value_parser = whole_number(1, vegas::MAX_SIZE + 1))]
    step: Option<u32>,
}

impl StopArgs {
    /// The stop that either flag gives.
    pub fn get(&self) -> Outcome<Option<u32>> {
        let stop = self.stop.or(self.step.map(|step| step - 1));
        match (stop, self.step) {
            (Some(stop), Some(step)) if step != stop + 1 => Err(Failure::refused(format!(
                "--stop {stop} and --step {step} disagree: backtracking starts in the row after \
                 the random ones, so --step must be {}",
                stop + 1
            ))),
            _ => Ok(stop),
        }
    }
}

pub fn run(args: Args) -> Outcome {
    let size = input::size(&args.size)?;
    let stop = args.stop.get()?;
    let table =
        TableOptions::new().with_stop(stop).with_trials(args.trials).with_seed(args.seed.seed);
    match args.trials {
        Some(_) => args.seed.with(|seed| tabulate(&args, size, &table.with_seed(seed)))?,
        None if args.table => tabulate(&args, size, &table)?,
        None => args.seed.with(|seed| search(&args, size, stop, seed))?,
    }
    Ok(Exit::Answered)
}

fn search(args: &Args, size: u32, stop: Option<u32>, seed: u64) -> Outcome<()> {
    let form = args.format.unwrap_or(Format::Columns.into());
    let format = form.format()?;
    format.check_size(size.min(vegas::MAX_SIZE))?;
    let mut writer = args.output.open_as(form)?.writer(format, args.base);
    let options = VegasOptions::new().with_seed(seed).with_stop(stop).with_attempts(args.attempts);
    let (usual, stop) = (vegas::default_stop(size), stop.unwrap_or(vegas::default_stop(size)));
    if size.saturating_sub(stop) > 32 {
        terminal::hint(format_args!(
            "Backtracking over {} rows may take very long. The usual stop is {usual}.",
            size - stop
        ));
    }
    let control = args.control.start();
    let Some(found) = vegas::solve_with(size, &options, &control)? else {
        return Err(Failure::new(Exit::No, format!("no solution on the {size} by {size} board")));
    };
    writer.write_solution(&found.solution)?;
    writer.finish()?.commit()?;
    terminal::hint(format_args!("Found in attempt {}, with stop {stop}.", found.attempts));
    Ok(())
}

fn tabulate(args: &Args, size: u32, options: &TableOptions) -> Outcome<()> {
    let form = args.format.unwrap_or(Form::Text);
    if let Form::Boards(name) = form {
        return Err(Failure::refused(format!(
            "a table has no {name} form: choose text, json or svg"
        )));
    }
    let mut output = args.output.open_as(form)?;
    let (bar, control) = ProgressBar::start("tabulating", args.control.start());
    let table = vegas::table_with(size, options, &control)?;
    drop(bar);
    match form {
        Form::Json => output.json_line(&table)?,
        Form::Picture(_) => write!(output, "{}", draw::vegas_plot(&table))?,
        _ => write!(output, "{table}")?,
    }
    output.commit()
}
