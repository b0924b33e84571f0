//! `queens hint`.

use std::io::Write;

use queens::draw;
use queens::hint::{self, HintOptions, Reason};

use crate::cli::args::{BaseArg, ControlArgs, OutputArg};
use crate::cli::exit::{Exit, Outcome};
use crate::cli::form::Form;
use crate::cli::input::PuzzleArgs;

const EXAMPLES: &str = "\
Examples:
  queens hint level.txt                           the first step
  queens hint level.txt --queen 0,2 --block 1,4   the step after your own queens and marks
  queens hint level.txt --all                     every step, to the end
  queens hint level.txt -o hint.svg               drawn on the board
  queens hint screenshot.png                      the next step of a game under way

Here --queen and --block, and the queens and crosses of a screenshot, are a player's moves, so a
wrong one is pointed out. The side is at most 64. Several puzzles are answered in turn.
Exit code 1: the only puzzle has no solution.";

/// Give the next step of a puzzle and its reason, as a person would find it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Go on to the end
    #[arg(long)]
    all: bool,
    /// Sentences, JSON lines or a picture
    #[arg(short, long, value_name = "F", default_value = "text", ignore_case = true, value_parser = Form::among(&[Form::Text, Form::Json, Form::SVG]))]
    format: Form,
    #[command(flatten)]
    control: ControlArgs,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    base: BaseArg,
}

pub fn run(args: Args) -> Outcome {
    let (games, base) = (args.puzzle.games(args.base.base)?, args.base.get());
    let mut output = args.output.open_as(args.format)?;
    let control = args.control.start();
    let (mut puzzles, mut has_no_solution, mut drawn) = (0, false, Vec::new());
    let most = if args.all { usize::MAX } else { 1 };
    for game in games {
        let game = game?;
        puzzles += 1;
        if puzzles > 1 && args.all && args.format == Form::Text {
            writeln!(output)?;
        }
        let moves = HintOptions::new().with_queens(game.queens).with_marks(game.marks);
        for hint in hint::hints_with(game.puzzle, &moves, &control)?.take(most) {
            let hint = hint?;
            has_no_solution |= hint.reason == Reason::NoSolution;
            match args.format {
                Form::Json => output.json_line(&hint.report(base))?,
                Form::Picture(_) => drawn.push(hint),
                _ => writeln!(output, "{}", hint.to_text(base))?,
            }
            output.flush()?;
        }
    }
    if !drawn.is_empty() {
        output.write_all(draw::hints(&drawn, base)?.as_bytes())?;
    }
    output.commit()?;
    Ok(if has_no_solution && puzzles == 1 { Exit::No } else { Exit::Answered })
}
