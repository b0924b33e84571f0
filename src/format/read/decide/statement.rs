//! The lines that one print statement of a program seems to have printed.

use rustc_hash::FxHashMap;

use super::rating::{Rating, rate};
use crate::format::read::printed::{Candidate, Notation, Shape};
use crate::format::read::shapes::{distinct, is_counting, is_permutation, is_solution};

/// What the lines of a statement share: their notation, first word and bracket.
pub type Key = (Notation, String, Option<char>);

pub struct Statement<'c, 'a> {
    pub key: Key,
    /// There is at least one.
    pub lines: Vec<&'c mut Candidate<'a>>,
    pub rating: Rating,
    /// The side of most of its lines.
    pub side: u32,
    /// Whether each line has a lead: a first number that is no column. It has been taken off.
    pub has_lead: bool,
}

/// The statements of a page, not yet rated. A number of one or two digits is part of none.
pub fn group<'c, 'a>(candidates: &'c mut [Candidate<'a>]) -> Vec<Statement<'c, 'a>> {
    let (mut places, mut statements) = (FxHashMap::default(), Vec::new());
    let may_be_board = |it: &&mut Candidate| match it.shape {
        Shape::Columns(_) => it.notation != Notation::Digits || it.values().len() > 2,
        _ => matches!(it.shape, Shape::Squares(_) | Shape::Grid(_)),
    };
    for line in candidates.iter_mut().filter(may_be_board) {
        let place =
            *places.entry((line.notation, line.word, line.bracket)).or_insert(statements.len());
        if place == statements.len() {
            let (key, lines) = ((line.notation, line.word.into(), line.bracket), Vec::new());
            statements.push(Statement {
                key,
                lines,
                rating: Rating::Unfit,
                side: 0,
                has_lead: false,
            });
        }
        statements[place].lines.push(line);
    }
    statements
}

impl<'a> Statement<'_, 'a> {
    pub fn first(&self) -> &Candidate<'a> {
        self.lines[0]
    }

    /// Finds its lead, its side and its rating, unless an earlier page has settled them.
    pub fn rate(&mut self, has_lead: Option<bool>, side: Option<u32>) {
        self.has_lead = has_lead.unwrap_or_else(|| self.shows_lead());
        for line in self.lines.iter_mut().filter(|_| self.has_lead) {
            if let Shape::Columns(run) = &mut line.shape {
                run.values.remove(0);
            }
        }
        let rate = |line: &Candidate| if side.is_some() { Rating::Sure } else { rate(line) };
        let ratings = Vec::from_iter(self.lines.iter().map(|line| (line.side(), rate(line))));
        self.side = side.unwrap_or_else(|| usual_side(&ratings));
        if self.lines.iter().all(|line| is_stray(line, self.side)) {
            return;
        }
        self.lines.retain(|line| !is_stray(line, self.side));
        let best = ratings.iter().map(|&(_, rating)| rating).max().unwrap_or(Rating::Unfit);
        let fitting = ratings.iter().filter(|&&(_, rating)| rating > Rating::Unfit).count();
        self.rating = match best {
            _ if 2 * fitting >= self.lines.len() => best,
            // A solution is never passed over, even among lines that are far from any.
            Rating::Sure => Rating::Fits,
            _ => Rating::Unfit,
        };
    }

    /// Of the statements that fit a board, the one with the most merit sets the side. Labelled
    /// digits come last, and those of side 4 are a solution by chance far more often than others.
    pub fn merit(&self) -> impl Ord + use<> {
        let is_labelled_digits = self.is_labelled_digits();
        let may_be_chance = is_labelled_digits && self.side <= 4;
        (!is_labelled_digits, self.rating, !may_be_chance, self.lines.len())
    }

    /// Whether it is such as `Time: 2413`, which holds boards only if nothing else does.
    pub fn is_labelled_digits(&self) -> bool {
        self.first().notation == Notation::Digits && !self.first().is_bare
    }

    /// Whether it is nothing but lists or drawings, which programs seldom print for another reason.
    pub fn is_bare_data(&self) -> bool {
        self.first().is_bare && !matches!(self.key.0, Notation::Digits | Notation::Sentences)
    }

    /// Whether some line has more different numbers than a list of flags has.
    pub fn is_varied(&self) -> bool {
        let is_varied = |values: &[i32]| distinct(values) > 2 || values.is_empty();
        self.lines.iter().any(|line| is_varied(line.values()))
    }

    /// Whether the first number of each line is a serial number, the side, or the unused slot 0 of
    /// an array. The rest must then make more solutions than the whole lines do.
    fn shows_lead(&self) -> bool {
        let (first, runs) = (self.first(), Vec::from_iter(self.lines.iter().map(|it| it.values())));
        let is_expected = |length: usize| first.expected_size == Some(length as u32);
        if first.notation == Notation::Digits
            || runs.iter().any(|run| run.len() < 5)
            || is_expected(runs[0].len())
        {
            return false;
        }
        let leads = Vec::from_iter(runs.iter().map(|run| run[0]));
        let count =
            |test: fn(&[i32]) -> bool, from| runs.iter().filter(|it| test(&it[from..])).count();
        // One line is too little, unless the side or a label such as `Solution 1` agrees.
        let is_after_label = leads[0] == 1 && !first.is_bare && first.bracket.is_none();
        if runs.len() == 1 && !is_expected(runs[0].len() - 1) && !is_after_label {
            return false;
        }
        let is_plausible = if leads.iter().all(|&lead| lead <= 0) {
            // Wrong boards often start with 0, so a slot needs every line to be right.
            count(is_solution, 1) == runs.len()
        } else {
            let is_side = runs.iter().all(|run| run[0] as usize == run.len() - 1);
            (is_side || is_counting(&leads)) && 2 * count(is_permutation, 1) >= runs.len()
        };
        is_plausible && count(is_solution, 1) > count(is_solution, 0)
    }
}

/// The side of most lines that fit a board. A tie goes to the better line, and then to the first.
fn usual_side(lines: &[(u32, Rating)]) -> u32 {
    let mut votes = FxHashMap::<u32, usize>::default();
    for &(side, rating) in lines {
        *votes.entry(side).or_default() += usize::from(rating > Rating::Unfit);
    }
    let merit = |&&(side, rating): &&(u32, Rating)| (rating >= Rating::Fits, votes[&side], rating);
    lines.iter().rev().max_by_key(merit).map_or(0, |&(side, _)| side)
}

/// Whether a line only shares the look of boards of this side, as `92` or `8 92` does.
fn is_stray(line: &Candidate, side: u32) -> bool {
    match (line.notation, line.values()) {
        (Notation::Digits, digits) => {
            digits.len().abs_diff(side as usize) > 1 && !is_solution(digits)
        }
        (_, &[one, other]) => side > 3 && one.max(other) >= side as i32,
        _ => false,
    }
}
