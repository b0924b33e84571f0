//! `queens count`.

mod estimate;
pub mod report;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::HumanDuration;
use queens::error::{Cause, LedgerCause};
use queens::ledger::{EstimateOptions, Ledger, LedgerOptions, Shard, estimate_with};
use queens::{Control, CountOptions, Method, Puzzle, Scheme};
use serde_json::json;

use crate::args::{BackendArg, BaseArg, MethodArg, OutputArg, ThreadsArg, TimeoutArg, one_of};
use crate::exit::{Exit, Failure, Outcome};
use crate::input::{PuzzleArgs, clash};
use crate::terminal::{self, ProgressBar};
use report::{ReportArgs, ReportFormat, stage};

const EXAMPLES: &str = "\
Examples:
  queens count 8                           92
  queens count 8 --unique                  12, up to rotation and reflection
  queens count 12 --queen 0,3 --block 5,5  the ways to complete a board
  queens count puzzles.jsonl               a number for each puzzle
  queens count 26 --estimate               how long it would take here
  queens count 23 --checkpoint 23.ledger   stop at any time; the same command resumes
  queens count 26 --shard 0/100 --checkpoint 0.ledger
                                           one share of 100, for `queens merge`";

/// With this many open rows, a count can take minutes or more.
const LONG_ROWS: u32 = 21;

/// Count the solutions of a board or puzzle
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Estimate the time, the memory and the count from a sample, in up to 30 seconds or --timeout
    #[arg(long, conflicts_with = "checkpoint")]
    estimate: bool,

    /// Save progress in the ledger FILE, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Count only share I of K, with I from 0; needs --checkpoint or --estimate
    #[arg(long, value_name = "I/K", allow_hyphen_values = true)]
    shard: Option<Shard>,

    /// How a new count falls into units; a ledger that exists keeps its own [default: the fastest]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Scheme::ALL, Scheme::name))]
    scheme: Option<Scheme>,

    #[command(flatten)]
    timeout: TimeoutArg,
    #[command(flatten)]
    report: ReportArgs,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    base: BaseArg,
    #[command(flatten)]
    method: MethodArg,
    #[command(flatten)]
    backend: BackendArg,
    #[command(flatten)]
    threads: ThreadsArg,
}

pub fn run(args: Args) -> Outcome {
    args.refuse_conflicts()?;
    let batch = args.puzzle.batch(args.base.get(), &args.output)?;
    let is_one = batch.only().is_some();
    if !is_one && (args.estimate || args.checkpoint.is_some()) {
        let flag = if args.estimate { "--estimate" } else { "--checkpoint" };
        return Err(
            batch.refuse(|held| format!("{flag} takes one puzzle, and the file has {held}"))
        );
    }
    let about_one = |index: usize, failure: Failure| match is_one {
        true => failure,
        false => failure.about(format!("puzzle {}", index + 1)),
    };
    for (index, puzzle) in batch.ahead.iter().enumerate() {
        args.admit(puzzle).map_err(|failure| about_one(index, failure))?;
    }

    let mut output = args.output.open()?;
    if let Some(checkpoint) = &args.checkpoint {
        output.spare(checkpoint)?;
    }
    let (control, start) = (args.timeout.limit(args.threads.control()), Instant::now());
    for (index, puzzle) in batch.each().enumerate() {
        let puzzle = &puzzle?;
        args.admit(puzzle).map_err(|failure| about_one(index, failure))?;
        let answer = match &args.checkpoint {
            Some(path) => args.count_in_ledger(puzzle, path, &control),
            None if args.estimate => args.estimate(puzzle),
            None => args.count(puzzle, &control),
        };
        writeln!(output, "{}", answer.map_err(|failure| about_one(index, failure))?)?;
        output.flush()?;
        if let Some(clash) = clash(puzzle, args.base.get()) {
            terminal::say(about_one(index, Failure::new(Exit::Answered, clash)).message);
        }
    }
    output.commit()?;
    if !args.estimate && start.elapsed() >= Duration::from_secs(1) {
        terminal::hint(format!("Counted in {}.", HumanDuration(start.elapsed())));
    }
    Ok(Exit::Answered)
}

impl Args {
    fn refuse_conflicts(&self) -> Outcome<()> {
        let long = self.estimate || self.checkpoint.is_some();
        let conflict = if self.shard.is_some() && !long {
            "--shard needs --checkpoint FILE, the ledger that `queens merge` will read"
        } else if self.shard.is_some() && self.report.unique {
            "a shard has no count of its own: give --unique to `queens merge`"
        } else if long && self.method.method != Method::Auto {
            "--estimate and --checkpoint work only with --method auto"
        } else if self.checkpoint.as_ref().is_some_and(|path| path == "-") {
            "--checkpoint needs a file, which a rerun can read back"
        } else {
            return Ok(());
        };
        Err(Failure::refused(conflict))
    }

    /// Refuses a puzzle before any work is spent on those ahead of it.
    fn admit(&self, puzzle: &Puzzle) -> Outcome<()> {
        self.report.admit(puzzle)?;
        Ok(self.options().check(puzzle)?)
    }

    fn options(&self) -> CountOptions {
        CountOptions::new()
            .with_method(self.method.method)
            .with_unique(self.report.unique)
            .with_backend(self.backend.get())
            .with_scheme(self.scheme)
    }

    fn count(&self, puzzle: &Puzzle, control: &Control) -> Outcome<String> {
        if puzzle.open_rows() >= LONG_ROWS {
            terminal::hint(
                "This may take long. --estimate tells how long, and with --checkpoint FILE a \
                 count that is stopped can go on.",
            );
        }
        let options = self.options();
        let count =
            stage("counting", control, |control| queens::count_with(puzzle, &options, control))?;
        Ok(self.report.count(puzzle, count, json!({})))
    }

    /// Here the time limit is the time to spend.
    fn estimate(&self, puzzle: &Puzzle) -> Outcome<String> {
        let mut options = EstimateOptions::new()
            .with_backend(self.backend.get())
            .with_shard(self.shard.unwrap_or(Shard::WHOLE))
            .with_scheme(self.scheme);
        options.budget = self.timeout.timeout.unwrap_or(options.budget);
        let control = self.threads.control();
        let estimate =
            stage("sampling", &control, |control| estimate_with(puzzle, &options, control))?;
        Ok(estimate::describe(puzzle, estimate, &options, &self.report))
    }

    fn count_in_ledger(&self, puzzle: &Puzzle, path: &Path, control: &Control) -> Outcome<String> {
        let options = LedgerOptions::new().with_shard(self.shard.unwrap_or(Shard::WHOLE));
        let ledger = Ledger::open_with(path, puzzle, &options.with_scheme(self.scheme))?;
        let mut ledger = ledger.with_backend(self.backend.get());
        report::warn(ledger.warnings());
        let (name, units) = (path.display(), ledger.units());
        if ledger.units_done() > 0 {
            terminal::hint(format!(
                "Resuming: {name} has {} of {units} units.",
                ledger.units_done()
            ));
        }
        let outcome = {
            let _saving = terminal::delay_exit();
            let (_bar, control) = ProgressBar::start("counting", control.clone());
            ledger.run(&control)
        };
        outcome.map_err(|error| {
            let is_lost = matches!(error.cause(), Cause::Ledger(LedgerCause::Lost { .. }));
            let Failure { exit, mut message } = error.into();
            if !is_lost {
                let done = ledger.units_done();
                message +=
                    &format!("; {done} of {units} units are saved, and the same command resumes");
            }
            Failure { exit, message }
        })?;

        // A shard's subtotal is never printed, lest it pass for the total.
        match (self.shard, self.report.format) {
            (Some(shard), ReportFormat::Text) => {
                Ok(format!("shard {shard} is finished; `queens merge` adds up the ledgers"))
            }
            (Some(shard), ReportFormat::Json) => {
                let (size, shard) = (puzzle.size(), shard.to_string());
                Ok(json!({"n": size, "shard": shard, "finished": true}).to_string())
            }
            (None, _) => self.checked_total(&ledger, control),
        }
    }

    fn checked_total(&self, ledger: &Ledger, control: &Control) -> Outcome<String> {
        let total = stage("checking", control, |control| ledger.total(control))?;
        let total = total.expect("a run leaves no unit pending");
        Ok(self.report.total(ledger.puzzle(), total, json!({})))
    }
}
