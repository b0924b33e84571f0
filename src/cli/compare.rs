//! `queens compare`.

use std::io::Write;

use queens::Method;
use queens::draw;
use queens::explain::{self, CompareOptions};

use crate::cli::args::{ControlArgs, OutputArg, SeedArg, one_of, whole_number};
use crate::cli::count::report::stage;
use crate::cli::exit::{Exit, Outcome};
use crate::cli::form::Form;
use crate::cli::input;

const EXAMPLES: &str = "\
Examples:
  queens compare 8
  queens compare 8 --method hill --method sideways --trials 10000
  queens compare 100 --method mrv --method min-conflicts --format csv
  queens compare 8 -o methods.svg

A trial is one start, with no restart. A step is a queen placed or, in a local search, a move tried
or a generation bred.";

/// Run the textbook methods side by side
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The side of the board
    #[arg(value_name = "N")]
    size: String,
    /// A method to run; give it once for each [default: all, or above side 24 the random ones]
    #[arg(long, value_name = "M", ignore_case = true, value_delimiter = ',', value_parser = one_of(&Method::those(Method::is_textbook), Method::name))]
    method: Vec<Method>,
    /// How many times each random method starts
    #[arg(long, value_name = "T", default_value_t = CompareOptions::new().trials, value_parser = whole_number(1, u64::MAX))]
    trials: u64,
    #[command(flatten)]
    seed: SeedArg,
    /// A table, or a plot
    #[arg(short, long, value_name = "F", default_value = "text", ignore_case = true, value_parser = Form::among(&[Form::Text, Form::Json, Form::Csv, Form::SVG]))]
    format: Form,
    #[command(flatten)]
    control: ControlArgs,
    #[command(flatten)]
    output: OutputArg,
}

pub fn run(args: Args) -> Outcome {
    let size = input::size(&args.size)?;
    let options = CompareOptions::new().with_methods(args.method.clone()).with_trials(args.trials);
    let mut output = args.output.open_as(args.format)?;
    let control = args.control.start();
    args.seed.with(|seed| {
        let options = options.with_seed(seed);
        let found =
            stage("comparing", &control, |control| explain::compare_with(size, &options, control))?;
        match args.format {
            Form::Json => output.json_line(&found)?,
            Form::Csv => write!(output, "{}", found.to_csv())?,
            Form::Picture(_) => write!(output, "{}", draw::comparison(&found))?,
            _ => write!(output, "{found}")?,
        }
        output.commit()
    })?;
    Ok(Exit::Answered)
}
