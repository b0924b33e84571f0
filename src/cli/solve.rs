//! `queens solve`.

use std::io::Write;
use std::time::Instant;

use queens::Method;
use queens::draw::Sheet;
use queens::format::{Base, Format, Writer};
use queens::{Board, Construction, Control, ErrorKind, Puzzle, Solution, SolveOptions, SolveStats};

use serde::{Serialize, Serializer};

use crate::cli::args::{self, AttemptsArg, BaseArg, ControlArgs, OutputArg, SeedArg};
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::{Form, add_placeholder};
use crate::cli::input::{Batch, PuzzleArgs, clash};
use crate::cli::output::Output;
use crate::cli::terminal;

const EXAMPLES: &str = "\
Examples:
  queens solve 8                             a solution, from a formula
  queens solve 1000000 --seed 7 -o big.txt   a random solution
  queens solve 8 --queen 0,3 --block 1,1     a solution that keeps a queen and avoids a square
  queens solve puzzle.txt                    a grid, JSON or CSPLib file
  queens solve many.jsonl --timeout 10       a line for each puzzle: columns, none or unknown
  queens solve many.jsonl --format jsonl     a JSON object for each, with its name and status
  queens solve 1000 --method min-conflicts   by a textbook method

Exit codes: 0 solved, 1 proven to have no solution, 3 gave up. With several puzzles, or
jsonl: 0 if all are decided, else 3.";

/// Find one solution, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("timeout", |timeout| timeout.help("Give up on a puzzle after this long")))]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Find a random solution, the same for the same seed
    #[arg(long, value_name = "S", value_parser = args::whole_number(0, u64::MAX))]
    seed: Option<u64>,
    /// A textbook method in place of the fast engines; a local search that is stuck proves nothing
    #[arg(long, value_name = "M", default_value = "auto", ignore_case = true, value_parser = args::one_of(Method::ALL, Method::name))]
    method: Method,
    #[command(flatten)]
    attempts: AttemptsArg,
    #[command(flatten)]
    control: ControlArgs,
    /// For each puzzle, tell standard error the step that decided, the nodes and the time
    #[arg(long)]
    stats: bool,
    /// How to write boards; jsonl is an object for each puzzle, with its name and status
    #[arg(short, long, value_name = "F", ignore_case = true, value_parser = Form::among(&Form::boards_and(&[Form::Jsonl])))]
    format: Option<Form>,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    base: BaseArg,
}

/// A solution, which for an open board is never held in memory.
enum Found {
    Streamed(Construction),
    Held(Solution),
}

impl Found {
    fn board(self) -> queens::Result<Board> {
        match self {
            Self::Streamed(columns) => Board::from_columns(&Vec::from_iter(columns)),
            Self::Held(answer) => Ok((&answer).into()),
        }
    }
}

pub fn run(args: Args) -> Outcome {
    if args.method.is_random() {
        return SeedArg { seed: args.seed }
            .with(|seed| solve_all(Args { seed: Some(seed), ..args }));
    }
    solve_all(args)
}

fn solve_all(args: Args) -> Outcome {
    let batch = args.puzzle.batch(args.base.base, &args.output)?;
    for puzzle in &batch.ahead {
        match args.streams(puzzle) {
            true => drop(queens::construct(puzzle.size())?),
            false => args.options().check(puzzle)?,
        }
    }
    match batch.only() {
        Some(puzzle) if args.format != Some(Form::Jsonl) => one(&args, puzzle),
        _ => several(&args, batch),
    }
}

fn one(args: &Args, puzzle: &Puzzle) -> Outcome {
    let form = args.format.unwrap_or(Format::default_for(puzzle.size()).into());
    let format = form.format()?;
    format.check_size(puzzle.size())?;
    let mut output = args.output.open_as(form)?;
    let (start, control) = (Instant::now(), args.control.start());
    let Some(found) = args.solve(puzzle, &control)? else {
        // There is no solution. Look for a simple reason to show, and leave it out if the time
        // runs out.
        let obstacle = queens::obstacle_with(puzzle, &control).ok().flatten();
        let reason =
            obstacle.map(|obstacle| format!(": {}", obstacle.numbered_from(args.base.get())));
        return Err(Failure::new(Exit::No, format!("no solution{}", reason.unwrap_or_default())));
    };
    let piped = !output.is_file() && !output.is_terminal();
    args.write(puzzle, found, format, &mut output)?;
    output.commit()?;
    // The next program in a pipe may be writing to the terminal now.
    if !piped {
        terminal::hint(format_args!("solved in {:.3} s", start.elapsed().as_secs_f64()));
    }
    Ok(Exit::Answered)
}

/// Answers each puzzle as soon as it is decided.
fn several(args: &Args, batch: Batch) -> Outcome {
    let form = args.format.unwrap_or(Format::Columns.into());
    let format = form.format()?;
    batch.ahead.iter().try_for_each(|puzzle| format.check_size(puzzle.size()))?;
    form.admit_sheet(|sheet| batch.ahead.iter().try_for_each(|it| add_placeholder(sheet, it)))?;
    let mut output = args.output.open_as(form)?;
    let base = args.base.get();
    let mut sheet = (format == Format::Svg).then(|| Sheet::new(base));
    let is_json = matches!(format, Format::Json | Format::Leetcode);
    let (mut number, mut unknown) = (0u64, 0);
    for named in batch.named() {
        let (puzzle, name) = &named?;
        format.check_size(puzzle.size())?;
        number += 1;
        if format == Format::Grid && number > 1 {
            writeln!(output)?;
        }
        let (found, status) = match args.solve(puzzle, &args.control.start()) {
            Ok(Some(found)) => (Some(found), "solved"),
            Ok(None) => {
                if let Some(clash) = clash(puzzle, base) {
                    terminal::say(format!("puzzle {number}: {clash}"));
                }
                (None, "none")
            }
            Err(error) if error.kind() == ErrorKind::GaveUp => {
                unknown += 1;
                (None, "unknown")
            }
            Err(error) => return Err(error.into()),
        };
        match (found, &mut sheet) {
            (found, _) if form == Form::Jsonl => {
                let (name, columns) = (name.as_deref(), found.map(|found| Columns(found, base)));
                output.json_line(&Record { puzzle: number, name, status, columns })?
            }
            (Some(found), Some(sheet)) => sheet.add_answer(puzzle, found.board()?)?,
            (None, Some(sheet)) => sheet.add_puzzle(puzzle, status)?,
            (Some(found), None) => args.write(puzzle, found, format, &mut output)?,
            (None, None) if is_json => writeln!(output, "{status:?}")?,
            (None, None) => writeln!(output, "{status}")?,
        }
        output.flush()?;
    }
    output.answer(sheet.map(Sheet::finish).transpose()?.unwrap_or_default())?;
    if unknown > 0 {
        let is_random = args.method.is_random();
        let limit = if is_random { "the attempts or the time" } else { "the time" };
        let message = format!("gave up on {unknown} of {number} puzzles: {limit} ran out");
        return Err(Failure::new(Exit::GaveUp, message));
    }
    Ok(Exit::Answered)
}

/// A line of `--format jsonl`.
#[derive(Serialize)]
struct Record<'a> {
    puzzle: u64,
    name: Option<&'a str>,
    status: &'a str,
    columns: Option<Columns>,
}

/// A solution's columns in the user's numbering, which are written as they are made.
struct Columns(Found, Base);

impl Serialize for Columns {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let numbered = |column| column + self.1.offset();
        match &self.0 {
            Found::Streamed(columns) => to.collect_seq(columns.clone().map(numbered)),
            Found::Held(found) => to.collect_seq(found.columns().iter().copied().map(numbered)),
        }
    }
}

impl Args {
    fn streams(&self, puzzle: &Puzzle) -> bool {
        puzzle.is_open() && self.options() == SolveOptions::new()
    }

    fn options(&self) -> SolveOptions {
        let mut options = SolveOptions::new();
        options.seed = self.seed;
        options.method = self.method;
        options.attempts = self.attempts.attempts;
        options
    }

    fn solve(&self, puzzle: &Puzzle, control: &Control) -> queens::Result<Option<Found>> {
        let (start, mut stats) = (Instant::now(), SolveStats::default());
        let found = if self.streams(puzzle) {
            queens::construct(puzzle.size()).map(|it| it.map(Found::Streamed))
        } else {
            let found = queens::solve_with_stats(puzzle, &self.options(), control, &mut stats);
            found.map(|it| it.map(Found::Held))
        };
        if self.stats {
            let step = if found.is_ok() { stats.step.name() } else { "none" };
            let (nodes, seconds) = (stats.nodes, start.elapsed().as_secs_f64());
            terminal::say(format!("step {step}, nodes {nodes}, seconds {seconds:.6}"));
        }
        found
    }

    fn write(
        &self,
        puzzle: &Puzzle,
        found: Found,
        format: Format,
        output: &mut Output,
    ) -> Outcome<()> {
        let look = output.look();
        let mut writer = Writer::new(output, format).with_base(self.base.get()).with_look(look);
        writer.set_puzzle(puzzle);
        match found {
            Found::Streamed(columns) => writer.write_columns(columns)?,
            Found::Held(answer) => writer.write_solution(&answer)?,
        }
        writer.finish()?;
        Ok(())
    }
}
