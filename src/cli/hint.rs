//! `queens hint`.

use std::io::Write;

use queens::draw;
use queens::hint::{self, Hint, HintOptions, Reason};

use crate::cli::args::{BaseArg, LessonForm, OutputArg, ThreadsArg, TimeoutArg};
use crate::cli::exit::{Exit, Outcome};
use crate::cli::input::PuzzleArgs;
use crate::cli::picture::Choice;

const EXAMPLES: &str = "\
Examples:
  queens hint level.txt                           the first step
  queens hint level.txt --queen 0,2 --block 1,4   the step after your own queens and marks
  queens hint level.txt --all                     every step, to the end
  queens hint level.txt -o hint.svg               drawn on the board

Here --queen and --block are a player's moves, so a wrong one is pointed out. The side is at most
64. Exit code 1: the puzzle has no solution.";

/// Give the next step of a puzzle and its reason, as a person would find it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Go on to the end
    #[arg(long)]
    all: bool,
    /// Sentences, JSON lines or a picture [default: text]
    #[arg(short, long, value_name = "F", ignore_case = true, value_parser = Choice::among(LessonForm::ALL))]
    format: Option<Choice<LessonForm>>,
    #[command(flatten)]
    timeout: TimeoutArg,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    base: BaseArg,
    #[command(flatten)]
    threads: ThreadsArg,
}

pub fn run(args: Args) -> Outcome {
    let (puzzle, [queens, marks]) = args.puzzle.one_and_squares(args.base.base)?;
    let (moves, base) = (HintOptions::new().with_queens(queens).with_marks(marks), args.base.get());
    let choice = args.output.choose(args.format, LessonForm::Text);
    let mut output = args.output.open_as(choice)?;
    let control = args.timeout.limit(args.threads.control());
    let (mut exit, mut drawn) = (Exit::Answered, Vec::<Hint>::new());
    let most = if args.all { usize::MAX } else { 1 };
    for hint in hint::hints_with(puzzle, &moves, &control)?.take(most) {
        let hint = hint?;
        if hint.reason == Reason::NoSolution {
            exit = Exit::No;
        }
        match choice.format {
            LessonForm::Text => writeln!(output, "{}", hint.to_text(base))?,
            LessonForm::Json => writeln!(output, "{}", hint.to_json(base))?,
            LessonForm::Svg => drawn.push(hint),
        }
        output.flush()?;
    }
    if !drawn.is_empty() {
        output.write_all(draw::hints(&drawn, base)?.as_bytes())?;
    }
    output.commit().map(|()| exit)
}
