//! `queens list`.

use std::time::Instant;

use queens::{ListOptions, Method};

use crate::cli::args::{self, BackendArg, BaseArg, ControlArgs, FormatArg, OutputArg, SymmetryArg};
use crate::cli::exit::{Exit, Outcome};
use crate::cli::input::{self, PuzzleArgs};
use crate::cli::terminal::{self, ProgressBar};

const EXAMPLES: &str = "\
Examples:
  queens list 8                            all 92 solutions, as grids
  queens list 8 --unique                   the 12 that differ under rotation and reflection
  queens list 4 --format leetcode          the answer to LeetCode 51
  queens list 20 --limit 1                 the first solution, at once
  queens list 18 --skip 500000000 --limit 1
                                           any solution, without visiting those before it
  queens list 12 --symmetry quarter        the 8 that a quarter turn leaves unchanged
  queens list 8 --queen 0,3 --block 1,1    the solutions of a puzzle
  queens list 8 -o all.svg                 a sheet of pictures; or all.png, all.tex";

/// List every solution, in lexicographic order of the columns
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = args::whole_number(0, u64::MAX))]
    limit: Option<u64>,
    /// Start after the first K solutions, which are counted and not visited
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = args::whole_number(0, u128::MAX))]
    skip: u128,
    /// Keep only the least solution of each class under rotation and reflection
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    symmetry: SymmetryArg,
    #[command(flatten)]
    control: ControlArgs,
    /// The algorithm; every one gives the same answer
    #[arg(long, value_name = "M", default_value = "auto", ignore_case = true, value_parser = args::one_of(&Method::those(Method::can_list), Method::name))]
    method: Method,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    base: BaseArg,
    #[command(flatten)]
    backend: BackendArg,
}

pub fn run(args: Args) -> Outcome {
    let puzzle = args.puzzle.one(args.base.base)?;
    let options = ListOptions::new()
        .with_method(args.method)
        .with_unique(args.unique)
        .with_limit(args.limit)
        .with_skip(args.skip)
        .with_symmetry(args.symmetry.symmetry)
        .with_backend(args.backend.get());
    let form = args.format.for_size(puzzle.size());
    let mut output = args.output.open_as(form)?;
    output.exit_when_closed();

    // While listing, show a progress bar only if the output is a file and there is no limit: on a
    // terminal it would garble the list, and its progress ignores `--limit`.
    let (mut bar, mut control) = (None, args.control.start());
    if args.skip > 0 {
        let (started, moving) = ProgressBar::start("skipping", control);
        output.show_until_first_write(started);
        control = moving;
    } else if output.is_file() && args.limit.is_none() {
        let (started, moving) = ProgressBar::start("listing", control);
        (bar, control) = (Some(started), moving);
    }
    let (start, piped) = (Instant::now(), !output.is_file() && !output.is_terminal());
    let mut writer = output.writer(form.format()?, args.base.get());
    let count = writer.write_list(puzzle.clone(), &options, &control)?;
    drop(bar);
    writer.finish()?.commit()?;
    if count == 0
        && let Some(clash) = input::clash(&puzzle, args.base.get())
    {
        terminal::say(clash);
    }
    // The next program in a pipe may be writing to the terminal now.
    if !piped {
        let noun = if count == 1 { "solution" } else { "solutions" };
        terminal::hint(format_args!("{count} {noun} in {:.3} s", start.elapsed().as_secs_f64()));
    }
    Ok(Exit::Answered)
}
