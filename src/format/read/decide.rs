//! Decides which candidates are boards, by their own shape or by what most of the others are like.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::found::{Found, Shape};
use super::run::{Run, is_permutation};
use super::squares::{Notation, Squares};
use super::words::{Company, Line};
use crate::board::Square;

/// How far ahead the reader looks, in candidates and in their numbers.
const MOST_CANDIDATES: usize = 1024;
const MOST_NUMBERS: usize = 1 << 20;

/// The candidates that have been found and not yet read, and what has been decided from them.
#[derive(Default)]
pub struct Window {
    pub candidates: VecDeque<Found>,
    numbers: usize,
    /// The side that the user gave, or that a puzzle lends.
    pub size: Option<u32>,
    /// Whether any candidate so far is a board by its own shape.
    has_sure: bool,
    /// The side of most such boards, and whether they are words of digits.
    pub usual: Option<(usize, bool)>,
    lead: Option<Lead>,
    /// The latest board's side and line, and whether it was a set of squares.
    latest: Option<(usize, Arc<Line>, bool)>,
    /// Whether the whole text is in view, and holds no sure board.
    is_last_resort: bool,
    /// Whether it holds nothing but a lone 0 or 1, perhaps again and again.
    has_only_bits: bool,
}

/// What the first number of each run is, where it is no column.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lead {
    Serial,
    Side,
}

impl Window {
    pub fn is_full(&self) -> bool {
        self.candidates.len() >= MOST_CANDIDATES || self.numbers >= MOST_NUMBERS
    }

    pub fn push(&mut self, mut found: Found) {
        self.lead.inspect(|lead| lead.strip(&mut found));
        self.numbers += found.length();
        self.has_sure = self.has_sure
            || is_sure(&found)
            || self.lead.is_none()
                && may_be_led(&found).is_some_and(|run| is_permutation(&run.values[1..]));
        self.candidates.push_back(found);
    }

    /// The next candidate, and whether it is a board. `has_ended` says that no more will come.
    pub fn pop(&mut self, has_ended: bool) -> Option<(Found, bool)> {
        if self.usual.is_none() && std::mem::take(&mut self.has_sure) {
            self.survey();
        }
        if self.usual.is_none() && has_ended && !self.is_last_resort {
            let mut data = self.candidates.iter().filter(|it| !is_title(it));
            let wording = data.clone().next().map(|first| &first.line.wording);
            self.has_only_bits = data.all(|it| is_bit(it) && Some(&it.line.wording) == wording);
            self.is_last_resort = true;
        }
        let found = self.candidates.pop_front()?;
        self.numbers -= found.length();
        let is_board = (found.is_alone() || !matches!(found.shape, Shape::Number(_)))
            && is_sure(&found)
            || self.fits_in(&found);
        if is_board {
            self.latest = Some(likeness(&found));
        }
        Some((found, is_board))
    }

    /// Finds what most sure boards are like. Words of digits count only if nothing else does.
    fn survey(&mut self) {
        self.lead = Lead::of(&Vec::from_iter(self.candidates.iter().filter_map(may_be_led)));
        if let Some(lead) = self.lead {
            let header = self.candidates.iter_mut().find(|it| matches!(it.shape, Shape::Run(_)));
            let header =
                header.filter(|it| matches!(&it.shape, Shape::Run(run) if run.is_header()));
            header.into_iter().for_each(|header| header.shape = Shape::Words);
            self.candidates.iter_mut().for_each(|found| lead.strip(found));
            self.numbers = self.candidates.iter().map(Found::length).sum();
        }
        // The first of equals wins.
        let mut votes = BTreeMap::new();
        for (index, found) in self.candidates.iter().enumerate().filter(|it| is_sure(it.1)) {
            let kind = (found.length(), matches!(found.shape, Shape::Number(_)));
            votes.entry(kind).or_insert((0, usize::MAX - index)).0 += 1;
        }
        // A list may start at side 1. But a lone 1 is more often a total, unless the sides vary.
        let start = self.candidates.iter().find(|it| is_sure(it)).map(|it| it.place.line);
        let mut lone = self.candidates.iter_mut().filter(|it| is_lone_number(it) && !is_sure(it));
        if let (Some(first), None) = (lone.next(), lone.next())
            && Some(first.place.line) < start
            && let Shape::Number(word) = &first.shape
            && (word == "0" && self.size.is_none() || word == "1" && votes.len() > 1)
        {
            first.shape = Shape::Run(Run::of([i32::from(word == "1")], first.place));
        }
        self.usual = votes.into_iter().max_by_key(|&(kind, votes)| (!kind.1, votes)).map(|it| it.0);
        // A faulty board may come before the first sure one.
        let is_usual =
            |it: &&Found| is_sure(it) && self.usual.is_some_and(|usual| usual.0 == it.length());
        self.latest = self.latest.take().or(self.candidates.iter().find(is_usual).map(likeness));
    }

    /// Whether a doubtful candidate is like the boards around it.
    fn fits_in(&self, found: &Found) -> bool {
        let (length, wording) = (found.length(), &found.line.wording);
        let given = self.size.or(found.line.size).map(|size| size as usize);
        let sides = [given, self.usual.map(|it| it.0), self.latest.as_ref().map(|it| it.0)];
        let side = sides.into_iter().flatten().min_by_key(|side| side.abs_diff(length));
        let is_near = length > 2 && side.is_some_and(|side| side.abs_diff(length) < 2);
        // The line of a board that was cut short lacks its last words too.
        let model = self
            .latest
            .as_ref()
            .filter(|it| !wording.is_empty() && it.1.wording.starts_with(wording));
        let is_same = model.is_some_and(|model| model.1.wording == *wording);
        let (is_labelled, is_plain) = (found.company == Company::Label, !found.is_amid_words());
        let is_last_resort = self.is_last_resort && (is_plain || length > 3);
        match &found.shape {
            Shape::Run(run) => {
                let small = run.values.iter().filter(|&&it| Some(it.max(0) as usize) <= side);
                (is_near || model.is_some() && length > 2) && 2 * small.count() >= length
                    || is_same && (found.depth > 0 || is_labelled || length > 2)
                    || is_last_resort
                    || self.is_last_resort && found.depth > 0 && run.fits()
            }
            Shape::Squares(set) if heads_table(set) => false,
            Shape::Squares(set) => {
                let may_fit = set.notation != Notation::Sentences
                    || side.is_some_and(|side| set.fit(side as u32));
                let is_stray_name =
                    length == 1 && set.notation == Notation::Chess && !found.is_alone();
                (is_near || given.is_some() && is_plain) && may_fit
                    || is_same
                    || is_last_resort && !is_stray_name
            }
            Shape::Number(_) if is_bit(found) && given.map_or(self.has_only_bits, |it| it == 1) => {
                true
            }
            Shape::Number(word) => {
                let Some(digits) = Run::of_digits(word, found.place) else {
                    return is_same && is_labelled;
                };
                let is_whole = side == Some(length) && length > 3;
                let is_printed_alike = found.is_alone() || is_same;
                if self.usual.is_some_and(|(_, is_digits)| is_digits) {
                    let is_cut = length > 2 && Some(digits.largest.0 as usize) <= side;
                    is_same && is_labelled
                        || is_printed_alike && (length > 3 || is_cut)
                        || is_whole && is_permutation(&digits.values)
                } else if length > 3 && digits.fits() {
                    is_whole && (found.is_alone() || is_permutation(&digits.values))
                        || self.is_last_resort && is_plain
                } else {
                    is_same && (is_labelled || model.is_some_and(|it| it.2))
                }
            }
            Shape::Grid(_) => given == Some(1) || self.is_last_resort && self.candidates.is_empty(),
            Shape::Empty => is_same || found.is_alone() || self.is_last_resort,
            _ => false,
        }
    }
}

fn likeness(board: &Found) -> (usize, Arc<Line>, bool) {
    (board.length(), board.line.clone(), matches!(board.shape, Shape::Squares(_)))
}

/// Whether a candidate is a board by its own shape.
fn is_sure(found: &Found) -> bool {
    let length = found.length();
    let is_long = length > 3 || length == 3 && found.company == Company::Label;
    match &found.shape {
        Shape::Run(run) if found.is_alone() => length > 1 || run.fits(),
        Shape::Run(run) => is_long && run.fits(),
        Shape::Squares(set) if heads_table(set) => false,
        Shape::Squares(set) => match set.notation {
            // A log of a search, such as `step 2: 1 conflict`, also makes sentences that fit a board.
            Notation::Sentences => {
                let columns = Vec::from_iter(set.list.iter().map(|square| square.column as i32));
                length > 3 && is_permutation(&columns) && !columns.is_sorted_by(|a, b| a > b)
            }
            Notation::Chess if found.is_alone() => length > 1 || set.fit(1),
            notation => {
                notation == Notation::Pairs || found.is_alone() || is_long && set.fit(length as u32)
            }
        },
        Shape::Grid(grid) => grid.size > 1 || grid.glyphs.contains_key(&'Q'),
        Shape::Number(word) if length > 3 => {
            Run::of_digits(word, found.place).is_some_and(|digits| is_permutation(&digits.values))
        }
        _ => false,
    }
}

fn is_title(found: &Found) -> bool {
    matches!(found.shape, Shape::Words)
        || matches!(found.shape, Shape::Number(_)) && found.is_amid_words()
}

fn is_lone_number(found: &Found) -> bool {
    matches!(found.shape, Shape::Number(_)) && found.is_alone()
}

/// Whether it is a lone 0 or 1, which may be the board of side 1.
fn is_bit(found: &Found) -> bool {
    matches!(&found.shape, Shape::Number(word) if word == "0" || word == "1")
        && !found.is_amid_words()
}

/// Whether these are names such as `q1 q2 q3 q4`, and no chess squares.
fn heads_table(set: &Squares) -> bool {
    let (first, count) = (set.list[0], set.list.len() as u32);
    let counts_up = (first.row..).map(|rank| Square::new(rank, first.column)).take(set.list.len());
    set.notation == Notation::Chess
        && (3..=first.column).contains(&count)
        && counts_up.eq(set.list.iter().copied())
}

fn may_be_led(found: &Found) -> Option<&Run> {
    let Shape::Run(run) = &found.shape else { return None };
    (run.values.len() > 4 && !run.is_header()).then_some(run)
}

impl Lead {
    /// What leads these runs, if most of them, and two or more, are solutions only without it.
    fn of(runs: &[&Run]) -> Option<Self> {
        [Self::Serial, Self::Side].into_iter().filter(|_| runs.len() > 1).find(|&lead| {
            let led = runs.iter().zip(0..).filter(|&(run, index)| {
                let serial = runs[0].values[0].saturating_add(index);
                let first = if lead == Self::Side { run.values.len() as i32 - 1 } else { serial };
                run.values[0] == first && is_permutation(&run.values[1..])
            });
            led.clone().count() > (runs.len() / 2).max(1)
                && led.clone().any(|it| !is_permutation(&it.0.values))
        })
    }

    fn strip(self, found: &mut Found) {
        if let Shape::Run(run @ Run { flaw: None, .. }) = &mut found.shape
            && let [first, rest @ ..] = &run.values[..]
            && rest.len() > 1
            && (self == Self::Serial || *first as usize == rest.len())
        {
            *run = Run::of(rest.iter().copied(), found.place);
        }
    }
}
