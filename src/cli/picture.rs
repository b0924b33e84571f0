//! The three forms of a picture. A command draws SVG, and its output converts that.

use std::path::Path;

use clap::builder::TypedValueParser;
use queens::draw::{self, Sheet};
use queens::format::Format;
use queens::{Board, Puzzle};

use crate::cli::args::one_of;
use crate::cli::exit::Outcome;

#[derive(Clone, Copy, PartialEq)]
pub enum Conversion {
    Png,
    Tikz,
}

impl Conversion {
    const ALL: [Self; 2] = [Self::Png, Self::Tikz];

    fn name(self) -> &'static str {
        ["png", "tikz"][self as usize]
    }

    fn ending(self) -> &'static str {
        ["png", "tex"][self as usize]
    }

    pub fn apply(self, svg: &str) -> queens::Result<Vec<u8>> {
        match self {
            Self::Png => draw::to_png(svg),
            Self::Tikz => draw::to_tikz(svg).map(String::into_bytes),
        }
    }
}

/// The formats of a command that can draw.
pub trait Formats: Copy + PartialEq + Send + Sync + 'static {
    const SVG: Self;

    fn name(self) -> &'static str;
}

impl Formats for Format {
    const SVG: Self = Self::Svg;

    fn name(self) -> &'static str {
        self.name()
    }
}

/// What `--format` names. For `png` and `tikz`, the command sees its own format `svg`.
#[derive(Clone, Copy)]
pub struct Choice<F> {
    pub format: F,
    pub conversion: Option<Conversion>,
}

impl<F: Formats> Choice<F> {
    /// Parses the name of one of these formats, `png` or `tikz`.
    pub fn among(formats: &[F]) -> impl TypedValueParser<Value = Self> + use<F> {
        let choices = formats.iter().flat_map(|&format| {
            let converted = Conversion::ALL.map(Self::converted).into_iter();
            [Self::from(format)].into_iter().chain(converted.filter(move |_| format == F::SVG))
        });
        one_of(&Vec::from_iter(choices), Self::name)
    }

    /// The picture that a file's ending asks for.
    pub fn for_file(path: &Path) -> Option<Self> {
        let is_ending = |name| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(name));
        let conversion = Conversion::ALL.into_iter().find(|it| is_ending(it.ending()));
        conversion.map(Self::converted).or(is_ending("svg").then(|| F::SVG.into()))
    }

    fn converted(conversion: Conversion) -> Self {
        Self { format: F::SVG, conversion: Some(conversion) }
    }

    pub fn name(self) -> &'static str {
        self.conversion.map_or(self.format.name(), Conversion::name)
    }

    /// Refuses a sheet that will be too large, before the work of filling it. `fill` adds boards that
    /// take the room of those to come.
    pub fn admit_sheet(self, fill: impl FnOnce(&mut Sheet) -> queens::Result<()>) -> Outcome<()> {
        if self.format != F::SVG {
            return Ok(());
        }
        let mut sheet = Sheet::new(Default::default());
        fill(&mut sheet)?;
        Ok(self.conversion.map_or(Ok(()), |_| sheet.convertible())?)
    }
}

/// Adds a board that takes the room of an answer to this puzzle.
pub fn add_stand_in(sheet: &mut Sheet, puzzle: &Puzzle) -> queens::Result<()> {
    sheet.add_answer(puzzle, Board::from_columns(&Vec::from_iter(0..puzzle.size()))?)
}

impl<F> From<F> for Choice<F> {
    fn from(format: F) -> Self {
        Self { format, conversion: None }
    }
}
