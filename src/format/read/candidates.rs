//! The candidates for boards: those of a text, and those inside its objects.

use std::io::{BufRead, Cursor, Read, Take};

use super::find::Finder;
use super::found::{Found, Shape, Subject};
use super::lines::Place;
use super::options::InputFormat;
use super::squares::Notation;
use super::words::{self, Line};
use super::{argument, cut, json};
use crate::error::Result;

/// The keys under which a JSON object holds its boards, whatever else it holds.
const BOARD_KEYS: &str = "board boards columns grid matrix queens solution solutions";

pub struct Candidates<R> {
    finder: Finder<R>,
    /// The objects being read, innermost last, and whether each is read under the key `queens`.
    objects: Vec<(Finder<Take<Cursor<String>>>, bool)>,
}

impl<R: BufRead> Candidates<R> {
    pub fn new(input: R, format: Option<InputFormat>) -> Self {
        let finder = Finder::new(input, Place::START, Subject::Board, format);
        Self { finder, objects: Vec::new() }
    }

    pub fn next(&mut self) -> Result<Option<Found>> {
        loop {
            let (found, is_queens) = match self.objects.last_mut() {
                Some((inner, is_queens)) => (inner.next()?, *is_queens),
                None => (self.finder.next()?, false),
            };
            let Some(mut found) = found else {
                if self.objects.pop().is_some() { continue } else { return Ok(None) }
            };
            match &mut found.shape {
                Shape::Object(text) => {
                    self.open(std::mem::take(text), found.place, found.line.bare())?;
                    continue;
                }
                Shape::Squares(set) if is_queens && set.notation == Notation::Twos => {
                    set.notation = Notation::Pairs;
                }
                // A board without queens, and not a list without boards.
                Shape::Empty if is_queens => found.depth += 1,
                _ => {}
            }
            return Ok(Some(found));
        }
    }

    /// Goes on inside an object: under the key of its boards, or else anywhere.
    fn open(&mut self, text: String, place: Place, mut line: Line) -> Result<()> {
        let members = json::members(&text, place).unwrap_or_default();
        for member in members.iter().filter(|member| member.value.len() < 50) {
            let value = text[member.value.clone()].trim_matches('"').trim();
            if cut::is_among(&member.key, "n size") {
                line.size = Some(argument::size(value, member.place)?);
            }
            line.total = words::stated_total(&format!("{}: {value}", member.key)).or(line.total);
        }
        let mut lists = members.into_iter().filter(|it| text[it.value.clone()].starts_with('['));
        let boards = lists.find(|list| cut::is_among(&list.key, BOARD_KEYS));
        let is_queens = boards.as_ref().is_some_and(|boards| boards.key == "queens");
        let inside = (1..text.len() - 1, place.after("{"));
        let (range, place) = boards.map_or(inside, |boards| (boards.value, boards.place));
        let mut input = Cursor::new(text).take(range.end as u64);
        input.consume(range.start);
        let mut inner = Finder::new(input, place, Subject::Board, self.finder.gatherer.format);
        inner.scanner.line = line.into();
        self.objects.push((inner, is_queens));
        Ok(())
    }
}
