//! Gives the candidates of a text, in order.

use std::io::BufRead;

use super::found::{Found, Shape, Subject};
use super::gather::Gatherer;
use super::limits;
use super::lines::{Lines, Place};
use super::options::InputFormat;
use super::plain;
use super::regions::{self, Sighting};
use super::scan::Scanner;
use crate::error::{Error, Result};

pub struct Finder<R> {
    lines: Lines<R>,
    pub scanner: Scanner,
    pub gatherer: Gatherer,
    /// Whether to look for regions, and if so, whether the caller expects them.
    pub regions: Option<bool>,
    pub warnings: Vec<Error>,
    /// The bytes since something was last found.
    bytes: usize,
    /// How the text ended, once it has. An error waits behind what was found before it.
    end: Option<Result<()>>,
}

impl<R: BufRead> Finder<R> {
    /// Reads `input`, which starts at `place`.
    pub fn new(input: R, place: Place, subject: Subject, format: Option<InputFormat>) -> Self {
        let (scanner, gatherer) = (Scanner::new(subject, format), Gatherer::new(subject, format));
        Self {
            lines: Lines::new(input, place),
            scanner,
            gatherer,
            regions: None,
            warnings: Vec::new(),
            bytes: 0,
            end: None,
        }
    }

    pub fn next(&mut self) -> Result<Option<Found>> {
        loop {
            if let Some(found) = self.gatherer.done.pop_front() {
                self.bytes = 0;
                return Ok(Some(found));
            } else if let Some(end) = &mut self.end {
                return std::mem::replace(end, Ok(())).map(|()| None);
            }
            self.end = self.advance().transpose();
        }
    }

    /// Takes one more piece of text, or gives `Some` at its end.
    fn advance(&mut self) -> Result<Option<()>> {
        if let Some(is_told) = self.regions.filter(|_| self.scanner.is_idle()) {
            match regions::sight(&mut self.lines, is_told)? {
                Sighting::Regions(regions, lines) => {
                    let ahead = self.lines.ahead().0.split_inclusive('\n');
                    let bytes = ahead.take(lines).map(str::len).sum();
                    return self.take_lines(Shape::Regions(regions.into()), bytes, lines as u64);
                }
                Sighting::Doubt(warning) => self.warnings.push(warning),
                Sighting::Nothing => {}
            }
        }
        let ahead = self.lines.ahead().0;
        if self.scanner.is_idle()
            && self.gatherer.is_between_grids()
            && let Some((grid, length)) = plain::grid(ahead, "\n")
            && ahead[length..].starts_with('\n')
        {
            let lines = u64::from(grid.size);
            return self.take_lines(Shape::Grid(grid), length + 1, lines);
        }
        let Some(piece) = self.lines.next()? else {
            return self.scanner.finish().and_then(|()| self.gatherer.flush()).map(Some);
        };
        self.bytes += piece.text.len() + 1;
        limits::ITEM_BYTES.hold(self.bytes, piece.place)?;
        limits::ensure_memory(self.bytes - piece.text.len() - 1, self.bytes)?;
        let outcome = self.scanner.take(piece);
        self.scanner.ready().try_for_each(|found| self.gatherer.push(found))?;
        outcome.map(|()| None)
    }

    /// Takes a shape that fills the next lines.
    fn take_lines(&mut self, shape: Shape, bytes: usize, lines: u64) -> Result<Option<()>> {
        self.scanner.add_line(self.lines.ahead().1, shape).last_line += lines - 1;
        self.lines.skip(bytes, lines);
        self.scanner.ready().try_for_each(|found| self.gatherer.push(found)).map(|()| None)
    }
}
