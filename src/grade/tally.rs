//! Judges each board of an answer, and gathers the verdict on them all.

use std::collections::{BTreeMap, btree_map};
use std::io::Read;

use super::judged::{Fault, Judged};
use super::options::GradeOptions;
use super::result::{Grade, Side};
use super::totals::Totals;
use crate::board::{Base, Board, Puzzle, Rules};
use crate::check::{
    LikelyCause, List, ListVerdict, Mistake, Status, Symptoms, has_solution, is_small_solution,
    judge,
};
use crate::control::Control;
use crate::error::{CheckCause, Result};
use crate::format::{Account, BoardReader, Entry};

/// Unless every solution is expected, repeats are looked for only until the different boards have
/// this many queens, so that a list of any length streams.
const REMEMBERED_QUEENS: usize = 1 << 23;

#[derive(Debug)]
pub(super) struct Tally {
    pub(super) options: GradeOptions,
    /// The boards, by the side that they should have.
    lists: BTreeMap<u32, List>,
    /// The side and numbering of the latest board, if it had the expected side and its puzzle is
    /// an open board. Further boards like it can take the fast path, `skip_solutions`.
    plain: Option<(u32, Base)>,
    symptoms: Symptoms,
    /// The parts of the grade that are known so far.
    grade: Grade,
}

impl Tally {
    pub(super) fn new(options: GradeOptions) -> Self {
        let n = options.reading.default_size.unwrap_or(0);
        let grade = Grade { n, base: options.reading.base.unwrap_or_default(), ..Grade::default() };
        Self { options, lists: BTreeMap::new(), plain: None, symptoms: Symptoms::default(), grade }
    }

    pub(super) fn judge(&mut self, entry: Entry, control: &Control) -> Result<Judged> {
        control.poll()?;
        let Self { options, lists, symptoms, grade, .. } = self;
        let Entry { line, base, size, board, .. } = entry;
        let list_size = options.puzzle.as_ref().map_or(entry.list_size, Puzzle::size);
        grade.boards += 1;
        let list = list_of(lists, list_size, options, grade.boards)?;
        list.boards += 1;
        self.plain = (size == list_size && list.puzzle.is_open()).then_some((size, base));
        let puzzle = Some(&list.puzzle).filter(|_| options.all || options.puzzle.is_some());
        if puzzle.map_or(grade.invalid == 0, |_| size == list_size) {
            (grade.n, grade.base) = (size, base);
        }

        let (fault, queens) = match board {
            Ok(board) => {
                let verdict = judge(&board, puzzle, options.rules, control)?;
                let fault = if verdict.is_valid() {
                    let earlier = list.remember_board(&board, grade.boards);
                    list.duplicates += u64::from(earlier.is_some());
                    earlier.filter(|_| options.all).map(|it| Fault::Duplicate { duplicate_of: it })
                } else {
                    // The likely causes assume that diagonals attack, which is not so in a
                    // color-region puzzle.
                    if options.rules != Rules::Regions {
                        symptoms.add(&board, &verdict, control)?;
                    }
                    Some(Fault::Invalid(verdict.into()))
                };
                (fault, Some(board))
            }
            Err(unreadable) => {
                symptoms.add_unreadable();
                (Some(Fault::Unreadable { base, n: size, unreadable }), None)
            }
        };
        if matches!(fault, Some(Fault::Invalid(_) | Fault::Unreadable { .. })) {
            grade.invalid += 1;
            list.invalid += 1;
        }
        let judged = Judged { board: grade.boards, line, fault, queens, base }.numbered_from(base);
        grade.first.get_or_insert_with(|| judged.to_string());
        Ok(judged)
    }

    /// The fast path of [`judge`](Self::judge). It counts a board that is like the latest one and is
    /// a new solution. For any other it does nothing, and returns `false`.
    #[inline]
    pub(super) fn take_solution(&mut self, columns: &[u32]) -> bool {
        let size = self.plain.map(|(size, _)| size).filter(|&size| size as usize == columns.len());
        let Some(list) = size.and_then(|size| self.lists.get_mut(&size)) else { return false };
        let is_taken = is_small_solution(columns.iter().copied())
            && list.remember(columns, self.grade.boards + 1).is_none();
        list.boards += u64::from(is_taken);
        self.grade.boards += u64::from(is_taken);
        is_taken
    }

    /// Takes the solutions that the reader gives as bare columns, and returns the first board that
    /// needs more than that.
    pub(super) fn skip_solutions(
        &mut self,
        reader: &mut BoardReader<impl Read>,
        control: &Control,
    ) -> Result<Option<Entry>> {
        let Some((size, base)) = self.plain else { return Ok(None) };
        while let Some(columns) = reader.next_columns() {
            control.poll_now_and_then(self.grade.boards as usize)?;
            if !self.take_solution(columns) {
                let (board, line) = (Board::from_columns(columns), reader.line());
                return Ok(Some(Entry::new(line, base, size, board)));
            }
        }
        Ok(None)
    }

    /// Counts the rest of a text, which was not read, as one unreadable board.
    pub(super) fn add_unread_rest(&mut self) {
        self.grade.boards += 1;
        self.grade.invalid += 1;
        self.symptoms.add_unreadable();
        if let Some(list) = self.lists.get_mut(&self.grade.n) {
            list.invalid += 1;
        }
    }

    pub(super) fn finish(mut self, account: Account, control: &Control) -> Result<Grade> {
        self.grade.likely_causes = self.symptoms.likely_causes(self.grade.boards);
        let sides = match self.options.all {
            true => self.finish_lists(&account, control)?,
            false => Vec::new(),
        };
        let Self { options, lists, mut grade, .. } = self;
        grade.list = sides.iter().map(|side| side.list.clone()).reduce(ListVerdict::plus);

        // With `last`, only the last stated number is judged, and only if the text has no board.
        let judged = if options.reading.last { usize::from(grade.boards == 0) } else { usize::MAX };
        let stated = &account.totals[account.totals.len().saturating_sub(judged)..];
        let mut totals = Totals::new(&options, &lists, &sides);
        grade.counts = stated.iter().map(|it| totals.judge(it, control)).collect::<Result<_>>()?;
        let wrong = grade.counts.iter().find(|count| count.status == Status::Invalid);
        let reported_count = wrong.or(grade.counts.last());
        grade.stated_total = reported_count.map(|count| count.stated);

        if grade.boards > 0 || options.all {
            grade
                .likely_causes
                .extend(LikelyCause::among([(wrong.map(|_| Mistake::WrongTotal), 0)]));
        } else if let Some(puzzle) = &options.puzzle {
            let is_counted = grade.counts.iter().any(|count| count.n == puzzle.size());
            grade.is_unanswered = !is_counted && has_solution(puzzle, control)?;
        } else {
            grade.n = reported_count.ok_or(CheckCause::EmptyList)?.n;
        }
        if !options.all && lists.values().any(|list| list.duplicates > 0) {
            grade.different = lists.values().map(List::different).sum();
        }
        grade.sides = if sides.len() > 1 { sides } else { Vec::new() };
        (grade.passed_over, grade.account) = (account.passed_over, account);
        grade.valid = grade.status() == Status::Valid;
        // Words that were not understood may hold the answer, so they are not called wrong.
        if grade.is_unanswered { grade.answered() } else { Ok(grade) }
    }

    /// The verdict on each list of all solutions. A side that is stated needs one even if it has no
    /// board.
    fn finish_lists(&mut self, account: &Account, control: &Control) -> Result<Vec<Side>> {
        let Self { options, lists, grade, .. } = self;
        let given = options.puzzle.as_ref().map(|puzzle| vec![puzzle.size()]);
        for &size in given.as_ref().unwrap_or(&account.sides) {
            list_of(lists, size, options, 0)?;
        }
        if !lists.contains_key(&grade.n) {
            let is_count = !account.totals.is_empty();
            let cause = if is_count { CheckCause::CountWithoutSide } else { CheckCause::EmptyList };
            grade.n = *lists.keys().next().ok_or(cause)?;
        }
        let mut sides = Vec::new();
        for (&n, list) in lists.iter() {
            let (mut verdict, causes) = list.verdict(control)?;
            verdict.renumber(Base::Zero, grade.base);
            sides.push(Side { n, invalid: list.invalid, list: verdict });
            for cause in causes {
                match grade.likely_causes.iter_mut().find(|known| known.name == cause.name) {
                    Some(known) => known.boards += cause.boards,
                    None => grade.likely_causes.push(cause),
                }
            }
        }
        Ok(sides)
    }
}

/// The list of this side. If there is none yet, it starts at the board with this number.
fn list_of<'a>(
    lists: &'a mut BTreeMap<u32, List>,
    size: u32,
    options: &GradeOptions,
    board: u64,
) -> Result<&'a mut List> {
    Ok(match lists.entry(size) {
        btree_map::Entry::Occupied(list) => list.into_mut(),
        btree_map::Entry::Vacant(place) => {
            let room = if options.all { usize::MAX } else { REMEMBERED_QUEENS };
            place.insert(List::new(options.puzzle_for(size)?, options.unique, board, room))
        }
    })
}
