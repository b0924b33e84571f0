//! What `--format` names, in every command.

use std::path::Path;

use clap::builder::TypedValueParser;
use queens::draw::{Conversion, Sheet};
use queens::format::Format;
use queens::{Board, Puzzle};

use crate::cli::args::one_of;
use crate::cli::exit::{Failure, Outcome};
use crate::cli::output::format_for;

/// The form of an answer. Each command offers some of these.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Text,
    Json,
    /// A JSON object for each puzzle, where `Json` is a bare board.
    Jsonl,
    Csv,
    Dimacs,
    Lp,
    /// A format that only boards have, such as `fen`.
    Boards(Format),
    /// The command draws SVG, and its [`Output`](super::output::Output) does any conversion.
    Picture(Option<Conversion>),
}

impl Form {
    pub const SVG: Self = Self::Picture(None);

    /// Parses the name of one of these forms. Where `svg` is offered, so is what it converts to.
    pub fn among(forms: &[Self]) -> impl TypedValueParser<Value = Self> + use<> {
        one_of(&with_conversions(forms), Self::name)
    }

    /// Every format of boards, and then these forms.
    pub fn boards_and(others: &[Self]) -> Vec<Self> {
        Format::ALL.iter().copied().map(Self::from).chain(others.iter().copied()).collect()
    }

    /// The form, among these, that a file's ending names, if it names any. This is for a second
    /// output file such as `--answers`: the ending of `--output` already sets the default
    /// `--format`.
    pub fn by_ending(path: &Path, forms: &[Self]) -> Outcome<Option<Self>> {
        let forms = with_conversions(forms);
        let names = Vec::from_iter(forms.iter().map(|form| form.name()));
        let name = format_for(path, &names).map_err(Failure::refused)?;
        Ok(forms.into_iter().find(|form| Some(form.name()) == name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Json => "json",
            Self::Jsonl => "jsonl",
            Self::Csv => "csv",
            Self::Dimacs => "dimacs",
            Self::Lp => "lp",
            Self::Boards(format) => format.name(),
            Self::Picture(conversion) => conversion.map_or("svg", Conversion::name),
        }
    }

    /// The format that boards take in this form. It fails for a form that holds none.
    pub fn format(self) -> Outcome<Format> {
        let name = self.name();
        match self {
            Self::Boards(format) => Ok(format),
            Self::Json | Self::Jsonl => Ok(Format::Json),
            Self::Picture(_) => Ok(Format::Svg),
            Self::Dimacs | Self::Lp => {
                Err(Failure::refused(format!("{name} is a format of puzzles: give --puzzle")))
            }
            Self::Text | Self::Csv => Err(Failure::refused(format!(
                "--format {name} is for --table and --trials: write a board as columns or grid"
            ))),
        }
    }

    /// Refuses a sheet that will be too large, before the work of finding its boards. `fill` adds
    /// placeholders of the same size and number.
    pub fn admit_sheet(self, fill: impl FnOnce(&mut Sheet) -> queens::Result<()>) -> Outcome<()> {
        let Self::Picture(conversion) = self else { return Ok(()) };
        let mut sheet = Sheet::new(Default::default());
        fill(&mut sheet)?;
        match conversion {
            Some(Conversion::Png | Conversion::Tikz) => Ok(sheet.check_pixels()?),
            Some(Conversion::Pdf) | None => Ok(()),
        }
    }
}

impl From<Format> for Form {
    fn from(format: Format) -> Self {
        match format {
            Format::Json => Self::Json,
            Format::Svg => Self::SVG,
            _ => Self::Boards(format),
        }
    }
}

fn with_conversions(forms: &[Form]) -> Vec<Form> {
    let mut all = Vec::new();
    for &form in forms {
        all.push(form);
        if form == Form::SVG {
            all.extend(Conversion::ALL.iter().map(|&conversion| Form::Picture(Some(conversion))));
        }
    }
    all
}

/// Adds a placeholder board that takes as much room as a solution of this puzzle.
pub fn add_placeholder(sheet: &mut Sheet, puzzle: &Puzzle) -> queens::Result<()> {
    sheet.add_answer(puzzle, Board::from_columns(&Vec::from_iter(0..puzzle.size()))?)
}
