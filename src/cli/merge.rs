//! `queens merge`.

use std::path::PathBuf;

use queens::ledger::{MergeOptions, merge_with};

use crate::cli::args::{ControlArgs, OutputArg, whole_number};
use crate::cli::count::report::{self, ReportArgs, stage};
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::terminal;

const EXAMPLES: &str = "\
Examples:
  queens merge 0.ledger 1.ledger     the total of a count in two shards
  queens merge ledgers/              the same for every ledger in a folder
  queens merge ledgers/ --audit 10   first recompute ten records by other code

If a unit is missing, no total is printed: the shards to run again are named, and the exit code is 1.";

/// Add up the ledgers of a count that ran in shards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("format", |format| format.value_parser(Form::among(&[Form::Text, Form::Json]))))]
pub struct Args {
    /// Ledgers, or folders of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Recompute K random records by another code path
    #[arg(long, value_name = "K", value_parser = whole_number(1, u64::MAX))]
    audit: Option<u64>,

    /// Fix the choice of records to audit
    #[arg(long, value_name = "S", value_parser = whole_number(0, u64::MAX))]
    seed: Option<u64>,

    #[command(flatten)]
    control: ControlArgs,
    #[command(flatten)]
    report: ReportArgs,
    #[command(flatten)]
    output: OutputArg,
}

pub fn run(args: Args) -> Outcome {
    let output = args.output.open()?;
    let control = args.control.start();
    let options = MergeOptions::new().with_unique(args.report.unique).with_seed(args.seed);
    let options = options.with_audit(args.audit.unwrap_or(0));
    let merge = stage("merging", &control, |control| merge_with(&args.files, &options, control))?;
    report::warn(&merge.warnings);
    if let audited @ 1.. = merge.audited {
        let seed = merge.seed;
        terminal::hint(format!(
            "Records confirmed by the audit: {audited}, chosen by --seed {seed}."
        ));
    }
    let line = args.report.line(&merge, &merge);
    if merge.complete {
        output.answer(line)?;
        return Ok(Exit::Answered);
    }
    // A file is replaced only by a total.
    if args.report.format == Form::Json && !args.output.names_file() {
        output.answer(line).map_err(|failure| failure.after(Exit::No))?;
    }
    Err(Failure::new(Exit::No, merge))
}
