//! What a candidate turns out to be, once its role is decided.

use std::ops::Range;

use super::entry::Entry;
use crate::board::{Base, Board};
use crate::error::{Error, ErrorKind, TextCause};
use crate::format::read::limits;
use crate::format::read::options::ReadOptions;
use crate::format::read::printed::{Candidate, Notation, Role, Shape};
use crate::format::read::text::{At, Flaw, Page, Parsed, excerpt, refuse};

pub enum Outcome {
    Board {
        entry: Entry,
        statement: usize,
        is_numbered: bool,
    },
    /// Another form of the board that starts in the line with this index.
    Twin(usize),
    Refusal(Error),
    /// A row of a table of counts.
    Count {
        size: u32,
        count: u128,
    },
    /// A number alone on its line.
    Number(u128),
    /// `[]` as a list of no boards.
    NoBoards,
}

/// An outcome, and the indices of its lines.
pub struct Found {
    pub lines: Range<usize>,
    pub outcome: Outcome,
}

/// What a candidate of this page is, unless it is nothing.
pub fn of(candidate: Candidate, page: &Page, options: &ReadOptions) -> Option<Found> {
    let (lines, statement) = (candidate.lines.clone(), candidate.statement);
    let outcome = match (candidate.role, &candidate.shape) {
        (Role::Board, _) => {
            let is_numbered = candidate.is_numbered();
            match entry(candidate, page, options) {
                Ok(entry) => Outcome::Board { entry, statement, is_numbered },
                Err(flaw) => Outcome::Refusal(page.locate(flaw)),
            }
        }
        (Role::Doubt, _) | (_, Shape::Broken(_)) => Outcome::Refusal(page.locate(doubt(candidate))),
        (_, &Shape::Count { size, count }) => Outcome::Count { size, count },
        (_, Shape::Empty { .. }) => Outcome::NoBoards,
        _ if candidate.is_lone_number() => {
            Outcome::Number(candidate.text.replace(',', "").parse().ok()?)
        }
        _ => return None,
    };
    Some(Found { lines, outcome })
}

/// Why a text is refused at a doubtful candidate. Bare data that cannot be read gives that reason.
fn doubt(candidate: Candidate) -> Flaw {
    let (text, is_bare) = (candidate.text, candidate.is_bare);
    if let Shape::Empty { .. } = candidate.shape {
        return Flaw::new(text, TextCause::EmptyBrackets);
    }
    let base = candidate.shown_base().map_or(Base::Zero, |(base, _)| base);
    let flaw = board(candidate, base).err().filter(|_| is_bare);
    flaw.unwrap_or_else(|| Flaw::new(text, TextCause::MayBeBoard { text: excerpt(text) }))
}

/// The entry of a board, which may be a faulty one. It is refused instead if the fault may lie in
/// a side or a numbering that no board bears out.
fn entry<'a>(candidate: Candidate<'a>, page: &Page, options: &ReadOptions) -> Parsed<'a, Entry> {
    let Candidate { text, base, own_base, stated_size, is_borne_out, .. } = candidate;
    let size = candidate.side();
    let line = page.place_of(text).line;
    limits::BOARD_SIZE.hold(size.max(stated_size.unwrap_or(0)) as usize).at(text)?;
    check_format(&candidate, options)?;
    let is_level = matches!(&candidate.shape, Shape::Grid(grid) if grid.is_level());
    let mut renumbered = None;
    let board = match (stated_size, own_base) {
        (Some(expected), _) if expected != size => {
            refuse(text, TextCause::WrongSide { size, expected, stated: options.size.is_none() })
        }
        (_, Some(own)) if own != base && options.base.is_none() => {
            renumbered = board(candidate, own).ok().map(|board| (own, board));
            refuse(text, TextCause::OtherNumbering { base: own.offset() })
        }
        // A grid without queens that stand out may be anything.
        _ if matches!(candidate.shape, Shape::Grid(_)) => Ok(board(candidate, base)?),
        _ => board(candidate, base),
    };
    let board = match board {
        Err(flaw) if !is_borne_out || flaw.error.kind() == ErrorKind::Limit => return Err(flaw),
        board => board.map_err(|flaw| page.locate(flaw)),
    };
    Ok(Entry { is_level, renumbered, ..Entry::new(line, base, size, board) })
}

/// Fails if a board is not in the format that was given, or needs one to be given.
fn check_format<'a>(candidate: &Candidate<'a>, options: &ReadOptions) -> Parsed<'a, ()> {
    match (options.format, &candidate.shape) {
        (_, Shape::Empty { .. }) => Ok(()),
        (Some(format), _) if !candidate.notation.is_in(format) => {
            refuse(candidate.text, TextCause::WrongFormat { format: format.name() })
        }
        // `[[0,1],[1,0]]` may also be two lists of columns, or a matrix.
        (None, Shape::Squares(set))
            if candidate.notation == Notation::Pairs
                && (candidate.stated_size, candidate.side(), set.list.len()) == (None, 2, 2) =>
        {
            let largest = set.list.iter().map(|it| it.row.max(it.column)).fold(0, u32::max);
            let cause = TextCause::TwoReadings { may_be_matrix: largest < 2 };
            if largest > 2 { Ok(()) } else { refuse(candidate.text, cause) }
        }
        _ => Ok(()),
    }
}

fn board(candidate: Candidate, base: Base) -> Parsed<Board> {
    let (size, is_guessed) = (candidate.side(), candidate.has_guessed_side());
    let queens = match candidate.shape {
        Shape::Columns(run) => return run.board(base),
        Shape::Squares(set) => return set.board(size, base, is_guessed),
        Shape::Grid(grid) => grid.queens().ok_or(TextCause::SeveralMarks).at(candidate.text)?,
        Shape::Broken(flaw) => return Err(flaw),
        _ => Vec::new(),
    };
    Board::new(size, queens).at(candidate.text)
}
