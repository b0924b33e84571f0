//! `queens show`.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::PathBuf;

use queens::Board;
use queens::format::{self, Base, Format, grid};

use crate::cli::args::OutputArg;
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::input::{BoardArgs, Boards, ConstraintArgs, Game};
use crate::cli::output::Output;

/// Convert boards to another format, or draw them
///
/// Reads whatever `queens check` reads. In a picture, and in a grid on a terminal, queens that attack
/// each other are marked.
#[derive(clap::Args)]
#[command(mut_group("constraints", |group| group.requires("puzzle")))]
#[command(mut_arg("rules", |rules| rules.requires("puzzle")))]
#[command(after_help = "\
Examples:
  echo 2 5 3 0 7 4 6 1 | queens show             as a grid
  queens show answer.txt --format fen            in another format
  queens show answers.txt -o sheet.svg           as a picture, with conflicts marked
  queens show --puzzle blocked.param -f json     a puzzle as grid, json or svg
  queens show --puzzle 8 -f dimacs               for a SAT solver; lp is for a MIP solver")]
pub struct Args {
    /// A file of boards [default: standard input]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    #[command(flatten)]
    boards: BoardArgs,

    /// Show this puzzle instead of boards: a board size, a puzzle file, or - for standard input
    #[arg(long, value_name = "PUZZLE", conflicts_with_all = ["file", "from", "size"])]
    puzzle: Option<OsString>,

    #[command(flatten)]
    constraints: ConstraintArgs,

    /// How to write boards or a puzzle
    #[arg(short, long, value_name = "F", ignore_case = true, value_parser = Form::among(&Form::boards_and(&[Form::Dimacs, Form::Lp])))]
    format: Option<Form>,

    /// The number of the first row and column in what is written [default: --base, or 0]
    #[arg(long, value_name = "0|1")]
    to_base: Option<Base>,

    #[command(flatten)]
    output: OutputArg,
}

pub fn run(args: Args) -> Outcome {
    let base = args.to_base.or(args.boards.base).unwrap_or_default();
    let output = args.output.open_as(args.format.unwrap_or(Form::Text))?;
    match &args.puzzle {
        Some(source) => show_puzzles(&args, source, base, output)?,
        None => show_boards(&args, base, output)?,
    }
    Ok(Exit::Answered)
}

fn show_boards(args: &Args, base: Base, mut output: Output) -> Outcome<()> {
    let chosen = args.format.map(Form::format).transpose()?;
    let options = args.boards.options()?.with_encoding(args.constraints.encoding());
    let mut boards = Boards::open(args.file.as_deref(), &options)?.fuse();
    let first = boards.next().transpose()?;
    let format = chosen.unwrap_or(first.as_ref().map_or(Format::Grid, usual_format));
    let boards = first.map(Ok).into_iter().chain(boards);
    if format == Format::Grid && output.is_terminal() {
        for (place, board) in boards.enumerate() {
            write!(output, "{}", if place == 0 { "" } else { "\n" })?;
            write_with_faults(&board?, base, &mut output)?;
        }
        return output.commit();
    }
    let mut writer = output.writer(format, base);
    for (number, board) in (1u64..).zip(boards) {
        let about = |error: queens::Error| match error.io_error() {
            Some(_) => Failure::from(error),
            None => Failure::from(error).about(format_args!("board {number}")),
        };
        let board = board?;
        format.check_board(&board).and_then(|()| writer.write_board(&board)).map_err(about)?;
    }
    writer.finish()?.commit()
}

/// Bare columns cannot hold a board that lacks a queen in some row.
fn usual_format(board: &Board) -> Format {
    match Format::default_for(board.size()) {
        Format::Columns if board.columns().is_none() => Format::Json,
        format => format,
    }
}

/// A grid for a terminal, with the board's faults below it.
fn write_with_faults(board: &Board, base: Base, output: &mut Output) -> Outcome<()> {
    grid::board(board, output.look(), output)?;
    let verdict = queens::check(board);
    if !verdict.is_valid() {
        writeln!(output, "{verdict}")?;
        verdict.reasons(base).iter().try_for_each(|reason| writeln!(output, "  {reason}"))?;
    }
    Ok(())
}

fn show_puzzles(args: &Args, source: &OsStr, base: Base, mut output: Output) -> Outcome<()> {
    let (constraints, read_base) = (&args.constraints, args.boards.base);
    if let Some(model @ (Form::Dimacs | Form::Lp)) = args.format {
        let write = if model == Form::Lp { format::write_lp } else { format::write_dimacs };
        write(&constraints.one(source, read_base)?, &mut output)?;
        return output.commit();
    }
    let chosen = args.format.map(Form::format).transpose()?;
    let with_moves = |game: Outcome<Game>| {
        let Game { puzzle, queens, marks, .. } = game?;
        Ok(puzzle.with_queens(queens)?.with_blocked(marks)?)
    };
    let puzzles =
        constraints.games(source, read_base)?.map(with_moves).collect::<Outcome<Vec<_>>>()?;
    // One format has to hold them all.
    let mut usual = puzzles.iter().map(|it| Format::default_for_puzzle(it, output.look()));
    let format = chosen.or(usual.find(|&it| it != Format::Grid)).unwrap_or(Format::Grid);
    let mut writer = output.writer(format, base);
    puzzles.iter().try_for_each(|puzzle| writer.write_puzzle(puzzle))?;
    writer.finish()?.commit()
}
