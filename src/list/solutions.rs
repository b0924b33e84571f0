use super::ListOptions;
use crate::{Control, Error, Puzzle, Result, Solution, Square};

/// Every solution, lazily, in lexicographic order of the columns.
pub fn solutions(puzzle: impl Into<Puzzle>) -> Result<Solutions> {
    solutions_with(puzzle, &ListOptions::new(), &Control::new())
}

/// [`solutions`] with options, and a control that can stop the search.
pub fn solutions_with(
    puzzle: impl Into<Puzzle>,
    options: &ListOptions,
    control: &Control,
) -> Result<Solutions> {
    let puzzle = puzzle.into();
    options.admit(&puzzle)?;
    Ok(Solutions {
        puzzle,
        unique: options.unique,
        left: options.limit.unwrap_or(u64::MAX),
        control: control.clone(),
        columns: Vec::new(),
        started: false,
        error: None,
    })
}

/// A search that pauses after each solution.
///
/// If its [`Control`] stops it, the iterator just ends, and [`error`](Self::error) says why.
#[derive(Debug)]
pub struct Solutions {
    puzzle: Puzzle,
    unique: bool,
    left: u64,
    control: Control,
    columns: Vec<u32>,
    started: bool,
    error: Option<Error>,
}

impl Solutions {
    /// The columns of the next solution, without allocating. Fails if the control stops the search.
    pub fn next_columns(&mut self) -> Result<Option<&[u32]>> {
        while self.left > 0 && self.advance()? {
            let solution = Solution::trusted(self.columns.clone());
            if !self.unique || solution.canonical() == solution {
                self.left -= 1;
                return Ok(Some(&self.columns));
            }
        }
        self.left = 0;
        Ok(None)
    }

    /// Appends the columns of up to `most` more solutions, end to end, and says how many.
    ///
    /// Fewer than `most` means that the list has ended.
    pub fn fill(&mut self, columns: &mut Vec<u32>, most: usize) -> Result<usize> {
        for found in 0..most {
            let Some(next) = self.next_columns()? else { return Ok(found) };
            columns.extend_from_slice(next);
        }
        Ok(most)
    }

    /// Why the iterator ended before the list did, if it has.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    fn advance(&mut self) -> Result<bool> {
        let size = self.puzzle.size();
        let mut column = if std::mem::replace(&mut self.started, true) { size + 1 } else { 0 };
        while column > size || self.columns.len() < size as usize {
            self.control.poll()?;
            let here = Square::new(self.columns.len() as u32, column);
            let above = (0..).zip(self.columns.iter().copied()).map(Square::from);
            let mut others = above.chain(self.puzzle.queens().iter().copied());
            if column >= size {
                let Some(last) = self.columns.pop() else { return Ok(false) };
                column = last + 1;
            } else if self.puzzle.forbids(here)
                || others.any(|queen| queen != here && queen.shared_line(here).is_some())
            {
                column += 1;
            } else {
                self.columns.push(std::mem::take(&mut column));
            }
        }
        Ok(true)
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        match self.next_columns() {
            Ok(columns) => columns.map(|columns| Solution::trusted(columns.to_vec())),
            Err(error) => {
                self.error = Some(error);
                None
            }
        }
    }
}
