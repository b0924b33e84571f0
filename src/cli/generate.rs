//! `queens generate`.

use std::io::Write;
use std::path::{Path, PathBuf};

use queens::draw::{self, Conversion, Sheet};
use queens::format::{Format, grid};
use queens::hint::Difficulty;
use queens::{GenerateOptions, Puzzle, Rules};

use crate::cli::args::{self, BaseArg, ControlArgs, OutputArg, SeedArg, one_of};
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::input;
use crate::cli::output::Output;

const FORMS: &[Form] = &[Form::Boards(Format::Grid), Form::Json, Form::SVG];

const EXAMPLES: &str = "\
Examples:
  queens generate 9 --rules regions                          a color-region puzzle
  queens generate 9 --rules regions --count 100 -f json      a hundred, one to a line
  queens generate 8 --rules regions --count 6 --difficulty hard -o sheet.svg --answers key.svg
  queens generate 9 --rules regions --count 40 -o book.pdf   a book, with the answers at the back
  queens generate 12                                         fixed queens, none of which can be spared
  queens generate 12 --fixed 4 --count 1000 -f json          completions that have a solution

Regions have a side from 5 to 16, and the others from 4 to 32. No two puzzles of a batch are alike
under rotation and reflection. Exit code 3: a small side has too few.

With --fixed or --scatter, the side is up to 10,000 and each puzzle is drawn independently.";

/// Make puzzles: by default with exactly one solution, which needs no guess
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The side of the board
    #[arg(value_name = "N")]
    size: String,
    /// The kind of puzzle: regions, or fixed queens under the other rules
    #[arg(long, value_name = "R", default_value = "queens", ignore_case = true, value_parser = one_of(Rules::ALL, Rules::name))]
    rules: Rules,
    /// How many puzzles to make
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = args::whole_number(0, usize::MAX))]
    count: usize,
    /// The hardest deduction that each needs [default: any]
    #[arg(long, value_name = "D", ignore_case = true, value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// Keep K queens of a random solution, so that each puzzle has at least one solution
    #[arg(long, value_name = "K", value_parser = args::whole_number(0, u32::MAX))]
    fixed: Option<u32>,
    /// Put down K random queens that do not attack each other; a puzzle may have no solution
    #[arg(long, value_name = "K", conflicts_with = "answers", value_parser = args::whole_number(0, u32::MAX))]
    scatter: Option<u32>,
    #[command(flatten)]
    seed: SeedArg,
    /// How to write them [default: grid, or json for a large side and for rules that a grid cannot show]
    #[arg(short, long, value_name = "F", ignore_case = true, value_parser = Form::among(FORMS))]
    format: Option<Form>,
    /// Write their answers to FILE, in the same order; its ending picks their format
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    #[command(flatten)]
    control: ControlArgs,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    base: BaseArg,
}

pub fn run(args: Args) -> Outcome {
    args.seed.with(|seed| generate(&args, seed))
}

fn generate(args: &Args, seed: u64) -> Outcome {
    let options = GenerateOptions::new()
        .with_rules(args.rules)
        .with_difficulty(args.difficulty)
        .with_fixed(args.fixed)
        .with_scatter(args.scatter)
        .with_seed(seed);
    let control = args.control.start();
    let (size, base) = (input::size(&args.size)?, args.base.get());
    let levels = queens::generate_with(size, &options, &control)?.take(args.count);
    let has_grid = matches!(args.rules, Rules::Queens | Rules::Regions)
        && Format::default_for(size) == Format::Grid;
    let usual = Form::from(if has_grid { Format::Grid } else { Format::Json });
    let form = args.format.unwrap_or(usual);
    let blanks = |sheet: &mut Sheet| {
        (0..args.count).try_for_each(|_| sheet.add_puzzle(&Puzzle::new(size), ""))
    };
    form.admit_sheet(blanks)?;
    let mut output = args.output.open_as(form)?;
    let is_output = |path: &PathBuf| output.replaces(path) || args.answers == args.output.output;
    if args.answers.as_ref().is_some_and(is_output) {
        return Err(Failure::refused("--answers and --output name the same file"));
    }
    if form == Form::Picture(Some(Conversion::Pdf)) && args.answers.is_none() {
        let book = draw::book(&levels.collect::<Result<Vec<_>, _>>()?)?;
        // The book is PDF already, and needs no conversion.
        output.with_form(Form::Text)?.answer(book)?;
        return Ok(Exit::Answered);
    }
    let open_answers = |path: &Path| {
        let form = args.answers_format(path)?.unwrap_or(usual);
        form.admit_sheet(blanks)?;
        let answers = Output::open(Some(path))?.with_form(form)?;
        Outcome::Ok(answers.writer(form.format()?, base))
    };
    let mut answers = args.answers.as_deref().map(open_answers).transpose()?;
    let mut sheet = Sheet::new(base);
    for (index, level) in levels.enumerate() {
        let level = level?;
        match form {
            Form::Json => output.json_line(&level)?,
            Form::Picture(_) => {
                sheet.add_puzzle(&level.puzzle, level.difficulty.map_or("", Difficulty::name))?
            }
            _ => {
                write!(output, "{}", if index == 0 { "" } else { "\n" })?;
                grid::puzzle_with(&level.puzzle, output.look(), &mut output)?;
            }
        }
        // A puzzle with one solution may take seconds to make, so it is shown at once.
        if level.difficulty.is_some() {
            output.flush()?;
        }
        if let (Some(answers), Some(solution)) = (&mut answers, &level.solution) {
            answers.set_puzzle(&level.puzzle);
            answers.write_solution(solution)?;
        }
    }
    if let Form::Picture(_) = form {
        output.write_all(sheet.finish()?.as_bytes())?;
    }
    let answers = answers.map(|answers| answers.finish()).transpose()?;
    let mut outputs = Vec::from_iter([output].into_iter().chain(answers));
    // Neither file changes unless both pictures can be made.
    outputs.iter_mut().try_for_each(Output::convert)?;
    outputs.into_iter().try_for_each(Output::commit)?;
    Ok(Exit::Answered)
}

impl Args {
    /// The format of the answers file: the one that its ending names, or else `--format`. A
    /// picture format that matches the ending of `--output` is not passed on, so that
    /// `-o sheet.svg --answers answers.txt` writes the answers as text.
    fn answers_format(&self, path: &Path) -> Outcome<Option<Form>> {
        let of_output = self.output.output.as_deref().map(|it| Form::by_ending(it, FORMS));
        let of_output = of_output.and_then(Result::ok).flatten();
        let shared =
            self.format.filter(|&it| !matches!(it, Form::Picture(_)) || Some(it) != of_output);
        Ok(Form::by_ending(path, &Form::boards_and(&[]))?.or(shared))
    }
}
