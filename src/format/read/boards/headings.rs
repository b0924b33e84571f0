//! What the lines around the boards say of them: their side, and which number of a pair comes first.

use crate::board::Square;
use crate::format::read::options::ReadOptions;
use crate::format::read::printed::{Candidate, Notation, Shape};
use crate::format::read::remarks::{Remark, Wording};
use crate::format::read::shapes::is_solution;
use crate::format::read::text::{Line, has_letters};

/// What holds from a line on.
#[derive(Clone, Copy, Default)]
pub struct Heading {
    /// The side of the list that follows.
    pub side: Option<u32>,
    /// Whether the text states that side, so that every board must have it.
    is_stated: bool,
    /// Whether a heading such as `col,row` has put the column of each pair first.
    is_column_first: bool,
}

impl Heading {
    fn apply(self, candidate: &mut Candidate, options: &ReadOptions) {
        let stated = self.side.filter(|_| self.is_stated);
        candidate.stated_size = options.size.or(candidate.stated_size).or(stated);
        candidate.expected_size = candidate.stated_size.or(options.default_size);
        if let Shape::Squares(set) = &mut candidate.shape
            && self.is_column_first
            && candidate.notation == Notation::Pairs
        {
            set.list.iter_mut().for_each(|it| *it = Square::new(it.column, it.row));
        }
    }
}

/// What one line says, and the heading that then holds.
#[derive(Clone, Copy, Default)]
pub struct Said {
    pub remark: Remark,
    pub heading: Heading,
    /// Whether this line gives the side of that heading.
    pub gives_side: bool,
}

/// Reads the words of each line, and tells each candidate what its heading says.
pub fn read(
    lines: &[Line],
    candidates: &mut Vec<Candidate>,
    mut heading: Heading,
    options: &ReadOptions,
) -> Vec<Said> {
    let remarks = remarks(lines, candidates);
    // The number of `Total: 14200` is no board.
    let explains_number =
        |it: &Remark| it.side.is_some() || it.total.is_some_and(|it| it.wording != Wording::Answer);
    candidates
        .retain(|it| it.notation != Notation::Digits || !explains_number(&remarks[it.lines.start]));

    let mut rest = &mut candidates[..];
    let mut said = Vec::with_capacity(lines.len());
    for (index, remark) in remarks.into_iter().enumerate() {
        // A side that is only mentioned, or stands beside a total, counts if the next board has it.
        let stated = remark.side.filter(|_| remark.total.is_none());
        let mentioned =
            remark.side.or(remark.likely_side).filter(|_| lines[index].object.is_none());
        let side = stated.or(mentioned.filter(|&side| next_side(rest, index) == Some(side)));
        if side.is_some() {
            heading.is_stated = stated.is_some() || heading.is_stated && heading.side == side;
            heading.side = side;
        }
        heading.is_column_first = remark.is_column_first.unwrap_or(heading.is_column_first);
        said.push(Said { remark, heading, gives_side: side.is_some() });

        let in_line = rest.iter().take_while(|it| it.lines.start <= index).count();
        let in_line = rest.split_off_mut(..in_line).unwrap_or_default();
        in_line.iter_mut().for_each(|candidate| heading.apply(candidate, options));
    }
    said
}

/// The side of the next likely board, other than the digits in the line with this index.
fn next_side(candidates: &[Candidate], line: usize) -> Option<u32> {
    let is_other = |it: &&Candidate| it.lines.start > line || it.notation != Notation::Digits;
    let is_likely = |it: &&Candidate| matches!(it.shape, Shape::Grid(_)) || it.side() > 3;
    candidates.iter().take(8).filter(is_other).find(is_likely).map(Candidate::side)
}

/// What each line says. The letters of a drawing say nothing, and a number alone may be a side.
fn remarks(lines: &[Line], candidates: &[Candidate]) -> Vec<Remark> {
    let mut remarks = vec![None; lines.len()];
    for candidate in candidates {
        let line = &lines[candidate.lines.start];
        let has_label = line.object.is_some() || line.is_item && line.text.contains([':', '=']);
        let is_silent = match candidate.shape {
            Shape::Grid(_) | Shape::Count { .. } => !has_label,
            _ if candidate.notation == Notation::Digits => is_solution(candidate.values()),
            _ => candidate.is_bare && !has_label,
        };
        if is_silent {
            remarks[candidate.lines.clone()].fill(Some(Remark::default()));
        } else if candidate.is_lone_number() {
            let likely_side = candidate.text.parse().ok();
            remarks[candidate.lines.start] = Some(Remark { likely_side, ..Remark::default() });
        }
    }
    let spoken = |line: &Line| has_letters(line.text).then(|| Remark::of_line(line));
    let remarks = remarks.into_iter().zip(lines);
    remarks.map(|(known, line)| known.or_else(|| spoken(line)).unwrap_or_default()).collect()
}
