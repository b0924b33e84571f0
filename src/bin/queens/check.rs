//! `queens check`.

mod json;
mod text;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use queens::format::Base;
use queens::{Board, CheckOptions, Control, ListChecker, ListVerdict, Puzzle, Verdict};

use crate::args::{OutputArg, ThreadsArg};
use crate::exit::{Exit, Failure, Outcome};
use crate::input::{BoardArgs, Boards, ConstraintArgs};

/// Say whether boards are solutions, and if not, why
///
/// Reads one board or a list of them, in any text format that queens writes, or as [row,column]
/// pairs or a 0/1 matrix. The exit code is 0 if all is well, and 1 if a board is invalid or,
/// with --all, if the list has a duplicate or lacks a solution.
#[derive(clap::Args)]
#[command(mut_group("ConstraintArgs", |group| group.requires("puzzle")))]
#[command(after_help = "\
Examples:
  echo 1 3 0 2 | queens check                   is this a solution?
  ./my-solver 8 | queens check --all            did it find them all, each once?
  queens check answer.txt --puzzle puzzle.json  does it answer this puzzle?")]
pub struct Args {
    /// A file of boards [default: standard input]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    #[command(flatten)]
    boards: BoardArgs,

    /// Expect every solution once, in any order
    #[arg(long)]
    all: bool,

    /// With --all, expect one solution of each class under rotation and reflection
    #[arg(long, requires = "all")]
    unique: bool,

    /// The puzzle that the boards must answer: a board size or a puzzle file
    #[arg(long, value_name = "PUZZLE", allow_negative_numbers = true)]
    puzzle: Option<OsString>,

    #[command(flatten)]
    constraints: ConstraintArgs,

    /// How to write the report
    #[arg(short, long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,

    #[command(flatten)]
    output: OutputArg,

    #[command(flatten)]
    threads: ThreadsArg,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum ReportFormat {
    #[default]
    Text,
    Json,
}

/// A board that is invalid or a duplicate.
struct Fault {
    /// Its place in the list, from 1.
    number: u64,
    line: u64,
    /// The numbering that its squares are named in.
    base: Base,
    verdict: Verdict,
    /// The number of the board that it repeats.
    duplicate_of: Option<u64>,
}

/// The end of a report.
struct Summary {
    boards: u64,
    invalid: u64,
    /// The last board's size and numbering.
    size: u32,
    base: Base,
    /// Only with `--all`.
    list: Option<ListVerdict>,
}

impl Summary {
    fn passed(&self) -> bool {
        self.list.as_ref().map_or(self.invalid == 0, ListVerdict::is_valid)
    }

    fn exit(&self) -> Exit {
        if self.passed() { Exit::Answered } else { Exit::No }
    }
}

/// A report is written as the boards are read, so a list of any length fits in memory.
trait Report {
    fn fault(&mut self, fault: Fault) -> io::Result<()>;
    fn finish(&mut self, summary: &Summary) -> io::Result<()>;
}

pub fn run(args: Args) -> Outcome {
    let puzzle = args.puzzle()?;
    let mut output = args.output.open()?;
    let summary = match args.format {
        ReportFormat::Text => args.report(puzzle, &mut text::Text::new(&mut output)),
        ReportFormat::Json => args.report(puzzle, &mut json::Json::new(&mut output)),
    }?;
    output.commit().map_err(|failure| failure.after(summary.exit()))?;
    Ok(summary.exit())
}

impl Args {
    fn puzzle(&self) -> Outcome<Option<Puzzle>> {
        let boards_from_stdin = self.file.as_deref().is_none_or(|file| file == Path::new("-"));
        if boards_from_stdin && self.puzzle.as_ref().is_some_and(|puzzle| puzzle == "-") {
            return Err(Failure::refused(
                "the boards and --puzzle cannot both come from standard input",
            ));
        }
        let base = self.boards.base.unwrap_or_default();
        self.puzzle.as_ref().map(|source| self.constraints.one(source, base)).transpose()
    }

    fn report(&self, puzzle: Option<Puzzle>, report: &mut impl Report) -> Outcome<Summary> {
        let options = self.boards.options()?.with_default_size(puzzle.as_ref().map(Puzzle::size));
        let mut boards = Boards::open(self.file.as_deref(), &options)?;
        let puzzle = puzzle.or(options.size.map(Puzzle::new));
        let (mut judge, control) = (Judge::new(self, puzzle), self.threads.control());
        let base = self.boards.base.unwrap_or_default();
        let mut summary = Summary { boards: 0, invalid: 0, size: 0, base, list: None };
        while let Some(board) = boards.next().transpose()? {
            self.check_numbering(&boards)?;
            let (verdict, original) = judge.judge(&board, &control)?;
            summary.boards += 1;
            summary.invalid += u64::from(!verdict.is_valid());
            (summary.size, summary.base) = (board.size(), boards.reader.base());
            if !verdict.is_valid() || original.is_some() {
                let fault = Fault {
                    number: summary.boards,
                    line: boards.reader.line(),
                    base: summary.base,
                    verdict,
                    duplicate_of: original.map(|place| place + 1),
                };
                report.fault(fault).map_err(|error| Failure::from(error).after(Exit::No))?;
            }
        }
        if summary.boards == 0 && !self.all && options.size.is_none() && self.puzzle.is_some() {
            let message = "the list holds no board: give --all to ask whether that is right";
            return Err(Failure::refused(message).about(&boards.name));
        }
        if let Judge::List(checker) = judge {
            summary.list = Some(checker.finish(&control)?);
        }
        report.finish(&summary).map_err(|error| Failure::from(error).after(summary.exit()))?;
        Ok(summary)
    }

    /// Without `--base`, the squares of the flags count from 0, whatever the boards do.
    fn check_numbering(&self, boards: &Boards) -> Outcome<()> {
        let is_detected = self.boards.base.is_none() && boards.reader.base() == Base::One;
        if is_detected && self.constraints.names_squares() {
            return Err(Failure::refused(format!(
                "{}: line {}: this board is numbered from 1, but --queen and --block count from \
                 0: give --base 1, and number them from 1 too",
                boards.name,
                boards.reader.line()
            )));
        }
        Ok(())
    }
}

/// Takes each board by itself, or as part of a list that should be complete.
enum Judge {
    Each(CheckOptions),
    List(Box<ListChecker>),
}

impl Judge {
    fn new(args: &Args, puzzle: Option<Puzzle>) -> Self {
        let checker = ListChecker::new().with_unique(args.unique);
        match (args.all, puzzle) {
            (false, None) => Self::Each(CheckOptions::new()),
            (false, Some(puzzle)) => Self::Each(CheckOptions::new().with_puzzle(puzzle)),
            (true, None) => Self::List(Box::new(checker)),
            (true, Some(puzzle)) => Self::List(Box::new(checker.with_puzzle(puzzle))),
        }
    }

    /// The board's verdict, and the place of an earlier board that it repeats.
    fn judge(&mut self, board: &Board, control: &Control) -> Outcome<(Verdict, Option<u64>)> {
        Ok(match self {
            Self::Each(options) => (queens::check_with(board, options, control)?, None),
            Self::List(checker) => {
                let entry = checker.add(board, control)?;
                (entry.verdict, entry.duplicate_of)
            }
        })
    }
}
