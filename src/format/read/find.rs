//! Gives the candidates of a text, in order.

use std::io::BufRead;

use super::found::{Found, Shape, Subject};
use super::gather::Gatherer;
use super::limits;
use super::lines::{Lines, Place};
use super::options::InputFormat;
use super::plain;
use super::scan::Scanner;
use crate::error::Result;

pub struct Finder<R> {
    lines: Lines<R>,
    pub scanner: Scanner,
    pub gatherer: Gatherer,
    /// The bytes since something was last found.
    bytes: usize,
    /// How the text ended, once it has. An error waits behind what was found before it.
    end: Option<Result<()>>,
}

impl<R: BufRead> Finder<R> {
    /// Reads `input`, which starts at `place`.
    pub fn new(input: R, place: Place, subject: Subject, format: Option<InputFormat>) -> Self {
        let (scanner, gatherer) = (Scanner::new(subject, format), Gatherer::new(subject, format));
        Self { lines: Lines::new(input, place), scanner, gatherer, bytes: 0, end: None }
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
        let (ahead, place) = self.lines.ahead();
        if self.scanner.is_idle()
            && self.gatherer.is_between_grids()
            && let Some((grid, length)) = plain::grid(ahead, "\n")
            && ahead[length..].starts_with('\n')
        {
            let lines = u64::from(grid.size);
            self.lines.skip(length + 1, lines);
            self.scanner.add_line(place, Shape::Grid(grid)).last_line += lines - 1;
            return self
                .scanner
                .ready()
                .try_for_each(|found| self.gatherer.push(found))
                .map(|()| None);
        }
        let Some(piece) = self.lines.next()? else {
            return self.scanner.finish().and_then(|()| self.gatherer.flush()).map(Some);
        };
        self.bytes += piece.text.len() + 1;
        limits::ITEM_BYTES.hold(self.bytes, piece.place)?;
        let outcome = self.scanner.take(piece);
        self.scanner.ready().try_for_each(|found| self.gatherer.push(found))?;
        outcome.map(|()| None)
    }
}
