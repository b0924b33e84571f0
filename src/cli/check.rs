//! `queens check`.

mod json;
mod judging;
mod report;
mod rows;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use judging::{Check, Question};
use queens::format::{PositionReader, ReadOptions, read_text};
use queens::grade::{self, GradeOptions};

use crate::cli::args::{ControlArgs, OutputArg};
use crate::cli::exit::{Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::input::{self, BoardArgs, ConstraintArgs, Input};
use crate::cli::output::Output;
use crate::cli::{attack, terminal};

/// Say whether boards, counts or a king's attackers are right, and if not, why
///
/// Reads an answer as a program printed it, and names the likely cause of its faults. The exit code
/// is 0 if it is right, 1 if it is wrong, 2 if it cannot be read, and 3 if it is only a count that
/// would take long to confirm. Several answers get a row each, and the worst of their exit codes.
#[derive(clap::Args)]
#[command(mut_group("constraints", |group| group.requires("puzzle")))]
#[command(after_help = "\
Examples:
  echo 1 3 0 2 | queens check                      is this a solution?
  ./my-solver 8 | queens check --all               are these all of them? (LeetCode 51)
  echo 92 | queens check --puzzle 8                is this their number? (LeetCode 52)
  queens check out.txt --position in.txt           are these the attackers? (LeetCode 1222)
  queens check *.txt --all --puzzle 8 -o all.csv   grade a class
  queens check answers.jsonl --puzzle set.jsonl    line k answers puzzle k")]
pub struct Args {
    /// Files of answers, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    boards: BoardArgs,

    /// Expect every solution once, in any order
    #[arg(long)]
    all: bool,

    /// Expect a list or a count of the classes under rotation and reflection
    #[arg(long)]
    unique: bool,

    /// Judge only the last board, as for a log or an answer after reasoning
    #[arg(long)]
    last: bool,

    /// The board size or puzzle file to answer; with several puzzles, each line answers one
    #[arg(long, value_name = "PUZZLE", allow_negative_numbers = true)]
    puzzle: Option<OsString>,

    #[command(flatten)]
    constraints: ConstraintArgs,

    /// Expect the queens that attack the king of this position; with several, a line for each
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["puzzle", "all", "unique", "rules", "from", "strict"])]
    position: Option<PathBuf>,

    /// With --position, the king's square, where the position has no king or several
    #[arg(long, value_name = "R,C", allow_hyphen_values = true, requires = "position")]
    king: Option<String>,

    /// Write no line for each board: only the verdict, and the likely causes of the faults
    #[arg(long)]
    summary: bool,

    /// Write the input again, each line led by what it was taken for
    #[arg(long, conflicts_with_all = ["position", "summary"])]
    show_lines: bool,

    /// How to write the report; csv has a row for each answer
    #[arg(short, long, value_name = "F", default_value = "text", ignore_case = true)]
    #[arg(value_parser = Form::among(&[Form::Text, Form::Json, Form::Csv]))]
    format: Form,

    #[command(flatten)]
    output: OutputArg,

    #[command(flatten)]
    control: ControlArgs,
}

pub fn run(args: Args) -> Outcome {
    let control = args.control.start();
    let reading = args.boards.options()?.with_encoding(args.constraints.encoding());
    let reading = reading.with_last(args.last).with_keep_lines(args.show_lines);
    let mut names = Vec::new();
    let questions = args.questions(&reading, &mut names)?;
    names.resize(questions.len(), None);
    let counts_from_zero = reading.base.is_none() && args.constraints.names_squares();
    let check = Check { reading, format: args.format, counts_from_zero, control };
    let mut output = args.output.open()?;
    if args.format == Form::Csv && args.output.names_file() && output.is_file() {
        // Without a byte-order mark, Excel does not take the file for UTF-8.
        write!(output, "\u{feff}")?;
    }
    match (&questions[..], &args.files[..], args.format) {
        ([Question::Boards(options)], [file], Form::Text) if args.show_lines => {
            report::show_lines(&check, options, file, output)
        }
        _ if args.show_lines => {
            Err(Failure::refused("--show-lines takes one file and one puzzle, and writes text"))
        }
        ([question], [file], Form::Text | Form::Json) => {
            report::write(&check, question, file, args.summary, output)
        }
        ([question], files, _) => class(&check, question, files, output),
        (_, [file], _) => batch(&check, &questions, &names, file, output),
        _ => Err(Failure::refused(
            "several puzzles or positions take one file of answers, with a line for each",
        )),
    }
}

impl Args {
    /// One question, or those of a batch. `names` gets the name of each puzzle.
    fn questions(
        &self,
        reading: &ReadOptions,
        names: &mut Vec<Option<String>>,
    ) -> Outcome<Vec<Question>> {
        let Args { files, puzzle, position, constraints, .. } = self;
        let sources = files.iter().chain(position).map(|file| file.as_os_str());
        if sources.chain(puzzle.as_deref()).filter(|&source| source == "-").count() > 1 {
            return Err(Failure::refused("standard input can be only one of the files"));
        }
        if let Some(file) = position {
            let king = attack::king(self.king.as_deref(), reading.base)?;
            let Input { name, reader } = input::open(Some(file), attack::WANTED)?;
            let mut positions =
                PositionReader::new(reader, &reading.clone().with_king(king).with_last(false));
            let questions = positions.by_ref().map(|position| position.map(Question::Attackers));
            let questions = questions.collect::<queens::Result<_>>();
            input::warn(&name, positions.take_warnings());
            return questions.map_err(|error| Failure::from(error).about(&name));
        }
        let options = GradeOptions::new()
            .with_reading(reading.clone())
            .with_all(self.all)
            .with_unique(self.unique)
            .with_rules(constraints.rules().unwrap_or_default());
        let question =
            |options: GradeOptions| Ok(options.check().map(|()| Question::Boards(options))?);
        let Some(source) = puzzle else { return Ok(vec![question(options)?]) };
        let puzzles = constraints.named(source, reading.base)?;
        let questions = puzzles.map(|named| {
            let (puzzle, name) = named?;
            names.push(name);
            question(options.clone().with_puzzle(puzzle))
        });
        questions.collect()
    }
}

/// A row for each file.
fn class(check: &Check, question: &Question, files: &[PathBuf], output: Output) -> Outcome {
    let names = Vec::from_iter(files.iter().map(|file| input::name(Some(file))));
    rows::write(check.format, names, output, |place, name| {
        let outcome = check.judge(question, input::open_boards(Some(&files[place]))?)?;
        if let grade::Outcome::Boards(grade) = &outcome {
            input::warn(name, grade.account.warnings());
            grade.assumption().into_iter().for_each(|it| terminal::say(format!("{name}: {it}")));
        }
        Ok(outcome)
    })
}

/// A row for each line of the file.
fn batch(
    check: &Check,
    questions: &[Question],
    puzzle_names: &[Option<String>],
    file: &Path,
    output: Output,
) -> Outcome {
    let Input { name, reader } = input::open(Some(file), "the answers, a line for each")?;
    let about = |error| Failure::from(error).about(&name);
    let text = read_text(reader, &check.reading).map_err(about)?;
    let answers = grade::answers(&text, puzzle_names).map_err(about)?;
    let names = Vec::from_iter((1..=answers.len()).map(|line| format!("{name}:{line}")));
    rows::write(check.format, names, output, |place, _| {
        check.judge_line(&questions[place], &answers[place])
    })
}
