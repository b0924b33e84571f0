//! The lazy iterator.

use std::collections::VecDeque;
use std::iter::FusedIterator;

use super::{ListOptions, Listing, skip, unique};
use crate::board::{Puzzle, Solution};
use crate::choice::{self, Lister};
use crate::control::Control;
use crate::error::Result;
use crate::search;
use crate::textbook;

/// Every solution, lazily, in lexicographic order of the columns.
///
/// The puzzle may have up to 64 rows without a fixed queen.
///
/// ```
/// let all: Vec<String> = queens::solutions(4)?.map(|solution| solution.to_string()).collect();
/// assert_eq!(all, ["1 3 0 2", "2 0 3 1"]);
///
/// // Only what is asked for is searched for.
/// let first = queens::solutions(20)?.next().unwrap();
/// assert_eq!(first.columns()[..5], [0, 2, 4, 1, 3]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solutions(puzzle: impl Into<Puzzle>) -> Result<Solutions> {
    solutions_with(puzzle, &ListOptions::new(), &Control::new()).map(Solutions)
}

/// [`solutions`] with options, and a control that can stop the search. Each item is a `Result`, so
/// that a list that was cut short cannot pass for a whole one.
///
/// The search runs on the thread that asks for the next solution. To write a list with every
/// core, use [`Writer::write_list`](crate::format::Writer::write_list). A
/// [`skip`](ListOptions::skip) is done by this call, on the control's threads.
///
/// ```
/// use queens::{Control, ErrorKind, ListOptions, Result};
/// use std::time::Duration;
///
/// let options = ListOptions::new().with_unique(true);
/// let classes: Result<Vec<_>> = queens::solutions_with(8, &options, &Control::new())?.collect();
/// assert_eq!(classes?.len(), 12);
///
/// let hurried = Control::new().with_timeout(Duration::from_millis(10));
/// let classes: Result<Vec<_>> = queens::solutions_with(24, &options, &hurried)?.collect();
/// assert_eq!(classes.unwrap_err().kind(), ErrorKind::GaveUp);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solutions_with(
    puzzle: impl Into<Puzzle>,
    options: &ListOptions,
    control: &Control,
) -> Result<TrySolutions> {
    let puzzle = puzzle.into();
    options.admit(&puzzle)?;
    let mut solutions = TrySolutions {
        source: Source::Ended,
        later: VecDeque::new(),
        size: puzzle.size() as usize,
        options: options.clone(),
        columns: Vec::new(),
        left: u64::MAX,
        // The progress of one part would mislead.
        control: if options.skip == 0 { control.clone() } else { control.silent() },
    };
    let mut unskipped = options.skip;
    if unskipped > 0 && !options.unique && options.symmetry.is_none() {
        solutions.later = skip::parts_after(&puzzle, options, control)?.into();
        unskipped = 0;
    } else {
        solutions.source = Source::new(&puzzle, options, &solutions.control)?;
    }
    for _ in 0..unskipped {
        if solutions.next_columns()?.is_none() {
            return Ok(solutions);
        }
    }
    solutions.left = options.limit.unwrap_or(u64::MAX);
    Ok(solutions)
}

/// The iterator of [`solutions`], which nothing can stop before its end.
#[derive(Debug)]
pub struct Solutions(TrySolutions);

impl Solutions {
    /// See [`TrySolutions::next_columns`].
    pub fn next_columns(&mut self) -> Result<Option<&[u32]>> {
        self.0.next_columns()
    }

    /// See [`TrySolutions::fill`].
    pub fn fill(&mut self, columns: &mut Vec<u32>, most: usize) -> Result<usize> {
        self.0.fill(columns, most)
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.0.next().map(|found| found.expect("only a control can stop a list"))
    }
}

impl FusedIterator for Solutions {}

/// The iterator of [`solutions_with`]. If its [`Control`] stops it, the last item is the error.
#[derive(Debug)]
pub struct TrySolutions {
    source: Source,
    /// After a skip, the smaller puzzles whose lists follow that of `source`.
    later: VecDeque<Puzzle>,
    size: usize,
    options: ListOptions,
    /// The latest solution.
    columns: Vec<u32>,
    left: u64,
    control: Control,
}

impl TrySolutions {
    /// The columns of the next solution, without allocating. Fails if the control stops the search.
    pub fn next_columns(&mut self) -> Result<Option<&[u32]>> {
        while self.left > 0 {
            if !self.source.next_into(&mut self.columns, &self.control)? {
                let Some(part) = self.later.pop_front() else { break };
                self.source = Source::new(&part, &self.options, &self.control)?;
                continue;
            }
            let columns = &self.columns[..self.size];
            // The sweep has dropped the other members of a class already.
            let must_sift = self.options.unique && !matches!(self.source, Source::Sweep(_));
            if !must_sift || unique::is_least(columns) {
                self.left -= 1;
                return Ok(Some(&self.columns[..self.size]));
            }
        }
        self.left = 0;
        Ok(None)
    }

    /// Takes over the next solutions, if the sweep lists them. Those of a later part stay here, and
    /// it is then for the caller to keep to the limit.
    pub(crate) fn take_sweep(&mut self) -> Option<Listing> {
        match std::mem::replace(&mut self.source, Source::Ended) {
            Source::Sweep(listing) => return Some(*listing),
            other => self.source = other,
        }
        None
    }

    /// Appends the columns of up to `most` more solutions, end to end, and says how many.
    ///
    /// Fewer than `most` means that the list has ended.
    ///
    /// ```
    /// let mut columns = Vec::new();
    /// assert_eq!(queens::solutions(4)?.fill(&mut columns, 100)?, 2);
    /// assert_eq!(columns, [1, 3, 0, 2, 2, 0, 3, 1]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn fill(&mut self, columns: &mut Vec<u32>, most: usize) -> Result<usize> {
        for found in 0..most {
            let Some(next) = self.next_columns()? else { return Ok(found) };
            columns.extend_from_slice(next);
        }
        Ok(most)
    }
}

impl Iterator for TrySolutions {
    type Item = Result<Solution>;

    fn next(&mut self) -> Option<Result<Solution>> {
        let next = self.next_columns().map(|found| Some(Solution::trusted(found?.to_vec())));
        if next.is_err() {
            self.left = 0;
        }
        next.transpose()
    }
}

impl FusedIterator for TrySolutions {}

/// The engine that lists one puzzle.
#[derive(Debug)]
enum Source {
    Sweep(Box<Listing>),
    Search(Box<search::Cursor>),
    Textbook(Box<textbook::Cursor>),
    Symmetric(Box<search::SymmetricCursor>),
    /// Solutions that were few enough to find at the start.
    Level(std::vec::IntoIter<search::level::Columns>),
    Ended,
}

impl Source {
    /// The whole list, whatever the options say of a skip or a limit.
    fn new(puzzle: &Puzzle, options: &ListOptions, control: &Control) -> Result<Self> {
        let sweep_pays = || Listing::new(puzzle, options, &Control::new()).pays();
        let search = || Self::Search(Box::new(search::Cursor::new(puzzle)));
        Ok(match choice::lister(puzzle, options.method, options.symmetry, sweep_pays) {
            Lister::Textbook => {
                Self::Textbook(Box::new(textbook::Cursor::new(puzzle, options.method)?))
            }
            Lister::Symmetric(turn) => {
                Self::Symmetric(Box::new(search::SymmetricCursor::new(puzzle, turn)?))
            }
            Lister::Sweep => Self::Sweep(Box::new(Listing::new(puzzle, options, control))),
            Lister::Level => search::level::solutions(puzzle)
                .map_or_else(search, |all| Self::Level(all.into_iter())),
            Lister::Search => search(),
        })
    }

    /// Writes the next solution, if there is one, perhaps with some spare columns after it.
    fn next_into(&mut self, columns: &mut Vec<u32>, control: &Control) -> Result<bool> {
        let mut copy = |next: &[u32]| next.clone_into(columns);
        let found = match self {
            Self::Sweep(listing) => listing.next()?.map(|next| copy(&next.map(u32::from))),
            Self::Search(cursor) => cursor.next(control)?.map(copy),
            Self::Textbook(cursor) => cursor.next(control)?.map(copy),
            Self::Symmetric(cursor) => cursor.next(control)?.map(copy),
            Self::Level(rest) => {
                control.poll()?;
                rest.next().map(|next| copy(&next.map(u32::from)))
            }
            Self::Ended => None,
        };
        Ok(found.is_some())
    }
}
