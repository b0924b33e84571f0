//! `queens count`.

pub mod ledger;
pub mod report;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::HumanDuration;
use queens::ledger::{EstimateOptions, Ledger, LedgerOptions, Shard, estimate_with};
use queens::{ApproximateOptions, Control, CountOptions, CountReport, Method, Puzzle, Scheme};

use crate::cli::args::{
    BackendArg, BaseArg, ControlArgs, OutputArg, SeedArg, SymmetryArg, one_of, whole_number,
};
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::input::{PuzzleArgs, clash};
use crate::cli::terminal;
use report::{ReportArgs, stage};

const EXAMPLES: &str = "\
Examples:
  queens count 8                           92
  queens count 8 --unique                  12, up to rotation and reflection
  queens count 4..12                       a table: each side and its count
  queens count 12 --queen 0,3 --block 5,5  the ways to complete a board
  queens count 24 --symmetry half          those that a half turn leaves unchanged
  queens count 16 --by-square -o heat.svg  where the queens stand, as a heat map
  queens count 100 --approximate           by Monte Carlo, with its standard error
  queens count puzzles.jsonl               a number for each puzzle
  queens count 26 --estimate               how long it would take here
  queens count 23 --checkpoint 23.ledger   stop at any time; the same command resumes
  queens count 26 --shard 0/120 --checkpoint 0.ledger
                                           one share of 120, for `queens merge`";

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

    /// For each square, count the solutions with a queen on it; --format may also be csv or a picture
    #[arg(long, conflicts_with_all = ["estimate", "checkpoint", "shard"])]
    by_square: bool,

    /// Estimate the count by Monte Carlo, for 10 seconds or --timeout; the side may be up to 10000
    #[arg(long, conflicts_with_all = [
        "estimate", "by_square", "checkpoint", "shard", "scheme", "symmetry", "unique", "method", "backend",
    ])]
    approximate: bool,

    /// The seed of --approximate [default: a new seed, which is reported]
    #[arg(long, value_name = "S", value_parser = whole_number(0, u64::MAX))]
    seed: Option<u64>,

    /// Save progress in the ledger FILE, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Count only share I of K, with I from 0; needs --checkpoint or --estimate
    #[arg(long, value_name = "I/K", allow_hyphen_values = true)]
    shard: Option<Shard>,

    /// How the count is cut into units [default: that of its ledger, or the fastest]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Scheme::ALL, Scheme::name))]
    scheme: Option<Scheme>,

    /// The algorithm; every one gives the same answer
    #[arg(long, value_name = "M", default_value = "auto", ignore_case = true, value_parser = one_of(&Method::those(Method::can_count), Method::name))]
    method: Method,

    #[command(flatten)]
    symmetry: SymmetryArg,
    #[command(flatten)]
    control: ControlArgs,
    #[command(flatten)]
    report: ReportArgs,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    base: BaseArg,
    #[command(flatten)]
    backend: BackendArg,
}

pub fn run(args: Args) -> Outcome {
    args.refuse_conflicts()?;
    let batch = args.puzzle.batch(args.base.base, &args.output)?;
    let is_one = batch.only().is_some();
    let for_one = [
        (args.estimate, "--estimate"),
        (args.checkpoint.is_some(), "--checkpoint"),
        (args.by_square, "--by-square"),
        (args.approximate, "--approximate"),
    ];
    let is_range = args.puzzle.is_range();
    if let Some((_, flag)) = for_one.into_iter().find(|&(given, _)| given && !is_one) {
        let source = if is_range { "range" } else { "file" };
        let message = |held| format!("{flag} takes one puzzle, and the {source} has {held}");
        return Err(batch.refuse(message));
    }
    let about_one = |index: usize, failure: Failure| match is_one || is_range {
        true => failure,
        false => failure.about(format!("puzzle {}", index + 1)),
    };
    for (index, puzzle) in batch.ahead.iter().enumerate() {
        args.admit(puzzle).map_err(|failure| about_one(index, failure))?;
    }

    let mut output = args.output.open_as(args.report.format)?;
    if let Some(checkpoint) = &args.checkpoint {
        ledger::admit(checkpoint, &output)?;
    }
    let (control, start) = (args.control.start(), Instant::now());
    for (index, puzzle) in batch.each().enumerate() {
        let puzzle = &puzzle?;
        args.admit(puzzle).map_err(|failure| about_one(index, failure))?;
        let answer = match &args.checkpoint {
            Some(path) => args.count_in_ledger(puzzle, path, &control),
            None if args.estimate => args.estimate(puzzle),
            None if args.approximate => args.approximate(puzzle),
            None if args.by_square => args.count_by_square(puzzle, &control),
            None => args.count(puzzle, &control),
        };
        write!(output, "{}", answer.map_err(|failure| about_one(index, failure))?)?;
        output.flush()?;
        if let Some(clash) = clash(puzzle, args.base.get()) {
            terminal::say(about_one(index, Failure::new(Exit::Answered, clash)).message);
        }
    }
    output.commit()?;
    if !(args.estimate || args.approximate) && start.elapsed() >= Duration::from_secs(1) {
        terminal::hint(format!("Counted in {}.", HumanDuration(start.elapsed())));
    }
    Ok(Exit::Answered)
}

impl Args {
    fn refuse_conflicts(&self) -> Outcome<()> {
        let conflict = if self.shard.is_some() && !self.estimate && self.checkpoint.is_none() {
            "--shard needs --checkpoint FILE, the ledger that `queens merge` will read"
        } else if self.seed.is_some() && !self.approximate {
            "--seed is for --approximate: an exact count uses no random numbers"
        } else if !self.by_square && !matches!(self.report.format, Form::Text | Form::Json) {
            "csv and the pictures are formats of --by-square: a count is text or json"
        } else {
            return Ok(());
        };
        Err(Failure::refused(conflict))
    }

    /// Checks a puzzle against the options and the format. It runs on the puzzles of a batch
    /// before any is counted, so that a bad one is refused without wasted work.
    fn admit(&self, puzzle: &Puzzle) -> Outcome<()> {
        if let Form::Picture(_) = self.report.format {
            queens::draw::puzzle(puzzle, self.base.get())?;
        }
        if !self.approximate {
            self.options().check(puzzle)?;
        }
        Ok(())
    }

    fn options(&self) -> CountOptions {
        CountOptions::new()
            .with_method(self.method)
            .with_unique(self.report.unique)
            .with_backend(self.backend.get())
            .with_scheme(self.scheme)
            .with_symmetry(self.symmetry.symmetry)
    }

    fn count(&self, puzzle: &Puzzle, control: &Control) -> Outcome<String> {
        let options = self.options();
        if puzzle.open_rows() >= LONG_ROWS && options.symmetry.is_none() {
            terminal::hint(
                "This may take long. --estimate tells how long, and with --checkpoint FILE a \
                 count that is stopped can go on.",
            );
        }
        let count =
            stage("counting", control, |control| queens::count_with(puzzle, &options, control))?;
        Ok(self.line(puzzle, count))
    }

    /// A line of a range starts with its side, as in a b-file of the OEIS.
    fn line(&self, puzzle: &Puzzle, count: u128) -> String {
        let side =
            if self.puzzle.is_range() { format!("{} ", puzzle.size()) } else { String::new() };
        self.report
            .line(format!("{side}{count}"), &CountReport::new(puzzle, &self.options(), count))
    }

    fn count_by_square(&self, puzzle: &Puzzle, control: &Control) -> Outcome<String> {
        let counts = stage("counting", control, |control| {
            queens::count_by_square_with(puzzle, &self.options(), control)
        })?;
        let csv_line =
            |row: &[u128]| Vec::from_iter(row.iter().map(u128::to_string)).join(",") + "\n";
        Ok(match self.report.format {
            Form::Json => self.report.line("", &counts),
            Form::Csv => counts.rows().map(csv_line).collect(),
            Form::Picture(_) => queens::draw::heat_map(&counts, self.base.get())?,
            _ => counts.to_string(),
        })
    }

    /// Runs `--approximate`. Here `--timeout` is the time to spend, not a deadline at which to
    /// fail.
    fn approximate(&self, puzzle: &Puzzle) -> Outcome<String> {
        SeedArg { seed: self.seed }.with(|seed| {
            let mut options = ApproximateOptions::new().with_seed(seed);
            options.budget = self.control.timeout.unwrap_or(options.budget);
            let found = stage("estimating", &self.control.untimed(), |control| {
                queens::count_approximate_with(puzzle, &options, control)
            })?;
            if !found.reliable {
                let runs = found.runs;
                terminal::say(format!("warning: {runs} runs are too few: give a longer --timeout"));
            }
            Ok(self.report.line(found, &found))
        })
    }

    /// Runs `--estimate`. Here `--timeout` is the time to spend, not a deadline at which to fail.
    fn estimate(&self, puzzle: &Puzzle) -> Outcome<String> {
        let mut options =
            EstimateOptions::for_count(&self.options(), self.shard.unwrap_or_default())?;
        options.budget = self.control.timeout.unwrap_or(options.budget);
        let control = self.control.untimed();
        let estimate =
            stage("sampling", &control, |control| estimate_with(puzzle, &options, control))?;
        Ok(self.report.line(estimate, &estimate))
    }

    fn count_in_ledger(&self, puzzle: &Puzzle, path: &Path, control: &Control) -> Outcome<String> {
        let options = LedgerOptions::for_count(&self.options(), self.shard.unwrap_or_default())?;
        let ledger = ledger::finish(Ledger::open_with(path, puzzle, &options)?, path, control)?;
        // A shard's subtotal is never printed, since it could be mistaken for the total.
        if let Some(shard) = self.shard {
            let text = format!("shard {shard} is finished; `queens merge` adds up the ledgers");
            return Ok(self
                .report
                .line(text, &Finished { n: puzzle.size(), shard, finished: true }));
        }
        let count = stage("checking", control, |control| ledger.count(control))?;
        Ok(self.line(puzzle, count.expect("a run leaves no unit pending")))
    }
}

/// The JSON of a finished shard.
#[derive(serde::Serialize)]
struct Finished {
    n: u32,
    shard: Shard,
    finished: bool,
}
