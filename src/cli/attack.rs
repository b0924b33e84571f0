//! `queens attack`.

use std::io::{self, Write};
use std::path::PathBuf;

use queens::format::{Base, Format, PositionReader, ReadOptions, grid, read_square};
use queens::{Board, Square, attackers, draw};

use crate::cli::args::{BaseArg, OutputArg};
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::input::{self, EncodingArg, Input};

const FORMS: &[Form] =
    &[Form::Json, Form::Boards(Format::Chess), Form::Boards(Format::Grid), Form::SVG];
/// What the prompt asks the user to paste, when standard input is a terminal.
pub const WANTED: &str = "a position: `queens = [[0,1],[3,3]], king = [0,0]`, a FEN or a grid";

/// Find the queens that attack a king (LeetCode 1222)
///
/// A queen attacks along its row, column and diagonals, and cannot pass another piece. Reads
/// `queens = [[R,C],...], king = [R,C]`, the two lists alone, a JSON object, a FEN, or a grid
/// with K and Q. Prints the attackers, sorted: a line for each position.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens attack --king 0,0 --queens '[[0,1],[0,4],[3,3]]'   prints [[0,1],[3,3]]
  echo '7Q/8/8/8/8/8/Q7/k6Q' | queens attack -f grid        draws the lines of attack
  queens attack position.txt -o position.svg")]
pub struct Args {
    /// A file with the position, or JSON Lines with several [default: standard input]
    #[arg(value_name = "FILE", conflicts_with = "queens")]
    file: Option<PathBuf>,

    /// The king's square, where the input has no king or several
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    king: Option<String>,

    /// The queens' squares, in place of a file
    #[arg(long, value_name = "[[R,C],...]")]
    queens: Option<String>,

    /// The side of the board [default: 8, unless the input shows another]
    #[arg(long, value_name = "N")]
    size: Option<String>,

    /// How to write the answer: the attackers in json or chess, or the position as a grid or a
    /// picture
    #[arg(short, long, value_name = "F", default_value = "json", ignore_case = true, value_parser = Form::among(FORMS))]
    format: Form,

    #[command(flatten)]
    base: BaseArg,

    #[command(flatten)]
    encoding: EncodingArg,

    #[command(flatten)]
    output: OutputArg,
}

pub fn run(args: Args) -> Outcome {
    let (base, format) = (args.base.get(), args.format.format()?);
    let (options, Input { name, reader }) = (args.options()?, args.input()?);
    let mut output = args.output.open_as(args.format)?;
    let mut positions = PositionReader::new(reader, &options);
    let mut is_first = true;
    while let Some(position) = positions.next() {
        input::warn(&name, positions.take_warnings());
        let position = position.map_err(|error| match error.location() {
            // An error with no line and column that is not an I/O error is about the flags, so it
            // does not get the file's name.
            None if error.io_error().is_none() => Failure::from(error),
            _ => Failure::from(error).about(&name),
        })?;
        format.check_size(position.size())?;
        match format {
            Format::Svg if !is_first => {
                return Err(Failure::refused(
                    "a picture shows one position, and there are several",
                ));
            }
            Format::Svg => output.write_all(draw::position(&position, base)?.as_bytes())?,
            Format::Grid => {
                output.write_all(if is_first { b"" } else { b"\n" })?;
                grid::position(&position, output.look(), &mut output)?;
            }
            Format::Chess => {
                let mut writer = output.writer(Format::Chess, base);
                writer.write_board(&Board::new(position.size(), attackers(&position))?)?;
                output = writer.finish()?;
            }
            _ => {
                let squares = attackers(&position).into_iter().map(|queen| base.square(queen));
                output.json_line(&Vec::from_iter(squares))?;
            }
        }
        is_first = false;
    }
    output.commit()?;
    Ok(Exit::Answered)
}

impl Args {
    fn options(&self) -> Outcome<ReadOptions> {
        let size = self.size.as_deref().map(input::size).transpose();
        Ok(ReadOptions::new()
            .with_base(self.base.get())
            .with_size(size.map_err(|failure| failure.about("--size"))?)
            .with_king(king(self.king.as_deref(), self.base.base)?)
            .with_encoding(self.encoding.encoding))
    }

    fn input(&self) -> Outcome<Input> {
        match &self.queens {
            Some(_) if self.king.is_none() => {
                Err(Failure::refused("--queens needs the king too: give --king R,C"))
            }
            Some(list) => Ok(Input {
                name: "--queens".into(),
                reader: Box::new(io::Cursor::new(list.clone())),
            }),
            None => input::open(self.file.as_deref(), WANTED),
        }
    }
}

/// Reads the square of `--king`.
pub fn king(flag: Option<&str>, base: Option<Base>) -> Outcome<Option<Square>> {
    let king = flag.map(|king| read_square(king, base.unwrap_or_default())).transpose();
    king.map_err(|error| Failure::from(error).about("--king"))
}
