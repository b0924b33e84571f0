//! The numbering of each board, and whether the text bears out its side and its numbering.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::board::Base;
use crate::format::read::options::ReadOptions;
use crate::format::read::printed::{Candidate, Role};

/// What the boards so far have shown.
#[derive(Default)]
pub struct Numbering {
    /// The numbering of each statement's boards of one side.
    bases: FxHashMap<(usize, u32), Base>,
    /// That of the latest board, which serves for a statement that shows none.
    latest: Base,
    /// The stated sides that some board has.
    stated_sides: FxHashSet<u32>,
    /// Whether some board fits the numbering that was given.
    fits_given_base: bool,
    boards: usize,
}

impl Numbering {
    /// Gives each board of a page the numbering that most boards of its statement and side fit.
    pub fn settle(&mut self, page: &mut [Candidate], options: &ReadOptions) {
        // How many more are from 1 than from 0, and what the first is, which breaks a tie.
        let mut votes = FxHashMap::<_, (i64, Base)>::default();
        for board in page.iter_mut().filter(|it| it.role == Role::Board) {
            board.own_base = board.shown_base().and_then(|(base, fits)| fits.then_some(base));
            if let Some(base) = board.own_base {
                let vote = if base == Base::One { 1 } else { -1 };
                votes.entry((board.statement, board.side())).or_insert((0, base)).0 += vote;
            }
            self.boards += 1;
            self.stated_sides.extend(board.stated_size.filter(|&stated| stated == board.side()));
            self.fits_given_base |= board.own_base.is_none() || board.own_base == options.base;
        }
        for (family, (majority, first)) in votes {
            let most = match majority {
                ..0 => Base::Zero,
                0 => first,
                1.. => Base::One,
            };
            self.bases.entry(family).or_insert(most);
        }

        for board in page.iter_mut().filter(|it| it.role == Role::Board) {
            if board.is_numbered() {
                let voted = self.bases.get(&(board.statement, board.side())).copied();
                let shown = || board.shown_base().filter(|_| self.bases.is_empty()).map(|it| it.0);
                self.latest = voted.or_else(shown).unwrap_or(self.latest);
            }
            board.base = options.base.unwrap_or(self.latest);
            board.is_borne_out = board.stated_size.is_none_or(|it| self.stated_sides.contains(&it))
                && (options.base.is_none() || self.fits_given_base)
                && (!board.has_guessed_side() || self.boards > 1);
        }
    }
}
