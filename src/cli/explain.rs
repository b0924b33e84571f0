//! `queens explain`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use queens::explain::{self, Event, ExplainOptions, State, Step, Summary};
use queens::format::{Base, Format, Writer};
use queens::{Control, Method, Puzzle, draw};

use crate::cli::args::{AttemptsArg, BaseArg, ControlArgs, OutputArg, SeedArg, one_of, seconds};
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::input::{self, PuzzleArgs};
use crate::cli::output::Output;
use crate::cli::vegas::StopArgs;

/// The deepest indent of a trace, and the largest board that it draws.
const MAX_DEPTH: usize = 32;

/// Show a search step by step, its tree, or the test of one square
///
/// The steps come from the same code that `list --method`, `solve --method` and `vegas` run.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens explain 4
  queens explain 4 --method sets --state
  queens explain 8 --all --totals
  queens explain 4 --all --tree tree.svg
  queens explain 8 --queen 2,1 --square 5,4 --method sets -o square.svg
  queens explain 8 --method vegas --stop 3 --seed 1 --format json
  queens explain 6 --method mrv --state
  queens explain 8 --method hill --seed 1 --attempts 1 --state
  queens explain 8 --method anneal --seed 1 -o anneal.svg")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// The method to watch [default: scan]
    #[arg(long, value_name = "M", ignore_case = true, value_parser = one_of(&Method::those(Method::is_textbook), Method::name))]
    method: Option<Method>,

    /// Go on past the first solution
    #[arg(long)]
    all: bool,

    /// Show the method's state in the trace: scanned squares, sets, masks, free squares,
    /// weighed moves, the temperature or the population
    #[arg(long, conflicts_with_all = ["totals", "tree", "square"])]
    state: bool,

    /// Print only the totals; without --method, those of scan, sets and bitmask
    #[arg(long, conflicts_with_all = ["tree", "square"])]
    totals: bool,

    /// Draw the search tree in this file, in place of the trace; as SVG, unless it ends in .png, .pdf or .tex
    #[arg(long, value_name = "FILE.svg", conflicts_with_all = ["square", "format", "output"])]
    tree: Option<PathBuf>,

    /// Show how this square is tested, against the queens that the puzzle fixes
    #[arg(long, value_name = "R,C", conflicts_with = "all")]
    square: Option<String>,

    #[command(flatten)]
    stop: StopArgs,

    #[command(flatten)]
    seed: SeedArg,

    #[command(flatten)]
    attempts: AttemptsArg,

    /// Text, JSON lines, or a picture of the tree, the climb or the square
    #[arg(short, long, value_name = "F", default_value = "text", ignore_case = true, value_parser = Form::among(&[Form::Text, Form::Json, Form::SVG]))]
    format: Form,

    /// Give up after this long, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    #[command(flatten)]
    output: OutputArg,

    #[command(flatten)]
    base: BaseArg,
}

pub fn run(args: Args) -> Outcome {
    let puzzle = args.puzzle.one(args.base.base)?;
    let mut options = ExplainOptions::new()
        .with_all(args.all)
        .with_stop(args.stop.get()?)
        .with_seed(args.seed.seed)
        .with_attempts(args.attempts.attempts);
    options.method = args.method.unwrap_or(options.method);
    match options.method.is_random() {
        true => args.seed.with(|seed| answer(&args, &puzzle, &options.with_seed(seed)))?,
        false => answer(&args, &puzzle, &options)?,
    }
    Ok(Exit::Answered)
}

fn answer(args: &Args, puzzle: &Puzzle, options: &ExplainOptions) -> Outcome<()> {
    let (base, control) =
        (args.base.get(), ControlArgs { timeout: args.timeout, threads: None }.start());
    let (form, mut output) = match &args.tree {
        Some(path) => {
            let form = Form::by_ending(path, &[Form::SVG])?.unwrap_or(Form::SVG);
            (form, Output::open(Some(path))?.with_form(form)?)
        }
        None => (args.format, args.output.open_as(args.format)?),
    };
    if let Some(square) = &args.square {
        let square = input::square("--square", square, base, puzzle.size())?;
        let test = explain::square(puzzle, square, options.method)?;
        options.check(puzzle)?;
        match form {
            Form::Json => output.json_line(&test.report(base))?,
            Form::Picture(_) => write!(output, "{}", draw::square_test(&test, base))?,
            _ => write!(output, "{}", test.to_text(base))?,
        }
        return output.commit();
    }
    let summaries = match form {
        Form::Picture(_) if args.totals => return Err(Failure::refused("--totals has no picture")),
        Form::Picture(_) => {
            let picture = match options.method.is_local() && args.tree.is_none() {
                true => draw::climb(puzzle, options)?,
                false => draw::tree(puzzle, options, base)?,
            };
            // A picture shows only the start of a search, so it is soon drawn and one look will do.
            control.poll()?;
            return output.answer(picture);
        }
        _ if args.totals => totals(args, puzzle, options, &control)?,
        _ => Vec::from_iter(write_trace(args, puzzle, options, &control, &mut output)?),
    };
    if form == Form::Json {
        for summary in &summaries {
            output.json_line(summary)?;
        }
    } else {
        match summaries[0].outcome {
            explain::Outcome::NoSolution if !args.totals => writeln!(output, "no solution\n")?,
            explain::Outcome::KnownNoSolution => writeln!(
                output,
                "no solution: side {} is known to have none, though one attempt cannot show that\n",
                puzzle.size()
            )?,
            _ if !args.totals => writeln!(output)?,
            _ => {}
        }
        write!(output, "{}", table(&summaries))?;
    }
    output.commit()?;
    summaries[0].gave_up().map_or(Ok(()), |error| Err(error.into()))
}

/// The totals of the chosen method, or else of `scan`, `sets` and `bitmask`.
fn totals(
    args: &Args,
    puzzle: &Puzzle,
    options: &ExplainOptions,
    control: &Control,
) -> queens::Result<Vec<Summary>> {
    if args.method.is_some() {
        return Ok(vec![explain::totals_with(puzzle, options, control)?]);
    }
    let each =
        [Method::Scan, Method::Sets, Method::Bitmask].map(|it| options.clone().with_method(it));
    // If one method refuses the board, say so before the others have run.
    each.iter().try_for_each(|options| explain::trace_with(puzzle, options).map(drop))?;
    each.iter().map(|options| explain::totals_with(puzzle, options, control)).collect()
}

fn write_trace(
    args: &Args,
    puzzle: &Puzzle,
    options: &ExplainOptions,
    control: &Control,
    output: &mut Output,
) -> Outcome<Option<Summary>> {
    let (base, is_json) = (args.base.get(), args.format == Form::Json);
    let (mut trace, mut follows_try) = (explain::trace_with(puzzle, options)?, false);
    for step in trace.by_ref() {
        control.poll()?;
        let is_failed_try = matches!(step.event(), Event::Try { safe: false, .. });
        if is_json {
            output.json_line(&step.report(base))?;
        } else if !is_failed_try {
            write_step(&step, follows_try, args.state, base, output)?;
        }
        follows_try = is_failed_try;
    }
    Ok(trace.summary())
}

/// Indents by row. A try that is rejected makes one line, not two.
fn write_step(
    step: &Step,
    follows_try: bool,
    state: bool,
    base: Base,
    output: &mut Output,
) -> Outcome<()> {
    let placed = matches!(step.event(), Event::Place { .. });
    let depth = if step.state().pairs().is_some() { 0 } else { step.queens().len() };
    let indent = "  ".repeat((depth - usize::from(placed)).min(MAX_DEPTH));
    match step.event() {
        Event::Reject { square, cause, .. } if follows_try => {
            let (square, cause) = (base.square(square), cause.to_text(base));
            write!(output, "{indent}try {square}: rejected, {cause}")?;
        }
        _ => write!(output, "{indent}{}", step.to_text(base))?,
    }
    let shows_state = match (step.state(), step.event()) {
        (_, Event::TryRow { .. }) => true,
        (State::Scan { .. }, event) => state && (follows_try || matches!(event, Event::Try { .. })),
        (State::Anneal { .. } | State::Genetic { .. }, event) => {
            state && !matches!(event, Event::Solution | Event::Stuck { .. } | Event::Restart)
        }
        (State::Forward { .. }, _) => false,
        (_, event) => state && (placed || matches!(event, Event::Backtrack { .. })),
    };
    if shows_state {
        write!(output, "  [{}]", step.state_to_text(base))?;
    }
    writeln!(output)?;
    let board = if state && matches!(step.event(), Event::Prune { .. } | Event::Weigh { .. }) {
        step.board_to_text()
    } else if step.event() == Event::Solution && step.columns().len() <= MAX_DEPTH {
        let mut writer = Writer::new(Vec::new(), Format::Grid).with_look(output.look());
        writer.write_columns(step.columns().iter().copied())?;
        String::from_utf8_lossy(&writer.finish()?).into()
    } else {
        return Ok(());
    };
    for row in board.lines().filter(|row| !row.is_empty()) {
        writeln!(output, "{indent}  {row}")?;
    }
    Ok(())
}

/// A column for each method.
fn table(summaries: &[Summary]) -> String {
    let column = |&Summary { method, totals, .. }: &Summary| {
        let (is_local, declines) = (method.is_local(), totals.moves_made < totals.moves);
        let reads_per_test = totals.reads as f64 / totals.tests.max(1) as f64;
        let rows = [
            (true, "method", method.to_string()),
            (true, "safety tests", totals.tests.to_string()),
            (true, "reads", totals.reads.to_string()),
            (true, "reads per test", format!("{reads_per_test:.2}")),
            (is_local, if declines { "moves tried" } else { "moves" }, totals.moves.to_string()),
            (declines, "moves made", totals.moves_made.to_string()),
            (!is_local, "placements", totals.placements.to_string()),
            (!is_local, "backtracks", totals.backtracks.to_string()),
            (method.is_random(), "restarts", totals.restarts.to_string()),
            (true, "solutions", totals.solutions.to_string()),
        ];
        rows.into_iter().filter(|(is_shown, ..)| *is_shown)
    };
    let mut lines = Vec::from_iter(column(&summaries[0]).map(|(_, name, _)| format!("{name:<14}")));
    for summary in summaries {
        for (line, (.., cell)) in lines.iter_mut().zip(column(summary)) {
            *line += &format!(" {cell:>13}");
        }
    }
    lines.join("\n") + "\n"
}
