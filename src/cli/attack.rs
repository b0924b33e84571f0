//! `queens attack`.

use std::io::{self, Write};
use std::path::PathBuf;

use queens::format::{Base, Format, ReadOptions, grid, read_position_with_warnings, read_square};
use queens::{Board, Position, Square, attackers, draw};

use crate::cli::args::{BaseArg, OutputArg};
use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::input::{self, Input};
use crate::cli::picture::Choice;

const FORMATS: &[Format] = &[Format::Json, Format::Chess, Format::Grid, Format::Svg];

/// Find the queens that attack a king
///
/// A queen attacks along its row, column and diagonals, and cannot pass another piece. Reads
/// `queens = [[R,C],...], king = [R,C]`, the two lists alone, a JSON object, a FEN, or a grid
/// with K and Q. Prints the attackers, sorted.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens attack --king 0,0 --queens '[[0,1],[0,4],[3,3]]'   prints [[0,1],[3,3]]
  echo '7Q/8/8/8/8/8/Q7/k6Q' | queens attack -f grid        draws the lines of attack
  queens attack position.txt -o position.svg")]
pub struct Args {
    /// A file with the position [default: standard input]
    #[arg(value_name = "FILE", conflicts_with = "queens")]
    file: Option<PathBuf>,

    /// The king's square, where the input has no king or several
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    king: Option<String>,

    /// The queens' squares, in place of a file
    #[arg(long, value_name = "[[R,C],...]")]
    queens: Option<String>,

    /// The side of the board [default: 8, unless the input shows another]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<String>,

    /// How to write the answer: the attackers in json or chess, or the position as a grid or a
    /// picture [default: json]
    #[arg(short, long, value_name = "F", ignore_case = true, value_parser = Choice::among(FORMATS))]
    format: Option<Choice<Format>>,

    #[command(flatten)]
    base: BaseArg,

    #[command(flatten)]
    output: OutputArg,
}

pub fn run(args: Args) -> Outcome {
    let (position, base) = (args.position()?, args.base.get());
    let choice = args.output.choose(args.format, Format::Json);
    choice.format.check_size(position.size())?;
    let mut output = args.output.open_as(choice)?;
    match choice.format {
        Format::Svg => output.write_all(draw::position(&position, base)?.as_bytes())?,
        Format::Grid => grid::position(&position, output.look(), &mut output)?,
        Format::Chess => {
            let mut writer = output.writer(Format::Chess, base);
            writer.write_board(&Board::new(position.size(), attackers(&position))?)?;
            output = writer.finish()?;
        }
        _ => writeln!(output, "{}", json(&attackers(&position), base))?,
    }
    output.commit()?;
    Ok(Exit::Answered)
}

impl Args {
    fn position(&self) -> Outcome<Position> {
        let base = self.base.get();
        let size = self.size.as_deref().map(input::size).transpose();
        let king = self.king.as_deref().map(|king| read_square(king, base)).transpose();
        let options = ReadOptions::new()
            .with_base(base)
            .with_size(size.map_err(|failure| failure.about("--size"))?)
            .with_king(king.map_err(|error| Failure::from(error).about("--king"))?);
        let Input { name, reader } = match &self.queens {
            Some(_) if self.king.is_none() => {
                return Err(Failure::refused("--queens needs the king too: give --king R,C"));
            }
            Some(list) => {
                Input { name: "--queens".into(), reader: Box::new(io::Cursor::new(list.clone())) }
            }
            None => {
                let wanted = "a position: `queens = [[0,1],[3,3]], king = [0,0]`, a FEN or a grid";
                input::open(self.file.as_deref(), wanted)?
            }
        };
        let read = read_position_with_warnings(reader, &options);
        let (position, warnings) = read.map_err(|error| match error.location() {
            // Without a place, the fault is in the flags or in the reading itself.
            None if error.io_error().is_none() => Failure::from(error),
            _ => Failure::from(error).about(&name),
        })?;
        input::warn(&name, warnings);
        Ok(position)
    }
}

fn json(squares: &[Square], base: Base) -> String {
    let pairs = squares.iter().map(|&square| base.square(square));
    let pairs: Vec<_> = pairs.map(|Square { row, column }| format!("[{row},{column}]")).collect();
    format!("[{}]", pairs.join(","))
}
