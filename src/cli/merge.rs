//! `queens merge`.

use std::path::PathBuf;

use queens::ledger::{Merge, Shard};
use queens::{Control, Scheme};

use crate::cli::args::{OutputArg, ThreadsArg, new_seed, whole_number};
use crate::cli::count::report::{self, ReportArgs, ReportFormat, stage};
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::picture::Choice;
use crate::cli::terminal;
use crate::format::object;

const EXAMPLES: &str = "\
Examples:
  queens merge 0.ledger 1.ledger     the total of a count in two shards
  queens merge ledgers/              the same for every ledger in a folder
  queens merge ledgers/ --audit 10   first recompute ten records by other code

If a unit is missing, no total is printed: the shards to run again are named, and the exit code is 1.";

/// Add up the ledgers of a count that ran in shards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("format", |format| format.value_parser(Choice::among(ReportFormat::OF_NUMBERS))))]
pub struct Args {
    /// Ledgers, or folders of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Recompute K random records by another code path
    #[arg(long, value_name = "K", value_parser = whole_number(1, u64::MAX))]
    audit: Option<u64>,

    /// Fix the choice of records to audit
    #[arg(long, value_name = "S", requires = "audit", value_parser = whole_number(0, u64::MAX))]
    seed: Option<u64>,

    #[command(flatten)]
    report: ReportArgs,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    threads: ThreadsArg,
}

pub fn run(args: Args) -> Outcome {
    let output = args.output.open()?;
    let control = args.threads.control();
    let merge = stage("reading", &control, |control| Merge::read(&args.files, control))?;
    report::warn(merge.warnings());
    args.report.admit(merge.puzzle())?;
    let audited =
        args.audit.map_or(Ok(0), |records| audit(&merge, records, args.seed, &control))?;
    let total = stage("checking", &control, |control| merge.total(control))?;

    let missing = merge.missing();
    let shards = missing.first().map(|shard| shard.shards());
    let (units, units_done) = (merge.units(), merge.units_done());
    let facts = object! {
        "complete": total.is_some(),
        "units": units.to_string(),
        "units_done": units_done.to_string(),
        "audited": audited.to_string(),
        "missing": Vec::from_iter(missing.iter().map(Shard::to_string)),
    };
    if let Some(total) = total {
        output.answer(args.report.total(merge.puzzle(), total, facts) + "\n")?;
        return Ok(Exit::Answered);
    }
    let schemes = merge.schemes();
    // A file is replaced only by a total.
    if args.report.format() == ReportFormat::Json
        && args.output.output.is_none_or(|path| &path == "-")
    {
        let report =
            args.report.object(merge.puzzle(), facts.with("scheme", schemes[0].name())) + "\n";
        output.answer(report).map_err(|failure| failure.after(Exit::No))?;
    }
    let mut advice = match (missing.len(), shards) {
        (_, None | Some(1)) => "run the count again with its checkpoint".to_owned(),
        (1, Some(shards)) => format!("run shard {} of {shards} again", ranges(&missing)),
        (_, Some(shards)) => format!("run shards {} of {shards} again", ranges(&missing)),
    };
    match (&schemes[..], shards) {
        ([scheme, other], Some(2..)) => {
            advice += &format!(
                " with --scheme {scheme}; a ledger of {other} holds other units, so start a new \
                 one beside it"
            );
        }
        ([Scheme::Colors1], Some(2..)) => terminal::hint(
            "A new shard that is not beside these ledgers needs --scheme colors-1 to match them.",
        ),
        _ => {}
    }
    Err(Failure::new(Exit::No, format!("incomplete, with {units_done} of {units} units: {advice}")))
}

fn audit(merge: &Merge, records: u64, seed: Option<u64>, control: &Control) -> Outcome<u64> {
    let seed = seed.map_or_else(new_seed, Ok)?;
    let audited = stage("auditing", control, |control| merge.audit(records, seed, control))?;
    terminal::hint(format!("The audit confirms {audited} records, chosen by --seed {seed}."));
    Ok(audited)
}

/// Shard numbers as `sbatch --array` takes them: `3,5-7`.
fn ranges(shards: &[Shard]) -> String {
    let runs = shards.chunk_by(|a, b| a.index() + 1 == b.index()).map(|run| match run {
        [first, .., last] => format!("{}-{}", first.index(), last.index()),
        _ => run[0].index().to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}
