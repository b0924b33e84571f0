//! `queens sample`.

use std::path::PathBuf;

use queens::ledger::Ledger;
use queens::{Control, Puzzle, Sampler};

use crate::cli::args::{self, BaseArg, ControlArgs, FormatArg, OutputArg, SeedArg};
use crate::cli::count::ledger;
use crate::cli::count::report::stage;
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::add_placeholder;
use crate::cli::input::{PuzzleArgs, clash};
use crate::cli::terminal::ProgressBar;

const EXAMPLES: &str = "\
Examples:
  queens sample 16                                one of the 14772512, each as likely as any other
  queens sample 18 --count 1000 -f columns        a thousand, which may repeat
  queens sample 12 --queen 0,3 --seed 7           of a puzzle, and the same each time
  queens sample 22 --checkpoint 22.ledger         count only once, for this run and later ones

It counts the solutions first, so it has the limits of `queens count`. Exit code 1: there is none.";

/// Draw solutions at random, each exactly uniform and independent of the others
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How many solutions to draw
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = args::whole_number(0, u64::MAX))]
    count: u64,
    #[command(flatten)]
    seed: SeedArg,
    /// Take the count from the ledger FILE, after finishing it if need be
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    control: ControlArgs,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    base: BaseArg,
}

pub fn run(args: Args) -> Outcome {
    args.seed.with(|seed| draw(&args, seed))
}

fn draw(args: &Args, seed: u64) -> Outcome {
    let puzzle = args.puzzle.one(args.base.base)?;
    let form = args.format.for_size(puzzle.size());
    form.format()?.check_size(puzzle.size())?;
    form.admit_sheet(|sheet| (0..args.count).try_for_each(|_| add_placeholder(sheet, &puzzle)))?;
    let mut output = args.output.open_as(form)?;
    output.exit_when_closed();
    if let Some(checkpoint) = &args.checkpoint {
        ledger::admit(checkpoint, &output)?;
    }
    let control = args.control.start();
    let sampler = args.sampler(&puzzle, &control)?;
    if sampler.total() == 0 {
        let reason = clash(&puzzle, args.base.get()).map(|clash| format!(": {clash}"));
        return Err(Failure::new(Exit::No, format!("no solution{}", reason.unwrap_or_default())));
    }
    let (bar, control) = ProgressBar::start("drawing", control);
    let mut bar = Some(bar);
    if let Some(bar) = bar.take_if(|_| !output.is_file()) {
        output.show_until_first_write(bar);
    }
    let mut writer = output.writer(form.format()?, args.base.get());
    writer.set_puzzle(&puzzle);
    for solution in sampler.draw(args.count, seed, &control) {
        writer.write_solution(&solution?)?;
    }
    drop(bar);
    writer.finish()?.commit()?;
    Ok(Exit::Answered)
}

impl Args {
    fn sampler(&self, puzzle: &Puzzle, control: &Control) -> Outcome<Sampler> {
        let Some(path) = &self.checkpoint else {
            return stage("counting", control, |control| Sampler::new(puzzle, control));
        };
        let ledger = ledger::finish(Ledger::open(path, puzzle)?, path, control)?;
        let sampler = stage("checking", control, |control| ledger.sampler(control))?;
        Ok(sampler.expect("a run leaves no unit pending"))
    }
}
