//! `queens show`.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::PathBuf;

use queens::format::{self, Base, Format, Look, Writer};
use queens::{Board, Puzzle, Square, draw};

use crate::args::{FormatArg, OutputArg};
use crate::exit::{Exit, Failure, Outcome};
use crate::input::{BoardArgs, Boards, ConstraintArgs};
use crate::output::Output;

/// Convert boards to another format, or draw them
///
/// Reads whatever `queens check` reads. In svg, and in a grid on a terminal, queens that attack
/// each other are marked.
#[derive(clap::Args)]
#[command(mut_group("ConstraintArgs", |group| group.requires("puzzle")))]
#[command(after_help = "\
Examples:
  echo 2 5 3 0 7 4 6 1 | queens show             as a grid
  queens show answer.txt --format fen            in another format
  queens show answers.txt -f svg -o sheet.svg    as a picture, with conflicts marked
  queens show --puzzle blocked.param -f json     a puzzle as grid, json or svg")]
pub struct Args {
    /// A file of boards [default: standard input]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    #[command(flatten)]
    boards: BoardArgs,

    /// Show this puzzle instead of boards: a board size, a puzzle file, or - for standard input
    #[arg(long, value_name = "PUZZLE", allow_negative_numbers = true, conflicts_with_all = ["file", "from", "size"])]
    puzzle: Option<OsString>,

    #[command(flatten)]
    constraints: ConstraintArgs,

    #[command(flatten)]
    format: FormatArg,

    /// The number of the first row and column in what is written [default: --base, or 0]
    #[arg(long, value_name = "0|1")]
    to_base: Option<Base>,

    #[command(flatten)]
    output: OutputArg,
}

pub fn run(args: Args) -> Outcome {
    let base = args.to_base.or(args.boards.base).unwrap_or_default();
    let output = args.output.open()?;
    match &args.puzzle {
        Some(source) => show_puzzles(&args, source, base, output)?,
        None => show_boards(&args, base, output)?,
    }
    Ok(Exit::Answered)
}

fn show_boards(args: &Args, base: Base, mut output: Output) -> Outcome<()> {
    let mut boards = Boards::open(args.file.as_deref(), &args.boards.options()?)?.fuse();
    let first = boards.next().transpose()?;
    let format = args.format.format.unwrap_or(first.as_ref().map_or(Format::Grid, usual_format));
    let boards = first.map(Ok).into_iter().chain(boards);
    if format == Format::Grid && output.is_terminal() {
        for (place, board) in boards.enumerate() {
            let grid = marked_grid(&board?, base, output.look())?;
            write!(output, "{}{grid}", if place == 0 { "" } else { "\n" })?;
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

/// A grid for a terminal, with the board's faults below it. An attacked queen gets another glyph,
/// which still reads back as a queen.
fn marked_grid(board: &Board, base: Base, look: Look) -> Outcome<String> {
    let mut writer = Writer::new(Vec::new(), Format::Grid).with_look(look);
    writer.write_board(board)?;
    let grid = String::from_utf8_lossy(&writer.finish()?).into_owned();
    let verdict = queens::check(board);
    if verdict.is_valid() {
        return Ok(grid);
    }
    let (queen, marked) = match look {
        Look::Color => ("♛", "\x1b[38;5;231;48;5;160m♕"),
        Look::Glyphs => ("♛", "♕"),
        _ => ("Q", "q"),
    };
    let attacked = queens::attacked_queens(board);
    let mut parts = grid.split(queen);
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (square, part) in board.queens().iter().zip(parts) {
        text.extend([if attacked.binary_search(square).is_ok() { marked } else { queen }, part]);
    }
    text += &format!("{verdict}\n");
    text.extend(verdict.reasons(base).iter().map(|reason| format!("  {reason}\n")));
    Ok(text)
}

fn show_puzzles(args: &Args, source: &OsStr, base: Base, mut output: Output) -> Outcome<()> {
    let (constraints, read_base) = (&args.constraints, args.boards.base.unwrap_or_default());
    match args.format.format.unwrap_or(Format::Grid) {
        Format::Json => {
            for puzzle in constraints.all(source, read_base)? {
                writeln!(output, "{}", format::puzzle_json(&puzzle))?;
            }
            output.commit()
        }
        Format::Grid => output.answer(puzzle_grid(&constraints.one(source, read_base)?)?),
        Format::Svg => output.answer(draw::puzzle(&constraints.one(source, read_base)?, base)?),
        format => Err(Failure::refused(format!(
            "{format} has no way to write a blocked square: show a puzzle as grid, json or svg"
        ))),
    }
}

fn puzzle_grid(puzzle: &Puzzle) -> Outcome<String> {
    let size = puzzle.size();
    Format::Grid.check_size(size)?;
    if puzzle.queens().iter().any(|&queen| puzzle.forbids(queen)) {
        return Err(Failure::refused(
            "a grid cannot show a fixed queen on a forbidden square: use --format json or svg",
        ));
    }
    let cell = |square| match puzzle.queens().binary_search(&square) {
        Ok(_) => 'Q',
        Err(_) if puzzle.forbids(square) => 'x',
        Err(_) => '.',
    };
    let row = |row| (0..size).map(move |column| cell(Square::new(row, column))).chain(['\n']);
    Ok((0..size).flat_map(row).collect())
}
