//! Which of the numbers of solutions in a text are to be judged.

use rustc_hash::FxHashSet;

use crate::format::read::account::Total;
use crate::format::read::remarks::Wording;

/// So many claims are searched for an earlier one of the same print statement.
const RECENT_CLAIMS: usize = 64;

/// A total as one print statement last gave it.
struct Claim {
    total: Total,
    /// The first word of its line. A number alone has none.
    word: String,
    wording: Wording,
    boards_before: u64,
    /// Whether its statement has given another before.
    is_repeated: bool,
}

/// The totals of a text so far, and what its boards say of them.
#[derive(Default)]
pub struct Totals {
    claims: Vec<Claim>,
    pub boards: u64,
    /// The sides of those boards.
    pub shown_sides: FxHashSet<u32>,
    /// The side of the latest board, or before any, one that the text has mentioned.
    pub recent_side: Option<u32>,
}

impl Totals {
    pub fn add_board(&mut self, size: u32) {
        self.boards += 1;
        self.shown_sides.insert(size);
        self.recent_side = Some(size);
    }

    /// A statement that gives several totals for one side prints a running count, so its last holds.
    /// Among numbers alone on their lines, the first after the boards holds: a timing may follow.
    pub fn add(&mut self, total: Total, word: &str, wording: Wording) {
        let (word, boards_before) = (word.to_ascii_lowercase(), self.boards);
        let claim = Claim { total, word, wording, boards_before, is_repeated: false };
        let is_same_statement = |it: &&mut Claim| {
            (it.total.size, it.total.is_unique, &it.word)
                == (total.size, total.is_unique, &claim.word)
        };
        match self.claims.iter_mut().rev().take(RECENT_CLAIMS).find(is_same_statement) {
            Some(earlier) if claim.word.is_empty() && earlier.boards_before == boards_before => {}
            Some(earlier) => *earlier = Claim { is_repeated: true, ..claim },
            None => self.claims.push(claim),
        }
    }

    /// The totals to judge, once the text has ended. With `last`, "no solution" is the final word
    /// even after a board.
    pub fn judged(&mut self, last: bool) -> Vec<Total> {
        let mut claims = std::mem::take(&mut self.claims);
        claims.iter_mut().for_each(|it| it.total.size = it.total.size.or(self.recent_side));
        claims.retain(|claim| !self.numbers_a_board(claim) && (last || !self.ends_search(claim)));
        // Beside `92 solutions`, a `count` is that of something else.
        let clear = claims.iter().filter(|it| it.wording == Wording::Clear && it.total.count > 0);
        let clear_sides = FxHashSet::from_iter(clear.map(|it| it.total.size));
        claims.retain(|it| it.wording == Wording::Clear || !clear_sides.contains(&it.total.size));
        claims.into_iter().map(|claim| claim.total).collect()
    }

    /// Whether a claim is more likely the serial number of a board.
    fn numbers_a_board(&self, claim: &Claim) -> bool {
        let may_be_serial =
            claim.is_repeated || claim.word.is_empty() && claim.wording == Wording::Vague;
        let precedes_board = claim.boards_before < self.boards;
        claim.wording == Wording::Answer && self.boards > 0
            || may_be_serial && precedes_board && claim.total.count != self.boards.into()
    }

    /// Whether a claim is the "no solution" of a search that has printed some and finds no more.
    fn ends_search(&self, claim: &Claim) -> bool {
        claim.total.count == 0
            && (claim.boards_before < self.boards || claim.wording == Wording::Clear)
            && claim.total.size.is_some_and(|size| self.shown_sides.contains(&size))
    }
}
