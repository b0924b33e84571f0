//! Decides which candidates are boards, and their side and numbering.
//!
//! A program prints in a loop, so the lines of one print statement are all boards, or none is.
//!
//! 1. Candidates with the same notation, first word and bracket are one [`Statement`].
//! 2. A statement is rated by its best line, provided that half of its lines fit a board.
//! 3. The best statement sets the side, and [`role`] says which others hold boards too.
//! 4. Every line of such a statement is a board, however wrong, in the numbering that most show.
//! 5. A statement that may hold boards, and does not clearly, is a doubt. The text is refused there.

mod numbering;
mod rating;
mod statement;
mod tiny;

use rustc_hash::FxHashMap;

use self::numbering::Numbering;
use self::rating::Rating;
use self::statement::{Key, Statement};
use super::options::ReadOptions;
use super::printed::{Candidate, Role};

/// What has been decided so far. It holds for all later pages.
#[derive(Default)]
pub struct Decisions {
    /// The statements that hold boards.
    known: FxHashMap<Key, Known>,
    /// The side of most boards of the best statement.
    pub side: Option<u32>,
    numbering: Numbering,
}

struct Known {
    number: usize,
    has_lead: bool,
}

impl Decisions {
    /// Gives each candidate of a page its role. They `stand_alone` if the page is the whole text, and
    /// has no drawing of more than one square.
    pub fn decide(&mut self, page: &mut Vec<Candidate>, stand_alone: bool, options: &ReadOptions) {
        tiny::settle_side_1(page, stand_alone);
        let mut statements = statement::group(page);
        for statement in &mut statements {
            let known = self.known.get(&statement.key);
            statement.rate(known.map(|it| it.has_lead), known.and(self.side));
        }
        let fitting = statements.iter().rev().filter(|it| it.rating >= Rating::Fits);
        let best = fitting.max_by_key(|it| it.merit()).filter(|_| self.side.is_none());
        self.side = self.side.or(best.map(|best| best.side));
        let best = best.map(|best| best.key.clone());

        for statement in statements {
            let is_settled =
                best.as_ref() == Some(&statement.key) || self.known.contains_key(&statement.key);
            let role = match (role(&statement, self.side), options.format) {
                _ if is_settled => Role::Board,
                (Role::Doubt, Some(format)) if statement.first().notation.is_in(format) => {
                    Role::Board
                }
                (Role::Doubt, Some(_)) => Role::Nothing,
                (role, _) => role,
            };
            let mut number = self.known.len();
            if role == Role::Board {
                let known = Known { number, has_lead: statement.has_lead };
                number = self.known.entry(statement.key).or_insert(known).number;
            }
            for line in statement.lines {
                (line.role, line.statement) = (role, number);
            }
        }
        tiny::settle_empty_lists(page, self.side.is_some(), options);
        self.numbering.settle(page, options);
    }
}

/// How the side of a statement compares with that of the boards.
enum Side {
    Same,
    OffByOne,
    Other,
    /// No statement fits a board.
    Unknown,
}

/// The role of a statement other than the best, which has set the `side` of the boards.
fn role(statement: &Statement, side: Option<u32>) -> Role {
    let sides = [side, statement.first().stated_size].into_iter().flatten();
    let side = match sides.map(|it| it.abs_diff(statement.side)).min() {
        Some(0) if side.is_some() || statement.side < 4 => Side::Same,
        _ if side.is_none() => Side::Unknown,
        Some(1) => Side::OffByOne,
        _ => Side::Other,
    };
    let is_data = statement.is_bare_data();
    match (statement.rating, side) {
        _ if statement.is_labelled_digits() => Role::Nothing,
        (Rating::Sure, _) => Role::Board,
        (Rating::Fits | Rating::Short, _) if is_data => Role::Board,
        // `used: 1 1 1 1` may be a statistic.
        (Rating::Fits, Side::Same) if statement.first().is_bare || statement.is_varied() => {
            Role::Board
        }
        (Rating::Fits, Side::Same | Side::OffByOne) => Role::Doubt,
        (Rating::Short, Side::Same) => Role::Board,
        (Rating::Short, Side::Unknown) if statement.first().bracket == Some('[') => Role::Board,
        (Rating::Short | Rating::Chance, Side::Unknown) => Role::Doubt,
        (Rating::Unfit, Side::Same | Side::Unknown) if is_data => Role::Doubt,
        _ => Role::Nothing,
    }
}
