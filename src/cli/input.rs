//! What commands read: files, standard input, and the arguments that describe a puzzle or boards.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::iter;
use std::path::Path;

use queens::error::{Cause, TextCause};
use queens::format::{self, Base, BoardReader, InputFormat, PuzzleReader, ReadOptions};
use queens::{Board, ErrorKind, Obstacle, Puzzle, Rules, Square};

use crate::cli::args::{OutputArg, RulesArg, one_of};
use crate::cli::exit::{Failure, Outcome};
use crate::cli::terminal;

/// An open file or standard input.
pub struct Input {
    /// What messages call it.
    pub name: String,
    pub reader: Box<dyn Read>,
}

/// Opens `path`, or standard input for none or `-`. A terminal is asked to paste `wanted`.
pub fn open(path: Option<&Path>, wanted: &str) -> Outcome<Input> {
    let name = name(path);
    let Some(path) = path.filter(|&path| path != "-") else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            terminal::hint(format_args!("Paste {wanted}, then press {end} on a new line."));
        }
        return Ok(Input { name, reader: Box::new(io::stdin()) });
    };
    let file = File::open(path).map_err(|error| Failure::from(error).about(&name))?;
    Ok(Input { name, reader: Box::new(file) })
}

/// What messages call the input at `path`.
pub fn name(path: Option<&Path>) -> String {
    let file = path.filter(|&path| path != "-");
    file.map_or_else(|| "standard input".into(), |path| path.display().to_string())
}

/// [`open`] for a text of boards.
pub fn open_boards(path: Option<&Path>) -> Outcome<Input> {
    open(path, "boards: columns such as 1 3 0 2, grids, or any other format")
}

/// Passes on what the reader remarks about the input of this name.
pub fn warn(name: &str, warnings: Vec<impl Display>) {
    for warning in warnings {
        terminal::say(format_args!("warning: {name}: {warning}"));
    }
}

/// Reads a board size that was given as an argument.
pub fn size(text: &str) -> Outcome<u32> {
    Ok(format::read_size(text)?)
}

/// Reads the `R,C` that was given with `flag`, and holds it against the board.
pub fn square(flag: &str, text: &str, base: Base, size: u32) -> Outcome<Square> {
    let square = format::read_square(text, base).map_err(|e| Failure::from(e).about(flag))?;
    if square.row >= size || square.column >= size {
        let (square, first) = (base.square(square), base.offset());
        return Err(Failure::refused(format!(
            "{flag}: square {square} is off the {size} by {size} board, numbered from {first}"
        )));
    }
    Ok(square)
}

/// Names two fixed queens that attack each other, which is more often a slip than a question.
pub fn clash(puzzle: &Puzzle, base: Base) -> Option<String> {
    let has_a_pair = puzzle.queens().len() > 1;
    let Ok(Some(Obstacle::Attack(one, other))) = has_a_pair.then(|| queens::obstacle(puzzle))?
    else {
        return None;
    };
    Some(Obstacle::Attack(base.square(one), base.square(other)).to_string())
}

// A puzzle and what is added to it. A doc comment here would replace the command's own.
#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A board size, a puzzle file, a pzprjs link, or - for standard input
    #[arg(value_name = "PUZZLE", allow_negative_numbers = true)]
    puzzle: OsString,

    #[command(flatten)]
    constraints: ConstraintArgs,
}

impl PuzzleArgs {
    /// The puzzle of a command that takes only one.
    pub fn one(&self, base: Option<Base>) -> Outcome<Puzzle> {
        self.constraints.one(&self.puzzle, base)
    }

    /// The same without the squares of `--queen` and `--block`, which come beside it.
    pub fn one_and_squares(&self, base: Option<Base>) -> Outcome<(Puzzle, [Vec<Square>; 2])> {
        let puzzle = only(self.constraints.load(Path::new(&self.puzzle), base)?)?;
        let squares = self.constraints.squares(base, puzzle.size())?;
        Ok((puzzle, squares))
    }

    /// The puzzles of a command that answers each in turn.
    pub fn batch(&self, base: Option<Base>, output: &OutputArg) -> Outcome<Batch<'_>> {
        let mut rest = self.constraints.named(&self.puzzle, base)?;
        // An output file is written whole or not at all, so a bad puzzle must show before any work.
        let is_whole = output.names_file();
        let most = if is_whole || Path::new(&self.puzzle).is_file() { usize::MAX } else { 2 };
        let (mut ahead, mut names) = (Vec::new(), Vec::new());
        while ahead.len() < most {
            match rest.next() {
                Some(Ok((puzzle, name))) => {
                    ahead.push(puzzle);
                    names.push(name);
                }
                Some(Err(failure)) if ahead.is_empty() || is_whole => return Err(failure),
                end => {
                    let (is_cut_short, rest) = (end.is_some(), Box::new(end.into_iter()));
                    return Ok(Batch { ahead, names, rest, is_cut_short });
                }
            }
        }
        Ok(Batch { ahead, names, rest, is_cut_short: false })
    }
}

/// A puzzle, and what its file calls it.
pub type Named = (Puzzle, Option<String>);
type Puzzles<'a> = Box<dyn Iterator<Item = Outcome<Named>> + 'a>;

/// One puzzle or more. A bad one comes in its turn, so that the answers before it are not lost.
pub struct Batch<'a> {
    /// Those that can be refused before any work: all of a file's, and the first two of a pipe's.
    pub ahead: Vec<Puzzle>,
    names: Vec<Option<String>>,
    rest: Puzzles<'a>,
    is_cut_short: bool,
}

impl Batch<'_> {
    /// The puzzle, if it is the only one.
    pub fn only(&self) -> Option<&Puzzle> {
        self.ahead.first().filter(|_| self.ahead.len() == 1 && !self.is_cut_short)
    }

    /// All the puzzles, as they arrive.
    pub fn each(self) -> impl Iterator<Item = Outcome<Puzzle>> {
        self.named().map(|named| Ok(named?.0))
    }

    /// The same, with their names.
    pub fn named(self) -> impl Iterator<Item = Outcome<Named>> {
        self.ahead.into_iter().zip(self.names).map(Ok).chain(self.rest)
    }

    /// Says how many puzzles there are, where one is wanted.
    pub fn refuse(self, message: impl Fn(usize) -> String) -> Failure {
        match self.each().try_fold(0, |held, puzzle| puzzle.map(|_| held + 1)) {
            Ok(held) => Failure::refused(message(held)),
            Err(failure) => failure,
        }
    }
}

// The flags of `PuzzleArgs` alone, for a command that names its puzzle in another way.
#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("constraints").args(["queen", "block", "diagonals"]).multiple(true)))]
pub struct ConstraintArgs {
    /// Fix a queen on this square; may be repeated
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    queen: Vec<String>,

    /// Keep queens off this square; may be repeated
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    block: Vec<String>,

    /// Ban only the first D diagonals of a CSPLib diagonals file
    #[arg(long, value_name = "D")]
    diagonals: Option<usize>,

    #[command(flatten)]
    rules: RulesArg,
}

fn only(puzzles: Puzzles<'_>) -> Outcome<Puzzle> {
    let [(puzzle, _)] =
        puzzles.collect::<Outcome<Vec<_>>>()?.try_into().map_err(|all: Vec<_>| {
            Failure::refused(format!(
                "the file holds {} puzzles, and this takes one: `queens solve` and `queens count` \
             take several",
                all.len()
            ))
        })?;
    Ok(puzzle)
}

impl ConstraintArgs {
    /// Whether any flag depends on the numbering.
    pub fn names_squares(&self) -> bool {
        !self.queen.is_empty() || !self.block.is_empty()
    }

    /// The rules of the flag.
    pub fn rules(&self) -> Option<Rules> {
        self.rules.rules
    }

    /// The one puzzle that `source` names, with these constraints added.
    pub fn one(&self, source: impl AsRef<OsStr>, base: Option<Base>) -> Outcome<Puzzle> {
        only(self.named(source, base)?)
    }

    /// Every puzzle that `source` names, with these constraints added.
    pub fn all(&self, source: impl AsRef<OsStr>, base: Option<Base>) -> Outcome<Vec<Puzzle>> {
        self.named(source, base)?.map(|named| Ok(named?.0)).collect()
    }

    fn named(&self, source: impl AsRef<OsStr>, base: Option<Base>) -> Outcome<Puzzles<'_>> {
        let add = move |(puzzle, name): Named| {
            let [queens, blocked] = self.squares(base, puzzle.size())?;
            Ok((puzzle.with_queens(queens)?.with_blocked(blocked)?, name))
        };
        Ok(Box::new(self.load(Path::new(&source), base)?.map(move |puzzle| add(puzzle?))))
    }

    /// Those of `--queen`, and those of `--block`.
    fn squares(&self, base: Option<Base>, size: u32) -> Outcome<[Vec<Square>; 2]> {
        let read = |flag, texts: &[String]| -> Outcome<Vec<Square>> {
            texts.iter().map(|text| square(flag, text, base.unwrap_or_default(), size)).collect()
        };
        Ok([read("--queen", &self.queen)?, read("--block", &self.block)?])
    }

    /// A size wins over a file of the same name, which `./8` still reaches.
    fn load(&self, source: &Path, base: Option<Base>) -> Outcome<Puzzles<'static>> {
        let word = source.to_string_lossy();
        let wanted = r#"a puzzle: a grid, or JSON such as {"n":8,"queens":[[0,3]]}"#;
        match format::read_size(&word) {
            Ok(_) if self.diagonals.is_some() => {
                Err(Failure::refused("--diagonals needs a CSPLib diagonals file, not a size"))
            }
            Ok(size) => {
                let puzzle = Puzzle::new(size).with_rules(self.rules().unwrap_or_default())?;
                Ok(Box::new(iter::once(Ok((puzzle, None)))))
            }
            Err(_) if word.contains("://") && !source.exists() => {
                let reader = Box::new(io::Cursor::new(word.into_owned()));
                Ok(self.read(Input { name: "the link".into(), reader }, base))
            }
            Err(_) if word == "-" || source.try_exists().unwrap_or(true) => {
                Ok(self.read(open(Some(source), wanted)?, base))
            }
            Err(error) if error.kind() == ErrorKind::Limit || word.starts_with('-') => {
                Err(error.into())
            }
            Err(_) => Err(Failure::refused(format!(
                "{word:?} is neither a board size, such as 8, nor a file that exists"
            ))),
        }
    }

    fn read(&self, Input { name, reader }: Input, base: Option<Base>) -> Puzzles<'static> {
        let options = ReadOptions::new().with_diagonals(self.diagonals).with_base(base);
        let mut reader = PuzzleReader::new(reader, &options.with_rules(self.rules()));
        Box::new(iter::from_fn(move || {
            let puzzle = reader.next();
            warn(&name, reader.take_warnings());
            let named = puzzle?.map(|puzzle| (puzzle, reader.name().map(str::to_owned)));
            Some(named.map_err(|error| Failure::from(error).about(&name)))
        }))
    }
}

// How to read a file of boards.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// The format of the input, where it could be taken for another
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(InputFormat::ALL, InputFormat::name))]
    pub from: Option<InputFormat>,

    /// The number of the first row and column [default: what most boards show, or else 0]
    #[arg(long, value_name = "0|1")]
    pub base: Option<Base>,

    /// The side of the boards, where the input does not show it
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<String>,

    /// Refuse a line that is not part of a board, instead of passing over it
    #[arg(long)]
    strict: bool,
}

impl BoardArgs {
    /// What the flags say.
    pub fn options(&self) -> Outcome<ReadOptions> {
        let size = self.size.as_deref().map(size).transpose().map_err(|e| e.about("--size"))?;
        let options = ReadOptions::new().with_format(self.from).with_base(self.base);
        Ok(options.with_size(size).with_strict(self.strict))
    }
}

/// The boards of a file, whose name stands in any error.
pub struct Boards {
    pub name: String,
    pub reader: BoardReader<Box<dyn Read>>,
}

impl Boards {
    /// Opens `path`, or standard input for none or `-`.
    pub fn open(path: Option<&Path>, options: &ReadOptions) -> Outcome<Self> {
        let Input { name, reader } = open_boards(path)?;
        Ok(Self { name, reader: BoardReader::new(reader, options) })
    }
}

impl Iterator for Boards {
    type Item = Outcome<Board>;

    fn next(&mut self) -> Option<Outcome<Board>> {
        let Some(board) = self.reader.next() else {
            warn(&self.name, self.reader.account().warnings());
            return None;
        };
        Some(board.map_err(|error| {
            match error.cause() {
                Cause::Text(TextCause::NothingFound { .. }) => {
                    Failure::refused(format!("{error}; if it is a puzzle, give --puzzle"))
                        .about(&self.name)
                }
                _ => Failure::from(error).about(&self.name),
            }
        }))
    }
}
