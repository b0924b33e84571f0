//! Steps through the lines of a page, and notes which of them make a puzzle or a position.

use std::collections::VecDeque;

use crate::format::read::options::ReadOptions;
use crate::format::read::printed::{self, Candidate, Recognizer};
use crate::format::read::remarks::is_answer;
use crate::format::read::stated::fields::Field;
use crate::format::read::stated::keys::Vocabulary;
use crate::format::read::text::{Line, Parsed, before};

pub struct Scan<'s, 'a> {
    lines: &'s [Line<'a>],
    pub options: &'s ReadOptions,
    /// The index of the line at hand.
    pub at: usize,
    /// Whether each line has been taken. Any other is passed over, with a warning.
    pub is_taken: Vec<bool>,
    /// The keys that have been ignored, and need a warning.
    pub ignored: Vec<&'a str>,
    /// Whether the latest item, on this page or before it, was an object in braces.
    pub follows_object: bool,
    /// The drawings that are still ahead. They are looked for only once some line needs them.
    drawings: Option<VecDeque<Candidate<'a>>>,
}

impl<'s, 'a> Scan<'s, 'a> {
    pub fn new(lines: &'s [Line<'a>], options: &'s ReadOptions, follows_object: bool) -> Self {
        let is_taken = vec![false; lines.len()];
        Self {
            lines,
            options,
            at: 0,
            is_taken,
            ignored: Vec::new(),
            follows_object,
            drawings: None,
        }
    }

    /// Moves on to a line that is not blank, and gives it.
    pub fn line(&mut self) -> Option<&'s Line<'a>> {
        self.at += self.rest().iter().take_while(|line| line.is_blank()).count();
        self.rest().first()
    }

    /// The lines from the one at hand on.
    pub fn rest(&self) -> &'s [Line<'a>] {
        &self.lines[self.at..]
    }

    pub fn take(&mut self, count: usize) {
        self.is_taken[self.at..][..count].fill(true);
        self.at += count;
    }

    /// Passes over lines up to one that passes a test.
    pub fn pass_until(&mut self, test: impl Fn(&Line<'a>) -> bool) {
        self.at += self.rest().iter().take_while(|line| !test(line)).count();
    }

    /// The drawing that starts in the line at hand, as these recognizers find it.
    pub fn drawing(&mut self, table: &[Recognizer]) -> Option<&Candidate<'a>> {
        let options = ReadOptions::new().with_rules(self.options.rules);
        let find = || printed::find(table, self.lines, &options).into();
        let ahead = self.drawings.get_or_insert_with(find);
        while ahead.pop_front_if(|it| it.lines.start < self.at).is_some() {}
        ahead.front().filter(|it| it.lines.start == self.at)
    }

    /// Takes that drawing, and any others beside it.
    pub fn take_drawings(&mut self) -> Vec<Candidate<'a>> {
        let (ahead, at) = (self.drawings.get_or_insert_default(), self.at);
        let taken =
            Vec::from_iter(std::iter::from_fn(|| ahead.pop_front_if(|it| it.lines.start == at)));
        self.take(taken.last().map_or(0, |last| last.lines.len()));
        taken
    }

    /// Takes the line at hand and gives the known ones among its `fields`, or passes over it if
    /// there are none. The last may have its value in the next line.
    pub fn take_known(
        &mut self,
        mut fields: Vec<Field<'a>>,
        vocabulary: &Vocabulary,
    ) -> Parsed<'a, Vec<Field<'a>>> {
        let line = &self.rest()[0];
        let is_object = line.object.is_some();
        if line.object.is_some_and(|object| before(line.text, object).contains([':', '='])) {
            // The statements before an object count too. The last may be just its label.
            let mut statements = Field::of_statements(line.text.trim());
            statements.pop_if(|last| last.value.starts_with('{') || !(vocabulary.is_known)(last));
            fields.append(&mut statements);
        }
        for unknown in fields.extract_if(.., |field| !(vocabulary.is_known)(field)) {
            if vocabulary.ignore(&unknown)? {
                self.ignored.push(unknown.key);
            }
        }
        match (fields.last_mut(), self.rest().get(1)) {
            (Some(last), Some(next)) if last.value.is_empty() && !is_object => {
                last.value = next.text.trim();
                self.take(2);
            }
            (None, _) if !is_object => self.at += 1,
            _ => self.take(1),
        }
        Ok(fields)
    }
}

/// The fields of a line, and whether the answer of a problem statement starts after them.
pub fn fields<'a>(line: &Line<'a>) -> (Vec<Field<'a>>, bool) {
    if let Some(object) = line.object {
        return (Field::of_object(object), false);
    }
    let mut fields = Field::of_statements(line.text.trim());
    let answer = fields.iter().position(|field| is_answer(&field.name));
    fields.truncate(answer.unwrap_or(fields.len()));
    (fields, answer.is_some() || is_answer(line.text))
}

/// The lists of numbers or of chess names in a line.
pub fn lists<'a>(line: &Line<'a>) -> Vec<Candidate<'a>> {
    printed::find(printed::LISTS, std::slice::from_ref(line), &ReadOptions::new())
}
